//! The surroundings of one room or link of a plan.

use super::drawing::draw;
use super::layout::CARD;
use super::shape::{Drawing, Point, Shape, middle_of, width_of};
use super::{Overlay, svg};
use crate::graphics::close_up::RING;
use levelproof_formats::Part;
use levelproof_plan::Plan;

/// A room and those before and after it, at a size whose words can be read on a phone.
const SIZE: Point = (300.0, 250.0);
/// Room for a lock's label.
const AROUND_LINK: Point = (100.0, 30.0);

/// An `<svg>` element for each of some parts, with the part ringed. A biome has no one place, and
/// gets none.
pub fn close_ups(plan: &Plan, overlay: &Overlay, parts: &[Part]) -> Vec<Option<String>> {
    let whole = draw(plan, overlay);
    let close_up = |part: &Part| {
        let (centre, (width, height)) = match *part {
            Part::Room(room) => (*whole.rooms.get(room)?, (CARD.0 + 26.0, CARD.1 + 30.0)),
            Part::Link(link) => (middle_of(whole.links.get(link)?), AROUND_LINK),
            Part::Biome(_) => return None,
        };
        let first = |middle: f32, length: f32, all: f32| (middle - length / 2.0).min(all - length);
        let left = first(centre.0, SIZE.0, whole.size.0).max(0.0);
        let top = first(centre.1, SIZE.1, whole.size.1).max(0.0);
        let is_in_view = |shape: &&Shape| {
            let [least, most] = extent(shape);
            least.0 < left + SIZE.0 && left < most.0 && least.1 < top + SIZE.1 && top < most.1
        };
        let shapes = whole.shapes.iter().filter(is_in_view).cloned().collect();
        let mut view = Drawing { size: SIZE, shapes, ..Drawing::default() };
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)];
        view.line(corners.map(|(x, y)| (centre.0 + x * width, centre.1 + y * height)), 3.0, RING);
        Some(svg::element(&view, (left, top)))
    };
    parts.iter().map(close_up).collect()
}

/// The top left and bottom right corners of the box around a shape.
fn extent(shape: &Shape) -> [Point; 2] {
    let around = |points: &[Point]| {
        let least = points.iter().fold((f32::MAX, f32::MAX), |a, b| (a.0.min(b.0), a.1.min(b.1)));
        let most = points.iter().fold((f32::MIN, f32::MIN), |a, b| (a.0.max(b.0), a.1.max(b.1)));
        [least, most]
    };
    match *shape {
        Shape::Plate { centre: (x, y), size, .. } | Shape::Tip { centre: (x, y), size, .. } => {
            [-0.5, 0.5].map(|side| (x + side * size.0, y + side * size.1))
        }
        Shape::Line { ref points, .. } => around(points),
        Shape::Triangle { ref corners, .. } => around(corners),
        Shape::Text { ref text, at: (x, y), zoom, .. } => {
            let zoom = zoom as f32;
            [(x, y - 5.0 * zoom), (x + width_of(text) * zoom, y + 5.0 * zoom)]
        }
    }
}
