use levelproof_design::{RULE_NAMES, assert_beatable};
use levelproof_formats::{Disk, Problem, Reader, Target};
use levelproof_push::{Limits, solve};
use std::time::Duration;

const TIME: Duration = Duration::from_secs(60);

#[test]
fn every_level_can_be_beaten() {
    assert_beatable("levels", TIME);
}

#[test]
fn the_provers_solution_wins_in_our_own_game() -> Result<(), Problem> {
    let file = Target::new("levels/loading-bay.xsb", None);
    let entry = Reader::new(&Disk, &RULE_NAMES).read(&file).levels.remove(0)?.into_push()?;
    let proof = solve(&entry.level, &Limits::new(TIME));
    let moves = proof.solution().expect("the level has a solution").spelling();

    let board = include_str!("../levels/loading-bay.xsb");
    assert!(warehouse::wins(board, moves));
    assert!(!warehouse::wins(board, &moves[..moves.len() - 1]));
    Ok(())
}
