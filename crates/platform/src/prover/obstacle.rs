//! Says where progress stops in a level that is proved unbeatable, and why.

use super::above::{Question, Reach, Tier, explore};
use super::field::{Field, Grid};
use crate::ledge::Ledge;
use crate::span::Span;
use crate::{Area, Cell, Level, PIXEL, Point};
use levelproof_proof::Limits;

/// The likeliest reason why a level cannot be won. That it cannot is proved; the reason is a reading.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Obstacle {
    /// Where progress stops.
    pub at: Cell,
    /// What stops it.
    pub why: String,
    /// What would help.
    pub fix: String,
}

fn obstacle(at: Cell, why: String, fix: &str) -> Obstacle {
    Obstacle { at, why, fix: fix.to_owned() }
}

/// `reach` is what `tier` allows from the start, and holds no win.
pub(super) fn find(level: &Level, tier: Tier, reach: &Reach, limits: &Limits) -> Obstacle {
    let (name, places) = match missing(level, reach) {
        Ok(missing) => missing,
        Err(obstacle) => return obstacle,
    };
    let grid = Grid::new(level);
    let field = grid.field(&places);
    let start = level.body(&level.start());
    let stands =
        reach.ground(level).into_iter().flat_map(|ground| points_along(ground, level.plan.tile));
    let nearness =
        |&point: &Point| (grid.distance(&field, point), point.0.abs_diff(places[0].centre().0));
    let last = stands.min_by_key(nearness).unwrap_or((start.centre().0, start.bottom - 1));
    let stops = |why: String, fix| {
        obstacle(level.cell_at(last), format!("{name} is out of reach: {why}"), fix)
    };

    let may_win = |tier| {
        explore(level, tier, &Question::win_from(level.start()), limits)
            .is_ok_and(|reach| reach.may_win)
    };
    if tier.without_drain().is_some_and(may_win) {
        return stops(
            "the player runs out of charge about here".into(),
            "add a light on the way, or shorten the shadow",
        );
    }
    let movement = &level.plan.movement;
    if Grid::is_walled_off(grid.distance(&field, last)) {
        let size = format!("{}×{} px", movement.width / PIXEL, movement.height / PIXEL);
        return stops(
            format!("from here on, walls leave no opening for a player of {size}"),
            "open a way, or make the opening larger",
        );
    }

    let (next, is_ground) = next_foothold(level, reach, (&grid, &field), last, &places);
    let what = if is_ground { "the next ledge" } else { "it" };
    let here = Span { low: last.0 - movement.width / 2, high: last.0 - movement.width / 2 };
    let brink = level
        .ledges_at(last.1 + 1, here)
        .next()
        .map_or(last.0, |(_, ledge)| nearest_on(level, ledge, next.0));
    let (gap, rise) = ((next.0 - brink).abs(), last.1 - next.1);
    let length = |units: i32| {
        let tiles = format!("{:.1}", f64::from(units) / f64::from(level.plan.tile));
        match tiles.trim_end_matches(".0") {
            "1" => "1 tile".to_owned(),
            tiles => format!("{tiles} tiles"),
        }
    };
    if rise > movement.greatest_rise() {
        let jump = if movement.air_jumps > 0 { "a jump with every air jump" } else { "a jump" };
        let why = format!(
            "{what} is too high, {} up, and {jump} rises {}",
            length(rise),
            length(movement.greatest_rise())
        );
        return stops(why, "lower it, or add a step");
    }
    if gap <= level.plan.tile / 20 {
        let place = match rise {
            _ if rise.abs() <= level.plan.tile / 4 => "close by".to_owned(),
            1.. => format!("{} straight up", length(rise)),
            _ => format!("{} straight down", length(-rise)),
        };
        return stops(
            format!("{what} is {place}, but no safe way leads there"),
            "open a way, or move what blocks or kills on it",
        );
    }
    let climb = if rise > level.plan.tile / 4 {
        format!(" and {} up", length(rise))
    } else {
        String::new()
    };
    stops(
        format!("{what} is too far, {} away{climb}", length(gap)),
        "narrow the gap, add a platform, or give the jump more headroom",
    )
}

