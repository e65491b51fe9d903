// Reloads a page's contents every few seconds, and handles its buttons. The server renders the HTML.

const REFRESH_MS = 3000;
const TIMEOUT_MS = 10_000;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const errorLine = /** @type {HTMLElement} */ (document.querySelector(".error"));
let [shown, query, latest] = ["", "", 0];
/** The error from the last button press. It stays on screen until the next press. */
let failedPress = "";

/** @type {(address: string, options?: RequestInit) => Promise<Response>} */
async function call(address, options) {
  // A link that was copied from a sentence may end in punctuation, which is not part of the token.
  const token = /\w+/.exec(location.hash)?.[0];
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(address, { headers, ...options }).catch(() => {
    throw new Error("the server is not answering");
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new Error(error ?? `the server answered HTTP ${response.status}`);
}

/** @type {(markup: string) => void} */
function show(markup) {
  const focused = document.activeElement?.id ?? "";
  const known = new Set([...main.querySelectorAll("[id]")].map(({ id }) => id));
  main.innerHTML = markup;
  for (const time of main.querySelectorAll("time")) {
    const date = new Date(time.dateTime);
    time.textContent = date.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  }
  for (const data of main.querySelectorAll("data")) {
    data.textContent = Number(data.value).toLocaleString();
  }
  for (const row of main.querySelectorAll(".rows [id]")) {
    row.toggleAttribute("data-new", shown !== "" && !known.has(row.id));
  }
  document.getElementById(focused)?.focus({ preventScroll: true });
  shown = markup;
}

/** @type {() => Promise<void>} */
async function refresh() {
  const asked = ++latest;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const markup = await (await call(main.dataset.contents + query, { signal })).text();
    if (asked === latest && markup !== shown) show(markup);
    showError(failedPress);
  } catch (error) {
    showError(`${shown ? "This may be out of date" : "Nothing to show"}: ${cause(error)}.`);
  }
}

/** @type {(error: unknown) => string} */
const cause = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(text: string) => void} */
function showError(text) {
  // Setting the same text again would make a screen reader repeat it.
  if (errorLine.textContent !== text) errorLine.textContent = text;
}

/** @type {(button: DOMStringMap) => Promise<void>} */
async function press(button) {
  if (button.confirm && !confirm(button.confirm)) return;
  if (button.post) await call(button.post, { method: "POST" });
  if (button.delete) await call(button.delete, { method: "DELETE" });
  if (button.download) {
    const href = URL.createObjectURL(await (await call(button.download)).blob());
    Object.assign(document.createElement("a"), { href, download: button.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  if (button.query) {
    query = button.query;
    scrollTo(0, 0);
  }
}

main.addEventListener("click", async ({ target, detail }) => {
  // Ignore the second click of a double click. After Remove, it would hit the next entry's button.
  if (!(target instanceof HTMLButtonElement) || detail > 1) return;
  failedPress = "";
  await press(target.dataset).catch((error) => {
    failedPress = `“${target.textContent}” failed: ${cause(error)}.`;
  });
  await refresh();
});
addEventListener("hashchange", refresh);

for (;;) {
  await refresh();
  await new Promise((again) => setTimeout(again, REFRESH_MS));
}

export {};
