//! The cost of a frame of a platformer, on one thread.
//!
//! `cargo bench -p levelproof-render --bench scene`

#[path = "../tests/support/mod.rs"]
mod support;

use levelproof_formats::Scenery;
use levelproof_platform::{Blueprint, Landmark, Level, Pulse, Run, Watcher};
use levelproof_render::Canvas;
use levelproof_render::platform::{DrawOptions, PlatformScene};
use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;
use support::{TILE, hall, light, tiles};

/// Everything lit, and always at least two broad cones and a landmark in view.
fn glaring(columns: i32) -> Blueprint {
    let mut plan = hall(columns, 10);
    plan.lights.push(light(tiles(0, 0, columns, 8)));
    for column in (0..16).map(|index| 4 + 8 * index) {
        // The cones stop just short of the player.
        let (eye, range) = (tiles(column, 0, 1, 1).centre(), 6 * TILE + TILE / 2);
        plan.watchers.push(Watcher { eye, sweep: [-30, 30], cone: 90, range, period: 144 });
        plan.landmarks.push(Landmark { area: tiles(column, 7, 1, 1), name: "bell".into() });
    }
    plan
}

/// Shafts, of which every other one pulses, between hanging walls.
fn striped(columns: i32) -> Blueprint {
    let mut plan = hall(columns, 10);
    for shaft in 0..columns / 6 {
        plan.lights.push(light(tiles(shaft * 6, 0, 3, 8)));
        plan.lights[shaft as usize].pulse =
            (shaft % 2 == 1).then_some(Pulse { period: 120, on: 60, offset: 0 });
        plan.walls.push(tiles(shaft * 6 + 3, 0, 3, 3));
    }
    plan
}

fn measure(name: &str, plan: Blueprint) {
    let level = Arc::new(Level::new(plan).expect("the level is valid"));
    let mut run = Run::new(Arc::clone(&level));
    let milliseconds = |began: Instant| began.elapsed().as_secs_f64() * 1e3;
    let began = Instant::now();
    let mut scene = PlatformScene::new(level, Scenery::Hall, &run);
    let new = milliseconds(began);
    let mut canvas = Canvas::new(PlatformScene::SCREEN.width, PlatformScene::SCREEN.height, [0; 4]);
    let mut times = Vec::new();
    run.play(&"R*1100".parse().expect("the inputs are valid"), |run, outcome| {
        let began = Instant::now();
        scene.follow(run, outcome);
        scene.draw(black_box(&mut canvas), &DrawOptions { blend: 0.5, ..DrawOptions::default() });
        times.push(milliseconds(began));
    });
    let first = times.remove(0);
    times.sort_by(f64::total_cmp);
    let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!("{name:<28} {new:>6.3} {first:>6.1} {median:>7.2} {slow:>7.2}");
}

fn main() {
    println!("{:<28} {:>6} {:>6} {:>7} {:>7}", "milliseconds", "new", "first", "median", "99%");
    measure("all lit, with cones", glaring(130));
    measure("shafts, 130 tiles", striped(130));
    measure("shafts, 5,000 tiles", striped(5_000));
}
