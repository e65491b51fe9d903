// Undo and Redo, as buttons and as keys.

import { onChange, step, work } from "./draft.ts";
import { attempt, find, notify } from "./page.ts";
import { say } from "./texts.ts";

type Way = "undo" | "redo";

function take(way: Way): Promise<void> {
  return attempt(() => {
    if (work[way].length === 0) return;
    step(way);
    // What has changed may be out of sight.
    notify(say(way === "undo" ? "undone" : "redone"));
  });
}

/** These keys replace the fields' own undo, so that there is one history of changes and not many. */
function onKey(event: KeyboardEvent): void {
  // The preview takes the same keys for its moves.
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
  // On a keyboard of another script, the key is the one where a US keyboard has the letter.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(3);
  if (letter !== "Z" && letter !== "Y") return;
  event.preventDefault();
  take(letter === "Y" || event.shiftKey ? "redo" : "undo");
}

export function setUpUndoing(): void {
  for (const way of ["undo", "redo"] as const) {
    const button = find(`#${way}`);
    button.onclick = () => take(way);
    // The `disabled` attribute would take the keyboard's focus away at the last step.
    onChange(() => button.setAttribute("aria-disabled", String(work[way].length === 0)));
  }
  addEventListener("keydown", onKey);
}
