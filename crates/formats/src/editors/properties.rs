//! Tiled's custom properties and LDtk's fields, in each way that they have been saved.

use super::model::Properties;
use super::tree::{CONTENT, Node};

/// Those of a Tiled layer, tile or object.
pub(super) fn tiled(owner: &Node) -> Properties {
    let mut found = Properties::new();
    add_tiled("", owner, &mut found);
    found
}

/// Each of a Tiled owner's properties, with its name.
pub(super) fn listed<'a>(owner: &'a Node<'a>) -> impl Iterator<Item = (&'a str, &'a Node<'a>)> {
    let all = owner.get("properties").into_iter();
    let all = all.flat_map(|all| all.each("property", "").chain(all.items()));
    all.filter_map(|node| Some((node.text("name")?, node)))
}

/// About how many bytes they take.
pub(super) fn size(properties: &Properties) -> usize {
    properties.iter().map(|(name, value)| size_of_val(name) + name.len() + value.len()).sum()
}

fn add_tiled(prefix: &str, owner: &Node, found: &mut Properties) {
    let Some(all) = owner.get("properties") else { return };
    for (name, property) in listed(owner) {
        let name = joined(prefix, name);
        match property.get("value").or_else(|| property.get(CONTENT)) {
            Some(value) => add(&name, value, found),
            None if property.get("item").is_some() => {
                add_list(&name, property.each("item", ""), found)
            }
            None => add_tiled(&name, property, found),
        }
    }
    // Before Tiled 1.2, JSON had them as a plain object.
    if !all.is_xml() {
        all.members().for_each(|(name, value)| add(name, value, found));
    }
}

/// The members of a plain JSON object.
pub(super) fn plain(record: &Node) -> Properties {
    let mut found = Properties::new();
    record.members().for_each(|(name, value)| add(name, value, &mut found));
    found
}

pub(super) fn ldtk(entity: &Node) -> Properties {
    let mut found = Properties::new();
    for field in entity.list("fieldInstances") {
        if let Some((name, value)) = field.text("__identifier").zip(field.get("__value")) {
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

pub(super) fn add(name: &str, value: &Node, found: &mut Properties) {
    if let Some(text) = value.as_text() {
        found.insert(name.to_owned(), text.to_owned());
    }
    add_list(name, value.items().iter(), found);
    value.members().for_each(|(inner, value)| add(&joined(name, inner), value, found));
}

fn add_list<'a>(name: &str, items: impl Iterator<Item = &'a Node<'a>>, found: &mut Properties) {
    let texts: Vec<_> = items.filter_map(|item| item.as_text().or(item.text("value"))).collect();
    if !texts.is_empty() {
        found.insert(name.to_owned(), texts.join(","));
    }
}
