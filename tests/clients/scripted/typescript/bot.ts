// The scripted game, as ../README.md specifies it.

import {
  Direction,
  IllegalActionError,
  Location,
  type Robot,
  type RobotInfo,
  RobotType,
  SensingError,
  Team,
} from "floodline/soup";

type Value = number | boolean | Location | Direction | Team | RobotType;

let checksum = 0;

function fold(...values: Value[]): void {
  for (const value of values) {
    if (value instanceof Location) fold(value.x, value.y);
    else if (typeof value === "object") fold(value.number);
    else checksum = (Math.imul(checksum, 31) + Number(value)) | 0;
  }
}

function foldRobot(other: RobotInfo | undefined): void {
  if (other) {
    fold(other.id, other.team, other.type, other.location, other.soup, other.dirt);
    fold(Math.floor(other.cooldown * 1024), other.heldId ?? -1);
  } else {
    fold(-1);
  }
}

function foldList<T>(items: readonly T[], foldItem: (item: T) => void): void {
  fold(items.length);
  for (const item of items) foldItem(item);
}

function sensing(ask: () => void): void {
  try {
    ask();
  } catch (error) {
    if (!(error instanceof SensingError)) throw error;
    fold(-2);
  }
}

function surveySelf(robot: Robot): void {
  fold(robot.round, robot.teamSoup, robot.mapWidth, robot.mapHeight);
  fold(robot.id, robot.team, robot.team.opponent, robot.type, robot.location);
  fold(robot.soup, robot.dirt, Math.floor(robot.cooldown * 1024), robot.isReady);
  fold(robot.passenger !== undefined, robot.sight);
}

function surveyTiles(robot: Robot): void {
  const here = robot.location;
  for (let dx = -4; dx <= 4; dx++) {
    for (let dy = -4; dy <= 4; dy++) {
      const place = here.translate(dx, dy);
      fold(robot.isOnMap(place), robot.canSense(place), here.directionTo(place));
      fold(here.distanceSquaredTo(place), here.isAdjacentTo(place));
      sensing(() => {
        const { elevation, soup, pollution, flooded } = robot.senseTile(place);
        const other = robot.senseRobotAt(place);
        fold(elevation, soup, pollution, flooded, other !== undefined);
        foldRobot(other);
      });
    }
  }
  foldList(robot.senseNearbySoup(), fold);
  foldList(robot.senseNearbySoup({ radius: 5 }), fold);
  foldList(robot.senseNearbySoup({ radius: 8, center: new Location(1, 5) }), fold);
}

function surveyRobots(robot: Robot): void {
  const center = new Location(3, 2);
  for (const filter of [{}, { radius: 4 }, { team: Team.B }, { radius: 2, team: Team.A, center }]) {
    foldList(robot.senseNearbyRobots(filter), foldRobot);
  }
  for (let id = 0; id < 9; id++) {
    fold(robot.canSenseRobot(id));
    sensing(() => foldRobot(robot.senseRobot(id)));
  }
}

function surveyActions(robot: Robot): void {
  for (const way of Direction.ALL) {
    fold(robot.location.step(way), way.opposite(), way.rotateLeft(), way.rotateRight());
    fold(robot.canMove(way), robot.canMine(way), robot.canDepositSoup(way));
    fold(robot.canDig(way), robot.canDepositDirt(way), robot.canDrop(way));
    for (const type of RobotType.ALL) fold(robot.canBuild(type, way));
  }
  for (const id of [3, 7]) fold(robot.canPickUp(id), robot.canShoot(id));
  const seven = Array(7).fill(0);
  for (const fee of [1, 0, 1000]) fold(robot.canTransact(seven, fee));
  fold(robot.canTransact(seven.slice(1), 1));
}

function surveyBlocks(robot: Robot): void {
  for (const round of [robot.round - 1, robot.round >> 1, 1, robot.round]) {
    sensing(() => foldList(robot.block(round), ({ fee, message }) => fold(fee, ...message)));
  }
}

const SURVEYS = [surveySelf, surveyTiles, surveyRobots, surveyActions, surveyBlocks];

function survey(robot: Robot): void {
  SURVEYS.forEach((ask, part) => {
    ask(robot);
    console.log(`part ${part}: ${checksum}`);
  });
}

/** By id and round. */
type Cues = Partial<Record<string, (robot: Robot) => void>>;

const ACTIONS: Cues = {
  "0 3": (robot) => robot.build(RobotType.MINER, Direction.EAST),
  "2 1": (robot) => robot.mine(Direction.WEST),
  "2 2": (robot) => robot.mine(Direction.WEST),
  "2 4": (robot) => robot.depositSoup(Direction.EAST, 6),
  "2 7": (robot) => robot.move(Direction.NORTH),
  "3 1": (robot) => robot.dig(Direction.SOUTH),
  "3 2": (robot) => robot.dig(Direction.SOUTH),
  "3 3": (robot) => robot.depositDirt(Direction.CENTER),
  "4 4": (robot) => robot.pickUp(3),
  "4 7": (robot) => robot.move(Direction.NORTHEAST),
  "4 10": (robot) => robot.drop(Direction.EAST),
  "5 3": (robot) => robot.shoot(7),
};

const FINISHES: Cues = {
  "1 1": (robot) => robot.sleep({ untilSensed: [{ team: Team.A, type: RobotType.MINER }] }),
  "1 3": (robot) => robot.sleep({ untilRound: 14 }),
  "1 14": (robot) => robot.resign(),
  "5 6": (robot) => robot.disintegrate(),
  "8 4": (robot) => robot.sleep({ untilReady: true }),
};

function tryToStandStill(robot: Robot): void {
  try {
    robot.move(Direction.CENTER);
  } catch (error) {
    if (!(error instanceof IllegalActionError)) throw error;
    fold(-3);
  }
}

export function run(robot: Robot): void {
  while (true) {
    const cue = `${Math.min(robot.id, 8)} ${robot.round}`;
    survey(robot);
    ACTIONS[cue]?.(robot);
    if (robot.round === 5) tryToStandStill(robot);
    survey(robot);
    robot.transact([robot.id, robot.round, checksum, -1, 0, -(2 ** 31), 2 ** 31 - 1], 1);
    fold(robot.teamSoup);
    robot.indicateDot(robot.location, 0xff8000);
    robot.indicateLine(robot.location, new Location(-1, 40), 0x010203);
    const finish = FINISHES[cue];
    if (finish) finish(robot);
    else robot.endTurn();
  }
}
