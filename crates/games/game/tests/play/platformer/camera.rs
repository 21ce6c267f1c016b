//! What the camera shows along whole runs.

use super::{SOLVED, level_of};
use levelproof_formats::Scenery;
use levelproof_platform::{Area, Inputs, Level, Outcome, PIXEL, Run, State};
use levelproof_render::platform::PlatformScene;
use std::sync::Arc;

/// The state and the view after each tick.
pub(super) fn film(level: &Level, inputs: &Inputs) -> Vec<(State, Area)> {
    let level = Arc::new(level.clone());
    let mut run = Run::new(Arc::clone(&level));
    let (mut scene, mut frames) = (PlatformScene::new(level, Scenery::Station, &run), Vec::new());
    run.play(inputs, |run, outcome| {
        assert!(!matches!(outcome, Outcome::Died(_)));
        scene.follow(run, outcome);
        frames.push((*run.state(), scene.view()));
    });
    frames
}

fn size(area: Area) -> f64 {
    f64::from(area.right - area.left) * f64::from(area.bottom - area.top)
}

/// The mean share of the view that is wall. A text map's walls do not overlap.
fn wall_share(level: &Level, views: impl ExactSizeIterator<Item = Area>) -> f64 {
    let share = |view: Area| {
        let shown = level.blueprint().walls.iter().filter(|wall| wall.overlaps(view));
        shown.map(|wall| size(wall.common(view))).sum::<f64>() / size(view)
    };
    let count = views.len() as f64;
    views.map(share).sum::<f64>() / count
}

#[test]
fn wall_is_under_a_third_of_the_view_and_less_than_if_it_were_centred_on_the_player() {
    /// Their corridors are so low that they miss the third, at 37% and 36%.
    const KNOWN_MISSES: [&str; 2] = ["signal#1", "slice#1"];
    for solved in SOLVED.iter() {
        let (level, plan) = (&solved.entry.level, solved.entry.level.blueprint());
        let frames = film(level, &solved.inputs);
        let centred = |&(state, view): &(State, Area)| {
            let ((x, y), (width, height)) =
                (level.body(&state).centre(), (view.right - view.left, view.bottom - view.top));
            let left = (x - width / 2).min(plan.columns as i32 * plan.tile - width).max(0);
            let top = (y - height / 2).min(plan.rows as i32 * plan.tile - height).max(0);
            Area { left, top, right: left + width, bottom: top + height }
        };
        let ours = wall_share(level, frames.iter().map(|&(_, view)| view));
        let plain = wall_share(level, frames.iter().map(centred));
        println!(
            "{}: {:.1}% wall, and {:.1}% if centred",
            solved.target,
            ours * 100.0,
            plain * 100.0
        );
        assert!(ours < plain, "{}", solved.target);
        let is_known_miss = KNOWN_MISSES.contains(&solved.target.as_str());
        assert_eq!(ours >= 1.0 / 3.0, is_known_miss, "{}", solved.target);
    }
}

/// The player is always in view, and each landing is for a third of a second before it is made,
/// or since the portal that led to it.
fn assert_shows_the_way(name: &str, level: &Level, inputs: &Inputs) {
    const NOTICE: usize = 20;
    let (frames, tile) = (film(level, inputs), level.blueprint().tile);
    let mut arrived = 0;
    for (tick, pair) in (1_usize..).zip(frames.windows(2)) {
        let [(before, _), (state, view)] = [pair[0], pair[1]];
        let (body, cell) = (level.body(&state), level.cell_of(&state));
        assert_eq!(view.hull(body), view, "{name}: the player is out of view at {cell:?}");
        if !level.body(&before).grown(tile, tile).overlaps(body) {
            arrived = tick;
        }
        if state.is_grounded() && !before.is_grounded() {
            let feet = (body.centre().0, body.bottom);
            let mut views = frames[tick.saturating_sub(NOTICE).max(arrived)..tick].iter();
            assert!(views.all(|(_, view)| view.contains(feet)), "{name}: blind at {cell:?}");
        }
    }
}

#[test]
fn every_landing_of_a_built_in_level_is_seen_coming() {
    for solved in SOLVED.iter() {
        assert_shows_the_way(&solved.target, &solved.entry.level, &solved.inputs);
    }
}

#[test]
fn the_camera_is_still_while_the_player_stands_or_jumps_on_the_spot() {
    for solved in SOLVED.iter() {
        let frames = film(&solved.entry.level, &"-*30 J*50 -*30".parse().unwrap());
        assert!(frames.iter().all(|&(_, view)| view == frames[0].1), "{}", solved.target);
    }
}

