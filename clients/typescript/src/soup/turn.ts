import type { RobotInfo } from "../proto/floodline/soup/v1/pieces";
import {
  type Action,
  type Answer,
  Command,
  type Legal,
  Observation,
  type Question,
  type Refusal,
} from "../proto/floodline/soup/v1/turn";
import { Next } from "../proto/floodline/v1/agent";
import type { Session } from "../session";
import { IllegalActionError } from "./errors";

/** A bot that asks more than this is taken to be in a loop that waits for the next round. */
const MAX_CALLS_PER_TURN = 200_000;

// What a question depends on, and what an action can change.
export const NOTHING = 0;
export const BOARD = 1;
export const POOL = 2;

/** The server always fills these in. */
export type Seen = Observation & { robot: RobotInfo; legal: Legal };

/** Keeps a robot's observation fresh, and its command until it has to be sent. */
export class Turn {
  seen: Seen;
  command = blankCommand();
  #outdated = NOTHING;
  #calls = 0;

  constructor(readonly session: Session) {
    this.seen = Observation.decode(session.response.payload) as Seen;
  }

  /** The observation, made fresh first if what the question depends on may have changed. */
  look(at = BOARD): Seen {
    if (++this.#calls >= MAX_CALLS_PER_TURN) {
      this.end();
    } else if (this.#outdated & at || performance.now() > this.session.deadline) {
      reportLate(this.#request(Next.OBSERVE));
    }
    return this.seen;
  }

  end(): void {
    reportLate(this.#request(Next.END_TURN));
  }

  ask(question: Question): Answer | undefined {
    this.command.question = question;
    reportLate(this.#request(Next.OBSERVE));
    return this.seen.answer;
  }

  /** Holds a legal action back. Sends any other, since it is the server that knows what is wrong. */
  act(legal: boolean, changes: number, fields: Partial<Action>): void {
    const blank: Action = { kind: 0, direction: 0, type: 0, amount: 0, target: 0, message: [] };
    const place = this.command.actions.push({ ...blank, ...fields }) - 1;
    if (legal) {
      this.#outdated |= changes;
      return;
    }
    const refusals = this.#request(Next.OBSERVE);
    const own = refusals.at(-1)?.action === place ? refusals.pop() : undefined;
    reportLate(refusals);
    if (own) throw new IllegalActionError(own.message, own.reason);
  }

  finish(next: Next, traceback?: string): never {
    return this.session.finish(next, this.#takeCommand(), traceback);
  }

  #request(next: Next): Refusal[] {
    const { round } = this.session.response;
    this.session.request(next, this.#takeCommand());
    this.seen = Observation.decode(this.session.response.payload) as Seen;
    this.#outdated = NOTHING;
    if (this.session.response.round !== round) this.#calls = 0;
    return this.seen.refusals;
  }

  #takeCommand(): Uint8Array {
    const { command } = this;
    this.command = blankCommand();
    return Command.encode(command).finish();
  }
}

function blankCommand(): Command {
  return { actions: [], indicators: undefined, question: undefined, sleep: undefined };
}

function reportLate(refusals: Refusal[]): void {
  for (const { message } of refusals) {
    console.log(`Refused, because the robot was cut off before it acted: ${message}`);
  }
}
