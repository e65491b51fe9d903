// The page's address configures its element.

import type { State } from "../element/types.ts";
import { notedPlace } from "./place.ts";

const PARAMETERS =
  "size rules seed board storage-key theme lang heading without keys goal locked puzzle".split(" ");
/** The attribute for each thing that the hash can hold. */
const SHARED = { edition: "data-edition", challenge: "data-challenge", record: "replay" };
/**
 * Punctuation that a link picks up at the end of a sentence. It is removed only after values of the
 * form that the game writes, because a seed that somebody typed may really end in punctuation.
 */
const PUNCTUATION = /(=((daily-)?(\d+[,/x-])*\d+|relentless))[.,;:!?)\]]+$/;

/** Tells games apart. It includes the kind because practice keeps the seed of its original game. */
const identity = ({ seed, kind, size, rules }: State): string => [seed, kind, size, rules].join();

/** The hash says who plays, so a second link in the same tab has to change the attribute. */
function followContestLink(game: HTMLElement, contest: string | null, hash: URLSearchParams): void {
  const player = /#(player|code)=.*/.exec(location.hash)?.[0] ?? "";
  if (contest !== null) game.setAttribute("contest", contest + player);
  // A code that brings a player here works once, so a reload must not try it again.
  if (hash.has("code"))
    history.replaceState(history.state, "", location.pathname + location.search);
}

export function followAddress(game: HTMLElement): void {
  const query = new URLSearchParams(location.search.replace(PUNCTUATION, "$1"));
  const isLocked = query.has("locked");
  const isSite = parent === window && !query.get("storage-key") && !isLocked;
  const isLink = query.has("seed") || query.has("board");
  game.toggleAttribute("data-site", isSite);
  // Only an iPhone or iPad has this property.
  game.toggleAttribute("data-home-screen", isSite && Reflect.get(navigator, "standalone") === true);
  // With no page around it to scroll, the game takes every swipe.
  game.toggleAttribute("data-alone", parent === window || query.get("keys") === "page");
  for (const name of PARAMETERS) {
    const value = query.get(name);
    if (value !== null) game.setAttribute(name === "puzzle" ? "data-puzzle" : name, value);
  }
  const place = isSite && notedPlace();
  if (place) game.setAttribute("data-place", place);

  // Neither the first `game-change` nor one while a link opens means that the player left the game.
  let isOpening = false;
  let linked: string | undefined;
  const openSharedGame = (): void => {
    // The game escapes a name's own punctuation, so any at the end has come from a sentence.
    const hash = new URLSearchParams(location.hash.slice(1).replace(/[.,;:!?)\]]+$/, ""));
    isOpening = true;
    followContestLink(game, query.get("contest"), hash);
    // These come first, because a change of the challenge is what opens it.
    for (const name of ["to", "from"]) game.setAttribute(`data-${name}`, hash.get(name) ?? "");
    for (const [name, attribute] of Object.entries(SHARED)) {
      const record = hash.get(name)?.replace(/[^\w-]+$/, "");
      // The same link again must open again, and only a change of the attribute does that.
      if (record === game.getAttribute(attribute)) game.removeAttribute(attribute);
      if (record !== undefined && !(isLocked && name === "challenge"))
        game.setAttribute(attribute, record);
      else if (name !== "challenge") game.removeAttribute(attribute);
    }
    isOpening = false;
  };
  openSharedGame();
  // Back in a dialog passes through old addresses and restores the current one. Those are ignored.
  addEventListener("hashchange", ({ newURL }) => newURL === location.href && openSharedGame());

  // A reload must find the game that the player has moved on to, not the one that the link named.
  game.addEventListener("game-change", ({ detail }) => {
    const shown = identity(detail);
    const hasMovedOn = !isOpening && shown !== (linked ?? shown);
    linked = shown;
    if (!hasMovedOn) return;
    const address = new URL(location.href);
    if (/(record|challenge|from)=/.test(address.hash))
      address.hash = /edition=[\w-]+/.exec(address.hash)?.[0] ?? "";
    for (const name of ["size", "rules", "seed", "board"] as const) {
      // In an embedded game, a link's parameters identify its save, so they must stay.
      if (isLink && isSite) address.searchParams.delete(name);
      else if (!isLink && query.has(name)) address.searchParams.set(name, String(detail[name]));
    }
    if (address.href !== location.href) history.replaceState(history.state, "", address);
  });
}
