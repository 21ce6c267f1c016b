//! How each of a Watcher's warnings ended.

use levelproof_platform::{Buttons, Death, Level, Outcome, State};

/// A death is just short of shadow if going on for this many seconds would have reached it.
pub(crate) const NEAR_MISS: f64 = 0.15;

/// How a Watcher's warning ended.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum WarningOutcome {
    /// The player reached shadow, after so many ticks of it.
    Cancelled(u8),
    /// The Watcher lost sight of a player who was still lit.
    Evaded,
    Fatal {
        was_near_shadow: bool,
    },
}

/// The warnings that a tick ended. `harmless` is the level with blind Watchers.
pub(super) fn ended<'a>(
    harmless: &'a Level,
    [before, after]: [&'a State; 2],
    outcome: Outcome,
) -> impl Iterator<Item = WarningOutcome> + 'a {
    (0..harmless.blueprint().watchers.len()).filter_map(move |watcher| {
        let warning = match outcome {
            Outcome::Died(Death::Watcher(killer)) if killer == watcher => WarningOutcome::Fatal {
                was_near_shadow: reaches_shadow(harmless, *before, after.held()),
            },
            Outcome::Died(_) => return None,
            _ if before.warning(watcher) == 0 || after.warning(watcher) > 0 => return None,
            _ if after.is_lit() => WarningOutcome::Evaded,
            _ => WarningOutcome::Cancelled(before.warning(watcher)),
        };
        Some(warning)
    })
}

fn reaches_shadow(harmless: &Level, mut state: State, buttons: Buttons) -> bool {
    let ticks = (NEAR_MISS * f64::from(harmless.blueprint().movement.tick_rate)).round() as u32;
    let mut onward = (0..=ticks).map_while(|_| {
        (harmless.step(&mut state, buttons) == Outcome::Alive).then(|| state.is_lit())
    });
    onward.any(|is_lit| !is_lit)
}
