// Mirrors Python's home folder, which is in memory, in IndexedDB.
//
// Each write is one transaction that gives the database a new revision, and is refused if the revision is not the one
// that this tab last read. That keeps tabs apart with no lock, which plain HTTP lacks and a frozen tab would never free.

export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Storage {
  #name;
  #database = null;
  #revision; // undefined while the database is empty
  #known = new Map(); // by path: the file's state in memory when it was last read or written, and the revision that wrote it

  constructor(name, FS, home) {
    this.#name = name;
    this.FS = FS;
    this.home = home;
  }

  /** Whether nothing had ever been stored when it was last read. */
  get isNew() {
    return this.#revision === undefined;
  }

  /** The revision that was last read or written. */
  get revision() {
    return this.#revision;
  }

  /** Returns the database's `revision`, or a note that `write` was given. */
  async state(key) {
    return result((await this.#stores("readonly")).state.get(key));
  }

  /** Brings the folder up to date, and returns whether it had to. With `undo`, changes that were not stored go too. */
  async read(undo = false) {
    const stores = await this.#stores("readonly");
    const revision = await result(stores.state.get("revision"));
    if (revision === this.#revision && !undo) return false;
    const records = new Map((await result(stores.files.getAll())).map((record) => [record.path, record]));
    for (const [path, node] of this.#files()) {
      const current = !this.#hasChanged(path, node) && this.#known.get(path).revision === records.get(path)?.revision;
      if (!current) this.FS.unlink(`${this.home}/${path}`);
    }
    this.#removeEmptyFolders(this.home);
    const kept = this.#files();
    for (const path of this.#known.keys()) if (!kept.has(path)) this.#known.delete(path);
    for (const record of records.values()) if (!kept.has(record.path)) this.#restore(record);
    this.#revision = revision;
    return true;
  }

  /**
   * Stores what has changed and any `note`, a key with its value: all or nothing. Returns false if another tab wrote
   * first, and throws if it is refused.
   */
  async write(note) {
    const files = this.#files();
    const changed = [...files].filter(([path, node]) => this.#hasChanged(path, node));
    const removed = [...this.#known.keys()].filter((path) => !files.has(path));
    if (!changed.length && !removed.length && !note) return true;

    const stores = await this.#stores("readwrite");
    if ((await result(stores.state.get("revision"))) !== this.#revision) return false;
    const revision = crypto.getRandomValues(new Uint32Array(2)).join();
    const { transaction } = stores.files;
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      try {
        for (const path of removed) stores.files.delete(path);
        for (const [path, { mtime }] of changed) stores.files.put({ path, mtime, revision, data: this.FS.readFile(`${this.home}/${path}`) });
        if (note) stores.state.put(note.value, note.key);
        stores.state.put(revision, "revision");
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
    this.#revision = revision;
    for (const path of removed) this.#known.delete(path);
    for (const [path, node] of changed) this.#remember(path, node, revision);
    return true;
  }

  async #stores(mode) {
    const begin = () => this.#database.transaction(["files", "state"], mode);
    let transaction;
    try {
      transaction = begin();
    } catch {
      // It is not open yet, or the browser closed it while the tab slept.
      const opening = indexedDB.open(this.#name, 1);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore("files", { keyPath: "path" });
        opening.result.createObjectStore("state");
      };
      this.#database = await result(opening);
      this.#database.onversionchange = ({ target }) => target.close();
      transaction = begin();
    }
    return { files: transaction.objectStore("files"), state: transaction.objectStore("state") };
  }

  /** Returns each file's node by its path. This runs for every move, and `stat` would take many times as long. */
  #files(folder = this.FS.lookupPath(this.home).node, prefix = "", found = new Map()) {
    for (const [name, node] of Object.entries(folder.contents)) {
      if (this.FS.isDir(node.mode)) this.#files(node, `${prefix}${name}/`, found);
      else found.set(prefix + name, node);
    }
    return found;
  }

  #hasChanged(path, node) {
    const known = this.#known.get(path);
    return known?.node !== node || known.mtime !== node.mtime || known.size !== node.usedBytes;
  }

  #remember(path, node, revision) {
    this.#known.set(path, { node, mtime: node.mtime, size: node.usedBytes, revision });
  }

  #restore({ path, mtime, revision, data }) {
    const file = `${this.home}/${path}`;
    this.FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
    this.FS.writeFile(file, data, { canOwn: true });
    this.FS.utime(file, mtime, mtime);
    this.#remember(path, this.FS.lookupPath(file).node, revision);
  }

  #removeEmptyFolders(path) {
    for (const [name, node] of Object.entries(this.FS.lookupPath(path).node.contents)) {
      if (!this.FS.isDir(node.mode)) continue;
      this.#removeEmptyFolders(`${path}/${name}`);
      if (!Object.keys(node.contents).length) this.FS.rmdir(`${path}/${name}`);
    }
  }
}
