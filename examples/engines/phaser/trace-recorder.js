/**
 * Records a trace. Call it at the end of `create`.
 *
 * @param {Phaser.Scene} scene
 * @param {Phaser.Physics.Arcade.Body} body The player's.
 * @param {Record<string, Phaser.Input.Keyboard.Key>} keys Those that you have of left, right, jump, dash, up and down.
 * @returns {() => string} A function that gives the trace so far.
 */
export function recordTrace(scene, body, keys) {
  const names = ["left", "right", "jump", "dash", "up", "down"];
  const rows = [["tick", ...names, "x", "y"].join()];
  let held = names.map(() => 0);
  // Arcade steps before `update`. A tick is an `update` and the step after it, so the first step waits.
  scene.physics.pause();
  scene.events.once("postupdate", () => scene.physics.resume());
  scene.events.on("postupdate", () => (held = names.map((name) => (keys[name]?.isDown ? 1 : 0))));
  scene.physics.world.on("worldstep", () => {
    rows.push([rows.length, ...held, (body.x + body.width / 2).toFixed(4), body.bottom.toFixed(4)].join());
  });
  return () => rows.join("\n") + "\n";
}
