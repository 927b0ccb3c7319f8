// Files in IndexedDB, with a copy in memory for the player to read at once.
//
// A file is { bytes, modified }, and its key is [path, revision]. So the keys alone tell what other tabs have changed.

function finished(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function committed(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
  });
}

class Database {
  /** By path: { bytes, modified, revision }, as of the last transaction. */
  #stored = new Map();
  /** By path: what is written and not yet stored, with null for a file that is removed. */
  #unsaved = new Map();
  /** The paths that have changed since a transaction last tried to store them. */
  #untried = new Set();
  #connection = null;
  #lastTransaction = Promise.resolve();
  /** False where the browser denies the page its storage. All is then kept in memory. */
  isAvailable = true;
  /** Called with the error and the paths of a write that the browser has refused. */
  onRefusal = () => {};
  /** Called with the paths of a write that has been stored. */
  onStored = () => {};

  async open() {
    try {
      await this.#begin("readonly");
    } catch {
      this.isAvailable = false;
    }
  }

  get(path) {
    return (this.#unsaved.has(path) ? this.#unsaved : this.#stored).get(path) ?? undefined;
  }

  paths() {
    return [...new Set([...this.#stored.keys(), ...this.#unsaved.keys()])].filter((path) => this.get(path));
  }

  /** With null, it removes the file. */
  set(path, file) {
    if (!file && !this.get(path)) return;
    this.#unsaved.set(path, file && { ...file, revision: Math.random() });
    if (this.#untried.size === 0) this.#later(() => this.#untried.size > 0 && this.#run(() => {}));
    this.#untried.add(path);
  }

  /** Gives up a write that was refused. */
  forget(path) {
    this.#unsaved.delete(path);
  }

  /** Runs `job` after the jobs before it, with the files up to date and no other tab writing. */
  transact(job) {
    return this.#later(() => this.#run(job));
  }

  #later(step) {
    this.#lastTransaction = this.#lastTransaction.then(step).catch(reportError);
    return this.#lastTransaction;
  }

  async #connect() {
    const request = indexedDB.open("lianliankan", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    const connection = await finished(request);
    // The user has cleared the site's data, or the browser has dropped the connection, as an iPhone does.
    connection.onclose = connection.onversionchange = () => {
      connection.close();
      this.#connection = null;
    };
    return connection;
  }

  /** Starts a transaction, and reads what has changed since the last. */
  async #begin(mode) {
    this.#connection ??= await this.#connect();
    const store = this.#connection.transaction("files", mode).objectStore("files");
    const revisions = new Map(await finished(store.getAllKeys()));
    const changed = [...revisions].filter(([path, revision]) => this.#stored.get(path)?.revision !== revision);
    const files = await Promise.all(changed.map((key) => finished(store.get(key))));
    for (const path of this.#stored.keys()) {
      if (!revisions.has(path)) this.#stored.delete(path);
    }
    changed.forEach(([path, revision], index) => {
      this.#stored.set(path, { ...files[index], revision });
      // Another tab has written it since this one's write was refused.
      if (!this.#untried.has(path)) this.#unsaved.delete(path);
    });
    return store;
  }

  async #run(job) {
    if (!this.isAvailable) return job();
    let store, failure;
    try {
      store = await this.#begin("readwrite");
    } catch (error) {
      [this.#connection, failure] = [null, error];
    }
    job();
    const paths = [...this.#untried];
    const frees = paths.some((path) => this.#unsaved.get(path) === null);
    this.#untried.clear();
    if (paths.length === 0) return;
    failure ??= await this.#store(store, paths);
    if (failure) this.onRefusal(failure, paths);
    else if (frees) await this.#retry();
  }

  /** Returns the error if the browser refuses. */
  async #store(store, paths) {
    const changes = paths.filter((path) => this.#unsaved.has(path)).map((path) => [path, this.#unsaved.get(path)]);
    const done = committed(store.transaction);
    try {
      for (const [path, file] of changes) {
        store.delete(IDBKeyRange.bound([path], [path, []]));
        if (file) store.put({ bytes: file.bytes, modified: file.modified }, [path, file.revision]);
      }
      store.transaction.commit?.();
      await done;
    } catch (error) {
      return error;
    }
    for (const [path, file] of changes) {
      if (file) this.#stored.set(path, file);
      else this.#stored.delete(path);
      if (this.#unsaved.get(path) === file) this.#unsaved.delete(path);
    }
    this.onStored(paths);
  }

  /** Each file alone, so that a large one does not hold back the records. */
  async #retry() {
    for (const path of [...this.#unsaved.keys()]) {
      await this.#store(await this.#begin("readwrite"), [path]);
    }
  }
}
