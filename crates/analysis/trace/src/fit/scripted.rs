//! A controller's exports and constants, as numbers to fit.

use super::built_in;
use super::parameter::{Parameter, Scale};
use levelproof_formats::{Scripted, Tunable};
use levelproof_platform::{Blueprint, Movement};

pub(super) fn parameters(scripted: &Scripted, movement: &Movement) -> Vec<Parameter> {
    let parameter = |tunable: Tunable| {
        // A built-in controller's exports are keys of `[movement]`, whose meanings are known.
        let known = built_in::parameter_named(&tunable.name, movement)
            .filter(|_| scripted.built_in().is_some());
        let usual = tunable.value.filter(|&value| value != 0.0).map_or(1.0, f64::abs);
        let step = 10f64.powf(usual.log10().floor() - 5.0);
        Parameter {
            table: tunable.table,
            original: tunable.value,
            kind: known
                .as_ref()
                .map_or(Scale::Continuous { usual, step }, |parameter| parameter.kind),
            is_common: known.is_none_or(|parameter| parameter.is_common),
            is_whole: tunable.is_whole,
            key: tunable.name,
        }
    };
    let mut all: Vec<_> = scripted.tunables().into_iter().map(parameter).collect();
    if scripted.built_in().is_some() {
        all.retain(|parameter| built_in::parameter_named(&parameter.key, movement).is_some());
        all.sort_by_key(|parameter| built_in::rank(&parameter.key));
    }
    all
}

/// `None` if a value is out of range, or the script cannot be played with it.
pub(super) fn apply(
    scripted: &Scripted,
    blueprint: &mut Blueprint,
    changes: &[(&Parameter, f64)],
) -> Option<()> {
    let is_allowed = |&(parameter, value): &(&Parameter, f64)| {
        parameter.table != "movement" || built_in::allows(&parameter.key, value)
    };
    changes.iter().all(is_allowed).then_some(())?;
    let values: Vec<_> =
        changes.iter().map(|&(parameter, value)| (parameter.key.as_str(), value)).collect();
    let (controller, movement) = scripted.with_values(&values)?;
    (blueprint.controller, blueprint.movement) = (Some(controller), movement);
    Some(())
}
