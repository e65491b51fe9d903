// Finding the page's parts, and telling its user how things went.

import { describe } from "./texts.ts";

const NOTICE_MS = 5000;
let timer: number | undefined;

export function find<Part extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Part {
  return within.querySelector(selector) as Part;
}

export function all<Part extends Element = HTMLElement>(selector: string): Part[] {
  return [...document.querySelectorAll<Part>(selector)];
}

export function copyOf(template: string): DocumentFragment {
  return document.importNode(find<HTMLTemplateElement>(template).content, true);
}

/** Sets a field's value, unless it has that already: writing it again would move the caret. */
export function fill(field: { value: string }, value = ""): void {
  if (field.value.trim() !== value.trim()) field.value = value;
}

/** Shows a notice. It goes after a while, unless `stays` is set, as for errors and progress. */
export function notify(text: string, stays = false): void {
  clearTimeout(timer);
  find("#notice").textContent = text;
  if (!stays) timer = setTimeout(notify, NOTICE_MS, "", true);
}

/** Runs what the user asked for, and tells them if it fails. */
export async function attempt(work: () => unknown): Promise<void> {
  notify("", true);
  try {
    await work();
  } catch (error) {
    notify(describe(error), true);
  }
}

/** Files come through the picker, or are dropped on it. */
export function onFiles(picker: HTMLInputElement, take: (files: File[]) => Promise<void>): void {
  picker.onchange = () => {
    const files = [...(picker.files ?? [])];
    // Otherwise picking the same file again would be no change.
    picker.value = "";
    if (files.length > 0) attempt(() => take(files));
  };
  (picker.closest("li") ?? picker.closest("label"))?.addEventListener("drop", (event) => {
    const files = [...((event as DragEvent).dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    attempt(() => take(files));
  });
}
