// Looks into the browser's storage from outside the game. These functions run in the page.

/** The rows of the library, by key. With `changes`, it first puts those rows in. */
export async function storedRows(changes) {
  const settled = (request) =>
    new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror })).then(
      () => request.result,
    );
  const opening = indexedDB.open("game-2048");
  opening.onupgradeneeded = () => opening.result.createObjectStore("rows", { keyPath: "key" });
  const database = await settled(opening);
  const store = database
    .transaction("rows", changes ? "readwrite" : "readonly")
    .objectStore("rows");
  for (const [key, text] of Object.entries(changes ?? {})) store.put({ key, text });
  const rows = await settled(store.getAll());
  database.close();
  return Object.fromEntries(rows.map(({ key, text }) => [key, text]));
}

/** Does what "clear site data" does. */
export async function clearStorage() {
  localStorage.clear();
  for (const { name } of await indexedDB.databases()) {
    await new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess }));
  }
}

/**
 * Matches the saved row of the game in this state, if the row has its moves. The row's record has their
 * times, so it is not the element's `record`.
 */
export const rowOf = ({ seed, moves }) =>
  new RegExp(`&seed=${seed}&[^;"]*&turn=${moves}&[^;"]*&record=A`);
