/** The start of a download: all of it up to `limit` bytes, and just enough more to be refused. */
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

/** Unlike `blob.text()`, this follows a UTF-16 byte-order mark, as Notepad can write. */
export function textOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(blob);
  });
}
