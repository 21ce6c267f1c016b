use crate::support::{
    DITCH, FLAT, LOCKED, PIT, jumper, lesson, level, study, study_altered, topics,
};
use levelproof_design::study::{Basis, Study};

fn gap(tiles: usize) -> Study {
    study(&jumper(&format!(".|.|.|.@....{0}....X|######{0}#####", ".".repeat(tiles))))
}

#[test]
fn execution_rises_with_stakes_and_with_precision() {
    let all = [study(&jumper(FLAT)), study(&jumper(DITCH)), gap(3), gap(5)];
    let scores = all.map(|study| study.difficulty.unwrap().execution.unwrap().figure.value);
    assert_eq!(scores[0], 0.0);
    assert!(scores.is_sorted_by(|one, other| one < other) && scores[3] < 10.0, "{scores:?}");
}

#[test]
fn resource_is_the_least_charge_and_needs_a_game_with_charge() {
    let run = |game, tiles: usize| {
        let map = format!(".|.|.@.{{{tiles}}}X|#{{{}}}", tiles + 3);
        study(&level(game, &map, "")).difficulty.unwrap().resource
    };
    // A full charge lasts for 76 tiles of shadow.
    let (short, long) = (run("sunlight", 19).unwrap(), run("sunlight", 57).unwrap());
    assert!((73.0..=77.0).contains(&short.from[0].figure.value), "{short:?}");
    assert!((23.0..=27.0).contains(&long.from[0].figure.value), "{long:?}");
    assert!(long.figure.value > short.figure.value);
    assert_eq!(run("jumper", 57), None);
}

#[test]
fn a_level_with_no_win_has_no_figures() {
    let study = gap(9);
    assert_eq!((study.score(), &study.pacing, &study.navigation), (None, &None, &None));
}

#[test]
fn a_jump_is_done_over_a_ditch_and_tested_over_a_pit() {
    for (map, is_safe) in [(DITCH, true), (PIT, false)] {
        let study = study(&jumper(map));
        let jump = lesson(&study, "jump");
        assert_eq!(
            (jump.needed, jump.done.is_some(), jump.tested.is_none()),
            (true, is_safe, is_safe)
        );
        assert_eq!(study.pillars.unwrap().tests.is_empty(), is_safe);
    }
}

#[test]
fn a_ferry_is_a_test_only_over_a_fatal_drop() {
    let ferry = "[[platforms]]\nkind = 'moving'\narea = [4, 4, 3, 1]\nto = [15, 4]\nperiod = 6";
    for (bottom, is_safe) in [("#{22}", true), ("####.{14}####", false)] {
        let basin = "####.{14}####|".repeat(4);
        let study = study(&level("jumper", &format!(".|.|.|.@.{{19}}X|{basin}{bottom}"), ferry));
        let ride = lesson(&study, "moving-platform");
        assert!(ride.needed && ride.shown.as_ref().unwrap().step == 0);
        assert_eq!(ride.tested.is_none(), is_safe, "{ride:?}");
    }
}

#[test]
fn a_puzzle_is_proved_to_test_what_it_needs_on_a_tight_budget() {
    let tight = study(&level("aventura", LOCKED, "budget = 5"));
    let test = lesson(&tight, "key").tested.clone().unwrap();
    assert_eq!((test.step, test.at, test.basis), (3, [4, 1], Basis::Proved));
    assert_eq!(tight.pacing.unwrap().tension.values.len(), 5);
    assert_eq!(lesson(&study(&level("aventura", LOCKED, "budget = 7")), "key").tested, None);
}

#[test]
fn the_climax_is_where_the_danger_is() {
    let with_pit = |before: usize| {
        study(&jumper(&format!(".|.|.|.@.{{50}}X|#{{{before}}}...#{{{}}}", 50 - before)))
    };
    let (early, late) = (with_pit(8), with_pit(42));
    let peak = |study: &Study| study.pacing.as_ref().unwrap().anatomy.unwrap().peak.value;
    assert!(peak(&early) < 0.25 && peak(&late) > 0.75, "{} {}", peak(&early), peak(&late));
    assert_eq!((topics(&early), topics(&late)), (vec!["climax"], vec![]));
    assert_eq!(study(&jumper(FLAT)).pacing.unwrap().anatomy, None);
}

#[test]
fn a_checkpoint_halves_the_longest_leg() {
    let pacing =
        |mark| study(&jumper(&format!(".|.|.@.{{40}}{mark}.{{40}}X|#{{84}}"))).pacing.unwrap();
    let (without, with) = (pacing('.'), pacing('P'));
    let [whole, half] = [&without, &with].map(|it| it.checkpoint_minutes.unwrap().figure.value);
    assert!((whole / half - 2.0).abs() < 0.15, "{whole} {half}");
    assert!(matches!(with.checkpoints[..], [0.47..0.53]) && without.checkpoints.is_empty());
}

#[test]
fn a_pickup_in_view_breaks_an_unmarked_stretch() {
    let run = |mark| study(&jumper(&format!(".|.|.@.{{45}}{mark}.{{45}}X|#{{94}}")));
    let seconds =
        |study: &Study| study.navigation.as_ref().unwrap().longest_unmarked.unwrap().seconds.value;
    let (bare, marked) = (run('.'), run('o'));
    // 83 tiles pass, at 6.1 a second, before the exit comes into view.
    assert!((13.0..14.0).contains(&seconds(&bare)) && seconds(&marked) < 6.5, "{bare:?}");
    assert_eq!((topics(&bare), topics(&marked)), (vec!["landmarks"], vec![]));
}

#[test]
fn a_dead_end_is_bare_unless_it_holds_something_or_is_short() {
    let run = |left: &str| study(&jumper(&format!("#{{20}}|#.{{19}}|{left}@....X|#{{20}}")));
    let bare = run("#.{13}");
    assert_eq!(topics(&bare), ["dead-end"]);
    assert_eq!(bare.advice[0].at, Some([1, 2]));
    let rewarded = run("#o.{12}");
    assert!(rewarded.advice.is_empty());
    let offers: Vec<_> = rewarded.players.unwrap().explorer.iter().map(|fact| fact.what).collect();
    assert_eq!(offers, ["pickups off the route", "side paths worth taking"]);
    let short = study(&jumper("#{12}|#.{11}|#.....@....X|#{12}"));
    assert_eq!(short.navigation.unwrap().side_paths, Some(vec![]));
}

#[test]
fn only_a_narrow_window_makes_a_hard_jump() {
    assert_eq!(gap(2).navigation.unwrap().hard_jumps, []);
    let [jump] = gap(5).navigation.unwrap().hard_jumps[..] else { panic!("not one hard jump") };
    assert!(jump.deadly && jump.landing_in_view && jump.window < 24);
}

#[test]
fn an_unfair_window_is_hard_even_if_a_miss_is_safe() {
    let score = |map, window| {
        let study = study_altered(&jumper(map), |review| {
            review.jumps.iter_mut().for_each(|jump| jump.window = jump.window.and(Some(window)));
        });
        study.score().unwrap()
    };
    let safe = [12, 6, 4, 2].map(|window| score(DITCH, window));
    assert!(safe.is_sorted_by(|one, other| one < other) && safe[1] < 1.0, "{safe:?}");
    assert!(safe[3] > score(PIT, 6) && safe[3] == score(PIT, 2), "{safe:?}");
}
