//! A table that has the fields of a struct, and a key for each of [`Moves::KINDS`].
//!
//! Serde's own `flatten` would lose the places of the values, and accept unknown keys.

use crate::legend::OpenTable;
use levelproof_platform::{Kind, Moves};
use levelproof_source::Spanned;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::value::StringDeserializer;
use serde::de::{self, DeserializeSeed, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

/// A table with the fields of `T`, and a key for any of the moves.
pub(crate) struct WithMoves<T> {
    pub(crate) own: T,
    pub(crate) moves: Vec<(&'static Kind, Spanned<MoveKey>)>,
}

impl<T: JsonSchema> JsonSchema for WithMoves<T> {
    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        T::json_schema(generator)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for WithMoves<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct Table<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> Visitor<'de> for Table<T> {
            type Value = WithMoves<T>;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("a [movement] table")
            }

            fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Self::Value, A::Error> {
                let mut filter = MoveFilter { table, fields: &[], moves: Vec::new() };
                Ok(WithMoves { own: T::deserialize(&mut filter)?, moves: filter.moves })
            }
        }
        from.deserialize_map(Table(PhantomData))
    }
}

/// Keeps the moves of a table, and passes its other keys on to the struct.
struct MoveFilter<A> {
    table: A,
    fields: &'static [&'static str],
    moves: Vec<(&'static Kind, Spanned<MoveKey>)>,
}

impl<'de, A: MapAccess<'de>> Deserializer<'de> for &mut MoveFilter<A> {
    type Error = A::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, A::Error> {
        visitor.visit_map(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, A::Error> {
        self.fields = fields;
        visitor.visit_map(self)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for MoveFilter<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        while let Some(name) = self.table.next_key_seed(KnownKey(self.fields))? {
            match Moves::KINDS.iter().find(|kind| kind.name == name) {
                Some(kind) => self.moves.push((kind, self.table.next_value()?)),
                None => return seed.deserialize(StringDeserializer::new(name)).map(Some),
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.table.next_value_seed(seed)
    }
}

/// A key that is one of these fields, or a move. Any other is refused while its place is known.
struct KnownKey(&'static [&'static str]);

impl<'de> DeserializeSeed<'de> for KnownKey {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<String, D::Error> {
        let name = String::deserialize(from)?;
        // Serde wants a list that lasts. One will do, since only one struct has moves.
        static KNOWN: std::sync::OnceLock<Vec<&str>> = std::sync::OnceLock::new();
        let moves = Moves::KINDS.iter().map(|kind| kind.name);
        let known = KNOWN.get_or_init(|| self.0.iter().copied().chain(moves).collect());
        debug_assert!(known.starts_with(self.0), "a second struct with moves needs its own list");
        if known.contains(&name.as_str()) {
            return Ok(name);
        }
        Err(de::Error::unknown_field(&name, known))
    }
}

/// What a file says of one move.
pub(crate) enum MoveKey {
    Switch(bool),
    /// The value of its only key.
    Number(f64),
    Table(OpenTable),
}

impl<'de> Deserialize<'de> for MoveKey {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct AnyForm;
        impl<'de> Visitor<'de> for AnyForm {
            type Value = MoveKey;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("`true`, `false` or a table of the move's keys")
            }

            fn visit_bool<E: de::Error>(self, is_on: bool) -> Result<MoveKey, E> {
                Ok(MoveKey::Switch(is_on))
            }

            fn visit_i64<E: de::Error>(self, number: i64) -> Result<MoveKey, E> {
                Ok(MoveKey::Number(number as f64))
            }

            fn visit_f64<E: de::Error>(self, number: f64) -> Result<MoveKey, E> {
                Ok(MoveKey::Number(number))
            }

            fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<MoveKey, A::Error> {
                let entries = std::iter::from_fn(|| table.next_entry().transpose());
                entries.collect::<Result<_, _>>().map(MoveKey::Table)
            }
        }
        from.deserialize_any(AnyForm)
    }
}
