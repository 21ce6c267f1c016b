//! What the desktop and the browser share of sound and gamepads. It opens no device itself.

pub mod gamepad;
pub mod mix;
pub mod recordings;
