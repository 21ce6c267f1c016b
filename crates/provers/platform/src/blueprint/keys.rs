//! What a piece or a move says of itself: its name, and the keys that a designer can give it.
//!
//! Readers, the schema, the editor's forms, the reference and the random tests are all made from this.

use crate::geometry::DEGREE;
use crate::{Length, Movement, PIXEL, Point, Speed, Ticks};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// A kind of piece or move.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct Kind {
    /// What a legend, or `[movement]`, calls it.
    pub name: &'static str,
    /// Its rule, in a sentence or two of Markdown.
    pub about: &'static str,
    /// What can be said of it.
    pub keys: &'static [Key],
    /// Its word in `needs`, if a level could be unbeatable without it.
    pub need: Option<&'static str>,
    /// Whether alike cells that lie side by side are one piece.
    pub joins: bool,
    /// Whether it is wall, at least in part or for a time.
    pub is_solid: bool,
}

impl Kind {
    pub(crate) const fn new(name: &'static str, about: &'static str, keys: &'static [Key]) -> Self {
        Self { name, about, keys, need: Some(name), joins: false, is_solid: false }
    }

    /// The key with a name.
    pub fn key(&self, name: &str) -> Option<&'static Key> {
        self.keys.iter().find(|key| key.name == name)
    }

    /// What is wrong with some values for it, if anything is.
    pub fn fault(&self, values: &Values, tick_rate: u32) -> Option<String> {
        let of_value = |(name, value): (&str, &Value)| match self.key(name) {
            None if self.key("path").is_some() && is_of_timetable(name, value) => None,
            None => Some(format!("`{}` has no key `{name}`", self.name)),
            Some(key) if key.unit.holds(value, tick_rate) => None,
            Some(key) => Some(format!("`{name}` of `{}` is {}", self.name, key.unit.expected())),
        };
        let mut required = self.keys.iter().filter(|key| key.is_required);
        let missing = required.find(|key| values.get(key.name).is_none());
        let missing = missing.map(|key| {
            format!("`{}` needs `{}`, as in `{1} = {}`", self.name, key.name, key.example)
        });
        missing.or_else(|| values.iter().find_map(of_value))
    }
}

/// One thing that can be said of a piece or move.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct Key {
    /// As a designer writes it.
    pub name: &'static str,
    /// What kind of value it takes.
    pub unit: Unit,
    /// A value that suits the built-in games, as TOML.
    pub example: &'static str,
    /// What it means, and what holds if it is left out.
    pub about: &'static str,
    /// Whether it must be given.
    pub is_required: bool,
    /// Whether an object's property of this name is passed over, since it often means something else.
    pub is_legend_only: bool,
}

impl Key {
    pub(crate) const fn new(
        name: &'static str,
        unit: Unit,
        example: &'static str,
        about: &'static str,
    ) -> Self {
        Self { name, unit, example, about, is_required: false, is_legend_only: false }
    }

    pub(crate) const fn legend_only(self) -> Self {
        Self { is_legend_only: true, ..self }
    }

    pub(crate) const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }
}

/// What a designer writes for a key, and the [`Value`] that it becomes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    /// Pixels a second, for a [`Value::Speed`].
    Speed,
    /// The same, and negative to the left.
    Velocity,
    /// For [`Value::Ticks`].
    Seconds,
    /// For a [`Value::Length`].
    Pixels,
    /// That of a circle to go round, in pixels, for a [`Value::Length`].
    Radius,
    /// Clockwise, for a [`Value::Angle`].
    Degrees,
    /// `[across, down]` in tiles, for a [`Value::Offset`].
    Tiles,
    /// A list of those, for a [`Value::Path`].
    Path,
    /// Any text, for a [`Value::Name`].
    Name,
    /// One of these words, for a [`Value::Name`].
    Choice(&'static [&'static str]),
    /// `true` or `false`, for a [`Value::Flag`].
    Flag,
    /// A table of `[movement]` keys, for a [`Value::Gift`].
    Movement,
}

/// The most points of a path.
pub const MAX_PATH_POINTS: usize = 256;
/// How far a piece may travel from where it is drawn, along either axis.
const MAX_TRAVEL: Length = 100_000 * PIXEL;

