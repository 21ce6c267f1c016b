//! Ladders that lead through floors.

use crate::drawn::*;
use crate::support::blueprint;
use levelproof_platform::{Blueprint, Level, Run};

const THROUGH: &str = "ladders_through_floors = true";
const LEGEND: &str = "'class:Wall' = 'wall'\n'class:Rope' = 'ladder'";

fn wins(plan: Blueprint, inputs: &str) -> bool {
    let level = Level::new(plan).unwrap();
    let mut run = Run::new(&level);
    run.play(&inputs.parse().unwrap(), |_, _| {});
    run.is_won()
}

/// A rope 2 pixels wide from `top` down to 28, and a floor from 10 to 15.
fn rope_from(top: i32, setting: &str) -> Blueprint {
    let things = format!(
        "<object type='Wall' x='0' y='10' width='40' height='5'/>\
         <object type='Rope' x='19' y='{top}' width='2' height='{}'/>",
        28 - top
    );
    let game = format!("{setting}\n{GAME}{LEGEND}").replace("[4, 4]", "[3.5, 4]");
    plan_with(&game, &[("a.tmx", &tmx(&objects(&things)))])
}

#[test]
fn a_ladder_leads_up_and_down_through_the_floor_on_its_top() {
    for (map, inputs) in [
        ("...|..X|###|.H.|@H.|###", "R*10 U*90 R*20"),
        ("...|@..|###|.H.|.HX|###", "R*10 V*90 R*20"),
        ("...|@..|===|.H.|.HX|###", "R*10 V*90 R*20"),
    ] {
        assert!(wins(blueprint(THROUGH, map), inputs), "{map}");
        assert!(!wins(blueprint("", map), inputs), "{map}");
    }
}

#[test]
fn a_ceiling_or_the_ground_is_left_whole() {
    for map in ["...|..X|###|###|.H.|@H.|###", "###|.H.|@HX|###|...|###"] {
        let (through, plain) = (blueprint(THROUGH, map), blueprint("", map));
        assert_eq!((through.walls, through.ladders), (plain.walls, plain.ladders), "{map}");
    }
}

#[test]
fn a_hatch_is_wide_enough_for_the_climber_and_has_a_lid() {
    for (top, new_top) in [(15, 10), (5, 5)] {
        let plan = rope_from(top, THROUGH);
        assert_eq!(boxes(&plan.walls), [[0, 10, 17, 5], [23, 10, 17, 5]]);
        assert_eq!(boxes(plan.platforms.iter().map(|lid| &lid.area)), [[17, 10, 6, 5]]);
        assert_eq!(boxes(&plan.ladders), [[19, new_top, 2, 28 - new_top]]);
    }
}

#[test]
fn a_ladder_that_meets_a_floor_is_a_doubt_until_the_game_says() {
    let plan = rope_from(15, "");
    assert_eq!(boxes(&plan.unmodelled[0].areas), [[19, 10, 2, 5]]);
    assert_eq!(plan.unmodelled[0].unknown.setting.as_deref(), Some(THROUGH));
    assert!(rope_from(16, "").unmodelled.is_empty());

    let stopped = rope_from(15, "ladders_through_floors = false");
    assert!(stopped.unmodelled.is_empty());
    assert_eq!(boxes(&stopped.walls), [[0, 10, 40, 5]]);
}
