"""Halite III: two or four players, who mine a wrapping board with fleets that move at once."""
