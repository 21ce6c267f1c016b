//! Geometry in an editor's pixels.

use levelproof_script::scene::Transform;
use std::sync::Arc;

/// A point, a step, or a width and a height.
pub(crate) type Xy = (f64, f64);

/// An upright rectangle, with y pointing down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub(crate) left: f64,
    pub(crate) top: f64,
    pub(crate) right: f64,
    pub(crate) bottom: f64,
}

impl Rect {
    pub(crate) fn new((left, top): Xy, (width, height): Xy) -> Self {
        Self::at((left, top)).hull(Self::at((left + width, top + height)))
    }

    fn at((x, y): Xy) -> Self {
        Self { left: x, top: y, right: x, bottom: y }
    }

    pub(crate) fn around(points: impl IntoIterator<Item = Xy>) -> Self {
        points.into_iter().map(Self::at).reduce(Self::hull).unwrap_or_default()
    }

    /// Clockwise from the top left.
    pub(crate) fn corners(self) -> [Xy; 4] {
        let Self { left, top, right, bottom } = self;
        [(left, top), (right, top), (right, bottom), (left, bottom)]
    }

    pub(crate) fn size(self) -> Xy {
        (self.right - self.left, self.bottom - self.top)
    }

    pub(crate) fn centre(self) -> Xy {
        (self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    pub(crate) fn shifted(self, (across, down): Xy) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left + across, top: top + down, right: right + across, bottom: bottom + down }
    }

    pub(crate) fn grown(self, margin: f64) -> Self {
        self.shifted((-margin, -margin)).hull(self.shifted((margin, margin)))
    }

    /// A line or point, given one pixel where it has none.
    pub(crate) fn thickened(self) -> Self {
        let side = |length: f64| if length > 0.0 { 0.0 } else { 1.0 };
        let (width, height) = self.size();
        Self { right: self.right + side(width), bottom: self.bottom + side(height), ..self }
    }

    pub(crate) fn hull(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// The part of it that is inside `frame`. If there is none, it has no width or no height.
    pub(crate) fn clipped(self, frame: Self) -> Self {
        let across = |x: f64| x.clamp(frame.left, frame.right);
        let down = |y: f64| y.clamp(frame.top, frame.bottom);
        Self {
            left: across(self.left),
            top: down(self.top),
            right: across(self.right),
            bottom: down(self.bottom),
        }
    }

    /// How far the two overlap along each axis: 0 where they meet, and less where they are apart.
    pub(crate) fn overlap(self, other: Self) -> Xy {
        (
            self.right.min(other.right) - self.left.max(other.left),
            self.bottom.min(other.bottom) - self.top.max(other.top),
        )
    }
}

/// The corners of a polygon or polyline, in order.
#[derive(Clone, Debug)]
pub(crate) struct Polyline {
    pub(crate) corners: Arc<[Xy]>,
    pub(crate) is_closed: bool,
}

const ROTATED: &str = "a rotated rectangle";
/// The form of an image layer, of which only the box is known.
pub(crate) const PICTURE: &str = "an image layer";

/// A box, or the box around something else.
#[derive(Clone, Debug)]
pub(crate) struct Shape {
    pub(crate) area: Rect,
    /// What it is if not a box, as in "a polygon".
    pub(crate) form: Option<&'static str>,
    /// Its corners, if it has straight sides and is more than its `area`, or was drawn by them.
    pub(crate) polyline: Option<Polyline>,
}

impl From<Rect> for Shape {
    fn from(area: Rect) -> Self {
        Self { area, form: None, polyline: None }
    }
}

impl Shape {
    pub(crate) fn polyline(points: &[Xy]) -> Self {
        let polyline = Some(Polyline { corners: points.into(), is_closed: false });
        Self { area: Rect::around(points.iter().copied()), form: Some("a polyline"), polyline }
    }

    /// It is a box if it goes once round its own bounds.
    pub(crate) fn polygon(points: &[Xy]) -> Self {
        let area = Rect::around(points.iter().copied());
        let sides = || points.iter().zip(points.iter().cycle().skip(1));
        let is_on_bounds = sides().all(|(from, to)| {
            from.0 == to.0 && [area.left, area.right].contains(&to.0)
                || from.1 == to.1 && [area.top, area.bottom].contains(&to.1)
        });
        // The shoelace formula, with each side counting the strip between it and the top. It needs no
        // trapezoids, since it matters only if every side is level or upright.
        let inside: f64 = sides().map(|(from, to)| (to.0 - from.0) * (from.1 - area.top)).sum();
        let whole = area.size().0 * area.size().1;
        let is_box = is_on_bounds && whole > 0.0 && (inside.abs() - whole).abs() < whole * 1e-9;
        let polyline = Some(Polyline { corners: points.into(), is_closed: true });
        Self { area, form: (!is_box).then_some("a polygon"), polyline }
    }

    pub(crate) fn corner_count(&self) -> usize {
        self.polyline.as_ref().map_or(0, |polyline| polyline.corners.len())
    }

