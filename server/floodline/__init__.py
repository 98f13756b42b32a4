"""Floodline: a headless server for bot programming competitions."""
