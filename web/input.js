// Passes keys, the mouse and fingers to the game.

/** @typedef {import("./levelproof.js").Game} Game */

/** Reloading, full screen and the developer's tools. */
const BROWSERS_KEYS = ["F5", "F11", "F12"];

/** The name that the desktop has for a key: its letter in the player's layout, or else its place.
 * @param {KeyboardEvent} event */
function nameOf({ key, code }) {
  if (/^[a-z0-9]$/i.test(key)) return key.toUpperCase();
  const place = /^(Arrow|Enter|Escape)/.test(key) ? key : code || key;
  return place.replace(/^(Key|Digit|Arrow|Numpad)/, "");
}

/** @param {Game} game @param {HTMLElement} element @param {import("./transfer.js").Transfer} transfer */
export function listen(game, element, transfer) {
  /** What each key meant when it went down, since Shift can change that.
   * @type {Map<string, string>} */
  const held = new Map();
  /** A Mac tells of no key that is released while Cmd is down, so Cmd releases them all. */
  const releaseAll = () => {
    held.forEach(name => game.key(name, false));
    held.clear();
  };
  addEventListener("keydown", event => {
    if (event.metaKey || event.key === "Meta") releaseAll();
    if (transfer.dialog.open || BROWSERS_KEYS.includes(event.key)) return;
    if ((event.ctrlKey || event.metaKey) && nameOf(event) === "C") {
      if (!event.shiftKey && !event.altKey) game.copy();
    } else if (!(event.ctrlKey || event.altKey || event.metaKey)) {
      event.preventDefault();
      if (event.repeat) return;
      held.set(event.code, nameOf(event));
      game.key(nameOf(event), true);
    }
    transfer.serve();
  });
  addEventListener("keyup", event => {
    if (event.metaKey || event.key === "Meta") releaseAll();
    game.key(held.get(event.code) ?? nameOf(event), false);
    held.delete(event.code);
  });

  const unfocus = () => {
    held.clear();
    game.unfocus();
  };
  addEventListener("blur", unfocus);
  addEventListener("pagehide", unfocus);
  document.addEventListener("visibilitychange", () => document.hidden && unfocus());

  /** Only the latest finger presses buttons, so a thumb can rest on a control.
   * @type {number | undefined} */
  let presser;
  /** @param {PointerEvent} event */
  const point = event => {
    const { type, pointerId } = event;
    const [x, y] = [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];
    if (event.pointerType === "touch") game.touch(pointerId, x, y, ["pointerdown", "pointermove"].includes(type));
    else if (type === "pointermove") game.hover(x, y);
    if (type === "pointerdown" && event.button === 0) {
      // A page inside another gets no keys until it has the focus.
      window.focus();
      element.setPointerCapture(pointerId);
      presser = pointerId;
      game.pointer(x, y, true);
    } else if (type === "pointerup" && pointerId === presser) {
      presser = undefined;
      game.pointer(x, y, false);
      transfer.serve();
    }
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    element.addEventListener(type, point);
  }
  // A tap would go on to click whatever a dialog has just put under it.
  for (const type of ["contextmenu", "touchend"]) {
    element.addEventListener(type, event => event.cancelable && event.preventDefault());
  }
}
