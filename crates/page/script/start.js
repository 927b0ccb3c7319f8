// Unpacks the player and starts it, or says why that cannot be done.

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

function unpackModule() {
  const packed = new Blob([fromBase64(element("module").textContent)]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": "application/wasm" } });
}

/** A module that unpacks with the right checksum is whole, so then it is the browser that lacks something. */
async function whyNotCompiled() {
  try {
    await unpackModule().arrayBuffer();
    return WORDS.tooOld;
  } catch {
    return WORDS.damaged;
  }
}

/** A code after # in the address. Sites and chats put other things there, and write some digits as %2B and the like. */
function codeInAddress() {
  const text = location.hash.slice(1).replace(/%([0-7][0-9a-f])/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  return /LLK\d/i.test(text) ? text : undefined;
}

/** Returns the path of what the page carries, if anything. */
function holdCargo(files) {
  const { textContent, dataset } = element("cargo");
  if (!textContent) return undefined;
  if (dataset.faces) files.write("/tab/carried/with faces.ron", fromBase64(dataset.faces));
  return host.hold("/tab/carried", dataset.name, fromBase64(textContent));
}

/** The player has these shortcuts too, and the browser would carry out its own as well. */
function keepShortcut(event) {
  if ((event.ctrlKey || event.metaKey) && /^[bdfghklmru]$/.test(event.key)) event.preventDefault();
}

/** When Chromium emulates a phone, it reports the canvas in the pixels of the real screen. The player sizes by that. */
function mendEmulatedPixels() {
  const name = "devicePixelContentBoxSize";
  const reported = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, name);
  if (!reported) return;
  Object.defineProperty(ResizeObserverEntry.prototype, name, {
    get() {
      const sizes = reported.get.call(this);
      const [width, height] = [this.contentRect.width, this.contentRect.height].map((side) => side * devicePixelRatio);
      if (Math.abs(sizes[0].inlineSize - width) < 2) return sizes;
      return [Object.create(ResizeObserverSize.prototype, { inlineSize: { value: width }, blockSize: { value: height } })];
    },
  });
}

function listen(files) {
  addEventListener("keydown", keepShortcut, true);
  addEventListener("hashchange", () => {
    host.arriveAsText(codeInAddress());
    files.saveTabFiles();
  });
  addEventListener("drop", ({ dataTransfer }) => host.arriveAsFile(dataTransfer.files[0]), true);
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && say(WORDS.crashed));
  // Back and Forward freeze the page, while its clock goes on.
  addEventListener("pagehide", host.interrupt);
  document.addEventListener("visibilitychange", () => document.hidden && host.interrupt());
  element("canvas").addEventListener("webglcontextlost", () => {
    host.interrupt();
    say(WORDS.crashed);
  });
}

async function start() {
  hasStarted = true;
  if (!window.WebAssembly || !window.DecompressionStream) return say(WORDS.tooOld);
  const files = new Files();
  const opening = files.open();
  let module, cargo;
  try {
    module = await WebAssembly.compileStreaming(unpackModule());
  } catch (error) {
    console.error(error);
    return say(await whyNotCompiled());
  }
  try {
    window.host = makeHost(files, new Workers(element("bindings").textContent, module));
    await wasm_bindgen({ module_or_path: module });
    cargo = holdCargo(files);
  } catch (error) {
    console.error(error);
    return say(WORDS.damaged);
  }
  await opening;
  mendEmulatedPixels();
  listen(files);
  try {
    await wasm_bindgen.play(element("canvas"), ownRoom() ?? codeInAddress() ?? cargo);
  } catch (error) {
    console.error(error);
    return say(error instanceof WebAssembly.RuntimeError ? WORDS.crashed : WORDS.noWebGl);
  }
  element("notice").hidden = true;
  element("canvas").focus();
}

start();
