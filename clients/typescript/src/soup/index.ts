/**
 * Soup: everything that a bot for it needs. Every radius and distance is squared.
 *
 *     import { Direction, type Robot } from "floodline/soup";
 *
 *     export function run(robot: Robot): void {
 *       while (true) {
 *         if (robot.canMove(Direction.NORTH)) robot.move(Direction.NORTH);
 *         robot.endTurn();
 *       }
 *     }
 */

export { IllegalActionError, Refusal, SensingError } from "./errors";
export * as facts from "./facts";
export { Direction, Location } from "./geometry";
export { RobotType, Team } from "./pieces";
export { type Alarms, Robot } from "./robot";
export type { Area, RobotFilter, RobotInfo, Tile, Transaction } from "./sightings";
