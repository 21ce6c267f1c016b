//! Reading and changing any key, however its table is written.

use super::Document;
use serde_json::{Map, Value as Json};
use toml_edit::{Array, ArrayOfTables, InlineTable, Item, Table, Value};

/// One segment of the path to a value, such as `levels` or `0` in `levels[0].file`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum KeySegment {
    /// Into a table.
    Name(String),
    /// Into a list.
    Index(usize),
}

impl From<&str> for KeySegment {
    fn from(name: &str) -> Self {
        Self::Name(name.to_owned())
    }
}

impl From<usize> for KeySegment {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

/// A list of [`KeySegment`]s, from names and indices.
#[macro_export]
macro_rules! keys {
    ($($key:expr),*) => { [$($crate::KeySegment::from($key)),*] };
}

/// A number as a person would write it: `3` and not `3.0`, and with no dust from arithmetic.
pub fn number(value: f64) -> Json {
    let value = (value * 1e6).round() / 1e6;
    if value.fract() == 0.0 && value.abs() < 1e15 { (value as i64).into() } else { value.into() }
}

pub(super) fn to_json(item: &Item) -> Json {
    if let Some(table) = item.as_table_like() {
        return table.iter().map(|(key, item)| (key, to_json(item))).collect();
    }
    match item.as_value() {
        Some(Value::String(text)) => text.value().as_str().into(),
        Some(Value::Integer(number)) => (*number.value()).into(),
        Some(Value::Float(number)) => (*number.value()).into(),
        Some(Value::Boolean(flag)) => (*flag.value()).into(),
        _ => (0..).map_while(|index| item.get(index)).map(to_json).collect(),
    }
}

fn to_toml(json: &Json) -> Value {
    match json {
        Json::Null => "".into(),
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => {
            number.as_i64().map_or_else(|| number.as_f64().unwrap_or(0.0).into(), Value::from)
        }
        Json::String(text) => text.into(),
        Json::Array(list) => list.iter().map(to_toml).collect::<Array>().into(),
        Json::Object(table) => {
            table.iter().map(|(key, json)| (key, to_toml(json))).collect::<InlineTable>().into()
        }
    }
}

fn child<'a>(item: &'a mut Item, key: &KeySegment) -> Option<&'a mut Item> {
    match key {
        KeySegment::Name(name) => item.as_table_like_mut()?.get_mut(name),
        KeySegment::Index(index) => item.get_mut(index),
    }
}

impl Document {
    pub(super) fn item(&self, path: &[KeySegment]) -> Option<&Item> {
        path.iter().try_fold(self.toml.as_item(), |item, key| match key {
            KeySegment::Name(name) => item.get(name),
            KeySegment::Index(index) => item.get(index),
        })
    }

    pub(super) fn item_mut(&mut self, path: &[KeySegment]) -> Option<&mut Item> {
        path.iter().try_fold(self.toml.as_item_mut(), child)
    }

    /// A value, or null if the file has none there.
    pub fn get(&self, path: &[KeySegment]) -> Json {
        self.item(path).map_or(Json::Null, to_json)
    }

    /// The length of a list.
    pub fn count(&self, path: &[KeySegment]) -> usize {
        self.item(path).map_or(0, |list| (0..).map_while(|index| list.get(index)).count())
    }

    /// A table's keys and values, in the order written.
    pub(super) fn fields(&self, path: &[KeySegment]) -> Vec<(String, Json)> {
        let fields = self.item(path).and_then(Item::as_table_like).into_iter();
        fields.flat_map(|table| table.iter().map(|(key, it)| (key.into(), to_json(it)))).collect()
    }

    /// Sets a value, and makes any table that it needs. Null removes it.
    pub fn set(&mut self, path: &[KeySegment], json: impl Into<Json>) {
        let json = json.into();
        let Some((last, parents)) = path.split_last() else { return };
        if json.is_null() {
            return self.remove(path);
        } else if self.get(path) == json {
            return;
        }
        // Entry by entry, which keeps a list's own layout and comments.
        if let Some(list) =
            json.as_array().filter(|it| !it.is_empty() && it.len() == self.count(path))
        {
            for (index, entry) in list.iter().enumerate() {
                self.set(&[path, &[index.into()]].concat(), entry.clone());
            }
            return;
        }
        if let Json::Object(entries) = &json
            && self.item(path).is_some_and(Item::is_table_like)
        {
            return self.set_entries(path, entries);
        }
        let mut value = to_toml(&json);
        if let Some(Item::Value(old)) = self.item_mut(path) {
            *value.decor_mut() = old.decor().clone();
            *old = value;
            return;
        }
        let KeySegment::Name(name) = last else { return };
        // A table's name is spaced for its header, and not for a line of its own.
        if self.item(path).is_some() {
            self.remove(path);
        }
        if self.item(parents).is_none_or(|parent| !parent.is_table_like()) {
            match parents {
                [KeySegment::Name(top)] if self.item(parents).is_none() => {
                    self.toml.insert(top, Item::Table(Table::new()));
                }
                _ => self.set(parents, Json::Object(Default::default())),
            }
        }
        let Some(parent) = self.item_mut(parents) else { return };
        parent.as_table_like_mut().map(|table| table.insert(name, Item::Value(value)));
        parent.as_inline_table_mut().map(InlineTable::fmt);
    }

    /// Changes a table key by key, which keeps the way that it is written.
    fn set_entries(&mut self, table: &[KeySegment], entries: &Map<String, Json>) {
        let path = |key: &str| [table, &[key.into()]].concat();
        entries.iter().for_each(|(key, entry)| self.set(&path(key), entry.clone()));
        for (key, _) in self.fields(table).iter().filter(|(key, _)| !entries.contains_key(key)) {
            self.remove(&path(key));
            if let Some(inline) = self.item_mut(table).and_then(Item::as_inline_table_mut) {
                inline.fmt();
            }
        }
    }

    /// Adds a value to the end of a list, which it makes if need be. Gives its index.
    pub(super) fn push(&mut self, list: &[KeySegment], json: &Json) -> usize {
        let index = self.count(list);
        match self.item_mut(list).and_then(Item::as_array_mut) {
            Some(entries) => entries.push(to_toml(json)),
            None => self.set(list, vec![json.clone()]),
        }
        index
    }

    /// Adds a table to the end of a list of them, which it makes if need be. Gives its index.
    pub fn add_table(&mut self, list: &[KeySegment], fields: &[(impl AsRef<str>, Json)]) -> usize {
        let index = self.count(list);
        let fields = fields.iter().map(|(key, json)| (key.as_ref(), to_toml(json)));
        if let Some((KeySegment::Name(name), parents)) = list.split_last()
            && self.item(list).is_none()
        {
            match self.item_mut(parents) {
                Some(Item::Table(parent)) => _ = parent.insert(name, ArrayOfTables::new().into()),
                _ => self.set(list, Json::Array(Vec::new())),
            }
        }
        match self.item_mut(list) {
            Some(Item::ArrayOfTables(tables)) => tables.push(fields.collect()),
            Some(Item::Value(Value::Array(list))) => list.push(fields.collect::<InlineTable>()),
            _ => {}
        }
        index
    }
}
