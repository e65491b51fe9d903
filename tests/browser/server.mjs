import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** Serves a folder on loopback, under a sub-path so that an absolute URL in the site fails. */
export async function serve(folder = "dist/site") {
  const site = {
    folder,
    /** Paths requested so far. */
    requests: [],
    /** Pages that exist only in a test, by name. */
    pages: {},
    /** Names that are answered with an error. */
    broken: /^$/,
    headers: {},
    /** Whether to compress, as a real host does. */
    gzip: false,
    /** In seconds. With it, files have an ETag and may be cached, as on GitHub Pages. */
    maxAge: undefined,
    /** Media types to use in place of the right ones. */
    types: {},
    /** Where each of these paths, such as "" or "index.html", is redirected to. */
    redirects: {},
    /** Whether a missing path answers 200 with the root page, as on Cloudflare Pages. */
    fallsBack: false,
    /** The status of every answer, for a server in trouble. */
    status: undefined,
    /** Names whose requests are never answered. */
    hanging: /^$/,
    /** How many of those requests the browser still has open. */
    hung: 0,
  };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const asked = path.replace(/^\/games\/2048\//, "");
    let name = asked.replace(/(^|\/)$/, "$1index.html");
    site.requests.push(name);
    if (site.hanging.test(name)) {
      site.hung++;
      return response.on("close", () => site.hung--);
    }
    if (Object.hasOwn(site.redirects, asked))
      return response.writeHead(302, { location: site.redirects[asked] }).end();
    const read = async () =>
      !name.startsWith("/") &&
      !site.broken.test(name) &&
      (site.pages[name] ?? (await readFile(join(site.folder, name)).catch(() => "")));
    let body = await read();
    if (!body && site.fallsBack) {
      name = "index.html";
      body = await read();
    }
    const type = site.types[extname(name)] ?? TYPES[extname(name)] ?? "text/plain";
    const encoding = site.gzip ? { "content-encoding": "gzip" } : {};
    if (body && site.maxAge !== undefined) {
      const etag = `"${createHash("sha1").update(body).digest("hex")}"`;
      response.setHeader("etag", etag).setHeader("cache-control", `max-age=${site.maxAge}`);
      if (request.headers["if-none-match"] === etag) return response.writeHead(304).end();
    }
    response.writeHead(site.status ?? (body ? 200 : 404), {
      "content-type": type,
      ...encoding,
      ...site.headers,
    });
    response.end(site.gzip ? gzipSync(body || "", { level: 9 }) : body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}/games/2048/`;
  site.stop = () => {
    server.closeAllConnections();
    return new Promise((closed) => server.close(closed));
  };
  return site;
}
