// The element of the one-file builds. The page's first script has defined it.

import type { Game2048Element } from "../../element/game-2048.ts";
import type { Edition } from "../../element/types.ts";
import { framed } from "../framed.ts";

interface Settings {
  /** Names the saved data on a portal. */
  id: string;
  gamedistribution: string;
  edition: Edition | null;
}

/** `crates/editions/src/publish/pages.rs` writes these into the page. */
export const settings: Settings = JSON.parse(
  document.getElementById("settings")?.textContent ?? "",
);

export function brandedGame(): Game2048Element {
  const game = document.createElement("game-2048");
  game.keys = "page";
  game.edition = settings.edition;
  if (parent !== window) framed(game);
  return game;
}

export function show(game: Game2048Element): void {
  document.querySelector("main")?.append(game);
}
