use crate::PadButton::{self, *};

use super::*;
use crate::devices::gamepad::Mode;
use crate::devices::gamepad::tests::in_mode;

const WINDOWS: &str = "Mozilla/5.0 (Windows NT 10.0; Win64; x64)";
const LINUX: &str = "Mozilla/5.0 (X11; Linux x86_64)";
const ANDROID: &str = "Mozilla/5.0 (Linux; Android 10; K)";

const UNLISTED: &str = "Pad (Vendor: fffe Product: fffe)";
const DRAGONRISE: &str = "Generic   USB  Joystick   (Vendor: 0079 Product: 0006)";

fn raw(id: &'static str, user_agent: &'static str) -> PadReport<'static> {
    PadReport { id, is_standard: false, user_agent, buttons: &[], axes: &[] }
}

fn presses(pad: &mut BrowserPad, report: &PadReport) -> Vec<PadButton> {
    let changes = in_mode(Mode::Diagonals, pad.read(report));
    changes.into_iter().filter_map(|(button, pressed)| pressed.then_some(button)).collect()
}

/// What the buttons with these numbers press, one at a time, on a pad that has sixteen.
fn meanings(report: PadReport, numbers: impl IntoIterator<Item = usize>) -> Vec<PadButton> {
    let press = |number: usize| {
        let mut buttons = [0; 16];
        buttons[number] = 1;
        let report = PadReport { buttons: &buttons, ..report };
        presses(&mut BrowserPad::new(&report), &report)
    };
    numbers.into_iter().flat_map(press).collect()
}

/// What is pressed as the axes pass through these values.
fn moves<const AXES: usize>(report: PadReport, path: &[[f32; AXES]]) -> Vec<PadButton> {
    let mut pad = BrowserPad::new(&PadReport { axes: &path[0], ..report });
    path.iter().flat_map(|axes| presses(&mut pad, &PadReport { axes, ..report })).collect()
}

#[test]
fn a_standard_pad_is_read_as_the_standard_says_whatever_its_model() {
    let pad = PadReport { is_standard: true, ..raw(DRAGONRISE, WINDOWS) };
    assert_eq!(meanings(pad, 0..4), [South, East, West, North]);
    assert_eq!(meanings(pad, 4..12), [LeftShoulder, RightShoulder, Select, Start]);
    assert_eq!(meanings(pad, 12..16), [Up, Down, Left, Right]);
    assert_eq!(moves(pad, &[[1.0, 0.0, 0.0, 0.0], [0.0; 4], [0.0, 0.0, -1.0, 1.0]]), [Right]);
}

#[test]
fn a_listed_pad_has_its_own_order_however_the_browser_names_it() {
    for id in [DRAGONRISE, "0079-0006-Generic USB Joystick", "79-6-Generic USB Joystick"] {
        assert_eq!(meanings(raw(id, WINDOWS), 0..4), [North, East, South, West], "{id}");
    }
}

#[test]
fn a_linux_driver_has_an_order_of_its_own() {
    let xbox = raw("045e-028e-Microsoft X-Box 360 pad", LINUX);
    assert_eq!(meanings(xbox, [0, 1, 6, 7, 8, 9]), [South, East, Select, Start]);
}

#[test]
fn any_other_pad_has_the_commonest_order_and_no_directions_among_its_buttons() {
    for id in [UNLISTED, "", "-", "Vendor: ñññ", "Vendor: 0079 Product: ", "123456-1-Pad"] {
        for system in [WINDOWS, LINUX] {
            assert_eq!(meanings(raw(id, system), 0..4), [West, South, East, North], "{id}");
            assert_eq!(meanings(raw(id, system), 12..16), []);
        }
    }
}

#[test]
fn android_puts_every_pad_in_the_standard_order() {
    let tablet = PadReport { axes: &[0.0; 4], ..raw(DRAGONRISE, LINUX) };
    for pad in [raw(DRAGONRISE, ANDROID), tablet] {
        assert_eq!(meanings(pad, [0, 12]), [South, Up]);
    }
}

#[test]
fn a_hat_on_one_axis_points_eight_ways() {
    let expected: [&[PadButton]; 8] = [
        &[Up],
        &[Right, Up],
        &[Right],
        &[Right, Down],
        &[Down],
        &[Left, Down],
        &[Left],
        &[Left, Up],
    ];
    let hat_at = |value| [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, value];
    for rest in [9.0 / 7.0, 23.0 / 7.0, -9.0 / 7.0] {
        for (position, directions) in expected.into_iter().enumerate() {
            let path = [0.0, rest, position as f32 * 2.0 / 7.0 - 1.0, rest, 0.0].map(hat_at);
            assert_eq!(moves(raw(UNLISTED, WINDOWS), &path), directions);
        }
    }
}

#[test]
fn on_linux_a_hat_is_the_last_two_axes() {
    let path = [[0.0; 6], [0.0, 0.0, 0.0, 0.0, -1.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 1.0]];
    assert_eq!(moves(raw(UNLISTED, LINUX), &path), [Left, Down]);
    assert_eq!(moves(raw(UNLISTED, WINDOWS), &path), []);
}

#[test]
fn triggers_pedals_and_a_right_stick_hold_no_direction() {
    let triggers = [[0.0, 0.0, -1.0, -1.0], [0.0, 0.0, 1.0, -1.0]];
    let right_stick = [[0.0; 4], [0.0, 0.0, 0.4, 0.0], [0.0; 4], [0.0, 0.0, 1.0, 0.0]];
    let pedals = [[-1.0, -1.0], [0.0, -1.0], [1.0, -1.0]];
    for pad in [raw(UNLISTED, WINDOWS), raw(UNLISTED, LINUX)] {
        assert_eq!(moves(pad, &triggers), []);
        assert_eq!(moves(pad, &right_stick), []);
        assert_eq!(moves(pad, &pedals), []);
        assert_eq!(moves(pad, &[[0.004, 0.004], [0.004, -1.0], [1.0, 0.004]]), [Up, Right]);
    }
}

#[test]
fn a_pad_that_takes_anothers_place_is_read_afresh() {
    let first = PadReport { is_standard: true, buttons: &[1], ..raw(UNLISTED, WINDOWS) };
    let mut pad = BrowserPad::new(&first);
    assert_eq!(presses(&mut pad, &first), [South]);
    let changes = pad.read(&PadReport { buttons: &[1], ..raw(DRAGONRISE, WINDOWS) });
    assert_eq!(in_mode(Mode::Diagonals, changes), [(South, false), (North, true)]);
}
