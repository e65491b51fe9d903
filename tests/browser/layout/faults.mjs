// Runs in the page: what is wrong with the layout of a `<game-2048>` as it stands.

const CONTROLS = "button, select, textarea, summary, input";
/** Boxes that their text must stay inside. */
const HOLDERS = "button, .tile, .piece, .badge, .scores div, [part=status], .banner, .friend, h1";
/** Chinese, Japanese and Korean may break between any two characters. */
const WORD = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Devanagari}\p{M}]{2,}/gu;
const SLACK = 1;

const shared = (one, other, from, to) =>
  Math.min(one[to], other[to]) - Math.max(one[from], other[from]);
const overlap = (one, other) =>
  shared(one, other, "left", "right") > SLACK && shared(one, other, "top", "bottom") > SLACK;
const spills = (inner, outer, from, to) =>
  inner[from] < outer[from] - SLACK || inner[to] > outer[to] + SLACK;

/** One range serves all measuring, because every live range slows down changes to the DOM. */
const range = new Range();

function linesOf(text, start = 0, end = text.length) {
  range.setStart(text, start);
  range.setEnd(text, end);
  // A font's box is taller than its letters.
  return [...range.getClientRects()]
    .filter(({ width, height }) => width > 0.5 && height > 0.5)
    .map(({ left, right, top, bottom, height }) => ({
      left,
      right,
      top: top + height / 5,
      bottom: bottom - height / 5,
    }));
}

function sidesOf(element) {
  const { left, right } = element.getBoundingClientRect();
  return { left, right };
}

/** Each line of text and each control that is on show. */
function thingsIn(root) {
  const things = [];
  const isUnseen = (element) =>
    element.closest(".spoken, .advice, option, textarea *, details:not([open]) > div") ||
    element.matches("[data-racing] h1, .picker input, .larger-brushes select");
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, element] = [walker.currentNode, walker.currentNode.parentElement];
    if (!text.data.trim() || isUnseen(element)) continue;
    // A player's name may be cut short with an ellipsis, and then takes only its element's room.
    const isCut = element.matches("bdi") && getComputedStyle(element).textOverflow === "ellipsis";
    const [line] = linesOf(text);
    const boxes = isCut && line ? [{ ...line, ...sidesOf(element) }] : linesOf(text);
    things.push(...boxes.map((box) => ({ box, element, text, name: `“${text.data}”` })));
  }
  for (const element of root.querySelectorAll(`${CONTROLS}, .board`)) {
    // These are the board's own cells, made tappable.
    if (element.matches(".tile-place")) continue;
    const box = element.getBoundingClientRect();
    const name = element.dataset.action ?? (element.className || element.localName);
    if (box.width > 0 && !isUnseen(element)) things.push({ box, element, name });
  }
  return things;
}

function* overlaps(things) {
  // The tip is hidden while a prompt shows in its place. It must still fit, so it is measured.
  const replaces = (one, other) =>
    one.element.matches(".wake, .tap") &&
    other.element.matches(".tip") &&
    getComputedStyle(other.element).visibility === "hidden";
  // The page scrolls on under the analysis's buttons that step, but its board must stay clear.
  const scrollsUnder = (one, other) =>
    other.element.closest(".transport") && !one.element.closest(".transport, .marked");
  const within = (inner, outer) =>
    replaces(inner, outer) ||
    scrollsUnder(inner, outer) ||
    (!outer.text &&
      (outer.element.contains(inner.element) ||
        outer.element.closest(".choices label, .picker")?.contains(inner.element) ||
        // Arrows lie on the board, and on the tiles' empty margins.
        (outer.element.matches(".board") && inner.element.closest(".arrow"))));
  for (const [index, one] of things.entries()) {
    for (const other of things.slice(index + 1)) {
      if (!overlap(one.box, other.box) || within(one, other) || within(other, one)) continue;
      yield `${one.name} overlaps ${other.name}`;
    }
  }
}

function* clippings(things, frame) {
  for (const { box, element, text, name } of things) {
    const holders = [
      text && element.closest(HOLDERS),
      element.closest(".message, .bar, .postcard, .sides > div, .figures div"),
      element.closest(".screen") ?? frame,
    ];
    for (const holder of holders.filter(Boolean)) {
      const bounds = holder.getBoundingClientRect();
      const scrolls = holder.matches(".screen");
      if (
        spills(box, bounds, "left", "right") ||
        (!scrolls && spills(box, bounds, "top", "bottom"))
      )
        yield `${name} spills out of ${holder.className || holder.localName}`;
    }
  }
}

function* brokenWords(things) {
  const wrapped = things.filter(({ text }, index) => text && text === things[index + 1]?.text);
  for (const text of new Set(wrapped.map((it) => it.text))) {
    for (const { 0: word, index } of text.data.matchAll(WORD)) {
      const [first, ...others] = linesOf(text, index, index + word.length);
      if (others.some(({ top }) => top >= first.bottom)) yield `“${word}” is broken`;
    }
  }
}

function* coverings(root) {
  for (const part of root.querySelectorAll("[part=board], .scores div")) {
    const { x, y, width, height } = part.getBoundingClientRect();
    const isOnTop = (share) => {
      const top = root.elementFromPoint(x + width * share, y + height * share);
      return part.contains(top) || top?.matches(".arrow, .arrow *");
    };
    if (![0.2, 0.5, 0.8].every(isOnTop)) yield `${part.className || "a score"} is covered`;
  }
}

function* smallTargets(things) {
  for (const { box, element, text, name } of things) {
    // WCAG exempts a small target whose action is offered another way, as these two are.
    const isTarget = !text && element.matches("button:not(.arrow, .piece)");
    if (isTarget && Math.min(box.width, box.height) < 23.9) yield `${name} is under 24 px`;
  }
}

export function faults({ shadowRoot: root }) {
  const dialog = root.querySelector("dialog[open]");
  const things = thingsIn(dialog ?? root.querySelector(".game"));
  const inScreen = ({ element }) => Boolean(element.closest(".screen"));
  return [
    // What has scrolled under the dialog's bar is not over it.
    ...overlaps(things.filter(inScreen)),
    ...overlaps(things.filter((it) => !inScreen(it))),
    ...clippings(things, root.querySelector(".frame")),
    ...brokenWords(things),
    ...smallTargets(things),
    ...(dialog ? [] : coverings(root)),
  ];
}

/** What must be the same in every state. The board may give way to the ending or a long notice. */
export function fixedPlaces({ shadowRoot: root }) {
  const parts = root.querySelectorAll(".scores div, .toolbar button");
  const { x, y, width } = root.querySelector(".stage").getBoundingClientRect();
  const boxes = [...parts].map((part) => part.getBoundingClientRect().toJSON());
  return JSON.stringify([x, y, width, boxes]);
}

/** How much of its usual width the board has. */
export const boardShare = ({ shadowRoot: root }) =>
  root.querySelector("[part=board]").getBoundingClientRect().width /
  root.querySelector(".stage").getBoundingClientRect().width;
