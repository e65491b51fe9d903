import { DIALOG_EVENT } from "../element/events.ts";
import type { Game2048Element } from "../element/game-2048.ts";
import { playOn } from "./portal.ts";
import type { Session } from "./session.ts";

declare const PokiSDK: {
  init(): Promise<void>;
  gameLoadingFinished(): void;
  gameplayStart(): void;
  gameplayStop(): void;
  commercialBreak(onStart: () => void): Promise<void>;
  getLanguage?(): string;
};

/** Poki's own button covers 46×62 px near the top left. */
const CLEAR_OF_BUTTON = `
  game-2048::part(frame) { border-left-width: 52px }
  @media (aspect-ratio <= 1.1) { game-2048::part(frame) { border-width: 90px 0 0 } }`;

async function connect(): Promise<Session> {
  // It rejects under an ad blocker, and Poki still wants the other calls.
  await PokiSDK.init().catch(() => {});
  return {
    language: PokiSDK.getLanguage?.(),
    waitsForInput: true,
    loaded: () => PokiSDK.gameLoadingFinished(),
    setPlaying: (isPlaying) => (isPlaying ? PokiSDK.gameplayStart() : PokiSDK.gameplayStop()),
    adBreak: (onStart) => PokiSDK.commercialBreak(onStart),
  };
}

/** Poki asks that Esc or Space pauses. The menu is the pause screen. */
function prepare(game: Game2048Element): void {
  document.head.append(
    Object.assign(document.createElement("style"), { textContent: CLEAR_OF_BUTTON }),
  );
  let isInDialog = false;
  game.addEventListener(DIALOG_EVENT, ({ detail }) => {
    isInDialog = detail;
  });
  const pause = (event: KeyboardEvent): void => {
    const pressesButton = event.key === " " && event.composedPath()[0] instanceof HTMLButtonElement;
    const isTaken = pressesButton || isInDialog || event.repeat;
    if (isTaken || ![" ", "Escape"].includes(event.key)) return;
    event.preventDefault();
    // The game would take the same Esc as a wish to close the menu.
    event.stopImmediatePropagation();
    game.shadowRoot?.querySelector<HTMLElement>("[data-action=menu]")?.click();
  };
  addEventListener("keydown", pause);
}

playOn({ script: "https://game-cdn.poki.com/scripts/v2/poki-sdk.js", connect, prepare });
