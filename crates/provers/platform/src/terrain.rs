//! A level's boxes, indexed by where the player can be.
//!
//! Each box is grown by the collider, so that the player is a point: the left edge and the feet.
//! Heights at which the same boxes are met form a band, in which each box is a span of `x`.

use crate::floor::{Ceiling, Floor, ceilings, floors};
use crate::kernel::{Obstacle, Overlap};
use crate::pieces::Layout;
use crate::sorted::Sorted;
use crate::span::{Region, Span, Spans, Zones};
use crate::stretch::{LAMP, LIGHT, NEAR_SPIKES, SLOPE, SPIKES, Stretch, Stretches, TRIGGER};
use crate::unknowns::Zone;
use crate::{Blueprint, Point};

/// A zone in which a piece acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trigger {
    piece: usize,
    pub(crate) role: Role,
    /// The index of the outline that the player must touch too.
    pub(crate) outline: Option<u32>,
}

impl Trigger {
    pub(crate) fn new(piece: usize, role: Role, outline: Option<usize>) -> Self {
        Self { piece, role, outline: outline.map(|index| index as u32) }
    }

    /// Its index among the level's pieces.
    pub(crate) fn piece(self) -> usize {
        self.piece
    }
}

/// Which of a blueprint's own fields a zone comes from, with its index there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Clue(usize),
    Relay(usize),
    Terminal(usize),
    Checkpoint(usize),
    Pickup(usize),
    Ladder(usize),
    Exit(usize),
    Other,
}

#[derive(Clone, Debug)]
pub(crate) struct Band {
    /// The sides of the map among them.
    pub(crate) walls: Spans,
    pub(crate) spikes: Spans,
    /// The boxes around the terrain's `shaped_spikes`, with their indices.
    near_spikes: Zones<usize>,
    /// The lights that are always on.
    pub(crate) light: Spans,
    /// Those that pulse or wait for a relay, with their indices.
    pub(crate) lamps: Zones<usize>,
    /// Where the player touches a ladder and no wall.
    pub(crate) rungs: Spans,
    /// Where something that is not known could be, with the index of each zone.
    pub(crate) unknown_zones: Zones<usize>,
    /// All that those cover, which is quicker to ask.
    pub(crate) unknown: Spans,
    triggers: Zones<Trigger>,
    pub(crate) stretches: Stretches,
}

impl Band {
    /// The room between the walls on either side of a free `x`.
    #[inline(always)]
    pub(crate) fn room(&self, x: i32) -> Span {
        self.stretches.at(x).room
    }

    #[inline(always)]
    pub(crate) fn triggers(&self, touched: Span) -> impl Iterator<Item = (Span, Trigger)> + '_ {
        self.triggers.meeting(touched)
    }
}

/// What is at a point. One that is kept from tick to tick spares most look-ups.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    x: i32,
    index: usize,
    /// Those of the band.
    pub(crate) heights: Span,
    pub(crate) band: &'a Band,
    pub(crate) stretch: &'a Stretch,
}

#[derive(Clone, Debug)]
pub(crate) struct Terrain {
    /// The height at which each band begins. The first reaches up for ever.
    pub(crate) tops: Sorted<i32>,
    pub(crate) bands: Vec<Band>,
    /// From the highest down, as are `ceilings`.
    pub(crate) floors: Sorted<Floor>,
    pub(crate) ceilings: Sorted<Ceiling>,
    /// The parts of the spikes' outlines that are no boxes.
    shaped_spikes: Vec<Overlap>,
}

/// Beyond anywhere that the player can be, and small enough to add to.
const FAR: i32 = 1 << 30;

/// The most spans in all bands, which bounds memory when tall boxes cross many heights.
const MAX_SPANS: usize = 8_000_000;

enum Stuff {
    Wall,
    Spikes,
    NearSpikes(usize),
    Light,
    Lamp(usize),
    Slope,
    Unknown(usize),
    Trigger(Trigger),
}

