// Checks styles and scripts against the oldest browsers. Takes files and folders.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { isAllowed } from "./allowed.mjs";
import { describe, TARGETS } from "./browsers.mjs";
import { checkScripts } from "./scripts.mjs";
import { checkStyles } from "./styles.mjs";

const filesAt = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path).flatMap((name) => filesAt(join(path, name)))
    : [path];

const files = process.argv.slice(2).flatMap(filesAt);
const styles = files.filter((file) => file.endsWith(".css"));
const scripts = files.filter((file) => /\.[jt]s$/.test(file));
if (styles.length + scripts.length === 0) throw new Error("Name some styles or scripts to check");

const findings = [...styles.flatMap(checkStyles), ...checkScripts(scripts)];
const faults = new Set(findings.filter((finding) => !isAllowed(finding)).map(describe));
if (faults.size > 0) {
  console.error([...faults].join("\n"));
  console.error(
    `\nThese are too new for ${TARGETS.join(", ")}. Do without them, put them inside @supports,`,
    "or add what is harmless or guarded to tests/baseline/allowed.mjs.",
  );
  process.exitCode = 1;
}
