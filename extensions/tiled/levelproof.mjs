// Checks each map as it is saved, and lists what levelproof finds in Tiled's Issues view.
// It needs Tiled 1.8 or later. `levelproof tiled install` writes this file, with its own path below.

const SETTINGS = { program: "levelproof", timeLimit: 10 };

/** How long one look at a running check may hold Tiled still, in milliseconds. */
const POLL_TIME = 5;
/** The seconds past its time limit after which a check is given up. */
const GRACE = 120;

/**
 * @typedef {{ map: string, column: number, row: number, object?: number }} Target
 * @typedef {{ is_error: boolean, text: string, target?: Target }} Issue
 * @typedef {{ maps: string[], issues: Issue[] }} Answer What `levelproof tiled issues` prints.
 */

/**
 * @typedef {object} State
 * @property {Answer[]} answers
 * @property {string[]} queue The maps to check, of which the first is being checked.
 * @property {boolean} hasStaleIssues Whether the view lists an issue that is no longer true.
 */

// A script cannot take an issue back. Tiled drops a script's issues only when it reloads its
// extensions, so this one has it do that, and then lists again what is still true. No script's value
// outlives a reload, but the editor does, and Tiled has no use for its `objectName`.

/** @returns {State} */
function restoredState() {
  try {
    const { answers, queue } = JSON.parse(tiled.mapEditor.objectName).levelproof;
    return { answers, queue, hasStaleIssues: false };
  } catch (_) {
    return { answers: [], queue: [], hasStaleIssues: false };
  }
}

const state = restoredState();
/** @type {Process | undefined} */
let running;

function keepState() {
  tiled.mapEditor.objectName = JSON.stringify({ levelproof: state });
}

/** Tiled reloads its extensions when their folder changes. */
function reloadExtensions() {
  const path = `${tiled.extensionsPath}/levelproof.reload`;
  try {
    new TextFile(path, TextFile.WriteOnly).commit();
    File.remove(path);
  } catch (error) {
    tiled.warn(`levelproof cannot drop its older issues, so press Clear and save again: ${error}`, () => {});
  }
}

/** @param {Layer[]} layers
 * @param {number} id
 * @returns {MapObject | undefined} */
function objectIn(layers, id) {
  for (const layer of layers) {
    const found = layer.isGroupLayer
      ? objectIn(layersOf(layer), id)
      : layer.isObjectLayer ? layer.objects.find(object => object.id === id) : undefined;
    if (found) return found;
  }
  return undefined;
}

/** @param {LayerHolder} holder */
function layersOf(holder) {
  return Array.from({ length: holder.layerCount }, (_, index) => holder.layerAt(index));
}

/** @param {Target} target */
function goTo({ map: file, column, row, object }) {
  const map = tiled.open(file);
  if (!map || !map.isTileMap) return;
  const found = object === undefined ? undefined : objectIn(layersOf(map), object);
  map.selectedObjects = found ? [found] : [];
  map.selectedArea.set(Qt.rect(column, row, 1, 1));
  const { x, y } = map.tileToScreen(column + 0.5, row + 0.5);
  tiled.mapEditor.currentMapView.centerOn(x, y);
}

/** @param {Answer} answer */
function list({ maps, issues }) {
  for (const { is_error, text, target } of issues) {
    // Only an issue with a callback is dropped at a reload.
    const activate = () => (target ? goTo(target) : void tiled.open(maps[0]));
    if (is_error) tiled.error(text, activate);
    else tiled.warn(text, activate);
  }
}

/** Puts an answer in place of those about the same maps.
 * @param {Answer} answer */
function accept(answer) {
  const older = state.answers.filter(other => other.maps.some(map => answer.maps.includes(map)));
  /** @param {Issue} old */
  const stands = old => answer.issues.some(issue => issue.text === old.text && issue.is_error === old.is_error);
  if (!older.every(other => other.issues.every(stands))) state.hasStaleIssues = true;
  state.answers = state.answers.filter(other => !older.includes(other)).concat([answer]);
  // A map that was saved during the check is still to be checked, even if it is part of this level.
  state.queue.shift();
  running = undefined;
  keepState();
  list(answer);
  if (state.queue.length > 0) start();
  else if (state.hasStaleIssues) reloadExtensions();
}

