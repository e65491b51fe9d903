// The one coach that all games on a page share. Nothing of it loads before the first question.

import { coachAssets } from "coach-assets";
import WORKER from "../../target/glue/coach-worker.ts";
import { unlessAborted } from "./aborting.ts";
import { Connection } from "./connection.ts";
import { download, keep } from "./files.ts";

export interface Request {
  question: Uint8Array;
  usesWeights: boolean;
  /** A patient question waits for the weights. Another only starts their download. */
  patient: boolean;
}

/** After a failure, weights are not asked for again until this much later. */
const RETRY_MS = 30_000;

let opening: Promise<Connection> | undefined;
let learning: Promise<void> | undefined;
/** Fires `download` with a percentage while the weights come, and with 100 at the end. */
export const downloads: EventTarget = new EventTarget();

async function open(): Promise<Connection> {
  const { wasm, worker } = coachAssets;
  const bytes = typeof wasm === "string" ? await download(wasm) : await wasm();
  const connection = await Connection.open(bytes, worker);
  if (typeof wasm === "string") keep(wasm, "application/wasm", bytes as BodyInit);
  if (worker) keep(worker, "text/javascript", WORKER);
  return connection;
}

async function connect(): Promise<Connection> {
  opening ??= open();
  const attempt = opening;
  const connection = await attempt.catch((error: unknown) => {
    if (opening === attempt) opening = undefined;
    throw error;
  });
  if (!connection.isDead) return connection;
  if (opening === attempt) opening = learning = undefined;
  return connect();
}

/** Never rejects: without weights the coach uses a search that needs none. */
async function learn(connection: Connection, address: string): Promise<void> {
  const report = (detail: number): boolean =>
    downloads.dispatchEvent(new CustomEvent("download", { detail }));
  try {
    const weights = await download(address, (bytes) =>
      report(Math.min(99, (100 * bytes) / Number(WEIGHTS_BYTES))),
    );
    const isWhole = await connection.teach(weights);
    keep(address, "application/octet-stream", isWhole ? weights : undefined);
    if (!isWhole) throw new Error(`${address} is damaged`);
  } catch (error) {
    console.warn("game-2048: the coach goes on without its data.", error);
    setTimeout(() => {
      learning = undefined;
    }, RETRY_MS);
  }
  report(100);
}

export async function ask(
  { question, usesWeights, patient }: Request,
  signal: AbortSignal,
): Promise<Float32Array> {
  const connection = await unlessAborted(connect(), [signal]);
  if (usesWeights && coachAssets.weights) {
    learning ??= learn(connection, coachAssets.weights);
    if (patient) await unlessAborted(learning, [signal]);
  }
  return connection.ask(question, signal);
}
