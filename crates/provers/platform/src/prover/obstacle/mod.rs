//! Says where progress stops in a level that is proved unbeatable, and why.
//!
//! A cause is named only after a trial: with that one thing changed, the bound gets past.

mod crossing;
mod frontier;
mod suspects;
mod target;
mod trial;

use super::bound::{BoundQuery, Tier, explore};
use super::distance_field::{DistanceField, OpenCells};
use super::open_space::flood;
use crate::geometry::{Region, Span};
use crate::sim::pieces::Suspect;
use crate::{Area, Cell, Length, Level, PIXEL, Point, Reach};
use crossing::{Crossing, Foothold, FootholdKind};
use levelproof_proof::{Limits, Stop};
use target::Target;

/// Why a level cannot be won. There may be other reasons as well.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Obstacle {
    /// Where progress stops.
    pub at: Cell,
    /// The kind of thing that stops it.
    pub cause: Cause,
    /// What stops it, in words.
    pub why: String,
    /// What would help.
    pub fix: String,
}

/// The kinds of [`Obstacle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// Walls leave no opening that the player fits through.
    Walls,
    /// A jump is too long.
    Gap,
    /// A jump is too high.
    Height,
    /// A ceiling cuts a jump short.
    Ceiling,
    /// Hazards bar the way.
    Hazards,
    /// The way leads down through a one-way platform.
    OneWay,
    /// The player runs out of charge.
    Charge,
    /// A terminal's word cannot be learned.
    Cipher,
    /// A piece bars the way, such as a door, an enemy or a Watcher.
    Piece,
    /// All that a win needs can be reached, but not in one run.
    Order,
    /// No one cause was shown.
    Unexplained,
}

/// A level with no win, and the means to try changes to it.
struct Diagnosis<'a> {
    level: &'a Level,
    /// The tier that holds no win. A looser one could get past with nothing changed.
    tier: Tier,
    /// What that tier allows from the start.
    reach: &'a Reach,
    target: Target,
    grid: OpenCells,
    /// Distances to the target.
    field: DistanceField,
    limits: Limits,
}

/// `reach` is what `tier` allows from the start, and holds no win. Real play has got to `furthest`.
pub(super) fn find(
    level: &Level,
    tier: Tier,
    reach: &Reach,
    furthest: Cell,
    limits: &Limits,
) -> Obstacle {
    /// In tiles: play that comes this near to an obstacle has met no earlier one.
    const NEAR: usize = 8;
    let limits = limits.share(4);
    let obstacle = find_by(level, tier, reach, limits);
    if obstacle.at.column.abs_diff(furthest.column).max(obstacle.at.row.abs_diff(furthest.row))
        <= NEAR
    {
        return obstacle;
    }
    // A loose bound may get past the first obstacle and stop at a later one.
    let Some(tighter) = Tier::all(level).into_iter().skip_while(|&it| it != tier).skip(1).last()
    else {
        return obstacle;
    };
    match explore(level, tighter, &BoundQuery::win_from(level.start()), &limits) {
        Ok(own) if !own.may_win && own.ledges != reach.ledges => {
            find_by(level, tighter, &own, limits)
        }
        _ => obstacle,
    }
}

fn find_by(level: &Level, tier: Tier, reach: &Reach, limits: Limits) -> Obstacle {
    let target = match Target::first_missing(level, reach) {
        Ok(target) => target,
        Err(obstacle) => return obstacle,
    };
    let grid = OpenCells::new(level);
    let field = grid.field(&target.places);
    let diagnosis = Diagnosis { level, tier, reach, target, grid, field, limits };
    if diagnosis.target.is_in(level, reach) {
        return Obstacle {
            at: level.cell_at(diagnosis.target.places[0].centre()),
            cause: Cause::Order,
            why: "all that a win needs can be reached, but no one way takes it in an order that works".into(),
            fix: "add a way back, or move what is needed to before the point of no return".into(),
        };
    }
    if let Some(rooms) = diagnosis.walled_in().filter(|_| level.hints.teleports.is_empty()) {
        // A gap may stop the player sooner, and is not where the wall is.
        let ends = level.ledges.iter().flat_map(|it| [(it.span.low, it.y), (it.span.high, it.y)]);
        let at_walls =
            ends.filter(|&(x, y)| !level.is_free((x - 1, y)) || !level.is_free((x + 1, y)));
        let inside =
            at_walls.map(Region::point).filter(|&end| rooms.iter().any(|it| it.meets(end)));
        return diagnosis.at_nearest_of(diagnosis.ground().chain(inside), Cause::Walls);
    }
    diagnosis.explain().unwrap_or_else(|_| diagnosis.at_nearest(Cause::Unexplained))
}

