//! What an engine's scene adds to a layout: true outlines, tracks, and what its importer could not follow.

use super::layout::{MapLayout, add_unmodelled};
use super::piece::MapPiece;
use crate::geometry::{Rect, Xy};
use crate::kinds::platform::boxes::merged;
use crate::kinds::platform::thing::Thing;
use crate::kinds::platform::units::to_units;
use crate::kinds::platform::values::ValueReader;
use crate::map;
use crate::map::{MotionTrack, SceneData};
use levelproof_platform::{Area, Convex, Outline, Point, Timetable, Unknown, UnknownKind};
use levelproof_source::Problem;
use std::collections::HashMap;
use std::sync::Arc;

/// In pixels: a length that is any longer leads out of every map.
const LONGEST: f64 = 250_000.0;

fn clamped_units(pixels: f64) -> i32 {
    to_units(pixels.clamp(-LONGEST, LONGEST))
}

fn convex(shape: &map::Convex, (across, down): Xy) -> Convex {
    let corners =
        shape.corners.iter().map(|&(x, y)| (clamped_units(x + across), clamped_units(y + down)));
    Convex { corners: corners.collect(), radius: clamped_units(shape.radius) }
}

/// An outline is for all that has its box, so each takes the first free one that is as wide or wider.
fn own_box(taken: &mut HashMap<Area, i32>, wanted: Area) -> Area {
    let mut area = wanted;
    while let Some(&right) = taken.get(&area) {
        area.right = right;
    }
    taken.extend([(wanted, area.right + 1), (area, area.right + 1)]);
    area
}

impl<'a> MapLayout<'a> {
    /// The collider, from its middle.
    fn collider(&self) -> Convex {
        let (movement, radius) = (&self.blueprint.movement, self.blueprint.corner_radius);
        let (x, y) = (movement.width / 2 - radius, movement.height / 2 - radius);
        let mut corners = vec![(-x, -y), (x, -y), (x, y), (-x, y)];
        corners.dedup();
        Convex { corners, radius }
    }

    /// Gives a piece its true outline, if it has one, and gives the box that it is then known by.
    pub(super) fn outlined(&mut self, piece: &MapPiece, mut area: Area) -> Area {
        let Some(touch) = piece.prototype.physics.touch.as_ref() else { return area };
        let shift = (piece.at.0 - self.bounds.left, piece.at.1 - self.bounds.top);
        let mut shapes: Vec<_> = match piece.entry.details.has_box() {
            true => vec![Convex::of_area(area)],
            false => touch.shapes.iter().map(|shape| convex(shape, shift)).collect(),
        };
        // Godot counts shapes that only touch, and a run at a whole speed often ends flush. One who
        // stands on a floor is a margin above it, so a hazard is widened and not heightened.
        if piece.thing == Thing::Spikes {
            let middle = area.centre().0;
            shapes
                .iter_mut()
                .flat_map(|it| &mut it.corners)
                .for_each(|(x, _)| *x += (*x - middle).signum());
            area = area.grown(1, 0);
        }
        let sensors = match &touch.sensors[..] {
            [] => vec![self.collider()],
            own => own.iter().map(|shape| convex(shape, (0.0, 0.0))).collect(),
        };
        let area = own_box(&mut self.outlined, area);
        self.blueprint.outlines.push(Outline { area, shapes, sensors });
        area
    }

    /// Moves the outline that has a box to where its piece is `drawn`, and gives its new box.
    pub(super) fn moved_outline(&mut self, area: Area, drawn: Rect) -> Area {
        let to = self.in_units(drawn.thickened());
        let step = (to.left - area.left, to.top - area.top);
        if let Some(outline) =
            self.blueprint.outlines.iter_mut().find(|it| it.area == area && step != (0, 0))
        {
            outline.area = own_box(&mut self.outlined, area.shifted(step));
            let corners = outline.shapes.iter_mut().flat_map(|shape| &mut shape.corners);
            corners.for_each(|(x, y)| (*x, *y) = (*x + step.0, *y + step.1));
            return outline.area;
        }
        area
    }

