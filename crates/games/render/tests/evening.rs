//! The low sun's themes, secret rooms, Great Watchers and the eclipse.

mod support;

use levelproof_formats::Scenery;
use levelproof_platform::*;
use levelproof_render::platform::{
    DrawOptions, GLYPH_SIZE, Overlay, PlatformScene, draw_glyph, glyph_names, picture,
};
use levelproof_render::{Canvas, Rect};
use std::collections::HashSet;
use std::sync::Arc;
use support::{TILE, hall, light, tiles};

const EVENING: [Scenery; 5] =
    [Scenery::Canyon, Scenery::Cistern, Scenery::Foundry, Scenery::Observatory, Scenery::Eclipse];

/// A hall of ten rows, which is one screen tall, so that a tile is 36 pixels of the screen.
struct Show {
    run: Run<Arc<Level>>,
    scene: PlatformScene,
}

impl Show {
    fn new(plan: &Blueprint, scenery: Scenery) -> Self {
        let run = Run::new(Arc::new(Level::new(plan.clone()).unwrap()));
        Self { scene: PlatformScene::new(Arc::clone(run.level()), scenery, &run), run }
    }

    fn play(&mut self, inputs: &str) {
        self.run.play(&inputs.parse().unwrap(), |run, outcome| self.scene.follow(run, outcome));
    }

    fn linger(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.scene.linger());
    }

    fn frame(&self, reduced_motion: bool) -> Canvas {
        let mut canvas = Canvas::new(640, 360, [0; 4]);
        let options =
            DrawOptions { blend: 1.0, reduced_motion, hides_meter: true, ..DrawOptions::default() };
        self.scene.draw(&mut canvas, &options);
        canvas
    }

    fn rect(&self, area: Area) -> Rect {
        let (x, y) = self.scene.on_screen((area.left, area.top), 1.0);
        Rect::new(x, y, (area.right - area.left) / PIXEL, (area.bottom - area.top) / PIXEL)
    }
}

fn pixels(area: Rect) -> impl Iterator<Item = (i32, i32)> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| (x, y)))
}

fn differences(one: &Canvas, other: &Canvas) -> Vec<(i32, i32)> {
    pixels(one.bounds()).filter(|&(x, y)| one.pixel(x, y) != other.pixel(x, y)).collect()
}

/// The mean of the red and green in an area, from 0 to 510.
fn brightness(frame: &Canvas, area: Rect) -> i32 {
    let sum = pixels(area)
        .map(|(x, y)| frame.pixel(x, y))
        .map(|[red, green, ..]| i32::from(red) + i32::from(green));
    sum.sum::<i32>() / (area.width * area.height)
}

fn water(area: Area) -> Piece {
    Piece { kind: Piece::kind_named("water").unwrap(), area, values: Values::default() }
}

#[test]
fn light_is_told_from_shadow_in_every_pixel_even_before_the_sun() {
    let mut plan = hall(60, 10);
    plan.lights.extend([tiles(2, 3, 30, 1), tiles(4, 0, 2, 8), tiles(12, 1, 3, 1)].map(light));
    for scenery in EVENING {
        let mut show = Show::new(&plan, scenery);
        for _ in 0..4 {
            show.play("R*40");
            let frame = show.frame(true);
            let lights: Vec<_> = plan.lights.iter().map(|light| show.rect(light.area)).collect();
            for at @ (x, y) in pixels(Rect::new(0, 0, 640, 220)) {
                let [red, green, blue, _] = frame.pixel(x, y).map(i32::from);
                let is_lit = lights.iter().any(|light| light.contains(at));
                assert_eq!(red + green >= 310 && red > blue, is_lit, "{scenery:?} {at:?}");
            }
        }
    }
}

