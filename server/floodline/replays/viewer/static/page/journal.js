// What the arena noted beside the frames: logs, faults and CPU time.

import { capitalised } from "../art/words.js";

/** @import { Entry, Game } from "../games/game.js" */
/** @import { Replay } from "../replay/replay.js" */

export class Journal {
  /** @type {Entry[]} */
  logs = [];
  /** @type {Entry[]} */
  faults = [];
  #replay;

  /**
   * @param {Replay} replay
   * @param {Game} game
   */
  constructor(replay, game) {
    this.#replay = replay;
    const labels = new Map(
      [...replay.agents.values()].map(({ id, kind }) => [id, `${capitalised(kind)} #${id}`]),
    );
    /** @type {(round: number, from: { agent: number, seat: number }, text: string) => Entry} */
    const entry = (round, { agent, seat }, text) => {
      const label = labels.get(agent) ?? `#${agent}`;
      return { round, seat, piece: game.pieceOf(agent), label, text };
    };
    replay.rounds.forEach(({ faults }, round) => {
      for (const log of replay.logsOf(round)) {
        const text = log.truncated
          ? `${log.text.trimEnd()}\n[more was sent than is kept]`
          : log.text;
        if (text) this.logs.push(entry(round, log, text));
      }
      for (const fault of faults) {
        const text = fault.detail ? `${fault.kind}: ${fault.detail}` : fault.kind;
        this.faults.push({ ...entry(round, fault, text), mark: "alarm" });
      }
    });
    /** Those that are marked on the seek bar. */
    this.keyEvents = [...game.events.filter((event) => event.mark), ...this.faults];
    this.keyEvents.sort((a, b) => a.round - b.round);
  }

  /**
   * By round: an agent's CPU time in milliseconds, or NaN if it did not run; and whether it was cut
   * off, or missed its turn to repay a debt.
   * @param {number} agent
   */
  cpuOf(agent) {
    const { rounds } = this.#replay;
    return {
      used: rounds.map(({ agents, cpuUs }) => cpuUs[agents.indexOf(agent)] / 1000),
      cutOff: rounds.map(({ cutOff }) => cutOff.includes(agent)),
    };
  }
}
