// The replay that is in the page, apart from what its frames mean.

import { decoder } from "./protobuf.js";

/** @import { Agent, Header, Log, Result, Round } from "./messages.js" */
/** @import { Schema } from "./protobuf.js" */

/** @typedef {{ schema: Schema, privateSeats: number[] }} Settings */

const RECORD = "floodline.v1.Record";
const LENGTH_BYTES = 4;

export class Replay {
  /** @type {Uint8Array[]} */
  #records;
  #decodeLogs;

  /**
   * @param {Uint8Array} bytes Records, each after its length.
   * @param {Settings} settings
   */
  constructor(bytes, { schema, privateSeats }) {
    this.#records = split(bytes);
    this.#decodeLogs = decoder(schema, RECORD, ["agents", "cpuUs"]);
    // Logs may be most of a replay, so their decoded form is not kept.
    const records = this.#records.map(decoder(schema, RECORD, ["logs"]));
    this.schema = schema;
    this.privateSeats = privateSeats;
    /** @type {Header} */
    this.header = records[0].header;
    /** @type {Result | null} Null if the replay was cut short. */
    this.result = records[records.length - 1].result;
    /** @type {Round[]} Without their logs. */
    this.rounds = records.flatMap((record) => record.round ?? []);
    this.lastRound = this.rounds.length - 1;
    /** @type {Map<number, Agent>} */
    this.agents = new Map(
      this.rounds.flatMap((round) => round.started.map((agent) => [agent.id, agent])),
    );
    const bots = this.header.seats.map((seat) => seat.bot);
    /** What to call each seat. */
    this.names = bots.map((bot, seat) =>
      bots.indexOf(bot) === bots.lastIndexOf(bot) ? bot : `${bot} (${seat + 1})`,
    );
  }

  /**
   * @param {number} round
   * @returns {Log[]}
   */
  logsOf(round) {
    return this.#decodeLogs(this.#records[round + 1]).round.logs;
  }
}

/**
 * @param {string} base64 Of a gzip stream.
 * @returns {Promise<Uint8Array>}
 */
export async function unpack(base64) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {Uint8Array} bytes */
function split(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const records = [];
  for (let at = 0; at < bytes.length; ) {
    const start = at + LENGTH_BYTES;
    at = start + view.getUint32(at, true);
    records.push(bytes.subarray(start, at));
  }
  return records;
}
