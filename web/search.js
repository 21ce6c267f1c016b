// Has a Web Worker search for hints and routes, so that the page never waits for one.

import { search } from "./levelproof.js";

/** The milliseconds that a search gets in the page itself, if no worker can be started. */
const IN_PAGE = 12;
/** An instance never gives memory back, so a worker that has grown past this is not kept. */
const MAX_IDLE_BYTES = 64 << 20;

export class Searcher {
  /** @param {WebAssembly.Module} module The page's own, which need not be compiled again. */
  constructor(module) {
    this.module = module;
    /** @type {Worker | undefined} */
    this.worker = undefined;
    /** @type {string | undefined} */
    this.answer = undefined;
  }

  /** @param {string} request */
  start(request) {
    // Not at once, since the game is in the middle of a call.
    const searchInPage = () => {
      this.stop();
      this.timer = setTimeout(() => (this.answer = search(request, IN_PAGE)));
    };
    try {
      const worker = (this.worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
      worker.onerror = searchInPage;
      worker.onmessage = (/** @type {MessageEvent<{ answer: string, bytes: number }>} */ { data }) => {
        if (data.bytes > MAX_IDLE_BYTES) this.stop();
        this.answer = data.answer;
      };
      worker.postMessage({ module: this.module, request });
    } catch {
      searchInPage();
    }
  }

  takeAnswer() {
    const { answer } = this;
    this.answer = undefined;
    return answer;
  }

  /** A busy worker hears no message, so it is ended, and the next search starts another. */
  stop() {
    if (this.worker) {
      this.worker.onmessage = this.worker.onerror = null;
      this.worker.terminate();
    }
    clearTimeout(this.timer);
    this.worker = this.answer = undefined;
  }
}
