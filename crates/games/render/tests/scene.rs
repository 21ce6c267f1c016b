//! A platformer as its player sees it.

mod support;

use levelproof_formats::Scenery;
use levelproof_platform::*;
use levelproof_render::platform::{DrawOptions, GLYPH_SIZE, PlatformScene, draw_glyph};
use levelproof_render::{Canvas, Rect};
use std::collections::HashSet;
use std::sync::Arc;
use support::{TILE, hall, light, tiles};

const SCENERIES: [Scenery; 4] = [Scenery::Station, Scenery::Hall, Scenery::Summit, Scenery::Dunes];
/// What lies above the courier's head, in a hall that is ten tiles tall.
const AIR: Rect = Rect::new(0, 0, 640, 200);

struct Show {
    run: Run<Arc<Level>>,
    scene: PlatformScene,
}

impl Show {
    fn themed(plan: &Blueprint, scenery: Scenery) -> Self {
        let run = Run::new(Arc::new(Level::new(plan.clone()).unwrap()));
        Self { scene: PlatformScene::new(Arc::clone(run.level()), scenery, &run), run }
    }

    fn new(plan: &Blueprint) -> Self {
        Self::themed(plan, Scenery::Station)
    }

    /// Stops at a death or the win.
    fn watch(&mut self, inputs: &str, mut watch: impl FnMut(&Self)) -> Outcome {
        for input in inputs.parse::<Inputs>().unwrap().iter() {
            match input {
                Input::Submit(word) => assert!(self.run.submit(word)),
                Input::Hold(buttons, ticks) => {
                    for _ in 0..*ticks {
                        let outcome = self.run.step(*buttons);
                        self.scene.follow(&self.run, outcome);
                        if outcome != Outcome::Alive {
                            return outcome;
                        }
                        watch(self);
                    }
                }
            }
        }
        Outcome::Alive
    }

    fn play(&mut self, inputs: &str) -> Outcome {
        self.watch(inputs, |_| {})
    }

    /// The ticks for which the scene holds.
    fn hold(&mut self) -> usize {
        let linger = |_: &usize| self.scene.is_holding().then(|| self.scene.linger()).is_some();
        (0..1_000).take_while(linger).count()
    }

    fn frame_with(&self, options: DrawOptions) -> Canvas {
        let mut canvas = Canvas::new(640, 360, [0; 4]);
        self.scene.draw(&mut canvas, &DrawOptions { blend: 1.0, ..options });
        canvas
    }

    fn frame(&self) -> Canvas {
        self.frame_with(DrawOptions { hides_meter: true, ..DrawOptions::default() })
    }

    fn body(&self) -> Area {
        self.run.level().body(self.run.state())
    }

    /// The place in the level at the middle of a pixel.
    fn point(&self, (x, y): (i32, i32)) -> Point {
        let view = self.scene.view();
        (view.left + x * PIXEL + PIXEL / 2, view.top + y * PIXEL + PIXEL / 2)
    }
}

fn pixels(area: Rect) -> impl Iterator<Item = (i32, i32)> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| (x, y)))
}

fn differs(one: &Canvas, other: &Canvas, area: Rect) -> bool {
    pixels(area).any(|(x, y)| one.pixel(x, y) != other.pixel(x, y))
}

fn is_sunlit(frame: &Canvas, (x, y): (i32, i32)) -> bool {
    let [red, _, blue, _] = frame.pixel(x, y).map(i32::from);
    red >= 120 && red > blue
}

fn terminal(area: Area) -> Terminal {
    Terminal { area, glyphs: vec![("prism".into(), 'A')], guesses: vec!['A'], hint: None }
}

#[test]
fn sunlight_is_drawn_exactly_where_it_falls() {
    let mut plan = hall(60, 10);
    let off_grid = tiles(13, 1, 2, 3).shifted((10 * PIXEL, 14 * PIXEL));
    plan.lights.extend([tiles(3, 0, 3, 8), tiles(5, 2, 3, 6), off_grid].map(light));
    let pulse = Some(Pulse { period: 90, on: 40, offset: 15 });
    plan.lights.push(Light { pulse, ..light(tiles(9, 0, 3, 8)) });
    for scenery in SCENERIES {
        let mut seen = HashSet::new();
        Show::themed(&plan, scenery).watch("R*100", |show| {
            let (frame, is_on) = (show.frame(), show.run.level().is_on(3, show.run.state()));
            let mut outline = 0;
            for at in pixels(AIR) {
                let light =
                    plan.lights.iter().position(|light| light.area.contains(show.point(at)));
                if light == Some(3) && !is_on {
                    outline += i32::from(is_sunlit(&frame, at));
                } else {
                    assert_eq!(is_sunlit(&frame, at), light.is_some(), "{scenery:?} {at:?}");
                }
            }
            assert!(is_on || (100..108 * AIR.height / 5).contains(&outline), "{outline}");
            seen.insert(is_on);
        });
        assert_eq!(seen.len(), 2);
    }
}

