//! What each action sounds like.

use crate::Cue;
use levelproof_push::{Action, ActionKind, Piece, Play, Thing};

/// What is heard of an action that led from `before` to `after`.
pub(super) fn cues(
    before: &Play,
    action: Action,
    after: &Play,
) -> impl Iterator<Item = Cue> + use<> {
    let level = after.level();
    let enemies = |play: &Play| play.pieces().filter(|&(_, piece)| piece == Piece::Enemy).count();
    let ahead = |at| level.neighbour(at, action.direction);
    let lands_on_target =
        ahead(before.player()).and_then(ahead).is_some_and(|at| level.holds(at, Thing::Target));
    let deed = match action.kind {
        ActionKind::Walk => Cue::Step,
        ActionKind::Push(Piece::Crate) => Cue::Push,
        ActionKind::Push(_) | ActionKind::Destroy => Cue::Shove,
        ActionKind::Unlock => Cue::Unlock,
        ActionKind::Bump(_) => Cue::Bump,
    };
    let others = [
        (Cue::Pop, enemies(after) < enemies(before)),
        (Cue::Target, deed == Cue::Push && lands_on_target),
        (Cue::Trap, level.find(Thing::TrapDown).chain(level.find(Thing::TrapUp)).next().is_some()),
        (Cue::Key, action.took_key),
        (Cue::Hurt, action.stabbed),
        (Cue::Win, after.is_won()),
        (Cue::Exhausted, !after.is_won() && after.moves_left() == Some(0)),
    ];
    [deed]
        .into_iter()
        .chain(others.into_iter().filter_map(|(cue, is_heard)| is_heard.then_some(cue)))
}
