// Carries out what a button or a form asks for. The server describes that in its `data-` attributes.

/** @typedef {{ method?: string, address?: string, body?: object, anonymous?: string }} Call */

const NOTICE_MS = 20_000;
const TOKEN_KEY = "game-2048-token";
const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));

/** The token in the address's fragment. The tab keeps it, so that links between pages need none.
 * @type {() => string | null | undefined} */
function token() {
  // A link that was copied from a sentence may end in punctuation, which is not part of the token.
  const linked = /\w+/.exec(location.hash)?.[0];
  try {
    if (linked) sessionStorage.setItem(TOKEN_KEY, linked);
    return sessionStorage.getItem(TOKEN_KEY);
  } catch {
    return linked;
  }
}

/** One of the texts that the server sends along with the contents.
 * @type {(key: string) => string | undefined} */
export const word = (key) => document.querySelector(`[data-word="${key}"]`)?.textContent;

/** Rejects with a message for the reader.
 * @type {(call: Call, signal?: AbortSignal) => Promise<Response>} */
export async function send({ method, address = "", body, anonymous }, signal) {
  const headers = new Headers(body && { "content-type": "application/json" });
  if (anonymous === undefined && token()) headers.set("authorization", `Bearer ${token()}`);
  const options = { method, headers, body: JSON.stringify(body), signal };
  const response = await fetch(address, options).catch((error) => {
    throw new Error(word("offline") ?? error.message);
  });
  if (response.ok) return response;
  const { code, error = `HTTP ${response.status}` } = await response.json().catch(() => ({}));
  throw new Error(word(code) ?? word("failed")?.replace("{cause}", () => error) ?? error);
}

/** @type {(text: string, undo?: string) => void} */
export function showNotice(text, undo) {
  // Setting the same text again would make a screen reader repeat it.
  if (!undo && notice.textContent === text) return;
  notice.replaceChildren(...(text ? [text] : []));
  if (!undo) return;
  const button = Object.assign(document.createElement("button"), { textContent: word("undo") });
  button.dataset.call = undo;
  notice.append(button);
}

/** A notice may hold a rude name, so it does not stay.
 * @type {(text: string, undo?: string) => void} */
function showBriefly(text, undo) {
  showNotice(text, undo);
  const shown = notice.firstChild;
  setTimeout(() => notice.firstChild === shown && showNotice(""), NOTICE_MS);
}

/** @type {(form: HTMLFormElement) => object} */
function fieldsOf(form) {
  const fields = Object.fromEntries(new FormData(form));
  // The field holds a local time, and the server may be in another time zone.
  if (fields.ends) fields.ends = new Date(String(fields.ends)).toISOString();
  return fields;
}

/** Fills each `{field}` of a text with that field of an answer.
 * @type {(text: string, response: Response) => Promise<string>} */
async function filled(text, response) {
  const answer = await response.json();
  return text.replace(/\{(\w+)\}/g, (whole, field) => answer[field] ?? whole);
}

/** @type {(element: HTMLElement) => Promise<void>} */
export async function act(element) {
  const {
    call,
    confirm: question,
    copy,
    done = "",
    undo,
    download,
    opens,
    newTab,
    shows,
  } = element.dataset;
  if (question && !confirm(question)) return;
  if (copy) return navigator.clipboard.writeText(copy).then(() => showBriefly(done));
  const body = element instanceof HTMLFormElement ? fieldsOf(element) : undefined;
  const response = await send(call ? JSON.parse(call) : { ...element.dataset, body });
  showBriefly(done, undo);
  if (download) {
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } else if (shows) {
    alert(await filled(shows, response));
  } else if (opens && newTab === undefined) {
    location.assign(await filled(opens, response));
  } else if (opens) {
    open(await filled(opens, response), "_blank", "noopener");
  }
}
