// The files opened last, kept in the browser, so that their other games outlast a reload. A file
// would be too much to copy into every history entry. Where storage is blocked, it keeps nothing.

/** @import { GameFile } from "fivefold/types.js" */

const DATABASE = "fivefold.files";
const VERSION = 1;
const STORE = "files";
const KEPT_FILES = 10;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @template T
 * @param {(store: IDBObjectStore) => Promise<T>} work
 */
async function withStore(work) {
  try {
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "id" });
    const database = await resultOf(request);
    const store = database.transaction(STORE, "readwrite").objectStore(STORE);
    database.close();
    return await work(store);
  } catch {
    return undefined;
  }
}

/** @param {GameFile} file Its id is greater than those of earlier files. */
export function shelve(file) {
  return withStore(async (store) => {
    store.put(file);
    const ids = await resultOf(store.getAllKeys());
    for (const id of ids.slice(0, -KEPT_FILES)) store.delete(id);
  });
}

/**
 * @param {number} id
 * @returns {Promise<GameFile | undefined>}
 */
export function unshelve(id) {
  return withStore((store) => resultOf(store.get(id)));
}