impl Terrain {
    /// `None` if the boxes are too many. `is_steady` says of each light whether it is always on, and
    /// `step` is how far around a slope the player steps.
    pub(crate) fn new(
        blueprint: &Blueprint,
        layout: &Layout,
        zones: &[Zone],
        step: Point,
        is_steady: impl Fn(usize) -> bool,
    ) -> Option<Self> {
        let (movement, mut boxes) =
            (&blueprint.movement, boxes(blueprint, layout, step, is_steady));
        let walls = [&blueprint.walls[..], &layout.walls].concat();
        let unknown = zones.iter().map(|zone| Region::overlapping(zone.area, movement));
        boxes.extend(unknown.zip((0..).map(Stuff::Unknown)));
        let shaped_spikes = add_spikes(blueprint, layout, &mut boxes);
        let heights = |region: &Region| [region.heights.low, region.heights.high + 1];
        let mut tops: Vec<_> =
            boxes
                .iter()
                .flat_map(|(region, _)| heights(region))
                .chain(blueprint.platforms.iter().map(|platform| platform.area.top + 1))
                .chain(blueprint.ladders.iter().map(|ladder| ladder.top + 1))
                .chain(
                    layout.obstacles.iter().filter(|it| !it.solid.is_one_way).flat_map(
                        |Obstacle { solid, .. }| [solid.heights.low, solid.heights.high + 1],
                    ),
                )
                .chain([i32::MIN])
                .collect();
        tops.sort_unstable();
        tops.dedup();

        let bands_of = |region: &Region| {
            let [first, end] = heights(region).map(|y| tops.partition_point(|&top| top < y));
            first..end
        };
        if boxes.iter().map(|(region, _)| bands_of(region).len()).sum::<usize>() > MAX_SPANS {
            return None;
        }
        let mut met = vec![Vec::new(); tops.len()];
        for (region, stuff) in &boxes {
            bands_of(region).for_each(|band| met[band].push((region.span, stuff)));
        }
        let width = blueprint.columns as i32 * blueprint.tile;
        let sides =
            [Span { low: -FAR, high: -1 }, Span { low: width - movement.width + 1, high: FAR }];
        let bands = met.iter().map(|met| band(met, sides)).collect();
        let (tops, ceilings) = (Sorted::new(tops), Sorted::new(ceilings(&walls, movement)));
        let mut terrain = Self { tops, bands, floors: Sorted::default(), ceilings, shaped_spikes };
        terrain.floors = Sorted::new(floors(blueprint, &walls, &terrain));
        Some(terrain)
    }

    #[inline(always)]
    pub(crate) fn band_index(&self, y: i32) -> usize {
        self.tops.count_below(y.saturating_add(1)) - 1
    }

    /// The same, when it is known to be close to the band `near`.
    #[inline(always)]
    pub(crate) fn band_near(&self, mut near: usize, y: i32) -> usize {
        while self.tops[near] > y {
            near -= 1;
        }
        while self.tops.get(near + 1).is_some_and(|&top| top <= y) {
            near += 1;
        }
        near
    }

    #[inline(always)]
    pub(crate) fn band(&self, y: i32) -> &Band {
        &self.bands[self.band_index(y)]
    }

    #[inline(always)]
    fn heights_of(&self, band: usize) -> Span {
        Span { low: self.tops[band], high: self.tops.get(band + 1).map_or(i32::MAX, |top| top - 1) }
    }

    /// The bands that feet pass through between two heights, in either order.
    #[inline]
    pub(crate) fn bands_between(&self, one: i32, other: i32) -> &[Band] {
        &self.bands[self.band_index(one.min(other))..=self.band_index(one.max(other))]
    }

