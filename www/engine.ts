// Loads a wasm file once for all the games on a page, and again after it fails.

type Glue = (options: { module_or_path: Response }) => Promise<unknown>;

export class Engine<Exports extends Glue> {
  readonly #createGlue: () => Exports;
  readonly #url: () => URL;
  #loading?: Promise<Exports>;
  /** Set once loading has finished, so that a game can start in the same task. */
  loaded?: Exports;

  constructor(createGlue: () => Exports, url: () => URL) {
    this.#createGlue = createGlue;
    this.#url = url;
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
    const response = await fetch(this.#url());
    if (!response.ok) throw new Error(`HTTP ${response.status}: ${response.url}`);
    const glue = this.#createGlue();
    await glue({ module_or_path: response });
    this.loaded = glue;
    return glue;
  }
}
