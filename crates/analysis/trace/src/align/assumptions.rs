//! What a trace leaves unsaid, and a designer may state.

use crate::Position;

/// The point of the collider that a trace logs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Anchor {
    Feet,
    Centre,
    TopLeft,
    BottomLeft,
}

/// Which way a trace's `y` grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum YAxis {
    /// From the map's top.
    Down,
    /// From the map's bottom.
    Up,
    /// From the map's top, so that all of the map is below 0.
    UpFromTop,
}

/// When a row's position was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// After the row's buttons moved the player.
    After,
    /// Before they did.
    Before,
}

/// What the designer says of a trace. Whatever is `None` is worked out.
#[derive(Clone, Copy, Debug)]
pub struct Assumptions {
    /// The point that is logged.
    pub anchor: Option<Anchor>,
    /// Which way `y` grows.
    pub y_axis: Option<YAxis>,
    /// When it is logged.
    pub timing: Option<Timing>,
    /// Added to each position, in pixels with `y` downward.
    pub offset: Option<Position>,
    /// The pixels in one of the trace's units.
    pub scale: f64,
    /// How many pixels apart, along either axis, two positions may be and still agree.
    pub tolerance: f64,
}

impl Default for Assumptions {
    fn default() -> Self {
        Self { anchor: None, y_axis: None, timing: None, offset: None, scale: 1.0, tolerance: 1.0 }
    }
}