    /// Adds the pieces that keep to a track, and leaves the others listed.
    pub(super) fn add_tracked(&mut self, value_reader: ValueReader) -> Result<(), Problem> {
        let tracked: Vec<_> =
            self.keyed_pieces.extract_if(.., |(_, piece)| piece.track().is_some()).collect();
        // The tiles of a map that moves are one platform.
        let mut platforms: Vec<(&Arc<MotionTrack>, MapPiece, Vec<Area>)> = Vec::new();
        for (area, piece) in tracked {
            let Some((track, kind)) = piece.track().zip(piece.thing.kind()) else { continue };
            if piece.thing == Thing::enemy() {
                let values = value_reader.values(kind, &piece.entry.details.keys)?;
                let rate = self.blueprint.movement.tick_rate;
                self.add_made(
                    levelproof_platform::Piece::enemy_on(timetable(track), area, values, rate),
                    area,
                    track,
                );
                continue;
            }
            let is_alike = |(known, other, _): &&mut (&Arc<MotionTrack>, MapPiece, _)| {
                other.offset == piece.offset && *known == track
            };
            match platforms.iter_mut().find(is_alike) {
                Some((.., areas)) => areas.push(area),
                None => platforms.push((track, piece, vec![area])),
            }
        }
        for (track, _, areas) in platforms {
            for area in merged(areas, track.is_solid) {
                let rate = self.blueprint.movement.tick_rate;
                let made = levelproof_platform::Piece::platform_on(
                    timetable(track),
                    area,
                    track.on_leave,
                    rate,
                );
                if made.is_ok() && track.is_solid {
                    let what =
                        "the sides and underside of a solid platform that moves are not modelled";
                    let fix =
                        "leave a way that meets only a moving platform's top, or make it one-way";
                    add_unmodelled(
                        &mut self.blueprint,
                        Unknown::new(UnknownKind::SolidPlatform, what, fix),
                        [area],
                    );
                }
                self.add_made(made, area, track);
            }
        }
        Ok(())
    }

    fn add_made(
        &mut self,
        piece: Result<levelproof_platform::Piece, levelproof_platform::TimetableError>,
        area: Area,
        track: &MotionTrack,
    ) {
        match piece {
            Ok(piece) => self.blueprint.pieces.push(piece),
            Err(why) => {
                let fix = "in the legend, give it a `path`, or call it `ignore` to check the level without it";
                let unknown = Unknown::new(
                    UnknownKind::Piece,
                    format!("a piece that {why} is not modelled"),
                    fix,
                );
                let places =
                    timetable(track).offsets.into_iter().map(|offset| area.shifted(offset));
                add_unmodelled(&mut self.blueprint, unknown, places.reduce(Area::hull));
            }
        }
    }

    /// Adds what the importer could not follow. `needs_pickups` says that a win takes them all.
    pub(super) fn add_scene_doubts(&mut self, scene: &SceneData, needs_pickups: bool) {
        let unclaimed = self.offsets[0];
        for doubt in scene.doubts.iter().filter(|doubt| needs_pickups || !doubt.is_about_pickup) {
            let in_map = |area: &Rect| {
                Some(self.in_units(area.thickened()))
                    .filter(|it| it.left < it.right && it.top < it.bottom)
            };
            let areas = merged(doubt.areas.iter().filter_map(in_map).collect(), true);
            for area in &areas {
                let cell = self.cell_at(area.centre());
                if doubt.offset as u32 != unclaimed {
                    self.offsets[cell.row * self.blueprint.columns + cell.column] =
                        doubt.offset as u32;
                }
            }
            // What stays beside the map is never met.
            let is_everywhere =
                matches!(doubt.unknown.kind, UnknownKind::Script | UnknownKind::OtherMove);
            if is_everywhere || !areas.is_empty() {
                add_unmodelled(&mut self.blueprint, doubt.unknown.clone(), areas);
            }
        }
    }
}

fn timetable(track: &MotionTrack) -> Timetable {
    let offsets: Vec<Point> =
        track.offsets.iter().map(|&(x, y)| (clamped_units(x), clamped_units(y))).collect();
    Timetable { offsets, loops: track.loops }
}
