// Finds the Web APIs and built-ins in scripts that the oldest browsers lack. TypeScript says what
// each object is, since many interfaces share the names of their members.

import { resolve } from "node:path";
import { NodeFlags, SyntaxKind } from "typescript/ast";
import { API, TypeFlags } from "typescript/sync";
import { children, data, needs } from "./browsers.mjs";

const { builtins } = data.javascript;
const GLOBALS = new Map([builtins, data.api, data.api.Window].flatMap(children));
const INTERFACES = new Map([
  ...[data.webassembly.api, builtins.Intl, builtins, data.api].flatMap(children),
  ["WebAssembly", data.webassembly.api],
]);

/** For each name of a member, the interfaces that have one. */
const OWNERS = new Map();
for (const [owner, entry] of INTERFACES) {
  for (const [name] of children(entry)) OWNERS.set(name, [...(OWNERS.get(name) ?? []), owner]);
}

const WRAPPERS = [SyntaxKind.ParenthesizedExpression, SyntaxKind.AsExpression];

export function checkScripts(files) {
  const api = new API({ cwd: process.cwd() });
  try {
    const program = api.createProgram(
      files.map((file) => resolve(file)),
      {
        ...api.parseConfigFile(resolve("www/tsconfig.json")).options,
        lib: ["lib.esnext.d.ts", "lib.dom.d.ts", "lib.webworker.d.ts"],
        allowJs: true,
      },
    );
    const { checker } = program.getProject();
    return files.flatMap((file) => checkFile(file, program.getSourceFile(resolve(file)), checker));
  } finally {
    api.close();
  }
}

function checkFile(file, source, checker) {
  const findings = [];
  const visit = (node) => {
    if (isOnlyTypes(node)) return;
    for (const [feature, entry] of features(node, checker)) {
      const lacking = needs(entry);
      if (!lacking) continue;
      const { line } = source.getLineAndCharacterOfPosition((node.name ?? node).getStart());
      findings.push({ file, line: line + 1, feature, lacking });
    }
    node.forEachChild(visit);
  };
  visit(source);
  return findings;
}

const isOnlyTypes = ({ kind, flags }) =>
  flags & NodeFlags.Ambient ||
  kind === SyntaxKind.InterfaceDeclaration ||
  (kind >= SyntaxKind.FirstTypeNode && kind <= SyntaxKind.LastTypeNode);

/** What one node uses, as pairs of a label and MDN's entry. */
function features(node, checker) {
  const { parent } = node;
  switch (node.kind) {
    case SyntaxKind.Identifier: {
      const isUse = parent.name !== node && parent.propertyName !== node;
      return isUse && isGlobal(node, checker) ? [[node.text, GLOBALS.get(node.text)]] : [];
    }
    case SyntaxKind.PropertyAccessExpression:
      return members(node.expression, node.name.text, checker);
    case SyntaxKind.BindingElement:
      if (parent.kind !== SyntaxKind.ObjectBindingPattern) return [];
      return members(
        parent.parent.initializer ?? parent,
        (node.propertyName ?? node.name).text,
        checker,
      );
    case SyntaxKind.CallExpression: {
      const { expression: target, name } = node.expression;
      const event = name?.text === "addEventListener" && node.arguments[0]?.text;
      return event ? members(target, `on${event}`, checker) : [];
    }
    default:
      return [];
  }
}

const isGlobal = (node, checker) =>
  GLOBALS.has(node.text) && !isOurs(checker.getSymbolAtLocation(node));

/** What is merely declared, wherever that is, comes from the browser. */
const isOurs = (symbol) =>
  symbol?.declarations.some(
    (handle) => !handle.path.endsWith(".d.ts") && !(handle.resolve().flags & NodeFlags.Ambient),
  );

function members(object, name, checker) {
  // A cast is the usual way to reach what TypeScript does not know yet.
  if (WRAPPERS.includes(object.kind)) {
    const inner = members(object.expression, name, checker);
    if (inner.length > 0) return inner;
  }
  const word = object.name?.text ?? object.text;
  if (/^(window|self|globalThis)$/.test(word) && GLOBALS.has(name)) {
    return [[name, GLOBALS.get(name)]];
  }
  const feature = (owner, key) => [`${owner}.${name}`, INTERFACES.get(owner)[key]];
  const statics = [`${name}_static`, name].filter((key) => OWNERS.get(key)?.includes(word));
  if (statics.length > 0 && !isOurs(checker.getSymbolAtLocation(object))) {
    return [feature(word, statics[0])];
  }

  const key = OWNERS.has(name) ? name : name?.replace(/^on(.+)/, "$1_event");
  const owners = OWNERS.get(key) ?? [];
  const isLacking = (owner) => needs(INTERFACES.get(owner)[key]);
  if (!owners.some(isLacking)) return [];
  const type = checker.getTypeAtLocation(object);
  // With no type, as in wasm-bindgen's glue, only a name that is new everywhere tells.
  if (type.flags & TypeFlags.Any) return owners.every(isLacking) ? [feature(owners[0], key)] : [];
  const owner = lineage(type, checker).find((it) => owners.includes(it));
  return owner ? [feature(owner, key)] : [];
}

/** MDN's names for a type and for all that it inherits from, nearest first. */
function lineage(given, checker) {
  const type = checker.getApparentType(given);
  const above = (types) => types.flatMap((it) => lineage(it, checker));
  if (type.flags & TypeFlags.UnionOrIntersection) return above(type.getTypes());
  if (checker.isTupleType(type)) return ["Array"];
  const symbol = type.getSymbol();
  if (!symbol) return [];
  const name = symbol.name.replace(/^Readonly|(?<=.)(Constructor|Object)$/, "");
  const names = isOurs(symbol) ? [] : /\d\w*Array$/.test(name) ? [name, "TypedArray"] : [name];
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  return declared.isClassOrInterface()
    ? [...names, ...above(checker.getBaseTypes(declared))]
    : names;
}