pub(crate) fn is_within_travel((across, down): &Point) -> bool {
    across.unsigned_abs().max(down.unsigned_abs()) <= MAX_TRAVEL as u32
}

impl Unit {
    /// The numbers that a designer may write, if it is a number.
    pub fn range(self) -> Option<RangeInclusive<f64>> {
        match self {
            Self::Speed => Some(1.0..=6_000.0),
            Self::Velocity => Some(-6_000.0..=6_000.0),
            Self::Seconds => Some(0.0..=120.0),
            Self::Pixels => Some(0.0..=64.0),
            Self::Radius => Some(0.0..=4_096.0),
            Self::Degrees => Some(-360.0..=360.0),
            _ => None,
        }
    }

    /// Whether a key of this unit says where a piece goes.
    pub fn is_way(self) -> bool {
        matches!(self, Self::Tiles | Self::Path | Self::Radius)
    }

    /// Whether text that begins with `=` is a formula, and not the value itself.
    pub fn takes_formula(self) -> bool {
        !matches!(self, Self::Name | Self::Movement)
    }

    /// What a designer may write, for an error or a page.
    pub fn expected(self) -> String {
        match self {
            Self::Speed => "1 to 6,000 pixels a second".into(),
            Self::Velocity => "-6,000 to 6,000 pixels a second".into(),
            Self::Seconds => "0 to 120 seconds".into(),
            Self::Pixels => "0 to 64 pixels".into(),
            Self::Radius => "0 to 4,096 pixels".into(),
            Self::Degrees => "-360 to 360 degrees".into(),
            Self::Tiles => "[across, down] in tiles, up to 100,000 pixels".into(),
            Self::Path => format!("a list of 1 to {MAX_PATH_POINTS} [across, down] in tiles"),
            Self::Name => "any text".into(),
            Self::Choice(words) => format!("one of `{}`", words.join("`, `")),
            Self::Flag => "true or false".into(),
            Self::Movement => "a table of [movement] keys".into(),
        }
    }

    /// The value of a designer's number, unless it is out of range or no number is wanted.
    pub fn number(self, number: f64, tick_rate: u32) -> Option<Value> {
        self.range().filter(|range| range.contains(&number))?;
        let (pixel, rate) = (f64::from(PIXEL), f64::from(tick_rate));
        Some(match self {
            Self::Seconds => Value::Ticks((number * rate).round() as u32),
            Self::Pixels | Self::Radius => Value::Length((number * pixel).round() as i32),
            Self::Degrees => Value::Angle((number * f64::from(DEGREE)).round() as i32),
            _ => Value::Speed((number * pixel / rate).round() as i32),
        })
    }

    fn holds(self, value: &Value, tick_rate: u32) -> bool {
        let is_in_range = || {
            let (range, number) = (self.range()?, value.number(tick_rate)?);
            // Rounding to whole units a tick may take a speed a little past either end.
            Some((range.start() - 0.1..=range.end() + 0.1).contains(&number))
        };
        match (self, value) {
            (Self::Speed | Self::Velocity, Value::Speed(_))
            | (Self::Seconds, Value::Ticks(_))
            | (Self::Degrees, Value::Angle(_))
            | (Self::Pixels | Self::Radius, Value::Length(0..)) => is_in_range() == Some(true),
            (Self::Tiles, Value::Offset(offset)) => is_within_travel(offset),
            (Self::Path, Value::Path(points)) => {
                (1..=MAX_PATH_POINTS).contains(&points.len()) && points.iter().all(is_within_travel)
            }
            (Self::Choice(words), Value::Name(word)) => words.contains(&word.as_str()),
            (Self::Name, Value::Name(_))
            | (Self::Flag, Value::Flag(_))
            | (Self::Movement, Value::Gift(_)) => true,
            _ => false,
        }
    }
}

