// The page that makes an edition.

import { setUpColours } from "./colours.ts";
import { restore } from "./draft.ts";
import { setUpFields } from "./fields.ts";
import { isPicture, openFiles, setUpOpening } from "./opening.ts";
import { setUpOutputs } from "./outputs.ts";
import { all, attempt, find, notify } from "./page.ts";
import { fillTiles, setUpPictures } from "./pictures.ts";
import { setUpPreview } from "./preview.ts";
import { start } from "./program.ts";
import { say, setUpLanguages, translatePage } from "./texts.ts";
import { setUpUndoing } from "./undoing.ts";
import { setUpWords } from "./words.ts";

/** Handles a file that is dropped outside any picker, which the browser would otherwise open. */
function takeStrayDrop(event: DragEvent): void {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (event.defaultPrevented || files.length === 0) return;
  event.preventDefault();
  attempt(() => (files.every(isPicture) ? fillTiles(files) : openFiles(files)));
}

attempt(async () => {
  await translatePage();
  notify(say("loading"), true);
  await Promise.all([start(), customElements.whenDefined("game-2048")]);
  setUpLanguages(find("#page-language"));
  setUpFields();
  setUpPictures();
  setUpWords();
  setUpColours();
  setUpOpening();
  setUpOutputs();
  setUpPreview();
  setUpUndoing();
  notify("", true);
  await restore();
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", takeStrayDrop);
  for (const part of all("[inert]")) part.inert = false;
});