#[test]
fn rays_lie_level_in_a_band_and_stand_in_a_shaft() {
    let changes = |area: Area| {
        let mut plan = hall(17, 10);
        plan.lights.push(light(area));
        let show = Show::new(&plan, Scenery::Eclipse);
        // A patch of plain sky.
        let (frame, patch) = (show.frame(true), show.rect(tiles(14, 0, 2, 2)).inset(12, 12));
        let green = |x: i32, y: i32| i32::from(frame.pixel(x, y)[1]);
        [(8, 0), (0, 8)].map(|(across, down)| {
            let change = |(x, y)| (green(x, y) - green(x + across, y + down)).abs();
            pixels(patch).map(change).sum::<i32>()
        })
    };
    let ([along_band, down_band], [across_shaft, down_shaft]) =
        (changes(tiles(0, 0, 17, 4)), changes(tiles(12, 0, 5, 8)));
    assert!(down_band > 2 * along_band, "{down_band} {along_band}");
    assert!(across_shaft > down_shaft, "{across_shaft} {down_shaft}");
}

#[test]
fn sunlit_water_is_brighter_than_shaded_and_water_in_open_air_has_no_surface() {
    let mut plan = hall(17, 10);
    plan.pieces.extend([tiles(3, 5, 8, 3), tiles(13, 2, 2, 6)].map(water));
    plan.lights.push(light(tiles(3, 0, 3, 8)));
    let show = Show::new(&plan, Scenery::Cistern);
    let [lit, shaded] =
        [4, 8].map(|column| brightness(&show.frame(true), show.rect(tiles(column, 6, 1, 1))));
    assert!(lit > shaded + 150, "{lit} {shaded}");

    let has_crests = |show: &Show, area: Area| {
        let (frame, top) = (show.frame(true), Rect { height: 8, ..show.rect(area) });
        let is_pale = |x: i32| (top.y..top.bottom()).any(|y| frame.pixel(x, y)[1] > 200);
        (top.x..top.right()).all(is_pale)
    };
    let (pool, fall) = (tiles(8, 5, 2, 1), tiles(13, 2, 2, 1));
    assert!(has_crests(&show, pool) && !has_crests(&show, fall));
    plan.walls.push(tiles(12, 2, 1, 6));
    assert!(!has_crests(&Show::new(&plan, Scenery::Cistern), fall));
    plan.walls.push(tiles(15, 2, 1, 3));
    assert!(has_crests(&Show::new(&plan, Scenery::Cistern), fall));
}

/// A cliff with a cave at its foot, and the same cliff without.
fn cave_and_cliff() -> [Blueprint; 2] {
    let mut cliff = hall(17, 10);
    cliff.exits = vec![tiles(0, 2, 1, 1)];
    cliff.walls.extend([tiles(6, 0, 11, 6), tiles(12, 6, 5, 2)]);
    let (mut cave, area) = (cliff.clone(), tiles(6, 6, 6, 2));
    cliff.walls.push(area);
    let name = "cave".into();
    cave.notes.rooms.push(Room {
        name,
        title: None,
        area,
        is_required: false,
        is_secret: true,
        time: None,
    });
    cave.lights.push(light(tiles(6, 6, 3, 2)));
    cave.pickups.push(tiles(6, 6, 1, 1));
    cave.checkpoints.push(Cell { column: 10, row: 7 });
    cave.pieces.push(water(tiles(9, 7, 3, 1)));
    cave.landmarks.push(Landmark { area: tiles(6, 7, 1, 1), name: "bell".into() });
    [cave, cliff]
}

#[test]
fn a_secret_room_is_wall_but_for_a_crack_at_its_mouth() {
    for scenery in [Scenery::Station, Scenery::Canyon] {
        let [cave, cliff] = cave_and_cliff().map(|plan| Show::new(&plan, scenery));
        let (tell, mouth) =
            (differences(&cave.frame(false), &cliff.frame(false)), cave.rect(tiles(6, 7, 1, 1)));
        assert!(!tell.is_empty() && tell.iter().all(|&at| mouth.contains(at)), "{scenery:?}");
    }
}

