//! A script's arithmetic, on numbers and on ranges of them.
//!
//! Numbers are `f64`, as in Godot, so a countdown ends on the same tick as it does there. IEEE 754
//! fixes the result of each operation here, and so replays agree on every machine. Rounding never
//! puts two results in the other order, so where an operation is monotone, its results at the ends
//! of a range hold all those between.

use serde::{Deserialize, Serialize};

/// Every result is cut down to this size, so none is ever infinite or not a number.
pub const LARGEST: f64 = 1e15;

/// An operation on up to three numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Op {
    Copy,
    Add,
    Subtract,
    Multiply,
    /// By zero it gives 0 for 0, and otherwise the largest number of that sign.
    Divide,
    /// It has the sign of the first.
    Remainder,
    Power,
    Min,
    Max,
    Abs,
    Sign,
    Floor,
    Truncate,
    Round,
    /// 0 for a negative number.
    SquareRoot,
    /// From the first toward the second, by at most the third.
    MoveToward,
}

/// The numbers from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Interval {
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Interval {
    pub(crate) const ANY: Self = Self { low: -LARGEST, high: LARGEST };

    pub(crate) const fn at(value: f64) -> Self {
        Self { low: value, high: value }
    }

    fn around(middle: f64, reach: f64) -> Self {
        Self { low: (middle - reach).max(-LARGEST), high: (middle + reach).min(LARGEST) }
    }

    pub(crate) fn is_exact(self) -> bool {
        self.low == self.high
    }

    pub(crate) fn has(self, value: f64) -> bool {
        self.low <= value && value <= self.high
    }

    pub(crate) fn hull(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// What is in both, if anything is.
    pub(crate) fn common(self, other: Self) -> Option<Self> {
        let (low, high) = (self.low.max(other.low), self.high.min(other.high));
        (low <= high).then_some(Self { low, high })
    }

    fn magnitude(self) -> f64 {
        self.high.max(-self.low)
    }
}

/// As a call that is seldom made, it keeps the next operation from waiting for a clamp.
#[cold]
#[inline(never)]
fn largest_with_sign_of(value: f64) -> f64 {
    LARGEST.copysign(value)
}

fn or_zero(value: f64) -> f64 {
    if value.is_nan() { 0.0 } else { value }
}

impl Op {
    /// Its result.
    #[inline(always)]
    pub fn apply(self, [first, second, third]: [f64; 3]) -> f64 {
        let result = match self {
            Self::Copy => return first,
            Self::Add => first + second,
            Self::Subtract => first - second,
            Self::Multiply => first * second,
            // Adding 0 takes the sign off a zero.
            Self::Divide => or_zero(first / (second + 0.0)),
            Self::Remainder => or_zero(libm::fmod(first, second)),
            Self::Power => or_zero(libm::pow(first + 0.0, second)),
            // No number here is NaN, so these need none of the care that `f64::min` takes.
            Self::Min => return if first < second { first } else { second },
            Self::Max => return if first > second { first } else { second },
            Self::Abs => first.abs(),
            Self::Sign => f64::from(i8::from(first > 0.0) - i8::from(first < 0.0)),
            Self::Floor => first.floor(),
            Self::Truncate => first.trunc(),
            Self::Round => first.round(),
            Self::SquareRoot => first.max(0.0).sqrt(),
            Self::MoveToward if third >= 0.0 => second.clamp(first - third, first + third),
            Self::MoveToward if second < first => first - third,
            Self::MoveToward => first + third,
        };
        if result.abs() <= LARGEST { result } else { largest_with_sign_of(result) }
    }

    /// A range that holds its result for any numbers in these.
    #[inline]
    pub(crate) fn bound(self, [first, second, third]: [Interval; 3]) -> Interval {
        let at = |operands| Interval::at(self.apply(operands));
        let between = |low, high| Interval { low: self.apply(low), high: self.apply(high) };
        let corners = |third: f64| {
            let edge = |first| at([first, second.low, third]).hull(at([first, second.high, third]));
            edge(first.low).hull(edge(first.high))
        };
        match self {
            _ if first.is_exact() && second.is_exact() && third.is_exact() => {
                at([first.low, second.low, third.low])
            }
            Self::Subtract => between([first.low, second.high, 0.0], [first.high, second.low, 0.0]),
            Self::Divide if second.has(0.0) => Interval::ANY,
            Self::Multiply | Self::Divide => corners(0.0),
            Self::Remainder => Interval::around(0.0, second.magnitude()),
            // It is monotone in each number, but may be out in its last place.
            Self::Power if first.low > 0.0 => {
                let Interval { low, high } = corners(0.0);
                Interval::around(low, low * 1e-12).hull(Interval::around(high, high * 1e-12))
            }
            Self::Power => Interval::ANY,
            Self::Abs if first.has(0.0) => Interval { low: 0.0, high: first.magnitude() },
            Self::Abs => corners(0.0),
            Self::MoveToward if third.low >= 0.0 => corners(third.low).hull(corners(third.high)),
            Self::MoveToward => Interval::around(first.low, third.magnitude())
                .hull(Interval::around(first.high, third.magnitude())),
            Self::Copy
            | Self::Add
            | Self::Min
            | Self::Max
            | Self::Sign
            | Self::Floor
            | Self::Truncate
            | Self::Round
            | Self::SquareRoot => {
                between([first.low, second.low, 0.0], [first.high, second.high, 0.0])
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_holds_the_result_of_each_of_its_numbers() {
        use Op::*;
        let all = [
            Copy, Add, Subtract, Multiply, Divide, Remainder, Power, Min, Max, Abs, Sign, Floor,
            Truncate, Round, SquareRoot, MoveToward,
        ];
        for mut random in (0..20_000).map(fastrand::Rng::with_seed) {
            let op = random.choice(all).unwrap();
            let ranges = [(); 3].map(|()| {
                let ends = [(); 2].map(|()| match random.u8(..12) {
                    0 => LARGEST * f64::from(random.i8(-1..=1)),
                    1..5 => random.i8(-3..=3).into(),
                    _ => (random.f64() - 0.5) * 20.0,
                });
                Interval::at(ends[0]).hull(Interval::at(ends[random.usize(..2)]))
            });
            let bound = op.bound(ranges);
            assert_eq!(bound.common(Interval::ANY), Some(bound), "{op:?} of {ranges:?}");
            for _ in 0..20 {
                let numbers = ranges.map(|Interval { low, high }| {
                    let inside = [low, high, 0.0, low + random.f64() * (high - low)];
                    inside[random.usize(..4)].clamp(low, high)
                });
                assert!(bound.has(op.apply(numbers)), "{op:?} of {numbers:?} in {ranges:?}");
            }
        }
    }
}
