//! What a plan is drawn with.

use crate::{Colour, text_width};

pub(super) type Point = (f32, f32);

#[derive(Clone)]
pub(super) enum Shape {
    /// A box with round corners.
    Plate {
        centre: Point,
        size: Point,
        radius: f32,
        colour: Colour,
    },
    Line {
        points: Vec<Point>,
        width: f32,
        colour: Colour,
    },
    Triangle {
        corners: [Point; 3],
        colour: Colour,
    },
    /// One line, from its left end and its middle height.
    Text {
        text: String,
        at: Point,
        zoom: i32,
        colour: Colour,
    },
    /// Words for whoever points at an area, where that can be done.
    Tip {
        centre: Point,
        size: Point,
        text: String,
    },
}

/// Shapes, from the back to the front.
#[derive(Default)]
pub(super) struct Drawing {
    pub(super) size: Point,
    pub(super) shapes: Vec<Shape>,
    /// The centre of each room.
    pub(super) rooms: Vec<Point>,
    /// The course of each link.
    pub(super) links: Vec<Vec<Point>>,
}

impl Drawing {
    pub(super) fn plate(&mut self, centre: Point, size: Point, radius: f32, colour: Colour) {
        self.shapes.push(Shape::Plate { centre, size, radius, colour });
    }

    /// A plate with a rim of the first colour.
    pub(super) fn rimmed(
        &mut self,
        centre: Point,
        size: Point,
        radius: f32,
        [rim, fill]: [Colour; 2],
    ) {
        self.plate(centre, size, radius, rim);
        self.plate(centre, (size.0 - 2.0, size.1 - 2.0), radius - 1.0, fill);
    }

    pub(super) fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.plate(centre, (2.0 * radius, 2.0 * radius), radius, colour);
    }

    pub(super) fn line(&mut self, points: impl Into<Vec<Point>>, width: f32, colour: Colour) {
        self.shapes.push(Shape::Line { points: points.into(), width, colour });
    }

    pub(super) fn triangle(&mut self, corners: [Point; 3], colour: Colour) {
        self.shapes.push(Shape::Triangle { corners, colour });
    }

    /// A head whose tip is at `to`.
    pub(super) fn arrow(&mut self, from: Point, to: Point, colour: Colour) {
        let length = (to.0 - from.0).hypot(to.1 - from.1).max(0.01);
        let (x, y) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
        let wing = |side: f32| (to.0 - 11.0 * x + side * y, to.1 - 11.0 * y - side * x);
        self.triangle([to, wing(5.5), wing(-5.5)], colour);
    }

    pub(super) fn text(&mut self, text: impl Into<String>, at: Point, colour: Colour) {
        self.shapes.push(Shape::Text { text: text.into(), at, zoom: 1, colour });
    }
}

pub(super) fn width_of(text: &str) -> f32 {
    text_width(text) as f32
}

/// As much of a text as fits a width, ending in `…` if that is not all.
pub(super) fn clipped(text: &str, width: f32) -> String {
    let mut shown: String = text.chars().take(width as usize).collect();
    if width_of(&shown) <= width {
        return shown;
    }
    while width_of(&shown) + width_of("…") >= width && shown.pop().is_some() {}
    shown + "…"
}

/// Where a link's label goes, if no other is in the way.
pub(super) fn middle_of(points: &[Point]) -> Point {
    let middle = points[points.len() / 2];
    // Links fan out from a room, so there is more space toward the far end.
    ((middle.0 + points[points.len() * 5 / 8].0) / 2.0, middle.1)
}
