"""Gets rich, then attacks from the air.

Miners and refineries pay for landscapers, who raise a plateau around the HQ. Vaporators on the
plateau pay for a wall and a swarm of drones. Late in the game the swarm lifts the enemy's
landscapers off their wall, and drops its own there to bury the HQ.
"""

from plan import Stage, command, plateau_height
from plateau import Grader
from swarm import fly

from floodline_sdk.soup import (
    DELIVERY_DRONE,
    DESIGN_SCHOOL,
    FULFILLMENT_CENTER,
    HQ,
    LANDSCAPER,
    MINER,
    NET_GUN,
    VAPORATOR,
    Robot,
)
from floodline_sdk.soup.toolkit.roles import (
    Builder,
    Commander,
    Mason,
    Prospector,
    Worker,
    besiege,
    dig_outside,
    keep_watch,
    produce,
)

SECRET = "compound interest"


def run(robot: Robot) -> None:
    if robot.type is HQ:
        command(Commander(robot, SECRET))
    elif robot.type is MINER:
        mine(Worker(robot, SECRET))
    elif robot.type is DESIGN_SCHOOL:
        produce(Worker(robot, SECRET), LANDSCAPER)
    elif robot.type is FULFILLMENT_CENTER:
        produce(Worker(robot, SECRET), DELIVERY_DRONE)
    elif robot.type is LANDSCAPER:
        landscape(Worker(robot, SECRET))
    elif robot.type is DELIVERY_DRONE:
        fly(Worker(robot, SECRET))
    elif robot.type is NET_GUN:
        keep_watch(robot)
    robot.sleep()


def mine(worker: Worker) -> None:
    prospector, builder = Prospector(worker, builds_refineries=True), Builder(worker)
    height = plateau_height(worker.bulletin)
    while True:
        if worker.bulletin.stage >= Stage.GROW:
            builder.floors = dict.fromkeys((VAPORATOR, DESIGN_SCHOOL, FULFILLMENT_CENTER), height)
        if builder.work():
            worker.rest()
        elif builder.is_appointed and worker.bulletin.stage >= Stage.GROW:
            builder.stand_by()  # If it left the plateau, it might not get up again.
        else:
            prospector.work()
            worker.rest()


def landscape(worker: Worker) -> None:
    robot, grader, mason = worker.robot, Grader(worker), Mason(worker)
    while True:
        target = worker.bulletin.enemy_hq
        if (
            target
            and worker.bulletin.stage == Stage.STRIKE
            and robot.location.is_adjacent_to(target)
        ):
            besiege(worker, target)
            worker.rest()
        elif worker.bulletin.stage >= Stage.FORTIFY and mason.take_any_post():
            mason.hold_post()
        elif grader.work() or dig_outside(worker):  # A full load will bury the enemy HQ sooner.
            worker.rest()
        else:
            worker.rest(30)