    /// Where it goes under a change that keeps straight lines straight.
    pub(crate) fn mapped(self, change: impl Fn(Xy) -> Xy) -> Self {
        let Some(polyline) = self.polyline else {
            return Self { area: Rect::around(self.area.corners().map(change)), ..self };
        };
        let corners: Arc<[Xy]> = polyline.corners.iter().copied().map(change).collect();
        let area = Rect::around(corners.iter().copied());
        Self { area, form: self.form, polyline: Some(Polyline { corners, ..polyline }) }
    }

    /// Turned clockwise about the origin.
    pub(crate) fn turned(self, degrees: f64) -> Self {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        // Rounding makes a right angle exact.
        let is_square = degrees % 90.0 == 0.0;
        let (sine, cosine) =
            if is_square { (sine.round(), cosine.round()) } else { (sine, cosine) };
        let is_box = is_square || self.area.size() == (0.0, 0.0);
        let shape = match self.form {
            None if !is_box => {
                let own = || Polyline { corners: self.area.corners().into(), is_closed: true };
                Self {
                    form: Some(ROTATED),
                    polyline: Some(self.polyline.clone().unwrap_or_else(own)),
                    ..self
                }
            }
            _ => self,
        };
        shape.mapped(|(x, y)| (x * cosine - y * sine, x * sine + y * cosine))
    }
}

/// The shapes of a tile or object.
#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub(crate) outline: Shape,
    /// What kills if it is spikes and has no collision shapes.
    pub(crate) base: Shape,
    /// Those of its tile, which replace the others for what blocks or kills.
    pub(crate) collision: Vec<Shape>,
    pub(crate) axes: Axes,
}

/// Where the top left corner of a tile or object has gone, and the points that were one pixel to
/// its right and one below it. They are shapes so that they move as the others do.
#[derive(Clone, Debug)]
pub(crate) struct Axes {
    corner: Shape,
    right: Shape,
    below: Shape,
}

impl Figure {
    pub(crate) fn object(outline: Shape) -> Self {
        let Rect { left, top, .. } = outline.area;
        let axes = Axes {
            corner: Rect::at((left, top)).into(),
            right: Rect::at((left + 1.0, top)).into(),
            below: Rect::at((left, top + 1.0)).into(),
        };
        Self { base: outline.clone(), outline, collision: Vec::new(), axes }
    }

    /// `collision` says where it blocks or kills.
    pub(crate) fn colliding(outline: Shape, collision: Vec<Shape>) -> Self {
        Self { collision, ..Self::object(outline) }
    }

    /// The polygon or polyline that an object is drawn as, if it is.
    pub(crate) fn drawn_line(&self) -> Option<&Polyline> {
        self.outline.polyline.as_ref().filter(|_| self.outline.form != Some(ROTATED))
    }

    /// What becomes of a step in the figure's own pixels, once flipped, scaled and turned as it is.
    pub(crate) fn direction(&self, (x, y): Xy) -> Xy {
        let (left, top) = self.axes.corner.area.centre();
        let step = |to: &Shape| to.area.shifted((-left, -top)).centre();
        let (across, down) = (step(&self.axes.right), step(&self.axes.below));
        (x * across.0 + y * down.0, x * across.1 + y * down.1)
    }

    /// From its own pixels to the place of its item.
    pub(crate) fn transform(&self) -> Transform {
        let origin = self.axes.corner.area.centre();
        Transform { x: self.direction((1.0, 0.0)), y: self.direction((0.0, 1.0)), origin }
    }

    /// The size of its outline before it was scaled or turned by right angles.
    pub(crate) fn own_size(&self) -> Xy {
        let (width, height) = self.outline.area.size();
        let length = |(x, y): Xy| {
            let length = if x.abs() >= y.abs() { width / x.abs() } else { height / y.abs() };
            if length.is_finite() { length } else { 0.0 }
        };
        (length(self.direction((1.0, 0.0))), length(self.direction((0.0, 1.0))))
    }

    /// As `direction`, for a box.
    pub(crate) fn placed(&self, own: Rect) -> Shape {
        let (left, top) = self.axes.corner.area.centre();
        let across = self.direction((1.0, 0.0));
        let is_upright = across.0 == 0.0 || across.1 == 0.0;
        let shape = Shape { form: (!is_upright).then_some(ROTATED), ..own.into() };
        let turned = shape.mapped(|point| self.direction(point));
        Shape { area: turned.area.shifted((left, top)), ..turned }
    }

    pub(crate) fn cell((width, height): Xy) -> Self {
        let base = Rect::new((0.0, height / 2.0), (width, height / 2.0)).into();
        Self { base, ..Self::object(Rect::new((0.0, 0.0), (width, height)).into()) }
    }

    pub(crate) fn changed(self, change: impl Fn(Shape) -> Shape) -> Self {
        Self {
            outline: change(self.outline),
            base: change(self.base),
            axes: Axes {
                corner: change(self.axes.corner),
                right: change(self.axes.right),
                below: change(self.axes.below),
            },
            collision: self.collision.into_iter().map(change).collect(),
        }
    }
}
