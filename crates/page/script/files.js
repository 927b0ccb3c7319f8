// Files by path. Those under /kept are in the browser's storage; what was opened lasts only as long as the page.

const KEPT = "/kept/";
const KEY_START = "lianliankan:";

/** The browser's storage, or null where it is denied. */
function findStorage() {
  try {
    localStorage.getItem(KEY_START);
    return localStorage;
  } catch {
    return null;
  }
}

class Files {
  storage = findStorage();
  /** By path: { bytes, modified }. */
  inMemory = new Map();

  /** A stored value is the time of writing, a line break, and the text. */
  #stored(path) {
    const value = this.storage?.getItem(KEY_START + path);
    if (!value) return undefined;
    const end = value.indexOf("\n");
    return { modified: Number(value.slice(0, end)), text: value.slice(end + 1) };
  }

  read(path) {
    const stored = this.#stored(path);
    return stored ? new TextEncoder().encode(stored.text) : this.inMemory.get(path)?.bytes;
  }

  modified(path) {
    return (this.#stored(path) ?? this.inMemory.get(path))?.modified;
  }

  hold(path, bytes) {
    this.inMemory.set(path, { bytes, modified: Date.now() });
  }

  write(path, text) {
    if (!this.storage || !path.startsWith(KEPT)) {
      this.hold(path, new TextEncoder().encode(text));
      return true;
    }
    try {
      this.storage.setItem(KEY_START + path, `${Date.now()}\n${text}`);
      return true;
    } catch {
      return false;
    }
  }

  remove(path) {
    this.storage?.removeItem(KEY_START + path);
    this.inMemory.delete(path);
  }

  paths() {
    const keys = Object.keys(this.storage ?? {}).filter((key) => key.startsWith(KEY_START));
    return [...keys.map((key) => key.slice(KEY_START.length)), ...this.inMemory.keys()];
  }
}
