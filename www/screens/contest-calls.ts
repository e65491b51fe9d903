// Calls to a contest's server. `src/app/contest/calls.rs` decides what is asked, and when.

export interface Call {
  /** The HTTP method. If it is empty, the address is only resolved and nothing is sent. */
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
const TIMEOUT_MS = 7000;

/** Takes a contest's address, its players' link, or its id on the page's own server. */
function locate(named: string): Reply {
  const link = new URL(
    /^\w+[.,;:!?)\]]*$/.test(named) ? `?contest=${named}${location.hash}` : named,
    document.baseURI,
  );
  // A link at the end of a sentence takes its punctuation along.
  const id = /\w+/.exec(link.searchParams.get("contest") ?? "")?.[0];
  const url = id ? new URL(`api/contests/${id}`, link) : link;
  const pass = /player=([\w.-]+)/.exec(link.hash)?.[1];
  const login = pass ? `#login=${loginIn(pass)}` : (/^#login=.*/.exec(link.hash)?.[0] ?? "");
  const address = url.origin + url.pathname.replace(/\/$/, "") + login;
  return { status: /^https?:/.test(address) ? 200 : 0, body: { address, pass } };
}

/** The login in a pass, which tells apart people who share a browser. The server verifies it. */
function loginIn(pass: string): string {
  try {
    const claims = atob(`${pass.split(".")[1]}`.replaceAll("-", "+").replaceAll("_", "/"));
    return encodeURIComponent(JSON.parse(claims).sub);
  } catch {
    return "";
  }
}

export async function callContest(call: Call, cancelled: AbortSignal): Promise<Reply> {
  const { method, address, token, body } = call;
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
  cancelled.addEventListener("abort", () => controller.abort());
  try {
    if (!method) return locate(address.trim());
    const headers = new Headers(body && { "content-type": "application/json" });
    if (token) headers.set("authorization", `Bearer ${token}`);
    const options = { method, headers, body: JSON.stringify(body), signal: controller.signal };
    const response = await fetch(address, options);
    const answer = read(await response.text());
    if (answer?.warning) console.warn(`game-2048: ${answer.warning}`);
    return { status: response.status, body: answer };
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

function read(text: string): { warning?: string } | undefined {
  try {
    return JSON.parse(text, (key, value) => (key === "ends" && value ? Date.parse(value) : value));
  } catch {
    return undefined;
  }
}
