//! Writes scripts briefly, and plays them.

use levelproof_platform::*;
use levelproof_script::Compiled;

const TILE: i32 = 16 * PIXEL;

/// A hall of 200×40 tiles with a floor, and a wall 5 tiles to the left of the start.
pub fn hall(compiled: Compiled, change: impl FnOnce(&mut Blueprint)) -> Level {
    assert_eq!(compiled.doubts, []);
    let base = Movement { width: 8 * PIXEL, height: 16 * PIXEL, ..Movement::JUMPER };
    let (controller, movement) = Controller::new(compiled.program, base).unwrap();
    let mut blueprint = Blueprint::new(200, 40, movement);
    (blueprint.tile, blueprint.controller) = (TILE, Some(controller));
    blueprint.start = Cell { column: 100, row: 38 };
    blueprint.walls = vec![tiles(0, 39, 200, 40), tiles(94, 0, 95, 39)];
    blueprint.exits.push(tiles(199, 0, 200, 1));
    change(&mut blueprint);
    Level::new(blueprint).unwrap()
}

pub fn tiles(left: i32, top: i32, right: i32, bottom: i32) -> Area {
    Area { left: left * TILE, top: top * TILE, right: right * TILE, bottom: bottom * TILE }
}

/// How far each tick leaves the player from the start, in pixels: to the right, and up.
pub fn path(level: &Level, inputs: &str) -> Vec<(f64, f64)> {
    let (start, mut path) = (level.start().position(), Vec::new());
    Run::new(level).play(&inputs.parse().unwrap(), |run, _| {
        let (x, y) = run.state().position();
        let pixels = |units: i32| f64::from(units) / f64::from(PIXEL);
        path.push((pixels(x - start.0), pixels(start.1 - y)));
    });
    path
}

/// How many pixels each tick moves the player to the right.
pub fn steps(level: &Level, inputs: &str) -> Vec<f64> {
    let path = path(level, inputs);
    let befores = [0.0].into_iter().chain(path.iter().map(|it| it.0));
    befores.zip(&path).map(|(before, now)| ((now.0 - before) * 100.0).round() / 100.0).collect()
}

/// `text` has `|` between its lines, and `>` for each indent.
pub fn unfolded(text: &str) -> String {
    let indented = |line: &str| {
        let text = line.trim_start_matches('>');
        "\t".repeat(line.len() - text.len()) + text + "\n"
    };
    text.split('|').map(indented).collect()
}

/// `lines` are the body of `_physics_process`, with `>` only for each further indent.
pub fn script(head: &str, lines: &str) -> String {
    unfolded(&format!("{head}|func _physics_process(delta):|>{}", lines.replace('|', "|>")))
}
