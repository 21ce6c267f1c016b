// The worker of search.js: a second instance of the game's module, which only searches.

import { initSync, search } from "./levelproof.js";

/** @param {MessageEvent<{ module: WebAssembly.Module, request: string }>} message */
self.onmessage = ({ data: { module, request } }) => {
  const { memory } = initSync({ module });
  try {
    self.postMessage({ answer: search(request), bytes: memory.buffer.byteLength });
  } catch {
    // An instance that has run out of memory or panicked must not be used again.
    self.postMessage({ answer: "", bytes: Infinity });
  }
};
