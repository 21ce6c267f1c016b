//! Gives a device's keys and axes the numbers that SDL would, since its mappings go by those.

use std::collections::HashMap;

use evdev::{AbsInfo, AbsoluteAxisCode as Axis, EventSummary, InputEvent, KeyCode};

use super::layout::tilt;
use super::mapping::Control;

/// The x axis of each of the kernel's hats. Its y axis has the next code.
const HATS: [Axis; 4] = [Axis::ABS_HAT0X, Axis::ABS_HAT1X, Axis::ABS_HAT2X, Axis::ABS_HAT3X];

pub(super) struct Numbering {
    keys: Vec<KeyCode>,
    axes: HashMap<u16, (Control, AbsInfo)>,
}

impl Numbering {
    pub fn new(mut keys: Vec<KeyCode>, mut axes: Vec<(Axis, AbsInfo)>) -> Self {
        // Buttons count up from the first joystick code, and then go on from code 0.
        keys.sort_by_key(|key| (key.code() < KeyCode::BTN_TRIGGER.code(), key.code()));
        axes.sort_by_key(|(axis, _)| axis.0);

        let halves =
            |x: Axis| axes.iter().filter(move |(axis, _)| [x.0, x.0 + 1].contains(&axis.0));
        let hats = HATS.into_iter().filter(|&x| is_hat(halves(x).map(|(_, info)| info)));
        let mut numbered = HashMap::new();
        for (number, x) in hats.enumerate() {
            for &(axis, info) in halves(x) {
                let control = if axis == x { Control::HatX(number) } else { Control::HatY(number) };
                numbered.insert(axis.0, (control, info));
            }
        }
        axes.retain(|(axis, _)| !numbered.contains_key(&axis.0));
        for (number, (axis, info)) in axes.into_iter().enumerate() {
            numbered.insert(axis.0, (Control::Axis(number), info));
        }
        Self { keys, axes: numbered }
    }

    /// The control that an event moves, and its new value.
    pub fn read(&self, event: InputEvent) -> Option<(Control, f32)> {
        match event.destructure() {
            EventSummary::Key(_, key, value) => {
                let number = self.keys.iter().position(|&known| known == key)?;
                Some((Control::Button(number), f32::from(value != 0)))
            }
            EventSummary::AbsoluteAxis(_, axis, value) => {
                let &(control, info) = self.axes.get(&axis.0)?;
                let range = info.minimum()..=info.maximum();
                let value = match control {
                    Control::Axis(_) => tilt(&range, value),
                    // The third of each side that is nearest the centre is a hat's dead zone.
                    _ if value < 0 && value < range.start() / 3 => -1.0,
                    _ => f32::from(value > 0 && value > range.end() / 3),
                };
                Some((control, value))
            }
            _ => None,
        }
    }
}

/// Some drivers use a hat's codes for analogue controls, which then count as axes.
fn is_hat<'a>(mut halves: impl Iterator<Item = &'a AbsInfo> + Clone) -> bool {
    let has_three_values = |it: &AbsInfo| (it.minimum(), it.maximum()) == (-1, 1);
    let is_unfiltered = |it: &AbsInfo| [it.fuzz(), it.flat(), it.resolution()] == [0; 3];
    halves.clone().next().is_some()
        && (halves.clone().all(has_three_values) || halves.all(is_unfiltered))
}
