// Files by path. Where one lives follows from how its path starts:
//
//   /kept/          in the browser's database, which other pages on the same computer or site can read
//   /tab/carried/   in the page itself
//   /tab/           in the tab's history entry, which outlasts a reload and is this page's alone
//   /opened/        in memory

/** Firefox refuses a history entry of 16 MB, and writing one holds up the page. */
const MOST_BYTES_IN_HISTORY = 8_000_000;

class Files {
  database = new Database();
  /** By path: { bytes, modified }. */
  #inMemory = new Map(history.state?.tabFiles);
  #isHistoryDue = false;
  /** The name of the error with which the browser has last refused a write, until the player takes it. */
  refusal;
  /** Whether another tab has changed something, until the player takes that. */
  hasNews = false;
  wake = () => {};

  async open() {
    this.database.onRefusal = (error, paths) => {
      // Records are worth having until the page is closed. A level must not look kept when it is not.
      paths.filter((path) => path.startsWith("/kept/levels/")).forEach((path) => this.database.forget(path));
      this.refusal = error.name;
      this.wake();
    };
    const otherTabs = new BroadcastChannel("lianliankan");
    this.database.onStored = (paths) => {
      // A game is saved each second, and is checked before it is played on.
      if (paths.some((path) => !/^.kept.(games|attempts)/.test(path))) otherTabs.postMessage("changed");
    };
    otherTabs.onmessage = () =>
      this.database.transact(() => {
        this.hasNews = true;
        this.wake();
      });
    await this.database.open();
    await this.database.transact(() => copyOldFiles(this.database));
  }

  get(path) {
    return this.#inMemory.get(path) ?? this.database.get(path);
  }

  paths() {
    return [...this.database.paths(), ...this.#inMemory.keys()];
  }

  write(path, bytes) {
    const file = { bytes, modified: Date.now() };
    if (path.startsWith("/kept/")) return this.database.set(path, file);
    // Maps keep their order, and the latest come last.
    this.#inMemory.delete(path);
    this.#inMemory.set(path, file);
    this.saveTabFiles();
  }

  remove(path) {
    this.database.set(path, null);
    removeOldFile(path);
    if (this.#inMemory.delete(path)) this.saveTabFiles();
  }

  /** A new address has a new history entry, which needs them too. */
  saveTabFiles() {
    if (this.#isHistoryDue) return;
    this.#isHistoryDue = true;
    setTimeout(() => {
      this.#isHistoryDue = false;
      let room = MOST_BYTES_IN_HISTORY;
      const tabFiles = [];
      for (const [path, file] of [...this.#inMemory].reverse()) {
        if (!path.startsWith("/tab/") || path.startsWith("/tab/carried/") || file.bytes.length > room) continue;
        room -= file.bytes.length;
        tabFiles.unshift([path, file]);
      }
      try {
        history.replaceState({ tabFiles }, "");
      } catch {
        // A reload then opens the page's own level, and the game waits until its level is opened again.
      }
    });
  }
}
