// The coach's weights are too large to be in the site's offline copy from the start. Each file is
// downloaded at its first use, and kept in a cache of their own once it has proved undamaged.

import { coachAssets } from "coach-assets";
import { fetchFile } from "../element/download.ts";
import { unlessAborted } from "./aborting.ts";
import type { Connection } from "./connection.ts";

/** How much a question needs the weights. `Weights` in `src/app/task.rs` describes each. */
export type Need = "wanted" | "awaited" | "required";

/** How long after a failed download a file is tried again, unless a question requires it. */
const RETRY_MS = 30_000;
/** The size of each file, by its name. */
const SIZES: Record<string, number> = JSON.parse(WEIGHTS_BYTES);

/** Fires `download` with a percentage while a file comes, and with 100 at its end. */
export const downloads: EventTarget = new EventTarget();

interface Attempt {
  /** Resolves to the error, if there is one, because the coach can go on with a weaker search. */
  outcome: Promise<unknown>;
  failedAt?: number;
}

/** Gives one connection each file of weights, once. */
export class WeightsLoader {
  readonly #connection: Connection;
  readonly #attempts = new Map<string, Attempt>();

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Starts to load the named file if this build has it, and waits as far as `need` says. */
  async provide(name: string, need: Need, signal: AbortSignal): Promise<void> {
    const address = coachAssets.weights[name];
    if (!address) return;
    let attempt = this.#attempts.get(name);
    const { failedAt } = attempt ?? {};
    if (!attempt || (failedAt && (need === "required" || Date.now() - failedAt > RETRY_MS))) {
      attempt = this.#attempt(name, address);
      this.#attempts.set(name, attempt);
    }
    const error = need !== "wanted" && (await unlessAborted(attempt.outcome, [signal]));
    if (error && need === "required") throw error;
  }

  #attempt(name: string, address: string): Attempt {
    const attempt: Attempt = {
      outcome: this.#load(name, address).catch((error: unknown) => {
        console.warn("game-2048: the coach goes on without its data.", error);
        attempt.failedAt = Date.now();
        return error;
      }),
    };
    return attempt;
  }

  async #load(name: string, address: string): Promise<void> {
    const report = (detail: number): boolean =>
      downloads.dispatchEvent(new CustomEvent("download", { detail }));
    try {
      const bytes = await read(address, (count) =>
        report(Math.min(99, (100 * count) / (SIZES[name] ?? 1))),
      );
      const isWhole = await this.#connection.sendWeights(name, bytes);
      keep(address, isWhole ? bytes : undefined);
      if (!isWhole) throw new Error(`${address} is damaged`);
    } finally {
      report(100);
    }
  }
}

/** Where storage is denied, even reading `caches` can throw. */
async function openCache(address: string): Promise<Cache | undefined> {
  try {
    return await caches.open(`game-2048-coach ${new URL(".", address)}`);
  } catch {
    return undefined;
  }
}

/** `onProgress` is told how many bytes have come over the network. */
async function read(
  address: string,
  onProgress: (bytes: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  let response = await (await openCache(address))?.match(address);
  if (!response) {
    onProgress(0);
    response = await fetchFile(address, {}, onProgress);
  }
  return new Uint8Array(await response.arrayBuffer());
}

/** Stores the file, or removes it if no bytes are given. Files of other versions go. It never rejects. */
async function keep(address: string, bytes?: BodyInit): Promise<void> {
  try {
    const cache = await openCache(address);
    for (const { url } of (await cache?.keys()) ?? []) {
      if (!Object.values(coachAssets.weights).includes(url)) await cache?.delete(url);
    }
    if (!bytes) await cache?.delete(address);
    else if (!(await cache?.match(address))) await cache?.put(address, new Response(bytes));
  } catch {}
}
