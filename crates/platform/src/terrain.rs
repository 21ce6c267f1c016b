//! A level's boxes, indexed by where the player can be.
//!
//! Each box is grown by the collider, so that the player is a point: the left edge and the feet.
//! Heights at which the same boxes are met form a band, in which each box is a span of `x`.

use crate::floor::{Ceiling, Floor, ceilings, floors};
use crate::kernel::Obstacle;
use crate::pieces::Layout;
use crate::sorted::Sorted;
use crate::span::{Span, Spans, Zones};
use crate::stretch::{LAMP, LIGHT, SLOPE, SPIKES, Stretch, Stretches, TRIGGER};
use crate::unknowns::Zone;
use crate::{Area, Blueprint, Point};

/// A zone in which a piece acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trigger {
    piece: usize,
    pub(crate) role: Role,
}

impl Trigger {
    pub(crate) fn new(piece: usize, role: Role) -> Self {
        Self { piece, role }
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
}

/// Beyond anywhere that the player can be, and small enough to add to.
const FAR: i32 = 1 << 30;

/// The most spans in all bands, which bounds memory when tall boxes cross many heights.
const MOST_SPANS: usize = 8_000_000;

enum Stuff {
    Wall,
    Spikes,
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
        boxes.extend((0..).zip(zones).map(|(index, zone)| (zone.area, Stuff::Unknown(index))));
        let heights = |area: &Area| [area.top + 1, area.bottom + movement.height];
        let mut tops: Vec<_> =
            boxes
                .iter()
                .flat_map(|(area, _)| heights(area))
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

        let bands_of = |area: &Area| {
            let [first, end] = heights(area).map(|y| tops.partition_point(|&top| top < y));
            first..end
        };
        if boxes.iter().map(|(area, _)| bands_of(area).len()).sum::<usize>() > MOST_SPANS {
            return None;
        }
        let mut met = vec![Vec::new(); tops.len()];
        for (area, stuff) in &boxes {
            bands_of(area).for_each(|band| met[band].push((Span::across(*area, movement), stuff)));
        }
        let width = blueprint.columns as i32 * blueprint.tile;
        let sides =
            [Span { low: -FAR, high: -1 }, Span { low: width - movement.width + 1, high: FAR }];
        let bands = met.iter().map(|met| band(met, sides)).collect();
        let (tops, ceilings) = (Sorted::new(tops), Sorted::new(ceilings(&walls, movement)));
        let mut terrain = Self { tops, bands, floors: Sorted::default(), ceilings };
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
) -> Vec<(Area, Stuff)> {
    let mut boxes: Vec<_> =
        layout.zones.iter().map(|&(area, trigger)| (area, Stuff::Trigger(trigger))).collect();
    boxes.extend(blueprint.walls.iter().chain(&layout.walls).map(|&area| (area, Stuff::Wall)));
    boxes.extend(layout.slopes.iter().map(|area| (area.grown(across, down), Stuff::Slope)));
    boxes.extend(blueprint.spikes.iter().map(|&area| (area, Stuff::Spikes)));
    let light = |index| if is_steady(index) { Stuff::Light } else { Stuff::Lamp(index) };
    boxes
        .extend(blueprint.lights.iter().enumerate().map(|(index, lamp)| (lamp.area, light(index))));
    boxes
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
    ];
    Band {
        rungs: ladders.flat_map(|ladder| walls.gaps(ladder)).collect(),
        unknown: unknown_zones.union(),
        unknown_zones,
        stretches: Stretches::new(&walls, things),
        walls,
        spikes,
        light,
        lamps,
        triggers,
    }
}