#[test]
fn overlapping_lights_look_like_one() {
    let (mut whole, mut parts) = (hall(60, 10), hall(60, 10));
    whole.lights.push(light(tiles(4, 0, 6, 8)));
    parts.lights.extend([tiles(4, 0, 4, 8), tiles(6, 0, 4, 5), tiles(7, 5, 3, 3)].map(light));
    assert_eq!(Show::new(&whole).frame(), Show::new(&parts).frame());
}

#[test]
fn a_cone_covers_what_its_watcher_sees() {
    let mut unwatched = hall(60, 10);
    unwatched.walls.extend([tiles(7, 4, 1, 1), tiles(11, 1, 1, 3), tiles(5, 0, 2, 1)]);
    unwatched.lights.push(light(tiles(9, 0, 5, 8)));
    let eye = tiles(9, 2, 1, 1).centre();
    for (sweep, cone) in [([-80, 80], 30), ([90, 270], 180), ([-360, 0], 100)] {
        let mut plan = unwatched.clone();
        plan.watchers.push(Watcher { eye, sweep, cone, range: 6 * TILE, period: 100 });
        let (mut with, mut without) = (Show::new(&plan), Show::new(&unwatched));
        for _ in 0..8 {
            assert_eq!([with.play("-*7"), without.play("-*7")], [Outcome::Alive; 2]);
            let (watched, plain) = (with.frame(), without.frame());
            let sees = |point| with.run.level().sees(0, point, with.run.state().clock());
            let watcher = Area { left: eye.0, top: eye.1, right: eye.0, bottom: eye.1 };
            for at @ (x, y) in pixels(PlatformScene::SCREEN) {
                let point = with.point(at);
                let is_drawn = watched.pixel(x, y) != plain.pixel(x, y);
                if is_drawn != sees(point) && !watcher.grown(TILE, TILE).contains(point) {
                    // Only a pixel whose middle is on the cone's edge may go either way.
                    let nudges = [(-1, 0), (1, 0), (0, -1), (0, 1)];
                    let beside =
                        nudges.map(|(x, y)| (point.0 + x * PIXEL / 4, point.1 + y * PIXEL / 4));
                    assert!(beside.map(sees).contains(&is_drawn), "{sweep:?} {at:?}");
                }
            }
        }
    }
}

fn watched_hall() -> Blueprint {
    let mut plan = hall(60, 10);
    plan.lights.push(light(tiles(0, 0, 6, 8)));
    let eye = tiles(1, 2, 1, 1).centre();
    plan.watchers.push(Watcher { eye, sweep: [0, 0], cone: 20, range: 8 * TILE, period: 100 });
    plan
}

#[test]
fn a_warning_shows_when_calm_but_not_in_a_truce() {
    // Beside the courier and outside the cone, where only the closing ring goes.
    let beside = Rect::new(94, 262, 30, 12);
    let mut show = Show::new(&watched_hall());
    let frames = |show: &Show| {
        [false, true].map(|are_watchers_harmless| {
            show.frame_with(DrawOptions {
                are_watchers_harmless,
                reduced_motion: true,
                ..DrawOptions::default()
            })
        })
    };
    let before = frames(&show);
    show.play("-*5");
    let after = frames(&show);
    assert!(differs(&before[0], &after[0], beside));
    assert!(!differs(&before[1], &after[1], beside));
}

#[test]
fn the_camera_looks_ahead_and_stays_in_the_level() {
    let mut show = Show::new(&hall(60, 14));
    let inside = |show: &Show| {
        assert_eq!(show.scene.view().hull(tiles(0, 0, 60, 14)), tiles(0, 0, 60, 14));
    };
    let lead = |show: &Show| (show.scene.view().centre().0 - show.body().centre().0) / PIXEL;
    show.watch("R*300", inside);
    assert!((54..=90).contains(&lead(&show)), "{}", lead(&show));
    show.watch("L*120", inside);
    assert!((-90..=-54).contains(&lead(&show)), "{}", lead(&show));
    show.watch("L*300 R*500", inside);

    assert_eq!(Show::new(&hall(8, 6)).scene.view().centre(), tiles(0, 0, 8, 6).centre());
}

