// What may be used although one of the oldest browsers lacks it, and why. A key is a feature as a
// failure names it. A property brings its keywords with it, and an interface its members.

export const ALLOWED = {
  "::-moz-range-thumb": "Each browser reads its own name for a slider's thumb.",
  "::-webkit-slider-thumb": "Without it, the chart's unseen thumb keeps its usual size.",
  "-webkit-tap-highlight-color": "Only the browsers that have it draw a highlight.",
  "-webkit-touch-callout": "Only iOS has the callout.",
  "font-family: ui-monospace": "The next font in the list takes its place.",
  "font-family: ui-rounded": "The next font in the list takes its place.",
  "font-size-adjust": "Without it, digits keep the width that their font gives them.",
  "forced-color-adjust": "Safari never forces colours.",
  "text-wrap": "Without it, lines break less evenly.",

  "CanvasRenderingContext2D.imageSmoothingQuality":
    "Without it, pictures are scaled a little less well.",
  CloseWatcher: "Looked for first. Without it, the back gesture leaves the page.",
  "Navigator.share": "Called inside a `try`, which falls back on the clipboard.",
  "Navigator.vibrate": "Called with `?.`.",
};

/** wasm-bindgen's scripts have no types, so the check takes some names for the browser's. */
const ALLOWED_IN_GLUE = {
  "ArrayBuffer.detached": "Compared with `undefined` first.",
  "HTMLInputElement.capture": "It is a listener's option.",
  "Performance.memory": "It is the wasm's memory.",
  "PreferenceManager.contrast": "It is a function of the studio's wasm.",
  "RTCIceCandidate.address": "It is a contest's address.",
  "Symbol.dispose": "Looked for first.",
};

export function isAllowed({ feature, file }) {
  if (/target.glue/.test(file) && Object.hasOwn(ALLOWED_IN_GLUE, feature)) return true;
  return [feature, feature.split(/\.|: /)[0]].some((key) => Object.hasOwn(ALLOWED, key));
}