#[test]
fn a_secret_room_fades_open_when_entered_and_stays_open() {
    let [secret, _] = cave_and_cliff();
    let mut plain = secret.clone();
    plain.notes.rooms.clear();
    let mut shows = [&secret, &plain].map(|plan| Show::new(plan, Scenery::Canyon));
    let gap = |shows: &[Show; 2]| {
        let [secret, plain] =
            shows.each_ref().map(|it| brightness(&it.frame(true), it.rect(tiles(7, 6, 2, 1))));
        plain - secret
    };
    let shut = gap(&shows);
    while !shows[0].run.level().body(shows[0].run.state()).overlaps(secret.notes.rooms[0].area) {
        shows.iter_mut().for_each(|show| show.play("R*1"));
    }
    shows.iter_mut().for_each(|show| show.play("-*11"));
    assert!((shut / 3..2 * shut / 3).contains(&gap(&shows)), "{} of {shut}", gap(&shows));
    shows.iter_mut().for_each(|show| show.play("L*40"));
    assert!(shows[0].frame(true) == shows[1].frame(true));

    let mut resumed = Show::new(&secret, Scenery::Canyon);
    resumed.scene.reveal(0);
    assert!(resumed.frame(true) == Show::new(&plain, Scenery::Canyon).frame(true));
}

#[test]
fn a_designer_sees_into_a_secret_room_and_that_it_is_one() {
    let [secret, _] = cave_and_cliff();
    let (mut plain, mut moved) = (secret.clone(), secret.clone());
    plain.notes.rooms[0].is_secret = false;
    moved.pickups[0] = tiles(7, 6, 1, 1);
    let [secret, plain, moved] = [secret, plain, moved]
        .map(|plan| picture(&Level::new(plan).unwrap(), &Overlay::default()).unwrap());
    assert!(secret != plain && secret != moved);
}

const GREAT: Area = Area { left: 7 * TILE, top: TILE, right: 10 * TILE, bottom: 4 * TILE };

/// With a cone for each sweep, and a terminal and exit at the start.
fn arena(sweeps: &[[i32; 2]]) -> Blueprint {
    let mut plan = hall(17, 10);
    let area = tiles(1, 7, 1, 1);
    plan.exits = vec![area];
    let glyphs = vec![("moth".into(), 'A')];
    plan.terminals.push(Terminal { area, glyphs, guesses: vec!['A'], hint: None });
    plan.landmarks.push(Landmark { area: tiles(14, 7, 1, 1), name: "Brass moon".into() });
    plan.notes.great_watchers.push(GREAT);
    let eye = GREAT.centre();
    let watcher = |&sweep| Watcher { eye, sweep, cone: 30, range: 12 * TILE, period: 120 };
    plan.watchers.extend(sweeps.iter().map(watcher));
    plan
}

/// The pixels of the Great Watcher's red iris.
fn iris(show: &Show) -> Vec<(i32, i32)> {
    let (frame, eye) = (show.frame(true), show.rect(GREAT).inset(28, 28));
    let is_red = |&(x, y): &(i32, i32)| frame.pixel(x, y) == [0xd8, 0x3a, 0x4a, 255];
    pixels(eye).filter(is_red).collect()
}

#[test]
fn a_great_watcher_looks_along_its_sweep_and_shows_any_cones_warning() {
    let mut show = Show::new(&arena(&[[-90, 90], [0, 0]]), Scenery::Eclipse);
    let leftmost = |show: &Show| iris(show).into_iter().map(|(x, _)| x).min().unwrap();
    let left = leftmost(&show);
    show.play("-*60");
    assert!(leftmost(&show) > left + 16);

    // The courier is to its left.
    assert_eq!(leftmost(&Show::new(&arena(&[[90, 90], [-90, -90]]), Scenery::Eclipse)), left);

    let mut plan = arena(&[[90, 90], [-55, -55]]);
    plan.lights.push(light(tiles(0, 5, 4, 3)));
    let mut show = Show::new(&plan, Scenery::Eclipse);
    let red = iris(&show).len();
    show.play("-*3");
    assert!(show.run.state().warning(1) > 0 && iris(&show).len() < red / 2);
}

