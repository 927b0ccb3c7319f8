// Searches, each in a worker of its own. A worker cannot be interrupted, so a cancelled one is ended.

/** Runs in the worker, after the bindings. Its first message is the compiled module. */
function serveSearches() {
  self.onmessage = ({ data: module }) => {
    wasm_bindgen.initSync({ module });
    self.onmessage = ({ data: message }) => self.postMessage(wasm_bindgen.search(message));
  };
}

class Workers {
  static MOST_IDLE = 2;
  idle = [];
  /** By the number of their search. */
  busy = new Map();
  started = 0;

  constructor(bindings, module) {
    this.module = module;
    this.address = URL.createObjectURL(new Blob([bindings, `;(${serveSearches})();`], { type: "text/javascript" }));
    // The first deal is about to be asked for.
    this.idle.push(this.#hire());
  }

  #hire() {
    const worker = new Worker(this.address);
    worker.postMessage(this.module);
    return worker;
  }

  start(message, done) {
    const number = ++this.started;
    const worker = this.idle.pop() ?? this.#hire();
    this.busy.set(number, worker);
    worker.onmessage = ({ data: answer }) => {
      if (!this.busy.delete(number)) return;
      if (this.idle.length < Workers.MOST_IDLE) this.idle.push(worker);
      else worker.terminate();
      done(answer);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (!this.busy.has(number)) return;
      this.cancel(number);
      done(undefined);
    };
    worker.postMessage(message);
    return number;
  }

  cancel(number) {
    this.busy.get(number)?.terminate();
    this.busy.delete(number);
  }
}
