//! The true shapes of hazards, exits and pickups, where an engine's scene gives them.

use crate::colour::{WHITE, with_alpha};
use crate::platform::draw::renderer::Renderer;
use crate::platform::sprites::{ALARM, ICE, ROSE};
use crate::platform::view::View;
use crate::{Canvas, Colour, Rect, palette};
use levelproof_platform::{Area, Blueprint, Convex, Outline};

/// Each row of a shape looks at every pair of its corners, so one with more is drawn as its box.
const MAX_CORNERS: usize = 64;

type Xy = (f64, f64);

/// Whether it is drawn as well by its box.
fn is_box(outline: &Outline) -> bool {
    let fills = |shape: &Convex| {
        let corners = Convex::of_area(shape.bounds()).corners;
        shape.corners.len() > MAX_CORNERS || corners.iter().all(|it| shape.corners.contains(it))
    };
    matches!(&outline.shapes[..], [only] if fills(only))
}

/// Whether a level has a hazard that is drawn by its shape.
pub(crate) fn has_shaped_hazard(blueprint: &Blueprint) -> bool {
    blueprint
        .outlines
        .iter()
        .any(|outline| !is_box(outline) && blueprint.spikes.contains(&outline.area))
}

/// The least and greatest x, at the height `y`, of all within `radius` of the hull of `corners`.
///
/// That region's edge is made of arcs about its corners, and of lines between two corners that are
/// moved `radius` to one side. Every other such arc or line lies inside it, so all can be tried.
fn span(corners: &[Xy], radius: f64, y: f64) -> Option<(f64, f64)> {
    let mut crossings = Vec::new();
    for &(left, top) in corners {
        let half_chord = (radius.powi(2) - (y - top).powi(2)).sqrt();
        crossings.extend([left - half_chord, left + half_chord]);
        for &(right, bottom) in corners {
            let (across, down) = (right - left, bottom - top);
            let aside = radius / across.hypot(down);
            let (from_x, from_y) = (left + down * aside, top - across * aside);
            let share = (y - from_y) / down;
            crossings.extend((0.0..=1.0).contains(&share).then_some(from_x + share * across));
        }
    }
    // A circle that the row misses gives no number.
    let ends = crossings.into_iter().filter(|x| !x.is_nan()).map(|x| (x, x));
    ends.reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)))
}

/// A shape in canvas pixels.
struct ScreenShape {
    corners: Vec<Xy>,
    radius: f64,
}

impl ScreenShape {
    fn new(shape: &Convex, view: View) -> Self {
        let boxed = (shape.corners.len() > MAX_CORNERS).then(|| Convex::of_area(shape.bounds()));
        let shape = boxed.as_ref().unwrap_or(shape);
        let (left, top) = (f64::from(view.window.x), f64::from(view.window.y));
        let corners =
            shape.corners.iter().map(|&(x, y)| (view.exact(x) - left, view.exact(y) - top));
        // Nothing that affects play may be too thin to see.
        Self { corners: corners.collect(), radius: view.exact(shape.radius).max(0.5) }
    }

    /// The pixels of a row that it covers.
    fn row(&self, y: i32) -> Option<Rect> {
        let (left, right) = span(&self.corners, self.radius, f64::from(y) + 0.499)?;
        let (left, right) = (left.round() as i32, right.round() as i32);
        Some(Rect::new(left, y, (right - left).max(1), 1))
    }

    /// Draws the part that is in `area`.
    fn draw(&self, canvas: &mut Canvas, area: Rect, fill: Colour, edge: Colour) {
        let shown = area.within(canvas.bounds());
        let rows: Vec<_> = (shown.y - 1..=shown.bottom()).map(|y| self.row(y)).collect();
        for near in rows.windows(3) {
            let Some(row) = near[1] else { continue };
            let holds =
                |other: Option<Rect>, x| other.is_some_and(|it| it.x <= x && x < it.right());
            canvas.paint(row, |(x, _)| {
                let is_inside = holds(near[0], x) && holds(near[2], x);
                Some(if is_inside && row.x < x && x + 1 < row.right() { fill } else { edge })
            });
        }
    }
}

/// A sample of a hazard that is drawn by its shape.
pub(crate) fn draw_hazard_swatch(canvas: &mut Canvas, area: Rect) {
    let corners =
        [(area.x, area.bottom()), (area.centre().0, area.y), (area.right(), area.bottom())];
    let corners = corners.map(|(x, y)| (f64::from(x), f64::from(y))).into();
    ScreenShape { corners, radius: 0.0 }.draw(canvas, area, ALARM, ROSE);
}

/// Marks, for the designer, a hazard that players do not see.
pub(crate) fn draw_kill_plane(canvas: &mut Canvas, area: Rect) {
    canvas.blend_rect(area, with_alpha(ALARM, 70));
    canvas.dashed_box(area, ALARM);
}

impl Renderer<'_> {
    pub(crate) fn outline_of(&self, area: Area) -> Option<&Outline> {
        self.blueprint().outlines.iter().find(|outline| outline.area == area)
    }

    fn draw_shapes(&self, canvas: &mut Canvas, outline: &Outline, fill: Colour, edge: Colour) {
        let area = self.view.rect(outline.area).inset(-1, -1);
        for shape in &outline.shapes {
            ScreenShape::new(shape, self.view).draw(canvas, area, fill, edge);
        }
    }

    /// Draws a hazard by its shape if that is no box, and says whether it did.
    pub(crate) fn draw_shaped_hazard(&self, canvas: &mut Canvas, area: Area) -> bool {
        let outline = self.outline_of(area).filter(|outline| !is_box(outline));
        // A still marks it for the designer, and play shows a blade.
        let (fill, edge) = if self.is_still { (ALARM, ROSE) } else { (palette::DUSK_LIGHT, WHITE) };
        outline.inspect(|outline| self.draw_shapes(canvas, outline, fill, edge)).is_some()
    }

    /// Where an exit is touched, which may be far from its door.
    pub(crate) fn draw_exit_outline(&self, canvas: &mut Canvas, outline: &Outline) {
        self.draw_shapes(canvas, outline, with_alpha(ICE, 20), with_alpha(ICE, 150));
    }

    pub(crate) fn draw_pickup_outline(&self, canvas: &mut Canvas, area: Area) {
        if let Some(outline) = self.outline_of(area) {
            self.draw_shapes(
                canvas,
                outline,
                with_alpha(palette::GOLD, 20),
                with_alpha(palette::GOLD, 130),
            );
        }
    }
}
