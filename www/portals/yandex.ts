import type { Game2048Element } from "../element/game-2048.ts";
import { settings } from "../site/standalone/branded.ts";
import { playOn } from "./portal.ts";
import { type Session, setHeld } from "./session.ts";
import { cloudStorage, type Player } from "./yandex-saves.ts";

interface Sdk {
  environment: { i18n: { lang: string } };
  features: { LoadingAPI?: { ready(): void }; GameplayAPI?: Record<"start" | "stop", () => void> };
  adv: {
    showFullscreenAdv(options: {
      callbacks: Record<`on${"Open" | "Close" | "Error"}`, () => void>;
    }): void;
  };
  on(event: `game_api_${"pause" | "resume"}`, listener: () => void): void;
  getPlayer(): Promise<Player>;
}

declare const YaGames: { init(): Promise<Sdk> };

const NO_CALLOUT = `
  game-2048::part(frame) { -webkit-user-select: none; user-select: none; -webkit-touch-callout: none }`;

async function connect(): Promise<Session> {
  const sdk = await YaGames.init();
  // Yandex shows an ad of its own at the start, which may be before the game has started.
  sdk.on("game_api_pause", () => setHeld(true));
  sdk.on("game_api_resume", () => setHeld(false));
  return {
    language: sdk.environment.i18n.lang,
    storage: await sdk
      .getPlayer()
      .then((it) => cloudStorage(it, settings.id))
      .catch(() => undefined),
    loaded: () => sdk.features.LoadingAPI?.ready(),
    setPlaying: (isPlaying) => sdk.features.GameplayAPI?.[isPlaying ? "start" : "stop"](),
    adBreak: (onOpen) =>
      new Promise<void>((onClose, onError) => {
        sdk.adv.showFullscreenAdv({ callbacks: { onOpen, onClose, onError } });
      }),
  };
}

/** Yandex's rules forbid the menu of a right click or a long press. A text field needs it for Paste. */
function preventContextMenu(): void {
  addEventListener("contextmenu", (event) => {
    const [target] = event.composedPath() as Element[];
    if (!target?.matches("textarea,input:read-write,input[readonly]")) event.preventDefault();
  });
  // iOS fires no such event. Its long press selects text, and then shows the menu.
  document.head.append(Object.assign(document.createElement("style"), { textContent: NO_CALLOUT }));
}

function prepare(game: Game2048Element): void {
  // Yandex's cloud holds 200 KB, so the game is told to keep its text shorter.
  game.setAttribute("data-small", "");
  preventContextMenu();
}

playOn({ script: "/sdk.js", connect, prepare });
