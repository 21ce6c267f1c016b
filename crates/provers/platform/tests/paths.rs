//! Where an enemy or a moving platform is on each tick.

#[expect(dead_code, reason = "other tests use the rest")]
mod support;

use levelproof_platform::*;
use support::pieces::{furnished, legend};
use support::{Map, limits};

fn built(rows: &str, keys: &str) -> Result<Level, LevelError> {
    let map: Map = rows.split('|').map(|row| row.chars().collect()).collect();
    let legend = legend(&[&format!("e enemy {keys}")], Movement::JUMPER);
    Level::new(furnished(&map, Movement::JUMPER, &legend))
}

/// The enemy is far above the player.
fn hall(keys: &str) -> Result<Level, LevelError> {
    built("...e...|.......|.......|.......|.......|.......|@.....X|#######", keys)
}

/// How far from where it is drawn it is at some ticks, to the nearest pixel.
fn offsets<const N: usize>(keys: &str, ticks: [usize; N]) -> [Point; N] {
    let level = hall(keys).unwrap();
    let drawn = level.blueprint().pieces[0].area;
    let pixels = |units: i32| (f64::from(units) / f64::from(PIXEL)).round() as i32;
    ticks.map(|ticks| {
        let mut state = level.start();
        (0..ticks).for_each(|_| _ = level.step(&mut state, Buttons::NONE));
        let area = level.look(0, &state).area;
        (pixels(area.left - drawn.left), pixels(area.top - drawn.top))
    })
}

#[test]
fn a_circle_is_gone_round_either_way_and_an_arc_there_and_back() {
    let quarters = [0, 30, 60, 90, 120];
    let clockwise = [(0, 80), (-80, 0), (0, -80), (80, 0), (0, 80)];
    assert_eq!(offsets("radius=80 angle=90 period=2", quarters), clockwise);
    assert_eq!(offsets("radius=80 angle=90 speed=251.3", quarters), clockwise);
    assert_eq!(offsets("radius=80 arc=-360 period=2", [0, 10, 30]), [(80, 0), (69, -40), (0, -80)]);
    let swing = [(80, 0), (0, 80), (-80, 0), (0, 80), (80, 0)];
    assert_eq!(offsets("radius=80 arc=180 period=2", quarters), swing);
}

#[test]
fn a_loop_goes_from_its_last_corner_to_its_first() {
    // Its sides are 36, 48 and 60 pixels.
    let triangle = "path=[1,0],[1,1.3333] speed=60";
    assert_eq!(offsets(&format!("{triangle} loop"), [84, 114, 144]), [(36, 48), (18, 24), (0, 0)]);
    assert_eq!(offsets(triangle, [84, 114]), [(36, 48), (36, 18)]);
}

#[test]
fn it_waits_at_each_end_and_may_slow_toward_them() {
    let ticks = [18, 36, 66, 84, 102, 132, 133];
    for pace in ["speed=60", "period=2.2"] {
        let across = offsets(&format!("by=[1,0] {pace} pause=0.5"), ticks).map(|it| it.0);
        assert_eq!(across, [18, 36, 36, 18, 0, 0, 1]);
    }
    let eased = offsets("by=[2,0] period=2 ease=sine", [0, 20, 30, 40, 60, 100]);
    assert_eq!(eased.map(|it| it.0), [0, 18, 36, 54, 72, 18]);
}

#[test]
fn rounding_is_by_the_round_or_the_leg_or_not_at_all() {
    // A round is 72 / 3.2 = 22.5 ticks, so 900 ticks are 40 of them.
    assert_eq!(offsets("by=[1,0] speed=192 rounding=none", [900, 905]), [(0, 0), (16, 0)]);
    assert_ne!(offsets("by=[1,0] speed=192", [900]), [(0, 0)]);
    // Each leg is 11.25 ticks, and so takes 12.
    let by_leg = offsets("by=[1,0] loop speed=192 rounding=leg", [11, 12, 17, 24]);
    assert_eq!(by_leg.map(|it| it.0), [35, 36, 20, 0]);
}

#[test]
fn a_trap_on_a_timer_is_passed_only_if_it_is_away_for_long_enough() {
    let corridor = "#######|.......|@..e..X|#######";
    let verdict = |keys| solve(&built(corridor, keys).unwrap(), &limits()).verdict();
    assert_eq!(verdict("by=[0,0] on=2 off=0.5"), Verdict::Beatable);
    assert_eq!(verdict("by=[0,0]"), Verdict::Unbeatable);
    assert_ne!(verdict("by=[0,0] on=2 off=0.1"), Verdict::Beatable);

    let deaths = |keys| {
        let level = built(corridor, keys).unwrap();
        let mut state = level.start();
        (0..50)
            .filter(|_| matches!(level.step(&mut state, Buttons::RIGHT), Outcome::Died(_)))
            .count()
    };
    assert!(deaths("by=[0,0] on=1 off=1") > 0);
    assert_eq!(deaths("by=[0,0] on=1 off=1 phase=1"), 0);
}

#[test]
fn keys_that_contradict_each_other_are_refused() {
    for (keys, wanted) in [
        ("by=[1,0] radius=10", "both `by` and `radius`"),
        ("by=[1,0] arc=90", "`arc`, which needs a `radius`"),
        ("by=[1,0] period=1 rounding=leg", "both `rounding` and `period`"),
        ("by=[1,0] period=1 pause=0.5", "pauses for all of its `period`"),
        ("by=[1,0] speed=1000 ease=sine", "faster than 1,200"),
        ("by=[0,0] on=1", "both `on` and `off`"),
        ("by=[0,0] on=0 off=1", "never there"),
    ] {
        let cause = hall(keys).err().unwrap().cause;
        assert!(cause.contains(wanted), "{keys}: {cause}");
    }
}
