/** The address of each file in a list such as "weights-1a2b3c4d.bin weights-3x4-5e6f7a8b.bin", by its name. */
export function weightsFiles(list: string, base: string): Record<string, string> {
  const files = list.split(" ").filter(Boolean);
  return Object.fromEntries(
    files.map((file) => [file.slice(0, file.lastIndexOf("-")), new URL(file, base).href]),
  );
}
