//! Wins that leave the map at its top to get over a wall.

use crate::blueprint::COORDINATE_RANGE;
use crate::prover::bound::{BoundQuery, refute};
use crate::{Area, Blueprint, Cell, Goal, Inputs, Level, Query, Run, Unmodelled, find_inputs};
use levelproof_proof::{Limits, Stop, Unknown, UnknownKind};

/// Where a win passes over a wall that reaches the top of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SkyCrossing {
    /// The top of the wall.
    pub at: Cell,
    /// Whether it is proved that every win does.
    pub is_needed: bool,
}

/// Where `win` passes over such a wall, unless a win is found that passes over none.
pub fn over_the_top(
    level: &Level,
    win: &Inputs,
    limits: &Limits,
) -> Result<Option<SkyCrossing>, Stop> {
    let blueprint = &level.blueprint;
    let (right, bottom) =
        (blueprint.columns as i32 * blueprint.tile, blueprint.rows as i32 * blueprint.tile);
    let areas = sky_over_walls(blueprint, Area { left: 0, top: 0, right, bottom });
    let mut crossed = None;
    Run::new(level).play(win, |run, _| {
        let body = level.body(run.state());
        if crossed.is_none() && body.top < 0 {
            let sky = areas.iter().find(|sky| sky.overlaps(body));
            crossed = sky.map(|sky| level.cell_at(sky.nearest_to(body.centre())));
        }
    });
    let Some(at) = crossed else { return Ok(None) };

    // A win that stays out of that sky would still be one if the sky were deadly.
    let barred = level.with_more(|blueprint| blueprint.spikes.extend(&areas))?;
    if refute(&barred, &BoundQuery::win_from(barred.start()), &limits.share(2))?.is_some() {
        return Ok(Some(SkyCrossing { at, is_needed: true }));
    }
    let unknown = Unknown::new(UnknownKind::Sky, "", "");
    let wary =
        level.with_more(|blueprint| blueprint.unmodelled.push(Unmodelled { unknown, areas }))?;
    let other_win = find_inputs(&wary, Query::to(Goal::Exit), limits)?;
    Ok(other_win.is_none().then_some(SkyCrossing { at, is_needed: false }))
}

impl Level {
    /// The same level with more boxes, which may be too many to hold.
    fn with_more(&self, add: impl FnOnce(&mut crate::Blueprint)) -> Result<Self, Stop> {
        let mut blueprint = self.blueprint.clone();
        add(&mut blueprint);
        Self::new(blueprint).map_err(|_| Stop::Memory)
    }
}

/// The sky over all that could bar the way at the top of a map, whose own box is `map`: each wall,
/// hazard or unknown thing that is in the top row and leaves the player no room above it.
pub fn sky_over_walls(blueprint: &Blueprint, map: Area) -> Vec<Area> {
    use UnknownKind::{Enemy, Piece, Shape, UnnamedObjects, UnnamedTiles};
    let unknown = blueprint.unmodelled_of(&[UnnamedTiles, UnnamedObjects, Piece, Enemy, Shape]);
    let barriers =
        blueprint.pieces.iter().filter(|piece| piece.is_barrier()).map(|piece| piece.area);
    let walls =
        blueprint.walls.iter().chain(&blueprint.spikes).copied().chain(barriers).chain(unknown);
    let top_row = Area { bottom: map.top + blueprint.tile.min(blueprint.movement.height), ..map };
    let over = |wall: Area| Area {
        top: *COORDINATE_RANGE.start(),
        bottom: wall.top.min(map.top),
        ..wall.common(map)
    };
    walls.filter(|wall| wall.overlaps(top_row)).map(over).filter(|it| it.top < it.bottom).collect()
}
