// Turns the bytes of an edition file into text.

import messages from "./faults.json";

/** Notepad's "Unicode" is UTF-16, which it marks with one of these first bytes. */
const UTF_16: Record<number, string> = { 255: "utf-16le", 254: "utf-16be" };

/** An error with the `key` by which the studio translates it, as those of the wasm have. */
const fault = (key: keyof typeof messages): Error =>
  Object.assign(new Error(messages[key]), { key });

/** Rejects, without reading on, once there are more than `limit` bytes. */
export async function editionText(
  stream: ReadableStream<Uint8Array<ArrayBuffer>> | null,
  limit: number,
): Promise<string> {
  const reader = stream?.getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    chunks.push(part.value);
    size += part.value.length;
    if (size > limit) {
      reader?.cancel();
      throw fault("too-large");
    }
  }
  const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
  try {
    return new TextDecoder(UTF_16[bytes[0] ?? 0], { fatal: true }).decode(bytes);
  } catch {
    throw fault("not-utf-8");
  }
}