#[test]
fn the_moon_covers_the_sun_and_night_shuts_the_great_eye() {
    let mut show = Show::new(&arena(&[[0, 0]]), Scenery::Eclipse);
    let (sun, eye) = (Rect::new(240, 170, 24, 16), show.rect(GREAT).inset(22, 44));
    let white_of_eye = |show: &Show| {
        let frame = show.frame(false);
        pixels(eye).filter(|&(x, y)| frame.pixel(x, y)[1] > 200).count()
    };
    show.play("-*5 !A -*1");
    show.linger(45);
    assert!(brightness(&show.frame(false), sun) > 400);
    show.linger(200);
    assert!(white_of_eye(&show) > 100);
    assert!(brightness(&show.frame(false), sun) < 60);
    show.linger(174);
    assert_eq!((white_of_eye(&show), show.scene.is_holding()), (0, true));
    show.linger(1);
    assert!(!show.scene.is_holding());
}

#[test]
fn an_eclipse_is_seen_with_the_moon_and_the_great_watcher_both_in_view() {
    let mut plan = arena(&[[0, 0]]);
    let (great, stand) = (tiles(30, 14, 3, 3), tiles(32, 12, 1, 1));
    (plan.columns, plan.rows, plan.start) = (60, 30, Cell { column: 32, row: 12 });
    (plan.notes.great_watchers[0], plan.watchers[0].eye) = (great, great.centre());
    (plan.exits[0], plan.terminals[0].area) = (stand, stand);
    (plan.walls[0], plan.landmarks[0].area) = (tiles(30, 13, 8, 1), tiles(34, 8, 4, 5));
    let mut show = Show::new(&plan, Scenery::Eclipse);
    show.play("-*5 !A -*1");
    show.linger(200);
    let view = show.scene.view();
    assert_eq!(view.hull(great).hull(plan.landmarks[0].area), view);
}

#[test]
fn a_calm_eclipse_changes_no_pixel_suddenly_in_the_sky() {
    let mut show = Show::new(&arena(&[]), Scenery::Eclipse);
    show.play("-*5 !A -*1");
    for _ in 0..70 {
        let before = show.frame(true);
        show.linger(1);
        let after = show.frame(true);
        for (x, y) in pixels(Rect::new(160, 0, 300, 280)) {
            assert!(before.pixel(x, y)[1].abs_diff(after.pixel(x, y)[1]) <= 16, "{x} {y}");
        }
        show.linger(4);
    }
}

#[test]
fn watchers_that_can_still_kill_do_not_sleep() {
    let nights = [[0, 0], [90, 90]].map(|sweep| {
        let mut plan = arena(&[sweep]);
        plan.exits = vec![tiles(15, 7, 1, 1)];
        plan.lights.push(light(tiles(0, 6, 3, 2)));
        let mut show = Show::new(&plan, Scenery::Eclipse);
        show.play("-*5 !A -*500");
        (show.frame(true), show.rect(GREAT).inset(30, 30), show.rect(tiles(8, 6, 1, 1)))
    });
    let [(down, eye, below), (aside, ..)] = nights;
    let changed = differences(&down, &aside);
    assert!([eye, below].iter().all(|part| changed.iter().any(|&at| part.contains(at))));
}

#[test]
fn every_drawn_glyph_and_each_of_the_evenings_landmarks_is_its_own() {
    let glyph = |name: &str| {
        let mut canvas = Canvas::new(GLYPH_SIZE, GLYPH_SIZE, [0; 4]);
        draw_glyph(&mut canvas, name, (0, 0), 1, [255; 4]);
        assert!(canvas.rgba().contains(&255), "{name}");
        canvas.rgba().to_vec()
    };
    assert_eq!(glyph_names().map(glyph).collect::<HashSet<_>>().len(), 35);
    let landmark = |name: &str| {
        let mut plan = hall(17, 10);
        plan.landmarks.push(Landmark { area: tiles(8, 7, 1, 1), name: name.into() });
        Show::new(&plan, Scenery::Canyon).frame(true).rgba().to_vec()
    };
    let names = ["geyser", "wheel", "furnace", "telescope", "moon", "other"];
    assert_eq!(HashSet::from(names.map(landmark)).len(), names.len());
}
