// Loads the game, and gives it a turn at each frame.

import { Audio } from "./audio.js";
import { Display } from "./display.js";
import { listen } from "./input.js";
import init, { Game } from "./levelproof.js";
import { readPads } from "./pads.js";
import { Searcher } from "./search.js";
import { Storage } from "./storage.js";
import { Transfer } from "./transfer.js";

/** @param {string} name */
async function download(name) {
  // A server may cache one file of a new upload for longer than another.
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: the server answered ${response.status}`);
  return response;
}

/** WebKit, which is every browser of an iPhone, keeps the storage of a framed page only until it quits. */
function mayForget() {
  const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);
  return isWebKit && window.self !== window.top;
}

/** Keeps the browser's full screen and the game's setting in step, whichever changes first.
 * @param {Game} game */
function followFullscreen(game) {
  let isWanted = false;
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) game.leaveFullscreen();
  });
  return async () => {
    if (isWanted === game.wantsFullscreen()) return;
    isWanted = !isWanted;
    try {
      if (isWanted) await document.documentElement.requestFullscreen();
      else if (document.fullscreenElement) await document.exitFullscreen();
    } catch {
      game.leaveFullscreen();
    }
  };
}

/** @param {(error: unknown) => void} stop Shows a fault that comes after the game has begun. */
export async function start(stop) {
  const packName = document.documentElement.dataset.pack;
  const [pack, module] = await Promise.all([
    packName ? download(packName).then(response => response.text()) : undefined,
    // As bytes, since not every server knows the type that streaming needs.
    download("levelproof_bg.wasm").then(async it => WebAssembly.compile(await it.arrayBuffer())),
  ]);
  await init({ module_or_path: module });
  const element = /** @type {HTMLElement} */ (document.querySelector("#display"));
  const [display, audio] = [new Display(element), new Audio()];
  const game = new Game(display, audio, new Storage(), new Searcher(module), navigator.language, pack);
  const updateFullscreen = followFullscreen(game);
  const hasFullscreen = Boolean(document.fullscreenEnabled && document.documentElement.requestFullscreen);
  game.runIn(location.href.split("#")[0], hasFullscreen, mayForget());
  if (display.isTouched) game.expectTouch();
  const transfer = new Transfer(game);
  listen(game, element, transfer);
  // A page that was frozen, or kept for the Back button, has missed other tabs' saves.
  for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, () => game.refresh());

  /** @param {number} now */
  const frame = now => {
    try {
      readPads(game, () => audio.wake());
      transfer.answer(game.pollPads(now, transfer.dialog.open));
      game.frame(now, ...display.size(), display.fingerDensity());
      transfer.serve();
      updateFullscreen();
      requestAnimationFrame(frame);
    } catch (error) {
      audio.close();
      stop(error);
    }
  };
  frame(performance.now());
  // For tests, and for a designer at the console.
  Object.assign(window, { levelproof: { view: () => JSON.parse(game.view()), audio } });
}
