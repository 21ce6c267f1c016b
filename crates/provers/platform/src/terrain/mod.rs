//! A level's boxes, indexed by where the player can be.
//!
//! Each box is grown by the collider, so that the player is a point: the left edge and the feet.
//! Heights at which the same boxes are met form a band, in which each box is a span of `x`.

mod blockers;
mod floor;
mod ledge;
mod outlines;
mod overlap;
mod segments;
mod shapes;
mod solid;
mod track;
pub(crate) mod unknowns;

pub(crate) use blockers::{Blocker, Blockers, Footing};
pub(crate) use floor::Floor;
pub(crate) use ledge::{Ledge, groups, ledges};
pub(crate) use outlines::{Hitbox, Outlines};
pub(crate) use overlap::Overlap;
pub(crate) use segments::{ContentMask, LAMP, LIGHT, NEAR_SPIKES, SLOPE, SPIKES, TRIGGER};
pub(crate) use shapes::{PieceShapes, Surface};
pub(crate) use solid::{Fill, Side, Solid};
pub(crate) use track::Track;

use crate::geometry::{Region, Sorted, Span, SpanIndex, Spans};
use crate::{Blueprint, Length, Point};
use floor::{Ceiling, ceilings, floors};
use segments::{Segment, Segments};
use unknowns::UnknownZone;

/// A zone in which a piece acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trigger {
    piece: usize,
    pub(crate) role: TriggerRole,
    /// The index of the outline that the player must touch too.
    pub(crate) outline: Option<u32>,
}

impl Trigger {
    pub(crate) fn new(piece: usize, role: TriggerRole, outline: Option<usize>) -> Self {
        Self { piece, role, outline: outline.map(|index| index as u32) }
    }

    /// Its index among the level's pieces.
    pub(crate) fn piece(self) -> usize {
        self.piece
    }
}

/// Which of a blueprint's own fields a zone comes from, with its index there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TriggerRole {
    Clue(usize),
    Relay(usize),
    Terminal(usize),
    Checkpoint(usize),
    Pickup(usize),
    Ladder(usize),
    Exit(usize),
    Other,
}

/// What is at each `x`, for a range of heights at which the same boxes are met.
#[derive(Clone, Debug)]
pub(crate) struct Band {
    /// The sides of the map among them.
    pub(crate) walls: Spans,
    pub(crate) spikes: Spans,
    /// The boxes around the terrain's `shaped_spikes`, with their indices.
    near_spikes: SpanIndex<usize>,
    /// The lights that are always on.
    pub(crate) light: Spans,
    /// Those that pulse or wait for a relay, with their indices.
    pub(crate) lamps: SpanIndex<usize>,
    /// Where the player touches a ladder and no wall.
    pub(crate) rungs: Spans,
    /// Where something that is not known could be, with the index of each zone.
    pub(crate) unknown_zones: SpanIndex<usize>,
    /// All that those cover, which is quicker to ask.
    pub(crate) unknown: Spans,
    triggers: SpanIndex<Trigger>,
    pub(crate) segments: Segments,
}

impl Band {
    /// The room between the walls on either side of a free `x`.
    #[inline(always)]
    pub(crate) fn room(&self, x: Length) -> Span {
        self.segments.at(x).room
    }

    #[inline(always)]
    pub(crate) fn triggers(&self, touched: Span) -> impl Iterator<Item = (Span, Trigger)> + '_ {
        self.triggers.meeting(touched)
    }
}

/// What is at a point. A cursor that is kept from tick to tick spares most look-ups.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    x: Length,
    index: usize,
    /// Those of the band.
    pub(crate) heights: Span,
    pub(crate) band: &'a Band,
    pub(crate) segment: &'a Segment,
}

/// A level's bands, floors and ceilings.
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
const FAR: Length = 1 << 30;

/// The most spans in all bands, which bounds memory when tall boxes cross many heights.
const MAX_SPANS: usize = 8_000_000;

