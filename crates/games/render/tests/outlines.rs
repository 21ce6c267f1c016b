//! Things that an engine's scene gives a shape of their own.

#[expect(dead_code, reason = "these levels have no lights")]
mod support;

use levelproof_formats::{Look, Scenery};
use levelproof_platform::{Blueprint, Convex, Level, Outline, Run};
use levelproof_render::platform::{DrawOptions, PlatformScene};
use levelproof_render::{Canvas, Rect, Viewport};
use std::sync::Arc;
use support::{TILE, hall, tiles};

/// The canvas, and the pixels in a tile of it.
fn drawn(plan: &Blueprint) -> (Canvas, i32) {
    let level = Arc::new(Level::new(plan.clone()).unwrap());
    let look = Look::Platform { level, theme: Scenery::Station, has_start: true };
    let tile = Viewport::tile(&look);
    (Viewport::new(look).draw(Rect::new(0, 0, 17 * tile, 10 * tile)), tile)
}

/// Whether anything is drawn near each of some points, in tiles, that an empty hall lacks.
fn shows<const N: usize>(plan: &Blueprint, points: [(f32, f32); N]) -> [bool; N] {
    let ((canvas, tile), (empty, _)) = (drawn(plan), drawn(&hall(17, 10)));
    points.map(|(column, row)| {
        let (x, y) = ((column * tile as f32) as i32, (row * tile as f32) as i32);
        let mut near = (-4..4).flat_map(|across| (-4..4).map(move |down| (x + across, y + down)));
        near.any(|(x, y)| canvas.pixel(x, y) != empty.pixel(x, y))
    })
}

fn outline(shape: Convex) -> Outline {
    let sensors = vec![Convex { corners: vec![(0, 0)], radius: TILE / 4 }];
    Outline { area: shape.bounds(), shapes: vec![shape], sensors }
}

#[test]
fn a_hazard_fills_its_own_shape_and_not_its_box() {
    let triangle = vec![(4 * TILE, 8 * TILE), (8 * TILE, 8 * TILE), (6 * TILE, 4 * TILE)];
    let capsule = vec![(5 * TILE, 5 * TILE), (7 * TILE, 7 * TILE)];
    let points = [(6.0, 6.0), (4.6, 4.6), (7.4, 4.6), (4.6, 7.6), (6.5, 5.5), (8.5, 6.0)];
    for (corners, radius, wanted) in [
        (triangle, 0, [true, false, false, true, true, false]),
        (capsule, TILE, [true, true, false, false, true, false]),
    ] {
        let mut plan = hall(17, 10);
        plan.spikes.push(tiles(4, 4, 4, 4));
        assert_eq!(shows(&plan, points), [true, true, true, true, true, false]);
        plan.outlines.push(outline(Convex { corners, radius }));
        assert_eq!(shows(&plan, points), wanted);
    }
}

#[test]
fn a_large_exit_or_pickup_shows_how_far_it_reaches() {
    let ball = Convex { corners: vec![(8 * TILE, 4 * TILE)], radius: 3 * TILE };
    for is_exit in [true, false] {
        let mut plan = hall(17, 10);
        let things = if is_exit { &mut plan.exits } else { &mut plan.pickups };
        things.push(ball.bounds());
        plan.outlines.push(outline(ball.clone()));
        assert_eq!(shows(&plan, [(10.9, 4.0), (8.0, 1.1), (5.1, 1.1)]), [true, true, false]);
    }
}

#[test]
fn play_shows_no_outline_of_an_exit_and_no_pink_hazard() {
    const PINK: [u8; 4] = [0xff, 0x8f, 0x9a, 255];
    let played = |plan: &Blueprint| {
        let level = Arc::new(Level::new(plan.clone()).unwrap());
        let mut canvas = Canvas::new(1, 1, [0; 4]);
        let scene = PlatformScene::new(Arc::clone(&level), Scenery::Station, &Run::new(level));
        scene.draw(&mut canvas, &DrawOptions::default());
        canvas
    };
    let mut plan = hall(17, 10);
    let bare = played(&plan);
    plan.outlines.push(outline(Convex::of_area(plan.exits[0])));
    assert_eq!(played(&plan), bare);

    let saw = Convex { corners: vec![(6 * TILE, 5 * TILE)], radius: TILE };
    plan.spikes.push(saw.bounds());
    plan.outlines.push(outline(saw));
    let is_pink = |canvas: &Canvas| canvas.rgba().as_chunks().0.contains(&PINK);
    assert!(is_pink(&drawn(&plan).0));
    assert!(played(&plan) != bare && !is_pink(&played(&plan)));
}
