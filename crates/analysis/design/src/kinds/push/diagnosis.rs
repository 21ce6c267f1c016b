//! Why a puzzle cannot be won, in a designer's words.

use crate::counted;
use levelproof_push::{Cause, CauseKind, Cell, Level, Limits, Proof, Thing, find_cause};

/// A small cause of a loss, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// Its kind and its cells.
    pub cause: Cause,
    /// The first of the cells that it is about.
    pub at: Cell,
    /// What is wrong.
    pub message: String,
    /// How to put it right.
    pub fix: &'static str,
}

impl Diagnosis {
    /// Looks for a small cause, if `proof` shows that no number of moves wins.
    pub fn of(level: &Level, proof: &Proof, limits: &Limits) -> Option<Self> {
        (*proof == Proof::Impossible).then(|| Self::find(level, limits))?
    }

    /// Looks for a small cause in a level, or a position in one, that has not been proved.
    pub fn find(level: &Level, limits: &Limits) -> Option<Self> {
        let cause = find_cause(level, limits)?;
        let first_astray = || level.find(Thing::Crate).find(|&at| !level.holds(at, Thing::Target));
        let at = cause.subjects().first().copied().or_else(first_astray)?;
        let (mut message, mut fix) = words(level, &cause);
        if !cause.obstacles.is_empty() {
            message += &match cause.obstacles.len() {
                1 => ": a crate that can never leave its target is in the way".to_owned(),
                count => {
                    format!(": {count} crates that can never leave their targets are in the way")
                }
            };
            fix = "move a crate that is in the way, or open a way round it";
        }
        Some(Self { cause, at, message, fix })
    }
}

/// "this crate", "these 2 crates".
fn these(cells: &[Cell], noun: &str) -> String {
    match cells.len() {
        1 => format!("this {noun}"),
        count => format!("these {count} {noun}s"),
    }
}

/// The message and the fix for a cause.
fn words(level: &Level, cause: &Cause) -> (String, &'static str) {
    const NO_SPARE: &str = "and there is no target to spare";
    let (crates, targets) = (these(&cause.crates, "crate"), these(&cause.targets, "target"));
    let number = |cells: &[Cell], noun| counted(cells.len() as u64, noun);
    match cause.kind {
        CauseKind::TooFewTargets => {
            let all = |thing: Thing| counted(level.find(thing).count() as u64, thing.name());
            let message = format!("the map has {} and {}", all(Thing::Crate), all(Thing::Target));
            (message, "give every crate a target")
        }
        CauseKind::CutOffCrates => (
            format!("the player cannot get to {crates}"),
            "open a way there, or remove what is cut off",
        ),
        CauseKind::CutOffTargets => (
            format!("the player cannot get to {targets}, and the others are too few"),
            "open a way there, or add a target within reach",
        ),
        CauseKind::Cornered => (
            "this crate is stuck in a corner".into(),
            "move it out of the corner, or put a target under it",
        ),
        CauseKind::DeadSquare => (
            "this crate can never be pushed to a target, even with no other crate in the way"
                .into(),
            "move it, or open a wall so that the player can get behind it",
        ),
        CauseKind::Frozen => (
            format!("{crates} jam each other, so that none can be pushed on to a target"),
            "move one of them, or open a wall beside them",
        ),
        CauseKind::Corral => (
            format!(
                "{crates} close off {}, and every way in leaves a crate stuck",
                number(&cause.room, "cell")
            ),
            "move one of them, or open another way in behind them",
        ),
        CauseKind::ShutIn => (
            format!("{crates} shut the player in, and every way out leaves a crate stuck"),
            "move one of them or the start, or open another way out",
        ),
        CauseKind::Deadlock => (
            format!("{crates} cannot all reach targets, even with no other crate in the way"),
            "move one of them, or give them more room to pass each other",
        ),
        CauseKind::Crowded if cause.targets.is_empty() => {
            (format!("{crates} can reach no target"), "move it, or open a way to a target")
        }
        CauseKind::Crowded => (
            format!(
                "{crates} can never leave a part of the map that has only {}",
                number(&cause.targets, "target")
            ),
            "move a crate out of that part or a target into it, or widen a way out",
        ),
        CauseKind::Unfillable if cause.crates.is_empty() => (
            format!("no crate can be pushed to this target, {NO_SPARE}"),
            "move the target, or make room for the player to push a crate there",
        ),
        CauseKind::Unfillable => (
            format!(
                "only {} can be pushed to {targets}, {NO_SPARE}",
                number(&cause.crates, "crate")
            ),
            "move one of the targets, or open a way there for another crate",
        ),
        CauseKind::NoPackingOrder => (
            format!("no order of pushes fills {targets}, {NO_SPARE}"),
            "move one of the targets, or give the player more room around them",
        ),
    }
}
