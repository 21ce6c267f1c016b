// As much of a page as Phaser asks for while it boots with no renderer. None of it takes part in physics.

/** @type {any} Has every property, and can be called. */
const anything = new Proxy(function () {}, {
  get: (_, name) => (name === Symbol.toPrimitive ? () => 0 : anything),
  apply: () => anything,
  construct: () => anything,
  set: () => true,
});

class Image {
  width = 1;
  height = 1;
  onload = () => {};

  /** @param {string} _ */
  set src(_) {
    setTimeout(() => this.onload());
  }
}

/** @type {Record<string, unknown>} */
const page = {
  window: globalThis,
  navigator: { userAgent: "", appVersion: "" },
  document: new Proxy({}, { get: (_, name) => (name === "readyState" ? "complete" : anything) }),
  screen: anything,
  Image,
  HTMLCanvasElement: class {},
  HTMLVideoElement: class {},
  addEventListener: anything,
  removeEventListener: anything,
  requestAnimationFrame: anything,
  cancelAnimationFrame: anything,
};
for (const [name, value] of Object.entries(page)) {
  Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
}
