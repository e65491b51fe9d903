// Real web servers on loopback, each with its default settings for caching.

import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "./fixtures.mjs";
import { freePort } from "./ports.mjs";

/** `cargo xtask test` names the programs that it has found. */
const { NGINX_PATH = "nginx", PYTHON3_PATH = "python3", UNZIP_PATH = "unzip" } = process.env;

function nginx(work, root, port) {
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const settings = `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off;
      ${scratch.map((name) => `${name}_temp_path ${name};`).join(" ")}
      types { text/html html; text/css css; text/javascript js; application/wasm wasm; image/svg+xml svg; }
      server { listen 127.0.0.1:${port}; root "${root}"; }
    }`;
  writeFileSync(join(work, "nginx.conf"), settings);
  return [NGINX_PATH, ["-p", work, "-c", "nginx.conf", "-e", "stderr"]];
}

const python = (_work, root, port) => [
  PYTHON3_PATH,
  ["-m", "http.server", "--bind", "127.0.0.1", "--directory", root, String(port)],
];

export const SERVERS = { nginx, "Python's server": python };

/** Starts one of `SERVERS` on an empty folder inside `work`. */
export async function startHost(server, work) {
  const [folder, port] = [join(work, "public"), await freePort()];
  mkdirSync(folder, { recursive: true });
  const running = spawn(...server(work, folder, port), { stdio: "ignore" });
  const url = `http://127.0.0.1:${port}/`;
  await expect(() => fetch(url)).toPass({ intervals: [50], timeout: 10_000 });
  return {
    url,
    folder,
    /** Unzips over whatever is there. The files keep the dates that the zip gives them. */
    upload: (zip, ...options) =>
      execFileSync(UNZIP_PATH, ["-o", "-q", zip, ...options, "-d", folder]),
    stop: () => running.kill(),
  };
}
