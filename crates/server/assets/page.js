// Keeps a page's contents fresh, runs its clocks, and listens to its controls. The server renders the HTML.

import { act, send, showNotice } from "./actions.js";
import { choose, localise, showTheme, wantedLanguages } from "./look.js";
import { patch } from "./patch.js";

const TIMEOUT_MS = 10_000;
const URGENT_SECONDS = 10;

const contents = /** @type {HTMLElement} */ (document.getElementById("contents"));
/** What the reader has chosen to see, such as a search or a page of a list. */
const selection = new URLSearchParams(location.search);
let [latestRequest, shownMarkup, fetchedAt] = [0, "", 0];
let isOutOfDate = false;
let isActing = false;

/** @type {(markup: string) => void} */
function show(markup) {
  const template = Object.assign(document.createElement("template"), { innerHTML: markup });
  const { lang, dataset } = /** @type {HTMLElement} */ (template.content.firstElementChild);
  const isFirst = shownMarkup === "";
  [shownMarkup, fetchedAt] = [markup, performance.now()];
  localise(template.content, lang);
  adaptControls(template.content);
  runClocks(template.content);
  patch(contents, template.content);
  Object.assign(document.documentElement, { lang, dir: lang === "ar" ? "rtl" : "ltr" });
  document.title = dataset.title ?? "";
  if (isFirst) /** @type {HTMLElement?} */ (contents.querySelector("[autofocus]"))?.focus();
}

/** Adds what only the browser knows: its local time, and whether it has a clipboard.
 * @type {(root: ParentNode) => void} */
function adaptControls(root) {
  const localNow = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  root
    .querySelector("[type=datetime-local]")
    ?.setAttribute("min", localNow.toISOString().slice(0, 16));
  if (!navigator.clipboard) root.querySelector("[data-copy]")?.remove();
}

/** @type {() => Promise<void>} */
async function refresh() {
  const request = ++latestRequest;
  selection.set("lang", wantedLanguages());
  try {
    const address = `${contents.dataset.address}?${selection}`;
    const markup = await (await send({ address }, AbortSignal.timeout(TIMEOUT_MS))).text();
    if (request === latestRequest && markup !== shownMarkup) show(markup);
    if (isOutOfDate) showNotice("");
    isOutOfDate = false;
  } catch (error) {
    isOutOfDate = true;
    showNotice(/** @type {Error} */ (error).message);
  }
}

/** The time comes from the server, so the date on this computer does not matter.
 * @type {(root: ParentNode) => void} */
function runClocks(root) {
  for (const clock of root.querySelectorAll("[data-ms-left]")) {
    const left = Number(clock.getAttribute("data-ms-left")) - (performance.now() - fetchedAt);
    const seconds = Math.max(0, Math.ceil(left / 1000));
    const minutes = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    const text = clock.hasAttribute("data-seconds") ? String(Math.max(1, seconds)) : minutes;
    if (clock.textContent !== text) clock.textContent = text;
    clock.toggleAttribute("data-urgent", seconds <= URGENT_SECONDS);
  }
}

/** @type {(element: HTMLElement) => Promise<void>} */
async function run(element) {
  // A second press of Create must not make a second contest.
  if (isActing) return;
  isActing = true;
  await act(element).catch((error) => showNotice(error.message));
  await refresh();
  isActing = false;
}

/** @type {(control: HTMLButtonElement | HTMLInputElement) => void} */
function select({ dataset, value }) {
  if (dataset.select === "search") selection.delete("after");
  selection.set(dataset.select ?? "", value);
  refresh();
}

addEventListener("click", ({ target, detail }) => {
  // The second click of a double click would hit Restore, which has taken the place of Remove.
  if (!(target instanceof HTMLButtonElement) || detail > 1) return;
  if (target.dataset.select) select(target);
  else if (!target.form) run(target);
});
addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement) || !event.target.dataset.address) return;
  event.preventDefault();
  run(event.target);
});
addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.dataset.select) select(target);
  if (target instanceof HTMLSelectElement && target.dataset.look) {
    choose({ [target.dataset.look]: target.value });
    refresh();
  }
});
addEventListener("hashchange", refresh);

showTheme();
setInterval(runClocks, 100, contents);
do {
  await refresh();
  await new Promise((resolve) => setTimeout(resolve, Number(contents.dataset.refreshMs ?? 2000)));
} while (contents.dataset.refreshMs || isOutOfDate);
