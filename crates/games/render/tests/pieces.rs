//! The pieces of a blueprint's list, in play and in stills.

#[expect(dead_code, reason = "these levels have no lights")]
mod support;

use levelproof_formats::{Look as Sketch, Scenery};
use levelproof_platform::*;
use levelproof_render::platform::{
    DrawOptions, Overlay, PieceEvent, PlatformScene, anonymous, picture,
};
use levelproof_render::{Canvas, Rect, Viewport};
use std::collections::HashSet;
use std::sync::Arc;
use support::{TILE, hall, tiles};

const SCENERIES: [Scenery; 9] = [
    Scenery::Station,
    Scenery::Hall,
    Scenery::Summit,
    Scenery::Dunes,
    Scenery::Canyon,
    Scenery::Cistern,
    Scenery::Foundry,
    Scenery::Observatory,
    Scenery::Eclipse,
];
/// Where keys in hand are shown.
const SATCHEL: Rect = Rect::new(0, 0, 200, 44);

fn name(text: &str) -> Value {
    Value::Name(text.into())
}

fn speed(pixels: i32) -> Value {
    Value::Speed(pixels * PIXEL / 60)
}

fn piece(kind: &str, area: Area, keys: &[(&str, Value)]) -> Piece {
    let values = keys.iter().fold(Values::default(), |all, (key, it)| all.with(key, it.clone()));
    Piece { kind: Piece::kind_named(kind).unwrap(), area, values }
}

/// One of a kind, with only the keys that it must have.
fn plainest(kind: &'static Kind, area: Area) -> Piece {
    let value = |key: &Key| match key.unit {
        Unit::Movement => {
            let after = Movement { air_jumps: 1, ..Movement::JUMPER };
            Value::Gift(Gift { before: Movement::JUMPER, after }.into())
        }
        unit => unit.number(key.example.parse().unwrap(), 60).unwrap(),
    };
    let required = kind.keys.iter().filter(|key| key.is_required);
    piece(kind.name, area, &required.map(|key| (key.name, value(key))).collect::<Vec<_>>())
}

/// One screen, whose floor is the top of row 8.
fn room(pieces: impl IntoIterator<Item = Piece>) -> Blueprint {
    let mut plan = hall(17, 10);
    plan.movement = Movement::JUMPER;
    plan.pieces.extend(pieces);
    plan
}

struct Show {
    run: Run<Arc<Level>>,
    scene: PlatformScene,
    events: Vec<PieceEvent>,
}

impl Show {
    fn themed(plan: &Blueprint, scenery: Scenery) -> Self {
        let run = Run::new(Arc::new(Level::new(plan.clone()).unwrap()));
        Self {
            scene: PlatformScene::new(Arc::clone(run.level()), scenery, &run),
            run,
            events: Vec::new(),
        }
    }

    fn after(plan: &Blueprint, inputs: &str) -> Self {
        let mut show = Self::themed(plan, Scenery::Station);
        show.play(inputs);
        show
    }

    fn play(&mut self, inputs: &str) {
        self.run.play(&inputs.parse().unwrap(), |run, outcome| {
            self.scene.follow(run, outcome);
            self.events.extend(self.scene.events());
        });
    }

    /// With nothing drifting, so that only what has happened changes it.
    fn frame(&self) -> Canvas {
        let mut canvas = Canvas::new(640, 360, [0; 4]);
        self.scene.draw(
            &mut canvas,
            &DrawOptions { blend: 1.0, reduced_motion: true, ..DrawOptions::default() },
        );
        canvas
    }

    fn part(&self, rect: Rect) -> Vec<[u8; 4]> {
        let frame = self.frame();
        let pixels =
            (rect.y..rect.bottom()).flat_map(|y| (rect.x..rect.right()).map(move |x| (x, y)));
        pixels.map(|(x, y)| frame.pixel(x, y)).collect()
    }

    fn look_at(&self, area: Area) -> Vec<[u8; 4]> {
        let corners = [(area.left, area.top), (area.right, area.bottom)];
        let [from, (x, y)] = corners.map(|corner| self.scene.on_screen(corner, 1.0));
        self.part(Rect::spanning(from, (x - 1, y - 1)))
    }
}

#[test]
fn every_kind_has_a_look_of_its_own_in_every_theme_and_on_the_easel() {
    let area = tiles(8, 7, 1, 1);
    let kinds = Piece::KINDS.iter().map(|kind| (kind.name, room([plainest(kind, area)])));
    let plans: Vec<_> = [("nothing", room([]))].into_iter().chain(kinds).collect();
    for theme in SCENERIES {
        let (mut played, mut sketched) = (HashSet::new(), HashSet::new());
        for (kind, plan) in &plans {
            assert!(played.insert(Show::themed(plan, theme).look_at(area)), "{kind} in {theme:?}");
            let level = Level::new(plan.clone()).unwrap().into();
            let viewport = Viewport::new(Sketch::Platform { level, theme, has_start: true });
            let cell = viewport.draw(Rect::new(8 * 18, 7 * 18, 18, 18));
            assert!(sketched.insert(cell.rgba().to_vec()), "{kind} in {theme:?}");
        }
    }
}

