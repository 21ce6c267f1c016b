//! Reads a pad as the Gamepad API reports it, whether or not the browser knows its layout.

mod axes;
mod buttons;
#[cfg(test)]
mod tests;

use super::{Change, Controls, Tilt};
use axes::RawAxes;
use buttons::ButtonOrder;

/// How one pad stands at one frame.
#[derive(Clone, Copy)]
pub struct PadReport<'a> {
    /// The browser's name for the model.
    pub id: &'a str,
    /// Whether its `mapping` is "standard".
    pub is_standard: bool,
    /// The browser's, since each system numbers a pad's controls in its own way.
    pub user_agent: &'a str,
    /// 1 for each button that is down, and 0 for the others.
    pub buttons: &'a [u8],
    /// Each axis, from -1 to 1 unless it is a hat.
    pub axes: &'a [f32],
}

impl PadReport<'_> {
    /// The tilt of the axis with this number and the next.
    fn tilt(&self, first: usize) -> Tilt {
        let axis = |number| self.axes.get(number).copied().unwrap_or(0.0);
        Tilt { x: axis(first), y: axis(first + 1) }
    }
}

/// Where the numbers of a pad's controls come from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Numbering {
    /// The Gamepad API's standard layout.
    Standard,
    /// Linux's driver.
    Linux,
    /// The pad's own HID descriptor, on Windows and macOS.
    Hid,
}

impl Numbering {
    fn of(report: &PadReport) -> Self {
        let is_on = |system| report.user_agent.contains(system);
        let is_linux = is_on("Linux") || is_on("X11");
        // Android knows each button by name, so its browsers put even an unknown pad's in the
        // standard places. A tablet passes for desktop Linux, and is told by its pad's shape.
        let has_standard_shape = report.axes.len() == 4 && matches!(report.buttons.len(), 16 | 17);
        if report.is_standard || is_on("Android") || (is_linux && has_standard_shape) {
            Self::Standard
        } else if is_linux {
            Self::Linux
        } else {
            Self::Hid
        }
    }
}

/// One pad, from its first report until it is unplugged.
pub struct BrowserPad {
    id: String,
    order: ButtonOrder,
    /// None in the standard layout.
    raw_axes: Option<RawAxes>,
    controls: Controls,
}

impl BrowserPad {
    /// Chooses a layout, and presses nothing yet.
    pub fn new(report: &PadReport) -> Self {
        let numbering = Numbering::of(report);
        let order = ButtonOrder::find(report.id, numbering);
        let may_end_in_hat = numbering == Numbering::Linux && !order.has_directions();
        Self {
            id: report.id.to_owned(),
            order,
            raw_axes: (numbering != Numbering::Standard).then(|| RawAxes::new(may_end_in_hat)),
            controls: Controls::default(),
        }
    }

    /// What has changed since the last report.
    pub fn read(&mut self, report: &PadReport) -> Vec<Change> {
        // A hidden page gets no frames, so it may not have seen one pad give its place to another.
        let mut changes = if report.id == self.id {
            Vec::new()
        } else {
            std::mem::replace(self, Self::new(report)).unplug()
        };
        for (button, number) in self.order.numbers() {
            self.controls.set_button(button, report.buttons.get(number) == Some(&1));
        }
        match &mut self.raw_axes {
            Some(axes) => axes.read(report, &mut self.controls),
            None => self.controls.stick = report.tilt(0),
        }
        changes.extend(self.controls.changes());
        changes
    }

    /// Releases all that it held.
    pub fn unplug(self) -> Vec<Change> {
        self.controls.unplug()
    }
}
