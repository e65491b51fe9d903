// The edition in hand, and those that it replaced. Every change is checked, kept for the next visit,
// and told to other tabs.

import type { Edition } from "../element/types.ts";
import { tell } from "./page.ts";
import { tidied } from "./program.ts";
import { fetchKept, keep, NAME } from "./shelf.ts";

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
  tell("This browser is not keeping your draft. Save an edition file before you leave.", true);

function show(news: Partial<Work>): void {
  ({ draft = draft, isOwn = isOwn, earlier = earlier } = news);
  for (const listener of listeners) listener();
}

function commit(news: Partial<Work>): void {
  show(news);
  otherTabs.postMessage(news);
  keep(news).catch(warn);
}

export function onChange(listener: () => void): void {
  listeners.push(listener);
}

export async function restore(): Promise<void> {
  const kept = await Promise.all([
    fetchKept<Edition>("draft"),
    fetchKept<boolean>("isOwn"),
    fetchKept<Edition[]>("earlier"),
  ]).catch(warn);
  show({ draft: kept?.[0], isOwn: kept?.[1], earlier: kept?.[2] });
  otherTabs.onmessage = ({ data }) => show(data);
}

/** Puts the draft aside for another. */
export function begin(edition: Edition, isExample: boolean): void {
  const aside = (isOwn ? [draft, ...earlier] : earlier).slice(0, MOST_EARLIER);
  commit({ draft: tidied(edition), isOwn: !isExample, earlier: aside });
}

/** The draft in hand goes to the end of the line, so that going back again and again loses none. */
export function goBack(): void {
  const [last = draft, ...others] = earlier;
  commit({ draft: last, isOwn: true, earlier: isOwn ? [...others, draft] : others });
}

/** Throws, and changes nothing, if the result is no edition. */
export function change(edit: (edition: Edition) => unknown): void {
  const edition = structuredClone(draft);
  edit(edition);
  commit({ draft: tidied(edition), isOwn: true });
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
