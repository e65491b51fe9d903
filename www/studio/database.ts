// What the studio keeps between visits. It is in IndexedDB, since pictures would not fit into
// localStorage.

export const NAME: string = `game-2048-studio ${new URL(".", location.href).pathname}`;

let database: Promise<IDBDatabase> | undefined;

function result<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function objectStore(): Promise<IDBObjectStore> {
  if (!database) {
    const opening = indexedDB.open(NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore("shelf");
    database = result(opening);
  }
  return (await database).transaction("shelf", "readwrite").objectStore("shelf");
}

export async function loadValue<Value>(key: string): Promise<Value | undefined> {
  return result((await objectStore()).get(key));
}

export async function saveValues(values: object): Promise<void> {
  const store = await objectStore();
  for (const [key, value] of Object.entries(values)) store.put(value, key);
  await new Promise((oncomplete, onabort) => {
    Object.assign(store.transaction, { oncomplete, onabort }).commit();
  });
}
