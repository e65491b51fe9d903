// Beginning from an example, a file or another draft. The draft that this replaces is kept.

import { editionText } from "../editions/file.ts";
import { skipUnsupported } from "../editions/palette.ts";
import { dataUrl } from "../element/files.ts";
import type { Edition } from "../element/types.ts";
import { begin, onChange, work } from "./draft.ts";
import { all, attempt, find, notify, onFiles } from "./page.ts";
import { checked, download, normalised, program } from "./program.ts";
import { scaled, type Use } from "./scaling.ts";
import { describe, say, texts } from "./texts.ts";

type Fetch = (address: string, use: Use) => Promise<string | undefined>;

/** How much of a title the list of drafts shows. */
const LISTED_CHARACTERS = 40;

const titleOf = ({ title = "2048" }: Edition): string => title.slice(0, LISTED_CHARACTERS);

/** Replaces each picture's file name with its contents. A picture that is missing is left out. */
async function gather(edition: Edition, fetch: Fetch): Promise<Edition> {
  const inside = async (address: string | undefined, use: Use): Promise<string | undefined> =>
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
  // Only one language's texts are taken, because the user would publish others without seeing them.
  const words = edition.texts?.[texts.language] ?? edition.texts?.en ?? {};
  const own = { ...edition, texts: { "*": words } };
  const whole = await gather(own, async (it) => dataUrl(await (await file(it)).blob()));
  const left = work.isOwn && work.draft;
  begin(whole, true);
  if (left) notify(say("draft-kept", { title: titleOf(left) }));
}

export const isPicture = (file: File): boolean => file.type.startsWith("image/");

/** The edition in a file, and a sentence for each colour that had to be left out of it. */
async function read(file: File): Promise<[Edition, string[]]> {
  try {
    const text = await editionText(file.stream(), program.Checked.limit());
    return checked(text, (it) => {
      skipUnsupported(it);
      const faults = it.skipped().map((fault) => say("left-out", { reason: describe(fault) }));
      return [JSON.parse(it.json()), faults];
    });
  } catch (error) {
    throw new Error(say("cannot-open", { file: file.name, reason: describe(error) }));
  }
}

/** One edition file, with any pictures that lie beside it. */
export async function openFiles(files: File[]): Promise<void> {
  const [file, other] = files.filter((it) => !isPicture(it));
  if (!file || other) throw new Error(say("choose-one-file"));
  if (/\.(zip|html?)$/i.test(file.name)) throw new Error(say("finished-game", { file: file.name }));
  const [edition, faults] = await read(file);
  const missing = new Set<string>();
  const whole = await gather(edition, async (address, use) => {
    const picture = files.find((it) => it.name === address.split("/").at(-1));
    if (!picture) missing.add(address);
    return picture && scaled(picture, use);
  });
  begin(whole, false);
  if (missing.size > 0) faults.push(say("missing-pictures", { files: [...missing].join(", ") }));
  notify([say("opened", { file: file.name }), ...faults].join(" "), faults.length > 0);
}

function setUpOtherDrafts(): void {
  const [row, select] = [find("#earlier"), find<HTMLSelectElement>("#earlier select")];
  find("button", row).onclick = () =>
    attempt(() => {
      begin(work.earlier[select.selectedIndex] ?? {}, false);
      find("[name=title]").focus();
    });
  let listed: Edition[] | undefined;
  onChange(() => {
    if (listed === work.earlier) return;
    listed = work.earlier;
    row.hidden = listed.length === 0;
    select.replaceChildren(...listed.map((it) => new Option(titleOf(it))));
  });
}

export function setUpOpening(): void {
  for (const button of all("[data-example]")) {
    button.onclick = () => attempt(() => openExample(button.dataset.example as string));
  }
  onFiles(find("#open"), openFiles);
  setUpOtherDrafts();
}
