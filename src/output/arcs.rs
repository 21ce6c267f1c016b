//! A movement's jumps as figures, and as a sketch in text.

use levelproof_platform::{JumpArc, PIXEL};
use serde::Serialize;

const WIDEST: f64 = 68.0;
const TALLEST: f64 = 10.0;

/// In pixels, with `y` growing upward.
#[derive(Serialize)]
pub struct ArcReport {
    pub name: &'static str,
    ticks: usize,
    distance: f64,
    height: f64,
    feet: Vec<[f64; 2]>,
}

impl ArcReport {
    pub fn of(arc: &JumpArc) -> Self {
        let pixels = |length: i32| (f64::from(length) / f64::from(PIXEL) * 100.0).round() / 100.0;
        let feet: Vec<_> = arc.feet.iter().map(|&(x, y)| [pixels(x), pixels(-y)]).collect();
        let [distance, height] =
            [0, 1].map(|axis| feet.iter().map(|at| at[axis]).fold(0.0, f64::max));
        Self { name: arc.name, ticks: feet.len() - 1, distance, height, feet }
    }

    pub fn figures(&self) -> String {
        format!("{:.1} px far, {:.1} px high, {} ticks", self.distance, self.height, self.ticks)
    }

    pub fn mark(&self) -> char {
        match self.name {
            "standing" => '+',
            "running" => 'o',
            "shortest" => '.',
            "air-jump" => '^',
            _ => '>',
        }
    }
}

/// Rows of text, over a floor with a notch for each tile if those can be told apart.
pub fn sketch(arcs: &[ArcReport], tile: f64) -> Vec<String> {
    let most = |of: fn(&ArcReport) -> f64| arcs.iter().map(of).fold(1.0, f64::max);
    let (far, high) = (most(|arc| arc.distance), most(|arc| arc.height));
    // A letter is about twice as tall as it is wide.
    let scale = (WIDEST / far).min(2.0 * TALLEST / high);
    let cell =
        |[x, y]: [f64; 2]| ((x * scale).round() as usize, (y * scale / 2.0).round() as usize);
    let (last_column, last_row) = cell([far, high]);
    let mut rows = vec![vec![' '; last_column + 1]; last_row + 1];
    for arc in arcs.iter().rev().chain(arcs.iter().filter(|arc| arc.name == "running")) {
        arc.feet.iter().map(|&at| cell(at)).for_each(|(x, y)| rows[last_row - y][x] = arc.mark());
    }
    let mut floor = vec!['-'; last_column + 1];
    let notches = (0..).map(|index| cell([f64::from(index) * tile, 0.0]).0);
    notches.take_while(|&x| x <= last_column && tile * scale >= 2.0).for_each(|x| floor[x] = '|');
    rows.iter().chain([&floor]).map(|row| String::from_iter(row).trim_end().to_owned()).collect()
}