/** @param {string} map
 * @param {string} cause
 * @param {string} fix
 * @returns {Answer} */
function failure(map, cause, fix) {
  const text = `${FileInfo.fileName(map)}: not checked, because ${cause}\nFix: ${fix}`;
  return { maps: [map], issues: [{ is_error: true, text }] };
}

/** @param {string} map
 * @param {string} output
 * @param {Process} process One that has ended, or printed a whole line.
 * @returns {Answer} */
function answerOf(map, output, process) {
  try {
    const { format, maps, issues } = JSON.parse(output);
    if (format === 1 && Array.isArray(maps) && Array.isArray(issues)) return { maps, issues };
  } catch (_) {
    // What it said instead is told below.
  }
  const said = (process.readStdErr() || output).trim().split("\n")[0] || "it said nothing";
  const fix = "run `levelproof tiled install` again, with the levelproof that you use now";
  return failure(map, `levelproof gave no answer that this extension can read (${said})`, fix);
}

/** Checks the first map of the queue. */
function start() {
  const map = state.queue[0];
  const options = ["tiled", "issues", "--time-limit", String(SETTINGS.timeLimit), "--", map];
  // It is never closed, since Tiled 1.8 closes it again when it is collected, and reports that as an error.
  const process = new Process();
  // An extension that is shared in a project holds the path of one person's levelproof.
  if (![SETTINGS.program, "levelproof"].some(program => process.start(program, options))) {
    const fix = "install levelproof, and run `levelproof tiled install`";
    return accept(failure(map, `the program ${SETTINGS.program} cannot be started`, fix));
  }
  running = process;
  tiled.log(`levelproof is checking ${map}`);

  const deadline = Date.now() + 1000 * (SETTINGS.timeLimit + GRACE);
  let output = "";
  // Scripts have no timers, and a process tells them nothing. So each turn of the event loop looks at it.
  const poll = () => {
    if (running !== process) return;
    // `waitForFinished` is false if the event loop has already seen the process end.
    const hasEnded = process.waitForFinished(POLL_TIME) || process.exitCode !== 0;
    output += process.readStdOut();
    if (hasEnded || output.endsWith("\n")) return accept(answerOf(map, output, process));
    if (Date.now() < deadline) return Qt.callLater(poll);
    process.kill();
    accept(failure(map, "levelproof did not finish", "run `levelproof check` on the map to see why"));
  };
  Qt.callLater(poll);
}

/** @param {string} map */
function check(map) {
  if (!state.queue.includes(map)) state.queue.push(map);
  keepState();
  if (state.queue[0] !== map) return;
  // Any check that is running read the map before this save.
  if (running) running.kill();
  start();
}

/** A tileset holds collision shapes and properties, so it can change a verdict.
 * @param {Asset} saved */
function checkUsersOf(saved) {
  const maps = tiled.openAssets.filter(asset => asset.isTileMap && asset.fileName !== "");
  /** @param {Asset} map */
  const isUser = map => map === saved || map.tilesets.some(tileset => tileset.fileName === saved.fileName);
  maps.filter(isUser).forEach(map => check(map.fileName));
}

// With `--export-map` and the like, Tiled has no editor.
if (tiled.mapEditor) {
  tiled.assetSaved.connect(checkUsersOf);
  const action = tiled.registerAction("LevelproofCheck", () => {
    if (tiled.activeAsset) checkUsersOf(tiled.activeAsset);
  });
  action.text = "Check Saved Map with levelproof";
  tiled.extendMenu("Map", [{ separator: true }, { action: "LevelproofCheck" }]);

  keepState();
  state.answers.forEach(list);
  if (state.queue.length > 0) start();
}
