// The fields for the title, the pictures, the tiles and the words.

import type { TextName } from "../editions/wording.ts";
import { change, changeTile, draft, onChange, tileValues } from "./draft.ts";
import { all, attempt, copyOf, fill, find, notify, onFiles } from "./page.ts";
import { scaled } from "./scaling.ts";

type Field = HTMLInputElement;

const GOALS = Array.from({ length: 14 }, (_, step) => 16 << step);

function onInput(field: HTMLElement & { value: string }, take: (value: string) => void): void {
  field.oninput = () =>
    attempt(() => {
      take(field.value);
      const limit = Number(field.getAttribute("maxlength"));
      if (limit && field.value.length >= limit) notify(`This field ends at ${limit} characters.`);
    });
}

/** A place for one picture. */
function setUpSlot(
  slot: HTMLElement,
  name: string,
  get: () => string | undefined,
  set: (file?: File) => Promise<void>,
): void {
  slot.append(copyOf("#slot"));
  const [picker, remove, image] = [
    find<Field>("input", slot),
    find("button", slot),
    find<HTMLImageElement>("img", slot),
  ];
  picker.setAttribute("aria-label", name);
  remove.setAttribute("aria-label", `Remove: ${name}`);
  onFiles(picker, ([file]) => set(file));
  remove.onclick = () => attempt(set).then(() => picker.focus());
  onChange(() => {
    const address = get();
    slot.toggleAttribute("data-filled", Boolean(address));
    if (address && address !== image.src) image.src = address;
  });
}

function setUpRow(value: number): HTMLElement {
  const row = find("li", copyOf("#row"));
  find("b", row).textContent = String(value);
  setUpSlot(
    find(".slot", row),
    `Picture of tile ${value}`,
    () => draft.tiles?.[value]?.image,
    (file) => setPicture(value, file),
  );
  for (const [face, name] of [
    ["text", "Emoji or word"],
    ["label", "Name"],
  ] as const) {
    const field = find<Field>(`[data-face=${face}]`, row);
    field.setAttribute("aria-label", `${name} of tile ${value}`);
    onInput(field, (text) => changeTile(value, { [face]: text }));
    onChange(() => {
      const isCovered = face === "text" && Boolean(draft.tiles?.[value]?.image);
      field.disabled = isCovered;
      field.placeholder = isCovered ? "Has a picture" : name;
      fill(field, isCovered ? "" : draft.tiles?.[value]?.[face]);
    });
  }
  const colour = find("[type=color]", row);
  colour.setAttribute("aria-label", `Colour of tile ${value}`);
  colour.dataset.colour = `--tile-${value}-background`;
  // A tile past the goal is still in the game, so one that has been filled in stays on show.
  onChange(() =>
    row.toggleAttribute("hidden", !tileValues().includes(value) && !draft.tiles?.[value]),
  );
  return row;
}

/** A tile's name from its picture's file name, unless that is one that a camera made up. */
function nameFrom({ name }: File): string | undefined {
  const words = name
    .replace(/\.\w+$/, "")
    .replace(/^[\d\s._-]+/, "")
    .replace(/[_-]+/g, " ")
    .trim();
  return /\d/.test(words) || words.length > 40
    ? undefined
    : words.replace(/^./, (it) => it.toUpperCase());
}

/** Sets a tile's picture, and replaces the name that described its old one. */
async function setPicture(value: number, file?: File): Promise<void> {
  const image = file && (await scaled(file, "tile"));
  const old = draft.tiles?.[value];
  const label = (old?.image || old?.text ? undefined : old?.label) ?? (file && nameFrom(file));
  changeTile(value, { image, label, text: undefined });
}

export async function fillTiles(files: File[]): Promise<void> {
  const free = tileValues().filter((value) => !draft.tiles?.[value]?.image);
  if (free.length === 0)
    throw new Error("Every tile has a picture. Remove some, or start from Blank.");
  const sorted = files.toSorted((one, other) =>
    one.name.localeCompare(other.name, "en", { numeric: true }),
  );
  const faults: string[] = [];
  for (const file of sorted) {
    const [value] = free;
    try {
      if (!value) throw new Error(`No tile was left for ${file.name}.`);
      notify(`Scaling ${file.name}…`, true);
      await setPicture(value, file);
      free.shift();
    } catch (error) {
      faults.push((error as Error).message);
    }
  }
  const rest = free.length > 0 ? ` There is room for ${free.length} more.` : "";
  notify(
    [`Pictures added: ${files.length - faults.length}.${rest}`, ...faults.slice(0, 3)].join(" "),
    faults.length > 0,
  );
}

function setUpWords(): void {
  const select = find<HTMLSelectElement>("#language");
  const names = new Intl.DisplayNames("en", { type: "language" });
  const show = (): void => {
    const written = Object.keys(draft.texts ?? {});
    const chosen = select.value || written[0] || "*";
    const codes = [...new Set(["*", ...LANGUAGES.split(" "), ...written])];
    if (codes.length !== select.length)
      select.replaceChildren(...codes.map((code) => new Option("", code)));
    for (const option of select.options) {
      const name =
        option.value === "*" ? "Every player" : `Only those who play in ${names.of(option.value)}`;
      option.text = name + (written.includes(option.value) ? " (written)" : "");
    }
    select.value = codes.includes(chosen) ? chosen : "*";
    find("game-2048").lang = select.value.replace("*", "");
    for (const field of all<Field>("[data-text]"))
      fill(field, draft.texts?.[select.value]?.[field.dataset.text as TextName]);
  };
  select.onchange = show;
  onChange(show);
  for (const field of all<Field>("[data-text]")) {
    onInput(field, (text) => {
      const texts = { ...draft.texts?.[select.value], [field.dataset.text as TextName]: text };
      change((it) => Object.assign(it, { texts: { ...it.texts, [select.value]: texts } }));
    });
  }
}

export function setUpFields(): void {
  for (const name of ["title", "id", "gamedistribution"] as const) {
    const field = find<Field>(`[name=${name}]`);
    onInput(field, (text) => change((it) => Object.assign(it, { [name]: text })));
    onChange(() => fill(field, draft[name]));
  }
  for (const [name, label] of [
    ["logo", "Logo"],
    ["icon", "Icon"],
  ] as const) {
    setUpSlot(
      find(`[data-picture=${name}]`),
      label,
      () => draft[name],
      async (file) => {
        const address = file && (await scaled(file, name));
        const icon = draft.icon ?? (file && (await scaled(file, "icon")));
        change((it) => Object.assign(it, { icon, [name]: address }));
      },
    );
  }

  const [goal, numbers] = [find<HTMLSelectElement>("[name=goal]"), find<Field>("[name=numbers]")];
  goal.append(
    ...GOALS.map(
      (value) => new Option(`${value} (${Math.log2(value)} tiles to fill)`, String(value)),
    ),
  );
  onInput(goal, (value) => change((it) => Object.assign(it, { goal: Number(value) })));
  onInput(numbers, () =>
    change((it) => Object.assign(it, { numbers: numbers.checked ? "corner" : "none" })),
  );
  onChange(() => {
    fill(goal, String(draft.goal ?? 2048));
    numbers.checked = draft.numbers !== "none";
  });
  find("#ladder").append(...[2, 4, 8, ...GOALS].map(setUpRow));
  onFiles(find("#many input"), fillTiles);
  setUpWords();
}
