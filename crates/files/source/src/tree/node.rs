//! A value in an XML or JSON file, and typed access to what is under it.

use crate::{Problem, Source, UNDECODED};
use std::borrow::Cow;
use std::fmt::Display;

/// How deep a file may nest, which also bounds the readers' recursion.
pub(super) const MAX_DEPTH: usize = 100;

/// The furthest from 0 that a number may be. No length or position in a real file comes near it,
/// and sums of such numbers stay exact.
pub const MAX_MAGNITUDE: f64 = 1e9;

/// The key of an XML element's own text.
pub const CONTENT: &str = "#text";

/// An XML element or attribute, or a JSON value.
pub struct Node<'a> {
    /// The file that it is in.
    pub source: &'a Source,
    /// Where it begins there.
    pub offset: usize,
    value: Value<'a>,
}

pub(super) type Members<'a> = Vec<(Cow<'a, str>, Node<'a>)>;

pub(super) enum Value<'a> {
    Null,
    /// A string, number or boolean.
    Text(Cow<'a, str>),
    List(Vec<Node<'a>>),
    Record(Members<'a>),
    /// Attributes, then children under the names of their tags.
    Element(Members<'a>),
}

pub(super) fn too_deep(source: &Source, offset: usize) -> Problem {
    source.problem(offset, format!("this is nested too deeply: the limit is {MAX_DEPTH} levels"))
}

impl<'a> Node<'a> {
    pub(super) fn new(source: &'a Source, offset: usize, value: Value<'a>) -> Self {
        Self { source, offset, value }
    }

    /// Refuses bytes that are not UTF-8 in any key or tag under it, and in the text of any of the
    /// `keyword_keys`.
    pub fn refuse_undecoded(&self, keyword_keys: &[&str]) -> Result<(), Problem> {
        if !self.source.has_undecoded() {
            return Ok(());
        }
        for (key, node) in self.members() {
            let keyword = node.as_text().filter(|_| keyword_keys.contains(&key));
            if key.contains(UNDECODED) || keyword.is_some_and(|word| word.contains(UNDECODED)) {
                return Err(self.source.not_utf_8(node.offset, &format!("`{key}`")));
            }
            node.refuse_undecoded(keyword_keys)?;
        }
        self.items().iter().try_for_each(|item| item.refuse_undecoded(keyword_keys))
    }

    /// A problem at its place.
    pub fn problem(&self, cause: impl Display) -> Problem {
        self.source.problem(self.offset, cause)
    }

    /// Whether it is an XML element.
    pub fn is_xml(&self) -> bool {
        matches!(self.value, Value::Element(_))
    }

    /// Whether it is a JSON object.
    pub fn is_record(&self) -> bool {
        matches!(self.value, Value::Record(_))
    }

    /// Whether it is a JSON list.
    pub fn is_list(&self) -> bool {
        matches!(self.value, Value::List(_))
    }

    /// Its text, if it is an attribute, a string, a number or a boolean.
    pub fn as_text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    /// The items of a JSON list.
    pub fn items(&self) -> &[Self] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    /// Each key and its value, but for nulls.
    pub fn members(&self) -> impl Iterator<Item = (&str, &Self)> {
        let members = match &self.value {
            Value::Record(members) | Value::Element(members) => &members[..],
            _ => &[],
        };
        let given = members.iter().filter(|(_, node)| !matches!(node.value, Value::Null));
        given.map(|(key, node)| (key.as_ref(), node))
    }

    /// The first value under a key, attribute or tag.
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.members().find_map(|(name, node)| (name == key).then_some(node))
    }

    /// The value under a key that must be there.
    pub fn require(&self, key: &str) -> Result<&Self, Problem> {
        self.get(key).ok_or_else(|| self.problem(format!("`{key}` is missing here")))
    }

    /// The JSON list under a key.
    pub fn list(&self, key: &str) -> &[Self] {
        self.get(key).map_or(&[], Self::items)
    }

    /// What XML has as children with a `tag`, and JSON as a `list`.
    pub fn each<'n>(&'n self, tag: &'n str, list: &str) -> impl Iterator<Item = &'n Self> {
        let children = self.members().filter(move |(name, node)| *name == tag && node.is_xml());
        children.map(|(_, node)| node).chain(self.list(list))
    }

    /// The text under a key, unless it is empty.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.get(key)?.as_text().filter(|text| !text.is_empty())
    }

    /// Whether a key is true, or is there as an element such as `<ellipse/>`.
    pub fn flag(&self, key: &str) -> bool {
        self.get(key).is_some_and(|node| matches!(node.as_text(), None | Some("true" | "1")))
    }

    /// Its number. `name` is what an error calls it.
    pub fn as_number(&self, name: &str) -> Result<f64, Problem> {
        self.as_text().and_then(parse_number).ok_or_else(|| {
            self.problem(format!("`{name}` must be a number, and within {MAX_MAGNITUDE} of 0"))
        })
    }

    /// Its whole number, 0 or more. `name` is what an error calls it.
    pub fn as_count(&self, name: &str) -> Result<u32, Problem> {
        let count = self.as_text().and_then(parse_count);
        count.ok_or_else(|| self.problem(format!("`{name}` must be a whole number, 0 or more")))
    }

    /// The number under a key, if the key is there.
    pub fn number(&self, key: &str) -> Result<Option<f64>, Problem> {
        self.get(key).map(|node| node.as_number(key)).transpose()
    }

    /// The whole number under a key, if the key is there.
    pub fn count(&self, key: &str) -> Result<Option<u32>, Problem> {
        self.get(key).map(|node| node.as_count(key)).transpose()
    }

    /// Two numbers that are 0 if left out.
    pub fn point(&self, x: &str, y: &str) -> Result<(f64, f64), Problem> {
        Ok((self.number(x)?.unwrap_or(0.0), self.number(y)?.unwrap_or(0.0)))
    }

    /// A number that must be there, and above 0.
    pub fn length(&self, key: &str) -> Result<f64, Problem> {
        let node = self.require(key)?;
        let length = node.as_number(key)?;
        if length > 0.0 {
            Ok(length)
        } else {
            Err(node.problem(format!("`{key}` must be above 0")))
        }
    }
}

/// A number that is within [`MAX_MAGNITUDE`] of 0.
pub fn parse_number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.abs() <= MAX_MAGNITUDE)
}

/// A whole number, 0 or more. It may end in `.0`, which scripts that rewrite JSON add.
pub fn parse_count(text: &str) -> Option<u32> {
    let text = text.trim();
    text.strip_suffix(".0").unwrap_or(text).parse().ok()
}
