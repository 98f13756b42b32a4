"""A first bot: each ship mines where it is, drifts to richer cells, and goes home when full.

It builds no dropoffs, ignores its opponents, and leaves cargo at sea when the game ends.
"""

import random

from floodline_sdk.halite3 import CARDINALS, Direction, Game, Position, Ship

FULL = 900
WORTH_MINING = 50


def run(game: Game) -> None:
    homebound: set[int] = set()
    for turn in game.turns():
        taken = {ship.position for ship in game.me.ships}
        for ship in game.me.ships:
            if ship.cargo >= FULL:
                homebound.add(ship.id)
            elif ship.position == game.me.shipyard:
                homebound.discard(ship.id)
            ways = head_home(game, ship) if ship.id in homebound else prospect(game, ship)
            sail(game, ship, ways, taken)
        if turn < game.max_turns / 2 and game.can_spawn() and game.me.shipyard not in taken:
            game.spawn()


def head_home(game: Game, ship: Ship) -> list[Direction]:
    """Any other way comes last, so that ships which wait for each other do not wait for ever."""
    ways = game.board.directions_to(ship.position, game.me.shipyard)
    return [*ways, random.choice(CARDINALS)]


def prospect(game: Game, ship: Ship) -> list[Direction]:
    board = game.board
    if board[ship.position] >= WORTH_MINING:
        return []

    def promise(way: Direction) -> float:
        return board[board.step(ship.position, way)] + random.uniform(0, WORTH_MINING)

    return sorted(CARDINALS, key=promise, reverse=True)


def sail(game: Game, ship: Ship, ways: list[Direction], taken: set[Position]) -> None:
    """Takes the first way that leads to a free cell. A ship with no order stays, and mines."""
    for way in ways if game.can_move(ship) else []:
        if (cell := game.board.step(ship.position, way)) not in taken:
            taken.remove(ship.position)
            taken.add(cell)
            game.move(ship, way)
            return
