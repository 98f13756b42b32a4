"""Outlasts the enemy: landscapers ring the HQ early, and raise a wall ahead of the flood.

An outer ring feeds the wall. Net guns and a screen of drones keep the enemy's drones off it.
"""

from plan import command

from floodline_sdk.soup import (
    DELIVERY_DRONE,
    DESIGN_SCHOOL,
    FULFILLMENT_CENTER,
    HQ,
    LANDSCAPER,
    MINER,
    NET_GUN,
    Robot,
)
from floodline_sdk.soup.toolkit.roles import (
    Commander,
    Mason,
    Pilot,
    Worker,
    keep_watch,
    mine_and_build,
    produce,
)

SECRET = "slow and steady"


def run(robot: Robot) -> None:
    if robot.type is HQ:
        command(Commander(robot, SECRET))
    elif robot.type is MINER:
        mine_and_build(Worker(robot, SECRET))
    elif robot.type is DESIGN_SCHOOL:
        produce(Worker(robot, SECRET), LANDSCAPER)
    elif robot.type is FULFILLMENT_CENTER:
        produce(Worker(robot, SECRET), DELIVERY_DRONE)
    elif robot.type is LANDSCAPER:
        Mason(Worker(robot, SECRET)).serve()
    elif robot.type is DELIVERY_DRONE:
        screen(Worker(robot, SECRET))
    elif robot.type is NET_GUN:
        keep_watch(robot)
    robot.sleep()


def screen(worker: Worker) -> None:
    """Hovers over a pit. With the ledge manned too, no enemy drone can get beside the wall."""
    pilot = Pilot(worker)
    pits = worker.base.pits(2)
    while True:
        pilot.guard(pits)
