//! How hard a platform level is. The weights are a judgement: they are fitted to no players.

use super::{Difficulty, Rating};
use crate::measure::figure::Basis::{Declared, Estimated, Measured, Proved};
use crate::measure::figure::Fact;
use crate::measure::route::{Playthrough, is_teleport};
use levelproof_platform::{Level, Terminal};

/// Maps a burden of any size to a share from 0 to 1. Each further burden adds less than the last.
fn saturated(burden: f64) -> f64 {
    1.0 - (-burden).exp()
}

fn rating(share: f64, from: impl IntoIterator<Item = Option<Fact>>) -> Rating {
    Rating { figure: Estimated.of(10.0 * share), from: from.into_iter().flatten().collect() }
}

/// The difficulty of timing: 60% from the three hardest moments, and 40% from all of them together.
/// Each demand is cubed, so that easy moments count for little.
fn execution(route: &Playthrough) -> Rating {
    let mut demands: Vec<_> = route.execution_demands().into_iter().map(|it| it.powi(3)).collect();
    demands.sort_by(|one, other| other.total_cmp(one));
    let hardest: f64 = demands.iter().zip([0.5, 0.3, 0.2]).map(|(it, weight)| it * weight).sum();
    let jumps = || route.flights.iter().map(|(jump, _)| jump);
    let narrowest = jumps().filter_map(|jump| jump.window).min();
    let exposed: usize = route.exposures.iter().map(|ticks| ticks.len()).sum();
    rating(
        0.6 * hardest + 0.4 * saturated(demands.iter().sum::<f64>() / 8.0),
        [
            narrowest.map(|window| Measured.fact(Fact::NARROWEST_WINDOW_TICKS, window)),
            narrowest.map(|window| {
                Measured.fact(Fact::NARROWEST_WINDOW_SECONDS, route.seconds(window as usize))
            }),
            Measured.count("deadly jumps", jumps().filter(|jump| jump.is_deadly).count()),
            Measured.count("enemies met", route.encounters.len()),
            (exposed > 0).then(|| Measured.fact(Fact::SECONDS_EXPOSED, route.seconds(exposed))),
        ],
    )
}

/// How often the route goes back on itself by four tiles or more.
fn turns(route: &Playthrough) -> usize {
    let leeway = 4 * route.level.blueprint().tile;
    // The sign of the direction of travel, and the farthest x reached in that direction.
    let mut way = 0;
    let mut farthest = route.states[0].position().0;
    let mut turns = 0;
    for (before, state) in route.states.iter().zip(&route.states[1..]) {
        let x = state.position().0;
        if is_teleport(route.level, before, state) {
            farthest = x;
        }
        let moved = x - farthest;
        if moved * way > 0 || moved.abs() >= leeway {
            turns += usize::from(moved * way < 0);
            (way, farthest) = (moved.signum(), x);
        }
    }
    turns
}

/// The difficulty of planning: mechanics, relays and clues to use, and turns back.
fn strategy(route: &Playthrough, needs: usize) -> Rating {
    let blueprint = route.level.blueprint();
    let relays = route.ticks_when(blueprint.relays.len(), Level::has_thrown).len();
    let (clues, turns) =
        (route.ticks_when(blueprint.clues.len(), Level::has_read).len(), turns(route));
    let burden = 0.08 * (relays + needs.saturating_sub(1)) as f64 + 0.04 * (clues + turns) as f64;
    rating(
        saturated(burden),
        [
            Proved.count("mechanics needed", needs),
            Measured.count("relays", relays),
            Measured.count("clues", clues),
            Measured.count(Fact::TURNS_BACK, turns),
        ],
    )
}

/// The difficulty of making charge last, in a game that has charge.
fn resource(route: &Playthrough) -> Option<Rating> {
    let least = route.states.iter().filter_map(|state| route.charge(state)).reduce(f64::min)?;
    let fact = Measured.fact(Fact::LOWEST_CHARGE, (100.0 * least).round());
    Some(rating((1.0 - least).powi(2), [Some(fact)]))
}

/// The difficulty of remembering and guessing, in a level of any kind.
pub(crate) fn rate_knowledge(questions: usize, terminals: &[Terminal]) -> Rating {
    let letters: usize = terminals.iter().map(|terminal| terminal.glyphs.len()).sum();
    let guesses: usize = terminals.iter().map(|terminal| terminal.guesses.len()).sum();
    rating(
        saturated(0.1 * questions as f64 + 0.05 * letters as f64 + 0.2 * guesses as f64),
        [
            Declared.count("questions", questions),
            Measured.count("letters to spell", letters),
            Declared.count("glyphs to guess", guesses),
        ],
    )
}

/// Rates each type of difficulty, and combines them like independent chances of failing:
///
/// ```text
/// score = 10 × (1 − ∏ (1 − weight × rating / 10))
/// ```
///
/// So each type can only raise the score, which never passes 10.
pub(crate) fn rate_platform(route: &Playthrough, needs: usize, questions: usize) -> Difficulty {
    let (execution, strategy, resource) =
        (execution(route), strategy(route, needs), resource(route));
    let knowledge = rate_knowledge(questions, &route.level.blueprint().terminals);
    let parts = [
        (Some(&execution), 1.0),
        (Some(&strategy), 0.25),
        (resource.as_ref(), 0.25),
        (Some(&knowledge), 0.15),
    ];
    let ease =
        |(rating, weight): (Option<&Rating>, f64)| Some(1.0 - weight * rating?.figure.value / 10.0);
    let score = Estimated.of(10.0 * (1.0 - parts.into_iter().filter_map(ease).product::<f64>()));
    Difficulty { score, execution: Some(execution), strategy, resource, knowledge }
}
