import type * as pb from "../proto/floodline/soup/v1/pieces";

export class Team {
  static readonly A = new Team(0, "A");
  static readonly B = new Team(1, "B");
  /** The cows'. */
  static readonly NEUTRAL = new Team(2, "NEUTRAL");

  /** By number. */
  static readonly ALL: readonly Team[] = Object.freeze(Object.values(Team));

  private constructor(
    readonly number: pb.Team,
    readonly name: string,
  ) {}

  get opponent(): Team {
    return [Team.B, Team.A, Team.NEUTRAL][this.number];
  }

  toString(): string {
    return this.name;
  }
}

const BUILDING = { isBuilding: true, dirtLimit: 15 };
const REFINING = { ...BUILDING, soupPerTurn: 20 };

/** A kind of unit or building. Its numbers are for planning: the server decides what is legal. */
export class RobotType {
  static readonly HQ = new RobotType(0, "HQ", undefined, 0, {
    ...REFINING,
    sight: 48,
    dirtLimit: 50,
  });
  static readonly MINER = new RobotType(1, "MINER", this.HQ, 70, { sight: 35, soupLimit: 100 });
  static readonly REFINERY = new RobotType(2, "REFINERY", this.MINER, 200, REFINING);
  static readonly VAPORATOR = new RobotType(3, "VAPORATOR", this.MINER, 500, {
    ...BUILDING,
    soupPerTurn: 2,
  });
  static readonly DESIGN_SCHOOL = new RobotType(4, "DESIGN_SCHOOL", this.MINER, 150, BUILDING);
  static readonly FULFILLMENT_CENTER = new RobotType(
    5,
    "FULFILLMENT_CENTER",
    this.MINER,
    150,
    BUILDING,
  );
  static readonly LANDSCAPER = new RobotType(6, "LANDSCAPER", this.DESIGN_SCHOOL, 150, {
    dirtLimit: 25,
  });
  static readonly DELIVERY_DRONE = new RobotType(
    7,
    "DELIVERY_DRONE",
    this.FULFILLMENT_CENTER,
    150,
    { cooldown: 1.5 },
  );
  static readonly NET_GUN = new RobotType(8, "NET_GUN", this.MINER, 250, BUILDING);
  static readonly COW = new RobotType(9, "COW", undefined, 0, { sight: 10_000, cooldown: 2 });

  /** By number. */
  static readonly ALL: readonly RobotType[] = Object.freeze(Object.values(RobotType));

  /** The radius that it senses in clean air. */
  readonly sight: number = 24;
  /** What an action adds to its cooldown in clean air. */
  readonly cooldown: number = 1;
  readonly soupLimit: number = 0;
  /** What a landscaper can carry, or what buries a building. */
  readonly dirtLimit: number = 0;
  /** The most that it refines or makes. */
  readonly soupPerTurn: number = 0;
  readonly isBuilding: boolean = false;

  private constructor(
    readonly number: pb.RobotType,
    readonly name: string,
    readonly builtBy: RobotType | undefined,
    readonly cost: number,
    specs: Partial<RobotType>,
  ) {
    Object.assign(this, specs);
  }

  toString(): string {
    return this.name;
  }
}
