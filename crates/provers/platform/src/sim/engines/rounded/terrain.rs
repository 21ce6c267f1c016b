//! A level's shapes for a rounded collider, and the zones in which it differs from its box.

use super::TOUCH;
use super::facet::{Facet, cuts};
use super::shape::Shape;
use super::vector::Vector;
use crate::geometry::Span;
use crate::terrain::{Footing, PieceShapes, Solid, Terrain};
use crate::{Area, Blueprint, Length, PlatformKind, Point};

/// Some positions: the values of `x`, and those of `y`.
pub(super) type Extent = [Span; 2];

/// Zones, by the columns that they lie in.
#[derive(Clone, Debug)]
struct ColumnIndex {
    zones: Vec<Extent>,
    column_width: Length,
    columns: Vec<Vec<u32>>,
}

impl ColumnIndex {
    const MAX_COLUMNS: usize = 256;

    fn new(zones: Vec<Extent>, blueprint: &Blueprint) -> Self {
        let tiles = blueprint.columns.div_ceil(Self::MAX_COLUMNS).max(2);
        let columns = vec![Vec::new(); blueprint.columns.div_ceil(tiles)];
        let mut index = Self { zones, column_width: tiles as i32 * blueprint.tile, columns };
        for (id, [span, _]) in (0..).zip(&index.zones) {
            let covered = index.column(span.low)..=index.column(span.high);
            index.columns[covered].iter_mut().for_each(|column| column.push(id));
        }
        index
    }

    fn column(&self, x: Length) -> usize {
        ((x / self.column_width).max(0) as usize).min(self.columns.len() - 1)
    }

