//! A serde deserializer over parsed TOML.
//!
//! The `toml` crate has one, but its error is only a sentence, and ours must know an unknown key
//! and the keys that would do. This one also has a single type for keys and values, and a single
//! type for tables, spans and dates, so that the compiler makes one copy of each struct's reader.

use super::error::Error;
use serde::de::value::MapAccessDeserializer;
use serde::de::{
    DeserializeSeed, Deserializer, Error as _, MapAccess, SeqAccess, Unexpected, Visitor,
};
use std::borrow::Cow;
use std::ops::Range;
use toml::de::DeValue;
use toml::value::Datetime;
use toml_datetime::de::DatetimeDeserializer;

/// A key or a value, and the bytes at which it is written.
pub(super) struct Item<'a> {
    span: Range<usize>,
    value: Value<'a>,
}

enum Value<'a> {
    Text(Cow<'a, str>),
    Boolean(bool),
    Integer(i64),
    /// An integer that is too large for `i64`.
    Unsigned(u64),
    /// An integer that is too large for either.
    Wide(i128),
    Float(f64),
    /// A number that no type holds, and which kind of number it is.
    Overflow(&'static str),
    List(Vec<Item<'a>>),
    Table(Vec<(Item<'a>, Item<'a>)>),
    /// Serde has no dates, so the `toml` crate's types take one as a table with a special key.
    Date(Vec<(Item<'a>, Item<'a>)>),
}

impl<'a> Item<'a> {
    /// The parser limits nesting, and so this recursion.
    pub(super) fn new(span: Range<usize>, parsed: DeValue<'a>) -> Self {
        let item =
            |parsed: toml::Spanned<DeValue<'a>>| Self::new(parsed.span(), parsed.into_inner());
        let value = match parsed {
            DeValue::String(text) => Value::Text(text),
            DeValue::Boolean(flag) => Value::Boolean(flag),
            DeValue::Integer(number) => {
                let (digits, radix) = (number.as_str(), number.radix());
                i64::from_str_radix(digits, radix)
                    .map(Value::Integer)
                    .or_else(|_| u64::from_str_radix(digits, radix).map(Value::Unsigned))
                    .or_else(|_| i128::from_str_radix(digits, radix).map(Value::Wide))
                    .unwrap_or(Value::Overflow("integer"))
            }
            DeValue::Float(number) => match number.as_str().parse::<f64>() {
                Ok(float) if !float.is_infinite() || number.as_str().contains("inf") => {
                    Value::Float(float)
                }
                _ => Value::Overflow("floating-point"),
            },
            DeValue::Datetime(date) => Self::date(&span, date),
            DeValue::Array(list) => Value::List(list.into_iter().map(item).collect()),
            DeValue::Table(table) => {
                let key = |key: toml::Spanned<_>| Self::text(key.span(), key.into_inner());
                Value::Table(table.into_iter().map(|(name, it)| (key(name), item(it))).collect())
            }
        };
        Self { span, value }
    }

    fn text(span: Range<usize>, text: Cow<'a, str>) -> Self {
        Self { span, value: Value::Text(text) }
    }

    fn date(span: &Range<usize>, date: Datetime) -> Value<'a> {
        let entry = DatetimeDeserializer::<Error>::new(date).next_entry::<String, String>();
        let text = |text: String| Self::text(span.clone(), text.into());
        let entry = entry.ok().flatten().map(|(key, date)| (text(key), text(date)));
        Value::Date(Vec::from_iter(entry))
    }

    /// Whether it is a table, and one of its own keys begins at `offset`.
    pub(super) fn has_key_at(&self, offset: usize) -> bool {
        let Value::Table(entries) = &self.value else { return false };
        entries.iter().any(|(key, _)| key.span.start == offset)
    }

    /// Its name and content as a variant of an enum. A bare name has `nothing` as its content.
    fn as_variant<'r>(&'r self, nothing: &'r Self) -> Result<Entry<'r, 'a>, Error> {
        let fault = match &self.value {
            Value::Text(_) => return Ok((self, nothing)),
            Value::Table(entries) => match &entries[..] {
                [(name, content)] => return Ok((name, content)),
                [] => "wanted exactly 1 element, found 0 elements",
                _ => "wanted exactly 1 element, more than 1 element",
            },
            _ => "wanted string or table",
        };
        Err(Error::custom(fault))
    }

    /// Refuses all but an empty table or list.
    fn refuse_content(&self) -> Result<(), Error> {
        let fault = match &self.value {
            Value::Table(entries) if entries.is_empty() => return Ok(()),
            Value::List(items) if items.is_empty() => return Ok(()),
            Value::Table(_) => "expected empty table",
            Value::List(_) => "expected empty array",
            Value::Text(_) => "expected table, found string",
            Value::Boolean(_) => "expected table, found boolean",
            Value::Float(_) => "expected table, found float",
            Value::Date(_) => "expected table, found datetime",
            _ => "expected table, found integer",
        };
        Err(Error::custom(fault))
    }

    fn locate<T>(&self, result: Result<T, Error>) -> Result<T, Error> {
        result.map_err(|error| error.or_at(self.span.start))
    }
}

