//! Which part of a level is on the screen.

mod flight;
mod framing;

use super::interpolation::{Tween, feet, place, tweens};
use super::screen::HALF;
use super::view::View;
use crate::geometry::Pixel;
use flight::FlightForecast;
use framing::{Extent, MAX_LIFT, Surroundings};
use levelproof_platform::{Level, State};

/// How far ahead of the player the camera aims. Like all lengths here, it is in pixels of the
/// screen.
const LOOK_AHEAD: f64 = 88.0;
/// A jump that rises less than this does not move the camera.
const HEADROOM: f64 = 104.0;
/// A drop of less than this, which a late jump may still end, does not move the camera.
const SAG: f64 = 10.0;
/// A jump that will land this far beneath where it began is followed down from its top.
const FAR_BELOW: f64 = 126.0;
/// For a higher flight, the camera aims this far below its top.
const BELOW_APEX: f64 = 64.0;
/// In a fall it aims at the landing, but no more than so many ticks of falling below the player.
const FALL_LEAD: f64 = 18.0;
/// The most that it moves in a tick to keep a falling player off the bottom of the screen.
const MAX_CATCH_UP: f64 = 16.0;
/// The most that the shift onto open space changes in a tick, besides making up for a move of the
/// aim.
const DRIFT: f64 = 2.5;
/// How far from the middle of the screen the player may get.
const LEASH: [f64; 2] = [250.0, 124.0];
/// A camera that cuts does so once the player is this far from the middle.
const PAGE: [f64; 2] = [215.0, 125.0];

/// What the camera attends to.
#[derive(Clone, Copy)]
pub(crate) enum CameraTarget {
    Player,
    /// A pixel of the map, as far as that keeps the player in view.
    NearPlayer(Pixel),
    /// A pixel of the map.
    Cutscene(Pixel),
}

/// Follows the player smoothly, looks ahead of them, and keeps inside the level.
pub(crate) struct Camera {
    /// The whole map, at the scale of play.
    pub(crate) map: View,
    /// The middle of the screen, across and down.
    middle: [Tween; 2],
    ahead: f64,
    /// The height at which the player last stood, unless they have since gone far from it.
    level: f64,
    /// Whether they are in a flight that has raised `level`.
    is_high: bool,
    /// Where it would look if walls made no difference, and how far from there it does look.
    aim: [f64; 2],
    shift: [f64; 2],
    /// Whether it cuts from view to view instead of gliding.
    pub(crate) cuts: bool,
}

/// The middle of the collider, in pixels from the map's corner.
fn player_centre(map: View, level: &Level, state: &State) -> [f64; 2] {
    let (x, y) = level.body(state).centre();
    [map.exact(x), map.exact(y)]
}

/// The middles that keep the screen inside the level, or above it with the player.
fn bounds(map: View, level: &Level, state: &State) -> [Extent; 2] {
    let range = |length: i32, half: f64| {
        let middle = f64::from(length) / 2.0;
        (half.min(middle), (f64::from(length) - half).max(middle))
    };
    let ((left, right), (top, bottom)) =
        (range(map.window.width, HALF[0]), range(map.window.height, HALF[1]));
    let sky = (3.0 * (map.exact(level.body(state).top) - 36.0)).min(0.0);
    [Extent { low: left, high: right }, Extent { low: top.min(HALF[1] + sky), high: bottom }]
}

/// The nearest middle to `middle` that is within [`bounds`].
fn confined(map: View, level: &Level, state: &State, middle: [f64; 2]) -> [f64; 2] {
    let bounds = bounds(map, level, state);
    [0, 1].map(|axis| middle[axis].clamp(bounds[axis].low, bounds[axis].high))
}

impl Camera {
    /// At rest on a player.
    pub(crate) fn new(map: View, level: &Level, state: &State) -> Self {
        let [x, y] = player_centre(map, level, state);
        let ahead = if state.faces_left() { -LOOK_AHEAD } else { LOOK_AHEAD };
        let aim = confined(map, level, state, [x + ahead, y]);
        let shift = Surroundings::new(map, level, state, aim).shift(
            [0.0; 2],
            bounds(map, level, state),
            x,
            Extent { low: y, high: y },
        );
        let middle = [0, 1].map(|axis| [aim[axis] + shift[axis]; 2]);
        Self { map, middle, ahead, level: y, is_high: false, aim, shift, cuts: false }
    }

    pub(crate) fn snap(&mut self, level: &Level, state: &State) {
        *self = Self { cuts: self.cuts, ..Self::new(self.map, level, state) };
    }

    /// Whether it could glide to a player who has just been put somewhere.
    pub(crate) fn can_follow(&self, level: &Level, state: &State) -> bool {
        let player = confined(self.map, level, state, player_centre(self.map, level, state));
        (0..2).all(|axis| (player[axis] - self.middle[axis][1]).abs() <= LEASH[axis])
    }

    pub(crate) fn rest(&mut self) {
        self.middle = self.middle.map(|[_, now]| [now; 2]);
    }

    /// Stops on the very pixel that it shows.
    pub(crate) fn freeze(&mut self, level: &Level, states: [State; 2]) {
        let (x, y) = self.corner(level, states, 1.0);
        self.middle = [[f64::from(x) + HALF[0]; 2], [f64::from(y) + HALF[1]; 2]];
    }