impl Diagnosis<'_> {
    fn explain(&self) -> Result<Obstacle, Stop> {
        // A door stops the player as a wall does, and there may be a jump round it that is too hard.
        let is_likely = |suspect: &Suspect| suspect.is_barrier || self.tier.follows_time();
        if let Some(obstacle) = self.blame_piece(is_likely)? {
            return Ok(obstacle);
        }
        // A bound from further on starts with a full charge, so charge has to be ruled out first.
        if let Some(tier) = self.tier.without_drain()
            && self.gets_to_target(self.level, tier)?
        {
            let found = self.find_crossing(&[Cause::Charge]).unwrap_or(None);
            return Ok(found.unwrap_or_else(|| self.at_nearest(Cause::Charge)));
        }
        if let Some(obstacle) = self.find_crossing(&trial::CAUSES)? {
            // A bridge gets the player past a piece as well as it does past a gap.
            let tile = self.level.blueprint.tile;
            let around = Area::of_cell(obstacle.at, tile).grown(tile, tile);
            let is_near = |it: &Suspect| !is_likely(it) && it.area.overlaps(around);
            return Ok(self.blame_piece(is_near)?.unwrap_or(obstacle));
        }
        if let Some(obstacle) = self.blame_piece(|suspect| !is_likely(suspect))? {
            return Ok(obstacle);
        }
        let is_hazards = !self.level.blueprint.spikes.is_empty()
            && self.gets_to_target(
                &self.level.altered(|blueprint| blueprint.spikes.clear()),
                self.tier,
            )?;
        Ok(self.at_nearest(if is_hazards { Cause::Hazards } else { Cause::Unexplained }))
    }

    fn gets_to_target(&self, level: &Level, tier: Tier) -> Result<bool, Stop> {
        let is_enough = |reach: &Reach| self.target.is_in(level, reach);
        let question = BoundQuery { is_enough: &is_enough, ..BoundQuery::win_from(level.start()) };
        Ok(is_enough(&explore(level, tier, &question, &self.limits)?))
    }

    /// The cells that a player who could fly would still have to go.
    fn to_go(&self, (x, y): Point) -> u32 {
        self.grid.distance(&self.field, (x + self.level.blueprint.movement.width / 2, y - 1))
    }

    /// The start, and all the ground in reach.
    fn ground(&self) -> impl Iterator<Item = Region> {
        let ledges = self.reach.ledges.iter().zip(&self.level.ledges);
        let reached = ledges.filter_map(|(span, ledge)| Some(Region::flat((*span)?, ledge.y)));
        reached.chain([Region::point(self.level.start().position())])
    }

    /// All that a player who could fly would get to, if the target is not in it. The sky counts only
    /// if the player gets there.
    fn walled_in(&self) -> Option<Vec<Region>> {
        let level = self.level;
        let goals: Vec<_> = self.target.regions(level).collect();
        let is_in_sky = |region: Region| region.heights.high <= 0;
        let has_sky = self.ground().chain(goals.iter().copied()).any(is_in_sky);
        let map = Region {
            span: Span { low: 0, high: level.blueprint.columns as i32 * level.blueprint.tile },
            heights: Span { low: if has_sky { i32::MIN } else { 1 }, high: level.pit - 1 },
        };
        let mut rooms = Vec::new();
        let is_joined = flood(level, self.ground(), map, |room| {
            rooms.push(room);
            goals.iter().any(|goal| goal.meets(room))
        });
        (!is_joined).then_some(rooms)
    }

    /// A cause that has no place of its own is put where the player gets nearest to the target.
    fn at_nearest(&self, cause: Cause) -> Obstacle {
        self.at_nearest_of(self.ground(), cause)
    }

    fn at_nearest_of(&self, ground: impl Iterator<Item = Region>, cause: Cause) -> Obstacle {
        let (blueprint, goal) = (&self.level.blueprint, self.target.places[0].centre());
        let points = ground.flat_map(|ground| ground.points(blueprint.tile));
        let nearest = points.min_by_key(|&point| (self.to_go(point), point.0.abs_diff(goal.0)));
        let (why, fix) = match cause {
            Cause::Walls => {
                let size = format!(
                    "{}×{} px",
                    blueprint.movement.width / PIXEL,
                    blueprint.movement.height / PIXEL
                );
                (
                    format!("from here on, walls leave no opening for a player of {size}"),
                    "open a way, or make the opening larger",
                )
            }
            Cause::Charge => (OUT_OF_CHARGE.into(), MORE_LIGHT),
            Cause::Hazards => (
                "hazards bar the way, and this is as near as the player gets".into(),
                "remove some, or add a way past",
            ),
            _ => (
                "this is as near as the player gets, and no one cause was found".into(),
                "run the way that you meant with `replay`, to see where it fails",
            ),
        };
        self.obstacle(nearest.unwrap_or(self.level.start().position()), cause, &why, fix)
    }

    /// Words for a cause that a trial has shown at a crossing.
    fn at_crossing(&self, crossing: &Crossing, landing: &Foothold, cause: Cause) -> Obstacle {
        let (blueprint, movement) = (&self.level.blueprint, &self.level.blueprint.movement);
        let what = match landing.kind {
            FootholdKind::Ledge => "the next ledge",
            FootholdKind::Ladder(_) => "the next ladder",
            FootholdKind::Surface(index) if self.level.surfaces[index].track.is_some() => {
                "the next moving platform"
            }
            FootholdKind::Surface(_) => "the next foothold",
            FootholdKind::Target => "it",
        };
        // The player can overhang both edges.
        let away = format!("{} away", self.in_tiles(crossing.run() + movement.width));
        let up = format!("{} up", self.in_tiles(crossing.rise()));
        let is_up = crossing.rise() > blueprint.tile / 4;
        let place = match (is_up, crossing.run() > blueprint.tile / 4) {
            (true, true) => format!("{away} and {up}"),
            (true, false) => up,
            (false, _) => away,
        };
        let (why, fix) = match cause {
            Cause::Charge => (OUT_OF_CHARGE.into(), MORE_LIGHT),
            Cause::Hazards => {
                let (why, fix) =
                    ("hazards bar the way from here on", "remove some, or add a way past");
                let at = self.level.cell_at(self.nearest_hazard(crossing));
                return Obstacle { at, ..self.obstacle(crossing.from, cause, why, fix) };
            }
            Cause::OneWay => (
                "the way leads down through a one-way platform, which cannot be dropped through"
                    .into(),
                "leave an opening in the platform",
            ),
            Cause::Ceiling => (
                format!("{what} is {place}, and the ceiling cuts the jump short"),
                "give the jump more headroom, or add a platform",
            ),
            Cause::Height => {
                let is_far = crossing.length_share(movement) > 1.0;
                let fault = if is_far { "too far and too high" } else { "too high" };
                let jump =
                    if movement.air_jumps > 0 { "a jump with every air jump" } else { "a jump" };
                let mut most = self.in_tiles(movement.greatest_rise());
                if format!(" {place}").contains(&format!(" {most} up")) {
                    most.insert_str(0, "just under ");
                }
                (
                    format!("{what} is {fault}, {place}, and {jump} rises {most}"),
                    if is_far { "add platforms on the way" } else { "lower it, or add a step" },
                )
            }
            _ => (format!("{what} is too far, {place}"), "narrow the gap, or add a platform"),
        };
        self.obstacle(crossing.from, cause, &why, fix)
    }

    fn obstacle(&self, (x, y): Point, cause: Cause, why: &str, fix: &str) -> Obstacle {
        Obstacle {
            at: self.level.cell_at((x + self.level.blueprint.movement.width / 2, y - 1)),
            cause,
            why: format!("{} is out of reach: {why}", self.target.name),
            fix: fix.into(),
        }
    }

    fn in_tiles(&self, length: Length) -> String {
        let tiles = format!("{:.1}", f64::from(length) / f64::from(self.level.blueprint.tile));
        match tiles.trim_end_matches(".0") {
            "1" => "1 tile".to_owned(),
            tiles => format!("{tiles} tiles"),
        }
    }
}

const OUT_OF_CHARGE: &str = "the player runs out of charge about here";
const MORE_LIGHT: &str = "add a light on the way, or shorten the shadow";
