// Makes the page match fresh markup, and keeps the nodes that are still there. So the focus and a
// half-typed text survive, and a row that changes its place slides there.

const SLIDE = { duration: 320, easing: "ease-in-out" };

/** @type {(shown: Element, fresh: ParentNode) => void} */
export function patch(shown, fresh) {
  const sliding = [...shown.querySelectorAll("[data-slides]")];
  const before = sliding.map((element) => element.getBoundingClientRect());
  const places = sliding.map(placeOf);
  patchChildren(shown, fresh);
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  for (const [index, element] of sliding.entries()) {
    if (!element.isConnected || placeOf(element) === places[index]) continue;
    for (const animation of element.getAnimations()) animation.cancel();
    const [from, to] = [/** @type {DOMRect} */ (before[index]), element.getBoundingClientRect()];
    element.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, SLIDE);
  }
}

/** @type {(element: Element) => number} */
const placeOf = (element) => [...(element.parentElement?.children ?? [])].indexOf(element);

/** @type {(node: Node) => string} */
const keyOf = (node) => `${node.nodeName}#${node instanceof Element ? node.id : ""}`;

/** An old node is reused for the next fresh one with the same tag and id.
 * @type {(shown: Element, fresh: ParentNode) => void} */
function patchChildren(shown, fresh) {
  const unused = [...shown.childNodes];
  const nodes = [...fresh.childNodes].map((node) => {
    const index = unused.findIndex((old) => keyOf(old) === keyOf(node));
    const [old] = index < 0 ? [] : unused.splice(index, 1);
    if (old) patchNode(old, node);
    return old ?? node;
  });
  for (const node of unused) node.remove();
  for (const [index, node] of nodes.entries()) {
    if (shown.childNodes[index] !== node) shown.insertBefore(node, shown.childNodes[index] ?? null);
  }
}

/** @type {(old: Node, fresh: Node) => void} */
function patchNode(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
}
