use super::{Setback, Trace};
use crate::{History, Move};
use levelproof_push::{Direction, Level, Play};
use std::sync::Arc;

pub(super) fn replay(level: &Arc<Level>, resumed: &str, moves: &[Move]) -> Trace {
    let mut history = History::new(Play::new(Arc::clone(level)));
    Direction::spelled(resumed).for_each(|input| _ = history.step(input));
    let cell = |history: &History| {
        let at = history.play().player();
        [at.column, at.row]
    };
    let mut trace = Trace { has_acted: !moves.is_empty(), ..Trace::default() };
    trace.path.push(cell(&history).map(|index| index as u32));
    let mut is_undoing = false;
    for &made in moves {
        let from = cell(&history);
        let setback = match made {
            Move::Undo => (history.undo() && !is_undoing).then_some(Setback::Undo),
            Move::Restart => history.restart().then_some(Setback::Restart),
            Move::Step(direction) => history.step(direction).and(None),
            Move::Redo => {
                history.redo();
                None
            }
            Move::Hint => {
                trace.hints += 1;
                continue;
            }
        };
        is_undoing = made == Move::Undo;
        trace.setbacks.extend(setback.map(|setback| (setback, from, None)));
        trace.path.push(cell(&history).map(|index| index as u32));
    }
    Trace {
        is_assisted: trace.hints > 0,
        is_won: history.play().is_won(),
        end: (cell(&history), None),
        ..trace
    }
}
