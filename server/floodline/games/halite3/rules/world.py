"""Everything that a game of Halite III consists of, between turns."""

from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count
from typing import NamedTuple

from floodline.games.halite3.maps import HaliteMap
from floodline.games.halite3.rules.board import Board
from floodline.games.halite3.rules.numbers import INSPIRATION_RADIUS, OPENING_BANK, SHIP_COST


@dataclass(slots=True, eq=False)
class Ship:
    id: int
    owner: int
    cell: int
    cargo: int = 0
    is_inspired: bool = False


@dataclass(slots=True, eq=False)
class Structure:
    owner: int
    cell: int
    id: int | None = None
    """A dropoff's. A shipyard has none."""
    credited: int = 0


@dataclass(slots=True, eq=False)
class Player:
    number: int
    shipyard: Structure
    bank: int = OPENING_BANK
    ships: dict[int, Ship] = field(default_factory=dict)
    dropoffs: list[Structure] = field(default_factory=list)

    deposited: int = 0
    mined: int = 0
    bonus: int = 0
    """What inspiration added to what it mined."""

    is_ejected: bool = False
    is_bankrupt: bool = False
    """For good, though wrecks on its structures may let it play on."""
    last_turn_alive: int = 0
    history: list[int] = field(default_factory=lambda: [OPENING_BANK])
    """Its score after each turn, from 0."""

    @property
    def is_solvent(self) -> bool:
        return bool(self.ships) or self.bank >= SHIP_COST

    @property
    def is_scoring(self) -> bool:
        return not (self.is_ejected or self.is_bankrupt)

    def eject(self) -> None:
        """Its structures stay, and its cargo is lost to the game."""
        self.is_ejected, self.bank = True, 0
        self.ships.clear()


class EventKind(IntEnum):
    SPAWN = 1
    CONSTRUCT = 2
    WRECK = 3


class Event(NamedTuple):
    kind: EventKind
    cell: int
    ships: list[Ship]


class World:
    def __init__(self, map: HaliteMap, seed: int, max_turns: int) -> None:
        self.map, self.seed, self.max_turns = map, seed, max_turns
        self.turn = 0
        """The last that was played."""
        self.board = Board(map)
        self.players = [
            Player(number, Structure(number, cell)) for number, cell in enumerate(map.shipyards)
        ]
        self.structures = {player.shipyard.cell: player.shipyard for player in self.players}
        self.events: list[Event] = []
        """Those of the last turn."""
        self.ship_ids, self.dropoff_ids = count(), count()
        self.inspiring_cells = self.board.surroundings(INSPIRATION_RADIUS)

    def ships(self) -> list[Ship]:
        return [ship for player in self.players for ship in player.ships.values()]

    def credit(self, structure: Structure, halite: int) -> None:
        owner = self.players[structure.owner]
        owner.bank += halite
        owner.deposited += halite
        structure.credited += halite
