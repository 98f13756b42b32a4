/** The thread that holds the gRPC stream, and passes its messages to and from the bot's thread. */

import { type MessagePort, workerData } from "node:worker_threads";
import { Client, credentials, type StatusObject, status } from "@grpc/grpc-js";
import { AgentServiceDefinition as service } from "./proto/floodline/v1/agent";

export interface Errand {
  address: string;
  port: MessagePort;
  /** Set to 1 after each delivery. */
  bell: Int32Array;
}

/** A response, nothing at the stream's end, or what went wrong. */
export type Delivery = Uint8Array | undefined | string;

const { address, port, bell }: Errand = workerData;

function deliver(delivery: Delivery): void {
  port.postMessage(delivery);
  Atomics.store(bell, 0, 1);
  Atomics.notify(bell, 0);
}

process.on("uncaughtException", (error) => deliver(String(error)));

const client = new Client(address, credentials.createInsecure(), {
  "grpc.enable_channelz": 0,
  "grpc.enable_http_proxy": 0,
  "grpc.enable_retries": 0,
});
const stream = client.makeBidiStreamRequest(
  `/${service.fullName}/${service.methods.play.name}`,
  (request: Uint8Array) => Buffer.from(request),
  // Posting a view would copy the whole buffer that lies behind it.
  (response) => new Uint8Array(response),
);
stream.on("data", deliver);
stream.on("error", () => {}); // The status says the same.
stream.on("status", ({ code, details }: StatusObject) =>
  deliver(code === status.OK ? undefined : details),
);
port.on("message", (request) => stream.write(request));
