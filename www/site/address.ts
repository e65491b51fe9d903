// The page's address configures its element.

import type { State } from "../element/types.ts";

const PARAMETERS =
  "size rules seed board storage-key theme lang heading without keys goal locked contest puzzle".split(
    " ",
  );
/** The attribute for each thing that the hash can hold. */
const SHARED = { edition: "data-edition", challenge: "data-challenge", record: "replay" };
/**
 * The end of a sentence, after a value that the game writes in its own links. Any other seed may
 * really end so, and the game names it.
 */
const PUNCTUATION = /(=((daily-)?(\d+[,/-])*\d+|relentless))[.,;:!?)\]]+$/;

/** Practice keeps the seed of the game that it came from, and has another kind. */
const identity = ({ seed, kind, size, rules }: State): string => [seed, kind, size, rules].join();

export function followAddress(game: HTMLElement): void {
  const query = new URLSearchParams(location.search.replace(PUNCTUATION, "$1"));
  const isLocked = query.has("locked");
  const isSite = parent === window && !query.get("storage-key") && !isLocked;
  const isLink = query.has("seed") || query.has("board");
  game.toggleAttribute("data-site", isSite);
  for (const name of PARAMETERS) {
    const value = query.get(name);
    if (value !== null) game.setAttribute(name === "puzzle" ? "data-puzzle" : name, value);
  }

  // The first change, and any while a link is opening, is not the player moving on.
  let isOpening = false;
  let linked: string | undefined;
  const openSharedGame = (): void => {
    const hash = new URLSearchParams(location.hash.slice(1));
    isOpening = true;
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
  // Back in the dialog passes through old addresses, and puts the present one back at once.
  addEventListener("hashchange", ({ newURL }) => newURL === location.href && openSharedGame());

  // A reload must find the game that the player has moved on to, not the one that the link named.
  game.addEventListener("game-change", ({ detail }) => {
    const shown = identity(detail);
    const hasMovedOn = !isOpening && shown !== (linked ?? shown);
    linked = shown;
    if (!hasMovedOn) return;
    const address = new URL(location.href);
    if (/(record|challenge)=/.test(address.hash))
      address.hash = /edition=[\w-]+/.exec(address.hash)?.[0] ?? "";
    for (const name of ["size", "rules", "seed", "board"] as const) {
      // Away from the site, a link's parameters name its save, and must stay.
      if (isLink && isSite) address.searchParams.delete(name);
      else if (!isLink && query.has(name)) address.searchParams.set(name, String(detail[name]));
    }
    if (address.href !== location.href) history.replaceState(history.state, "", address);
  });
}
