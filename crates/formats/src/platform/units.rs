//! From a designer's pixels, tiles and seconds to the simulation's whole units.

use super::keys::Number;
use crate::{Problem, Source};
use levelproof_platform::{CHARGE_UNIT, Cell, MAX_PIXELS, PIXEL, TICKS_PER_SECOND};

const TICKS: i32 = TICKS_PER_SECOND as i32;

/// What a number is written in, and how many of the simulation's units one of those is.
#[derive(Clone, Copy)]
pub(super) struct Unit(&'static str, i32);

pub(super) const PIXELS: Unit = Unit("pixels", PIXEL);
pub(super) const SPEED: Unit = Unit("pixels a second", PIXEL / TICKS);
pub(super) const ACCELERATION: Unit = Unit("pixels a second squared", PIXEL / TICKS / TICKS);
pub(super) const SECONDS: Unit = Unit("seconds", TICKS);
pub(super) const POINTS: Unit = Unit("points", CHARGE_UNIT);
pub(super) const RATE: Unit = Unit("points a second", CHARGE_UNIT / TICKS);
pub(super) const DEGREES: Unit = Unit("degrees", 1);

/// The values that a key may have, in its unit.
#[derive(Clone, Copy)]
pub(super) struct Measure(pub(super) f64, pub(super) f64, pub(super) Unit);

pub(super) const PERIOD: Measure = Measure(0.03, 60.0, SECONDS);

impl Measure {
    /// Tiles of a size, as many as fit between two numbers of pixels.
    pub(super) fn tiles(tile: i32, least: i32, most: i32) -> Self {
        let count = |pixels: i32| f64::from(pixels * PIXEL / tile);
        Self(count(least), count(most), Unit("tiles", tile))
    }

    /// The value of `key`, rounded to the nearest of the simulation's units.
    pub(super) fn read(self, source: &Source, key: &str, number: &Number) -> Result<i32, Problem> {
        let Self(least, most, Unit(unit, scale)) = self;
        if !(least..=most).contains(number.get_ref()) {
            let cause = format!("`{key}` must be from {least} to {most} {unit}");
            return Err(source.problem(number.span().start, cause));
        }
        Ok((number.get_ref() * f64::from(scale)).round() as i32)
    }

    /// The same for a key that may be left out.
    pub(super) fn read_or(
        self,
        source: &Source,
        key: &str,
        number: &Option<Number>,
        usual: impl Into<i32>,
    ) -> Result<i32, Problem> {
        number.as_ref().map_or(Ok(usual.into()), |number| self.read(source, key, number))
    }
}

/// The numbers of the list at `offset`, one for each of `parts`.
pub(super) fn listed<'a, const COUNT: usize>(
    source: &Source,
    offset: usize,
    numbers: &'a [Number],
    parts: [&str; COUNT],
) -> Result<&'a [Number; COUNT], Problem> {
    numbers.try_into().map_err(|_| {
        source.problem(offset, format!("expected {COUNT} numbers: [{}]", parts.join(", ")))
    })
}

/// A whole column and row.
pub(super) fn cell(source: &Source, offset: usize, numbers: &[Number]) -> Result<Cell, Problem> {
    let [column, row] = listed(source, offset, numbers, ["column", "row"])?;
    let index = |number: &Number| {
        let value = *number.get_ref();
        let is_index = (0.0..=MAX_PIXELS as f64).contains(&value) && value.fract() == 0.0;
        is_index.then_some(value as usize).ok_or_else(|| {
            source.problem(number.span().start, "expected a column or row: a whole number, from 0")
        })
    };
    Ok(Cell { column: index(column)?, row: index(row)? })
}
