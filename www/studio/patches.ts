// The differences between two nested objects. Undo keeps these and not whole drafts, because every
// whole draft would hold its own copy of all the pictures.

/** Values by their paths, such as `draft/tiles/2/label`. In a patch, `undefined` removes a value. */
export type Patch = Record<string, unknown>;

/** Every value inside `object` that is not an object itself. An array counts as one value. */
export function flatten(object: object, prefix = ""): Patch {
  const flat: Patch = {};
  for (const [key, value] of Object.entries(object)) {
    const isNested = typeof value === "object" && !Array.isArray(value);
    Object.assign(flat, isNested ? flatten(value, `${prefix}${key}/`) : { [prefix + key]: value });
  }
  return flat;
}

/** The patch that turns `from` into `to`. */
export function difference(from: object, to: object): Patch {
  const [old, wanted] = [flatten(from), flatten(to)];
  const paths = Object.keys({ ...old, ...wanted }).filter((path) => old[path] !== wanted[path]);
  return Object.fromEntries(paths.map((path) => [path, wanted[path]]));
}

export function patched<Whole extends object>(object: Whole, patch: Patch): Whole {
  const result: Patch = {};
  for (const [path, value] of Object.entries({ ...flatten(object), ...patch })) {
    if (value === undefined) continue;
    const keys = path.split("/");
    const last = keys.pop() as string;
    let parent = result;
    for (const key of keys) {
      parent[key] ??= {};
      parent = parent[key] as Patch;
    }
    parent[last] = value;
  }
  return result as Whole;
}
