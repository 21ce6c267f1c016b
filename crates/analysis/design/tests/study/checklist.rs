use crate::support::{
    DITCH, FLAT, LOCKED, PIT, campaign, jumper, level, study, study_cut_short, study_within,
};
use levelproof_design::study::ItemStatus::{self, Failed, NoneFound, NotChecked, Passed};
use levelproof_design::study::{Checklist, ChecklistItem, Study};
use levelproof_platform::Stop;
use std::time::Duration;

fn lines(studies: &[Study]) -> Vec<ChecklistItem> {
    let mut checklist = Checklist::default();
    studies.iter().for_each(|study| checklist.add("a.toml", study));
    checklist.items()
}

fn standing(lines: &[ChecklistItem], id: &str) -> ItemStatus {
    lines.iter().find(|line| line.id == id).expect(id).standing
}

fn of_level(text: &str, id: &str) -> ItemStatus {
    standing(&lines(&[study(text)]), id)
}

#[test]
fn a_rule_that_is_off_passes_nothing() {
    assert_eq!(of_level(&jumper(PIT), "fairness"), NoneFound);
    assert_eq!(
        of_level(&level("jumper", PIT, "[lints]\ntight-jump = 'off'"), "fairness"),
        NotChecked
    );
}

#[test]
fn a_level_that_was_not_measured_passes_nothing() {
    let long = jumper(".|.|.|.@.{900}X|#{450}.{12}#{441}");
    for unmeasured in [Study::default(), study_within(&long, Duration::ZERO)] {
        let all = lines(&[study(&jumper(PIT)), unmeasured]);
        assert!(
            all.iter()
                .all(|line| ![Passed, NoneFound].contains(&line.standing)
                    && !line.evidence.is_empty()),
            "{all:#?}"
        );
    }
}

#[test]
fn a_search_that_can_miss_a_fault_passes_nothing() {
    let whole = campaign(&[jumper(DITCH), jumper(PIT)], "", &[]).whole.checklist;
    for id in ["navigation", "fairness", "teaching", "curve", "paths"] {
        assert_eq!(standing(&whole, id), NoneFound, "{id}");
    }
    assert_eq!(standing(&whole, "core-mechanic"), Passed);
    let puzzle = lines(&[study(&level("aventura", LOCKED, ""))]);
    assert!(puzzle.iter().all(|line| line.standing != Passed || !line.text.contains("trap")));
}

#[test]
fn an_unbeatable_level_fails() {
    assert_eq!(of_level(&level("aventura", LOCKED, "budget = 4"), "paths"), Failed);
    assert_eq!(of_level(&level("aventura", LOCKED, "budget = 5"), "paths"), Passed);
}

#[test]
fn a_length_passes_only_against_a_declared_target() {
    let aiming = |keys: &str| of_level(&level("jumper", PIT, keys), "duration");
    assert_eq!(aiming(""), NotChecked);
    assert_eq!(aiming("guide.level_minutes = [0, 1]"), Passed);
    assert_eq!(aiming("game_type = 'indie-action'"), Failed);
}

#[test]
fn intensity_is_held_to_the_genre() {
    let aiming = |keys: &str| of_level(&level("jumper", FLAT, keys), "intensity");
    assert_eq!(
        [aiming("genre = 'action'"), aiming("guide.high_share = 0.1"), aiming("")],
        [Failed, Passed, NotChecked]
    );
}

#[test]
fn teaching_is_judged_only_in_a_campaign() {
    let taught = |first| {
        standing(&campaign(&[jumper(first), jumper(PIT)], "", &[]).whole.checklist, "teaching")
    };
    assert_eq!([taught(DITCH), taught(FLAT)], [NoneFound, Failed]);
    assert_eq!(of_level(&jumper(DITCH), "teaching"), NotChecked);
}

fn evidence<'a>(lines: &'a [ChecklistItem], id: &str) -> &'a str {
    &lines.iter().find(|line| line.id == id).expect(id).evidence
}

#[test]
fn traps_are_not_checked_where_none_could_be_proved() {
    let well =
        ".|.@.........X|####..######|####..######|####..######|####..######|####..######|#{12}";
    assert_eq!(of_level(&jumper(well), "paths"), Failed);
    let lift = format!("..?|.|.|{well}");
    for (map, keys, limit) in [
        (well, "other_moves = ['grapple']", "the move `grapple` is not modelled"),
        (well, "movement.wall_jump = true", "the wall jump is not modelled"),
        (&lift, "[legend]\n'?' = 'unmodelled'", "a piece is not modelled"),
    ] {
        let all = lines(&[study(&level("jumper", map, keys))]);
        assert_eq!(standing(&all, "paths"), NotChecked, "{keys}");
        assert_eq!(
            evidence(&all, "paths"),
            format!("Not checked in a.toml ({limit}, so no trap can be proved).")
        );
        assert!(evidence(&all, "core-mechanic").contains(limit));
    }
}

#[test]
fn a_win_that_was_not_measured_says_which_limit_to_raise() {
    for (stop, flag) in [(Stop::Time, "--time-limit"), (Stop::Memory, "--memory-limit")] {
        let all = lines(&[study_cut_short(&jumper(PIT), stop)]);
        for id in ["core-mechanic", "navigation", "pacing", "fairness", "paths"] {
            let why = format!("{stop} after the win was found");
            assert_eq!(
                evidence(&all, id),
                format!("Not checked in a.toml ({why}). Raise `{flag}`.")
            );
        }
    }
    // More time would not settle this one.
    let limited = level("jumper", PIT, "other_moves = ['grapple']");
    let all = lines(&[study_cut_short(&limited, Stop::Time)]);
    assert!(evidence(&all, "paths").ends_with("so no trap can be proved)."));
}
