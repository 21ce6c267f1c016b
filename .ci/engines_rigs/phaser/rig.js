// Plays each run of runs.json in an ordinary Arcade scene: a tile layer, a sprite, and zones for spikes and the exit.

import "./page.js";
import "phaser/dist/phaser.js";
import { readFileSync, writeFileSync } from "node:fs";
import { playTrace } from "./trace-player.js";
import { recordTrace } from "./trace-recorder.js";

/**
 * @typedef {object} Movement
 * @property {[number, number]} collider
 * @property {number} run_speed
 * @property {number} jump_speed
 * @property {number} gravity
 * @property {number} max_fall_speed
 * @property {number} [acceleration]
 * @property {number} [braking]
 *
 * @typedef {{ map: string[], tile: number, movement: Movement, trace: string, recording: string, overtime: number }} Run
 */

const WALL = 0;
const ONE_WAY = 1;

class Level extends Phaser.Scene {
  outcome = "";

  /** @param {Run} run */
  constructor(run) {
    super({ key: "level", physics: { arcade: { gravity: { x: 0, y: run.movement.gravity } } } });
    this.run = run;
  }

  create() {
    const { map, tile, movement, trace } = this.run;
    const data = map.map((row) => [...row].map((mark) => "#=".indexOf(mark)));
    const tiles = this.make.tilemap({ data, tileWidth: tile, tileHeight: tile });
    const layer = /** @type {Phaser.Tilemaps.TilemapLayer} */ (tiles.createLayer(0, []));
    layer.setCollision(WALL);
    // Faces are not worked out again, or a platform would hide that of the wall beside it.
    layer.forEachTile((it) => it.index === ONE_WAY && it.setCollision(false, false, true, false, false));
    this.physics.world.setBounds(0, 0, tiles.widthInPixels, tiles.heightInPixels, true, true, false, false);

    const [width, height] = movement.collider;
    const player = this.physics.add.sprite(0, 0, "__DEFAULT").setOrigin(0).setCollideWorldBounds(true);
    player.body.setSize(width, height, false).setMaxVelocity(movement.run_speed, movement.max_fall_speed);
    player.setDragX(movement.braking ?? 0);
    this.physics.add.collider(player, layer);
    map.forEach((marks, row) => {
      [...marks].forEach((mark, column) => {
        const [x, y] = [column * tile, row * tile];
        if (mark === "@") player.body.reset(x + (tile - width) / 2, y + tile - height);
        if (mark === "X") this.addZone(player, [x, y, tile, tile], "won");
        if (mark === "^") this.addZone(player, [x, y + tile / 2, tile, tile / 2], "spikes");
      });
    });

    const keyboard = /** @type {Phaser.Input.Keyboard.KeyboardPlugin} */ (this.input.keyboard);
    const { left, right, space } = keyboard.createCursorKeys();
    const keys = { left, right, jump: space };
    playTrace(this, readFileSync(trace, "utf8"), keys);
    this.playing = { body: player.body, keys, recorded: recordTrace(this, player.body, keys) };
  }

  /**
   * @param {Phaser.GameObjects.GameObject} player
   * @param {[number, number, number, number]} box
   * @param {string} outcome
   */
  addZone(player, box, outcome) {
    const zone = this.physics.add.existing(this.add.zone(...box).setOrigin(0), true);
    this.physics.add.overlap(player, zone, () => (this.outcome ||= outcome));
  }

  update() {
    if (!this.playing) return;
    const { body, keys } = this.playing;
    const { map, tile, movement } = this.run;
    const direction = Number(keys.right.isDown) - Number(keys.left.isDown);
    if (movement.acceleration) body.setAccelerationX(direction * movement.acceleration);
    else body.setVelocityX(direction * movement.run_speed);
    if (keys.jump.isDown && body.blocked.down) body.setVelocityY(-movement.jump_speed);
    if (body.top > map.length * tile) this.outcome ||= "pit";
  }
}

const game = new Phaser.Game({ type: Phaser.HEADLESS, banner: false, audio: { noAudio: true } });
await new Promise((ready) => game.events.once("ready", () => setTimeout(ready)));
/** @type {Run[]} */
const runs = JSON.parse(readFileSync("runs.json", "utf8"));
let frames = 0;
const results = runs.map((run) => {
  const level = new Level(run);
  game.scene.add("level", level, true);
  const ticks = readFileSync(run.trace, "utf8").trim().split("\n").length + run.overtime;
  for (let tick = 0; tick < ticks && !level.outcome; tick++) game.headlessStep((++frames * 1000) / 60, 1000 / 60);
  writeFileSync(run.recording, level.playing?.recorded() ?? "");
  game.scene.remove("level");
  return level.outcome || "short";
});
writeFileSync("results.json", JSON.stringify(results));
