//! The gaps on the prover's route, and how players' own jumps at them went.

use levelproof_platform::{Buttons, DashNeed, Jump, Level, Outcome, Point, State};

/// How many tiles before its edge a jump at a gap may begin.
const RUN_UP: i32 = 3;

/// A gap that a jump of the prover's route crosses.
pub(crate) struct Gap {
    /// The cell at its edge.
    pub(crate) at: [usize; 2],
    pub(crate) dash: DashNeed,
    /// 1 to the right, and -1 to the left.
    pub(crate) direction: i32,
    /// The middle of a player's feet on the last of the near side, and on the first of the far.
    edge: Point,
    landing: Point,
}

/// One try at a gap.
#[derive(Clone, Copy)]
pub(crate) struct Crossing {
    pub(crate) has_dashed: bool,
    pub(crate) has_fallen: bool,
}

pub(super) fn feet(level: &Level, state: &State) -> Point {
    (level.body(state).centre().0, state.position().1)
}

impl Gap {
    /// The gaps under some jumps. A game with no dash has none.
    pub(super) fn all(level: &Level, jumps: &[Jump]) -> Vec<Self> {
        let mut gaps: Vec<_> = jumps.iter().filter_map(|jump| Self::under(level, jump)).collect();
        gaps.sort_by_key(|gap| (gap.at, gap.direction));
        gaps.dedup_by_key(|gap| (gap.at, gap.direction));
        gaps
    }

    /// A jump is over a gap if walking toward its landing leads off an edge well short of it.
    fn under(level: &Level, jump: &Jump) -> Option<Self> {
        let (dash, blueprint) = (jump.window.and(jump.dash)?, level.blueprint());
        let direction = (jump.landing.0 - feet(level, &jump.from).0).signum();
        let walk = if direction < 0 { Buttons::LEFT } else { Buttons::RIGHT };
        let mut state = jump.from;
        for _ in 0..2 * blueprint.movement.tick_rate {
            let (edge, cell) = (feet(level, &state), level.cell_of(&state));
            let is_far = (jump.landing.0 - edge.0) * direction >= blueprint.tile / 3;
            if !is_far {
                return None;
            } else if level.step(&mut state, walk) != Outcome::Alive || !state.is_grounded() {
                let at = [cell.column, cell.row];
                return Some(Self { at, dash, direction, edge, landing: jump.landing });
            }
        }
        None
    }

    /// Judges a flight from one place to where it landed, or where it ended in a fatal fall.
    /// `None` if it was no try at this gap.
    pub(super) fn has_fallen(
        &self,
        from: Point,
        to: Point,
        is_fatal: bool,
        tile: i32,
    ) -> Option<bool> {
        let past = |point: Point, mark: Point| (point.0 - mark.0) * self.direction;
        let is_try = (from.1 - self.edge.1).abs() <= tile / 2
            && (-RUN_UP * tile..=tile / 2).contains(&past(from, self.edge))
            && past(to, self.edge) > 0;
        let is_low = to.1 > self.landing.1 + tile / 2;
        match (is_try, past(to, self.landing) >= -tile / 3) {
            (false, _) => None,
            (true, true) if !is_fatal && !is_low => Some(false),
            // To fall a tile beyond the landing is to overshoot it, or to miss the next.
            (true, _) if past(to, self.landing) > tile => None,
            (true, _) => (is_fatal || is_low).then_some(true),
        }
    }
}
