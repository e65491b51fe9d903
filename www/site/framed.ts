// What a page does when it is in a frame: a hint about focus, and the postMessage protocol.

import type { Game2048Element } from "../element/game-2048.ts";

const PROTOCOL = "game-2048";
const VERSION = 1;
const EVENTS = ["game-start", "game-move", "game-win", "game-over", "game-change"] as const;
const PROPERTIES = ["state", "record"];
const METHODS = ["move", "newGame", "undo", "redo", "load", "games", "hint", "pause", "resume"];

/** `early` holds the messages that came before this module did. */
export function framed(game: Game2048Element, early: MessageEvent[] = []): void {
  const named = new URLSearchParams(location.search).get("parent");
  if (named !== null) connect(game, named, early);

  // Lets the wheel scroll the parent page. The portal builds prevent that in `scrolling.ts`.
  document.documentElement.style.overscrollBehavior = "auto";

  // The style sheet asks for a click while the element has this attribute.
  const showHint = (): void => {
    game.toggleAttribute("data-unfocused", !document.hasFocus());
  };
  addEventListener("focus", showHint);
  addEventListener("blur", showHint);
  showHint();

  // Escape gives the arrow keys back to the page around, until the game is focused again. The
  // element does that itself, but only where it takes its keys by focus.
  const release = ({ key }: KeyboardEvent): void => {
    const isInDialog = game.shadowRoot?.querySelector("dialog[open]");
    if (key === "Escape" && !isInDialog && !game.hasAttribute("data-alone")) game.keys = "focus";
  };
  addEventListener("keydown", release, { capture: true });
}

function originOf(text: string): string | undefined {
  try {
    const { origin } = new URL(text);
    return origin === "null" ? undefined : origin;
  } catch {
    return undefined;
  }
}

function connect(game: Game2048Element, named: string, early: MessageEvent[]): void {
  const origin = originOf(named);
  if (!origin) {
    console.error(
      `game-2048: parent must be an origin such as https://example.com, not “${named}”`,
    );
    return;
  }
  const post = (message: object): void =>
    parent.postMessage({ protocol: PROTOCOL, version: VERSION, ...message }, origin);
  const ready = (): Promise<void> => customElements.whenDefined("game-2048").then(() => game.ready);

  for (const event of EVENTS) {
    game.addEventListener(event, (it) => post({ event, state: it.detail }));
  }
  ready().then(
    () => post({ event: "ready", state: game.state }),
    (error: unknown) => post({ error: String(error) }),
  );
  const answer = async ({ source, origin: sender, data }: MessageEvent): Promise<void> => {
    // A parent that echoes what it hears must not start an endless exchange.
    if (source !== parent || sender !== origin || data?.error !== undefined) return;
    const id: unknown = data?.id;
    try {
      await ready();
      post({ id, result: (await run(game, data)) ?? null });
    } catch (error) {
      post({ id, error: (error as Error).message });
    }
  };
  early.forEach(answer);
  addEventListener("message", answer);
}

function run(game: Game2048Element, message: Record<string, unknown> | null): unknown {
  const { protocol, version, command, args = [] } = message ?? {};
  if (protocol !== PROTOCOL) throw new Error(`The message must have protocol “${PROTOCOL}”.`);
  if (version !== VERSION) throw new Error(`The version must be ${VERSION}.`);
  if (!Array.isArray(args)) throw new Error("The args must be an array.");
  if (PROPERTIES.includes(command as string)) return Reflect.get(game, command as string);
  if (METHODS.includes(command as string))
    return Reflect.get(game, command as string).call(game, args[0]);
  throw new Error(`The command must be one of ${[...PROPERTIES, ...METHODS].join(", ")}.`);
}
