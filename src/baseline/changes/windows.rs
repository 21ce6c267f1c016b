//! Jumps whose timing has changed.

use super::{Change, Effect, Kind, Pair};
use crate::results::record::{Jump, Record};
use levelproof_design::counted;

/// In seconds. The most forgiving route gains nothing by a wider window, so above this a window
/// says as much about the route that was found as about the level.
const AMPLE: f64 = levelproof_platform::Jump::AMPLE as f64 / 60.0;
/// In seconds. That route takes a new jump that is no tighter than this if it saves some seconds,
/// though the old way is still open.
const WORTH_A_SHORTCUT: f64 = 0.2;
/// In seconds: no window is measured further.
const WIDEST: f64 = 1.0;
/// In cells: a route may take off or land this far from where an earlier one did, in the same jump.
const NEAR: [usize; 2] = [3, 1];

/// A window, in the ticks of its own game.
#[derive(Clone, Copy)]
struct Window {
    ticks: u32,
    rate: u32,
}

impl Window {
    fn of(jump: &Jump, record: &Record) -> Self {
        Self { ticks: jump.window, rate: record.tick_rate.unwrap_or(60).max(1) }
    }

    fn seconds(self) -> f64 {
        f64::from(self.ticks) / f64::from(self.rate)
    }

    /// A window gains or loses a tick with the part of a pixel that the player runs up on. So it
    /// takes more than that, and more than a tenth, to be narrower.
    fn is_narrower_than(self, seconds: f64) -> bool {
        let loss = seconds - self.seconds();
        self.seconds() < AMPLE && loss > 1.5 / f64::from(self.rate) && loss > seconds / 10.0
    }

    fn words(self) -> String {
        let or_more = if self.seconds() >= WIDEST { " or more" } else { "" };
        format!("{:.2} s{or_more} ({})", self.seconds(), counted(self.ticks, "tick"))
    }
}

pub(super) fn changes(pair: Pair) -> Vec<Change> {
    let Pair { before, after, .. } = pair;
    // A script's window turns on the speed and the timers that a route arrives with. So if only the
    // numbers and the route have changed, a narrower one may be the new route's own doing.
    let is_same_map = before
        .sketch
        .as_ref()
        .zip(after.sketch.as_ref())
        .is_some_and(|(old, new)| old.likeness(new) == 1.0);
    let is_sure = !after.unstored.has_controller || !is_same_map || before.route == after.route;
    let tighter = if is_sure { Effect::Worse } else { Effect::Warning };
    let (Some(old), Some(new)) = (&before.jumps, &after.jumps) else { return Vec::new() };
    let narrowest = old.iter().map(|it| Window::of(it, before)).min_by_key(|it| it.ticks);
    let change = |jump: &Jump| {
        let now = Window::of(jump, after);
        let of_new_way = if now.seconds() < WORTH_A_SHORTCUT { tighter } else { Effect::Warning };
        let was = same_jump(jump, old, pair).map(|it| Window::of(it, before));
        let (kind, effect, earlier) = match (was, narrowest) {
            (Some(was), _) if now.is_narrower_than(was.seconds()) => {
                (Kind::Tighter, tighter, format!("it had {}", was.words()))
            }
            (Some(was), _) if was.is_narrower_than(now.seconds()) => {
                (Kind::Wider, Effect::Better, format!("it had {}", was.words()))
            }
            (None, Some(was)) if now.is_narrower_than(was.seconds()) => {
                (Kind::Tighter, of_new_way, format!("the level's tightest had {}", was.words()))
            }
            (None, None) if now.is_narrower_than(WIDEST) => {
                (Kind::Tighter, of_new_way, "the level had no jump to time".to_owned())
            }
            _ => return None,
        };
        let message = format!("a jump has a window of {}, where {earlier}", now.words());
        let slack = (now.seconds() * 1_000.0) as u32;
        Some(Change { slack, ..Change::new(kind, effect, message).at(jump.at) })
    };
    new.iter().filter_map(change).collect()
}

/// The nearest earlier jump, if one is near. Of two as near, the narrower gives no false alarm.
fn same_jump<'a>(jump: &Jump, earlier: &'a [Jump], pair: Pair) -> Option<&'a Jump> {
    let apart = |old: &Jump| {
        let ends = [pair.distance(old.at, jump.at)?, pair.distance(old.to, jump.to)?];
        let is_near = ends.iter().all(|apart| apart[0] <= NEAR[0] && apart[1] <= NEAR[1]);
        is_near.then(|| ends.as_flattened().iter().sum::<usize>())
    };
    let near = earlier.iter().filter_map(|old| Some((apart(old)?, old)));
    near.min_by_key(|(apart, old)| (*apart, old.window)).map(|(_, old)| old)
}