    #[inline(always)]
    pub(crate) fn cursor(&self, point: Point) -> Cursor<'_> {
        self.cursor_in(self.band_index(point.1), point)
    }

    #[inline(always)]
    fn cursor_in(&self, index: usize, point: Point) -> Cursor<'_> {
        let (heights, band) = (self.heights_of(index), &self.bands[index]);
        Cursor { x: point.0, index, heights, band, stretch: band.stretches.at(point.0) }
    }

    /// Moves a cursor to a point that is usually close.
    #[inline(always)]
    pub(crate) fn follow<'a>(&'a self, cursor: &mut Cursor<'a>, point: Point) {
        if !cursor.heights.has(point.1) {
            *cursor = self.cursor_in(self.band_near(cursor.index, point.1), point);
        } else if point.0 != cursor.x {
            (cursor.x, cursor.stretch) = (point.0, cursor.band.stretches.at(point.0));
        }
    }

    /// The bands after a cursor's, down to that of a height, each with its last height.
    fn bands_after(&self, cursor: &Cursor, y: i32) -> impl Iterator<Item = (&Band, i32)> {
        let indices =
            (cursor.index + 1..self.bands.len()).take_while(move |&it| self.tops[it] <= y);
        indices.map(|index| (&self.bands[index], self.heights_of(index).high))
    }

    /// Whether the same kinds of thing are everywhere in a box, whose least corner a cursor is at.
    pub(crate) fn is_uniform(&self, cursor: &Cursor, span: Span, heights: Span) -> bool {
        let mut bands = self.bands_after(cursor, heights.high).map(|it| it.0).chain([cursor.band]);
        bands.all(|band| band.stretches.are_all(cursor.stretch.kinds, span))
    }

    /// The last height of such a box down to which the walls within `reach` of it are the same.
    pub(crate) fn last_with_room(
        &self,
        cursor: &Cursor,
        span: Span,
        heights: Span,
        reach: i32,
    ) -> i32 {
        let (own, near) = (cursor.stretch.room, span.widened(reach));
        let is_alike = |(band, _): &(&Band, i32)| {
            own.hull(span) == own && band.room(span.low).common(near) == own.common(near)
        };
        let alike = self.bands_after(cursor, heights.high).take_while(is_alike);
        alike.last().map_or(cursor.heights.high, |(_, last)| last)
    }

    /// The spikes that are no boxes, and that a span in a band is near.
    pub(crate) fn shaped_spikes<'a>(
        &'a self,
        band: &'a Band,
        span: Span,
    ) -> impl Iterator<Item = &'a Overlap> {
        band.near_spikes.meeting(span).map(|(_, index)| &self.shaped_spikes[index])
    }

    /// The parts of a span in which a player at a height is on spikes.
    pub(crate) fn spikes_in_row(&self, span: Span, y: i32) -> impl Iterator<Item = Span> {
        let band = self.band(y);
        let rows = self.shaped_spikes(band, span).filter_map(move |spikes| spikes.row(y));
        band.spikes.within(span).chain(rows.filter(move |row| row.meets(span)))
    }

    /// Whether a player at `x` is on spikes at any of some heights.
    pub(crate) fn has_spikes_in_column(&self, x: i32, heights: Span) -> bool {
        self.bands_between(heights.low, heights.high).iter().any(|band| {
            let mut parts =
                self.shaped_spikes(band, Span::at(x)).map(|it| it.column(x).common(heights));
            band.spikes.has(x) || parts.any(|part| part.low <= part.high)
        })
    }

    /// The floors that feet at `y` would pass through on their way to `to`, highest first.
    #[inline(always)]
    pub(crate) fn floors_between(&self, y: i32, to: i32) -> impl Iterator<Item = &Floor> + Clone {
        self.floors.from(y).iter().take_while(move |floor| floor.y < to)
    }

    /// The ceilings that stop feet at `y` on their way up to `to`, lowest first.
    #[inline(always)]
    pub(crate) fn ceilings_between(&self, y: i32, to: i32) -> impl Iterator<Item = &Ceiling> {
        let end = self.ceilings.count_below(y.saturating_add(1));
        self.ceilings[..end].iter().rev().take_while(move |ceiling| ceiling.y > to)
    }
}