#[test]
fn every_kind_is_drawn_at_any_size_and_has_a_legend() {
    let still = |plan| picture(&Level::new(plan).unwrap(), &Overlay::default()).unwrap();
    let bare = still(room([])).bounds().height;
    for kind in Piece::KINDS {
        let corner = tiles(8, 3, 1, 1);
        for (width, height) in [(PIXEL, PIXEL), (TILE / 3, 3 * TILE), (5 * TILE, TILE / 2)] {
            let area = Area { right: corner.left + width, bottom: corner.top + height, ..corner };
            let plan = room([plainest(kind, area)]);
            assert_ne!(Show::after(&plan, "-*1").frame(), Show::after(&room([]), "-*1").frame());
            assert!(still(plan).bounds().height > bare, "{}", kind.name);
        }
    }
}

#[test]
fn each_sort_of_slope_is_drawn_on_its_own_side_of_the_line() {
    let area = tiles(6, 2, 6, 3);
    let bare = Show::after(&room([]), "-*1");
    let spots = [tiles(6, 2, 1, 1), tiles(8, 3, 2, 1), tiles(11, 4, 1, 1)];
    // The gloom by a wall changes every pixel a little, and stone changes some much.
    let is_covered = |show: &Show, spot| {
        let pairs = show.look_at(spot).into_iter().zip(bare.look_at(spot));
        pairs.filter(|(it, was)| it[0] > was[0].saturating_add(4)).count() > 40
    };
    for (solid, covered) in [
        ("below", [false, true, true]),
        ("above", [true, true, false]),
        ("line", [false, true, false]),
        ("one-way", [false, true, false]),
    ] {
        let show = Show::after(&room([piece("slope-up", area, &[("solid", name(solid))])]), "-*1");
        assert_eq!(spots.map(|spot| is_covered(&show, spot)), covered, "{solid}");
    }
}

#[test]
fn a_cell_that_holds_a_key_in_a_pool_is_drawn_as_water() {
    let (hole, key) = (tiles(8, 6, 1, 1), piece("key", tiles(8, 6, 1, 1), &[]));
    let around = [tiles(7, 5, 3, 1), tiles(7, 6, 1, 1), tiles(9, 6, 1, 1), tiles(7, 7, 3, 1)];
    let [holed, whole] = [&around[..], &[tiles(7, 5, 3, 3)]].map(|pools| {
        let water = pools.iter().map(|&area| piece("water", area, &[]));
        Show::after(&room(water.chain([key.clone()])), "-*1").look_at(hole)
    });
    assert!(holed == whole);
}

#[test]
fn what_has_been_used_looks_it() {
    let (area, floor) = (tiles(4, 7, 1, 1), tiles(4, 8, 1, 1));
    let door = piece("door", tiles(4, 6, 1, 2), &[]);
    let ability = plainest(Piece::kind_named("ability").unwrap(), area);
    let beetle = piece("enemy", area, &[("stomp", speed(430)), ("dies", Value::Flag(true))]);
    let mut bridge = room([piece("crumble", floor, &[])]);
    bridge.walls = vec![tiles(0, 8, 4, 2), tiles(5, 8, 12, 2)];
    for (plan, inputs) in [
        (room([piece("key", area, &[])]), "R*80"),
        (room([piece("switch", area, &[])]), "R*80"),
        (room([door, piece("key", tiles(2, 7, 1, 1), &[])]), "R*80"),
        (room([ability]), "R*80"),
        (room([beetle]), "-*2 RJ*30 -*12 R*50"),
        (bridge, "R*80"),
    ] {
        let (piece, before) = (&plan.pieces[0], Show::after(&plan, "-*60"));
        let after = Show::after(&plan, &format!("{inputs} -*60"));
        assert!(after.events.contains(&PieceEvent::Used(0)), "{}", piece.kind.name);
        assert_ne!(after.look_at(piece.area), before.look_at(piece.area), "{}", piece.kind.name);
    }
}

