"""Soup, the game of MIT Battlecode 2020."""
