// Turns what is typed in a field into changes, in groups that are undone together.

import type { ChangeOptions } from "./draft.ts";
import { attempt, notify } from "./page.ts";
import { say } from "./texts.ts";

/** After a pause of this length, further typing is a separate step for Undo. */
const PAUSE_MS = 1500;

export function onTyping(
  field: HTMLInputElement,
  take: (text: string, options: ChangeOptions) => void,
): void {
  let group = Symbol();
  let lastType = "";
  let lastTime = 0;
  // Deleting and typing over a selection start a group too, so that Undo brings that text back.
  field.addEventListener("beforeinput", ({ inputType }) => {
    if (inputType !== lastType || field.selectionStart !== field.selectionEnd) group = Symbol();
    lastType = inputType;
  });
  field.oninput = ({ timeStamp }) => {
    if (timeStamp - lastTime > PAUSE_MS) group = Symbol();
    lastTime = timeStamp;
    attempt(() => {
      take(field.value, { group });
      const limit = field.maxLength;
      if (limit > 0 && field.value.length >= limit) notify(say("field-full", { limit }));
    });
  };
}
