//! Where a route uses a move: on the ticks that would have gone otherwise without it.

use levelproof_platform::{Blueprint, Gift, Level, Movement, Moves, State, Value};

fn gifts(blueprint: &Blueprint) -> Vec<&Gift> {
    let mut distinct = Vec::new();
    for (_, value) in blueprint.pieces.iter().flat_map(|piece| piece.values.iter()) {
        if let Value::Gift(gift) = value
            && !distinct.contains(&&**gift)
        {
            distinct.push(&**gift);
        }
    }
    distinct
}

/// The ticks after which the player would be elsewhere, or falling at another speed, with a change
/// to the movement. `None` if the changed level cannot play the same states.
pub(super) fn ticks_that_differ(
    level: &Level,
    states: &[State],
    change: impl Fn(&mut Movement),
) -> Option<Vec<usize>> {
    let mut blueprint = level.blueprint().clone();
    blueprint.change_movement(change);
    if blueprint == *level.blueprint() {
        return Some(Vec::new());
    }
    // A state numbers its abilities, and two that have become alike would share a number.
    if gifts(&blueprint).len() != gifts(level.blueprint()).len() {
        return None;
    }
    let changed = Level::new(blueprint).ok()?;
    let differs = |&tick: &usize| {
        let [one, other] = [level, &changed].map(|level| {
            let mut state = states[tick - 1];
            level.step(&mut state, states[tick].held());
            (state.position(), state.velocity_y())
        });
        one != other
    };
    Some((1..states.len()).filter(differs).collect())
}

/// Each tick on which a move that `needs` has a word for is used, with that word.
pub(super) fn listed_moves(level: &Level, states: &[State]) -> Vec<(usize, &'static str)> {
    let mut uses = Vec::new();
    for (kind, need) in Moves::KINDS.iter().filter_map(|kind| Some((kind, kind.need?))) {
        let ticks = ticks_that_differ(level, states, |movement| movement.set_move(kind, None));
        uses.extend(ticks.into_iter().flatten().map(|tick| (tick, need)));
    }
    uses
}
