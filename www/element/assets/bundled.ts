// Where the element's parts come from in the npm package and the one-file builds: plain imports,
// which any bundler can follow and which need no address.

import type * as Fetched from "./fetched.ts";

/** There is no page to open shared links, unless the host names one. */
export const site: typeof Fetched.site = "";

export const latestScript: typeof Fetched.latestScript = async () => "";

export const explainFailure: typeof Fetched.explainFailure = async (error) => error;

export const hasGameWasm: typeof Fetched.hasGameWasm = () => false;

export const gameWasm: typeof Fetched.gameWasm = async () =>
  (await import("../../../target/glue/game.wasm")).default;

export const screensWasm: typeof Fetched.screensWasm = async () =>
  (await import("../../../target/glue/screens.wasm")).default;

export const screensModule: typeof Fetched.screensModule = () => import("../../screens/screens.ts");

export const hostedModule: typeof Fetched.hostedModule = () => import("../storage/hosted.ts");

export const editionModule: typeof Fetched.editionModule = () =>
  import("../../editions/applied-edition.ts");

export const editionWasm: typeof Fetched.editionWasm = async () =>
  (await import("../../../target/glue/edition.wasm")).default;

export const texts: typeof Fetched.texts = async (language) =>
  (await import(`../../texts/${language}.json`)).default;