    /// Where to look in order to follow the player on this tick.
    fn follow(&mut self, level: &Level, state: &State) -> [f64; 2] {
        let (map, [x, y]) = (self.map, player_centre(self.map, level, state));
        let way = if state.faces_left() { -1.0 } else { 1.0 };
        self.ahead += (way * LOOK_AHEAD - self.ahead) * 0.045;
        let (flight, speed) = (FlightForecast::of(level, state), map.exact(state.velocity_y()));
        let highest = map.exact(flight.highest);
        // Until a jump has come down to where it began, the player may yet dash or steer clear.
        let is_dropping = !state.has_footing() && speed > 0.0 && y > self.level + SAG;
        if state.has_footing() {
            self.level = y;
            self.is_high = false;
        } else if is_dropping {
            self.level = y - SAG;
        } else if highest < self.level - HEADROOM {
            self.level = highest + BELOW_APEX;
            self.is_high = true;
        }
        let lands_far_below = flight.lands && map.exact(flight.lowest) > self.level + FAR_BELOW;
        let looks_down = is_dropping || speed > 0.0 && (self.is_high || lands_far_below);
        let lowest = self.level.max(if looks_down { map.exact(flight.lowest) } else { y });
        let lead = if looks_down { lowest.min(y + speed * FALL_LEAD) } else { self.level };
        let height = lead.max(self.level);

        let leashed = height.clamp(y - LEASH[1], y + LEASH[1]);
        let aim = confined(map, level, state, [x + self.ahead, leashed]);
        let wanted = Surroundings::new(map, level, state, aim).shift(
            self.shift,
            bounds(map, level, state),
            x,
            Extent { low: highest, high: lowest },
        );
        for axis in 0..2 {
            let most = DRIFT + (aim[axis] - self.aim[axis]).abs();
            self.shift[axis] += (wanted[axis] - self.shift[axis]).clamp(-most, most);
        }
        self.aim = aim;
        // Aiming past the leash makes up for the lag of gliding.
        [aim[0] + self.shift[0], aim[1] + self.shift[1] + height - leashed]
    }

    /// Moves on by a tick.
    pub(crate) fn track(&mut self, level: &Level, state: &State, target: CameraTarget) {
        let (player, followed) = (player_centre(self.map, level, state), self.follow(level, state));
        let way = if state.faces_left() { -1.0 } else { 1.0 };
        let leashed = |wanted: [f64; 2]| {
            [0, 1].map(|axis| {
                wanted[axis].clamp(player[axis] - LEASH[axis], player[axis] + LEASH[axis])
            })
        };
        let (wanted, ease) = match target {
            CameraTarget::Player => (followed, 0.13),
            CameraTarget::NearPlayer((x, y)) => (leashed([x.into(), y.into()]), 0.05),
            CameraTarget::Cutscene((x, y)) => ([x.into(), y.into()], 0.05),
        };
        let (wanted, now) =
            (confined(self.map, level, state, wanted), self.middle.map(|[_, now]| now));
        let is_cutscene = matches!(target, CameraTarget::Cutscene(_));
        if self.cuts {
            let (seen, lead) = if is_cutscene { (wanted, 0.0) } else { (player, way * 180.0) };
            let page = if is_cutscene { [120.0, 30.0] } else { PAGE };
            let turned = confined(self.map, level, state, [seen[0] + lead, seen[1]]);
            let is_lost = |axis: usize| (seen[axis] - now[axis]).abs() > page[axis];
            if is_lost(0) || is_lost(1) && (turned[1] - now[1]).abs() > 24.0 {
                self.middle = [[if is_lost(0) { turned[0] } else { now[0] }; 2], [turned[1]; 2]];
            }
            return;
        }
        let mut next = [0, 1].map(|axis| match wanted[axis] - now[axis] {
            gap if gap.abs() < 0.25 => wanted[axis],
            gap => now[axis] + gap * ease,
        });
        let is_low = state.has_footing() || self.map.exact(state.velocity_y()) > DRIFT;
        if matches!(target, CameraTarget::Player) && is_low {
            // The glide must not lag so far that a fall has less in view than a standing player.
            next[1] = next[1].max((player[1] - MAX_LIFT).min(now[1] + MAX_CATCH_UP));
        }
        if !is_cutscene {
            // The top of the range is not enforced, since it moves with a player who is near it.
            let [x, y] = confined(self.map, level, state, leashed(next));
            next = [x, y.min(leashed(next)[1].max(now[1]))];
        }
        self.middle = [[now[0], next[0]], [now[1], next[1]]];
    }

    /// The pixel of the map at the screen's top left corner.
    pub(crate) fn corner(&self, level: &Level, states: [State; 2], blend: f32) -> Pixel {
        let player = tweens(self.map, states.map(|state| feet(level, &state)));
        let [x, y] = [0, 1].map(|axis| {
            let [one, other] = self.middle[axis];
            // Rounding must not carry it past an edge that it has come to.
            let (low, high) = (one.min(other).floor() as i32, one.max(other).ceil() as i32);
            place(self.middle[axis], player[axis], blend).clamp(low, high) - HALF[axis] as i32
        });
        (x, y)
    }
}
