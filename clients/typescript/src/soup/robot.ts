import { ActionKind, type Answer, type Indicators } from "../proto/floodline/soup/v1/turn";
import { Next } from "../proto/floodline/v1/agent";
import { int32 } from "./errors";
import { MESSAGE_LENGTH } from "./facts";
import type { Direction, Location } from "./geometry";
import type { RobotType, Team } from "./pieces";
import { Senses } from "./senses";
import { BOARD, NOTHING, POOL } from "./turn";

const WHITE = 0xffffff;

// In a turn. It is more than the server keeps, so that the server marks the cut.
const MAX_SHAPES = 2000;
const MAX_STRINGS = 100;
const MAX_STRING_CHARACTERS = 200;

/** The reasons to wake. */
export interface Alarms {
  untilReady?: boolean;
  untilRound?: number;
  /** Another robot of one of these kinds is in sight. */
  untilSensed?: readonly { team: Team; type: RobotType }[];
}

/**
 * What `run` is given. `Senses` has its questions about the world.
 *
 * Each action throws `IllegalActionError`, which says why, unless its `can` question says yes.
 */
export class Robot extends Senses {
  /** Returns at the start of the robot's next turn. */
  endTurn(): void {
    this.turn.end();
  }

  /**
   * Ends the turn, and returns at the start of the first on which an alarm rings: with none, never.
   * The game is the same as with a loop around `endTurn`, and is played much faster.
   */
  sleep({ untilReady = false, untilRound, untilSensed = [] }: Alarms = {}): void {
    this.turn.command.sleep = {
      untilReady,
      untilRound: untilRound === undefined ? 0 : Math.max(int32(untilRound, "a round"), 1),
      untilSensed: untilSensed.map(({ team, type }) => ({ team: team.number, type: type.number })),
    };
    this.turn.end();
  }

  /**
   * The least that the robot's bank holds; Infinity if there are no limits.
   * It depends on the clock, so a bot that acts on it may not play the same game twice.
   */
  get cpuLeftMs(): number {
    this.turn.look(NOTHING);
    return this.turn.session.deadline - performance.now();
  }

  /** What the bank gains each round; Infinity if there are no limits. */
  get cpuIncomeMs(): number {
    return this.turn.session.welcome.cpuIncomeUs / 1000 || Infinity;
  }

  /** True of a step into water too, which only a drone survives. */
  canMove(direction: Direction): boolean {
    return allows(this.turn.look().legal.move, direction);
  }

  move(direction: Direction): void {
    this.#aim(this.canMove(direction), ActionKind.MOVE, direction);
  }

  canBuild(type: RobotType, direction: Direction): boolean {
    return allows(this.turn.look(BOARD | POOL).legal.build[type.number] ?? 0, direction);
  }

  build(type: RobotType, direction: Direction): void {
    const action = { kind: ActionKind.BUILD, type: type.number, direction: direction.number };
    this.turn.act(this.canBuild(type, direction), BOARD | POOL, action);
  }

  canMine(direction: Direction): boolean {
    return allows(this.turn.look().legal.mine, direction);
  }

  mine(direction: Direction): void {
    this.#aim(this.canMine(direction), ActionKind.MINE, direction);
  }

  canDepositSoup(direction: Direction): boolean {
    return allows(this.turn.look().legal.depositSoup, direction);
  }

  /** Gives soup to an HQ or a refinery: by default, all that the miner carries. */
  depositSoup(direction: Direction, amount = this.soup): void {
    const legal = this.canDepositSoup(direction) && amount >= 0;
    this.#aim(legal, ActionKind.DEPOSIT_SOUP, direction, int32(amount, "an amount"));
  }

  canDig(direction: Direction): boolean {
    return allows(this.turn.look().legal.dig, direction);
  }

  dig(direction: Direction): void {
    this.#aim(this.canDig(direction), ActionKind.DIG, direction);
  }

