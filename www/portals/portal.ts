// Runs the game on a portal. Each portal's file says only how its SDK spells these things.

import type { Game2048Element } from "../element/game-2048.ts";
import { rejectAfter } from "../element/timeout.ts";
import type { GameStorage } from "../element/types.ts";
import { brandedGame, settings, show } from "../site/standalone/branded.ts";
import { holdScrolling } from "./scrolling.ts";
import { report, type Session } from "./session.ts";

export interface Portal {
  /** The SDK's address. */
  script?: string;
  /** Starts the SDK. If this rejects or hangs, the game runs without it. */
  connect?(): Promise<Session>;
  /** Adapts the page, with or without the SDK, and before that is loaded. */
  prepare?(game: Game2048Element): void;
}

/** After this the game starts, and takes up the session whenever it comes. */
const SDK_TIMEOUT_MS = 4000;

export async function playOn(portal: Portal): Promise<void> {
  const game = brandedGame();
  // A portal's origin may be shared with other games, the original among them.
  game.storageKey = settings.id;
  holdScrolling(game);
  portal.prepare?.(game);
  let hasMoved = false;
  game.addEventListener("game-move", () => {
    hasMoved = true;
  });
  rejectAfter(SDK_TIMEOUT_MS).catch(() => game.isConnected || show(game));
  const session = await connect(portal).catch(() => undefined);
  if (session?.language) game.lang = session.language;
  if (game.isConnected) {
    if (session?.storage) await changeOver(game, session.storage, hasMoved).catch(console.error);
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

/** Changes over to the account's saves. A game that the player has moved in since comes along. */
async function changeOver(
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
