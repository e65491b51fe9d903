// The colour pickers, and the warnings about contrast. The colours come from the preview, so those
// that the edition leaves to its theme count too.

import { type ChangeOptions, change, tileValues, work } from "./draft.ts";
import { all, attempt, find } from "./page.ts";
import { program } from "./program.ts";
import { type Key, say } from "./texts.ts";
import { onTyping } from "./typing.ts";

/** The least contrast ratios: WCAG's for text and for controls, and ours for a tile on the board. */
const [FOR_TEXT, FOR_CONTROLS, FOR_TILES] = [4.5, 3, 1.15];
const [DARK_INK, LIGHT_INK] = ["#000000", "#ffffff"];
/** For each public property, the internal one that holds its value after the theme's defaults. */
const SHOWN_AS: Record<string, string> = {
  "--page-background": "--page",
  "--page-color": "--ink",
  "--board-background": "--tray",
  "--accent": "--brand",
  "--accent-color": "--on-brand",
};

const pen = document
  .createElement("canvas")
  .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;

const contrast = (one: string, other: string): number =>
  program.contrast(Number.parseInt(one.slice(1), 16), Number.parseInt(other.slice(1), 16));
const inkFor = (colour: string): string =>
  contrast(colour, DARK_INK) >= contrast(colour, LIGHT_INK) ? DARK_INK : LIGHT_INK;

function asHex(colour: string): string {
  pen.clearRect(0, 0, 1, 1);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  const channels = [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  return `#${channels.map((it) => it.toString(16).padStart(2, "0")).join("")}`;
}

/** The colour that a property has in the edition, whichever theme the preview is switched to. */
function shown(name: string): string {
  const [theme, probe] = [document.createElement("div"), document.createElement("div")];
  theme.dataset.theme = work.draft.theme ?? "classic";
  theme.append(probe);
  find(".frame", find("game-2048").shadowRoot as ShadowRoot).append(theme);
  const [, value, part] = /^--tile-(\d+)-(\w+)$/.exec(name) ?? [];
  if (value) probe.dataset.val = value;
  else probe.style.color = `var(${SHOWN_AS[name]})`;
  const { color, backgroundColor } = getComputedStyle(probe);
  theme.remove();
  return asHex(part === "background" ? backgroundColor : color);
}

/** Sets a colour, and picks a text colour that is readable on it. */
function pick(name: string, colour: string, options: ChangeOptions): void {
  change((edition) => {
    const palette = { ...edition.palette, [name]: colour };
    if (name === "--accent") palette["--accent-color"] = inkFor(colour);
    if (name.startsWith("--tile")) palette[name.replace("background", "color")] = inkFor(colour);
    if (name === "--page-background")
      edition.theme = inkFor(colour) === DARK_INK ? "classic" : "dark";
    edition.palette = palette;
  }, options);
}

function warnings(): string[] {
  const pairs: [one: string, other: string, least: number, fault: Key, tile?: number][] = [
    ["--page-color", "--page-background", FOR_TEXT, "faint-text"],
    ["--accent", "--page-background", FOR_CONTROLS, "faint-buttons"],
    ["--accent-color", "--accent", FOR_TEXT, "faint-button-words"],
  ];
  for (const value of tileValues()) {
    const [colour, ink] = [`--tile-${value}-background`, `--tile-${value}-color`];
    pairs.push([ink, colour, FOR_TEXT, "faint-tile-words", value]);
    pairs.push([colour, "--board-background", FOR_TILES, "faint-tile", value]);
  }
  const isOwn = (name: string): boolean => name in (work.draft.palette ?? {});
  return pairs.flatMap(([one, other, least, fault, tile]) => {
    const ratio = isOwn(one) || isOwn(other) ? contrast(shown(one), shown(other)) : least;
    const advice = say("faint-advice", { ratio: Math.floor(ratio * 100) / 100, least });
    return ratio < least ? [`${say(fault, { tile: String(tile) })} ${advice}`] : [];
  });
}

/** Updates the pickers and the warnings. It is called once the preview shows the draft. */
export function showColours(): void {
  for (const picker of all<HTMLInputElement>("[data-colour]")) {
    const colour = shown(picker.dataset.colour as string);
    // The preview is a moment behind a picker that is being dragged, and the draft is not.
    const own = work.draft.palette?.[picker.dataset.colour as string];
    if (own !== picker.value) picker.value = colour;
    picker.closest("li")?.style.setProperty("--tile", colour);
  }
  const [list, texts] = [find("#warnings"), warnings()];
  if (list.textContent === texts.join("")) return;
  list.replaceChildren(
    ...texts.map((textContent) => Object.assign(document.createElement("li"), { textContent })),
  );
}

export function setUpColours(): void {
  for (const picker of all<HTMLInputElement>("[data-colour]")) {
    onTyping(picker, (colour, options) => pick(picker.dataset.colour as string, colour, options));
  }
  find("#plain-colours").onclick = () =>
    attempt(() => change((it) => Object.assign(it, { palette: {}, theme: "" })));
}
