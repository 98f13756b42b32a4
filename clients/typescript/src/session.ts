import type { Link } from "./link";
import { Next, PlayRequest, PlayResponse, type Welcome } from "./proto/floodline/v1/agent";

const BLANK: PlayRequest = PlayRequest.decode(new Uint8Array());

/**
 * One agent's side of the stream, whatever the game. Creating one waits for its first turn.
 * When the agent is out of the game, whichever call finds that out ends the process.
 */
export class Session {
  readonly welcome: Welcome;
  response: PlayResponse;
  /** By `performance.now()`. After it the agent may have been cut off, and its news be old. */
  deadline = Infinity;
  readonly #link: Link;

  constructor(link: Link, token: string) {
    this.#link = link;
    this.response = this.#exchange({ token, next: Next.UNSPECIFIED });
    this.welcome = this.response.welcome as Welcome;
  }

  /** Waits for the response. */
  request(next: Next, payload: Uint8Array): void {
    this.response = this.#exchange({ round: this.response.round, next, payload });
  }

  /** Sends a last request, and waits for the server to hang up. */
  finish(next: Next, payload: Uint8Array, error = ""): never {
    this.#exchange({ round: this.response.round, next, payload, error });
    process.exit();
  }

  #exchange(request: Partial<PlayRequest>): PlayResponse {
    const data = this.#link(PlayRequest.encode({ ...BLANK, ...request }).finish());
    const response = PlayResponse.decode(data ?? process.exit());
    this.deadline = performance.now() + (response.cpuLeftUs ?? Infinity) / 1000;
    return response;
  }
}
