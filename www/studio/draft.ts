// The edition in hand. Every change is checked, kept for the next visit, and told to other tabs.
// It is in IndexedDB, since its pictures would take the room that saved games need in localStorage.

import type { Edition } from "../element/types.ts";
import { tell } from "./page.ts";
import { tidied } from "./program.ts";

const NAME = `game-2048-studio ${new URL(".", location.href).pathname}`;
const otherTabs = new BroadcastChannel(NAME);
const listeners: (() => void)[] = [];
let database: Promise<IDBDatabase> | undefined;

export let draft: Edition = {};

function result<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function shelf(): Promise<IDBObjectStore> {
  database ??= result(
    Object.assign(indexedDB.open(NAME), {
      onupgradeneeded: (event: Event) =>
        (event.target as IDBOpenDBRequest).result.createObjectStore("drafts"),
    }),
  );
  return (await database).transaction("drafts", "readwrite").objectStore("drafts");
}

async function keep(edition: Edition): Promise<void> {
  const drafts = await shelf();
  drafts.put(edition, "draft");
  await new Promise((oncomplete, onabort) => {
    Object.assign(drafts.transaction, { oncomplete, onabort }).commit();
  });
}

const warn = (): void =>
  tell("This browser is not keeping your draft. Save an edition file before you leave.", true);

function show(edition: Edition): void {
  draft = edition;
  for (const listener of listeners) listener();
}

export function onChange(listener: () => void): void {
  listeners.push(listener);
}

export async function restore(): Promise<void> {
  const kept = await shelf()
    .then((it) => result<Edition | undefined>(it.get("draft")))
    .catch(warn);
  show(kept ?? {});
  otherTabs.onmessage = ({ data }) => show(data);
}

/** Throws, and changes nothing, if the result is no edition. */
export function replace(edition: Edition): void {
  show(tidied(edition));
  otherTabs.postMessage(draft);
  keep(draft).catch(warn);
}

export function change(edit: (edition: Edition) => unknown): void {
  const edition = structuredClone(draft);
  edit(edition);
  replace(edition);
}

export function changeTile(value: number, face: NonNullable<Edition["tiles"]>[string]): void {
  change((it) =>
    Object.assign(it, { tiles: { ...it.tiles, [value]: { ...it.tiles?.[value], ...face } } }),
  );
}

/** The tiles from 2 up to the goal. */
export function ladder(): number[] {
  return Array.from({ length: Math.log2(draft.goal ?? 2048) }, (_, step) => 2 << step);
}
