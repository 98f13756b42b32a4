"""What a player may order in one turn."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Protocol

from floodline.games.halite3.rules.board import Direction
from floodline.games.halite3.rules.numbers import DROPOFF_COST, SHIP_COST
from floodline.games.halite3.rules.pieces import Player, Ship
from floodline.games.halite3.rules.world import World


class OrderKind(IntEnum):
    SPAWN = 1
    MOVE = 2
    CONSTRUCT = 3


# Looking into an enum is slow, for something that is done for every ship in every turn.
_KINDS = tuple(OrderKind)
_DIRECTIONS = {int(direction): direction for direction in Direction}


class Order(Protocol):
    """As a player gave it: any of its numbers may be nonsense."""

    @property
    def kind(self) -> int: ...
    @property
    def ship(self) -> int: ...
    @property
    def direction(self) -> int: ...


@dataclass(slots=True)
class Plan:
    """One player's orders, once they are known to be legal."""

    player: Player
    spawns: bool = False
    moves: list[tuple[Ship, Direction]] = field(default_factory=list)
    constructs: list[Ship] = field(default_factory=list)


class IllegalOrdersError(Exception):
    """Orders for which a player is ejected."""


def make_plan(world: World, player: Player, orders: Iterable[Order]) -> Plan:
    """Checks orders against the position at the start of the turn. Raises `IllegalOrdersError`."""
    plan, ordered = Plan(player), set()
    spawn, move, construct = _KINDS
    for order in orders:
        if (kind := order.kind) == spawn:
            if plan.spawns:
                raise IllegalOrdersError("it ordered two spawns in one turn")
            plan.spawns = True
            continue
        if kind != move and kind != construct:
            raise IllegalOrdersError("it gave an order of no known kind")
        if (ship := player.ships.get(order.ship)) is None:
            raise IllegalOrdersError(f"it gave an order to ship {order.ship}, which is not its own")
        if ship in ordered:
            raise IllegalOrdersError(f"it gave ship {ship.id} more than one order")
        ordered.add(ship)
        if kind == construct:
            plan.constructs.append(ship)
        elif direction := _DIRECTIONS.get(order.direction):
            plan.moves.append((ship, direction))
        else:
            raise IllegalOrdersError(f"it moved ship {ship.id} in no known direction")
    _check_building(world, plan)
    return plan


def _check_building(world: World, plan: Plan) -> None:
    bill = SHIP_COST if plan.spawns else 0
    for ship in plan.constructs:
        if ship.cell in world.structures:
            raise IllegalOrdersError(
                f"it ordered ship {ship.id} to build at {world.board.position(ship.cell)}, "
                "where there is a structure already"
            )
        bill += max(0, DROPOFF_COST - ship.cargo - world.board.halite[ship.cell])
    if bill > plan.player.bank:
        raise IllegalOrdersError(f"its orders cost {bill}, and its bank holds {plan.player.bank}")
