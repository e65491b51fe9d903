// The oldest browsers, and what MDN's data says that they lack.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

// Read from the build, so that what is lowered and what is checked cannot drift apart.
const bundler = readFileSync("crates/xtask/src/bundle.rs", "utf8");
export const TARGETS = bundler.match(/--target=(chrome[\w.,]+)/)?.[1].split(",");
if (!TARGETS) throw new Error("crates/xtask/src/bundle.rs no longer holds esbuild's --target");

/** The oldest version of each browser, as in `{ chrome: "110" }`. */
export const BASELINE = Object.fromEntries(TARGETS.map((name) => name.split(/(?<=[a-z])(?=\d)/)));

/** Sorts after every version. */
const NEVER = "never";
const compare = new Intl.Collator("en", { numeric: true }).compare;

/** The entries below one in MDN's tree, by name. */
export const children = (entry) => Object.entries(entry).filter(([key]) => key !== "__compat");

/**
 * The browsers of `oldest` that lack a feature, each with the version that it needs. A prefixed or
 * other name counts if `isWritten` says that the source has it.
 */
export function needs(entry, oldest = BASELINE, isWritten = () => false) {
  const counts = (support) =>
    /\d/.test(support.version_added) &&
    !support.flags &&
    (!(support.prefix || support.alternative_name) || isWritten(support));
  const lacking = {};
  for (const [browser, version] of Object.entries(oldest)) {
    const spans = [entry.__compat.support[browser] ?? []].flat().filter(counts);
    // Partial support is a span of its own, which ends where the next begins.
    let since = NEVER;
    for (const span of spans.sort((a, b) => compare(start(b), start(a)))) {
      const reaches = !span.version_removed || compare(span.version_removed, since) >= 0;
      if (reaches) since = start(span);
    }
    if (compare(since, version) > 0) lacking[browser] = since;
  }
  return Object.keys(lacking).length > 0 ? lacking : undefined;
}

const start = (support) => support.version_added.replace("≤", "");

export function describe({ file, line, feature, lacking }) {
  const browsers = Object.entries(lacking).map(([browser, version]) => {
    const { name } = data.browsers[browser];
    return version === NEVER ? `${name} (no version has it)` : `${name} ${version}`;
  });
  return `${file}:${line}: ${feature} needs ${browsers.join(", ")}`;
}
