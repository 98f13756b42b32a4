"""Alembic's scripts. `floodline serve` runs those that are due when it starts."""