    /// The index of each that meets a zone, once.
    fn meeting(&self, [span, heights]: Extent) -> impl Iterator<Item = usize> {
        let first = self.column(span.low);
        (first..=self.column(span.high)).flat_map(move |column| {
            self.columns[column].iter().map(|&id| id as usize).filter(move |&id| {
                let [own_span, own_heights] = self.zones[id];
                own_heights.meets(heights)
                    && own_span.meets(span)
                    && (column == first || column == self.column(own_span.low))
            })
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct RoundedTerrain {
    shapes: Vec<Shape>,
    extents: ColumnIndex,
    /// Around each slope, and each corner that is not inside a wall.
    curves: ColumnIndex,
}

fn shapes(blueprint: &Blueprint, pieces: &PieceShapes, terrain: &Terrain) -> Vec<Shape> {
    const FAR: Length = 1 << 30;
    let movement = &blueprint.movement;
    let right = blueprint.columns as i32 * blueprint.tile;
    let sides =
        [(-FAR, 0), (right, FAR)].map(|(left, right)| Area { left, top: -FAR, right, bottom: FAR });
    let walls = blueprint.walls.iter().chain(&pieces.walls).chain(&sides);
    let walls = walls.map(|&area| Solid::block(area, movement));

    let platforms = blueprint.platforms.iter().filter(|it| it.kind == PlatformKind::OneWay);
    let platforms = platforms.map(|platform| Solid::block(platform.area, movement));
    let ladder_tops = terrain.floors.iter().flat_map(|floor| {
        let heights = Span { low: floor.y + 1, high: floor.y + movement.height };
        let top = move |&span| Solid { span, heights, planes: [None; 2], is_one_way: true };
        floor.ladder_tops.all().iter().map(top)
    });
    let one_ways = platforms.chain(ladder_tops).map(|solid| Solid { is_one_way: true, ..solid });
    let ground = walls.chain(one_ways).map(|it| Shape::new(it, Footing::Ground, None, blueprint));

    let of_pieces = pieces.blockers.iter().filter(|blocker| !blocker.catches).map(|blocker| {
        let piece = (!blocker.solid.is_slope()).then_some(blocker.piece);
        Shape::new(blocker.solid, blocker.footing, piece, blueprint)
    });
    // A slope's zone holds many a corner's, so the bound is cut up less if slopes come first.
    of_pieces.chain(ground).collect()
}

impl RoundedTerrain {
    pub(crate) fn new(blueprint: &Blueprint, pieces: &PieceShapes, terrain: &Terrain) -> Self {
        let shapes = shapes(blueprint, pieces, terrain);
        let extents = shapes.iter().map(|shape| [shape.solid.span, shape.solid.heights]).collect();
        let (extents, curves) =
            (ColumnIndex::new(extents, blueprint), ColumnIndex::new(Vec::new(), blueprint));
        let mut all = Self { shapes, extents, curves };
        let curves = all.shapes.iter().flat_map(|shape| all.curves_of(shape));
        let curves = curves.map(|zone| zone.map(|span| span.widened(TOUCH))).collect();
        all.curves = ColumnIndex::new(curves, blueprint);
        all
    }

    /// All of a slope's box, or else the square that is rounded off at each corner.
    fn curves_of(&self, shape: &Shape) -> Vec<Extent> {
        let Solid { span, heights, is_one_way, .. } = shape.solid;
        if shape.solid.is_slope() {
            return vec![[span, heights]];
        }
        let radius = shape.radius as i32;
        let ends = |whole: Span| {
            let Span { low, high } = whole.widened(1);
            [Span { low, high: low + radius }, Span { low: high - radius, high }]
        };
        let rows = ends(heights).into_iter().take(if is_one_way { 1 } else { 2 });
        let squares = rows.flat_map(|heights| ends(span).map(|span| [span, heights]));
        let is_buried = |[x, y]: &Extent| {
            let middle = (x.low.midpoint(x.high), y.low.midpoint(y.high));
            let points =
                [middle, (x.low, y.low), (x.high, y.low), (x.low, y.high), (x.high, y.high)];
            self.is_buried(&points.map(Vector::of))
        };
        squares.filter(|square| !is_buried(square)).collect()
    }

    /// Whether one wall covers some positions.
    pub(super) fn is_buried(&self, points: &[Vector]) -> bool {
        let (x, y) = points[0].point();
        let mut near = self.shapes_meeting([x, y].map(|it| Span::at(it).widened(2)));
        near.any(|shape| shape.is_wall() && shape.covers(points))
    }

    /// Whether the collider overlaps no wall or slope at a position.
    pub(crate) fn has_room_at(&self, (x, y): Point) -> bool {
        let mut near = self.shapes_meeting([x, y].map(Span::at));
        near.all(|shape| !shape.is_wall() || shape.clearance(Vector::of((x, y))).0 >= 0.0)
    }

    pub(super) fn shapes_meeting(&self, zone: Extent) -> impl Iterator<Item = &Shape> {
        self.extents.meeting(zone).map(|id| &self.shapes[id])
    }

    pub(super) fn curves_meeting(&self, zone: Extent) -> impl Iterator<Item = Extent> {
        self.curves.meeting(zone).map(|id| self.curves.zones[id])
    }
}

impl RoundedTerrain {
    /// Those of a shape that can be met: they are not inside a wall, or under a one-way platform.
    pub(crate) fn facets<'a>(&self, shape: &'a Shape) -> &'a [Facet] {
        shape.facets.get_or_init(|| {
            let mut facets = Vec::new();
            for (edge, next) in shape.edges.iter().zip(shape.edges.iter().cycle().skip(1)) {
                facets.push(Facet::new([edge.from, edge.to], [edge.normal; 2], shape.radius));
                let arc =
                    |pair: &[Vector]| Facet::new([edge.to; 2], [pair[0], pair[1]], shape.radius);
                facets.extend(cuts(edge.normal, next.normal).windows(2).map(arc));
            }
            facets.retain(|facet| {
                let [first, last] = facet.ends;
                let middle = (first + last) * 0.5 + facet.normal * facet.bulge;
                (!shape.solid.is_one_way || facet.normal.y < 0.0)
                    && !self.is_buried(&[first, middle, last])
            });
            facets
        })
    }
}
