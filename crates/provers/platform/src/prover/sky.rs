//! Wins that leave the map at its top to get over a wall.

use super::bound::{Question, refute};
use super::{Goal, Query, find_inputs};
use crate::{Area, Cell, Inputs, Level, Run, Unmodelled, sky_over_walls};
use levelproof_proof::{Limits, Stop, Unknown, UnknownKind};

/// Where a win passes over a wall that reaches the top of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crossing {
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
) -> Result<Option<Crossing>, Stop> {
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
    if refute(&barred, &Question::win_from(barred.start()), &limits.share(2))?.is_some() {
        return Ok(Some(Crossing { at, is_needed: true }));
    }
    let unknown = Unknown::new(UnknownKind::Sky, "", "");
    let wary =
        level.with_more(|blueprint| blueprint.unmodelled.push(Unmodelled { unknown, areas }))?;
    let other_win = find_inputs(&wary, Query::to(Goal::Exit), limits)?;
    Ok(other_win.is_none().then_some(Crossing { at, is_needed: false }))
}

impl Level {
    /// The same level with more boxes, which may be too many to hold.
    fn with_more(&self, add: impl FnOnce(&mut crate::Blueprint)) -> Result<Self, Stop> {
        let mut blueprint = self.blueprint.clone();
        add(&mut blueprint);
        Self::new(blueprint).map_err(|_| Stop::Memory)
    }
}
