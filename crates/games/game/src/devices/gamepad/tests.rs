use std::sync::mpsc;

use super::controls::{Controls, Tilt};
use super::*;
use PadButton::{Down, Left, Right, South, Up};

/// The changes that one mode reads.
pub(super) fn in_mode(
    mode: Mode,
    changes: impl IntoIterator<Item = Change>,
) -> Vec<(PadButton, bool)> {
    let changes = changes.into_iter().filter(|&((read_in, _), _)| read_in == mode);
    changes.map(|((_, button), pressed)| (button, pressed)).collect()
}

fn in_both_modes(events: &[(PadButton, bool)]) -> Vec<Change> {
    events.iter().flat_map(|&(button, down)| Mode::ALL.map(|mode| ((mode, button), down))).collect()
}

/// One pad, whose every method returns what the window would then poll.
struct Pad {
    controls: Controls,
    gamepads: Gamepads,
    sender: PadSender,
}

impl Pad {
    fn new(diagonals: bool) -> Self {
        let (mut gamepads, sender) = Gamepads::with_sender(|| ());
        gamepads.allow_diagonals(diagonals);
        Self { controls: Controls::default(), gamepads, sender }
    }

    fn tilt(&mut self, x: f32, y: f32) -> Vec<(PadButton, bool)> {
        self.controls.stick = Tilt { x, y };
        self.report()
    }

    fn button(&mut self, button: PadButton, pressed: bool) -> Vec<(PadButton, bool)> {
        self.controls.set_button(button, pressed);
        self.report()
    }

    fn allow_diagonals(&mut self, allowed: bool) -> Vec<(PadButton, bool)> {
        self.gamepads.allow_diagonals(allowed);
        self.gamepads.poll()
    }

    fn report(&mut self) -> Vec<(PadButton, bool)> {
        self.sender.send(self.controls.changes());
        self.gamepads.poll()
    }
}

#[test]
fn only_changes_wake_the_window_and_they_arrive_once_in_order() {
    let (wake, wakes) = mpsc::channel();
    let (mut gamepads, sender) = Gamepads::with_sender(move || wake.send(()).unwrap());
    let events = [(Up, true), (South, true), (Up, false)];
    sender.send(Vec::new());
    sender.send(in_both_modes(&events));
    assert_eq!(wakes.try_iter().count(), 1);
    assert_eq!(gamepads.poll(), events);
    assert_eq!(gamepads.poll(), []);
    drop(gamepads);
    assert!(!sender.is_open());
}

#[test]
fn a_button_held_on_two_pads_is_one_press() {
    let (mut gamepads, sender) = Gamepads::with_sender(|| ());
    sender.send(in_both_modes(&[(Up, true), (Up, true), (Up, false)]));
    assert_eq!(gamepads.poll(), [(Up, true)]);
    sender.send(in_both_modes(&[(Up, false)]));
    assert_eq!(gamepads.poll(), [(Up, false)]);
}

#[test]
fn with_diagonals_a_run_outlasts_a_tilt_upwards() {
    let mut pad = Pad::new(true);
    assert_eq!(pad.tilt(1.0, 0.0), [(Right, true)]);
    assert_eq!(pad.tilt(0.4, -0.9), [(Up, true)]);
    assert_eq!(pad.tilt(1.0, 0.0), [(Up, false)]);
    assert_eq!(pad.tilt(-1.0, 0.0), [(Right, false), (Left, true)]);
}

#[test]
fn with_diagonals_a_run_starts_from_a_diagonal() {
    assert_eq!(Pad::new(true).tilt(0.5, -0.85), [(Right, true), (Up, true)]);

    let mut pad = Pad::new(true);
    assert_eq!(pad.button(Up, true), [(Up, true)]);
    assert_eq!(pad.button(Right, true), [(Right, true)]);
    assert_eq!(pad.button(Up, false), [(Up, false)]);
}

#[test]
fn with_diagonals_sideways_takes_a_light_tilt_and_down_a_firm_one() {
    let mut pad = Pad::new(true);
    assert_eq!(pad.tilt(0.3, 0.65), []);
    assert_eq!(pad.tilt(0.36, 0.65), [(Right, true)]);
    assert_eq!(pad.tilt(0.3, 0.71), [(Down, true)]);
    assert_eq!(pad.tilt(0.36, 0.55), []);
    assert_eq!(pad.tilt(0.2, 0.45), [(Right, false), (Down, false)]);
}

#[test]
fn forbidding_diagonals_releases_the_second_direction_and_wakes_the_window_for_it() {
    let (wake, wakes) = mpsc::channel();
    let (gamepads, sender) = Gamepads::with_sender(move || wake.send(()).unwrap());
    let mut pad = Pad { controls: Controls::default(), gamepads, sender };
    pad.allow_diagonals(true);
    pad.tilt(1.0, 0.0);
    pad.tilt(0.7, -0.7);
    assert_eq!(wakes.try_iter().count(), 2);
    assert_eq!(pad.allow_diagonals(false), [(Up, false)]);
    assert_eq!(pad.allow_diagonals(false), []);
    assert_eq!(wakes.try_iter().count(), 1);
}

#[test]
fn a_tilt_passed_over_at_a_change_of_mode_presses_once_it_is_pushed_further() {
    let mut pad = Pad::new(false);
    pad.tilt(0.4, 0.0);
    assert_eq!(pad.allow_diagonals(true), []);
    assert_eq!(pad.tilt(0.42, 0.0), []);
    assert_eq!(pad.tilt(1.0, 0.0), [(Right, true)]);
}

#[test]
fn a_change_of_mode_neither_presses_nor_sticks_wherever_the_stick_is() {
    let tilts = || (-20..=20).map(|step| step as f32 / 20.0);
    for (x, y) in tilts().flat_map(|x| tilts().map(move |y| (x, y))) {
        for (diagonals, switches) in [(false, 1), (true, 1), (false, 2), (true, 2)] {
            let mut pad = Pad::new(diagonals);
            let presses = pad.tilt(x, y);
            let mut later = Vec::new();
            for allowed in [!diagonals, diagonals].into_iter().take(switches) {
                later.extend(pad.allow_diagonals(allowed));
                assert_eq!(pad.button(South, true), [(South, true)], "at {x}, {y}");
                assert_eq!(pad.button(South, false), [(South, false)], "at {x}, {y}");
            }
            later.extend(pad.tilt(0.0, 0.0));
            assert_eq!(later.len(), presses.len(), "at {x}, {y}");
            assert!(presses.iter().all(|&(b, _)| later.contains(&(b, false))), "at {x}, {y}");
        }
    }
}
