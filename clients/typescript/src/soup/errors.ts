import { RefusalReason } from "../proto/floodline/soup/v1/turn";

/** Why the server refused an action. */
export const Refusal = RefusalReason;
export type Refusal = RefusalReason;

/** The rules do not allow the action. Nothing has changed. */
export class IllegalActionError extends Error {
  override readonly name = "IllegalActionError";
  readonly reason: Refusal;

  constructor(message: string, reason: Refusal) {
    super(message);
    this.reason = reason;
  }
}

/** A question about a tile or a robot out of sight, or a block not yet minted. */
export class SensingError extends Error {
  override readonly name = "SensingError";
}

/** Throws at the bot's own line, rather than later, when the number is sent. */
export function int32(value: number, what: string): number {
  if ((value | 0) !== value) throw new RangeError(`${what} must be a 32-bit integer, not ${value}`);
  return value;
}
