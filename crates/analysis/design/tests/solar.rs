//! The five-word campaign: where each letter comes from, and what each level cannot do without.

mod built_in;

use built_in::{read, terminal, unlimited};
use levelproof_platform::{
    Blueprint, Buttons, Death, Input, Inputs, Level, Mechanic, Outcome, PlatformKind, Proof, Run,
    State, Verdict, needs, solve,
};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

const SUN: usize = 0;
const ARC: usize = 1;
const LUX: usize = 2;
const RAY: usize = 3;
const SOLAR: usize = 4;

/// Each level with the codex that it inherits.
static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| read("solar/campaign.toml"));

static SOLUTIONS: LazyLock<Vec<Inputs>> = LazyLock::new(|| {
    let win = |level| match solve(level, &unlimited()) {
        Proof::Beatable(inputs) => inputs,
        other => panic!("{}: {other:?}", terminal(level).word()),
    };
    LEVELS.iter().map(win).collect()
});

fn altered(level: &Level, change: impl FnOnce(&mut Blueprint)) -> Level {
    let mut plan = level.blueprint().clone();
    change(&mut plan);
    Level::new(plan).unwrap()
}

fn is_in_word(level: &Level, glyph: &str) -> bool {
    terminal(level).glyphs.iter().any(|(other, _)| other == glyph)
}

/// Every way to each letter of the word, and then the decoys.
fn sources(level: &Level) -> String {
    let (plan, terminal) = (level.blueprint(), terminal(level));
    let letters = terminal.glyphs.iter().map(|(glyph, letter)| {
        let clues = plan.clues.iter().filter(|clue| clue.glyph == *glyph);
        let ways: Vec<_> = clues
            .map(|clue| if clue.is_dormant_watcher { "Watcher" } else { "clue" })
            .chain(plan.codex.iter().any(|(known, _)| known == glyph).then_some("codex"))
            .chain(terminal.guesses.contains(letter).then_some("guess"))
            .collect();
        format!("{letter} {}", ways.join(" or "))
    });
    let decoys = plan.clues.iter().filter(|clue| !is_in_word(level, &clue.glyph));
    let all: Vec<_> = letters.chain(decoys.map(|clue| format!("decoy {}", clue.letter))).collect();
    all.join(", ")
}

#[test]
fn each_letter_has_one_source() {
    assert_eq!(
        LEVELS.iter().map(sources).collect::<Vec<_>>(),
        [
            "S clue, U Watcher, N guess, decoy T",
            "A clue, R guess, C guess",
            "L clue, U codex, X guess, decoy M",
            "R codex, A codex, Y guess",
            "S codex, O guess, L codex, A codex, R codex, decoy K",
        ]
    );
}

#[test]
fn glyphs_and_letters_pair_off_throughout() {
    let mut letters = BTreeMap::new();
    for level in LEVELS.iter() {
        let clues = level.blueprint().clues.iter().map(|clue| (clue.glyph.clone(), clue.letter));
        for (glyph, letter) in clues.chain(terminal(level).glyphs.clone()) {
            assert_eq!(*letters.entry(glyph.clone()).or_insert(letter), letter, "{glyph}");
        }
    }
    assert_eq!(letters.values().collect::<BTreeSet<_>>().len(), letters.len(), "{letters:?}");
}

#[test]
fn each_guess_has_a_short_hint_in_both_languages() {
    for terminal in LEVELS.iter().map(terminal) {
        let hints = ["en", "es"].map(|language| terminal.hint.as_ref().unwrap().get(language));
        assert_ne!(hints[0], hints[1]);
        for hint in hints {
            assert!(hint.chars().count() <= 60, "{hint}");
            let mut words = hint.split(|letter: char| !letter.is_alphabetic());
            assert!(words.all(|word| word.to_uppercase() != terminal.word()), "{hint}");
        }
    }
}

#[test]
fn every_level_is_won_in_the_campaign_without_a_death() {
    for (level, inputs) in LEVELS.iter().zip(SOLUTIONS.iter()) {
        let mut run = Run::new(level);
        run.play(inputs, |_, _| {});
        assert_eq!((run.is_won(), run.deaths()), (true, 0), "{}", terminal(level).word());
    }
}

#[test]
fn the_last_three_words_cannot_be_learned_without_the_codex() {
    for (file, missing) in [("3-lux.toml", "U"), ("4-ray.toml", "RA"), ("5-solar.toml", "SLAR")] {
        let alone = read(&format!("solar/{file}")).remove(0);
        assert_eq!(alone.untaught(0).iter().map(|(_, letter)| letter).collect::<String>(), missing);
        assert_eq!(solve(&alone, &unlimited()).verdict(), Verdict::Unbeatable, "{file}");
    }
}

