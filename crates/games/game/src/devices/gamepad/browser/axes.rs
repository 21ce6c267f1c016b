//! Finds the stick and the hat among the axes of a pad that the browser does not know.
//!
//! Any axis may be a trigger or a pedal, which rests at one end and would hold a direction for
//! ever. So each is judged by the values that it has shown.

use super::PadReport;
use crate::devices::gamepad::{Controls, Tilt};

/// A stick this near its centre has been seen at rest.
const REST_TILT: f32 = 0.25;

/// A HID hat is one axis with eight positions, clockwise from up, spread from -1 to 1. At rest it
/// sends a ninth or later position, so it reads at least 9/7, as no other axis can.
const HAT_POSITIONS: [Tilt; 8] = [
    Tilt { x: 0.0, y: -1.0 },
    Tilt { x: 1.0, y: -1.0 },
    Tilt { x: 1.0, y: 0.0 },
    Tilt { x: 1.0, y: 1.0 },
    Tilt { x: 0.0, y: 1.0 },
    Tilt { x: -1.0, y: 1.0 },
    Tilt { x: -1.0, y: 0.0 },
    Tilt { x: -1.0, y: -1.0 },
];
const HAT_STEP: f32 = 2.0 / 7.0;
const HAT_LIMIT: f32 = 1.0 + HAT_STEP / 2.0;

/// What the last two axes have shown. Linux makes a hat two axes, and numbers them after the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LastPair {
    NotYetCentred,
    Hat,
    NoHat,
}

pub(super) struct RawAxes {
    has_stick_rested: bool,
    hid_hat: Option<usize>,
    last_pair: LastPair,
}

impl RawAxes {
    pub fn new(may_end_in_hat: bool) -> Self {
        let last_pair = if may_end_in_hat { LastPair::NotYetCentred } else { LastPair::NoHat };
        Self { has_stick_rested: false, hid_hat: None, last_pair }
    }

    pub fn read(&mut self, report: &PadReport, controls: &mut Controls) {
        controls.stick = self.stick(report).unwrap_or_default();
        controls.hat = self.hid_hat(report).or_else(|| self.linux_hat(report)).unwrap_or_default();
    }

    /// The first two axes are the left stick, or the D-pad of a pad that has no stick.
    fn stick(&mut self, report: &PadReport) -> Option<Tilt> {
        let tilt = report.tilt(0);
        self.has_stick_rested |= tilt.x.abs().max(tilt.y.abs()) < REST_TILT;
        self.has_stick_rested.then_some(tilt)
    }

    fn hid_hat(&mut self, report: &PadReport) -> Option<Tilt> {
        self.hid_hat =
            self.hid_hat.or_else(|| report.axes.iter().position(|it| it.abs() > HAT_LIMIT));
        let value = *report.axes.get(self.hid_hat?)?;
        // No position reads 0, which a browser gives when it has no value.
        if value == 0.0 || value.abs() > HAT_LIMIT {
            return None;
        }
        HAT_POSITIONS.get(((value + 1.0) / HAT_STEP).round() as usize).copied()
    }

    fn linux_hat(&mut self, report: &PadReport) -> Option<Tilt> {
        let tilt = report.tilt(report.axes.len().checked_sub(2).filter(|&first| first >= 2)?);
        let is_digital = |value: f32| value == 0.0 || value.abs() > 0.999;
        if !is_digital(tilt.x) || !is_digital(tilt.y) {
            self.last_pair = LastPair::NoHat;
        } else if self.last_pair == LastPair::NotYetCentred && tilt.x == 0.0 && tilt.y == 0.0 {
            self.last_pair = LastPair::Hat;
        }
        (self.last_pair == LastPair::Hat).then_some(tilt)
    }
}
