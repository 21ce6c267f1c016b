//! Turns the positions of one pad's controls into presses and releases.

use crate::PadButton::{self, Down, Left, Right, Up};

use super::{Change, Mode};

const DIRECTIONS: [PadButton; 4] = [Left, Right, Up, Down];

/// Directions of which at most one is held.
struct DirectionGroup {
    directions: &'static [PadButton],
    /// The tilt that presses a direction.
    press_tilt: f32,
    /// The smaller tilt that keeps it held, so that a trembling stick does not press it again.
    hold_tilt: f32,
}

const ANY_DIRECTION: DirectionGroup =
    DirectionGroup { directions: &DIRECTIONS, press_tilt: 0.6, hold_tilt: 0.35 };
const HORIZONTAL: DirectionGroup =
    DirectionGroup { directions: &[Left, Right], press_tilt: 0.35, hold_tilt: 0.25 };
/// Firm, since a running thumb strays up and down.
const VERTICAL: DirectionGroup =
    DirectionGroup { directions: &[Up, Down], press_tilt: 0.7, hold_tilt: 0.5 };

/// How far another direction must lead the held one to take over.
const TURN_LEAD: f32 = 0.25;

/// Where a stick or hat points: from -1 to 1.
#[derive(Clone, Copy, Default)]
pub struct Tilt {
    /// Rightwards.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

impl Tilt {
    fn towards(self, direction: PadButton) -> f32 {
        match direction {
            Left => -self.x,
            Right => self.x,
            Up => -self.y,
            Down => self.y,
            _ => 0.0,
        }
    }
}

/// One pad. Set its controls, then ask for the changes.
#[derive(Default)]
pub struct Controls {
    /// The left stick.
    pub stick: Tilt,
    /// A direction pad that reports as two axes.
    pub hat: Tilt,
    buttons: Vec<PadButton>,
    reported: Vec<(Mode, PadButton)>,
}

impl Controls {
    /// Notes that a button is down or up.
    pub fn set_button(&mut self, button: PadButton, pressed: bool) {
        self.buttons.retain(|&held| held != button);
        if pressed {
            self.buttons.push(button);
        }
    }

    /// For each mode, what was released and then what was pressed since the last call.
    pub fn changes(&mut self) -> Vec<Change> {
        let held: Vec<_> = Mode::ALL.into_iter().flat_map(|mode| self.held(mode)).collect();
        let released = self.reported.iter().filter(|button| !held.contains(button));
        let pressed = held.iter().filter(|button| !self.reported.contains(button));
        let changes = released.map(|&b| (b, false)).chain(pressed.map(|&b| (b, true))).collect();
        self.reported = held;
        changes
    }

    /// Releases all that an unplugged pad held.
    pub fn unplug(self) -> Vec<Change> {
        self.reported.into_iter().map(|button| (button, false)).collect()
    }

    fn held(&self, mode: Mode) -> impl Iterator<Item = (Mode, PadButton)> {
        let groups = match mode {
            Mode::OneDirection => &[ANY_DIRECTION][..],
            Mode::Diagonals => &[HORIZONTAL, VERTICAL],
        };
        let directions = groups.iter().filter_map(move |group| self.choose(mode, group));
        let others = self.buttons.iter().copied().filter(|button| !DIRECTIONS.contains(button));
        others.chain(directions).map(move |button| (mode, button))
    }

    fn choose(&self, mode: Mode, group: &DirectionGroup) -> Option<PadButton> {
        let mut directions = group.directions.iter().copied();
        let strongest = directions
            .clone()
            .max_by(|&a, &b| self.tilt_towards(a).total_cmp(&self.tilt_towards(b)))?;
        let most = self.tilt_towards(strongest);
        let held = directions.find(|&direction| self.reported.contains(&(mode, direction)));
        held.filter(|&held| self.tilt_towards(held) >= group.hold_tilt.max(most - TURN_LEAD))
            .or((most >= group.press_tilt).then_some(strongest))
    }

    fn tilt_towards(&self, direction: PadButton) -> f32 {
        if self.buttons.contains(&direction) {
            return 1.0;
        }
        self.stick.towards(direction).max(self.hat.towards(direction))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::devices::gamepad::tests::in_mode;
    use Mode::OneDirection;
    use PadButton::South;

    fn move_stick(path: &[(f32, f32)]) -> Vec<(PadButton, bool)> {
        let mut controls = Controls::default();
        let changes_at = |&(x, y)| {
            controls.stick = Tilt { x, y };
            controls.changes()
        };
        in_mode(OneDirection, path.iter().flat_map(changes_at))
    }

    #[test]
    fn a_drifting_stick_presses_nothing() {
        assert_eq!(move_stick(&[(0.2, 0.1), (-0.5, 0.5), (0.0, 0.0)]), []);
    }

    #[test]
    fn a_trembling_stick_presses_once() {
        let path = [(0.62, 0.0), (0.55, 0.0), (0.62, 0.0), (0.4, 0.0), (0.62, 0.0), (0.3, 0.0)];
        assert_eq!(move_stick(&path), [(Right, true), (Right, false)]);
    }

    #[test]
    fn a_diagonal_is_one_direction() {
        let path = [(0.68, -0.72), (0.75, -0.65), (0.55, -0.34), (0.0, 0.0)];
        assert_eq!(move_stick(&path), [(Up, true), (Up, false)]);
    }

    #[test]
    fn a_turn_releases_before_it_presses() {
        let path = [(-1.0, 0.0), (-0.7, 0.7), (-0.4, 0.9)];
        assert_eq!(move_stick(&path), [(Left, true), (Left, false), (Down, true)]);
    }

    #[test]
    fn a_second_direction_button_waits_for_the_first() {
        let mut controls = Controls::default();
        controls.set_button(Left, true);
        assert_eq!(in_mode(OneDirection, controls.changes()), [(Left, true)]);
        controls.set_button(Down, true);
        assert_eq!(in_mode(OneDirection, controls.changes()), []);
        controls.set_button(Left, false);
        assert_eq!(in_mode(OneDirection, controls.changes()), [(Left, false), (Down, true)]);
    }

    #[test]
    fn unplugging_releases_what_was_held() {
        let mut controls = Controls { hat: Tilt { x: 0.0, y: -1.0 }, ..Controls::default() };
        controls.set_button(South, true);
        assert_eq!(in_mode(OneDirection, controls.changes()), [(South, true), (Up, true)]);
        assert_eq!(in_mode(OneDirection, controls.unplug()), [(South, false), (Up, false)]);
    }
}
