import type * as pb from "../proto/floodline/soup/v1/pieces";
import { int32 } from "./errors";

const TAN_67_5 = 2.414;

/** A step to a neighbouring tile, or none. North is y + 1 and east is x + 1. */
export class Direction {
  static readonly NORTH = new Direction(0, "NORTH", 0, 1);
  static readonly NORTHEAST = new Direction(1, "NORTHEAST", 1, 1);
  static readonly EAST = new Direction(2, "EAST", 1, 0);
  static readonly SOUTHEAST = new Direction(3, "SOUTHEAST", 1, -1);
  static readonly SOUTH = new Direction(4, "SOUTH", 0, -1);
  static readonly SOUTHWEST = new Direction(5, "SOUTHWEST", -1, -1);
  static readonly WEST = new Direction(6, "WEST", -1, 0);
  static readonly NORTHWEST = new Direction(7, "NORTHWEST", -1, 1);
  static readonly CENTER = new Direction(8, "CENTER", 0, 0);

  /** All nine, by number. */
  static readonly ALL: readonly Direction[] = Object.freeze(Object.values(Direction));
  /** The eight that lead somewhere, clockwise from north. */
  static readonly COMPASS: readonly Direction[] = Object.freeze(Direction.ALL.slice(0, 8));

  private constructor(
    readonly number: pb.Direction,
    readonly name: string,
    readonly dx: number,
    readonly dy: number,
  ) {}

  /** Turned clockwise by so many eighths of a circle. CENTER stays as it is. */
  rotate(eighths: number): Direction {
    return this === Direction.CENTER ? this : Direction.COMPASS[(this.number + eighths) & 7];
  }

  rotateLeft(): Direction {
    return this.rotate(-1);
  }

  rotateRight(): Direction {
    return this.rotate(1);
  }

  opposite(): Direction {
    return this.rotate(4);
  }

  toString(): string {
    return this.name;
  }
}

/** A place, on the map or not. Compare two with `equals`, and key a map or a set by `toString`. */
export class Location {
  readonly x: number;
  readonly y: number;

  constructor(x: number, y: number) {
    this.x = int32(x, "x");
    this.y = int32(y, "y");
  }

  equals(other: Location): boolean {
    return this.x === other.x && this.y === other.y;
  }

  step(direction: Direction): Location {
    return this.translate(direction.dx, direction.dy);
  }

  translate(dx: number, dy: number): Location {
    return new Location(this.x + dx, this.y + dy);
  }

  distanceSquaredTo(other: Location): number {
    const dx = other.x - this.x;
    const dy = other.y - this.y;
    return dx * dx + dy * dy;
  }

  isWithin(other: Location, radius: number): boolean {
    return this.distanceSquaredTo(other) <= radius;
  }

  /** True of the place itself too. */
  isAdjacentTo(other: Location): boolean {
    return this.isWithin(other, 2);
  }

  /** The nearest of the eight directions, or CENTER for the place itself. */
  directionTo(other: Location): Direction {
    const dx = other.x - this.x;
    const dy = other.y - this.y;
    const x = Math.abs(dy) >= TAN_67_5 * Math.abs(dx) ? 0 : Math.sign(dx);
    const y = Math.abs(dx) >= TAN_67_5 * Math.abs(dy) ? 0 : Math.sign(dy);
    return Direction.COMPASS.find((way) => way.dx === x && way.dy === y) ?? Direction.CENTER;
  }

  toString(): string {
    return `(${this.x}, ${this.y})`;
  }
}
