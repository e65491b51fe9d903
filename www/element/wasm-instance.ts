// Loads the game's wasm once for all the elements on a page, and again after a crash.
// It comes in two files that share one memory. `src/dom/split.rs` marks where they divide.

import { explainFailure, gameWasm, latestScript, screensModule, screensWasm } from "assets";
import { isSitePage } from "frame-assets";
import createGlue, { type Glue } from "../../target/glue/game.js";
import { addEnglish } from "./texts.ts";
import { withDownloadTimeout } from "./timeout.ts";

export type Handle = InstanceType<Glue["Handle"]>;
export type Screens = typeof import("../screens/screens.ts");

let current: Promise<WasmInstance> | undefined;

/** One instance of the game's wasm. */
export class WasmInstance {
  /** The dialogs' script. It is set once their wasm has been linked to this instance. */
  screens?: Screens;
  /** Passed on to the dialogs' script, which is bundled before the build's id is known. */
  readonly explainFailure: typeof explainFailure = explainFailure;
  readonly #glue = createGlue();
  /** The first file's exports. The second file imports its memory and tables from among them. */
  #exports!: WebAssembly.ModuleImports;
  #loadingScreens?: Promise<Screens>;

  static load(): Promise<WasmInstance> {
    current ??= new WasmInstance().#start();
    return current;
  }

  /** Makes the next `load` start a new instance, because a panic leaves this one's memory corrupt. */
  static discard(): void {
    current = undefined;
  }

  createHandle(): Handle {
    return new this.#glue.Handle();
  }

  /** Loads the dialogs' script and wasm. A failure is not remembered, so the next call tries again. */
  loadScreens(): Promise<Screens> {
    this.#loadingScreens ??= this.#fetchScreens().catch(async (error: unknown) => {
      const cause = await explainFailure(error);
      this.#loadingScreens = undefined;
      throw cause;
    });
    return this.#loadingScreens;
  }

  async #start(): Promise<WasmInstance> {
    try {
      this.#exports = { ...(await this.#glue({ module_or_path: await gameWasm() })) };
      if (!isSitePage) latestScript();
      return this;
    } catch (error) {
      WasmInstance.discard();
      throw await explainFailure(error);
    }
  }

  async #fetchScreens(): Promise<Screens> {
    const [screens, wasm] = await Promise.all([screensModule(), withDownloadTimeout(screensWasm)]);
    await WebAssembly.instantiate(wasm, { __wasm_split: this.#exports });
    addEnglish(screens.english);
    this.screens = screens;
    return screens;
  }
}
