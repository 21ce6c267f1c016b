//! Wins with room to spare, which still win in an engine that is a pixel or a tick off.
//!
//! A search jumps on the last tick of a ledge and ends on the first pixel of an exit. Here its win is
//! played with ghosts, each of whom makes one slip. Where a ghost is lost, the buttons just before are
//! moved until none is. It is all done by playing, so it needs no knowledge of the movement.

mod edit;
mod ghosts;
mod repair;
mod timeline;

use super::search::{Effort, Search};
use super::{Goal, Proof, Query};
use crate::{Inputs, Level, PIXEL, Run};
use levelproof_proof::Limits;
use repair::{Repaired, repair};

/// The same proof, with a win that has room to spare wherever that was found.
///
/// It costs several times as much as [`solve`](super::solve), so it is for wins that are shown.
/// Effort is counted in ticks, and `limits` can only cut it short.
pub fn with_room_to_spare(level: &Level, proof: Proof, limits: &Limits) -> Proof {
    match proof {
        Proof::Beatable(win) => Proof::Beatable(roomiest(level, &win, limits).unwrap_or(win)),
        Proof::Unknown(mut unsettled) => {
            unsettled.provisional =
                unsettled.provisional.map(|it| Box::new(with_room_to_spare(level, *it, limits)));
            Proof::Unknown(unsettled)
        }
        Proof::Unbeatable(_) => proof,
    }
}

/// Gives nothing for a win that meets something unknown, since its doubts are told of that very win.
fn roomiest(level: &Level, win: &Inputs, limits: &Limits) -> Option<Inputs> {
    let mut best = repair(level, win, limits)?;
    let others: [&dyn Fn() -> Option<Inputs>; 3] = [
        &|| glance(&harder(level)?, false, limits),
        &|| glance(level, true, limits),
        &|| glance(level, false, limits),
    ];
    let mut tried = vec![win.clone()];
    for other in others {
        if best.is_flawless() || limits.is_over() {
            break;
        }
        if let Some(other) = other().filter(|other| !tried.contains(other)) {
            let better = |other: &Repaired| other.flaws() < best.flaws();
            best = repair(level, &other, limits).filter(better).unwrap_or(best);
            tried.push(other);
        }
    }
    deaths_in_clear_win(level, &best.inputs).map(|_| best.inputs)
}

/// Another way to win, with no death, if one is found at once.
fn glance(level: &Level, is_gentle: bool, limits: &Limits) -> Option<Inputs> {
    let query = Query { may_die: false, is_gentle, ..Query::to(Goal::Exit) };
    Search::new(level, query).run(Effort::Glance, limits).ok()?
}

/// The level with a stride more of each hazard, and a stride less of each one-way platform, so that
/// a search takes a way that is wide enough to be repaired. Its wins may lose in the real level.
fn harder(level: &Level) -> Option<Level> {
    let mut blueprint = level.blueprint.clone();
    let stride = blueprint.movement.run_speed + PIXEL;
    for spikes in &mut blueprint.spikes {
        *spikes = spikes.grown(stride, PIXEL);
    }
    level.remade(blueprint).ok()
}

/// How often the player dies, if the inputs win and meet nothing unknown.
fn deaths_in_clear_win(level: &Level, inputs: &Inputs) -> Option<u32> {
    let (mut run, mut before, mut is_clear) = (Run::new(level), level.start(), true);
    run.play(inputs, |run, outcome| {
        is_clear &= !level.is_in_doubt(&before, run.state(), outcome);
        before = *run.state();
    });
    (is_clear && run.is_won()).then(|| run.deaths())
}
