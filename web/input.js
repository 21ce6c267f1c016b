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

/** @param {Game} game @param {HTMLElement} element */
export function listen(game, element) {
  /** What each key meant when it went down, since Shift can change that.
   * @type {Map<string, string>} */
  const held = new Map();
  addEventListener("keydown", event => {
    if (event.ctrlKey || event.altKey || event.metaKey || BROWSERS_KEYS.includes(event.key)) return;
    event.preventDefault();
    if (event.repeat) return;
    held.set(event.code, nameOf(event));
    game.key(nameOf(event), true);
  });
  addEventListener("keyup", event => {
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
    }
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    element.addEventListener(type, point);
  }
  element.addEventListener("contextmenu", event => event.preventDefault());
}
