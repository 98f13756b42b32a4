"""Buries the enemy HQ before it has a wall.

The first miner runs across the map, by drone where it cannot walk, and builds a design school
beside the enemy HQ. The others mine to pay for it. If that fails, the team walls in its own HQ.
"""

from plan import command
from raid import (
    MESSAGES,
    airlift,
    enemy_hq_in_sight,
    make_room,
    raid,
    stranded_miner,
    train_raiders,
)

from floodline_sdk.soup import (
    DELIVERY_DRONE,
    DESIGN_SCHOOL,
    FULFILLMENT_CENTER,
    HQ,
    LANDSCAPER,
    MINER,
    Robot,
)
from floodline_sdk.soup.toolkit.roles import (
    Commander,
    Mason,
    Pilot,
    Worker,
    besiege,
    build_towards,
    mine_and_build,
    produce,
)

SECRET = "first come, first served"


def run(robot: Robot) -> None:
    if robot.type is HQ:
        command(Commander(robot, SECRET, MESSAGES))
    is_first_miner = robot.round == 2
    worker = Worker(robot, SECRET, MESSAGES)
    if robot.type is MINER:
        if is_first_miner:
            raid(worker)
        mine_and_build(worker)
    elif robot.type is DESIGN_SCHOOL:
        if target := enemy_hq_in_sight(worker):
            train_raiders(worker, target)
        else:
            produce(worker, LANDSCAPER)
    elif robot.type is LANDSCAPER:
        landscape(worker)
    elif robot.type is FULFILLMENT_CENTER:
        while stranded_miner(worker) and not build_towards(robot, DELIVERY_DRONE, robot.location):
            robot.sleep(until_ready=True)
        produce(worker, DELIVERY_DRONE)
    elif robot.type is DELIVERY_DRONE:
        fly(worker)
    robot.sleep()


def landscape(worker: Worker) -> None:
    target = enemy_hq_in_sight(worker)
    while target:
        if not make_room(worker, target):
            besiege(worker, target)
        worker.rest()
    Mason(worker).serve()


def fly(worker: Worker) -> None:
    pilot = Pilot(worker)
    if miner := stranded_miner(worker):
        airlift(worker, pilot, miner)
    pits = worker.base.pits(2)
    while True:
        pilot.guard(pits)
