// Pages of release 0.1 keep their files in local storage. People still open those pages, so the files are copied and
// left where they are, and copied again when such a page has changed them.

const OLD_KEY_START = "lianliankan:";
/** By path: when each file that has been copied was written. */
const COPIED_LIST = "/copied from local storage";
/** The player merges these with its own: see crates/player/src/library/older_pages.rs. */
const MERGED_FILES = /^\/kept\/(progress|daily|best|recent)\.ron$/;

/** Nothing where local storage is denied. */
function oldStorage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** Where the copy of an old file goes. Nowhere, if the one that is here is the better. */
function placeOfOldFile(database, path, old) {
  const own = database.get(path);
  if (!own) return path;
  if (MERGED_FILES.test(path)) return path.replace("/kept/", "/kept/from-older-pages/");
  if (path.startsWith("/kept/levels/")) {
    const isSame = own.bytes.length === old.bytes.length && own.bytes.every((byte, at) => byte === old.bytes[at]);
    return isSame ? undefined : path.replace(/(\.challenge)?\.\w+$/, (ending) => `-${old.modified}${ending}`);
  }
  return old.modified > own.modified ? path : undefined;
}

function copyOldFiles(database) {
  const list = database.get(COPIED_LIST);
  const copied = list ? JSON.parse(new TextDecoder().decode(list.bytes)) : {};
  let isChanged = false;
  for (const [key, value] of Object.entries(oldStorage() ?? {})) {
    if (!key.startsWith(OLD_KEY_START)) continue;
    // A value is the time of writing, a line break, and the text.
    const [path, end] = [key.slice(OLD_KEY_START.length), value.indexOf("\n")];
    const modified = Number(value.slice(0, end));
    if (copied[path] === modified) continue;
    const old = { bytes: new TextEncoder().encode(value.slice(end + 1)), modified };
    const place = placeOfOldFile(database, path, old);
    if (place) database.set(place, old);
    copied[path] = modified;
    isChanged = true;
  }
  if (isChanged) database.set(COPIED_LIST, { bytes: new TextEncoder().encode(JSON.stringify(copied)), modified: 0 });
}

/** What the user removes, or has finished, must not stay behind there. */
function removeOldFile(path) {
  oldStorage()?.removeItem(OLD_KEY_START + path);
}
