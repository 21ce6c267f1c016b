use crate::support::{DITCH, FLAT, LOCKED, PIT, campaign, jumper, level};

const UNTAUGHT: &str = "untaught-mechanic";

fn locked(budget: u32) -> String {
    level("aventura", LOCKED, &format!("budget = {budget}"))
}

#[test]
fn a_spike_is_over_three_points_above_every_earlier_level() {
    let spikes = |scores: &[f64]| {
        campaign(&vec![locked(9); scores.len()], "", scores).of("difficulty-spike")
    };
    assert_eq!(spikes(&[1.0, 2.0, 5.1]), [(3, "warning")]);
    assert_eq!(spikes(&[1.0, 2.0, 5.0]), []);
    assert_eq!(spikes(&[5.0, 1.0, 6.0]), [], "a rest between two hard levels");
}

#[test]
fn kinds_of_level_are_not_compared() {
    let mixed = campaign(&[locked(9), jumper(DITCH)], "", &[1.0, 9.0]);
    assert_eq!(mixed.of("difficulty-spike"), []);
    assert_eq!(mixed.whole.curve[1].scaling, None);
}

#[test]
fn a_plateau_is_five_alike_levels_with_nothing_new() {
    let flat =
        |levels: &[String], scores: &[f64]| campaign(levels, "", scores).of("difficulty-plateau");
    let mut levels = vec![locked(9); 7];
    assert_eq!(flat(&levels, &[2.0, 2.5, 2.2, 2.0, 2.4, 2.1, 2.1]), [(5, "info")]);
    assert_eq!(flat(&levels[..5], &[2.0, 2.6, 2.2, 2.0, 2.4]), []);
    assert_eq!(flat(&levels[..4], &[2.0; 4]), []);
    levels[2] = level("aventura", "######|#@e.N#|######", "");
    assert_eq!(flat(&levels[..5], &[2.0; 5]), []);
    assert_eq!(flat(&levels, &[2.0; 7]), [(7, "info")]);
}

#[test]
fn a_deadly_jump_wants_a_safe_one_in_an_earlier_level() {
    let judged = campaign(&[jumper(FLAT), jumper(PIT), jumper(PIT)], "", &[]);
    assert_eq!(judged.of(UNTAUGHT), [(2, "warning")]);
    let (_, finding) = judged.findings.iter().find(|(_, it)| it.rule == UNTAUGHT).unwrap();
    assert!(finding.message.starts_with("`jump` is needed here in a jump that is fatal"));
    assert!(finding.place.is_some() && (2..=4).contains(&finding.at.column));
    assert_eq!(campaign(&[jumper(DITCH), jumper(PIT)], "", &[]).of(UNTAUGHT), []);
    assert_eq!(campaign(&[jumper(PIT), jumper(DITCH)], "", &[]).of(UNTAUGHT), [(1, "warning")]);
}

#[test]
fn order_counts_within_a_level() {
    let run = |bottom: &str| {
        let map = format!(".|.|.|.@.{{24}}X|####...#{{12}}...#####|{bottom}");
        campaign(&[jumper(&map)], "", &[]).of(UNTAUGHT)
    };
    assert_eq!(run("#{19}...#####"), []);
    assert_eq!(run("####...#{20}"), [(1, "warning")]);
}

#[test]
fn a_prompt_lessens_the_finding_only_if_it_comes_first() {
    let prompted = |column: usize, text: &str| {
        let prompt = format!("[[prompts]]\narea = [{column}, 2, 1, 2]\ntext = '{text}'");
        campaign(&[level("jumper", PIT, &prompt)], "", &[]).of(UNTAUGHT)
    };
    assert_eq!(prompted(1, "{jump} over it"), [(1, "info")]);
    assert_eq!(prompted(1, "A jumper is warm"), [(1, "warning")]);
    assert_eq!(prompted(10, "{jump} over it"), [(1, "warning")]);
}

#[test]
fn a_puzzle_teaches_by_spare_moves_or_by_a_note() {
    assert_eq!(campaign(&[locked(6)], "", &[]).of(UNTAUGHT), [(1, "warning")]);
    assert_eq!(campaign(&[locked(7), locked(5)], "", &[]).of(UNTAUGHT), []);
    assert_eq!(campaign(&[locked(5)], "note = 'Take the key.'", &[]).of(UNTAUGHT), []);
}

#[test]
fn a_level_sets_the_severity() {
    let with = |severity| {
        let lints = format!("[lints]\nuntaught-mechanic = '{severity}'");
        campaign(&[level("jumper", PIT, &lints)], "", &[]).of(UNTAUGHT)
    };
    assert_eq!(with("error"), [(1, "error")]);
    assert_eq!(with("off"), []);
}

#[test]
fn nothing_is_blamed_on_a_level_that_follows_one_with_no_win() {
    let judged =
        campaign(&[locked(9), locked(2), jumper(PIT), locked(9)], "", &[1.0, 0.0, 1.0, 9.0]);
    assert_eq!(judged.findings, []);
    assert!(
        judged.skipped.contains(&(3, UNTAUGHT))
            && judged.skipped.contains(&(4, "difficulty-spike"))
    );
    assert!(judged.whole.minutes.is_none() && judged.whole.pacing.is_empty());
}

#[test]
fn each_step_names_how_it_scales() {
    let guarded = level("aventura", "#########|#@.k.L.N#|#e#######|#########", "budget = 5");
    let curve = campaign(&[locked(20), locked(5), guarded, locked(5)], "", &[]).whole.curve;
    let scaling: Vec<_> = curve.into_iter().map(|point| point.scaling).collect();
    assert_eq!(
        scaling,
        [None, Some(vec!["scarcer resources"]), Some(vec!["more enemies"]), Some(vec![])]
    );
}

#[test]
fn a_campaign_is_held_to_its_game_type() {
    let typed = level("jumper", DITCH, "game_type = 'indie-action'");
    let whole = campaign(&[typed.clone(), typed], "", &[]).whole;
    assert_eq!(
        (whole.level_count.target, whole.level_count.fits),
        (Some([10.0, 30.0]), Some(false))
    );
    assert_eq!(whole.advice[0].topic, "level-count");
    assert_eq!((whole.pacing[0].levels, whole.pacing[1].levels), (Some([1, 2]), None));
    assert_eq!(campaign(&[jumper(DITCH)], "", &[]).whole.level_count.fits, None);
}
