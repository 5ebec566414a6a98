// The game's files, in IndexedDB. Its transactions take turns, so two tabs keep each other's changes.

import type { Files, Trouble } from "./protocol";

const STORE = "files";
/** In milliseconds. Some browsers never answer at all. */
const PATIENCE = 3000;

export class FileStore {
  /** As they were last seen. Once storage has failed, they are only here. */
  files: Files = {};
  private database: IDBDatabase | null = null;
  private trouble: Trouble | null = null;
  private turn: Promise<void> = Promise.resolve();

  static async open(): Promise<FileStore> {
    const store = new FileStore();
    try {
      store.database = await connect();
    } catch {
      store.trouble = "storageRefused";
    }
    await store.change((files) => files);
    return store;
  }

  /** `edit` is called once, whatever becomes of the storage. */
  change(edit: (files: Files) => Files): Promise<void> {
    this.turn = this.turn.then(() => this.changeNow(edit));
    return this.turn;
  }

  takeTrouble(): Trouble | null {
    const trouble = this.trouble;
    this.trouble = null;
    return trouble;
  }

  private async changeNow(edit: (files: Files) => Files): Promise<void> {
    let isEdited = false;
    const editHere = (files: Files): Files => {
      isEdited = true;
      this.files = edit(files);
      return this.files;
    };
    try {
      if (this.database) await transact(this.database, editHere);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.trouble = isFull ? "storageFull" : "storageRefused";
      this.database = null;
    }
    if (!isEdited) editHere(this.files);
  }
}

function connect(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("tictactoe");
    const timer = setTimeout(reject, PATIENCE);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = reject;
    request.onsuccess = () => {
      clearTimeout(timer);
      resolve(request.result);
    };
  });
}

function transact(database: IDBDatabase, edit: (files: Files) => Files): Promise<void> {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, "readwrite");
    const store = transaction.objectStore(STORE);
    const names = store.getAllKeys();
    const texts = store.getAll();
    texts.onsuccess = () => {
      const before = Object.fromEntries(names.result.map((name, at) => [name, texts.result[at]]));
      for (const [name, text] of Object.entries(edit(before))) {
        if (before[name] !== text) store.put(text, name);
      }
    };
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}
