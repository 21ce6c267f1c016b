//! What the formulas of a legend's entry come to for one tile or object.

use super::paths::DrawnLines;
use super::piece::MapPiece;
use super::properties;
use crate::kinds::platform::formula::{EvalError, Formula, text_of, texts_in};
use levelproof_platform::{Key, Kind, Unit};
use levelproof_source::{Problem, Source};
use toml::Value;

/// Evaluates the formulas of one piece's legend entry.
pub(super) struct Formulas<'a> {
    pub(super) piece: &'a MapPiece<'a>,
    pub(super) lines: &'a DrawnLines<'a>,
    pub(super) source: &'a Source,
}

impl<'a> Formulas<'a> {
    /// What the entry says of a key, if that has a formula in it.
    pub(super) fn written(&self, key: &Key) -> Option<&'a Value> {
        let written = &self.piece.entry.details.keys.get(key.name)?.value;
        (key.unit.takes_formula() && !texts_in(written).is_empty()).then_some(written)
    }

    /// The one property that a key's formula names, if it does no more than that.
    pub(super) fn lone_property(&self, key: &Key) -> Option<String> {
        match Formula::parse(text_of(self.written(key)?)?) {
            Ok(Formula::Property(name)) => Some(name),
            _ => None,
        }
    }

    /// Whether a formula for one of a kind's keys reads a property.
    pub(super) fn reads(&self, kind: &Kind, property: &str) -> bool {
        let texts = kind.keys.iter().filter_map(|key| self.written(key)).flat_map(texts_in);
        let mut formulas = texts.flat_map(Formula::parse);
        formulas.any(|it| it.properties().iter().any(|name| name.eq_ignore_ascii_case(property)))
    }

    /// A key's value, if it has a formula. One that is no number is absent if its property is.
    pub(super) fn value(&self, key: &Key) -> Result<Option<Value>, Problem> {
        let Some(written) = self.written(key) else { return Ok(None) };
        match self.lone_property(key).filter(|_| key.unit.range().is_none()) {
            Some(name) => Ok(properties::value(self.piece.prototype, &name, key.unit)),
            None => self.worked_out(key, written).map(Some),
        }
    }

    fn worked_out(&self, key: &Key, written: &Value) -> Result<Value, Problem> {
        if let Value::Array(items) = written {
            let items = items.iter().map(|item| self.worked_out(key, item));
            return items.collect::<Result<_, _>>().map(Value::Array);
        }
        let Some(text) = text_of(written) else { return Ok(written.clone()) };
        let here = |cause| self.source.problem(self.piece.offset, cause);
        let reads = format!("`{} = \"={text}\"` in the legend reads", key.name);
        match Formula::parse(text)
            .map_err(|error| here(error.to_string()))?
            .value(&|name| self.property(name))
        {
            Ok(number) if key.unit == Unit::Flag => Ok((number != 0.0).into()),
            Ok(number) => Ok(number.into()),
            Err(EvalError::Missing(name)) => {
                Err(here(format!("{reads} `{name}`, which this lacks"))
                    .help(format!("give it that property, or a default, as in `({name} or 1)`")))
            }
            Err(EvalError::NotNumber { property, text }) => {
                Err(here(format!("{reads} `{property}`, and its `{text}` is not a number")))
            }
        }
    }

    fn property(&self, name: &str) -> Option<String> {
        let own = properties::text(self.piece.prototype, name).map(str::to_owned);
        own.or_else(|| self.measure(&name.to_lowercase()).map(|pixels| pixels.to_string()))
    }

    /// A size, or a place in the piece's own map. Copies of a tile share their keys, so have no place.
    fn measure(&self, name: &str) -> Option<f64> {
        let (prototype, shift) = (self.piece.prototype, self.piece.part.shift);
        let own = (self.piece.at.0 - shift.0, self.piece.at.1 - shift.1);
        let (place, axis) = match name.rsplit_once('.') {
            Some((reference, axis)) => {
                (self.lines.point(prototype.links.reference(reference)?), axis)
            }
            None => (prototype.cell.is_none().then_some(own), name),
        };
        match (name, axis) {
            ("width", _) => Some(prototype.figure.outline.area.size().0),
            ("height", _) => Some(prototype.figure.outline.area.size().1),
            (_, "x") => Some(place?.0),
            (_, "y") => Some(place?.1),
            _ => None,
        }
    }
}