#[test]
fn the_camera_ignores_jumps_and_keeps_up_with_falls() {
    let mut plan = hall(60, 60);
    plan.walls.push(tiles(0, 10, 12, 1));
    plan.start.row = 9;
    let mut show = Show::new(&plan);
    let top = show.scene.view().top;
    assert_eq!(show.scene.view().centre().1, show.body().centre().1);
    show.watch("-*2 RJ*50 -*2 J*50", |show| assert_eq!(show.scene.view().top, top));
    show.watch("R*300", |show| {
        let below = show.scene.view().bottom - show.body().bottom;
        assert!(show.body().top > show.scene.view().top && below >= 2 * TILE, "{below}");
    });
    assert!(show.run.state().is_grounded());
}

#[test]
fn a_running_courier_does_not_jitter_between_ticks() {
    let mut show = Show::new(&hall(200, 10));
    show.play("R*300");
    let (mut before, mut columns, mut origin) = (show.body().centre().0, HashSet::new(), 0);
    show.watch("R*60", |show| {
        let now = show.body().centre().0;
        for fifth in 1..=5 {
            let on_screen = |x| show.scene.on_screen((x, 0), fifth as f32 / 5.0).0;
            columns.insert(on_screen(before + (now - before) * fifth / 5));
            assert!(origin == 0 || (0..=1).contains(&(origin - on_screen(0))), "it scrolls evenly");
            origin = on_screen(0);
        }
        before = now;
    });
    assert_eq!(columns.len(), 1, "{columns:?}");
}

#[test]
fn each_death_is_shown_where_it_happened_and_then_the_camera_snaps() {
    let (mut holed, mut spiked) = (hall(60, 10), hall(60, 10));
    holed.walls = vec![tiles(0, 8, 30, 2)];
    spiked.spikes.push(tiles(30, 7, 1, 1));
    let deaths = [
        (holed, "R*900", Death::Pit, 20),
        (spiked, "R*900", Death::Spikes, 36),
        (hall(60, 10), "R*300 -*900", Death::Drained, 48),
        (watched_hall(), "-*900", Death::Watcher(0), 44),
    ];
    for (plan, inputs, death, ticks) in deaths {
        let mut show = Show::new(&plan);
        let (start, mut last) = (show.scene.view(), Area::default());
        assert_eq!(show.watch(inputs, |show| last = show.scene.view()), Outcome::Died(death));
        assert_eq!(show.scene.view(), last);
        let first = show.frame();
        (0..10).for_each(|_| show.scene.linger());
        assert_ne!(show.frame(), first);
        assert_eq!(10 + show.hold(), ticks);
        assert_eq!(show.scene.view(), start);
    }
}

#[test]
fn a_win_holds_long_enough_for_the_beam_which_goes_on_shining() {
    let mut plan = hall(60, 20);
    plan.exits = vec![tiles(1, 17, 1, 1)];
    plan.terminals.push(terminal(plan.exits[0]));
    let mut plain = Show::new(&plan);
    assert_eq!((plain.play("-*5 !A -*1"), plain.hold()), (Outcome::Won, 50));

    for (column, name) in [(14, "Mirror"), (25, "old transmitter")] {
        plan.landmarks.push(Landmark { area: tiles(column, 17, 1, 1), name: name.into() });
    }
    let mut show = Show::new(&plan);
    let has_beam = |show: &Show| {
        let (x, _) = show.scene.on_screen(plan.landmarks[1].area.centre(), 1.0);
        (0..640).contains(&x) && show.frame().pixel(x, 0) == [255; 4]
    };
    assert_eq!(show.play("-*5 !A -*1"), Outcome::Won);
    (0..105).for_each(|_| show.scene.linger());
    assert!(!has_beam(&show));
    assert_eq!(105 + show.hold(), 270);
    assert!(has_beam(&show));
    (0..2_000).for_each(|_| show.scene.linger());
    assert!(has_beam(&show) && !show.scene.is_holding());
}

