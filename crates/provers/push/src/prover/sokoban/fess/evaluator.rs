//! Works out the features of a position, and of every move from it, under a plan.

use super::board::bitboard::Bitboard;
use super::board::mover::{Move, Mover};
use super::board::{Board, Position};
use super::feature_space::features::{Candidate, Features, MAX_COUNT, noise};
use super::packing::order::{PackingOrder, PackingStatus, StageIndex};
use super::strategy::Strategy;
use crate::prover::square::Square;

pub(super) struct Evaluator<const N: usize> {
    strategy: Strategy,
    plan: PackingOrder<N>,
    mover: Mover,
    /// The stage of the current position.
    stage: StageIndex,
    /// The stages that lack at most one crate in that position, latest first.
    near_stages: Vec<usize>,
    /// Those that the current crate could complete, with the square that it must go to, if any.
    possible_stages: Vec<(usize, Option<Square>)>,
}

impl<const N: usize> Evaluator<N> {
    pub(super) fn new(board: &Board<N>, strategy: Strategy, plan: PackingOrder<N>) -> Self {
        let mover = Mover::new(&board.grid);
        Self {
            strategy,
            plan,
            mover,
            stage: None,
            near_stages: Vec::new(),
            possible_stages: Vec::new(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.plan.bytes()
    }

    /// Makes a position the current one, and gives its features.
    pub(super) fn measure(
        &mut self,
        board: &Board<N>,
        position: &Position<N>,
        work: &mut usize,
    ) -> Features {
        *work += 100;
        let crates = position.crates;
        let stages = &self.plan.stages;
        self.near_stages.clear();
        self.near_stages.extend(
            (0..stages.len())
                .rev()
                .filter(|&stage| (stages[stage].crates - crates).has_at_most_one()),
        );
        self.stage = self.near_stages.iter().copied().find(|&stage| {
            stages[stage].crates.is_within(&crates) && stages[stage].reach.meets(&position.reach)
        });
        self.mover.obstacles.load(crates.iter());
        let loose = crates - *self.plan.packed(self.stage);
        self.plan.compute_shadows(board, self.stage, work);
        let PackingStatus { out_of_plan, unpacked, .. } = self.plan.status(self.stage, &crates);
        Features {
            out_of_plan,
            unpacked,
            hotspots: hotspots(self.plan.shadows(self.stage), &loose).0,
            ..Features::of_floor(board, &crates, &self.mover.obstacles)
        }
    }

    /// Lists the moves of one crate of the current position, whose features are `now`.
    pub(super) fn list_moves(
        &mut self,
        board: &Board<N>,
        position: &Position<N>,
        now: &Features,
        from: Square,
        candidates: &mut Vec<Candidate>,
        work: &mut usize,
    ) {
        let motion = self.strategy.motion;
        let sides = board.sides_in(&position.reach, from);
        let (lifted, crate_states) =
            self.mover.moves_of(motion, from, sides, &board.goals(motion).live_sides);
        *work += 45 + 2 * crate_states.len();

        let plan = &mut self.plan;
        let others = position.crates.without(from);
        self.possible_stages.clear();
        for &stage in &self.near_stages {
            let lacking = plan.stages[stage].crates - others;
            if lacking.has_at_most_one() {
                self.possible_stages.push((stage, lacking.first()));
            }
        }
        let loose = others - *plan.packed(self.stage);
        let (other_hotspots, shaded) = hotspots(plan.shadows(self.stage), &loose);
        // Nearly all of a crate's moves end in the same stage.
        let mut last_status = None;
        for state in &crate_states[1..] {
            let shift = Move::new(from, state);
            let (to, player) = (state.square(), board.player_after(shift));
            let stage = self.possible_stages.iter().find_map(|&(stage, lacking)| {
                (lacking.is_none_or(|square| square == to) && plan.stages[stage].reach.has(player))
                    .then_some(stage)
            });
            let status = match &last_status {
                Some((last_stage, status)) if *last_stage == stage => status,
                _ => &last_status.insert((stage, plan.status(stage, &others))).1,
            };
            let mut features = Features {
                out_of_plan: status.out_of_plan,
                unpacked: status.unpacked,
                hotspots: other_hotspots,
                ..now.without(&lifted).with(state)
            };
            if !plan.packed(stage).has(to) {
                features.out_of_plan += u16::from(!status.wanted.has(to));
                features.hotspots +=
                    u8::from(plan.shadows(self.stage)[to].meets(&loose)) + u8::from(shaded.has(to));
            } else if stage.is_none() {
                features.unpacked -= 1;
            }
            let tie_break = tie_break(board, &self.strategy, shift);
            candidates.push(Candidate {
                shift,
                features,
                tie_break,
                opens: lifted.regions > 0,
                weight: 0,
            });
        }
    }
}

fn tie_break<const N: usize>(board: &Board<N>, strategy: &Strategy, shift: Move) -> u8 {
    let noise = noise(shift, strategy.seed);
    if !strategy.prefers_nearer {
        return noise;
    }
    // The noise is worth less than two pushes.
    let distance = |square: Square| i32::from(board.goals(strategy.motion).distances[square]);
    let farther = 2 * (distance(shift.to()) - distance(shift.from())) + i32::from(noise % 4);
    (farther + 128).clamp(0, 255) as u8
}

/// How many of these crates have another in their shadow, and the shadows of the rest.
fn hotspots<const N: usize>(shadows: &[Bitboard<N>], crates: &Bitboard<N>) -> (u8, Bitboard<N>) {
    let (mut count, mut shaded) = (0, Bitboard::NONE);
    for shadow in crates.iter().map(|square| &shadows[square]) {
        if shadow.meets(crates) {
            count += 1;
        } else {
            shaded |= *shadow;
        }
    }
    (count.min(MAX_COUNT) as u8, shaded)
}