#[test]
fn no_decoy_is_needed() {
    for level in [SUN, LUX, SOLAR].map(|number| &LEVELS[number]) {
        let plain = altered(level, |plan| plan.clues.retain(|clue| is_in_word(level, &clue.glyph)));
        assert_eq!(plain.blueprint().clues.len() + 1, level.blueprint().clues.len());
        assert_eq!(solve(&plain, &unlimited()).verdict(), Verdict::Beatable, "{}", sources(level));
    }
}

#[test]
fn a_player_who_ran_past_the_clues_can_go_back_for_them() {
    for level in [SUN, ARC, LUX].map(|number| &LEVELS[number]) {
        let checkpoints = &level.blueprint().checkpoints;
        let last = *checkpoints.iter().max_by_key(|cell| cell.column).unwrap();
        let hasty = altered(level, |plan| plan.start = last);
        assert_eq!(solve(&hasty, &unlimited()).verdict(), Verdict::Beatable, "{}", sources(level));
    }
}

#[test]
fn each_level_needs_its_new_pieces() {
    use Mechanic::{BeamPlatform, Dash, MovingPlatform, Relay};
    let lessons = [
        (SUN, &[MovingPlatform][..]),
        (ARC, &[Dash, Relay, BeamPlatform]),
        (RAY, &[MovingPlatform, Relay, BeamPlatform]),
        (SOLAR, &[Dash, MovingPlatform, Relay, BeamPlatform]),
    ];
    for (number, mechanics) in lessons {
        let level = &LEVELS[number];
        for &mechanic in mechanics {
            let word = terminal(level).word();
            assert_eq!(needs(level, mechanic, &unlimited()), Ok(true), "{word}: {mechanic:?}");
        }
    }
}

#[test]
fn the_first_level_is_won_before_the_dash_is_taught() {
    let walker = altered(&LEVELS[SUN], |plan| plan.movement.dash = None);
    assert_eq!(solve(&walker, &unlimited()).verdict(), Verdict::Beatable);
}

/// The light itself stays, so it is the climb that fails and not a clue or the charge.
#[test]
fn lux_and_solar_need_what_pulsing_light_holds_up() {
    for level in [LUX, SOLAR].map(|number| &LEVELS[number]) {
        let pulses = |light: usize| level.blueprint().lights[light].pulse.is_some();
        let bare = altered(level, |plan| {
            plan.platforms
                .retain(|it| !matches!(it.kind, PlatformKind::Beam(light) if pulses(light)));
        });
        assert_eq!(solve(&bare, &unlimited()).verdict(), Verdict::Unbeatable, "{}", sources(level));
    }
}

/// Whether the winning inputs, begun late from the last footing in shadow, run into a Watcher.
fn kills_a_late_runner(level: &Level, inputs: &Inputs, watcher: usize) -> bool {
    let mut states = vec![level.start()];
    Run::new(level).play(inputs, |run, _| states.push(*run.state()));
    let is_watched = |state: &State| level.ever_sees(watcher, level.body(state).centre());
    let first = states.iter().position(is_watched).unwrap();
    let from = states[..first].iter().rposition(|it| it.is_grounded() && !it.is_lit()).unwrap();
    let last = states.iter().rposition(is_watched).unwrap();
    let held = inputs.iter().flat_map(|input| match *input {
        Input::Hold(buttons, ticks) => vec![buttons; ticks as usize],
        Input::Submit(_) => Vec::new(),
    });
    let crossing: Vec<_> = held.take(last).skip(from).filter(|&it| it != Buttons::NONE).collect();

    let mut waiting = states[from];
    (0..600).any(|_| {
        assert_eq!(level.step(&mut waiting, Buttons::NONE), Outcome::Alive);
        let mut runner = waiting;
        let mut outcomes = crossing.iter().map(|&buttons| level.step(&mut runner, buttons));
        outcomes.find(|&outcome| outcome != Outcome::Alive)
            == Some(Outcome::Died(Death::Watcher(watcher)))
    })
}

#[test]
fn watchers_come_with_the_third_level_and_each_can_kill_a_runner() {
    for (number, (level, inputs)) in LEVELS.iter().zip(SOLUTIONS.iter()).enumerate() {
        let count = level.blueprint().watchers.len();
        assert_eq!(count > 0, number >= LUX);
        let patient = altered(level, |plan| plan.movement.charge.as_mut().unwrap().drain = 0);
        for watcher in 0..count {
            let word = terminal(level).word();
            assert!(kills_a_late_runner(&patient, inputs, watcher), "{word}: Watcher {watcher}");
        }
    }
}
