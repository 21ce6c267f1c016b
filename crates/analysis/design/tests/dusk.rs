//! Levels six to ten: what they take from `solar`, and what each is built on.

mod built_in;

use built_in::{read, terminal, unlimited};
use levelproof_platform::{
    Goal, Inputs, Level, Mechanic, Proof, Query, Run, State, dead_ends, find_inputs, needs_given,
    solve,
};
use std::sync::LazyLock;

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| read("dusk/campaign.toml"));

static SOLUTIONS: LazyLock<Vec<Inputs>> = LazyLock::new(|| {
    let win = |level| find_inputs(level, Query::to(Goal::Exit), &unlimited()).unwrap().unwrap();
    LEVELS.iter().map(win).collect()
});

fn states(level: &Level, inputs: &Inputs) -> Vec<State> {
    let (mut run, mut states) = (Run::new(level), Vec::new());
    run.play(inputs, |run, _| states.push(*run.state()));
    assert!(run.is_won() && run.deaths() == 0, "{}", terminal(level).word());
    states
}

#[test]
fn every_word_is_new_and_is_read_partly_from_the_codex() {
    let as_known = |level: &Level| -> String {
        let letter = |pair: &(String, char)| {
            if level.blueprint().codex.contains(pair) { pair.1 } else { '_' }
        };
        terminal(level).glyphs.iter().map(letter).collect()
    };
    let known: Vec<_> = LEVELS.iter().map(as_known).collect();
    assert_eq!(known, ["_A_OR", "__L_A", "_A__A", "_OCAL", "ECL_PSE"]);
    let words: Vec<_> = LEVELS.iter().map(|level| terminal(level).word()).collect();
    assert_eq!(words, ["VAPOR", "DELTA", "MAGMA", "FOCAL", "ECLIPSE"]);
}

#[test]
fn the_first_level_cannot_be_won_without_the_codex_of_solar() {
    let alone = &read("dusk/6-vapor.toml")[0];
    assert_eq!(alone.untaught(0).iter().map(|it| it.1).collect::<String>(), "AOR");
    assert!(matches!(solve(alone, &unlimited()), Proof::Unbeatable(_)));
}

#[test]
fn no_hint_spells_any_part_of_its_word() {
    for terminal in LEVELS.iter().map(terminal) {
        let word = terminal.word().to_lowercase();
        for language in ["en", "es"] {
            let hint = terminal.hint.as_ref().unwrap().get(language).to_lowercase();
            let mut parts = (0..word.len() - 2).map(|at| &word[at..at + 3]);
            assert_eq!(parts.find(|part| hint.contains(part)), None, "{word}: {hint}");
        }
    }
}

#[test]
fn each_level_is_proved_to_need_a_piece_that_solar_lacks() {
    assert!(read("solar/campaign.toml").iter().all(|level| level.blueprint().pieces.is_empty()));
    let pieces = ["spring", "water", "switch", "portal", "stomp"];
    for ((level, win), piece) in LEVELS.iter().zip(&*SOLUTIONS).zip(pieces) {
        let is_needed = needs_given(level, Mechanic::Listed(piece), &[win], &unlimited());
        assert_eq!(is_needed, Ok(true), "{piece}");
    }
}

#[test]
fn every_checkpoint_is_cleared_by_play_with_no_bound_of_the_whole_level() {
    for level in LEVELS.iter() {
        // The solution that `check` has, which passes some checkpoints by.
        let Proof::Beatable(win) = solve(level, &unlimited()) else { panic!("no win") };
        let end = dead_ends(level, None, &win, &unlimited(), |trap| panic!("{trap:?}"));
        assert_eq!(end, Ok(()), "{}", terminal(level).word());
    }
}

#[test]
fn every_route_climbs_drops_and_turns_back() {
    for (level, win) in LEVELS.iter().zip(&*SOLUTIONS) {
        let cells: Vec<_> = states(level, win).iter().map(|state| level.cell_of(state)).collect();
        // The most that a measure of place ever falls from an earlier high.
        let greatest_fall = |measure: &dyn Fn(usize, usize) -> i32| {
            let values = cells.iter().map(|cell| measure(cell.column, cell.row));
            let falls = values.scan(i32::MIN, |high, value| {
                *high = value.max(*high);
                Some(*high - value)
            });
            falls.max().unwrap()
        };
        let climb = greatest_fall(&|_, row| row as i32);
        let drop = greatest_fall(&|_, row| -(row as i32));
        let way_back = greatest_fall(&|column, _| column as i32);
        let word = terminal(level).word();
        assert!(climb >= 4 && drop >= 4 && way_back >= 18, "{word}: {climb} {drop} {way_back}");
    }
}

#[test]
fn each_level_has_a_secret_room_off_its_route_that_gives_away_a_guess() {
    for (level, win) in LEVELS.iter().zip(&*SOLUTIONS) {
        let (blueprint, terminal) = (level.blueprint(), terminal(level));
        let secret = blueprint.notes.rooms.iter().find(|room| room.is_secret).unwrap();
        let is_inside = |state: &State| level.body(state).overlaps(secret.area);
        assert!(!states(level, win).iter().any(is_inside), "{}", secret.name);

        let clue = blueprint.clues.iter().find(|clue| clue.area.overlaps(secret.area)).unwrap();
        assert!(terminal.guesses.contains(&clue.letter), "{}", secret.name);
        let way_in = find_inputs(level, Query::to(Goal::Stand(clue.area)), &unlimited());
        assert!(way_in.unwrap().is_some(), "{}", secret.name);
    }
}
