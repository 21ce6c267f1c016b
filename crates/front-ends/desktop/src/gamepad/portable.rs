//! Reads gamepads through `gilrs`, everywhere but on Linux.

use std::collections::HashMap;
use std::time::Duration;

use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};
use levelproof_game::PadButton;
use levelproof_game::devices::gamepad::{Change, Controls, PadSender};

/// How long to wait for an event before looking whether anyone still listens.
const EVENT_TIMEOUT: Duration = Duration::from_secs(1);

/// Reads every pad until the sender closes.
pub(super) fn watch(sender: &PadSender) {
    let Ok(mut gilrs) = Gilrs::new() else { return };
    let mut pads = HashMap::<GamepadId, Controls>::new();
    while sender.is_open() {
        if let Some(event) = gilrs.next_event_blocking(Some(EVENT_TIMEOUT)) {
            sender.send(translate(event.event, pads.entry(event.id).or_default()));
        }
    }
}

fn translate(event: EventType, controls: &mut Controls) -> Vec<Change> {
    match event {
        EventType::ButtonPressed(pressed, _) => set_button(controls, pressed, true),
        EventType::ButtonReleased(released, _) => set_button(controls, released, false),
        // In `gilrs`, y grows upwards.
        EventType::AxisChanged(Axis::LeftStickX, x, _) => controls.stick.x = x,
        EventType::AxisChanged(Axis::LeftStickY, y, _) => controls.stick.y = -y,
        EventType::AxisChanged(Axis::DPadX, x, _) => controls.hat.x = x,
        EventType::AxisChanged(Axis::DPadY, y, _) => controls.hat.y = -y,
        EventType::Disconnected => return std::mem::take(controls).unplug(),
        _ => {}
    }
    controls.changes()
}

fn set_button(controls: &mut Controls, button: Button, pressed: bool) {
    let button = match button {
        Button::DPadLeft => PadButton::Left,
        Button::DPadUp => PadButton::Up,
        Button::DPadRight => PadButton::Right,
        Button::DPadDown => PadButton::Down,
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::Start => PadButton::Start,
        Button::Select => PadButton::Select,
        _ => return,
    };
    controls.set_button(button, pressed);
}
