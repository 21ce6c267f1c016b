//! Pictures and animations of platformer levels.

mod support;

use levelproof_formats::{Scenery, Severity};
use levelproof_platform::*;
use levelproof_render::platform::{Mark, Overlay, picture, write_gif};
use levelproof_render::{Canvas, Rect};
use support::{TILE, hall, light, tiles};

/// Wide enough not to be enlarged, so that a tile is 18 pixels.
fn wide_hall() -> Blueprint {
    hall(60, 10)
}

fn drawn(plan: &Blueprint, overlay: &Overlay) -> Canvas {
    picture(&Level::new(plan.clone()).unwrap(), overlay).unwrap()
}

fn plain(plan: &Blueprint) -> Canvas {
    drawn(plan, &Overlay::default())
}

/// The box around the pixels of an area that differ.
fn difference(one: &Canvas, other: &Canvas, area: Rect) -> Option<Rect> {
    let pixels = (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| (x, y)));
    let changed = pixels.filter(|&(x, y)| one.pixel(x, y) != other.pixel(x, y));
    let corners = changed.map(|at| (at, at)).reduce(|(low, high), ((x, y), _)| {
        ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)))
    });
    corners.map(|(low, high)| Rect::spanning(low, high))
}

/// What a picture changes on the map of the wide hall, in pixels from the map's corner.
fn change(after: &Canvas) -> Option<Rect> {
    let (before, mut all_lit) = (plain(&wide_hall()), wide_hall());
    all_lit.lights.push(light(tiles(0, 0, 1, 1)));
    let corner = difference(&before, &plain(&all_lit), before.bounds()).unwrap();
    let changed = difference(&before, after, Rect { width: 60 * 18, height: 10 * 18, ..corner })?;
    Some(Rect { x: changed.x - corner.x, y: changed.y - corner.y, ..changed })
}

#[test]
fn lights_and_walls_keep_their_edges_off_the_grid() {
    let area = Area { left: 370 * PIXEL, top: 50 * PIXEL, right: 444 * PIXEL, bottom: 130 * PIXEL };
    let (mut lit, mut walled) = (wide_hall(), wide_hall());
    lit.lights.push(light(area));
    walled.walls.push(area);
    assert_eq!(change(&plain(&lit)), Some(Rect::new(185, 25, 37, 40)));
    assert_eq!(change(&plain(&walled)), Some(Rect::new(185, 25, 37, 40)));
}

#[test]
fn overlapping_boxes_look_like_one() {
    let (mut whole, mut parts) = (wide_hall(), wide_hall());
    whole.lights.push(light(tiles(10, 0, 6, 8)));
    whole.walls.push(tiles(20, 2, 6, 3));
    parts.lights.extend([tiles(10, 0, 4, 8), tiles(12, 0, 4, 8)].map(light));
    parts.walls.extend([tiles(20, 2, 3, 3), tiles(23, 2, 3, 3)]);
    assert_eq!(plain(&whole), plain(&parts));
}

#[test]
fn a_wall_cuts_off_a_watchers_sweep() {
    let mut plan = wide_hall();
    plan.walls.push(tiles(32, 0, 1, 8));
    let unwatched = plain(&plan);
    let wall = change(&unwatched).unwrap();
    let eye = tiles(30, 2, 1, 1).centre();
    plan.watchers.push(Watcher { eye, sweep: [0, 90], cone: 30, range: 8 * TILE, period: 120 });
    let watched = plain(&plan);
    let seen = change(&watched).unwrap();
    assert_eq!(seen.x, 523, "the sweep meets the floor 15 degrees left of the eye");
    assert_eq!(seen.right(), wall.right());
}

