// Reading a file, and handing one to the user.

function read(blob: Blob, how: "readAsText" | "readAsDataURL", encoding?: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader[how](blob, encoding);
  });
}

/** Unlike `blob.text()`, this follows a UTF-16 byte-order mark, as Notepad can write. */
export const textOf = (blob: Blob, encoding?: string): Promise<string> =>
  read(blob, "readAsText", encoding);

export const dataUrl = (blob: Blob): Promise<string> => read(blob, "readAsDataURL");

export function save(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the blob only after the user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
