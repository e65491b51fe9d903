// Finds what a style sheet uses that the oldest browsers lack.

import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { findAll, parse, walk } from "css-tree";
import { transformSync } from "esbuild";
import { BASELINE, children, data, needs, TARGETS } from "./browsers.mjs";

const { properties, selectors, types, "at-rules": atRules } = data.css;

const FUNCTIONS = byCodeName(types, /<code>([\w-]+)\(\)<\/code>/g);
const UNITS = byCodeName(types.length, /<code>(\w+)<\/code>/g);
/** MDN's names for what a keyword turns on inside a function. */
const FUNCTION_FORMS = { from: "relative_syntax", in: "interpolation_color_space" };
const CONTAINER_QUERIES = {
  style: "style_queries_for_custom_properties",
  "scroll-state": "scroll-state_queries",
};

/** MDN groups functions and units freely, and spells them out only in its descriptions. */
function byCodeName(parent, pattern, found = new Map()) {
  for (const [, entry] of children(parent)) {
    for (const [, name] of entry.__compat?.description?.matchAll(pattern) ?? []) {
      if (!found.has(name)) found.set(name, entry);
    }
  }
  for (const [, entry] of children(parent)) byCodeName(entry, pattern, found);
  return found;
}

export function checkStyles(file) {
  // What esbuild lowers or prefixes is fine, so this reads its output.
  const options = { loader: "css", target: TARGETS, sourcemap: true };
  const { code, map } = transformSync(readFileSync(file, "utf8"), options);
  const origins = new SourceMap(JSON.parse(map));
  const findings = [];

  const check = (tree, oldest) =>
    walk(tree, function (node) {
      if (node.type === "Atrule" && node.name === "supports") {
        check(node.block, passing(node.prelude, oldest));
        return walk.skip;
      }
      for (const { feature, lacking } of faults(node, this, oldest)) {
        const { line, column } = node.loc.start;
        const { originalLine } = origins.findEntry(line - 1, column - 1);
        findings.push({ file, line: originalLine + 1, feature, lacking });
      }
    });
  check(parse(code, { positions: true, parseCustomProperty: true }), BASELINE);
  return findings;
}

/** The oldest browsers that pass the condition of an `@supports`. */
function passing(condition, oldest) {
  const raised = { ...oldest };
  const promisesNothing = (node) => node.type === "Identifier" && /^(not|or)$/.test(node.name);
  walk(condition, function (node) {
    if (node.type === "Condition" && node.children.some(promisesNothing)) return walk.skip;
    for (const [, entry] of features(node, this)) {
      if (entry) Object.assign(raised, needs(entry, raised));
    }
  });
  return raised;
}

function* faults(node, within, oldest) {
  for (const [feature, entry, name] of features(node, within)) {
    const isWritten = ({ prefix, alternative_name: other = prefix + name }) =>
      within.block && findAll(within.block, (it) => (it.property ?? it.name) === other).length > 0;
    const lacking = entry && needs(entry, oldest, isWritten);
    if (lacking) yield { feature, lacking };
  }
}

/** What one node may use: a label, MDN's entry if there is one, and the word that takes a prefix. */
function* features(node, { atrule, declaration, function: call }) {
  const name = typeof node.name === "string" ? node.name.toLowerCase() : undefined;
  const property = declaration?.property;
  switch (node.type) {
    case "Atrule":
      return yield [`@${name}`, atRules[name]];
    case "Feature":
      return yield [`@${atrule.name} (${name})`, atRules[atrule.name]?.[name]];
    case "FeatureFunction":
      return yield [
        `@container ${node.feature}()`,
        atRules.container[CONTAINER_QUERIES[node.feature]],
      ];
    case "PseudoClassSelector":
      return yield [`:${name}${node.children ? "()" : ""}`, selectors[name]];
    case "PseudoElementSelector":
      return yield [`::${name}${node.children ? "()" : ""}`, selectors[name]];
    case "Nth":
      return yield [":nth-child(of)", node.selector && selectors["nth-child"].of_syntax];
    case "Declaration": {
      const entry = atRules[atrule?.name]?.[node.property] ?? properties[node.property];
      return yield [node.property, entry, node.property];
    }
    case "Dimension":
      return yield [`the unit ${node.unit}`, UNITS.get(node.unit.toLowerCase())];
    case "Function":
      // Its `rect()` is far older than the shape of that name.
      if (property === "clip") return;
      return yield [`${name}()`, FUNCTIONS.get(name) ?? types[name], name];
    case "Identifier":
      if (call)
        yield [`${call.name}(${name})`, FUNCTIONS.get(call.name)?.[FUNCTION_FORMS[name] ?? name]];
      else if (property) {
        const entry = properties[property]?.[name] ?? types.global_keywords[name];
        yield [`${property}: ${name}`, entry, name];
      }
  }
}