/// What a box of the level is, on its way into the bands.
enum Content {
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
        pieces: &PieceShapes,
        zones: &[UnknownZone],
        step: Point,
        is_steady: impl Fn(usize) -> bool,
    ) -> Option<Self> {
        let (movement, mut boxes) =
            (&blueprint.movement, boxes(blueprint, pieces, step, is_steady));
        let walls = [&blueprint.walls[..], &pieces.walls].concat();
        let unknown = zones.iter().map(|zone| Region::overlapping(zone.area, movement));
        boxes.extend(unknown.zip((0..).map(Content::Unknown)));
        let shaped_spikes = add_spikes(blueprint, pieces, &mut boxes);
        let heights = |region: &Region| [region.heights.low, region.heights.high + 1];
        let mut tops: Vec<_> =
            boxes
                .iter()
                .flat_map(|(region, _)| heights(region))
                .chain(blueprint.platforms.iter().map(|platform| platform.area.top + 1))
                .chain(blueprint.ladders.iter().map(|ladder| ladder.top + 1))
                .chain(
                    pieces.blockers.iter().filter(|it| !it.solid.is_one_way).flat_map(
                        |Blocker { solid, .. }| [solid.heights.low, solid.heights.high + 1],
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
        for (region, content) in &boxes {
            bands_of(region).for_each(|band| met[band].push((region.span, content)));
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
    pub(crate) fn band_index(&self, y: Length) -> usize {
        self.tops.count_below(y.saturating_add(1)) - 1
    }

    /// The index of the band at a height, which is known to be close to the band `near`.
    #[inline(always)]
    pub(crate) fn band_near(&self, mut near: usize, y: Length) -> usize {
        while self.tops[near] > y {
            near -= 1;
        }
        while self.tops.get(near + 1).is_some_and(|&top| top <= y) {
            near += 1;
        }
        near
    }

    #[inline(always)]
    pub(crate) fn band(&self, y: Length) -> &Band {
        &self.bands[self.band_index(y)]
    }

    #[inline(always)]
    fn heights_of(&self, band: usize) -> Span {
        Span { low: self.tops[band], high: self.tops.get(band + 1).map_or(i32::MAX, |top| top - 1) }
    }

    /// The bands that feet pass through between two heights, in either order.
    #[inline]
    pub(crate) fn bands_between(&self, one: Length, other: Length) -> &[Band] {
        &self.bands[self.band_index(one.min(other))..=self.band_index(one.max(other))]
    }

    #[inline(always)]
    pub(crate) fn cursor(&self, point: Point) -> Cursor<'_> {
        self.cursor_in(self.band_index(point.1), point)
    }

    #[inline(always)]
    fn cursor_in(&self, index: usize, point: Point) -> Cursor<'_> {
        let (heights, band) = (self.heights_of(index), &self.bands[index]);
        Cursor { x: point.0, index, heights, band, segment: band.segments.at(point.0) }
    }

    /// Moves a cursor to a point that is usually close.
    #[inline(always)]
    pub(crate) fn follow<'a>(&'a self, cursor: &mut Cursor<'a>, point: Point) {
        if !cursor.heights.has(point.1) {
            *cursor = self.cursor_in(self.band_near(cursor.index, point.1), point);
        } else if point.0 != cursor.x {
            (cursor.x, cursor.segment) = (point.0, cursor.band.segments.at(point.0));
        }
    }

    /// The bands after a cursor's, down to that of a height, each with its last height.
    fn bands_after(&self, cursor: &Cursor, y: Length) -> impl Iterator<Item = (&Band, i32)> {
        let indices =
            (cursor.index + 1..self.bands.len()).take_while(move |&it| self.tops[it] <= y);
        indices.map(|index| (&self.bands[index], self.heights_of(index).high))
    }

    /// Whether the same kinds of thing are everywhere in a box, whose least corner a cursor is at.
    pub(crate) fn is_uniform(&self, cursor: &Cursor, span: Span, heights: Span) -> bool {
        let mut bands = self.bands_after(cursor, heights.high).map(|it| it.0).chain([cursor.band]);
        bands.all(|band| band.segments.are_all(cursor.segment.contents, span))
    }

    /// The last height of such a box down to which the walls within `reach` of it are the same.
    pub(crate) fn last_with_room(
        &self,
        cursor: &Cursor,
        span: Span,
        heights: Span,
        reach: Length,
    ) -> Length {
        let (own, near) = (cursor.segment.room, span.widened(reach));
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
    pub(crate) fn spikes_in_row(&self, span: Span, y: Length) -> impl Iterator<Item = Span> {
        let band = self.band(y);
        let rows = self.shaped_spikes(band, span).filter_map(move |spikes| spikes.row(y));
        band.spikes.within(span).chain(rows.filter(move |row| row.meets(span)))
    }

    /// Whether a player at `x` is on spikes at any of some heights.
    pub(crate) fn has_spikes_in_column(&self, x: Length, heights: Span) -> bool {
        self.bands_between(heights.low, heights.high).iter().any(|band| {
            let mut parts =
                self.shaped_spikes(band, Span::at(x)).map(|it| it.column(x).common(heights));
            band.spikes.has(x) || parts.any(|part| part.low <= part.high)
        })
    }

    /// The floors that feet at `y` would pass through on their way to `to`, highest first.
    #[inline(always)]
    pub(crate) fn floors_between(
        &self,
        y: Length,
        to: Length,
    ) -> impl Iterator<Item = &Floor> + Clone {
        self.floors.from(y).iter().take_while(move |floor| floor.y < to)
    }

    /// The ceilings that stop feet at `y` on their way up to `to`, lowest first.
    #[inline(always)]
    pub(crate) fn ceilings_between(&self, y: Length, to: Length) -> impl Iterator<Item = &Ceiling> {
        let end = self.ceilings.count_below(y.saturating_add(1));
        self.ceilings[..end].iter().rev().take_while(move |ceiling| ceiling.y > to)
    }
}

fn boxes(
    blueprint: &Blueprint,
    pieces: &PieceShapes,
    (across, down): Point,
    is_steady: impl Fn(usize) -> bool,
) -> Vec<(Region, Content)> {
    let walls = blueprint.walls.iter().chain(&pieces.walls);
    let mut boxes: Vec<_> = walls.map(|&area| (area, Content::Wall)).collect();
    boxes.extend(pieces.slopes.iter().map(|area| (area.grown(across, down), Content::Slope)));
    let light = |index| if is_steady(index) { Content::Light } else { Content::Lamp(index) };
    boxes
        .extend(blueprint.lights.iter().enumerate().map(|(index, lamp)| (lamp.area, light(index))));
    let zones = pieces.zones.iter().map(|&(region, trigger)| (region, Content::Trigger(trigger)));
    let grown = |(area, content)| (Region::overlapping(area, &blueprint.movement), content);
    zones.chain(boxes.into_iter().map(grown)).collect()
}

/// Gives the parts of their outlines that are no boxes.
fn add_spikes(
    blueprint: &Blueprint,
    pieces: &PieceShapes,
    boxes: &mut Vec<(Region, Content)>,
) -> Vec<Overlap> {
    let (mut shaped, mut outlined) = (Vec::new(), rustc_hash::FxHashSet::default());
    for &area in &blueprint.spikes {
        let Some(parts) = pieces.outlines.of(area) else {
            boxes.push((Region::overlapping(area, &blueprint.movement), Content::Spikes));
            continue;
        };
        if !outlined.insert(area) {
            continue;
        }
        for part in parts {
            let content =
                if part.is_box() { Content::Spikes } else { Content::NearSpikes(shaped.len()) };
            boxes.push((part.bounds, content));
            shaped.extend((!part.is_box()).then(|| part.clone()));
        }
    }
    shaped
}

fn band(met: &[(Span, &Content)], sides: [Span; 2]) -> Band {
    let spans = |wanted: fn(&Content) -> bool| {
        met.iter().filter(move |(_, content)| wanted(content)).map(|(span, _)| *span)
    };
    let trigger = |(span, content): &(Span, &Content)| {
        if let Content::Trigger(trigger) = content { Some((*span, *trigger)) } else { None }
    };
    let lamp = |(span, content): &(Span, &Content)| {
        if let Content::Lamp(light) = content { Some((*span, *light)) } else { None }
    };
    let zone = |(span, content): &(Span, &Content)| {
        if let Content::Unknown(zone) = content { Some((*span, *zone)) } else { None }
    };
    let shaped = |(span, content): &(Span, &Content)| {
        if let Content::NearSpikes(index) = content { Some((*span, *index)) } else { None }
    };
    let near_spikes: SpanIndex<_> = met.iter().filter_map(shaped).collect();
    let unknown_zones: SpanIndex<_> = met.iter().filter_map(zone).collect();
    let walls: Spans = spans(|content| matches!(content, Content::Wall)).chain(sides).collect();
    let ladders = spans(|content| {
        matches!(content, Content::Trigger(Trigger { role: TriggerRole::Ladder(_), .. }))
    });
    let spikes: Spans = spans(|content| matches!(content, Content::Spikes)).collect();
    let light: Spans = spans(|content| matches!(content, Content::Light)).collect();
    let slopes: Spans = spans(|content| matches!(content, Content::Slope)).collect();
    let lamps: SpanIndex<_> = met.iter().filter_map(lamp).collect();
    let triggers: SpanIndex<_> = met.iter().filter_map(trigger).collect();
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
        segments: Segments::new(&walls, things),
        walls,
        spikes,
        near_spikes,
        light,
        lamps,
        triggers,
    }
}
