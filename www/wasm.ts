// Instantiating a wasm file.

export type Source = Response | Uint8Array;

/** What `xtask/src/glue.rs` makes of wasm-bindgen's glue. Each serves one instance. */
export interface Glue<Exports> {
  exports: Exports;
  imports: WebAssembly.Imports;
  adopt(instance: WebAssembly.Instance): void;
  /** The memory and tables that a second part of the same program imports. */
  shared(): WebAssembly.Imports;
}

export async function instantiate(
  source: Source,
  imports: WebAssembly.Imports,
): Promise<WebAssembly.Instance> {
  // Only a file that is served with the right type can be compiled while it arrives.
  const isResponse = source instanceof Response;
  const { instance } = await (isResponse &&
  source.headers.get("content-type") === "application/wasm"
    ? WebAssembly.instantiateStreaming(source, imports)
    : WebAssembly.instantiate(
        isResponse ? await source.arrayBuffer() : (source as BufferSource),
        imports,
      ));
  return instance;
}
