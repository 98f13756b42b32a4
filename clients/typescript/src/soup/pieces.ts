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

/** A kind of unit or building. Its numbers are for planning: the server decides what is legal. */
export class RobotType {
  static readonly HQ = new RobotType(0, "HQ", 0, { ...BUILDING, sight: 48, dirtLimit: 50 });
  static readonly MINER = new RobotType(1, "MINER", 70, { sight: 35, soupLimit: 100 });
  static readonly REFINERY = new RobotType(2, "REFINERY", 200, BUILDING);
  static readonly VAPORATOR = new RobotType(3, "VAPORATOR", 500, BUILDING);
  static readonly DESIGN_SCHOOL = new RobotType(4, "DESIGN_SCHOOL", 150, BUILDING);
  static readonly FULFILLMENT_CENTER = new RobotType(5, "FULFILLMENT_CENTER", 150, BUILDING);
  static readonly LANDSCAPER = new RobotType(6, "LANDSCAPER", 150, { dirtLimit: 25 });
  static readonly DELIVERY_DRONE = new RobotType(7, "DELIVERY_DRONE", 150, {});
  static readonly NET_GUN = new RobotType(8, "NET_GUN", 250, BUILDING);
  static readonly COW = new RobotType(9, "COW", 0, { sight: 10_000 });

  /** By number. */
  static readonly ALL: readonly RobotType[] = Object.freeze(Object.values(RobotType));

  /** The radius that it senses in clean air. */
  readonly sight: number = 24;
  readonly soupLimit: number = 0;
  /** What a landscaper can carry, or what buries a building. */
  readonly dirtLimit: number = 0;
  readonly isBuilding: boolean = false;

  private constructor(
    readonly number: pb.RobotType,
    readonly name: string,
    readonly cost: number,
    facts: Partial<RobotType>,
  ) {
    Object.assign(this, facts);
  }

  toString(): string {
    return this.name;
  }
}

/** The level at the end of a round. A tile below it floods if it touches water. */
export function waterLevel(round: number): number {
  const swell = 1.38 * Math.sin(0.00157 * round - 1.73);
  return Math.exp(0.0028 * round - swell + 1.38 * Math.sin(-1.73)) - 1;
}
