// Shows that the check fails on what it should, and only on that.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { checkScripts } from "./scripts.mjs";
import { checkStyles } from "./styles.mjs";

const folder = mkdtempSync(join(tmpdir(), "baseline-"));
after(() => rmSync(folder, { recursive: true }));

function write(name, ...lines) {
  const file = join(folder, name);
  writeFileSync(file, lines.join("\n"));
  return file;
}

/** Each case is a line of source, then the features that it is at fault for. */
function expectFaults(check, name, cases) {
  const findings = check(write(name, ...cases.map(([source]) => source)));
  const at = (line) => findings.filter((it) => it.line === line).map((it) => it.feature);
  assert.deepEqual(
    cases.map(([source], index) => [source, ...at(index + 1)]),
    cases,
  );
}

const run = (...files) =>
  spawnSync(process.execPath, ["tests/baseline/check.mjs", ...files], { encoding: "utf8" });

test("styles", () => {
  expectFaults(checkStyles, "cases.css", [
    ["a { contain-intrinsic-size: 420px 580px }", "contain-intrinsic-size"],
    ["a:not(:has(b)) { top: 0 }", ":has()"],
    ["a::details-content { top: 0 }", "::details-content"],
    ["a:nth-child(1 of b) { top: 0 }", ":nth-child(of)"],
    ["a { grid-template-rows: subgrid }", "grid-template-rows: subgrid"],
    ["a { --ink: color-mix(in srgb, red, blue) }", "color-mix()"],
    ["a { color: rgb(from var(--ink) r g b) }", "rgb(from)"],
    ["a { top: calc(1px + round(1em, 1px)) }", "round()"],
    ["a { top: var(--top, 1lh) }", "the unit lh"],
    ["@starting-style { a { top: 0 } }", "@starting-style"],
    ["@media (scripting: none) { a { top: 0 } }", "@media (scripting)"],
    ["@container style(--wide: 1) { a { top: 0 } }", "@container style()"],
    ["@container (width > 1rem) { a { top: 1cqh; height: 1dvh; contain: style } }"],
    ["a { user-select: none; mask-image: none; & b { color: oklch(50% 0 0) } }"],
    ["a { clip: rect(0 0 0 0) }"],
    ["@supports selector(:has(b)) { a:has(b) { top: 0 } }"],
    ["@supports (top: 1lh) { a { height: 1lh } }"],
    ["@supports (top: 0) { a:has(b) { top: 0 } }", ":has()"],
    ["@supports not selector(:has(b)) { a:has(b) { top: 0 } }", ":has()"],
  ]);
});

test("scripts", () => {
  expectFaults((file) => checkScripts([file]), "cases.ts", [
    ["export declare const element: HTMLDivElement, maybe: Element | null, untyped: any;"],
    ["Promise.withResolvers();", "Promise.withResolvers"],
    ["AbortSignal.any([]);", "AbortSignal.any"],
    ["Object.groupBy([], String);", "Object.groupBy"],
    ["element.checkVisibility();", "Element.checkVisibility"],
    ["maybe?.checkVisibility();", "Element.checkVisibility"],
    ["element.showPopover();", "HTMLElement.showPopover"],
    ["(element as unknown as { showPopover(): void }).showPopover();", "HTMLElement.showPopover"],
    ["untyped.showPopover();", "HTMLElement.showPopover"],
    ["requestIdleCallback(() => {});", "requestIdleCallback"],
    ["window.requestIdleCallback(() => {});", "requestIdleCallback"],
    ["new CloseWatcher();", "CloseWatcher"],
    ["new Intl.Segmenter();", "Intl.Segmenter"],
    ["new Set().union(new Set());", "Set.union"],
    ["new Map().keys().map(String);", "Iterator.map"],
    ["'text'.isWellFormed();", "String.isWellFormed"],
    ["const { userActivation } = navigator;", "Navigator.userActivation"],
    ["element.addEventListener('scrollend', () => {});", "Element.onscrollend"],
    ["Response.json(1);", "Response.json"],
    ["new Response().json(); Promise.any([]); [1].map(String).at(0); untyped.map(String);"],
    ["class Scheduler { yield() {} showPopover() {} } new Scheduler().yield();"],
    ["new Scheduler().showPopover(); let watcher: CloseWatcher;"],
  ]);
});

test("a failure names the file, the line, the feature and the browser", () => {
  const styles = write("bad.css", "a:has(b) {", "", "  contain-intrinsic-size: 1px;", "}");
  const glue = write("bad.js", "export default (arg0) =>", "  arg0.checkVisibility();");
  const { status, stderr } = run(styles, glue);
  assert.equal(status, 1);
  assert.deepEqual(stderr.split("\n\n")[0].split("\n"), [
    `${styles}:1: :has() needs Firefox 121`,
    `${styles}:3: contain-intrinsic-size needs Safari 17`,
    `${glue}:2: Element.checkVisibility needs Safari 17.4`,
  ]);
});

test("what is old enough or allowed passes", () => {
  const styles = write("good.css", "a { display: grid; text-wrap: balance }");
  const script = write("good.ts", "navigator.vibrate?.(structuredClone(1));");
  const { status, stderr } = run(styles, script);
  assert.equal(status, 0, stderr);
});
