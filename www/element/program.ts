// Loads the game's program once for all the elements on a page, and again after a crash.
// It comes in several wasm files that share one memory: `src/dom/split.rs` marks the cuts.

import { blame, gameWasm, screensModule, screensWasm } from "assets";
import createGlue, { type Exports } from "../../target/glue/game.js";
import { inTime } from "../expiry.ts";
import { instantiate } from "../wasm.ts";
import { addEnglish, type Table } from "./texts.ts";

export type Handle = InstanceType<Exports["Handle"]>;
export type Screens = typeof import("../screens/screens.ts");

let current: Promise<Program> | undefined;

export class Program {
  /** Set once the late code has been joined to this instance. */
  screens?: Screens;
  /** For the late script, which does not know which build it is of. */
  readonly blame: typeof blame = blame;
  readonly #glue = createGlue();
  #joining?: Promise<Screens>;

  static load(): Promise<Program> {
    current ??= new Program().#start();
    return current;
  }

  /** After a panic an instance's memory cannot be trusted with another game. */
  static discard(): void {
    current = undefined;
  }

  createHandle(): Handle {
    return new this.#glue.exports.Handle();
  }

  /** A failure is not remembered, so the next call tries again. */
  loadLateCode(): Promise<Screens> {
    this.#joining ??= this.#join().catch(async (error: unknown) => {
      const cause = await blame(error);
      this.#joining = undefined;
      throw cause;
    });
    return this.#joining;
  }

  /** Joins more wasm files to this instance, with the English that they use. */
  async add(parts: Uint8Array[], english: Table): Promise<void> {
    for (const part of parts) await instantiate(part, this.#glue.shared());
    addEnglish(english);
  }

  async #start(): Promise<Program> {
    try {
      this.#glue.adopt(await instantiate(await gameWasm(), this.#glue.imports));
      return this;
    } catch (error) {
      Program.discard();
      throw await blame(error);
    }
  }

  async #join(): Promise<Screens> {
    const [screens, ...parts] = await inTime((signal) =>
      Promise.all([screensModule(), ...screensWasm(signal)]),
    );
    await this.add(parts, screens.english);
    this.screens = screens;
    return screens;
  }
}
