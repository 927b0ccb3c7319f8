// Unpacks the player and starts it, or says why that cannot be done.

const WORDS = {
  loading: ["Loading…", "正在加载…"],
  tooOld: ["This browser is too old for the game. Try a newer one.", "这个浏览器太旧，无法运行游戏。请换用较新的浏览器。"],
  noWebGl: [
    "The game needs WebGL, which this browser lacks or has turned off. Turn on its hardware acceleration, or try another.",
    "游戏需要 WebGL，而这个浏览器不支持或已将其关闭。请打开硬件加速，或换用其他浏览器。",
  ],
  damaged: ["The page is damaged or cut short. Download it again.", "网页已损坏或不完整。请重新下载。"],
  crashed: ["The game has stopped. Reload the page to go on from your last move.", "游戏已停止。重新加载网页，即可从上一步继续。"],
};

const element = (id) => document.getElementById(id);

function say([english, chinese]) {
  element("notice").textContent = navigator.language.startsWith("zh") ? chinese : english;
  element("notice").hidden = false;
}

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

function compileModule() {
  const packed = new Blob([fromBase64(element("module").textContent)]).stream();
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(packed.pipeThrough(new DecompressionStream("gzip")), { headers }));
}

/** A code after # in the address. Chat programs write some of its digits as %2B and the like. */
function openCodeInAddress() {
  const code = location.hash.slice(1).replace(/%([0-7][0-9a-f])/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  if (code) host.arrive("link", new TextEncoder().encode(code));
}

function openCargo(files) {
  const { textContent, dataset } = element("cargo");
  if (!textContent) return;
  const path = host.arrive(dataset.name, fromBase64(textContent));
  // The player seeks a challenge's faces in the levels beside it.
  if (dataset.faces) files.hold(path.replace(/[^/]*$/, "with faces.ron"), fromBase64(dataset.faces));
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

async function start() {
  if (!window.WebAssembly || !window.DecompressionStream) return say(WORDS.tooOld);
  say(WORDS.loading);
  try {
    const module = await compileModule();
    const files = new Files();
    window.host = makeHost(files, new Workers(element("bindings").textContent, module));
    await wasm_bindgen({ module_or_path: module });
    openCodeInAddress();
    if (!location.hash) openCargo(files);
  } catch (error) {
    console.error(error);
    return say(WORDS.damaged);
  }
  mendEmulatedPixels();
  addEventListener("keydown", keepShortcut, true);
  addEventListener("hashchange", openCodeInAddress);
  addEventListener("drop", ({ dataTransfer }) => dataTransfer.files[0] && host.arriveAsFile(dataTransfer.files[0]), true);
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && say(WORDS.crashed));
  element("canvas").addEventListener("webglcontextlost", () => say(WORDS.crashed));
  try {
    await wasm_bindgen.play(element("canvas"), host.nextArrival());
  } catch (error) {
    console.error(error);
    return say(error instanceof WebAssembly.RuntimeError ? WORDS.crashed : WORDS.noWebGl);
  }
  element("notice").hidden = true;
  element("canvas").focus();
}

start();
