//! A plan as a graph. One layout and one list of shapes serve both the picture and the SVG.

mod cards;
mod close_up;
mod colors;
mod drawing;
mod labels;
mod layers;
mod layout;
mod raster;
mod shape;
mod svg;

pub use close_up::close_ups;

use crate::Canvas;
use levelproof_plan::{Obstacle, Plan, Route, Trap};

/// What is drawn over a plan, besides the plan itself.
#[derive(Clone, Debug, Default)]
pub struct Overlay<'a> {
    /// The heading. With none, there is no caption either.
    pub title: &'a str,
    /// The line under it.
    pub caption: String,
    /// Drawn in gold, with its rooms numbered.
    pub route: Option<&'a Route>,
    /// Drawn in red.
    pub traps: &'a [Trap],
    /// Their links are drawn in red too.
    pub obstacles: &'a [Obstacle],
    /// The rooms that are drawn faint.
    pub unreachable: &'a [usize],
}

/// The graph in pixels. Nothing if that would take too many.
pub fn picture(plan: &Plan, overlay: &Overlay) -> Option<Canvas> {
    raster::canvas(&drawing::draw(plan, overlay))
}

/// The graph as an `<svg>` element. All text in it is escaped.
pub fn svg(plan: &Plan, overlay: &Overlay) -> String {
    svg::element(&drawing::draw(plan, overlay), (0.0, 0.0))
}
