// The element of the one-file builds, as `publisher.json` describes it.

import "../element/game-2048.ts";
import publisher from "../../publisher.json";
import type { Game2048Element } from "../element/game-2048.ts";
import { framed } from "../site/framed.ts";

export function brandedGame(): Game2048Element {
  const game = document.createElement("game-2048");
  game.setAttribute("keys", "page");
  game.setAttribute("heading", publisher.title);
  if (publisher.theme) game.setAttribute("theme", publisher.theme);
  for (const [name, value] of Object.entries<string>(publisher.palette)) {
    game.style.setProperty(name, value);
  }
  if (parent !== window) framed(game);
  return game;
}

export function show(game: Game2048Element): void {
  document.querySelector("main")?.append(game);
}
