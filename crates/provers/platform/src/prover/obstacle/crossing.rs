//! Places that hold the player, and moves between them that the bound does not make.

use crate::geometry::{Region, Span};
use crate::prover::open_space::is_joined;
use crate::terrain::Surface;
use crate::{Area, Length, Level, Movement, Point, Reach, State};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum FootholdKind {
    Ledge,
    /// With its index.
    Ladder(usize),
    /// With its index among the level's surfaces.
    Surface(usize),
    Target,
}

/// Somewhere to take off from, or to get to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Foothold {
    pub(super) kind: FootholdKind,
    pub(super) region: Region,
}

impl Foothold {
    /// All of a level's. A ledge that `reach` covers only in part is cut there.
    pub(super) fn all(level: &Level, reach: &Reach) -> Vec<Self> {
        let mut all = Vec::new();
        for (ledge, reached) in level.ledges.iter().zip(&reach.ledges) {
            let whole = ledge.span;
            let mut parts = vec![reached.unwrap_or(whole)];
            if let Some(reached) = reached {
                let rest = [
                    Span { high: reached.low - 1, ..whole },
                    Span { low: reached.high + 1, ..whole },
                ];
                // Whole steps of running may stop short of a ledge's very end.
                let step = level.blueprint.movement.run_speed;
                for part in rest.into_iter().filter(|part| part.low <= part.high) {
                    if part.high - part.low > step {
                        parts.push(part);
                    } else {
                        parts[0] = parts[0].hull(part);
                    }
                }
            }
            let part =
                |span| Self { kind: FootholdKind::Ledge, region: Region::flat(span, ledge.y) };
            all.extend(parts.into_iter().filter(|_| ledge.is_walkable).map(part));
        }
        for (index, &ladder) in level.blueprint.ladders.iter().enumerate() {
            all.push(Self {
                kind: FootholdKind::Ladder(index),
                region: Region::overlapping(ladder, &level.blueprint.movement),
            });
        }
        for (index, &Surface { span, heights, .. }) in level.surfaces.iter().enumerate() {
            all.push(Self { kind: FootholdKind::Surface(index), region: Region { span, heights } });
        }
        all
    }

    /// Whether a bound of `level`, which may have been altered, gets here. None gets to the target.
    pub(super) fn is_in(&self, level: &Level, reach: &Reach) -> bool {
        let Region { span, heights } = self.region;
        match self.kind {
            FootholdKind::Ledge => level
                .ledges_at(heights.low, span)
                .any(|(index, _)| reach.ledges[index].is_some_and(|reached| reached.meets(span))),
            FootholdKind::Ladder(index) => reach.ladders[index],
            FootholdKind::Surface(index) => reach.rides[index],
            FootholdKind::Target => false,
        }
    }

    /// A player who has just got here at `point`, if there is room.
    pub(super) fn arrival(&self, level: &Level, point: Point) -> Option<State> {
        let middle = |area: Area| area.centre().0 - level.blueprint.movement.width / 2;
        let (x, y) = match self.kind {
            FootholdKind::Ledge | FootholdKind::Target => point,
            FootholdKind::Ladder(index) => {
                let ladder = level.blueprint.ladders[index];
                (middle(ladder), point.1.min(ladder.bottom))
            }
            FootholdKind::Surface(index) => {
                let area = level.surfaces[index].area.shifted(level.surface_offset(index, 0));
                (middle(area), area.top)
            }
        };
        level.is_free((x, y)).then(|| State { x, y, ..level.start() })
    }
}

/// A move between two positions of the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Crossing {
    pub(super) from: Point,
    pub(super) to: Point,
}

impl Crossing {
    /// The shortest. If one region is over the other, those round the ends of the upper one.
    pub(super) fn between(takeoff: Region, landing: Region) -> impl Iterator<Item = Self> {
        let at = move |x: Length| {
            let from = takeoff.nearest_to((x, takeoff.heights.low));
            Self { from, to: landing.nearest_to(from) }
        };
        let shared = takeoff.span.common(landing.span);
        let is_over = shared.low < shared.high;
        let first = if is_over { shared.low } else { landing.span.low };
        [Some(at(first)), is_over.then(|| at(shared.high))].into_iter().flatten()
    }

    /// How far it goes to either side.
    pub(super) fn run(&self) -> Length {
        (self.to.0 - self.from.0).abs()
    }

    /// How far it goes up.
    pub(super) fn rise(&self) -> Length {
        self.from.1 - self.to.1
    }

    /// Its run, as a share of about the longest that a jump with its rise has.
    pub(super) fn length_share(&self, movement: &Movement) -> f64 {
        let gravity = f64::from(movement.gravity);
        let air_jump_speeds =
            f64::from(movement.air_jumps) * f64::from(movement.effective_air_jump_speed());
        let rising = (f64::from(movement.jump_speed) + 2.0 * air_jump_speeds) / gravity;
        let drop = (f64::from(movement.greatest_rise()) - f64::from(self.rise())).max(0.0);
        let falling = (2.0 * drop / movement.fall_gravity.map_or(gravity, f64::from)).sqrt();
        let falling = falling.max(drop / f64::from(movement.fall_speed));
        let ticks = 1.0 + f64::from(movement.coyote_ticks) + rising + falling;
        let dashed = movement.dash.map_or(0.0, |dash| {
            let count = movement.charge.and_then(|it| it.full.checked_div(movement.dash_cost()));
            let dashing = count.map_or(ticks, |count| f64::from(count) * f64::from(dash.ticks));
            dashing.min(ticks) * f64::from(dash.speed - movement.run_speed)
        });
        f64::from(self.run()) / (ticks * f64::from(movement.run_speed) + dashed)
    }

    /// About how many times too long or too high it is, and 1 if it is neither.
    pub(super) fn excess(&self, movement: &Movement) -> f64 {
        let height_share = f64::from(self.rise()) / f64::from(movement.greatest_rise().max(1));
        self.length_share(movement).max(1.0) + height_share.max(1.0) - 1.0
    }

    /// The positions between its ends, with a tile more on each side and `headroom` above.
    pub(super) fn region(&self, level: &Level, headroom: Length) -> Region {
        let (from, to) = (Region::point(self.from), Region::point(self.to));
        let heights = from.heights.hull(to.heights);
        Region {
            span: from.span.hull(to.span).widened(level.blueprint.tile),
            heights: Span { low: heights.low - headroom, ..heights },
        }
    }

    /// Whether walls leave a way to the landing that rises at most `headroom` above both ends.
    pub(super) fn is_open(&self, level: &Level, landing: &Foothold, headroom: Length) -> bool {
        let bounds = self.region(level, headroom);
        is_joined(level, [Region::point(self.from)], &[landing.region], bounds)
    }
}
