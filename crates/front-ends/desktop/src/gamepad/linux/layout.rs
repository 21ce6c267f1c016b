//! What the kernel's key and axis codes mean on a gamepad that has no mapping.

use std::ops::RangeInclusive;

use evdev::{AbsoluteAxisCode as Axis, EventSummary, InputEvent, KeyCode, SynchronizationCode};
use levelproof_game::PadButton;
use levelproof_game::devices::gamepad::{Change, Controls};

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// What must be known of a pad to read its events.
pub(super) struct Layout {
    pub vendor: u16,
    pub ranges: Vec<(Axis, RangeInclusive<i32>)>,
}

impl Layout {
    /// Applies an event. Changes come only at the end of a report, when both axes are known.
    pub fn translate(&self, event: InputEvent, controls: &mut Controls) -> Vec<Change> {
        match event.destructure() {
            EventSummary::Synchronization(_, SynchronizationCode::SYN_REPORT, _) => {
                return controls.changes();
            }
            EventSummary::Key(_, key, value) => {
                if let Some(button) = self.button(key) {
                    controls.set_button(button, value != 0);
                }
            }
            EventSummary::AbsoluteAxis(_, axis, value) => match axis {
                Axis::ABS_X => controls.stick.x = self.tilt(axis, value),
                Axis::ABS_Y => controls.stick.y = self.tilt(axis, value),
                Axis::ABS_HAT0X => controls.hat.x = self.tilt(axis, value),
                Axis::ABS_HAT0Y => controls.hat.y = self.tilt(axis, value),
                _ => {}
            },
            _ => {}
        }
        Vec::new()
    }

    fn tilt(&self, axis: Axis, value: i32) -> f32 {
        let range = self.ranges.iter().find(|(known, _)| *known == axis);
        range.map_or(0.0, |(_, range)| tilt(range, value))
    }

    fn button(&self, key: KeyCode) -> Option<PadButton> {
        // Other makers follow the Xbox pad, whose X, in the west, has the code for north.
        let coded_by_place = matches!(self.vendor, SONY | NINTENDO);
        Some(match key {
            KeyCode::BTN_DPAD_LEFT => PadButton::Left,
            KeyCode::BTN_DPAD_UP => PadButton::Up,
            KeyCode::BTN_DPAD_RIGHT => PadButton::Right,
            KeyCode::BTN_DPAD_DOWN => PadButton::Down,
            KeyCode::BTN_NORTH if coded_by_place => PadButton::North,
            KeyCode::BTN_WEST if coded_by_place => PadButton::West,
            // The second codes are those of plain USB pads, which pass for joysticks. The kernel
            // gives them no places, so they have the order that is commonest in the database.
            KeyCode::BTN_SOUTH | KeyCode::BTN_THUMB => PadButton::South,
            KeyCode::BTN_EAST | KeyCode::BTN_THUMB2 => PadButton::East,
            KeyCode::BTN_NORTH | KeyCode::BTN_TRIGGER => PadButton::West,
            KeyCode::BTN_WEST | KeyCode::BTN_TOP => PadButton::North,
            KeyCode::BTN_TL | KeyCode::BTN_TOP2 => PadButton::LeftShoulder,
            KeyCode::BTN_TR | KeyCode::BTN_PINKIE => PadButton::RightShoulder,
            KeyCode::BTN_START | KeyCode::BTN_BASE4 => PadButton::Start,
            KeyCode::BTN_SELECT | KeyCode::BTN_BASE3 => PadButton::Select,
            _ => return None,
        })
    }
}

/// Where a value lies in an axis's range, from -1 to 1.
pub(super) fn tilt(range: &RangeInclusive<i32>, value: i32) -> f32 {
    let (low, high) = (*range.start() as f32, *range.end() as f32);
    if low >= high {
        return 0.0;
    }
    (2.0 * (value as f32 - low) / (high - low) - 1.0).clamp(-1.0, 1.0)
}

#[cfg(test)]
mod tests {
    use evdev::EventType;

    use super::*;
    use PadButton::{Down, Left, North, Right, Up, West};
    use levelproof_game::devices::gamepad::Gamepads;

    const MICROSOFT: u16 = 0x045e;

    fn layout(vendor: u16, stick: RangeInclusive<i32>) -> Layout {
        let ranges =
            vec![(Axis::ABS_X, stick.clone()), (Axis::ABS_Y, stick), (Axis::ABS_HAT0Y, -1..=1)];
        Layout { vendor, ranges }
    }

    fn axis(axis: Axis, value: i32) -> InputEvent {
        InputEvent::new(EventType::ABSOLUTE.0, axis.0, value)
    }

    fn press(key: KeyCode) -> InputEvent {
        InputEvent::new(EventType::KEY.0, key.0, 1)
    }

    fn report(layout: &Layout, events: &[InputEvent]) -> Vec<(PadButton, bool)> {
        let end =
            InputEvent::new(EventType::SYNCHRONIZATION.0, SynchronizationCode::SYN_REPORT.0, 0);
        let mut controls = Controls::default();
        let events = events.iter().chain([&end]);
        let (mut gamepads, sender) = Gamepads::with_sender(|| ());
        sender.send(events.flat_map(|&event| layout.translate(event, &mut controls)).collect());
        gamepads.poll()
    }

    #[test]
    fn an_axis_is_read_within_its_own_range() {
        let at = |range, value| report(&layout(SONY, range), &[axis(Axis::ABS_X, value)]);
        assert_eq!(at(0..=255, 0), [(Left, true)]);
        assert_eq!(at(0..=255, 128), []);
        assert_eq!(at(0..=255, 255), [(Right, true)]);
        assert_eq!(at(-32768..=32767, 255), []);
        assert_eq!(at(-32768..=32767, 30000), [(Right, true)]);
        assert_eq!(at(0..=0, 1), []);
    }

    #[test]
    fn both_axes_of_a_report_are_weighed_together() {
        let events = [axis(Axis::ABS_X, 65), axis(Axis::ABS_Y, 75)];
        assert_eq!(report(&layout(SONY, -100..=100), &events), [(Down, true)]);
    }

    #[test]
    fn a_hat_and_a_button_that_agree_are_one_press() {
        let pad = layout(MICROSOFT, 0..=255);
        let (hat, button) = (axis(Axis::ABS_HAT0Y, -1), press(KeyCode::BTN_DPAD_UP));
        for events in [&[hat][..], &[button], &[hat, button]] {
            assert_eq!(report(&pad, events), [(Up, true)]);
        }
    }

    #[test]
    fn face_buttons_go_by_place_whoever_made_the_pad() {
        let events = [press(KeyCode::BTN_NORTH)];
        assert_eq!(report(&layout(SONY, 0..=255), &events), [(North, true)]);
        assert_eq!(report(&layout(MICROSOFT, 0..=255), &events), [(West, true)]);
    }

    #[test]
    fn a_plain_pad_has_the_commonest_order() {
        let events = [KeyCode::BTN_TRIGGER, KeyCode::BTN_THUMB, KeyCode::BTN_THUMB2].map(press);
        let expected = [West, PadButton::South, PadButton::East].map(|button| (button, true));
        assert_eq!(report(&layout(0, 0..=255), &events), expected);
    }
}
