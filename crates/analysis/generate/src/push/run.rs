//! What a solution does, in figures.

use levelproof_push::{Deed, Direction, Level, Piece, Play, Solution, Thing};

/// A walk longer than this, with nothing done on the way, is dull.
const LONGEST_WALK: i32 = 5;

#[derive(Default)]
pub(super) struct Run {
    pub(super) moves: i32,
    pub(super) pushes: i32,
    /// The times that it turns to another piece.
    pub(super) switches: i32,
    /// The times that it does that, or pushes the same piece another way.
    pub(super) turns: i32,
    /// The times that it turns to a crate that is on a target.
    pub(super) unparkings: i32,
    /// The directions that it pushes in.
    pub(super) headings: Vec<Direction>,
    pub(super) pieces_moved: i32,
    pub(super) stabs: i32,
    pub(super) dull_steps: i32,
    pub(super) moves_crate: bool,
    pub(super) hits_enemy: bool,
    pub(super) unlocks: bool,
}

impl Run {
    pub(super) fn of(level: &Level, solution: &Solution) -> Self {
        let mut play = Play::new(level.clone().with_budget(None));
        let (mut run, mut walked, mut heading, mut moved) = (Self::default(), 0, None, Vec::new());
        for input in solution.inputs() {
            let Some(faced) = level.neighbour(play.player(), input) else { continue };
            let Some(action) = play.step(input) else { continue };
            walked = if action.deed == Deed::Walk && !action.took_key { walked + 1 } else { 0 };
            run.dull_steps += i32::from(walked > LONGEST_WALK);
            run.stabs += i32::from(action.stabbed);
            run.moves_crate |= action.deed == Deed::Push(Piece::Crate);
            run.hits_enemy |= matches!(action.deed, Deed::Push(Piece::Enemy) | Deed::Destroy);
            run.unlocks |= action.deed == Deed::Unlock;
            if let Deed::Push(_) = action.deed {
                let is_another = moved.last() != Some(&faced);
                run.pushes += 1;
                if !run.headings.contains(&input) {
                    run.headings.push(input);
                }
                run.switches += i32::from(is_another);
                run.turns += i32::from(heading.replace(input) != Some(input) || is_another);
                run.unparkings += i32::from(is_another && level.holds(faced, Thing::Target));
                moved.retain(|&cell| cell != faced);
                moved.extend(level.neighbour(faced, input));
            }
        }
        Self { moves: solution.moves() as i32, pieces_moved: moved.len() as i32, ..run }
    }
}
