"""The players and their ships, as they stand at the start of a turn."""

from typing import NamedTuple

from floodline_sdk.halite3.board import Position

SHIP_COST = 1000
DROPOFF_COST = 4000
MAX_CARGO = 1000


class Ship(NamedTuple):
    id: int
    owner: int
    position: Position
    cargo: int
    is_inspired: bool
    """Two or more opposing ships are within 4 moves, so it gains three times what it mines."""


class Player(NamedTuple):
    number: int
    bank: int
    shipyard: Position
    ships: tuple[Ship, ...] = ()
    """Oldest first."""
    dropoffs: tuple[Position, ...] = ()
    is_ejected: bool = False

    @property
    def structures(self) -> tuple[Position, ...]:
        """Everywhere that its ships can deliver."""
        return (self.shipyard, *self.dropoffs)
