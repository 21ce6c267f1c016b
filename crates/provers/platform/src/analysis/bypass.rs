//! Wins that leave out part of a level.

use crate::geometry::{Region, Span};
use crate::prover::bound::{BoundQuery, Tier, explore};
use crate::prover::flood;
use crate::{Area, Goal, Inputs, Level, Query, find_inputs};
use levelproof_proof::{Limits, Stop};

/// Inputs that win without touching a box. `None` does not prove that there are none.
pub fn find_bypass(level: &Level, area: Area, limits: &Limits) -> Result<Option<Inputs>, Stop> {
    if is_only_opening(level, area) {
        return Ok(None);
    }
    // A search that must fail first tries everything short of the box. The loosest bound is far
    // quicker, and such a win would still be one if the box were deadly.
    let mut blueprint = level.blueprint.clone();
    blueprint.spikes.push(area);
    if let Ok(barred) = Level::new(blueprint) {
        let question = BoundQuery::win_from(barred.start());
        if !explore(&barred, Tier::all(&barred)[0], &question, limits)?.may_win {
            return Ok(None);
        }
    }
    find_inputs(level, Query { avoid: Some(area), ..Query::to(Goal::Exit) }, limits)
}

/// Whether a wall in place of the box would leave no open space, through any portals, from the start to an exit.
fn is_only_opening(level: &Level, area: Area) -> bool {
    if level.blueprint.wins_by_collecting || level.rounded.is_some() {
        return false;
    }
    let mut blueprint = level.blueprint.clone();
    blueprint.walls.push(area);
    // A checkpoint or a portal inside the new wall would be refused. The level's own links are followed instead.
    blueprint.checkpoints.clear();
    blueprint.pieces.clear();
    // Below this the player has died, so two pits do not join under the map.
    let lowest = blueprint.rows as i32 * blueprint.tile + blueprint.movement.height - 1;
    let Ok(walled) = Level::new(blueprint) else { return false };
    let everywhere = Region {
        span: Span { low: 0, high: level.rightmost },
        heights: Span { low: i32::MIN, high: lowest },
    };
    let exits: Vec<_> =
        level.blueprint.exits.iter().map(|&it| level.positions_touching(it)).collect();
    let (mut links, mut sources) = (level.hints.teleports.clone(), vec![level.start().position()]);
    while !sources.is_empty() {
        let from = std::mem::take(&mut sources).into_iter().map(Region::point);
        let finds_exit = flood(&walled, from, everywhere, |open| {
            let entered =
                links.extract_if(.., |link| level.positions_touching(link.entrance).meets(open));
            sources.extend(entered.map(|link| link.arrival));
            exits.iter().any(|exit| exit.meets(open))
        });
        if finds_exit {
            return false;
        }
    }
    true
}
