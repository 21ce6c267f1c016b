/**
 * Plays a trace's buttons. Call it at the end of `create`. The last row's buttons stay held.
 *
 * @param {Phaser.Scene} scene
 * @param {string} csv The trace's text.
 * @param {Record<string, Phaser.Input.Keyboard.Key>} keys Those that you have of left, right, jump, dash, up and down.
 */
export function playTrace(scene, csv, keys) {
  const [names, ...rows] = csv.trim().split(/\r?\n/).map((line) => line.split(","));
  const pressNext = () => {
    const row = rows.shift();
    for (const [name, key] of Object.entries(keys)) {
      const isHeld = row ? row[names.indexOf(name)] === "1" : key.isDown;
      const event = /** @type {KeyboardEvent} */ ({ timeStamp: scene.time.now });
      if (isHeld !== key.isDown) key[isHeld ? "onDown" : "onUp"](event);
    }
  };
  // Arcade steps before `update`. A tick is an `update` and the step after it, so the first step waits.
  scene.physics.pause();
  scene.events.once("postupdate", () => scene.physics.resume());
  scene.physics.world.on("worldstep", pressNext);
  pressNext();
}
