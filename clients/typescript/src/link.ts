/** A connection to the server. Its calls block, so that a bot needs no `await`. */

import { readSync, writeSync } from "node:fs";
import { join } from "node:path";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { Delivery, Errand } from "./grpc-worker";

/** Sends a message and waits for the answer, which is undefined once the stream has ended. */
export type Link = (request: Uint8Array) => Uint8Array | undefined;

const DIRECT = "direct:";
const PREFIX_BYTES = 5;

export function connect(address: string): Link {
  return address.startsWith(DIRECT)
    ? directLink(Number(address.slice(DIRECT.length)))
    : grpcLink(address);
}

/** gRPC needs an event loop, so it runs in a second thread, for which this one waits. */
function grpcLink(address: string): Link {
  const { port1: ours, port2: port } = new MessageChannel();
  const bell = new Int32Array(new SharedArrayBuffer(4));
  const workerData: Errand = { address, port, bell };
  new Worker(join(__dirname, "grpc-worker.js"), { workerData, transferList: [port], execArgv: [] });
  return (request) => {
    ours.postMessage(request);
    while (Atomics.exchange(bell, 0, 0) === 0) Atomics.wait(bell, 0, 0);
    const delivery: Delivery = receiveMessageOnPort(ours)?.message;
    if (typeof delivery === "string") throw new Error(`the stream broke: ${delivery}`);
    return delivery;
  };
}

/** The same messages, each after a zero byte and its length, on an inherited socket. */
function directLink(socket: number): Link {
  const read = (length: number): Buffer | undefined => {
    const data = Buffer.allocUnsafe(length);
    for (let done = 0; done < length; ) {
      const count = readSync(socket, data, done, length - done, null);
      if (count === 0) return undefined;
      done += count;
    }
    return data;
  };
  return (request) => {
    const prefix = Buffer.alloc(PREFIX_BYTES);
    prefix.writeUInt32BE(request.length, 1);
    writeAll(socket, Buffer.concat([prefix, request]));
    const length = read(PREFIX_BYTES)?.readUInt32BE(1);
    return length === undefined ? undefined : read(length);
  };
}

/** Being suspended can cut a write short. */
export function writeAll(descriptor: number, data: Uint8Array): void {
  for (let done = 0; done < data.length; ) done += writeSync(descriptor, data, done);
}
