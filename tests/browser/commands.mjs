import { execFile } from "node:child_process";
import { resolve } from "node:path";
import { promisify } from "node:util";

// Spares compiling every dependency each time. It is not `target` itself, where cargo would take
// the builds of a copy for ours.
const env = { ...process.env, CARGO_TARGET_DIR: resolve("target/installs") };

export function run(cwd, command, ...args) {
  // On Windows npm's programs are batch files, which only a shell can start.
  const shell = process.platform === "win32" && /\.cmd$/.test(command);
  const [file, ...words] = [command, ...args].map((it) => (shell && / /.test(it) ? `"${it}"` : it));
  return promisify(execFile)(file, words, { cwd, env, shell }).catch((error) => {
    throw new Error(`${error.message}${error.stdout}`);
  });
}

const program = (name) => (process.platform === "win32" ? `${name}.cmd` : name);

export const npm = (cwd, ...args) => run(cwd, program("npm"), ...args);

export const tsc = (cwd, ...args) =>
  run(
    cwd,
    program(resolve("node_modules/.bin/tsc")),
    "--ignoreConfig",
    "--noEmit",
    "--strict",
    "--module",
    "preserve",
    ...args,
  );
