//! How levels climb, turn back and branch, by the seed's choice and by the strip's.

use crate::{clean, seeds, states, sunlight};
use levelproof_generate::BaseGame;
use levelproof_generate::platform::Graybox;
use levelproof_platform::{Area, Limits, PIXEL, find_bypass};
use std::collections::BTreeSet;
use std::time::Duration;

/// The route as a letter for each way that it goes in turn, for at least so many tiles.
fn silhouette(made: &Graybox) -> String {
    const ACROSS: i32 = 9;
    const UP_OR_DOWN: i32 = 5;
    let tile = made.entry.level.blueprint().tile;
    let footings = states(made).into_iter().filter(|state| state.has_footing());
    let mut places = footings.map(|state| (state.position().0 / tile, state.position().1 / tile));
    let (mut from, mut ways) = (places.next().unwrap(), Vec::new());
    for (x, y) in places {
        if (y - from.1).abs() >= UP_OR_DOWN {
            ways.push(if y > from.1 { 'D' } else { 'U' });
            from.1 = y;
        }
        if (x - from.0).abs() >= ACROSS {
            ways.push(if x > from.0 { 'R' } else { 'L' });
            from.0 = x;
        }
    }
    ways.dedup();
    ways.into_iter().collect()
}

/// The share of the view that is wall, in hundredths, as a mean along the route.
fn wall_share(made: &Graybox) -> i64 {
    let (level, states) = (&made.entry.level, states(made));
    let plan = level.blueprint();
    let size = |area: Area| i64::from(area.right - area.left) * i64::from(area.bottom - area.top);
    let share = |state| {
        let ((x, y), (width, height)) = (level.body(state).centre(), (640 * PIXEL, 360 * PIXEL));
        let left = (x - width / 2).min(plan.columns as i32 * plan.tile - width).max(0);
        let top = (y - height / 2).min(plan.rows as i32 * plan.tile - height).max(0);
        let view = Area { left, top, right: left + width, bottom: top + height };
        let seen = plan.walls.iter().filter(|wall| wall.overlaps(view));
        100 * seen.map(|wall| size(wall.common(view))).sum::<i64>() / size(view)
    };
    states.iter().map(share).sum::<i64>() / states.len() as i64
}

fn jumper() -> BaseGame {
    BaseGame::built_in("jumper")
}

#[test]
fn the_seed_changes_the_shape_of_a_plain_strip() {
    for (base, loop_piece) in [(sunlight(), "[[relays]]"), (jumper(), "\"door\"")] {
        let made: Vec<_> = (0..12).map(|seed| clean(&base, "P -> jump -> X", seed)).collect();
        let shapes: BTreeSet<_> = made.iter().map(silhouette).collect();
        assert!(shapes.len() >= 9, "{shapes:?}");
        assert!(shapes.iter().all(|shape| shape.contains(['U', 'D'])), "{shapes:?}");
        for way in ['U', 'D', 'L', 'R'] {
            assert!(shapes.iter().filter(|it| it.contains(way)).count() >= 4, "{shapes:?}");
        }
        for sign in ["secret = true", "Its lower way", loop_piece, "turns back", "goes on"] {
            let count = made.iter().filter(|it| it.text.contains(sign)).count();
            assert!((1..made.len()).contains(&count), "{sign}: {count}");
        }
        let theme = |it: &Graybox| {
            it.text.lines().find(|line| line.starts_with("theme")).map(str::to_owned)
        };
        assert!(made.iter().map(theme).collect::<BTreeSet<_>>().len() >= 5);
        let walls: Vec<_> = made.iter().map(wall_share).collect();
        assert!(walls.iter().all(|&share| share < 33), "{walls:?}");
    }
}

#[test]
fn a_straight_strip_gets_only_its_own_rooms() {
    for seed in seeds(4) {
        let made = clean(&sunlight(), "P straight -> jump -> bay -> X", seed);
        assert_eq!(made.entry.level.blueprint().notes.rooms.len(), 4);
        let shape = silhouette(&made);
        assert!(shape.contains('R') && !shape.contains('L'), "{shape}");
    }
}

#[test]
fn a_strip_says_where_to_turn_and_which_way_to_go() {
    for seed in seeds(3) {
        for (steps, expected) in [
            ("switchback up -> bay -> bay", "RUL"),
            ("turn back down -> bay -> bay", "RDL"),
            ("switchback up -> bay -> switchback down -> bay", "RULDR"),
        ] {
            let made = clean(&jumper(), &format!("P straight -> bay -> {steps} -> X"), seed);
            let shape = silhouette(&made);
            let mut ways = shape.chars();
            assert!(expected.chars().all(|way| ways.any(|it| it == way)), "{steps}: {shape}");
            assert!(shape.chars().all(|way| expected.contains(way)), "{steps}: {shape}");
        }
    }
}

#[test]
fn either_way_through_a_fork_wins() {
    for seed in seeds(3) {
        let made = clean(&jumper(), "P straight -> fork -> X", seed);
        let (level, limits) = (&made.entry.level, Limits::new(Duration::MAX));
        let (room, spikes) = (level.blueprint().notes.rooms[1].area, level.blueprint().spikes[0]);
        let parting = spikes.bottom - 6 * level.blueprint().tile;
        let across = Area { top: room.top, bottom: room.bottom, ..spikes };
        let is_passed = |area| find_bypass(level, area, &limits).unwrap().is_some();
        assert!(is_passed(Area { top: parting, ..across }), "{}", made.text);
        assert!(is_passed(Area { bottom: parting, ..across }), "{}", made.text);
        assert!(!is_passed(across));
    }
}

#[test]
fn a_secret_room_has_pickups_and_lies_off_the_route() {
    for seed in seeds(3) {
        let made = clean(&sunlight(), "P straight -> secret room -> X", seed);
        let (level, plan) = (&made.entry.level, made.entry.level.blueprint());
        let room = plan.notes.rooms.iter().find(|room| room.is_secret).unwrap();
        assert!(plan.pickups.iter().filter(|pickup| pickup.overlaps(room.area)).count() >= 2);
        assert!(
            !room.is_required && states(&made).iter().all(|it| !level.body(it).overlaps(room.area))
        );
    }
}
