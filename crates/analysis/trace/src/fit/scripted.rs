//! A controller's exports and constants, as numbers to fit.

use super::built_in;
use super::knobs::{Kind, Knob};
use levelproof_formats::{Scripted, Tunable};
use levelproof_platform::{Blueprint, Movement};

pub(super) fn knobs(scripted: &Scripted, movement: &Movement) -> Vec<Knob> {
    let knob = |tunable: Tunable| {
        // A built-in controller's exports are keys of `[movement]`, whose meanings are known.
        let known =
            built_in::knob_named(&tunable.name, movement).filter(|_| scripted.built_in().is_some());
        let usual = tunable.value.filter(|&value| value != 0.0).map_or(1.0, f64::abs);
        let step = 10f64.powf(usual.log10().floor() - 5.0);
        Knob {
            table: tunable.table,
            original: tunable.value,
            kind: known.as_ref().map_or(Kind::Amount { usual, step }, |knob| knob.kind),
            is_common: known.is_none_or(|knob| knob.is_common),
            is_whole: tunable.is_whole,
            key: tunable.name,
        }
    };
    let mut all: Vec<_> = scripted.tunables().into_iter().map(knob).collect();
    if scripted.built_in().is_some() {
        all.retain(|knob| built_in::knob_named(&knob.key, movement).is_some());
        all.sort_by_key(|knob| built_in::rank(&knob.key));
    }
    all
}

/// `None` if a value is out of range, or the script cannot be played with it.
pub(super) fn apply(
    scripted: &Scripted,
    blueprint: &mut Blueprint,
    changes: &[(&Knob, f64)],
) -> Option<()> {
    let is_allowed = |&(knob, value): &(&Knob, f64)| {
        knob.table != "movement" || built_in::allows(&knob.key, value)
    };
    changes.iter().all(is_allowed).then_some(())?;
    let values: Vec<_> = changes.iter().map(|&(knob, value)| (knob.key.as_str(), value)).collect();
    let (controller, movement) = scripted.with_values(&values)?;
    (blueprint.controller, blueprint.movement) = (Some(controller), movement);
    Some(())
}
