//! The numbers of a controller that a game file can set, and that are worth setting.

use super::Scripted;
use levelproof_script::{Compiled, Setting};

/// A script that has more is tuned by its first.
const MAX_TUNABLES: usize = 200;
/// A number this large stands for "no limit".
const ENDLESS: f64 = 1e8;

/// A number that a script never changes, or an export of a built-in controller.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tunable {
    /// Its name in the script.
    pub name: String,
    /// `None` for a key of a built-in controller that is left out, and is endless or follows another.
    pub value: Option<f64>,
    /// Whether the script has it as an integer.
    pub is_whole: bool,
    /// The table of a game file in which a new value takes effect.
    pub table: &'static str,
}

impl Scripted {
    /// In the script's order. Of a designer's own script it leaves out those that cannot affect
    /// movement, and those that are worked out from others.
    pub fn tunables(&self) -> Vec<Tunable> {
        let is_key = |setting: &Setting| self.built_in().is_some() && setting.is_exported;
        let numbers =
            self.settings.iter().filter(|it| it.is_fixed_number || is_key(it)).take(MAX_TUNABLES);
        let changed = |setting: &Setting| {
            let other =
                if setting.value.abs() < ENDLESS { 2.0 * setting.value.abs() + 1.0 } else { 1.0 };
            self.compiled_with(Some((&setting.name, other)))
        };
        let trials: Vec<_> = numbers.map(|setting| (setting, changed(setting))).collect();
        let follows_another = |setting: &Setting| {
            let others = trials.iter().filter(|(other, _)| other.name != setting.name);
            let mut settings = others.flat_map(|(_, trial)| trial).flat_map(|it| &it.settings);
            settings.any(|it| it.name == setting.name && it.value != setting.value)
        };
        let unchanged = self.compiled_with(None).map(|it| it.program.instructions);
        let tunable = |(setting, trial): &(&Setting, Option<Compiled>)| {
            let is_set = setting.value.abs() < ENDLESS && !follows_another(setting);
            let has_effect =
                trial.as_ref().map(|it| &it.program.instructions) != unchanged.as_ref();
            let is_key = is_key(setting);
            let is_exported_here = self.options.values.contains_key(&setting.name);
            (is_key || is_set && has_effect).then(|| Tunable {
                name: setting.name.clone(),
                // Godot 3 has no way to say that one export follows another, but -1.
                value: Some(setting.value).filter(|&value| is_set && !(is_key && value < 0.0)),
                is_whole: setting.is_whole,
                table: if is_key && !is_exported_here { "movement" } else { "exports" },
            })
        };
        trials.iter().filter_map(tunable).collect()
    }

    fn compiled_with(&self, value: Option<(&String, f64)>) -> Option<Compiled> {
        let mut options = self.options.clone();
        options.values.extend(value.map(|(name, value)| (name.clone(), value)));
        Some(self.files.compile(&options).ok()?.0)
    }
}
