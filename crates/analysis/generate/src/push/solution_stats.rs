//! What a solution does, in figures.

use levelproof_push::{ActionKind, Direction, Level, Piece, Play, Solution, Thing};

/// A walk longer than this, with nothing done on the way, is dull.
const MAX_WALK: i32 = 5;

#[derive(Default)]
pub(super) struct SolutionStats {
    pub(super) moves: i32,
    pub(super) pushes: i32,
    /// The times that it goes on to push another piece.
    pub(super) switches: i32,
    /// The times that it does that, or pushes the same piece another way.
    pub(super) turns: i32,
    /// The times that it goes on to a crate that is already on a target.
    pub(super) unparkings: i32,
    /// The directions that it pushes in.
    pub(super) push_directions: Vec<Direction>,
    pub(super) pieces_moved: i32,
    pub(super) spike_hits: i32,
    /// The steps by which its walks are longer than [`MAX_WALK`].
    pub(super) dull_steps: i32,
    pub(super) moves_crate: bool,
    pub(super) hits_enemy: bool,
    pub(super) unlocks: bool,
}

impl SolutionStats {
    pub(super) fn of(level: &Level, solution: &Solution) -> Self {
        let mut play = Play::new(level.clone().with_budget(None));
        let (mut stats, mut walked, mut heading, mut moved) =
            (Self::default(), 0, None, Vec::new());
        for input in solution.inputs() {
            let Some(faced) = level.neighbour(play.player(), input) else { continue };
            let Some(action) = play.step(input) else { continue };
            walked =
                if action.kind == ActionKind::Walk && !action.took_key { walked + 1 } else { 0 };
            stats.dull_steps += i32::from(walked > MAX_WALK);
            stats.spike_hits += i32::from(action.stabbed);
            stats.moves_crate |= action.kind == ActionKind::Push(Piece::Crate);
            stats.hits_enemy |=
                matches!(action.kind, ActionKind::Push(Piece::Enemy) | ActionKind::Destroy);
            stats.unlocks |= action.kind == ActionKind::Unlock;
            if let ActionKind::Push(_) = action.kind {
                let is_another = moved.last() != Some(&faced);
                stats.pushes += 1;
                if !stats.push_directions.contains(&input) {
                    stats.push_directions.push(input);
                }
                stats.switches += i32::from(is_another);
                stats.turns += i32::from(heading.replace(input) != Some(input) || is_another);
                stats.unparkings += i32::from(is_another && level.holds(faced, Thing::Target));
                moved.retain(|&cell| cell != faced);
                moved.extend(level.neighbour(faced, input));
            }
        }
        Self { moves: solution.moves() as i32, pieces_moved: moved.len() as i32, ..stats }
    }
}
