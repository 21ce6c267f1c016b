//! The two spectacles that may follow a win.

mod beam;
mod eclipse;
