// The places for the logo, the icon and the tiles' pictures.

import { isPixelArt } from "../editions/pictures.ts";
import { change, changeTile, isUsers, onChange, tileValues, work } from "./draft.ts";
import { attempt, copyOf, find, notify, onFiles } from "./page.ts";
import { scaled } from "./scaling.ts";
import { describe, say } from "./texts.ts";

const LONGEST_LABEL = 40;
/** When several files fail, the notice gives the reasons for this many. */
const MOST_FAULTS = 3;

/** Runs `add`, and makes its error name the file. */
async function adding(file: File, add: () => Promise<void>): Promise<void> {
  notify(say("scaling", { file: file.name }), true);
  try {
    await add();
  } catch (error) {
    // The studio's own errors name the file already, and those of its wasm do not.
    if (error instanceof Error) throw error;
    throw new Error(say("cannot-add", { file: file.name, reason: describe(error) }));
  }
  notify("");
}

interface Slot {
  name: string;
  get(): string | undefined;
  set(file: File): Promise<void>;
  remove(): void;
}

function setUpSlot(place: HTMLElement, { name, get, set, remove }: Slot): void {
  place.append(copyOf("#slot"));
  const [picker, button] = [find<HTMLInputElement>("input", place), find("button", place)];
  const image = find<HTMLImageElement>("img", place);
  picker.setAttribute("aria-label", name);
  button.setAttribute("aria-label", say("remove", { name }));
  onFiles(picker, async ([file]) => file && adding(file, () => set(file)));
  button.onclick = () => attempt(remove).then(() => picker.focus());
  image.onload = () => image.toggleAttribute("data-pixel-art", isPixelArt(image));
  onChange(() => {
    const address = get();
    place.toggleAttribute("data-filled", Boolean(address));
    if (address && address !== image.src) image.src = address;
  });
}

/** A tile's name from its picture's file name, unless that is one that a camera made up. */
function nameFrom({ name }: File): string | undefined {
  const words = name
    .replace(/\.\w+$/, "")
    .replace(/^[\d\s._-]+/, "")
    .replace(/[_-]+/g, " ")
    .trim();
  return /\d/.test(words) || words.length > LONGEST_LABEL
    ? undefined
    : words.replace(/^./, (it) => it.toUpperCase());
}

/** What the user typed for the tile stays. An example's words, or a guess, go with the old picture. */
async function setTilePicture(
  value: number,
  file: File,
  name: string | undefined,
  group?: symbol,
): Promise<void> {
  const image = await scaled(file, "tile");
  const [label, text] = [`tiles/${value}/label`, `tiles/${value}/text`];
  const face = {
    image,
    ...(!isUsers(label) && { label: name }),
    ...(!isUsers(text) && { text: undefined }),
  };
  changeTile(value, face, { group, guessed: isUsers(label) ? [] : [label] });
}

export function setUpTilePicture(place: HTMLElement, value: number): void {
  setUpSlot(place, {
    name: say("tile-picture", { tile: String(value) }),
    get: () => work.draft.tiles?.[value]?.image,
    set: (file) => setTilePicture(value, file, nameFrom(file)),
    remove: () => changeTile(value, { image: undefined }),
  });
}

/** Gives the files, in the order of their names, to the tiles that have no picture of the user's. */
export async function fillTiles(files: File[]): Promise<void> {
  const free = tileValues().filter((value) => !isUsers(`tiles/${value}/image`));
  if (free.length === 0) throw new Error(say("no-free-tile"));
  const sorted = files.toSorted((one, other) =>
    one.name.localeCompare(other.name, "en", { numeric: true }),
  );
  const [group, faults] = [Symbol(), [] as string[]];
  for (const file of sorted) {
    const [value] = free;
    try {
      if (!value) throw new Error(say("no-tile-left", { file: file.name }));
      // A name that several files share, such as "photo", would not tell their tiles apart.
      const isShared = files.some((other) => other !== file && nameFrom(other) === nameFrom(file));
      const name = isShared ? undefined : nameFrom(file);
      await adding(file, () => setTilePicture(value, file, name, group));
      free.shift();
    } catch (error) {
      faults.push(describe(error));
    }
  }
  const added = say("added", { number: files.length - faults.length });
  const room = free.length > 0 ? [say("room-left", { number: free.length })] : [];
  notify([added, ...room, ...faults.slice(0, MOST_FAULTS)].join(" "), faults.length > 0);
}

/** The logo is the icon too, unless the user has chosen one. */
async function setLogo(file: File): Promise<void> {
  const [logo, icon] = [await scaled(file, "logo"), await scaled(file, "icon")];
  if (isUsers("icon")) change((it) => Object.assign(it, { logo }));
  else change((it) => Object.assign(it, { logo, icon }), { guessed: ["icon"] });
}

async function setIcon(file: File): Promise<void> {
  const icon = await scaled(file, "icon");
  change((it) => Object.assign(it, { icon }));
}

export function setUpPictures(): void {
  for (const [field, set] of [
    ["logo", setLogo],
    ["icon", setIcon],
  ] as const) {
    setUpSlot(find(`[data-picture=${field}]`), {
      name: say(field),
      get: () => work.draft[field],
      set,
      remove: () => change((it) => Object.assign(it, { [field]: undefined })),
    });
  }
  onFiles(find("#many input"), fillTiles);
}
