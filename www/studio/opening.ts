// Beginning from an example or a file. The draft that this replaces can be brought back.

import { textOf } from "../edition/bounded-text.ts";
import type { Edition } from "../element/types.ts";
import { draft, replace } from "./draft.ts";
import { all, attempt, find, onFiles, tell } from "./page.ts";
import { download, program, tidied } from "./program.ts";
import { dataUrl, type SIDES, scaled } from "./scaling.ts";

type Fetch = (address: string, use: keyof typeof SIDES) => Promise<string | undefined>;

const takeBack = find("#take-back");
/** The user's own work, which trying one example after another must not push out. */
let replaced: Edition | undefined;
let opened: Edition | undefined;

function begin(edition: Edition): void {
  const old = draft;
  replace(edition);
  if (old !== opened && Object.keys(old).length > 0) replaced = old;
  opened = draft;
  takeBack.hidden = !replaced;
}

/** Puts each picture that the edition only names inside it, or else leaves it out. */
async function gather(edition: Edition, fetch: Fetch): Promise<Edition> {
  const inside = async (
    address: string | undefined,
    use: keyof typeof SIDES,
  ): Promise<string | undefined> =>
    address && !address.startsWith("data:") ? fetch(address, use) : address;
  const tiles = Object.values(edition.tiles ?? {}).map(async (tile) => {
    tile.image = await inside(tile.image, "tile");
  });
  const [logo, icon] = await Promise.all([
    inside(edition.logo, "logo"),
    inside(edition.icon, "icon"),
    ...tiles,
  ]);
  return { ...edition, logo, icon };
}

async function openExample(name: string): Promise<void> {
  const file = (it: string): Promise<Response> => download(`../editions/${name}/${it}`);
  const edition = name ? tidied(await (await file("edition.json")).text()) : {};
  // Its id would tie this game's saves to those of everybody else's that began so.
  const whole = await gather({ ...edition, id: "" }, async (it) =>
    dataUrl(await (await file(it)).blob()),
  );
  begin(whole);
}

export const isPicture = (file: File): boolean => file.type.startsWith("image/");

/** One edition file, with any pictures that lie beside it. */
export async function openFiles(files: File[]): Promise<void> {
  const [file, other] = files.filter((it) => !isPicture(it));
  if (!file || other)
    throw new Error("Choose one edition file, with its pictures if it has any beside it.");
  const text = await textOf(file.slice(0, program.Checked.limit() + 1));
  let edition: Edition;
  try {
    edition = tidied(text);
  } catch (error) {
    throw new Error(`${file.name} cannot be opened. ${(error as Error).message}`);
  }
  const missing = new Set<string>();
  begin(
    await gather(edition, async (address, use) => {
      const picture = files.find((it) => it.name === address.split("/").at(-1));
      if (!picture) missing.add(address);
      return picture && scaled(picture, use);
    }),
  );
  if (missing.size === 0) return tell(`Opened ${file.name}.`);
  tell(
    `Opened without ${[...missing].join(", ")}. To include them, choose them together with the file.`,
    true,
  );
}

export function setUpOpening(): void {
  for (const button of all("[data-example]")) {
    button.onclick = () => attempt(() => openExample(button.dataset.example as string));
  }
  onFiles(find("#open"), openFiles);
  takeBack.onclick = () => {
    replace(replaced ?? draft);
    [replaced, takeBack.hidden] = [undefined, true];
    find("[name=title]").focus();
  };
}
