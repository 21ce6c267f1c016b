//! Measures a push session move by move.

use super::stats::{Location, SessionStats, Setback, SetbackAt};
use levelproof_push::{Level, Play};
use levelproof_recording::{History, PushAction};
use std::sync::Arc;

pub(super) fn replay(level: &Arc<Level>, resumed: &str, moves: &[PushAction]) -> SessionStats {
    let mut history = History::after(Play::new(Arc::clone(level)), resumed);
    let cell = |history: &History| {
        let at = history.play().player();
        [at.column, at.row]
    };
    let mut stats = SessionStats { has_acted: !moves.is_empty(), ..SessionStats::default() };
    stats.path.push(cell(&history).map(|index| index as u32));
    let mut is_undoing = false;
    for &made in moves {
        let from = Location { cell: cell(&history), room: None };
        let setback = match made {
            PushAction::Undo => (history.undo() && !is_undoing).then_some(Setback::Undo),
            PushAction::Restart => history.restart().then_some(Setback::Restart),
            PushAction::Step(direction) => history.step(direction).and(None),
            PushAction::Redo => {
                history.redo();
                None
            }
            PushAction::Hint => {
                stats.hints += 1;
                continue;
            }
        };
        is_undoing = made == PushAction::Undo;
        stats.setbacks.extend(setback.map(|setback| SetbackAt { setback, from }));
        stats.path.push(cell(&history).map(|index| index as u32));
    }
    SessionStats {
        is_assisted: stats.hints > 0,
        is_won: history.play().is_won(),
        end: Location { cell: cell(&history), room: None },
        ..stats
    }
}
