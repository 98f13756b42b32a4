"""The games that Floodline hosts."""
