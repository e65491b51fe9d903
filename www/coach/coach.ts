// The one coach that all games on a page share. Nothing of it loads before the first question.

import { coachAssets } from "coach-assets";
import WORKER from "../../target/glue/coach-worker.ts";
import { unlessAborted } from "./aborting.ts";
import { download, keep } from "./files.ts";
import { Line } from "./line.ts";

/** As `src/dom/screens/outside.rs` makes it. */
export interface Request {
  question: Uint8Array;
  usesWeights: boolean;
}

/** After a failure, weights are not asked for again until this much later. */
const RETRY_MS = 30_000;

let opening: Promise<Line> | undefined;
let learning: Promise<void> | undefined;
const downloads = new EventTarget();

async function open(): Promise<Line> {
  const { wasm, worker } = coachAssets;
  const bytes = typeof wasm === "string" ? await download(wasm) : await wasm();
  const line = await Line.open(bytes, worker);
  if (typeof wasm === "string") keep(wasm, "application/wasm", bytes as BodyInit);
  if (worker) keep(worker, "text/javascript", WORKER);
  return line;
}

async function connect(): Promise<Line> {
  opening ??= open();
  const attempt = opening;
  const line = await attempt.catch((error: unknown) => {
    if (opening === attempt) opening = undefined;
    throw error;
  });
  if (!line.isDead) return line;
  if (opening === attempt) opening = learning = undefined;
  return connect();
}

/** Never rejects: without weights the coach uses a search that needs none. */
async function learn(line: Line, address: string): Promise<void> {
  const report = (detail: number): boolean =>
    downloads.dispatchEvent(new CustomEvent("download", { detail }));
  try {
    const weights = await download(address, (bytes) =>
      report(Math.min(99, (100 * bytes) / Number(WEIGHTS_BYTES))),
    );
    const isWhole = await line.teach(weights);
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

/**
 * A `patient` question waits for the weights; another only starts their download.
 * `onDownload` hears its percentage until `signal` aborts.
 */
export async function ask(
  { question, usesWeights }: Request,
  patient: boolean,
  signal: AbortSignal,
  onDownload?: (percent: number) => void,
): Promise<Float32Array> {
  const line = await unlessAborted(connect(), [signal]);
  if (usesWeights && coachAssets.weights) {
    const hear = (event: Event): void => onDownload?.((event as CustomEvent<number>).detail);
    if (onDownload) downloads.addEventListener("download", hear, { signal });
    learning ??= learn(line, coachAssets.weights);
    if (patient) await unlessAborted(learning, [signal]);
  }
  return line.ask(question, signal);
}