impl<'de> Deserializer<'de> for &Item<'de> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.locate(match &self.value {
            Value::Text(Cow::Borrowed(text)) => visitor.visit_borrowed_str(text),
            Value::Text(Cow::Owned(text)) => visitor.visit_str(text),
            Value::Boolean(flag) => visitor.visit_bool(*flag),
            Value::Integer(number) => visitor.visit_i64(*number),
            Value::Unsigned(number) => visitor.visit_u64(*number),
            Value::Wide(number) => visitor.visit_i128(*number),
            Value::Float(number) => visitor.visit_f64(*number),
            Value::Overflow(kind) => Err(Error::custom(format_args!("{kind} number overflowed"))),
            Value::List(items) => visitor.visit_seq(Elements(items.iter())),
            Value::Table(entries) | Value::Date(entries) => visitor
                .visit_map(Entries::new(&mut entries.iter().map(|entry| (&entry.0, &entry.1)))),
        })
    }

    /// TOML has no null, so a value that is there is `Some`.
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.locate(visitor.visit_some(self))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.locate(visitor.visit_newtype_struct(self))
    }

    /// [`toml::Spanned`] asks for a struct of a special name, with a start, an end and a value.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        if !serde_spanned::de::is_spanned(name) {
            return self.deserialize_any(visitor);
        }
        debug_assert_eq!(fields.len(), 3, "a span's fields are its start, its end and its value");
        let own = |value| Item { span: self.span.clone(), value };
        let keys = [0, 1, 2].map(|index| own(Value::Text(fields[index].into())));
        let [start, end] =
            [self.span.start, self.span.end].map(|it| own(Value::Unsigned(it as u64)));
        visitor.visit_map(Entries::new(&mut keys.iter().zip([&start, &end, self])))
    }

    /// A variant is a table of one entry, and `"name"` is short for `{ name = {} }`.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        _variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let nothing = Item { span: self.span.clone(), value: Value::Table(Vec::new()) };
        let mut entry = std::iter::once(self.locate(self.as_variant(&nothing))?);
        self.locate(visitor.visit_enum(MapAccessDeserializer::new(Entries::new(&mut entry))))
    }

    /// A date would pass for a table, whose special key would then be blamed.
    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.value {
            Value::Date(_) => {
                self.locate(Err(Error::invalid_type(Unexpected::Other("a date"), &visitor)))
            }
            _ => self.deserialize_any(visitor),
        }
    }

    /// What a variant with no fields holds.
    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.locate(self.refuse_content().and_then(|()| visitor.visit_unit()))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf
        unit_struct seq tuple tuple_struct identifier ignored_any
    }
}

/// A key and its value.
type Entry<'r, 'a> = (&'r Item<'a>, &'r Item<'a>);

/// Hands a visitor the entries of a table, a span or a variant.
struct Entries<'i, 'r, 'a> {
    rest: &'i mut dyn Iterator<Item = Entry<'r, 'a>>,
    /// The value of the key that was handed over last.
    value: Option<&'r Item<'a>>,
}

impl<'i, 'r, 'a> Entries<'i, 'r, 'a> {
    fn new(rest: &'i mut dyn Iterator<Item = Entry<'r, 'a>>) -> Self {
        Self { rest, value: None }
    }
}

impl<'de> MapAccess<'de> for Entries<'_, '_, 'de> {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Error> {
        let Some((key, value)) = self.rest.next() else { return Ok(None) };
        self.value = Some(value);
        key.locate(seed.deserialize(key)).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Error> {
        let value = self.value.take().expect("serde asks for a key before its value");
        value.locate(seed.deserialize(value))
    }
}

/// Hands a visitor the items of a list.
struct Elements<'r, 'a>(std::slice::Iter<'r, Item<'a>>);

impl<'de> SeqAccess<'de> for Elements<'_, 'de> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Error> {
        self.0.next().map(|item| seed.deserialize(item)).transpose()
    }
}
