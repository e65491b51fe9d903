// Loads a wasm file once for all the games on a page, and again after it fails.

type Source = Response | Uint8Array;
type Glue = (options: { module_or_path: Source }) => Promise<unknown>;

export class Engine<Exports extends Glue> {
  readonly #createGlue: () => Exports;
  readonly #source: () => Promise<Source>;
  #loading?: Promise<Exports>;
  /** Set once loading has finished, so that a game can start in the same task. */
  loaded?: Exports;

  constructor(createGlue: () => Exports, source: () => Promise<Source>) {
    this.#createGlue = createGlue;
    this.#source = source;
  }

  load(): Promise<Exports> {
    this.#loading ??= this.#instantiate().catch((error: unknown) => {
      this.discard();
      throw error;
    });
    return this.#loading;
  }

  /** After a panic an instance's memory cannot be trusted with another game. */
  discard(): void {
    this.#loading = this.loaded = undefined;
  }

  async #instantiate(): Promise<Exports> {
    const source = await this.#source();
    const glue = this.#createGlue();
    await glue({ module_or_path: source });
    this.loaded = glue;
    return glue;
  }
}