#[test]
fn what_moves_is_drawn_where_it_is_and_a_spring_recoils() {
    let area = tiles(6, 4, 1, 1);
    for kind in ["moving", "enemy"] {
        let keys = [("by", Value::Offset((4 * TILE, 0))), ("period", Value::Ticks(120))];
        let plan = room([piece(kind, area, &keys)]);
        let [out, back] = ["-*180", "-*120"].map(|inputs| Show::after(&plan, inputs));
        for end in [area, area.shifted((4 * TILE, 0))] {
            assert_ne!(out.look_at(end), back.look_at(end), "{kind}");
        }
    }
    let plan = room([piece("spring", tiles(3, 7, 3, 1), &[("speed", speed(900))])]);
    let [rest, sprung] = ["-*19", "R*14 -*5"].map(|inputs| Show::after(&plan, inputs));
    assert_eq!(sprung.events.iter().filter(|&&it| it == PieceEvent::Launched(0)).count(), 1);
    assert_ne!(sprung.look_at(tiles(5, 7, 1, 1)), rest.look_at(tiles(5, 7, 1, 1)));
}

#[test]
fn a_key_is_in_hand_until_a_door_spends_it() {
    let satchel = |spends, inputs| {
        let door = |row| piece("door", tiles(9, row, 1, 1), &[("spends", Value::Flag(spends))]);
        let keys = [3, 6].map(|column| piece("key", tiles(column, 7, 1, 1), &[]));
        Show::after(&room(keys.into_iter().chain([door(6), door(7)])), inputs).part(SATCHEL)
    };
    let [none, one, two] = ["-*1", "R*25", "R*55"].map(|inputs| satchel(true, inputs));
    assert!(none != one && one != two);
    assert!(satchel(true, "R*100") == one && satchel(false, "R*100") == two);
}

#[test]
fn a_timed_switch_shows_its_countdown_on_its_door_and_in_the_corner() {
    let door = tiles(12, 6, 1, 2);
    let switch = piece("switch", tiles(3, 7, 1, 1), &[("seconds", Value::Ticks(180))]);
    let plan = room([switch, piece("door", door, &[])]);
    let looks = ["-*9", "R*50 -*40", "R*50 -*110", "R*50 -*260"].map(|inputs| {
        let show = Show::after(&plan, inputs);
        [show.look_at(door), show.part(SATCHEL)]
    });
    let [shut, early, late, over] = &looks;
    assert!((0..2).all(|at| shut[at] != early[at] && early[at] != late[at]));
    assert!(shut == over);
}

#[test]
fn an_exit_that_waits_for_pickups_is_shut_until_the_count_is_full() {
    let mut plan = room([]);
    plan.pickups = vec![tiles(3, 7, 1, 1), tiles(6, 7, 1, 1)];
    plan.exit_needs_pickups = true;
    let [none, one, all] = ["-*60", "R*25 -*60", "R*55 -*60"].map(|it| Show::after(&plan, it));
    assert!(none.part(SATCHEL) != one.part(SATCHEL) && one.part(SATCHEL) != all.part(SATCHEL));
    let exit = plan.exits[0];
    assert!(none.look_at(exit) == one.look_at(exit) && one.look_at(exit) != all.look_at(exit));
}

#[test]
fn the_camera_is_at_the_far_end_of_a_portal_at_once() {
    let mut plan = hall(90, 10);
    plan.pieces.push(piece("portal", tiles(4, 7, 1, 1), &[("to", name("far"))]));
    plan.pieces.push(piece("portal", tiles(60, 7, 1, 1), &[("name", name("far"))]));
    let mut show = Show::after(&plan, "-*1");
    for _ in 0..60 {
        show.play("R*1");
        let heart = show.run.level().body(show.run.state()).centre();
        assert!(
            [0.0, 1.0]
                .iter()
                .all(|&it| PlatformScene::SCREEN.contains(show.scene.on_screen(heart, it)))
        );
    }
    let trips = show.events.iter().filter(|event| matches!(event, PieceEvent::Teleported(_)));
    assert_eq!(trips.collect::<Vec<_>>(), [&PieceEvent::Teleported(0)]);
}

#[test]
fn names_set_looks_and_can_be_hidden_without_changing_them() {
    let names = ["vault", "red", "dark red", "", "a", "b", "c", "d", "e", "f", "g", "vault"];
    let cell = |index| tiles(3 + index, 4, 1, 1);
    let keys = (0..).zip(names).map(|(at, it)| piece("door", cell(at), &[("name", name(it))]));
    let plan = room(keys);
    let show = Show::after(&plan, "-*1");
    let looks: Vec<_> = (0..12).map(|index| show.look_at(cell(index))).collect();
    assert_eq!(looks.iter().collect::<HashSet<_>>().len(), 11);
    assert!(looks[0] == looks[11]);

    let hidden = room(anonymous(&plan.pieces));
    assert!(
        !format!("{:?}", hidden.pieces.iter().map(|it| &it.values).collect::<Vec<_>>())
            .contains("vault")
    );
    assert_eq!(Show::after(&hidden, "-*1").frame(), show.frame());
}
