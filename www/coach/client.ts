// The one coach that all games on a page share. Nothing of it loads before the first question.

import { coachAssets } from "coach-assets";
import { fetchFile } from "../element/download.ts";
import { unlessAborted } from "./aborting.ts";
import { Connection } from "./connection.ts";
import { keepWeights, readWeights } from "./weights.ts";

/** How much a question needs the weights. `Weights` in `src/app/task.rs` describes each. */
export type Weights = "unused" | "wanted" | "awaited" | "required";

/** How long after a failed download the weights are tried again, unless a question requires them. */
const RETRY_MS = 30_000;

let opening: Promise<Connection> | undefined;
let loadingWeights: Promise<unknown> | undefined;
let failedAt: number | undefined;
/** Fires `download` with a percentage while the weights come, and with 100 at the end. */
export const downloads: EventTarget = new EventTarget();

async function open(): Promise<Connection> {
  const { wasm, worker } = coachAssets;
  if (typeof wasm !== "string") return Connection.open(await wasm(), worker);
  return Connection.open(new Uint8Array(await (await fetchFile(wasm)).arrayBuffer()), worker);
}

async function connect(): Promise<Connection> {
  opening ??= open();
  const attempt = opening;
  const connection = await attempt.catch((error: unknown) => {
    if (opening === attempt) opening = undefined;
    throw error;
  });
  if (!connection.isDead) return connection;
  if (opening === attempt) opening = loadingWeights = undefined;
  return connect();
}

/** Resolves to the error, if there is one, because the coach can go on with a weaker search. */
async function loadWeights(connection: Connection, address: string): Promise<unknown> {
  failedAt = undefined;
  const report = (detail: number): boolean =>
    downloads.dispatchEvent(new CustomEvent("download", { detail }));
  try {
    const weights = await readWeights(address, (bytes) =>
      report(Math.min(99, (100 * bytes) / Number(WEIGHTS_BYTES))),
    );
    const isWhole = await connection.sendWeights(weights);
    keepWeights(address, isWhole ? weights : undefined);
    if (!isWhole) throw new Error(`${address} is damaged`);
  } catch (error) {
    console.warn("game-2048: the coach goes on without its data.", error);
    failedAt = Date.now();
    return error;
  } finally {
    report(100);
  }
}

export async function ask(
  question: Uint8Array,
  weights: Weights,
  signal: AbortSignal,
): Promise<Uint8Array> {
  const connection = await unlessAborted(connect(), [signal]);
  if (weights !== "unused" && coachAssets.weights) {
    if (failedAt && (weights === "required" || Date.now() - failedAt > RETRY_MS))
      loadingWeights = undefined;
    loadingWeights ??= loadWeights(connection, coachAssets.weights);
    const error = weights !== "wanted" && (await unlessAborted(loadingWeights, [signal]));
    if (error && weights === "required") throw error;
  }
  return connection.ask(question, signal);
}