/// A tower of 40 rows, with the given ones at their numbers.
fn tower(rows: &[(usize, &str)]) -> Level {
    let row = |number| {
        let given = rows.iter().find(|&&(at, _)| at == number).map(|&(_, row)| row);
        given.unwrap_or(if number < 34 { "#..................#" } else { "####################" })
    };
    let map: Vec<_> = (0..40).map(row).collect();
    let legend = "legend.s = { thing = 'spring', speed = 800 }\nlegend.w = 'water'";
    level_of(&format!("game = 'jumper'\n{legend}\nmap = '''\n{}\n'''", map.join("\n")))
}

#[test]
fn a_spring_shows_its_ledge_on_the_way_up() {
    let level = tower(&[
        (0, "#X.................#"),
        (26, "#......====........#"),
        (33, "#......@s..........#"),
    ]);
    let inputs = "-*5 R*8 -*70".parse().unwrap();
    assert_shows_the_way("spring", &level, &inputs);
    let (frames, ledge) = (film(&level, &inputs), level.blueprint().platforms[0].area);
    assert_eq!(frames[frames.len() - 1].0.position().1, ledge.top);
    let (state, _) = frames.iter().find(|(_, view)| view.top < ledge.top - 18 * PIXEL).unwrap();
    let tiles_below = (state.position().1 - ledge.top) / level.blueprint().tile;
    assert!(tiles_below >= 6, "it is first seen from {tiles_below} tiles below");
}

#[test]
fn a_long_drop_shows_its_floor_and_stops_short_of_the_brick_beneath() {
    let level = tower(&[
        (0, "#X.................#"),
        (5, "#.@................#"),
        (6, "####...............#"),
    ]);
    let inputs = "-*5 R*30 -*150".parse().unwrap();
    let frames = film(&level, &inputs);
    let tile = level.blueprint().tile;
    let landing = frames.iter().position(|(state, _)| state.position().1 == 34 * tile).unwrap();
    let seen = frames.iter().position(|(_, view)| view.bottom > 34 * tile).unwrap();
    assert!(landing - seen >= 18, "the floor is seen for {} ticks", landing - seen);
    assert!(frames[frames.len() - 1].1.bottom < 36 * tile + tile / 2);
}

#[test]
fn a_jump_off_a_high_ledge_shows_its_floor_from_the_top_of_the_jump() {
    let level = tower(&[
        (0, "#X.................#"),
        (28, "#.@................#"),
        (29, "####...............#"),
    ]);
    let inputs = "-*5 R*10 RJ*70".parse().unwrap();
    assert_eq!(film(&level, &inputs).last().unwrap().0.position().1, 34 * level.blueprint().tile);
    assert_shows_the_way("ledge", &level, &inputs);
}

#[test]
fn a_swimmer_sees_as_far_as_the_next_stroke_goes() {
    let mut rows: Vec<_> = (6..33).map(|row| (row, "#wwwwwwwwwwwwwwwwww#")).collect();
    rows.extend([(0, "#X.................#"), (33, "#wwwwwww@wwwwwwwwww#")]);
    let level = tower(&rows);
    let frames = film(&level, &"J*16 -*1 ".repeat(10).parse().unwrap());
    let tile = level.blueprint().tile;
    assert!(frames[frames.len() - 1].0.position().1 < 18 * tile);
    for (state, view) in frames {
        assert!(level.body(&state).top - view.top >= 5 * tile / 2, "{:?}", level.cell_of(&state));
    }
}

#[test]
fn an_unfound_secret_room_does_not_draw_the_camera() {
    let map = |cellar: &str| {
        let (open, wall) = (".".repeat(30), "#".repeat(30));
        let start = format!("..........@{}X", ".".repeat(18));
        let rows = [vec![&*open; 9], vec![&start, &wall], vec![cellar; 3], vec![&wall; 4]].concat();
        format!("game = 'jumper'\nmap = '''\n{}\n'''\n", rows.join("\n"))
    };
    let views = |text: &str| film(&level_of(text), &"R*60".parse().unwrap());
    let (solid, hollow) = (map(&"#".repeat(30)), map(&".".repeat(30)));
    let secret =
        format!("{hollow}rooms = [{{ name = 'Cellar', area = [0, 11, 30, 3], secret = true }}]");
    assert!(views(&secret) == views(&solid) && views(&hollow) != views(&solid));
}
