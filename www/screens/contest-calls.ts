// Finds and calls a contest's server. `src/app/contest` decides what is asked, and reads the answers.
// These interfaces mirror the structs of the same names there and in `src/app/task.rs`.

export interface Location {
  address: string;
  pass?: string;
  code?: string;
}

export interface HttpRequest {
  method: string;
  address: string;
  token: string | null;
  body: string | null;
}

export interface HttpResponse {
  status: number;
  body: string;
}

export interface SocketRequest {
  address: string;
  hello: string;
}

const TIMEOUT_MS = 15_000;

/** Takes a contest's address, its players' link, or its id on the page's own server. */
export function locateContest(named: string): Location {
  const [, bareId, hash = location.hash] = /^(\w+)[.,;:!?)\]]*(#.*)?$/.exec(named) ?? [];
  const link = new URL(bareId ? `?contest=${bareId}${hash}` : named, document.baseURI);
  // A link at the end of a sentence takes its punctuation along.
  const id = /\w+/.exec(link.searchParams.get("contest") ?? "")?.[0];
  const url = id ? new URL(`api/contests/${id}`, link) : link;
  const pass = /player=([\w.-]+)/.exec(link.hash)?.[1];
  const login = pass ? `#login=${loginIn(pass)}` : (/^#login=.*/.exec(link.hash)?.[0] ?? "");
  const address = url.origin + url.pathname.replace(/\/$/, "") + login;
  if (!/^https?:/.test(address)) throw new Error(`${named} is not the address of a contest`);
  return { address, pass, code: /code=(\d+)/.exec(link.hash)?.[1] };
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

/** Rejects if no whole response comes in time. */
export async function callContest(
  { method, address, token, body }: HttpRequest,
  cancelled: AbortSignal,
): Promise<HttpResponse> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
  cancelled.addEventListener("abort", () => controller.abort());
  const headers = new Headers();
  if (body) headers.set("content-type", "application/json");
  if (token) headers.set("authorization", `Bearer ${token}`);
  try {
    const response = await fetch(address, { method, headers, body, signal: controller.signal });
    return { status: response.status, body: await response.text() };
  } finally {
    clearTimeout(timer);
  }
}

/** Calls `onEvent` with each message, and with nothing when the socket closes or cannot open. */
export function openSocket(
  { address, hello }: SocketRequest,
  onEvent: (text?: string) => void,
  signal: AbortSignal,
): WebSocket | undefined {
  try {
    const socket = new WebSocket(address.replace(/^http/, "ws"));
    socket.addEventListener("open", () => socket.send(hello), { signal });
    socket.addEventListener("message", ({ data }) => onEvent(String(data)), { signal });
    socket.addEventListener("close", () => onEvent(), { signal });
    signal.addEventListener("abort", () => socket.close());
    return socket;
  } catch {
    // A secure page is refused a plain socket at once. Rust is the caller, so it hears of that later.
    setTimeout(() => signal.aborted || onEvent());
  }
}
