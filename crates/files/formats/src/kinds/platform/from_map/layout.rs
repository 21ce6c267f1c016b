//! From the tiles and objects of a space to the boxes of a blueprint.

use super::art::StartBoxes;
use super::marker::{Spawn, SpawnPlacer};
use super::piece::{MapPiece, grown_bounds, pieces};
use super::slopes::{SlopeTracer, SlopesAndBoxes};
use crate::geometry::{Rect, Shape};
use crate::kinds::platform::box_index::BoxIndex;
use crate::kinds::platform::boxes::merged;
use crate::kinds::platform::thing::Thing;
use crate::kinds::platform::units::{to_pixels, to_units};
use crate::kinds::platform::unknowns;
use crate::legend::LegendThing;
use crate::map::{LegendMatcher, Space};
use crate::vocabulary::seems_to_move;
use levelproof_platform::{
    Area, Blueprint, Cell, Level, Light, Movement, PIXEL, Platform, PlatformKind, Unknown,
    UnknownKind, Unmodelled,
};
use levelproof_source::Problem;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// How far above the map a box is kept. No jump gets near it.
pub(super) const SKY: f64 = 9_000.0;

/// A blueprint that is being filled from a space's maps, with what is kept for later steps.
pub(crate) struct MapLayout<'a> {
    pub(crate) blueprint: Blueprint,
    pub(crate) starts: Vec<(Spawn, MapPiece<'a>)>,
    /// Whether the player fits at every marked start and checkpoint.
    pub(crate) has_room: bool,
    /// Watchers, clues and terminals, which have settings to read.
    pub(super) fixtures: Vec<(Area, MapPiece<'a>)>,
    /// Springs, doors and the like, which have keys to read.
    pub(super) keyed_pieces: Vec<(Area, MapPiece<'a>)>,
    /// Exits, pickups and the like that do not fill the boxes that stand for them.
    pub(super) rough: BTreeMap<(Thing, String), Vec<Area>>,
    /// For each cell, where the thing that is in it or under it is written.
    pub(super) offsets: Vec<u32>,
    /// The box of each map.
    pub(crate) parts: Vec<Area>,
    /// The space's pixels that the blueprint covers.
    pub(super) bounds: Rect,
    /// The box of each of the blueprint's outlines, and the next right edge that may be free for it.
    pub(super) outlined: HashMap<Area, i32>,
    pub(super) start_boxes: StartBoxes,
}

/// Things that are unknown in the same way are one entry, since one change settles them all.
pub(super) fn add_unmodelled(
    blueprint: &mut Blueprint,
    unknown: Unknown,
    areas: impl IntoIterator<Item = Area>,
) {
    match blueprint.unmodelled.iter_mut().rfind(|thing| thing.unknown == unknown) {
        Some(thing) => thing.areas.extend(areas),
        None => blueprint.unmodelled.push(Unmodelled { unknown, areas: Vec::from_iter(areas) }),
    }
}

/// A box that lies beside the map has been cut down to a line at its side. This puts a sliver just
/// outside, where the player cannot touch it, for a thing that could move in from there.
pub(super) fn kept_beside_map(area: Area) -> Area {
    match area.left {
        _ if area.left < area.right => area,
        0 => Area { left: -2 * PIXEL, right: -PIXEL, ..area },
        side => Area { left: side + PIXEL, right: side + 2 * PIXEL, ..area },
    }
}

impl<'a> MapLayout<'a> {
    /// `tile` is the side of a cell in the simulation's units.
    pub(crate) fn new(
        space: &'a Space,
        matcher: &LegendMatcher<'a, Thing>,
        tile: i32,
        movement: Movement,
    ) -> Result<Self, Problem> {
        Self::rounded(space, matcher, tile, movement, 0)
    }

    /// The same, for a collider with a `corner_radius`.
    pub(super) fn rounded(
        space: &'a Space,
        matcher: &LegendMatcher<'a, Thing>,
        tile: i32,
        movement: Movement,
        corner_radius: i32,
    ) -> Result<Self, Problem> {
        let side = to_pixels(tile);
        let bounds = grown_bounds(space, matcher, side);
        let count = |length: f64| ((length / side - 1e-6).ceil() as usize).max(1);
        let (columns, rows) = (count(bounds.size().0), count(bounds.size().1));
        Level::check_size(columns, rows, tile)
            .map_err(|error| space.source.problem(space.offset(), error))?;
        let mut blueprint = Blueprint::new(columns, rows, movement);
        blueprint.tile = tile;
        blueprint.corner_radius = corner_radius;
        let offsets = vec![space.offset() as u32; columns * rows];
        let mut layout = Self {
            blueprint,
            starts: Vec::new(),
            has_room: true,
            fixtures: Vec::new(),
            keyed_pieces: Vec::new(),
            rough: BTreeMap::new(),
            offsets,
            parts: Vec::new(),
            bounds,
            outlined: HashMap::new(),
            start_boxes: StartBoxes::new(),
        };
        layout.parts = space.parts.iter().map(|part| layout.in_units(part.bounds())).collect();
        layout.add_ground(pieces(space, matcher).filter(|piece| piece.thing.is_ground()));
        let (markers, others): (Vec<_>, Vec<_>) = pieces(space, matcher)
            .filter(|piece| !piece.thing.is_ground())
            .partition(|piece| matches!(piece.thing, Thing::Start | Thing::Checkpoint));
        layout.add_others(others.into_iter());
        layout.add_islands(space);
        // The map ends where its editor says, though that be in the middle of a cell.
        let (left, right) = (layout.in_units(bounds).right, columns as i32 * tile);
        if left < right {
            layout.blueprint.walls.push(Area {
                left,
                top: -SKY as i32 * PIXEL,
                right,
                bottom: rows as i32 * tile,
            });
        }
        layout.add_spawns(markers);
        Ok(layout)
    }

    /// A box, cut down to where the player can be.
    pub(super) fn in_units(&self, area: Rect) -> Area {
        let (area, (width, height)) =
            (area.shifted((-self.bounds.left, -self.bounds.top)), self.bounds.size());
        let (across, down) = (
            |x: f64| to_units(x.clamp(0.0, width)),
            |y: f64| to_units(y.clamp(-SKY, height + 1_024.0)),
        );
        Area {
            left: across(area.left),
            top: down(area.top),
            right: across(area.right),
            bottom: down(area.bottom),
        }
    }

    /// The whole box of a piece that may move into the map from beside it.
    pub(super) fn uncut(&self, area: Rect) -> Area {
        let (own, width) = (area.thickened(), self.bounds.size().0);
        let across = |x: f64| to_units((x - self.bounds.left).clamp(-SKY, width + SKY));
        Area { left: across(own.left), right: across(own.right), ..self.in_units(own) }
    }

    /// The box of a thing that is no ground. A point fills its `cell`.
    fn area_of(&self, outline: Rect, cell: Cell) -> Area {
        match outline.size() {
            (0.0, 0.0) => Area::of_cell(cell, self.blueprint.tile),
            _ => self.in_units(outline.thickened()),
        }
    }

    pub(super) fn cell_at(&self, (x, y): (i32, i32)) -> Cell {
        let index = |along: i32, count: usize| {
            ((along / self.blueprint.tile).max(0) as usize).min(count - 1)
        };
        Cell { column: index(x, self.blueprint.columns), row: index(y, self.blueprint.rows) }
    }

    /// The cell that holds the centre of a box in the space's pixels. A point on a floor is above it.
    pub(crate) fn cell_holding(&self, area: Rect) -> Cell {
        let (x, y) = self.in_units(Rect::new(area.centre(), (0.0, 0.0))).centre();
        self.cell_at((x, y - 1))
    }

    /// The cell that holds a piece's centre. A point that is put on a floor belongs above it.
    /// `floors` are in the order of their tops.
    fn cell_of(&self, piece: &MapPiece, floors: &[Area]) -> Cell {
        let home = piece.home().shifted(piece.at);
        let (x, y) = self.in_units(Rect::new(home.centre(), (0.0, 0.0))).centre();
        let marker = self.in_units(home);
        let is_under = |floor: &Area| {
            let is_below = floor.top >= marker.bottom;
            (floor.left..floor.right).contains(&x)
                || is_below && floor.left < marker.right && marker.left < floor.right
        };
        let has_floor_above = |limit: i32| {
            let lower = &floors[floors.partition_point(|floor| floor.top < y)..];
            lower.iter().take_while(|floor| floor.top < limit).any(is_under)
        };
        self.cell_at((x, y - i32::from(home.size().1 == 0.0 && has_floor_above(y + 1))))
    }

    pub(super) fn note(&mut self, cell: Cell, piece: &MapPiece) {
        self.offsets[cell.row * self.blueprint.columns + cell.column] = piece.offset as u32;
    }

    /// Findings point at cells that are stood in, so the ground answers for those above it too.
    fn note_ground(&mut self, area: Area, piece: &MapPiece, unclaimed: u32) {
        const WIDEST: usize = 256;
        let (first, last) =
            (self.cell_at((area.left, area.top)), self.cell_at((area.right - 1, area.top)));
        for column in (first.column..=last.column).take(WIDEST) {
            self.note(Cell { column, ..first }, piece);
        }
        self.note(self.cell_at(area.centre()), piece);
        let Some(row) = first.row.checked_sub(1) else { return };
        // A player at its very end has their middle over the next cell.
        let columns = first.column.saturating_sub(1)..(last.column + 2).min(self.blueprint.columns);
        let above = self.offsets[row * self.blueprint.columns..][columns].iter_mut().take(WIDEST);
        above
            .filter(|offset| **offset == unclaimed)
            .for_each(|offset| *offset = piece.offset as u32);
    }

    /// The slopes and boxes of a wall or one-way platform that has slanted sides.
    fn follow(
        &self,
        piece: &MapPiece,
        shape: &Shape,
        tracer: &mut SlopeTracer,
    ) -> Option<SlopesAndBoxes> {
        let polyline = shape.polyline.as_ref().filter(|_| shape.form.is_some())?;
        let (width, height) = shape.area.size();
        let is_near = shape.area.top >= self.bounds.top - SKY
            && shape.area.bottom <= self.bounds.bottom + SKY;
        if !matches!(piece.thing, Thing::Wall | Thing::OneWay) || width * height == 0.0 || !is_near
        {
            return None;
        }
        let shift = (piece.at.0 - self.bounds.left, piece.at.1 - self.bounds.top);
        tracer.follow(polyline, shift, piece.thing == Thing::OneWay)
    }

    /// The box of some ground, and what it is if that does not stand for it.
    fn ground_box(&self, thing: Thing, shape: &Shape) -> (Area, Option<&'static str>) {
        let area = self.in_units(shape.area.thickened());
        let (width, height) = shape.area.size();
        let (across, down) = self.bounds.overlap(shape.area);
        match (thing, width > 0.0, height > 0.0) {
            (_, true, true) => (area, shape.form),
            (Thing::Spikes, false, false) if across.min(down) >= 0.0 => {
                (Area::of_cell(self.cell_holding(shape.area), self.blueprint.tile), None)
            }
            (Thing::Wall | Thing::OneWay | Thing::LightPlatform, true, false)
            | (Thing::Wall, false, true) => (area, None),
            _ => (area, shape.form.or(Some("a shape with no size"))),
        }
    }

    fn add_ground(&mut self, pieces: impl Iterator<Item = MapPiece<'a>>) {
        let unclaimed = self.offsets[0];
        let mut boxes: BTreeMap<Thing, Vec<Area>> = BTreeMap::new();
        let mut doubts: BTreeMap<(Thing, Option<&str>, &str), Vec<Area>> = BTreeMap::new();
        let (mut hazards, mut outlined_hazards) = (Vec::new(), Vec::new());
        let mut tracer = SlopeTracer::new(self.bounds.size().0);
        let mut moving_selectors = BTreeSet::new();
        for mut piece in pieces {
            let is_mover = piece.thing == Thing::Unmodelled && seems_to_move(piece.prototype);
            if is_mover {
                moving_selectors.insert(piece.entry.selector.as_str());
            }
            let is_traced = |shape: Shape| shape.form.and(shape.polyline).is_some();
            if piece.thing == Thing::Slope && piece.shapes().any(is_traced) {
                piece.thing = Thing::Wall;
            }
            for shape in piece.shapes() {
                if let Some(parts) = self.follow(&piece, &shape, &mut tracer) {
                    for area in parts.slopes.iter().map(|slope| &slope.area).chain(&parts.boxes) {
                        self.note_ground(*area, &piece, unclaimed);
                    }
                    boxes.entry(piece.thing).or_default().extend(parts.boxes);
                    self.blueprint.pieces.extend(parts.slopes);
                    continue;
                }
                let (area, form) = self.ground_box(piece.thing, &shape);
                let form = form.filter(|_| !piece.is_outlined());
                let area = if is_mover { kept_beside_map(area) } else { area };
                if area.left == area.right || area.top == area.bottom {
                    continue;
                }
                self.note_ground(area, &piece, unclaimed);
                match (piece.thing, form) {
                    (Thing::Slope | Thing::Unmodelled, _) | (_, Some(_)) => doubts
                        .entry((piece.thing, form, &piece.entry.selector))
                        .or_default()
                        .push(area),
                    (Thing::Spikes, None) if piece.prototype.physics.touch.is_some() => {
                        outlined_hazards.push(self.outlined(&piece, area));
                    }
                    (Thing::Spikes, None) => {
                        let outline = piece.prototype.figure.outline.area.shifted(piece.at);
                        hazards.push((area, self.in_units(outline), piece.entry));
                    }
                    _ => boxes.entry(piece.thing).or_default().push(area),
                }
            }
        }
        let mut take = |thing| merged(boxes.remove(&thing).unwrap_or_default(), thing.stacks());
        let map = self.in_units(self.bounds);
        let blueprint = &mut self.blueprint;
        blueprint.walls = take(Thing::Wall);
        blueprint.ladders = take(Thing::Ladder);
        let solids = BoxIndex::new(&blueprint.walls, blueprint.tile);
        let deadly = hazards.iter().flat_map(|&(area, outline, _)| solids.deadly(area, outline));
        blueprint.spikes = merged(deadly.collect(), false);
        blueprint.spikes.extend(outlined_hazards);
        for (area, _, entry) in hazards {
            let is_in_map =
                |face: &Area| face.right > 0 && face.left < map.right && face.top < map.bottom;
            for face in solids.flush_faces(area).into_iter().filter(is_in_map) {
                doubts.entry((Thing::Spikes, None, &entry.selector)).or_default().push(face);
            }
        }
        for (thing, kind) in
            [(Thing::OneWay, PlatformKind::OneWay), (Thing::LightPlatform, PlatformKind::Light)]
        {
            blueprint.platforms.extend(take(thing).into_iter().map(|area| Platform { area, kind }));
        }
        for ((thing, form, selector), areas) in doubts {
            let mut unknown = match (thing, form) {
                (Thing::Slope | Thing::Unmodelled, _) => unknowns::of_thing(thing, Some(selector)),
                (_, Some(form)) => {
                    unknowns::of_shape(&format!("{form} as `{}` (`{selector}`)", thing.name()))
                }
                (_, None) => Unknown::new(
                    UnknownKind::Shape,
                    format!("a hazard that lies flush in a wall (`{selector}`) is not modelled"),
                    "make a hazard stand out of the wall, or bury it deeper",
                ),
            };
            unknown.seems_to_move =
                thing == Thing::Unmodelled && moving_selectors.contains(selector);
            add_unmodelled(blueprint, unknown, merged(areas, true));
        }
    }

    /// Places the starts and checkpoints, once all the ground is there.
    fn add_spawns(&mut self, markers: Vec<MapPiece<'a>>) {
        if markers.is_empty() {
            return;
        }
        let placer = SpawnPlacer::new(&self.blueprint);
        let place = |piece: MapPiece<'a>| {
            let home = piece.home().shifted(piece.at);
            // The map's side may cut the marker, and must not move its middle.
            let x = self.in_units(Rect::new(home.centre(), (0.0, 0.0))).left;
            let cut = self.in_units(home);
            let half = (x - cut.left).min(cut.right - x);
            (placer.spawn(Area { left: x - half, right: x + half, ..cut }), piece)
        };
        let spawns: Vec<_> = markers.into_iter().map(place).collect();
        let mut checkpoints = Vec::new();
        for (spawn, piece) in spawns {
            self.note(spawn.cell, &piece);
            self.has_room &= spawn.has_room;
            match piece.thing {
                Thing::Start => self.starts.push((spawn, piece)),
                _ => checkpoints.push(spawn),
            }
        }
        checkpoints.sort_by_key(|spawn| (spawn.cell.column, spawn.cell.row, spawn.shift));
        checkpoints.dedup();
        self.blueprint.checkpoints = checkpoints.iter().map(|spawn| spawn.cell).collect();
        self.blueprint.checkpoint_shifts = checkpoints.iter().map(|spawn| spawn.shift).collect();
    }

    fn add_others(&mut self, pieces: impl Iterator<Item = MapPiece<'a>>) {
        let (mut lights, mut exits, mut outlined_exits) = (Vec::new(), Vec::new(), Vec::new());
        let platforms = self.blueprint.platforms.iter().map(|platform| &platform.area);
        let mut floors: Vec<_> = self
            .blueprint
            .walls
            .iter()
            .chain(&self.blueprint.ladders)
            .chain(platforms)
            .copied()
            .collect();
        floors.sort_by_key(|floor| floor.top);
        for piece in pieces.filter(|piece| piece.thing != Thing::Shadow) {
            let (cell, outline) = (self.cell_of(&piece, &floors), piece.outline());
            let area = self.area_of(outline.area.shifted(piece.at), cell);
            // The map has grown to hold what is visited, and what moves may come into it.
            let may_be_outside = piece.thing.is_visited() || piece.thing.moves();
            if !may_be_outside && (area.left == area.right || area.top == area.bottom) {
                continue;
            }
            // Tiles that join, as water does, are touched by their boxes.
            let joins =
                piece.prototype.cell.is_some() && piece.thing.kind().is_some_and(|kind| kind.joins);
            let area =
                if joins || area.left == area.right { area } else { self.outlined(&piece, area) };
            if piece.thing != Thing::Light {
                self.note(self.cell_at((area.left, area.top)), &piece);
                self.note(cell, &piece);
            }
            let selector = &piece.entry.selector;
            let is_touched =
                matches!(piece.thing, Thing::Exit | Thing::Pickup | Thing::Clue | Thing::Terminal);
            // A level or upright line is all of its box.
            let (width, height) = outline.area.size();
            let is_rough = is_touched && width * height > 0.0 && !piece.is_outlined();
            if let Some(form) = outline.form.filter(|_| is_rough) {
                let what = format!("{form} as `{}` (`{selector}`)", piece.thing.name());
                self.rough.entry((piece.thing, what)).or_default().push(area);
            }
            let mut unmodelled = |unknown| add_unmodelled(&mut self.blueprint, unknown, [area]);
            match (piece.thing, outline.form) {
                (Thing::Piece(_), _) => self.keyed_pieces.push((area, piece)),
                (Thing::Light, Some(form)) => {
                    unmodelled(unknowns::of_shape(&format!("{form} as `light` (`{selector}`)")))
                }
                (Thing::Light, None) => lights.push(area),
                (Thing::Exit, _) if piece.prototype.physics.touch.is_some() => {
                    outlined_exits.push(area)
                }
                (Thing::Exit, _) => exits.push(area),
                (Thing::Pickup, _) => self.blueprint.pickups.push(area),
                _ => self.fixtures.push((area, piece)),
            }
        }
        let light = |area| Light { area, name: None, pulse: None };
        self.blueprint.lights = merged(lights, true).into_iter().map(light).collect();
        self.blueprint.exits = [merged(exits, true), outlined_exits].concat();
        self.blueprint.pickups.sort_by_key(|area| (area.left, area.top));
    }
}
