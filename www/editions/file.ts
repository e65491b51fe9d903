import { textOf } from "../element/files.ts";

/** Reads a response, but stops once it has more than `limit` bytes, which the caller then refuses. */
export async function boundedText({ body }: Response, limit: number): Promise<string> {
  const [reader, chunks] = [body?.getReader(), [] as BlobPart[]];
  for (let bytes = 0; bytes <= limit; ) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) break;
    chunks.push(chunk);
    bytes += chunk.length;
  }
  reader?.cancel();
  return textOf(new Blob(chunks));
}