#[test]
fn a_light_platform_is_solid_exactly_while_the_player_is_lit() {
    let mut plan = hall(17, 10);
    plan.lights.push(light(tiles(3, 0, 2, 8)));
    plan.platforms.push(Platform { area: tiles(10, 3, 3, 1), kind: PlatformKind::Light });
    let mut seen = HashSet::new();
    Show::new(&plan).watch("R*60", |show| {
        let (frame, (x, y)) = (show.frame(), show.scene.on_screen((11 * TILE, 3 * TILE), 1.0));
        let is_solid = (x..x + 36).all(|x| frame.pixel(x, y)[1] > 200);
        assert_eq!(is_solid, show.run.state().is_lit());
        seen.insert(is_solid);
    });
    assert_eq!(seen.len(), 2);
}

#[test]
fn the_meter_keeps_to_its_corner_and_needs_a_game_with_charge() {
    let mut plan = hall(60, 10);
    let mut show = Show::new(&plan);
    show.play("-*600");
    let (with, without) = (show.frame_with(DrawOptions::default()), show.frame());
    assert!(differs(&with, &without, Rect::new(0, 0, 220, 44)));
    assert!(!differs(&with, &without, Rect::new(220, 0, 420, 44)));
    assert!(!differs(&with, &without, Rect::new(0, 44, 640, 316)));

    plan.movement = Movement::JUMPER;
    let show = Show::new(&plan);
    assert_eq!(show.frame_with(DrawOptions::default()), show.frame());
}

#[test]
fn nothing_drifts_when_calm() {
    let mut plan = hall(60, 10);
    plan.lights.push(light(tiles(0, 0, 9, 8)));
    for reduced_motion in [false, true] {
        let (mut show, options) =
            (Show::new(&plan), DrawOptions { reduced_motion, ..DrawOptions::default() });
        let before = show.frame_with(options);
        show.play("-*30");
        assert_eq!(differs(&before, &show.frame_with(options), AIR), !reduced_motion);
    }
}

#[test]
fn a_frame_is_opaque_and_does_not_depend_on_what_was_drawn_before() {
    let mut plan = hall(400, 40);
    plan.lights.extend((0..40).map(|shaft| light(tiles(shaft * 10, 0, 4, 38))));
    plan.walls.push(tiles(0, 2, 5, 1));
    plan.start.row = 1;
    let (mut drawn, mut undrawn) = (Show::new(&plan), Show::new(&plan));
    for inputs in ["J*20"].into_iter().chain(["R*70"; 40]).chain(["L*70"; 40]) {
        assert_eq!([drawn.play(inputs), undrawn.play(inputs)], [Outcome::Alive; 2]);
        assert!(drawn.frame().rgba().chunks(4).all(|pixel| pixel[3] == 255));
    }
    assert_eq!(drawn.frame(), undrawn.frame());
}

#[test]
fn every_glyph_is_its_own_and_invented_ones_are_symmetrical() {
    let drawn = |name: &str| {
        let mut canvas = Canvas::new(GLYPH_SIZE, GLYPH_SIZE, [0; 4]);
        draw_glyph(&mut canvas, name, (0, 0), 1, [255; 4]);
        canvas
    };
    let (known, invented) =
        (["solar_disc", "prism", "crescent", "key"], ["stair", "ring", "wave", "", "é"]);
    let all: HashSet<_> =
        known.iter().chain(&invented).map(|name| drawn(name).rgba().to_vec()).collect();
    assert_eq!(all.len(), known.len() + invented.len());
    let is_symmetrical = |name| {
        let glyph = drawn(name);
        pixels(glyph.bounds()).all(|(x, y)| glyph.pixel(x, y) == glyph.pixel(GLYPH_SIZE - 1 - x, y))
    };
    assert!(invented.into_iter().all(is_symmetrical) && !is_symmetrical("crescent"));
}

#[test]
fn the_camera_follows_a_climb_up_a_ladder_that_is_drawn() {
    let mut plan = hall(60, 30);
    let bare = Show::new(&plan).frame();
    plan.ladders.push(tiles(1, 5, 1, 23));
    let mut show = Show::new(&plan);
    assert!(differs(&bare, &show.frame(), Rect::new(36, 0, 36, 36)));
    show.play("U*200 -*60");
    assert!(show.run.state().is_climbing());
    assert!((show.scene.view().centre().1 - show.body().centre().1).abs() <= PIXEL);
}
