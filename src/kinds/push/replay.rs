//! What `replay` says of a push level.

use crate::results::{ReplayReport, pair};
use levelproof_design::counted;
use levelproof_formats::{Entry, Problem, Source, read_inputs};
use levelproof_push::{Cell, Play};
use serde::Serialize;

#[derive(Serialize)]
struct PushReplay {
    moves: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    left: Option<u32>,
    /// The inputs that were not ignored.
    actions: String,
    hash: String,
}

pub(super) fn replay(entry: &Entry, inputs: &Source) -> Result<ReplayReport, Problem> {
    let mut play = Play::new(entry.level.clone());
    let actions = read_inputs(inputs)?.into_iter().filter_map(|input| play.step(input));
    let actions = actions.map(|action| action.letter()).collect();
    let (moves, left, at) = (play.moves(), play.moves_left(), play.player());
    let details = PushReplay { moves, left, actions, hash: format!("{:016x}", play.hash()) };
    let spent = counted(moves, "move");
    let mut report = ReplayReport::new(&entry.source, play.is_won(), pair(at), &spent, details);
    match left {
        Some(0) if !report.won => {
            let Cell { column, row } = at;
            report.summary = format!("not won: out of moves at column {column}, row {row}");
        }
        Some(left @ 1..) => report.summary += &format!(", with {left} left"),
        _ => {}
    }
    Ok(report)
}
