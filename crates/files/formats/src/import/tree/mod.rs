//! XML and JSON as one kind of tree, so that a format that is saved either way has one reader.

mod json;
mod xml;

use crate::encoding::UNDECODED;
use crate::{Problem, Source};
use std::borrow::Cow;
use std::fmt::Display;

/// How deep a file may nest, which also bounds the readers' recursion.
const DEEPEST: usize = 100;

/// No length or place in a real map comes near this, and sums of such numbers stay exact.
pub(super) const LARGEST: f64 = 1e9;

/// The keys whose values are the editors' own words or numbers, and may be left out.
const KEYWORD_KEYS: [&str; 10] = [
    "__tilesetDefUid",
    "__type",
    "defUid",
    "fillmode",
    "layerDefUid",
    "objectalignment",
    "orientation",
    "tilerendersize",
    "visible",
    "worldLayout",
];

/// The key of an XML element's own text.
pub(super) const CONTENT: &str = "#text";

pub(super) struct Node<'a> {
    pub(super) source: &'a Source,
    pub(super) offset: usize,
    value: Value<'a>,
}

type Members<'a> = Vec<(Cow<'a, str>, Node<'a>)>;

enum Value<'a> {
    Null,
    /// A string, number or boolean.
    Text(Cow<'a, str>),
    List(Vec<Node<'a>>),
    Record(Members<'a>),
    /// Attributes, then children under the names of their tags.
    Element(Members<'a>),
}

fn too_deep(source: &Source, offset: usize) -> Problem {
    source.problem(offset, format!("this is nested too deeply: the limit is {DEEPEST} levels"))
}

impl<'a> Node<'a> {
    /// The root, and its tag if the file is XML.
    pub(super) fn parse(source: &'a Source) -> Result<(Self, Option<String>), Problem> {
        let (root, tag) = match source.text().trim_start().chars().next() {
            Some('<') => xml::parse(source).map(|(tag, root)| (root, Some(tag)))?,
            Some(_) => (json::parse(source)?, None),
            None => return Err(Problem::new(source.name(), "the file is empty")),
        };
        if source.has_undecoded() {
            root.refuse_undecoded()?;
        }
        Ok((root, tag))
    }

    /// Refuses bytes that are not UTF-8 in a key, tag or keyword, which would be passed over as unknown.
    fn refuse_undecoded(&self) -> Result<(), Problem> {
        for (key, node) in self.members() {
            let keyword = node.as_text().filter(|_| KEYWORD_KEYS.contains(&key));
            if key.contains(UNDECODED) || keyword.is_some_and(|word| word.contains(UNDECODED)) {
                return Err(self.source.not_utf_8(node.offset, &format!("`{key}`")));
            }
            node.refuse_undecoded()?;
        }
        self.items().iter().try_for_each(Self::refuse_undecoded)
    }

    pub(super) fn problem(&self, cause: impl Display) -> Problem {
        self.source.problem(self.offset, cause)
    }

    pub(super) fn is_xml(&self) -> bool {
        matches!(self.value, Value::Element(_))
    }

    pub(super) fn is_record(&self) -> bool {
        matches!(self.value, Value::Record(_))
    }

    pub(super) fn is_list(&self) -> bool {
        matches!(self.value, Value::List(_))
    }

    pub(super) fn as_text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    /// The items of a JSON list.
    pub(super) fn items(&self) -> &[Self] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    /// Each key and its value, but for nulls.
    pub(super) fn members(&self) -> impl Iterator<Item = (&str, &Self)> {
        let members = match &self.value {
            Value::Record(members) | Value::Element(members) => &members[..],
            _ => &[],
        };
        let given = members.iter().filter(|(_, node)| !matches!(node.value, Value::Null));
        given.map(|(key, node)| (key.as_ref(), node))
    }

    pub(super) fn get(&self, key: &str) -> Option<&Self> {
        self.members().find_map(|(name, node)| (name == key).then_some(node))
    }

    pub(super) fn require(&self, key: &str) -> Result<&Self, Problem> {
        self.get(key).ok_or_else(|| self.problem(format!("`{key}` is missing here")))
    }

    /// The JSON list under a key.
    pub(super) fn list(&self, key: &str) -> &[Self] {
        self.get(key).map_or(&[], Self::items)
    }

    /// What XML has as children with a `tag`, and JSON as a `list`.
    pub(super) fn each<'n>(&'n self, tag: &'n str, list: &str) -> impl Iterator<Item = &'n Self> {
        let children = self.members().filter(move |(name, node)| *name == tag && node.is_xml());
        children.map(|(_, node)| node).chain(self.list(list))
    }

    /// The text under a key, unless it is empty.
    pub(super) fn text(&self, key: &str) -> Option<&str> {
        self.get(key)?.as_text().filter(|text| !text.is_empty())
    }

    /// Whether a key is true, or is there as an element such as `<ellipse/>`.
    pub(super) fn flag(&self, key: &str) -> bool {
        self.get(key).is_some_and(|node| matches!(node.as_text(), None | Some("true" | "1")))
    }

    pub(super) fn as_number(&self, name: &str) -> Result<f64, Problem> {
        self.as_text().and_then(number).ok_or_else(|| {
            self.problem(format!("`{name}` must be a number, and within {LARGEST} of 0"))
        })
    }

    pub(super) fn as_count(&self, name: &str) -> Result<u32, Problem> {
        let count = self.as_text().and_then(count);
        count.ok_or_else(|| self.problem(format!("`{name}` must be a whole number, 0 or more")))
    }

    pub(super) fn number(&self, key: &str) -> Result<Option<f64>, Problem> {
        self.get(key).map(|node| node.as_number(key)).transpose()
    }

    pub(super) fn count(&self, key: &str) -> Result<Option<u32>, Problem> {
        self.get(key).map(|node| node.as_count(key)).transpose()
    }

    /// Two numbers that are 0 if left out.
    pub(super) fn point(&self, x: &str, y: &str) -> Result<(f64, f64), Problem> {
        Ok((self.number(x)?.unwrap_or(0.0), self.number(y)?.unwrap_or(0.0)))
    }

    /// A number that must be there, and above 0.
    pub(super) fn length(&self, key: &str) -> Result<f64, Problem> {
        let node = self.require(key)?;
        let length = node.as_number(key)?;
        if length > 0.0 {
            Ok(length)
        } else {
            Err(node.problem(format!("`{key}` must be above 0")))
        }
    }
}

pub(super) fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.abs() <= LARGEST)
}

/// Scripts that rewrite JSON turn `3` into `3.0`.
pub(super) fn count(text: &str) -> Option<u32> {
    let text = text.trim();
    text.strip_suffix(".0").unwrap_or(text).parse().ok()
}
