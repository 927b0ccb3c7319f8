// What the player asks of the browser. crates/ui/src/platform/page/script.rs declares the same functions.

/** One byte past the player's limit, so that it can say that a file is too large. */
const MOST_BYTES_READ = 64 * 1024 * 1024 + 1;

function makeHost(files, workers) {
  const arrivals = [];
  let wake = () => {};
  // Making it can take a tenth of a second, which is better spent before the game. It is silent until the first tap.
  const sound = window.AudioContext && new AudioContext();

  function arrive(name, bytes) {
    // Pages on one computer share their storage, and two of them may carry different levels of one name.
    const checksum = bytes.reduce((sum, byte) => (Math.imul(sum, 31) + byte) >>> 0, 0);
    const path = `/opened/${checksum}/${name.replaceAll("/", " ")}`;
    files.hold(path, bytes);
    arrivals.push(path);
    wake();
    return path;
  }

  return {
    arrive,

    async arriveAsFile(file) {
      arrive(file.name, new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer()));
    },

    today() {
      const now = new Date();
      return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    },

    play(samples, rate) {
      if (!sound) return;
      sound.resume();
      const buffer = sound.createBuffer(1, samples.length, rate);
      buffer.getChannelData(0).set(samples);
      const source = new AudioBufferSourceNode(sound, { buffer });
      source.connect(sound.destination);
      source.start();
    },

    read: (path) => files.read(path),
    exists: (path) => files.modified(path) !== undefined,
    write: (path, text) => files.write(path, text),
    remove: (path) => files.remove(path),
    paths: () => files.paths(),
    modified: (path) => files.modified(path),
    canKeep: () => files.storage !== null,

    onNews(callback) {
      wake = callback;
    },

    nextArrival: () => arrivals.shift(),

    chooseFile() {
      const input = Object.assign(document.createElement("input"), { type: "file" });
      input.onchange = () => input.files[0] && this.arriveAsFile(input.files[0]);
      input.click();
    },

    askForText(question) {
      // After the frame that asks has been drawn.
      setTimeout(() => {
        const text = prompt(question);
        if (text) arrive("code", new TextEncoder().encode(text));
      });
    },

    setTitle(title) {
      document.title = title;
    },

    setFullScreen(isWanted) {
      if (isWanted === Boolean(document.fullscreenElement)) return;
      const asked = isWanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen();
      // Without a tap just before, the browser says no, and the page stays as it is.
      asked?.catch(() => {});
    },

    startSearch: (message, done) => workers.start(message, done),
    cancelSearch: (number) => workers.cancel(number),
  };
}
