//! The kinds of figure, each refused as it is read if it makes no sense.

use schemars::JsonSchema;
use serde::Deserialize;
use std::fmt;

/// A range, ends included.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(try_from = "Vec<f64>")]
pub struct Span {
    /// 0 or more.
    pub least: f64,
    /// Infinite if there is no limit.
    pub most: f64,
}

impl Span {
    /// Whether a value is within it.
    pub fn contains(self, value: f64) -> bool {
        (self.least..=self.most).contains(&value)
    }
}

impl TryFrom<Vec<f64>> for Span {
    type Error = &'static str;

    fn try_from(ends: Vec<f64>) -> Result<Self, Self::Error> {
        match ends[..] {
            [least, most] if least.is_finite() && 0.0 <= least && least <= most => {
                Ok(Self { least, most })
            }
            _ => Err("expected [least, most], such as [2, 5] or [100, inf]"),
        }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self { least, most } if most.is_infinite() => write!(out, "{least} or more"),
            Self { least, most } if least == most => write!(out, "{least}"),
            Self { least, most } => write!(out, "{least} to {most}"),
        }
    }
}

/// One stretch of a sitting.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// What it is for.
    pub name: String,
    /// When it falls.
    pub minutes: Span,
    /// How intense it is, out of 10.
    pub intensity: Span,
}

/// Points of interest to a room, by how far out the room lies.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Density {
    /// On the route.
    pub near: Span,
    /// One link from it.
    pub middle: Span,
    /// Farther.
    pub far: Span,
}

macro_rules! bounded {
    ($name:ident, $most:expr, $expected:literal) => {
        #[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
        #[serde(try_from = "f64")]
        pub(super) struct $name(f64);

        impl TryFrom<f64> for $name {
            type Error = &'static str;

            fn try_from(value: f64) -> Result<Self, Self::Error> {
                (0.0..=$most).contains(&value).then_some(Self(value)).ok_or($expected)
            }
        }

        impl From<$name> for f64 {
            fn from(value: $name) -> Self {
                value.0
            }
        }
    };
}

bounded!(Share, 1.0, "expected a share from 0 to 1, such as 0.7");
bounded!(Intensity, 10.0, "expected an intensity from 0 to 10");
bounded!(Amount, f64::INFINITY, "expected a number, 0 or more");
