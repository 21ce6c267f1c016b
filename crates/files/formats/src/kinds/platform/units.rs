//! From a designer's pixels, tiles and seconds to the simulation's whole units.

use super::keys::Number;
use levelproof_platform::{CHARGE_UNIT, Cell, MAX_PIXELS, Movement, PIXEL};
use levelproof_source::{Problem, Source};

/// What a number is written in, and how many of the simulation's units one of those is.
#[derive(Clone, Copy)]
pub(super) struct Unit {
    /// What follows a number in a message, with its space.
    suffix: &'static str,
    scale: f64,
}

impl Unit {
    const fn new(suffix: &'static str, scale: f64) -> Self {
        Self { suffix, scale }
    }

    /// The values from `least` to `most` of this unit.
    pub(super) const fn between(self, least: f64, most: f64) -> Quantity {
        Quantity { least, most, unit: self }
    }
}

pub(super) const PIXELS: Unit = Unit::new(" pixels", PIXEL as f64);
pub(super) const POINTS: Unit = Unit::new(" points", CHARGE_UNIT as f64);
pub(super) const DEGREES: Unit = Unit::new(" degrees", 1.0);
pub(super) const SHARE: Unit = Unit::new("", Movement::UNCUT as f64);

/// The values that a key may have, in its unit.
#[derive(Clone, Copy)]
pub(super) struct Quantity {
    least: f64,
    most: f64,
    unit: Unit,
}

/// Ticks a second, from which come the quantities that have time in them.
#[derive(Clone, Copy)]
pub(super) struct TickRate(f64);

impl TickRate {
    pub(super) fn of(movement: &Movement) -> Self {
        Self(movement.tick_rate.into())
    }

    pub(super) fn seconds(self, least: f64, most: f64) -> Quantity {
        Unit::new(" seconds", self.0).between(least, most)
    }

    /// From two ticks to a minute. Times round to the nearest tick, so the least is 1.5 ticks: that is
    /// 150 / rate hundredths of a second, rounded up to a whole hundredth for the message.
    pub(super) fn period(self) -> Quantity {
        self.seconds((150.0 / self.0).ceil() / 100.0, 60.0)
    }

    /// From one tick to 4 seconds, or to as many ticks as the simulation's timers count. As for
    /// `period`, the ends are half a tick and 255 ticks, in hundredths of a second rounded inward.
    pub(super) fn moment(self) -> Quantity {
        self.seconds((50.0 / self.0).ceil() / 100.0, ((25_500.0 / self.0).floor() / 100.0).min(4.0))
    }

    pub(super) fn speed(self, least: f64) -> Quantity {
        Unit::new(" pixels a second", PIXELS.scale / self.0).between(least, 6_000.0)
    }

    pub(super) fn acceleration(self) -> Quantity {
        Unit::new(" pixels a second squared", PIXELS.scale / self.0 / self.0)
            .between(0.0, 100_000.0)
    }

    /// An acceleration that does not round to nothing. One unit a tick squared is rate² / `PIXEL`
    /// pixels a second squared.
    pub(super) fn pull(self) -> Quantity {
        Quantity { least: (self.0 * self.0 / PIXELS.scale).ceil(), ..self.acceleration() }
    }

    /// A rate at which charge fills or drains.
    pub(super) fn flow(self) -> Quantity {
        Unit::new(" points a second", POINTS.scale / self.0).between(0.0, 10_000.0)
    }
}

/// The value of a key that counts something.
pub(super) fn whole(
    source: &Source,
    key: &str,
    number: &Number,
    range: std::ops::RangeInclusive<u32>,
) -> Result<u32, Problem> {
    let (value, least, most) = (*number.get_ref(), *range.start(), *range.end());
    if value.fract() == 0.0 && (least.into()..=most.into()).contains(&value) {
        return Ok(value as u32);
    }
    let cause = format!("`{key}` must be a whole number from {least} to {most}");
    Err(source.problem(number.span().start, cause))
}

impl Quantity {
    /// Tiles of a size, as many as fit between two numbers of pixels.
    pub(super) fn tiles(tile: i32, least: i32, most: i32) -> Self {
        let count = |pixels: i32| f64::from(pixels * PIXEL / tile);
        Unit::new(" tiles", tile.into()).between(count(least), count(most))
    }

    /// The value of `key`, rounded to the nearest of the simulation's units.
    pub(super) fn read(self, source: &Source, key: &str, number: &Number) -> Result<i32, Problem> {
        let Self { least, most, unit: Unit { suffix, scale } } = self;
        if !(least..=most).contains(number.get_ref()) {
            let cause = format!("`{key}` must be from {least} to {most}{suffix}");
            return Err(source.problem(number.span().start, cause));
        }
        Ok((number.get_ref() * scale).round() as i32)
    }

    /// The same for a key that may be left out, of a setting that may be absent.
    pub(super) fn read_or_keep(
        self,
        source: &Source,
        key: &str,
        number: &Option<Number>,
        usual: Option<i32>,
    ) -> Result<Option<i32>, Problem> {
        number.as_ref().map_or(Ok(usual), |number| self.read(source, key, number).map(Some))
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
pub(super) fn fixed_list<'a, const COUNT: usize>(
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
    let [column, row] = fixed_list(source, offset, numbers, ["column", "row"])?;
    let index = |number: &Number| {
        let value = *number.get_ref();
        let is_index = (0.0..=MAX_PIXELS as f64).contains(&value) && value.fract() == 0.0;
        is_index.then_some(value as usize).ok_or_else(|| {
            source.problem(number.span().start, "expected a column or row: a whole number, from 0")
        })
    };
    Ok(Cell { column: index(column)?, row: index(row)? })
}

/// The whole number of the simulation's units that is nearest to a length in pixels.
pub(super) fn to_units(pixels: f64) -> i32 {
    (pixels * f64::from(PIXEL)).round() as i32
}

/// A length of the simulation's, in pixels.
pub(super) fn to_pixels(units: i32) -> f64 {
    f64::from(units) / f64::from(PIXEL)
}