/// The name and boxes of the first thing that a win needs and the player cannot get to.
fn missing(level: &Level, reach: &Reach) -> Result<(String, Vec<Area>), Obstacle> {
    let plan = &level.plan;
    let missed = reach.pickups.iter().position(|is_touched| !is_touched);
    if let Some(index) = missed.filter(|_| plan.wins_by_collecting) {
        let Cell { column, row } = level.cell_at(plan.pickups[index].centre());
        return Ok((
            format!("the pickup at column {column}, row {row}"),
            vec![plan.pickups[index]],
        ));
    }
    let deeds = level.with_solved(reach.deeds, reach.touched & level.all_terminals);
    for (index, terminal) in plan
        .terminals
        .iter()
        .enumerate()
        .filter(|(index, _)| deeds & level.terminal_bit(*index) == 0)
    {
        if let Some((glyph, letter)) = level.untaught(index).first() {
            let why = format!(
                "nothing teaches that the glyph `{glyph}` is {letter}, so the terminal cannot be solved"
            );
            return Err(obstacle(
                level.cell_at(terminal.area.centre()),
                why,
                "add a clue for it, or list the letter in `guesses`",
            ));
        }
        let unlearned = level.lessons[index]
            .iter()
            .filter(|&sources| sources & deeds == 0)
            .fold(0, |all, sources| all | sources);
        if let Some((clue_index, clue)) =
            plan.clues.iter().enumerate().find(|(clue, _)| unlearned & level.clue_bit(*clue) != 0)
        {
            let name = format!("the clue for {}", clue.letter);
            if reach.touched & level.clue_bit(clue_index) != 0 {
                let why =
                    format!("{name} can be touched, but never in light, where it could be read");
                return Err(obstacle(
                    level.cell_at(clue.area.centre()),
                    why,
                    "let a light fall on it",
                ));
            }
            return Ok((name, vec![clue.area]));
        }
        if reach.touched & level.terminal_bit(index) == 0 {
            return Ok(("the terminal".into(), vec![terminal.area]));
        }
    }
    Ok(("the exit".into(), plan.exits.clone()))
}

/// Points just above a surface: its ends, and one for each tile between.
fn points_along(surface: Area, tile: i32) -> impl Iterator<Item = Point> {
    (surface.left..surface.right)
        .step_by(tile as usize)
        .chain([surface.right - 1])
        .map(move |x| (x, surface.top - 1))
}

/// The nearest ledge that is not reached and is closer to the goal, or else where the goal is touched.
fn next_foothold(
    level: &Level,
    reach: &Reach,
    (grid, field): (&Grid, &Field),
    last: Point,
    places: &[Area],
) -> (Point, bool) {
    let movement = &level.plan.movement;
    let here = grid.distance(field, last);
    let unreached = level
        .ledges
        .iter()
        .zip(&reach.ledges)
        .filter(|(ledge, span)| ledge.is_walkable && span.is_none());
    let ledges = unreached.filter_map(|(ledge, _)| {
        let distances = points_along(level.surface(ledge.span, ledge.y), level.plan.tile)
            .map(|point| grid.distance(field, point));
        let to_go = distances.filter(|&distance| distance < here).max()?;
        Some((to_go, (nearest_on(level, ledge, last.0), ledge.y - 1), true))
    });
    let goals = places.iter().map(|area| {
        (
            0,
            (
                last.0.clamp(area.left, area.right),
                last.1.clamp(area.top, area.bottom + movement.height - 1),
            ),
            false,
        )
    });
    // A ledge that is near to the eye but far along the way, behind a wall, is not the next.
    let apart = |&(to_go, (x, y), _): &(u32, Point, bool)| {
        u64::from(x.abs_diff(last.0))
            + u64::from(y.abs_diff(last.1))
            + u64::from(here - to_go) * level.plan.tile as u64
    };
    ledges
        .chain(goals)
        .min_by_key(apart)
        .map_or((last, false), |(_, point, is_ground)| (point, is_ground))
}

/// The point of a ledge's surface that is nearest to `x`. The player overhangs only an open edge.
fn nearest_on(level: &Level, ledge: &Ledge, x: i32) -> i32 {
    let (band, width) = (level.terrain.band(ledge.y), level.plan.movement.width);
    let is_open = |x| !band.walls.has(x) && !band.spikes.has(x);
    let left = ledge.span.low + if is_open(ledge.span.low - 1) { width - 1 } else { 0 };
    let right = ledge.span.high + if is_open(ledge.span.high + 1) { 1 } else { width };
    x.min(right).max(left)
}
