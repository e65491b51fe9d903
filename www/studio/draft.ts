// The edition being edited, and the drafts that it replaced. Every change is checked, saved for the
// next visit, and sent to other tabs.

import type { Edition } from "../element/types.ts";
import { loadValue, NAME, saveValues } from "./database.ts";
import { notify } from "./page.ts";
import { normalised } from "./program.ts";

interface Work {
  draft: Edition;
  /** False for an example that has only been looked at. */
  isOwn: boolean;
  /** The latest is first. */
  earlier: Edition[];
}

const MOST_EARLIER = 10;

const otherTabs = new BroadcastChannel(NAME);
const listeners: (() => void)[] = [];

export let draft: Edition = {};
export let earlier: Edition[] = [];
let isOwn = false;

const warn = (): void =>
  notify("This browser is not keeping your draft. Save an edition file before you leave.", true);

function show(changes: Partial<Work>): void {
  ({ draft = draft, isOwn = isOwn, earlier = earlier } = changes);
  for (const listener of listeners) listener();
}

function commit(changes: Partial<Work>): void {
  show(changes);
  otherTabs.postMessage(changes);
  saveValues(changes).catch(warn);
}

export function onChange(listener: () => void): void {
  listeners.push(listener);
}

export async function restore(): Promise<void> {
  const kept = await Promise.all([
    loadValue<Edition>("draft"),
    loadValue<boolean>("isOwn"),
    loadValue<Edition[]>("earlier"),
  ]).catch(warn);
  show({ draft: kept?.[0], isOwn: kept?.[1], earlier: kept?.[2] });
  otherTabs.onmessage = ({ data }) => show(data);
}

/** Starts on another edition. The current draft joins the earlier ones. */
export function begin(edition: Edition, isExample: boolean): void {
  const aside = (isOwn ? [draft, ...earlier] : earlier).slice(0, MOST_EARLIER);
  commit({ draft: normalised(edition), isOwn: !isExample, earlier: aside });
}

/** Returns to the previous draft. The current one goes to the end of the list, so none is lost. */
export function goBack(): void {
  const [last = draft, ...others] = earlier;
  commit({ draft: last, isOwn: true, earlier: isOwn ? [...others, draft] : others });
}

/** Throws, and changes nothing, if the result is not a valid edition. */
export function change(edit: (edition: Edition) => unknown): void {
  const edition = structuredClone(draft);
  edit(edition);
  commit({ draft: normalised(edition), isOwn: true });
}

export function changeTile(value: number, face: NonNullable<Edition["tiles"]>[string]): void {
  change((it) =>
    Object.assign(it, { tiles: { ...it.tiles, [value]: { ...it.tiles?.[value], ...face } } }),
  );
}

/** The tiles from 2 up to the goal. */
export function tileValues(): number[] {
  return Array.from({ length: Math.log2(draft.goal ?? 2048) }, (_, step) => 2 << step);
}
