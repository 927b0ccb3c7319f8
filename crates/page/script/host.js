// What the player asks of the browser. crates/ui/src/platform/page/script.rs declares the same functions.

/** One byte past the player's limit, so that it can say that a file is too large. */
const MOST_BYTES_READ = 64 * 1024 * 1024 + 1;

function makeHost(files, workers) {
  const [arrivedFiles, arrivedTexts] = [[], []];
  let wake = () => {};
  let interruption;
  // Making it can take a tenth of a second, which is better spent before the game. It is silent until the first tap.
  const sound = window.AudioContext && new AudioContext();

  /** Stops the game's clock as of now, even if the next frame is long in coming. */
  function interrupt() {
    interruption ??= performance.now();
    wake();
  }

  function arriveAsText(text) {
    if (!text?.trim()) return;
    arrivedTexts.push(text);
    wake();
  }

  /** Two files of one name are two files, unless they hold the same. */
  function hold(folder, name, bytes) {
    const checksum = bytes.reduce((sum, byte) => (Math.imul(sum, 31) + byte) >>> 0, 0);
    const path = `${folder}/${checksum}/${name.replaceAll("/", " ")}`;
    files.write(path, bytes);
    return path;
  }

  function ask(dialog) {
    interrupt();
    return showDialog(dialog);
  }

  return {
    ...makeSockets(() => wake()),
    interrupt,
    arriveAsText,
    hold,

    async arriveAsFile(file) {
      if (!file) return;
      const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
      arrivedFiles.push(hold("/opened", file.name, bytes));
      wake();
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

    read: (path) => files.get(path)?.bytes,
    length: (path) => files.get(path)?.bytes.length,
    modified: (path) => files.get(path)?.modified,
    // The bytes are a view of the player's memory.
    write: (path, bytes) => files.write(path, bytes.slice()),
    remove: (path) => files.remove(path),
    paths: () => files.paths(),
    canKeep: () => files.database.isAvailable,
    transact: (job) => files.database.transact(job),

    takeRefusal() {
      const name = files.refusal;
      files.refusal = undefined;
      return name;
    },

    takeNewsOfFiles() {
      const hasNews = files.hasNews;
      files.hasNews = false;
      return hasNews;
    },

    onNews(callback) {
      wake = files.wake = callback;
    },

    nextFile: () => arrivedFiles.shift(),
    nextText: () => arrivedTexts.shift(),

    takeInterruption() {
      const time = interruption;
      interruption = undefined;
      return time;
    },

    chooseFile() {
      interrupt();
      // An iPhone reports the choice only to an input that is in the document.
      const input = element("chooser");
      input.value = "";
      input.onchange = () => this.arriveAsFile(input.files[0]);
      input.click();
    },

    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    async askForText(title, note, accept, cancel) {
      arriveAsText(await ask({ title, note, accept, cancel }));
    },

    async copy(text, title, note, accept, cancel, done) {
      const write = async () => navigator.clipboard.writeText(text);
      const showText = async () => (await ask({ title, note, text, accept, cancel, onAccept: copyField })) !== undefined;
      done(await write().then(() => true, showText));
    },

    showLicences: (title, cancel) => ask({ title, text: element("licences").textContent, cancel, isLong: true }),

    setTitle(title) {
      document.title = title;
    },

    isFullScreen: () => (document.fullscreenEnabled ? Boolean(document.fullscreenElement) : undefined),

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
