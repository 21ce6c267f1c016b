//! A puzzle's solution, and its board part of the way through.

use crate::level_editor::playback::Replay;
use egui::{Pos2, pos2};
use levelproof_editor_core::ProvedPush;
use levelproof_formats::{Entry, Look};
use levelproof_push::{Direction, Piece, Play, Spikes, Thing};

const MOVES_A_SECOND: f32 = 5.0;

struct PushReplay {
    inputs: Vec<Direction>,
    line: Vec<Pos2>,
}

pub fn replay(ProvedPush { entry, proof }: &ProvedPush) -> Option<Box<dyn Replay>> {
    let inputs: Vec<_> = proof.solution()?.inputs().collect();
    let mut play = Play::new(entry.level.clone().with_budget(None));
    let middle =
        |play: &Play| pos2(play.player().column as f32 + 0.5, play.player().row as f32 + 0.5);
    let mut line = vec![middle(&play)];
    for &input in &inputs {
        play.step(input);
        line.push(middle(&play));
    }
    line.dedup();
    Some(Box::new(PushReplay { inputs, line }))
}

impl Replay for PushReplay {
    fn steps(&self) -> usize {
        self.inputs.len()
    }

    fn steps_a_second(&self) -> f32 {
        MOVES_A_SECOND
    }

    fn caption(&self, step: usize) -> String {
        format!("step {step} of {}", self.steps())
    }

    fn lines(&self) -> &[Vec<Pos2>] {
        std::slice::from_ref(&self.line)
    }

    fn moves(&self) -> Option<&[Direction]> {
        Some(&self.inputs)
    }
}

/// A puzzle's board after some inputs, which may go past the budget.
pub fn board_after(entry: &Entry, inputs: &[Direction]) -> Look {
    let (level, mut play) = (&entry.level, Play::new(entry.level.clone().with_budget(None)));
    inputs.iter().for_each(|&input| _ = play.step(input));
    let things = |at| {
        let fixed = [Thing::Wall, Thing::Npc, Thing::Target, Thing::Key].into_iter();
        let fixed =
            fixed.filter(|&it| level.holds(at, it) && !(it == Thing::Key && play.has_key()));
        let piece = play.piece_at(at).map(|piece| match piece {
            Piece::Crate => Thing::Crate,
            Piece::Enemy => Thing::Enemy,
            Piece::Lock => Thing::Lock,
        });
        let spikes = play.spikes_at(at).map(|spikes| match spikes {
            Spikes::Fixed => Thing::Spikes,
            Spikes::Raised => Thing::TrapUp,
            Spikes::Lowered => Thing::TrapDown,
        });
        fixed
            .chain(piece)
            .chain(spikes)
            .chain((at == play.player()).then_some(Thing::Start))
            .collect()
    };
    let cells: Vec<Vec<Thing>> = level.positions().map(things).collect();
    let cells = cells.chunks(level.width()).map(<[_]>::to_vec).collect();
    Look::Push { cells, theme: entry.game.settings.theme }
}