fn boxes(
    blueprint: &Blueprint,
    layout: &Layout,
    (across, down): Point,
    is_steady: impl Fn(usize) -> bool,
) -> Vec<(Region, Stuff)> {
    let walls = blueprint.walls.iter().chain(&layout.walls);
    let mut boxes: Vec<_> = walls.map(|&area| (area, Stuff::Wall)).collect();
    boxes.extend(layout.slopes.iter().map(|area| (area.grown(across, down), Stuff::Slope)));
    let light = |index| if is_steady(index) { Stuff::Light } else { Stuff::Lamp(index) };
    boxes
        .extend(blueprint.lights.iter().enumerate().map(|(index, lamp)| (lamp.area, light(index))));
    let zones = layout.zones.iter().map(|&(region, trigger)| (region, Stuff::Trigger(trigger)));
    let grown = |(area, stuff)| (Region::overlapping(area, &blueprint.movement), stuff);
    zones.chain(boxes.into_iter().map(grown)).collect()
}

/// Gives the parts of their outlines that are no boxes.
fn add_spikes(
    blueprint: &Blueprint,
    layout: &Layout,
    boxes: &mut Vec<(Region, Stuff)>,
) -> Vec<Overlap> {
    let (mut shaped, mut outlined) = (Vec::new(), rustc_hash::FxHashSet::default());
    for &area in &blueprint.spikes {
        let Some(parts) = layout.outlines.of(area) else {
            boxes.push((Region::overlapping(area, &blueprint.movement), Stuff::Spikes));
            continue;
        };
        if !outlined.insert(area) {
            continue;
        }
        for part in parts {
            let stuff = if part.is_box() { Stuff::Spikes } else { Stuff::NearSpikes(shaped.len()) };
            boxes.push((part.bounds, stuff));
            shaped.extend((!part.is_box()).then(|| part.clone()));
        }
    }
    shaped
}

fn band(met: &[(Span, &Stuff)], sides: [Span; 2]) -> Band {
    let spans = |wanted: fn(&Stuff) -> bool| {
        met.iter().filter(move |(_, stuff)| wanted(stuff)).map(|(span, _)| *span)
    };
    let trigger = |(span, stuff): &(Span, &Stuff)| {
        if let Stuff::Trigger(trigger) = stuff { Some((*span, *trigger)) } else { None }
    };
    let lamp = |(span, stuff): &(Span, &Stuff)| {
        if let Stuff::Lamp(light) = stuff { Some((*span, *light)) } else { None }
    };
    let zone = |(span, stuff): &(Span, &Stuff)| {
        if let Stuff::Unknown(zone) = stuff { Some((*span, *zone)) } else { None }
    };
    let shaped = |(span, stuff): &(Span, &Stuff)| {
        if let Stuff::NearSpikes(index) = stuff { Some((*span, *index)) } else { None }
    };
    let near_spikes: Zones<_> = met.iter().filter_map(shaped).collect();
    let unknown_zones: Zones<_> = met.iter().filter_map(zone).collect();
    let walls: Spans = spans(|stuff| matches!(stuff, Stuff::Wall)).chain(sides).collect();
    let ladders =
        spans(|stuff| matches!(stuff, Stuff::Trigger(Trigger { role: Role::Ladder(_), .. })));
    let spikes: Spans = spans(|stuff| matches!(stuff, Stuff::Spikes)).collect();
    let light: Spans = spans(|stuff| matches!(stuff, Stuff::Light)).collect();
    let slopes: Spans = spans(|stuff| matches!(stuff, Stuff::Slope)).collect();
    let lamps: Zones<_> = met.iter().filter_map(lamp).collect();
    let triggers: Zones<_> = met.iter().filter_map(trigger).collect();
    let things = [
        (LIGHT, &light),
        (LAMP, &lamps.union()),
        (SPIKES, &spikes),
        (TRIGGER, &triggers.union()),
        (SLOPE, &slopes),
        (NEAR_SPIKES, &near_spikes.union()),
    ];
    Band {
        rungs: ladders.flat_map(|ladder| walls.gaps(ladder)).collect(),
        unknown: unknown_zones.union(),
        unknown_zones,
        stretches: Stretches::new(&walls, things),
        walls,
        spikes,
        near_spikes,
        light,
        lamps,
        triggers,
    }
}
