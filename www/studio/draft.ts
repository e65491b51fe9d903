// The edition being edited, the changes that led to it, and the user's other drafts. Every change is
// checked, saved for the next visit, and sent to other tabs.

import type { Edition } from "../element/types.ts";
import { loadValue, NAME, saveValues } from "./database.ts";
import { notify } from "./page.ts";
import { difference, flatten, type Patch, patched } from "./patches.ts";
import { normalised } from "./program.ts";
import { say } from "./texts.ts";

/** All that Undo brings back. */
interface State {
  draft: Edition;
  /** Where the user has put the game online, as they typed it. */
  address: string;
  /** False for an example that has only been looked at. */
  isOwn: boolean;
  /**
   * The paths in the draft, such as `tiles/2/label`, whose values came from an example or were
   * guessed. The studio may replace those, and never replaces any other.
   */
  borrowed: string[];
}

interface Step {
  patch: Patch;
  /** Whether it leads to another draft. */
  isSwitch: boolean;
}

/** All that the studio keeps. Each field is saved under its name, and only when it changes. */
interface Work extends State {
  /** The other drafts, the latest first. */
  earlier: Edition[];
  /** In each of these, the next step to take is last. */
  undo: Step[];
  redo: Step[];
}

export interface ChangeOptions {
  /** Changes in a row that have the same group are undone together, as the letters of a word are. */
  group?: symbol;
  /** The paths whose new values the studio has guessed. */
  guessed?: string[];
}

const MOST_STEPS = 500;

const otherTabs = new BroadcastChannel(NAME);
const listeners: (() => void)[] = [];
/** While it is unknown what is stored, nothing may be written over it. */
let hasReadStorage = false;
let lastGroup: symbol | undefined;

export const work: Work = {
  draft: {},
  address: "",
  isOwn: false,
  borrowed: [],
  earlier: [],
  undo: [],
  redo: [],
};

const state = ({ draft, address, isOwn, borrowed }: State): State => ({
  draft,
  address,
  isOwn,
  borrowed,
});

function warn(): void {
  notify(say("not-kept"), true);
  // Leaving the page, or changing its language, would now lose the draft, so the browser asks first.
  window.onbeforeunload = (event) => event.preventDefault();
}

function show(changes: Partial<Work>): void {
  Object.assign(work, changes);
  lastGroup = undefined;
  for (const listener of listeners) listener();
}

function commit(changes: Partial<Work>): void {
  show(changes);
  if (hasReadStorage) {
    otherTabs.postMessage(changes);
    saveValues(changes).catch(warn);
  } else {
    warn();
  }
}

export function onChange(listener: () => void): void {
  listeners.push(listener);
}

export async function restore(): Promise<void> {
  const loadField = async ([name, blank]: [string, unknown]): Promise<[string, unknown]> => [
    name,
    (await loadValue(name)) ?? blank,
  ];
  const kept = await Promise.all(Object.entries(work).map(loadField)).catch(warn);
  hasReadStorage = Boolean(kept);
  show(Object.fromEntries(kept ?? []));
  if (hasReadStorage) otherTabs.onmessage = ({ data }) => show(data);
  if (!work.draft.id) commit({ draft: work.isOwn ? withId(work.draft) : withNewId(work.draft) });
}

/** Without an id, players' games are saved under the title. Making that the id keeps them there. */
function withId(edition: Edition): Edition {
  return { ...edition, id: edition.id || edition.title || "2048" };
}

/** For a game that nobody has played yet, and that must not share its saves with another. */
function withNewId(edition: Edition): Edition {
  return { ...edition, id: `game-${crypto.getRandomValues(new Uint32Array(1))}` };
}

/** Makes a change that can be undone. */
function record(changes: Partial<Work>, isSwitch: boolean, group?: symbol): void {
  const patch = difference(state({ ...work, ...changes }), state(work));
  if (Object.keys(patch).length === 0) return;
  const last = group && group === lastGroup ? work.undo.at(-1) : undefined;
  // Most keystrokes leave the last step as it is, and then the steps need not be saved again.
  if (last && Object.keys(patch).every((path) => path in last.patch)) commit(changes);
  else {
    const before = last ? work.undo.slice(0, -1) : work.undo.slice(1 - MOST_STEPS);
    const step = { patch: { ...patch, ...last?.patch }, isSwitch };
    commit({ ...changes, undo: [...before, step], redo: [] });
  }
  lastGroup = group;
}

/** The other drafts, once `next` has taken the current one's place. */
function earlierBeside(next: Edition): Edition[] {
  const drafts = work.isOwn ? [work.draft, ...work.earlier] : work.earlier;
  return drafts.filter((it) => Object.keys(difference(withId(it), next)).length > 0);
}

/** Takes back the last change, or makes again the last one that was taken back. */
export function step(way: "undo" | "redo"): void {
  const next = work[way].at(-1);
  if (!next) return;
  const target = patched(state(work), next.patch);
  const back = { patch: difference(target, state(work)), isSwitch: next.isSwitch };
  const otherWay = way === "undo" ? "redo" : "undo";
  const draft = normalised(target.draft ?? {});
  commit({
    ...target,
    draft,
    ...(next.isSwitch && { earlier: earlierBeside(draft) }),
    [way]: work[way].slice(0, -1),
    [otherWay]: [...work[otherWay], back],
  });
}

/** Starts on another edition. The current draft joins the other drafts. */
export function begin(edition: Edition, isExample: boolean): void {
  const draft = normalised(isExample ? withNewId(edition) : withId(edition));
  const borrowed = isExample ? Object.keys(flatten(draft)) : [];
  record({ draft, isOwn: !isExample, borrowed, earlier: earlierBeside(draft) }, true);
}

/** Throws, and changes nothing, if the result is not a valid edition. */
export function change(edit: (edition: Edition) => unknown, options: ChangeOptions = {}): void {
  const edition = structuredClone(work.draft);
  edit(edition);
  const draft = normalised(edition);
  const changed = difference(work.draft, draft);
  if (Object.keys(changed).length === 0) return;
  const borrowed = [...work.borrowed.filter((it) => !(it in changed)), ...(options.guessed ?? [])];
  record({ draft, isOwn: true, borrowed }, false, options.group);
}

export function changeTile(
  value: number,
  face: NonNullable<Edition["tiles"]>[string],
  options?: ChangeOptions,
): void {
  const edit = (it: Edition): void => {
    it.tiles = { ...it.tiles, [value]: { ...it.tiles?.[value], ...face } };
  };
  change(edit, options);
}

export function changeAddress(address: string, { group }: ChangeOptions): void {
  record({ address }, false, group);
}

/** Whether the user has put a value of their own at this path of the draft. */
export function isUsers(path: string): boolean {
  return path in flatten(work.draft) && !work.borrowed.includes(path);
}

/** The tiles from 2 up to the goal. */
export function tileValues(): number[] {
  return Array.from({ length: Math.log2(work.draft.goal ?? 2048) }, (_, step) => 2 << step);
}
