//! The heights at which a move in `y` can stop.

use super::{Terrain, TriggerRole};
use crate::geometry::{Keyed, Span, Spans};
use crate::{Area, Blueprint, Length, Movement, PlatformKind};

/// What can stop the feet at one height on the way down.
#[derive(Clone, Debug, Default)]
pub(crate) struct Floor {
    pub(crate) y: Length,
    pub(crate) solid: Spans,
    pub(crate) light_platforms: Spans,
    /// With the index of each one's light.
    pub(crate) beams: Vec<(Span, usize)>,
    /// They are part of `solid`.
    pub(crate) ladder_tops: Spans,
    /// The walls in `solid`, and the rest of it where no ladder goes on down.
    pub(crate) stops_climbers: Spans,
}

/// What stops the feet at one height on the way up.
#[derive(Clone, Debug)]
pub(crate) struct Ceiling {
    pub(crate) y: Length,
    pub(crate) solid: Spans,
}

impl Keyed for Floor {
    fn key(&self) -> i32 {
        self.y
    }
}

impl Keyed for Ceiling {
    fn key(&self) -> i32 {
        self.y
    }
}

/// `terrain` needs only its bands.
pub(crate) fn floors(blueprint: &Blueprint, walls: &[Area], terrain: &Terrain) -> Vec<Floor> {
    let fixed = blueprint
        .platforms
        .iter()
        .filter(|platform| !matches!(platform.kind, PlatformKind::Moving { .. }))
        .map(|platform| (platform.area, Some(platform.kind)));
    let walls = walls.iter().map(|&area| (area, Some(PlatformKind::OneWay)));
    // A ladder's top is the one with no kind.
    let ladders = blueprint.ladders.iter().flat_map(|&ladder| open_top(blueprint, terrain, ladder));
    let mut tops: Vec<_> = walls.chain(fixed).chain(ladders.map(|area| (area, None))).collect();
    tops.sort_by_key(|(area, _)| area.top);
    let floor = |level: &[(Area, Option<PlatformKind>)]| {
        let spans =
            level.iter().map(|&(area, kind)| (Span::across(area, &blueprint.movement), kind));
        let of_kinds = |wanted: &[_]| {
            spans.clone().filter(|(_, kind)| wanted.contains(kind)).map(|(span, _)| span).collect()
        };
        let beam = |(span, kind)| {
            if let Some(PlatformKind::Beam(light)) = kind { Some((span, light)) } else { None }
        };
        let (y, solid) = (level[0].0.top, of_kinds(&[Some(PlatformKind::OneWay), None]));
        Floor {
            y,
            stops_climbers: stops_climbers(blueprint, terrain, y, &solid),
            solid,
            light_platforms: of_kinds(&[Some(PlatformKind::Light)]),
            beams: spans.clone().filter_map(beam).collect(),
            ladder_tops: of_kinds(&[None]),
        }
    };
    tops.chunk_by(|one, other| one.0.top == other.0.top).map(floor).collect()
}

/// The ladders that a player in a span touches with their feet at a height.
fn ladders(
    blueprint: &Blueprint,
    terrain: &Terrain,
    span: Span,
    y: Length,
) -> impl Iterator<Item = Area> {
    terrain.band(y).triggers(span).filter_map(|(_, trigger)| {
        if let TriggerRole::Ladder(index) = trigger.role {
            Some(blueprint.ladders[index])
        } else {
            None
        }
    })
}

/// The parts of a ladder that no other goes on up from.
fn open_top(blueprint: &Blueprint, terrain: &Terrain, ladder: Area) -> Vec<Area> {
    let columns = |area: Area| Span { low: area.left, high: area.right - 1 };
    let near = ladders(blueprint, terrain, Span::across(ladder, &blueprint.movement), ladder.top);
    let above: Spans = near
        .filter(|other| other.top < ladder.top && ladder.top <= other.bottom)
        .map(columns)
        .collect();
    let part = |span: Span| Area { left: span.low, right: span.high + 1, ..ladder };
    above.gaps(columns(ladder)).map(part).collect()
}

fn stops_climbers(blueprint: &Blueprint, terrain: &Terrain, y: Length, solid: &Spans) -> Spans {
    if blueprint.ladders.is_empty() {
        return Spans::default();
    }
    let walls = &terrain.band(y + 1).walls;
    let near = solid.all().iter().flat_map(|&span| ladders(blueprint, terrain, span, y));
    let ways_down: Spans = near
        .filter(|ladder| y < ladder.bottom)
        .flat_map(|ladder| walls.gaps(Span::across(ladder, &blueprint.movement)))
        .collect();
    solid.all().iter().flat_map(|&span| ways_down.gaps(span)).collect()
}

pub(crate) fn ceilings(walls: &[Area], movement: &Movement) -> Vec<Ceiling> {
    let mut walls = walls.to_vec();
    walls.sort_by_key(|wall| wall.bottom);
    let ceiling = |level: &[Area]| Ceiling {
        y: level[0].bottom + movement.height,
        solid: level.iter().map(|&wall| Span::across(wall, movement)).collect(),
    };
    walls.chunk_by(|one, other| one.bottom == other.bottom).map(ceiling).collect()
}