/// A key's value, in the simulation's units.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    /// In units a tick.
    Speed(Speed),
    /// A time.
    Ticks(Ticks),
    /// In units.
    Length(Length),
    /// From where the piece is drawn.
    Offset(Point),
    /// The places that a piece goes to in turn, from where it is drawn.
    Path(Vec<Point>),
    /// Names are compared as they are, so a reader folds their case.
    Name(String),
    /// Yes or no.
    Flag(bool),
    /// A change to the movement.
    Gift(Box<Gift>),
    /// In sixteenths of a degree.
    Angle(i32),
}

impl Value {
    /// The number that a designer would write for it, if it is one.
    pub fn number(&self, tick_rate: u32) -> Option<f64> {
        let (pixel, rate) = (f64::from(PIXEL), f64::from(tick_rate));
        match *self {
            Self::Speed(speed) => Some(f64::from(speed) * rate / pixel),
            Self::Ticks(ticks) => Some(f64::from(ticks) / rate),
            Self::Length(length) => Some(f64::from(length) / pixel),
            Self::Angle(angle) => Some(f64::from(angle) / f64::from(DEGREE)),
            _ => None,
        }
    }
}

/// A change to the movement: whatever differs between two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gift {
    /// The level's own movement.
    pub before: Movement,
    /// The same with the change made.
    pub after: Movement,
}

/// The keys that one piece or move was given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Values(BTreeMap<String, Value>);

impl Values {
    /// The same with one more key, or another value for it.
    #[must_use]
    pub fn with(mut self, key: &str, value: Value) -> Self {
        self.0.insert(key.to_owned(), value);
        self
    }

    /// The same without a key.
    #[must_use]
    pub fn without(mut self, key: &str) -> Self {
        self.0.remove(key);
        self
    }

    /// The value of a key, if it was given.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.0.get(key)
    }

    /// Each key and its value, in alphabetical order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value))
    }

    /// Each value, to be changed.
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        self.0.values_mut()
    }

    /// A key's [`Value::Speed`].
    pub fn speed(&self, key: &str) -> Option<Speed> {
        if let Some(&Value::Speed(speed)) = self.get(key) { Some(speed) } else { None }
    }

    /// A key's [`Value::Ticks`].
    pub fn ticks(&self, key: &str) -> Option<Ticks> {
        if let Some(&Value::Ticks(ticks)) = self.get(key) { Some(ticks) } else { None }
    }

    /// A key's [`Value::Length`].
    pub fn length(&self, key: &str) -> Option<Length> {
        if let Some(&Value::Length(length)) = self.get(key) { Some(length) } else { None }
    }

    /// A key's [`Value::Angle`].
    pub fn angle(&self, key: &str) -> Option<i32> {
        if let Some(&Value::Angle(angle)) = self.get(key) { Some(angle) } else { None }
    }

    /// A key's [`Value::Name`], or nothing but `""` if it was not given.
    pub fn name(&self, key: &str) -> &str {
        if let Some(Value::Name(name)) = self.get(key) { name } else { "" }
    }

    /// Whether a key's [`Value::Flag`] is given and true.
    pub fn is(&self, key: &str) -> bool {
        self.get(key) == Some(&Value::Flag(true))
    }

    /// The same pixels and seconds at another tick rate.
    pub(crate) fn at_rate(mut self, old: u32, new: u32) -> Self {
        let times = |value: f64, over: u32, under: u32| value * f64::from(over) / f64::from(under);
        for value in self.values_mut() {
            match value {
                Value::Speed(speed) => *speed = times((*speed).into(), old, new).round() as i32,
                Value::Ticks(ticks) => *ticks = times((*ticks).into(), new, old).round() as u32,
                _ => {}
            }
        }
        self
    }
}

// A timetable is kept among a piece's values under these names, which are no key of any kind.
pub(crate) const TIMETABLE_OFFSETS: &str = "track";

pub(crate) const TIMETABLE_STOPS: &str = "track_stops";

pub(crate) const TIMETABLE_ON_LEAVE: &str = "on_leave";

/// Whether a value is a part of a timetable.
fn is_of_timetable(name: &str, value: &Value) -> bool {
    matches!(
        (name, value),
        (TIMETABLE_OFFSETS, Value::Path(_))
            | (TIMETABLE_STOPS, Value::Flag(_))
            | (TIMETABLE_ON_LEAVE, Value::Name(_))
    )
}
