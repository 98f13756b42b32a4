"""Small positions of Halite III, and turns given as the text that bots print."""

from floodline.games.halite3.maps import HaliteMap, Size
from floodline.games.halite3.referee import Referee
from floodline.games.halite3.rules.orders import make_plan
from floodline.games.halite3.rules.pieces import Ship
from floodline.games.halite3.text import parse_orders
from floodline.games.halite3.wire import map_message
from floodline.games.interface import Setup

SHIPYARDS = [(1, 1), (6, 1), (1, 6), (6, 6)]
EJECT = None
"""In place of a line."""


class Sea(Referee):
    """A board that is empty but for `halite`, by position. By default one far cell holds some."""

    def __init__(self, halite=None, players=2, side=12, turns=100):
        self.side = side
        cells = [0] * side**2
        for position, amount in ({(side - 1, side - 1): 1} if halite is None else halite).items():
            cells[self.cell(position)] = amount
        yards = tuple(map(self.cell, SHIPYARDS[:players]))
        data = map_message(HaliteMap(Size(side, side), tuple(cells), yards)).SerializeToString()
        super().__init__(Setup("sea", data, 1, {"turns": turns}))
        self.players = self.world.players
        self.begin([""] * players)

    def cell(self, position):
        return position[1] * self.side + position[0]

    def halite(self, position):
        return self.world.board.halite[self.cell(position)]

    def launch(self, owner, position, cargo=0):
        ship = Ship(next(self.world.ship_ids), owner, self.cell(position), cargo)
        self.players[owner].ships[ship.id] = ship
        self.world.inspiration.settle(self.players)
        return ship

    def play(self, *lines):
        """One line for each of the first players. The rest give no orders."""
        for player, line in zip(self.players, [*lines, "", "", "", ""], strict=False):
            if line is EJECT:
                self.eject(player.number)
            elif not player.is_ejected:
                orders = parse_orders(line.encode()).orders
                self.accept(make_plan(self.world, player, orders), orders)
        return self.finish_turn()