#[test]
fn overlays_are_drawn_where_they_belong() {
    let changed = |overlay| change(&drawn(&wide_hall(), &overlay)).unwrap();
    let surface = vec![tiles(10, 8, 5, 0)];
    let ground = changed(Overlay { ground: surface.clone(), ..Overlay::default() });
    let trap = changed(Overlay { traps: surface, ..Overlay::default() });
    assert_eq!((ground.x, ground.bottom(), ground.width), (180, 144, 90));
    assert_eq!((trap.x, trap.bottom(), trap.width), (180, 144, 90));
    assert!(trap.height > ground.height, "they differ in more than colour");

    // A second's run is 220 pixels of the level, and the line has an outline.
    let inputs = "R*60".parse().unwrap();
    let route = changed(Overlay { route: Some(&inputs), ..Overlay::default() });
    assert_eq!((route.right(), route.centre().1), (27 + 110 + 2, 144 - 9));

    let mark =
        Mark { at: Cell { column: 40, row: 5 }, label: "why".into(), severity: Severity::Error };
    let pin = changed(Overlay { marks: vec![mark], ..Overlay::default() });
    assert!(pin.contains((40 * 18 + 9, 5 * 18 + 9)) && pin.width < 20, "{pin:?}");
}

#[test]
fn the_page_suits_the_level() {
    let long = plain(&hall(200, 14)).bounds();
    assert!(long.width < 2_000 && long.height > long.width, "{long:?}");
    assert!(plain(&hall(10, 200)).bounds().height > 200 * 18);
    assert_eq!(picture(&Level::new(hall(700, 700)).unwrap(), &Overlay::default()), None);

    let height = |row| {
        let overlay = Overlay { ground: vec![tiles(5, row, 1, 0)], ..Overlay::default() };
        drawn(&wide_hall(), &overlay).bounds().height
    };
    assert_eq!(height(-1) - height(8), 3 * 18, "there is room to stand above the map");
}

#[test]
fn odd_sizes_and_boxes_off_the_map_are_drawn() {
    for tile in [2, 7, 1_024].map(|pixels| pixels * PIXEL) {
        let mut plan = Blueprint::new(13, 1, Movement::SUNLIGHT);
        (plan.tile, plan.start.column) = (tile, 6);
        let far = Area { left: -9_000 * PIXEL, top: -9_000 * PIXEL, right: -PIXEL, bottom: 1 };
        for area in [
            far,
            far.shifted((200_000 * PIXEL, 0)),
            Area { right: 1, bottom: 1, ..Area::default() },
        ] {
            plan.exits.push(area);
            plan.spikes.push(area);
            plan.lights.push(light(area));
            plan.platforms.push(Platform { area, kind: PlatformKind::Light });
            plan.notes.rooms.push(Room {
                name: "wide ".repeat(99),
                title: None,
                area,
                is_required: false,
                is_secret: false,
                time: None,
            });
        }
        plan.watchers.push(Watcher {
            eye: (0, 0),
            sweep: [-360, 360],
            cone: 180,
            range: 10_000 * PIXEL,
            period: 2,
        });
        let inputs = "RJ*30 LD*60".parse().unwrap();
        let at = Cell { column: usize::MAX, row: usize::MAX };
        let overlay = Overlay {
            route: Some(&inputs),
            jumps: vec![((0, i32::MAX), String::new())],
            marks: vec![Mark { at, label: String::new(), severity: Severity::Info }; 120],
            ..Overlay::default()
        };
        drawn(&plan, &overlay);
        write_gif(&Level::new(plan).unwrap(), Scenery::Hall, None, "", &inputs, Vec::new())
            .unwrap();
    }
}

/// The time for which each frame shows, in hundredths of a second, and the file's size.
fn filmed(plan: Blueprint, inputs: &str) -> (Vec<u16>, usize) {
    let mut bytes = Vec::new();
    write_gif(
        &Level::new(plan).unwrap(),
        Scenery::Hall,
        None,
        "Hall",
        &inputs.parse().unwrap(),
        &mut bytes,
    )
    .unwrap();
    let decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    assert_eq!((decoder.width(), decoder.height()), (640, 360));
    (decoder.into_iter().map(|frame| frame.unwrap().delay).collect(), bytes.len())
}

#[test]
fn a_short_run_plays_in_real_time() {
    let (delays, _) = filmed(wide_hall(), "R*60");
    assert_eq!(delays[1..delays.len() - 1], [5; 20]);
}

#[test]
fn a_long_run_is_thinned_and_stays_small() {
    let mut plan = hall(400, 14);
    plan.lights.extend((0..40).map(|shaft| light(tiles(shaft * 10, 0, 4, 12))));
    let (delays, size) = filmed(plan, "R*100000");
    assert!((300..=602).contains(&delays.len()), "{} frames", delays.len());
    assert!(size < 6_000_000, "{size} bytes");
}
