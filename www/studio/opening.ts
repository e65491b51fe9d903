// Beginning from an example or a file. The draft that this replaces can be brought back.

import { dataUrl, textOf } from "../element/files.ts";
import type { Edition } from "../element/types.ts";
import { begin, earlier, goBack, onChange } from "./draft.ts";
import { all, attempt, find, notify, onFiles } from "./page.ts";
import { download, normalised, program } from "./program.ts";
import { type SIDES, scaled } from "./scaling.ts";

type Fetch = (address: string, use: keyof typeof SIDES) => Promise<string | undefined>;

/** Replaces each picture's file name with its contents. A picture that is missing is left out. */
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
  const edition = name ? normalised(await (await file("edition.json")).text()) : {};
  // The example's id is dropped, or all games made from it would share their saves. Its translations
  // are dropped because the user would publish them without seeing them.
  const own = { ...edition, id: "", texts: { "*": edition.texts?.en ?? {} } };
  const whole = await gather(own, async (it) => dataUrl(await (await file(it)).blob()));
  begin(whole, true);
}

export const isPicture = (file: File): boolean => file.type.startsWith("image/");

/** One edition file, with any pictures that lie beside it. */
export async function openFiles(files: File[]): Promise<void> {
  const [file, other] = files.filter((it) => !isPicture(it));
  if (!file || other)
    throw new Error("Choose one edition file, with its pictures if it has any beside it.");
  if (/\.(zip|html?)$/i.test(file.name)) {
    throw new Error(
      `${file.name} is a finished game. Open the .json file that “Edition file” saves. A website’s zip has one too.`,
    );
  }
  const text = await textOf(file.slice(0, program.Checked.limit() + 1));
  let edition: Edition;
  try {
    edition = normalised(text);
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
    false,
  );
  if (missing.size === 0) return notify(`Opened ${file.name}.`);
  notify(
    `Opened without ${[...missing].join(", ")}. To include them, choose them together with the file.`,
    true,
  );
}

export function setUpOpening(): void {
  for (const button of all("[data-example]")) {
    button.onclick = () => attempt(() => openExample(button.dataset.example as string));
  }
  onFiles(find("#open"), openFiles);
  const back = find("#take-back");
  back.onclick = () => {
    goBack();
    if (back.hidden) find("[name=title]").focus();
  };
  onChange(() => {
    back.hidden = earlier.length === 0;
    back.textContent = `Back to my draft “${earlier[0]?.title?.slice(0, 24) ?? "2048"}”`;
  });
}
