// Calls to a contest's server. `src/app/contest/calls.rs` decides what is asked, and when.

export interface Call {
  /** Empty to have the address worked out, and nothing sent. */
  method: string;
  address: string;
  token?: string;
  body?: object;
}

export interface Reply {
  /** 0 if no answer came. */
  status: number;
  body?: unknown;
}

/** Short enough for a second try before a timed result is late. */
const PATIENCE_MS = 7000;

/** An id alone is a contest of the page's own server, and takes the page's own fragment. */
function locate(named: string): Reply {
  // A link at the end of a sentence takes its punctuation along.
  const id = /^(\w+)[.,;:!?)\]]*$/.exec(named)?.[1];
  const url = new URL(id ? `api/contests/${id}${location.hash}` : named, document.baseURI);
  const pass = /player=([\w.-]+)/.exec(url.hash)?.[1];
  const address = url.origin + url.pathname.replace(/\/$/, "");
  return { status: /^https?:/.test(address) ? 200 : 0, body: { address, pass } };
}

export async function callContest(call: Call, cancelled: AbortSignal): Promise<Reply> {
  const { method, address, token, body } = call;
  const life = new AbortController();
  const timer = setTimeout(() => life.abort(), PATIENCE_MS);
  cancelled.addEventListener("abort", () => life.abort());
  try {
    if (!method) return locate(address.trim());
    const headers = new Headers(body && { "content-type": "application/json" });
    if (token) headers.set("authorization", `Bearer ${token}`);
    const options = { method, headers, body: JSON.stringify(body), signal: life.signal };
    const response = await fetch(address, options);
    return { status: response.status, body: read(await response.text()) };
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

function read(text: string): unknown {
  try {
    return JSON.parse(text, (key, value) => (key === "ends" && value ? Date.parse(value) : value));
  } catch {
    return undefined;
  }
}
