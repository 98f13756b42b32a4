"""Floodline: a headless server for bot programming competitions."""

__version__ = "0.1.0"
