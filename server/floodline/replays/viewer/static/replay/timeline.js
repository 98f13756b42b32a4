// A game's state in any round, from frames that hold only changes.

/** A seek applies fewer frames than this. */
const ROUNDS_PER_SNAPSHOT = 32;

/**
 * @template Frame
 * @template {{ apply(frame: Frame): void, copy(): State }} State
 */
export class Timeline {
  /** @type {State[]} */
  #snapshots = [];
  #frameOf;

  /**
   * Goes through the whole game once.
   * @param {State} state Before frame 0.
   * @param {number} lastRound
   * @param {(round: number) => Frame} frameOf
   * @param {(round: number, frame: Frame, state: State) => void} visit Called after each frame.
   */
  constructor(state, lastRound, frameOf, visit) {
    for (let round = 0; round <= lastRound; round++) {
      try {
        const frame = frameOf(round);
        state.apply(frame);
        visit(round, frame, state);
      } catch (cause) {
        throw new Error(`it is damaged in round ${round}`, { cause });
      }
      if (round % ROUNDS_PER_SNAPSHOT === 0) this.#snapshots.push(state.copy());
    }
    this.#frameOf = frameOf;
    this.round = lastRound;
    this.state = state;
  }

  /** @param {number} round */
  seek(round) {
    const snapshot = Math.floor(round / ROUNDS_PER_SNAPSHOT);
    if (round < this.round || snapshot * ROUNDS_PER_SNAPSHOT > this.round) {
      this.state = this.#snapshots[snapshot].copy();
      this.round = snapshot * ROUNDS_PER_SNAPSHOT;
    }
    while (this.round < round) this.state.apply(this.#frameOf(++this.round));
  }
}
