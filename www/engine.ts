// Loads a wasm file once for all the games on a page, and again after it fails.

type Source = Response | Uint8Array;

/** What `xtask/src/wasm.rs` makes of wasm-bindgen's glue. */
export interface Glue<Exports> {
  exports: Exports;
  imports: WebAssembly.Imports;
  adopt(instance: WebAssembly.Instance): void;
}

export async function instantiate<Exports>(glue: Glue<Exports>, source: Source): Promise<Exports> {
  // Only a file that is served with the right type can be compiled while it arrives.
  const isResponse = source instanceof Response;
  const { instance } = await (isResponse &&
  source.headers.get("content-type") === "application/wasm"
    ? WebAssembly.instantiateStreaming(source, glue.imports)
    : WebAssembly.instantiate(
        isResponse ? await source.arrayBuffer() : (source as BufferSource),
        glue.imports,
      ));
  glue.adopt(instance);
  return glue.exports;
}

export class Engine<Exports> {
  readonly #createGlue: () => Glue<Exports>;
  readonly #source: () => Promise<Source>;
  #loading?: Promise<Exports>;
  /** Set once loading has finished, so that a game can start in the same task. */
  loaded?: Exports;

  constructor(createGlue: () => Glue<Exports>, source: () => Promise<Source>) {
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
    this.loaded = await instantiate(this.#createGlue(), await this.#source());
    return this.loaded;
  }
}
