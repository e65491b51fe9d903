// Runs the game on a portal. Each portal's own file only adapts its SDK to `Portal` and `Session`.

import type { Game2048Element } from "../element/game-2048.ts";
import { rejectAfter } from "../element/timeout.ts";
import type { GameStorage } from "../element/types.ts";
import { brandedGame, settings, show } from "../site/standalone/branded.ts";
import { preventScrolling } from "./scrolling.ts";
import { report, type Session } from "./session.ts";

export interface Portal {
  /** The SDK's address. */
  script?: string;
  /** Starts the SDK. If this rejects or hangs, the game runs without it. */
  connect?(): Promise<Session>;
  /** Adapts the page. It runs before the SDK loads, and even if that fails. */
  prepare?(game: Game2048Element): void;
}

/** After this long the game starts without the SDK, and connects if it arrives later. */
const SDK_TIMEOUT_MS = 4000;

export async function playOn(portal: Portal): Promise<void> {
  const game = brandedGame();
  // A portal's origin may be shared with other games, the original among them.
  game.storageKey = settings.id;
  game.toggleAttribute("data-alone", true);
  game.toggleAttribute("data-portal", true);
  preventScrolling(game);
  portal.prepare?.(game);
  let hasMoved = false;
  game.addEventListener("game-move", () => {
    hasMoved = true;
  });
  rejectAfter(SDK_TIMEOUT_MS).catch(() => game.isConnected || show(game));
  const session = await connect(portal).catch(() => undefined);
  if (session?.language) game.lang = session.language;
  if (game.isConnected) {
    if (session?.storage) await switchStorage(game, session.storage, hasMoved).catch(console.error);
  } else {
    game.storage = session?.storage;
    show(game);
  }
  if (session) game.ready.then(() => report(game, session, hasMoved), console.error);
}

async function connect({ script, connect }: Portal): Promise<Session | undefined> {
  if (script) {
    await new Promise((onload, onerror) => {
      document.head.append(
        Object.assign(document.createElement("script"), { src: script, onload, onerror }),
      );
    });
  }
  return connect?.();
}

/** Switches to the account's saves. If the player has moved already, that game stays on the board. */
async function switchStorage(
  game: Game2048Element,
  storage: GameStorage,
  hasMoved: boolean,
): Promise<void> {
  await game.ready;
  const record = hasMoved && game.record;
  game.storage = storage;
  await game.ready;
  if (record) game.load(record);
}