  canDepositDirt(direction: Direction): boolean {
    return allows(this.turn.look().legal.depositDirt, direction);
  }

  depositDirt(direction: Direction): void {
    this.#aim(this.canDepositDirt(direction), ActionKind.DEPOSIT_DIRT, direction);
  }

  canPickUp(id: number): boolean {
    return this.turn.look().legal.pickUp.includes(id) || !!this.#askAbout(id)?.canPickUp;
  }

  pickUp(id: number): void {
    this.turn.act(this.canPickUp(id), BOARD, { kind: ActionKind.PICK_UP, target: id });
  }

  canDrop(direction: Direction): boolean {
    return allows(this.turn.look().legal.drop, direction);
  }

  /** Lets the passenger go. It drowns if the tile is flooded. */
  drop(direction: Direction): void {
    this.#aim(this.canDrop(direction), ActionKind.DROP, direction);
  }

  canShoot(id: number): boolean {
    return this.turn.look().legal.shoot.includes(id) || !!this.#askAbout(id)?.canShoot;
  }

  shoot(id: number): void {
    this.turn.act(this.canShoot(id), BOARD, { kind: ActionKind.SHOOT, target: id });
  }

  /** The robot need not be ready. */
  canTransact(message: readonly number[], fee: number): boolean {
    return fee <= this.teamSoup && fee >= 1 && message.length === MESSAGE_LENGTH;
  }

  /** Submits seven signed 32-bit integers to the blockchain. Higher fees are minted first. */
  transact(message: readonly number[], fee: number): void {
    this.turn.act(this.canTransact(message, fee), POOL, {
      kind: ActionKind.TRANSACT,
      message: Array.from(message, (part) => int32(part, "each part of a message")),
      amount: int32(fee, "a fee"),
    });
  }

  /** Destroys the robot. Unlike returning from `run`, this is not reported as a fault. */
  disintegrate(): never {
    this.turn.act(true, BOARD, { kind: ActionKind.DISINTEGRATE });
    return this.finish(Next.END_TURN);
  }

  /** Destroys the whole team. */
  resign(): never {
    this.turn.act(true, BOARD, { kind: ActionKind.RESIGN });
    return this.finish(Next.END_TURN);
  }

  /** Marks a place in the replay viewer, with no effect on the game. A colour is 0xRRGGBB. */
  indicateDot({ x, y }: Location, color = WHITE): void {
    const { dots } = this.#indicators;
    if (dots.length < MAX_SHAPES) dots.push({ x, y, color: color & WHITE });
  }

  indicateLine(from: Location, to: Location, color = WHITE): void {
    const { lines } = this.#indicators;
    if (lines.length < MAX_SHAPES) {
      lines.push({ fromX: from.x, fromY: from.y, toX: to.x, toY: to.y, color: color & WHITE });
    }
  }

  /** A short note on what the robot is doing, shown when it is selected. */
  indicate(text: unknown): void {
    const { strings } = this.#indicators;
    if (strings.length < MAX_STRINGS) strings.push(String(text).slice(0, MAX_STRING_CHARACTERS));
  }

  /** @internal */
  finish(next: Next, traceback?: string): never {
    return this.turn.finish(next, traceback);
  }

  get #indicators(): Indicators {
    this.turn.command.indicators ??= { dots: [], lines: [], strings: [] };
    return this.turn.command.indicators;
  }

  #aim(legal: boolean, kind: ActionKind, direction: Direction, amount = 0): void {
    this.turn.act(legal, BOARD, { kind, direction: direction.number, amount });
  }

  /** The observation has all the targets in sight. Only the server knows of any other. */
  #askAbout(id: number): Answer | undefined {
    const target = int32(id, "an id");
    if (!this.turn.seen.legal.ready || this.canSenseRobot(id)) return undefined;
    return this.turn.ask({ target });
  }
}

function allows(mask: number, direction: Direction): boolean {
  return ((mask >> direction.number) & 1) === 1;
}
