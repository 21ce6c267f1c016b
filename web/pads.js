// Passes gamepads to the game.

/** @typedef {import("./levelproof.js").Game} Game */

/** @param {Game} game @param {() => void} onPress */
export function readPads(game, onPress) {
  /** @type {(Gamepad | null)[]} */
  let pads = [];
  try {
    pads = [...navigator.getGamepads()];
  } catch {
    // A page that is not secure, or is inside another, may be allowed none.
  }
  for (const pad of pads) {
    if (!pad?.connected) continue;
    const buttons = Uint8Array.from(pad.buttons, button => Number(button.pressed));
    game.pad(pad.index, pad.id, pad.mapping === "standard", navigator.userAgent, buttons, Float32Array.from(pad.axes));
    if (buttons.includes(1)) onPress();
  }
}
