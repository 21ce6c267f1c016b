// Local storage, which a browser may refuse at any time. The game shows what is thrown.

/** @template T @param {() => T} action */
function attempt(action) {
  try {
    return action();
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw isFull ? "the browser's storage is full" : "the browser does not allow it";
  }
}

export class Storage {
  /** @param {string} key */
  get(key) {
    return attempt(() => localStorage.getItem(key));
  }

  keys() {
    return attempt(() => Object.keys(localStorage));
  }

  /** @param {string} key @param {string | undefined} text With none, the key is removed. */
  set(key, text) {
    attempt(() => (text === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, text)));
  }
}
