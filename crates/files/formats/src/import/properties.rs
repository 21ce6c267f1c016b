//! Tiled's custom properties and LDtk's fields, in each way that they have been saved.

use crate::legend::{Label, Rank};
use crate::map::Properties;
use levelproof_source::tree::{CONTENT, Node};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Tiled's enums have up to 32 flags.
const MAX_ITEMS: usize = 32;

/// [`Properties`] while they are being read and inherited.
pub(super) type Values = BTreeMap<String, Value>;

/// The value of a property, with what is known of its type.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Value {
    /// As it is saved.
    pub(super) text: String,
    pub(super) of_enum: Option<Rc<Enum>>,
    /// Whether it is the id of another object.
    pub(super) is_reference: bool,
}

/// An enum of a Tiled project. Tiled shows its names, and may save numbers.
#[derive(PartialEq)]
pub(super) struct Enum {
    names: Vec<String>,
    has_flags: bool,
    saves_numbers: bool,
}

impl Enum {
    pub(super) fn read(node: &Node) -> Self {
        let names = node.list("values").iter().map(|name| name.as_text().unwrap_or_default());
        Self {
            names: names.map(str::to_owned).collect(),
            has_flags: node.flag("valuesAsFlags"),
            saves_numbers: node.text("storageType") == Some("int"),
        }
    }

    /// The names that a saved number stands for. A map keeps its numbers until it is saved again,
    /// though the enum has been changed to save names.
    fn names_of(&self, saved: &str) -> Vec<&str> {
        let is_name = !self.saves_numbers && self.names.iter().any(|name| name == saved);
        let Some(number) = saved.parse::<i64>().ok().filter(|_| !is_name) else {
            return Vec::new();
        };
        let is_chosen = |index: i64| match self.has_flags {
            true => index < MAX_ITEMS as i64 && number >> index & 1 == 1,
            false => index == number,
        };
        let chosen = (0..).zip(&self.names).filter(|&(index, _)| is_chosen(index));
        chosen.map(|(_, name)| name.as_str()).collect()
    }
}

impl Value {
    /// Tiled saves a reference to no object as 0.
    pub(super) fn is_unset(&self) -> bool {
        self.is_reference && matches!(self.text.as_str(), "" | "0")
    }

    /// Each way in which a legend can write it: whole or by one item, as saved or as shown.
    fn spellings(&self) -> Vec<String> {
        let items = || self.text.split(',').take(MAX_ITEMS);
        let mut all = vec![self.text.clone()];
        if self.text.contains(',') {
            all.extend(items().map(str::to_owned));
        }
        if let Some(of_enum) = &self.of_enum {
            let names = items().flat_map(|item| of_enum.names_of(item));
            let names: Vec<_> = names.take(MAX_ITEMS).collect();
            if names.len() > 1 {
                all.push(names.join(","));
            }
            all.extend(names.into_iter().map(str::to_owned));
        }
        all
    }
}

/// A label for each spelling of each value, and one more for a value that is true.
pub(super) fn labels<'a>(
    rank: Rank,
    values: impl IntoIterator<Item = (&'a String, &'a Value)>,
) -> impl Iterator<Item = Label> {
    values.into_iter().flat_map(move |(name, value)| {
        let is_true = value.text.eq_ignore_ascii_case("true") || value.text == "1";
        let flag = is_true.then(|| Label::new(rank, "property", name));
        let label = move |text| Label::new(rank, "property", format!("{name}={text}"));
        flag.into_iter().chain(value.spellings().into_iter().map(label))
    })
}

pub(super) fn texts(values: Values) -> Properties {
    values
        .into_iter()
        .filter(|(_, value)| !value.is_unset())
        .map(|(name, it)| (name, it.text))
        .collect()
}

/// Each of a Tiled owner's properties, with its name.
pub(super) fn each_property<'a>(
    owner: &'a Node<'a>,
) -> impl Iterator<Item = (&'a str, &'a Node<'a>)> {
    let all = owner.get("properties").into_iter();
    let all = all.flat_map(|all| all.each("property", "").chain(all.items()));
    all.filter_map(|node| Some((node.text("name")?, node)))
}

/// About how many bytes they take.
pub(super) fn size(values: &Values) -> usize {
    values.iter().map(|(name, value)| size_of_val(name) + name.len() + value.text.len()).sum()
}

/// Adds those of a Tiled layer, tile or object, or the members of the property `outer`.
pub(super) fn add_tiled(outer: &str, owner: &Node, found: &mut Values) {
    let Some(all) = owner.get("properties") else { return };
    for (name, property) in each_property(owner) {
        let name = joined(outer, name);
        let has_members =
            property.get("properties").is_some() || property.text("type") == Some("class");
        match property.get("value").or_else(|| property.get(CONTENT)) {
            Some(value) => add(&name, value, found),
            None if has_members => add_tiled(&name, property, found),
            None => set(&name, list_text(property.each("item", "")), found),
        }
        if let Some(value) = found.get_mut(&name) {
            value.is_reference = property.text("type") == Some("object");
        }
    }
    // Before Tiled 1.2, JSON had them as a plain object.
    if !all.is_xml() {
        all.members().for_each(|(name, value)| add(name, value, found));
    }
}

/// The members of a plain JSON object.
pub(super) fn plain(record: &Node) -> Values {
    let mut found = Values::new();
    record.members().for_each(|(name, value)| add(name, value, &mut found));
    found
}

pub(super) fn ldtk(entity: &Node) -> Values {
    let mut found = Values::new();
    for field in entity.list("fieldInstances") {
        // LDtk saves a list that was never set as an empty one.
        let value =
            field.get("__value").filter(|it| !it.is_list() || !list_text(it.items()).is_empty());
        if let Some((name, value)) = field.text("__identifier").zip(value) {
            add(name, value, &mut found);
        }
    }
    found
}

pub(super) fn joined(outer: &str, inner: &str) -> String {
    // Each member repeats the outer name, so a long one would multiply.
    const LONGEST: usize = 200;
    let outer = &outer[..outer.floor_char_boundary(LONGEST)];
    if outer.is_empty() { inner.to_owned() } else { format!("{outer}.{inner}") }
}

pub(super) fn add(name: &str, value: &Node, found: &mut Values) {
    if let Some(text) = value.as_text() {
        set(name, text.to_owned(), found);
    } else if value.is_list() {
        set(name, list_text(value.items()), found);
    }
    value.members().for_each(|(inner, value)| add(&joined(name, inner), value, found));
}

/// A class's member stays of the enum that its default is of, since JSON does not name it again.
fn set(name: &str, text: String, found: &mut Values) {
    found.entry(name.to_owned()).or_default().text = text;
}

/// The items, with those of any lists among them, joined by commas.
fn list_text<'a>(items: impl IntoIterator<Item = &'a Node<'a>>) -> String {
    let text = |item: &'a Node<'a>| {
        let value = item.get("value").or_else(|| item.get(CONTENT)).unwrap_or(item);
        let inner = || list_text(value.each("item", "").chain(value.items()).collect::<Vec<_>>());
        value.as_text().map_or_else(inner, str::to_owned)
    };
    let texts: Vec<_> = items.into_iter().map(text).filter(|text| !text.is_empty()).collect();
    texts.join(",")
}
