//! From what a designer wrote for the keys of a piece or move to the simulation's values.

use super::keys::{MovementKeys, WithMoves};
use super::movement;
use super::movement::MoveSettings;
use crate::legend::WrittenKeys;
use levelproof_platform::{
    Gift, Key, Kind, MAX_PATH_POINTS, Movement, PIXEL, Point, Unit, Value, Values,
};
use levelproof_source::{Problem, Source, parse_toml, suggest};

/// How far a piece may go from where it is drawn.
const MAX_TRAVEL_PIXELS: f64 = 100_000.0;

/// Turns written values into the simulation's, by a level's tile and movement.
///
/// An ability's value is a whole `[movement]` table, whose moves have values in turn. So this and
/// `movement` call each other.
#[derive(Clone, Copy)]
pub(super) struct ValueReader<'a> {
    pub(super) tile: i32,
    pub(super) movement: &'a Movement,
    pub(super) moves: &'a MoveSettings,
}

/// Why a value will not do. Its reader knows the place.
pub(super) struct ValueError {
    cause: String,
    help: Option<String>,
}

impl ValueError {
    /// `place` makes a problem of a cause.
    pub(super) fn at(self, place: impl FnOnce(String) -> Problem) -> Problem {
        place(self.cause).maybe_help(self.help)
    }
}

/// A name as it is compared.
pub(super) fn folded(name: &str) -> String {
    name.trim().to_lowercase()
}

fn number(value: &toml::Value) -> Option<f64> {
    value.as_float().or_else(|| value.as_integer().map(|whole| whole as f64))
}

impl ValueReader<'_> {
    /// The values of those of some keys that a kind has.
    pub(super) fn values(self, kind: &Kind, keys: &WrittenKeys) -> Result<Values, Problem> {
        let mut values = Values::default();
        for (key, written) in kind.keys.iter().filter_map(|key| Some((key, keys.get(key.name)?))) {
            let value = self.value(kind, key, &written.value);
            let value = value.map_err(|error| error.at(|it| written.place.problem(it)))?;
            values = values.with(key.name, value);
        }
        Ok(values)
    }

    pub(super) fn value(
        self,
        kind: &Kind,
        key: &Key,
        written: &toml::Value,
    ) -> Result<Value, ValueError> {
        let mut help = format!("write it like `{} = {}`", key.name, key.example);
        let value = match (key.unit, written) {
            (Unit::Movement, toml::Value::Table(table)) => {
                return self.gift(table).map_err(|problem| ValueError {
                    cause: format!("in `{}`: {}", key.name, problem.cause),
                    help: problem.help,
                });
            }
            (Unit::Flag, toml::Value::Boolean(is_on)) => Some(Value::Flag(*is_on)),
            (Unit::Name, toml::Value::String(name)) => Some(Value::Name(folded(name))),
            (Unit::Name, toml::Value::Integer(number)) => Some(Value::Name(number.to_string())),
            (Unit::Choice(words), toml::Value::String(word)) => {
                help = suggest(word, words.iter().copied());
                let word = folded(word).replace(['_', ' '], "-");
                words.contains(&word.as_str()).then_some(Value::Name(word))
            }
            (Unit::Tiles, _) => self.offset(written).map(Value::Offset),
            (Unit::Path, toml::Value::Array(points)) => {
                let points: Option<Vec<_>> = points.iter().map(|it| self.offset(it)).collect();
                points.filter(|all| (1..=MAX_PATH_POINTS).contains(&all.len())).map(Value::Path)
            }
            (unit, _) => number(written).and_then(|it| unit.number(it, self.movement.tick_rate)),
        };
        value.ok_or_else(|| ValueError {
            cause: format!("`{}` of `{}` must be {}", key.name, kind.name, key.unit.expected()),
            help: Some(help),
        })
    }

    fn offset(self, written: &toml::Value) -> Option<Point> {
        let [across, down] = &written.as_array()?[..] else { return None };
        let length = |tiles| {
            let units = number(tiles)? * f64::from(self.tile);
            (units.abs() <= MAX_TRAVEL_PIXELS * f64::from(PIXEL)).then(|| units.round() as i32)
        };
        Some((length(across)?, length(down)?))
    }

    /// The table is read as a `[movement]` of its own, laid over the level's.
    fn gift(self, table: &toml::Table) -> Result<Value, Problem> {
        let text = toml::to_string(table).map_err(|error| Problem::new("", error))?;
        let source = Source::decode("", text.as_bytes())?;
        let keys: WithMoves<MovementKeys> = parse_toml(&source)?;
        if keys.own.collider.is_some() || keys.own.tick_rate.is_some() {
            return Err(Problem::new("", "an ability cannot change `collider` or `tick_rate`"));
        }
        if keys.own.corner_radius.is_some() {
            return Err(Problem::new("", "an ability cannot change `corner_radius`"));
        }
        let (mut after, mut moves) = (*self.movement, self.moves.clone());
        movement::apply_table(&keys, 0, &mut after, &mut moves, &source)?;
        if moves.is_wall_jump_unknown() && !self.moves.is_wall_jump_unknown() {
            let help = "write `wall_jump = { speed = 430, push = 220 }`, with the game's numbers";
            return Err(Problem::new("", "a wall jump needs its numbers").help(help));
        }
        Ok(Value::Gift(Box::new(Gift { before: *self.movement, after })))
    }
}
