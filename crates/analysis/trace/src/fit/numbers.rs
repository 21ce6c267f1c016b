//! A level with one number of its movement changed, for tuning.

use super::parameter::Scale;
use super::parameter_space::ParameterSpace;
use super::to_figures;
use levelproof_formats::PlatformEntry;
use levelproof_platform::Level;

/// A number that says how the player moves, in the units in which a designer writes it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MovementNumber {
    /// The table of a game file that sets it.
    pub table: &'static str,
    /// `wall_jump.push` for a key of a move.
    pub key: String,
    /// Never 0.
    pub value: f64,
}

/// The numbers of one level's movement or controller.
pub struct MovementNumbers<'a>(ParameterSpace<'a>);

impl<'a> MovementNumbers<'a> {
    /// With a controller, this compiles its script once for each number.
    pub fn of(entry: &'a PlatformEntry) -> Self {
        Self(ParameterSpace::of(entry))
    }

    /// The commonest come first.
    pub fn all(&self) -> impl Iterator<Item = MovementNumber> {
        self.0.all.iter().filter_map(|parameter| {
            let value = four_figures(parameter.original.filter(|&value| value != 0.0)?);
            Some(MovementNumber { table: parameter.table, key: parameter.key.clone(), value })
        })
    }

    /// A number's value times `factor`, rounded as a designer would write it.
    pub fn scaled(&self, key: &str, factor: f64) -> Option<f64> {
        let parameter = self.0.all.iter().find(|parameter| parameter.key == key)?;
        let value = parameter.original? * factor;
        Some(four_figures(match parameter.kind {
            Scale::Discrete { step, .. } => (value / step).round() * step,
            Scale::Continuous { .. } if parameter.is_whole || value.abs() >= 100.0 => value.round(),
            Scale::Continuous { .. } => value,
        }))
    }

    /// The level with another value for a number. `None` if a game file could not have it.
    pub fn level_with(&self, key: &str, value: f64) -> Option<Level> {
        let mut values = self.0.originals();
        values[self.0.all.iter().position(|parameter| parameter.key == key)?] = Some(value);
        self.0.level(&values)
    }
}

fn four_figures(value: f64) -> f64 {
    to_figures(value, 4)
}
