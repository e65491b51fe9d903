// The one coach that all games on a page share. Nothing of it loads before the first question.

import { coachAssets } from "coach-assets";
import { fetchFile } from "../element/download.ts";
import { unlessAborted } from "./aborting.ts";
import { Connection } from "./connection.ts";
import { type Need, WeightsLoader } from "./weights.ts";

/** The files of weights that help with a question, by their names, and how much it needs them. */
export interface WantedWeights {
  files: string[];
  need: Need;
}

interface Coach {
  connection: Connection;
  weights: WeightsLoader;
}

let opening: Promise<Coach> | undefined;

async function open(): Promise<Coach> {
  const { wasm, worker } = coachAssets;
  const bytes =
    typeof wasm === "string"
      ? new Uint8Array(await (await fetchFile(wasm)).arrayBuffer())
      : await wasm();
  const connection = await Connection.open(bytes, worker);
  return { connection, weights: new WeightsLoader(connection) };
}

async function connect(): Promise<Coach> {
  opening ??= open();
  const attempt = opening;
  const coach = await attempt.catch((error: unknown) => {
    if (opening === attempt) opening = undefined;
    throw error;
  });
  if (!coach.connection.isClosed) return coach;
  if (opening === attempt) opening = undefined;
  return connect();
}

/** `onProgress` is told how much of its work the exact solver has done, from 0 to 1. */
export async function ask(
  question: Uint8Array,
  { files, need }: WantedWeights,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Uint8Array> {
  const { connection, weights } = await unlessAborted(connect(), [signal]);
  return connection.keepOpenFor(async () => {
    for (const name of files) await weights.provide(name, need, signal);
    return connection.ask(question, onProgress, signal);
  });
}
