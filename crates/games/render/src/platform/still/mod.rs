//! Still pictures of a level, with what is known of it drawn on top.

mod arcs;
mod caption;
mod close_up;
mod overlay;
mod picture;
mod route;
mod route_lines;
mod trails;

pub use arcs::arc_chart;
pub use close_up::close_ups;
pub use overlay::{Mark, Overlay};
pub use picture::{heatmap, picture};
pub use route_lines::{RouteLine, Waypoint, route_lines};
pub use trails::Trails;
