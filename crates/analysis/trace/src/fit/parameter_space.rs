//! The numbers that a fit may change, and the level that some values of them make.

use super::parameter::Parameter;
use super::{built_in, scripted};
use levelproof_formats::{PlatformEntry, Scripted};
use levelproof_platform::Level;

/// A value for each parameter.
pub(super) type Values = Vec<Option<f64>>;

/// The parameters of one level's movement or controller.
pub(super) struct ParameterSpace<'a> {
    level: &'a Level,
    scripted: Option<&'a Scripted>,
    pub(super) all: Vec<Parameter>,
}

impl<'a> ParameterSpace<'a> {
    /// The commonest come first, and are the last to be given up for others that do as well.
    pub(super) fn of(entry: &'a PlatformEntry) -> Self {
        let (level, scripted) = (&entry.level, entry.game.settings.scripted());
        let movement = &level.blueprint().movement;
        let all = scripted.map_or_else(
            || built_in::parameters(movement),
            |it| scripted::parameters(it, movement),
        );
        Self { level, scripted, all }
    }

    /// The length of a tick, in seconds.
    pub(super) fn tick(&self) -> f64 {
        self.level.blueprint().movement.seconds(1)
    }

    pub(super) fn originals(&self) -> Values {
        self.all.iter().map(|parameter| parameter.original).collect()
    }

    /// The level with these values. `None` if a game file could not have them.
    pub(super) fn level(&self, values: &Values) -> Option<Level> {
        let changed =
            self.all.iter().zip(values).filter(|(parameter, value)| parameter.original != **value);
        let changes: Vec<_> =
            changed.filter_map(|(parameter, value)| Some((parameter, (*value)?))).collect();
        let mut blueprint = self.level.blueprint().clone();
        match self.scripted {
            Some(script) => scripted::apply(script, &mut blueprint, &changes)?,
            None => built_in::apply(&mut blueprint, &changes)?,
        }
        Level::new(blueprint).ok()
    }
}
