"""How cows wander."""

from floodline.games.soup.rules import actions
from floodline.games.soup.rules.robot import Robot
from floodline.games.soup.rules.world import World

TRIES = 4


def wander(world: World, cow: Robot) -> None:
    steps = 0
    if cow.is_ready:
        around = world.board.look_around(cow, world.board.sight(cow))
        steps = around.free & around.level & around.dry
    # A cow that is not ready draws its numbers all the same.
    for _ in range(TRIES):
        direction = int(8 * world.cow_randoms[cow.id].next_double())
        if steps and cow.id % 2:
            direction = world.mirror.direction(direction)
        if steps >> direction & 1:
            actions.move(world, cow, direction)
            return
