/** Where a robot's process begins: `node launch.js BOT.cjs`. */

import { resolve } from "node:path";
import { Writable } from "node:stream";
import { Robot } from "floodline/soup";
import { connect, writeAll } from "./link";
import { Next } from "./proto/floodline/v1/agent";
import { Session } from "./session";

type Run = (robot: Robot) => unknown;

const MAX_MESSAGE_CHARACTERS = 1000;

/** Node's own streams leave what a full pipe refuses to the event loop, which a bot never runs. */
function printSynchronously(): void {
  const value = new Writable({
    write(data: Buffer, _encoding, done) {
      writeAll(1, data);
      done();
    },
  });
  Object.defineProperties(process, { stdout: { value }, stderr: { value } });
}

/** Mulberry32, since the seed of V8's own generator cannot be set from within. */
function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Imports a bot. If that fails, the error is thrown when the result is called. */
function load(path: string): Run {
  try {
    const { run } = require(resolve(path));
    if (typeof run === "function") return run;
    throw new TypeError("the bot must export a function `run`, with one argument");
  } catch (error) {
    return () => {
      throw error;
    };
  }
}

/** A traceback of the bot's own frames. */
function describe(error: unknown): string {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const frames = stack
    .split("\n")
    .filter((line) => /^ +at /.test(line) && !line.includes(__dirname) && !/[ (]node:/.test(line))
    .map((line) => line.replaceAll(`${process.cwd()}/`, ""));
  return [String(error).slice(0, MAX_MESSAGE_CHARACTERS), ...frames].join("\n");
}

async function main(): Promise<void> {
  const { FLOODLINE_ADDRESS = "", FLOODLINE_TOKEN = "", FLOODLINE_SEED } = process.env;
  printSynchronously();
  Error.stackTraceLimit = 32;
  Math.random = seededRandom(Number(FLOODLINE_SEED));
  const run = load(process.argv[2]);
  const session = new Session(connect(FLOODLINE_ADDRESS), FLOODLINE_TOKEN);
  if (session.welcome.game !== "soup") {
    console.log(`this bot plays soup, not ${session.welcome.game}`);
    process.exit(1);
  }
  const robot = new Robot(session);
  try {
    await run(robot);
  } catch (error) {
    const traceback = describe(error);
    console.log(traceback);
    robot.finish(Next.CRASH, traceback);
  }
  robot.finish(Next.EXIT);
}

main();
