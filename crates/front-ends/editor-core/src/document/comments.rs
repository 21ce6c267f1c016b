//! Removing and reordering, which must leave the designer's comments where they make sense.

use super::{Document, KeySegment};
use toml_edit::{Decor, Item, RawString, Table, Value};

/// Each `[table]` under an item, in the order of their keys.
fn each_table(item: &mut Item, visit: &mut impl FnMut(&mut Table)) {
    let tables: Vec<_> = match item {
        Item::Table(table) => vec![table],
        Item::ArrayOfTables(tables) => tables.iter_mut().collect(),
        _ => Vec::new(),
    };
    for table in tables {
        if !table.is_dotted() && table.position().is_some() {
            visit(table);
        }
        table.iter_mut().for_each(|(_, item)| each_table(item, visit));
    }
}

fn text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

/// Whether a comment is written within an item, and so would go with it.
pub(super) fn holds_comment(item: &Item) -> bool {
    match item {
        Item::None => false,
        Item::Value(value) => value_holds_comment(value),
        Item::Table(table) => table_holds_comment(table),
        Item::ArrayOfTables(tables) => {
            tables.iter().any(|table| has_comment(table.decor()) || table_holds_comment(table))
        }
    }
}

fn table_holds_comment(table: &Table) -> bool {
    let is_commented = |(name, item): (&str, &Item)| {
        let beside = item.as_value().map(Value::decor).or(item.as_table().map(Table::decor));
        let above = table.key(name).map(|key| key.leaf_decor());
        above.into_iter().chain(beside).any(has_comment) || holds_comment(item)
    };
    text(table.decor().suffix()).contains('#') || table.iter().any(is_commented)
}

fn value_holds_comment(value: &Value) -> bool {
    let is_commented = |entry: &Value| has_comment(entry.decor()) || value_holds_comment(entry);
    match value {
        Value::Array(list) => {
            text(Some(list.trailing())).contains('#') || list.iter().any(is_commented)
        }
        Value::InlineTable(table) => table.iter().any(|(_, entry)| is_commented(entry)),
        _ => false,
    }
}

fn has_comment(decor: &Decor) -> bool {
    text(decor.prefix()).contains('#') || text(decor.suffix()).contains('#')
}

fn put_above(decor: &mut Decor, comment: &str) {
    decor.set_prefix(comment.to_owned() + text(decor.prefix()));
}

/// Splits what is above a table into what stands apart, up to a blank line, and its own comment.
fn split_above(table: &Table, opens_file: bool) -> (String, String) {
    let above = text(table.decor().prefix());
    let lines: Vec<_> = above.split_inclusive('\n').collect();
    let blank = lines.iter().rposition(|line| line.trim().is_empty() && line.ends_with('\n'));
    let apart = blank.map_or(if opens_file { lines.len() } else { 0 }, |blank| blank + 1);
    (lines[..apart].concat(), lines[apart..].concat())
}

impl Document {
    /// Removes a key, or an entry of a list. The comments above it, and on a key's line, stay.
    pub fn remove(&mut self, path: &[KeySegment]) {
        let Some((last, parents)) = path.split_last() else { return };
        self.note_removal(path);
        let (mut comment, mut after) = (String::new(), None);
        match (self.item_mut(parents), last) {
            (Some(Item::ArrayOfTables(list)), &KeySegment::Index(index)) if index < list.len() => {
                let table = list.remove(index);
                (comment, after) = (text(table.decor().prefix()).to_owned(), table.position());
            }
            (Some(Item::Value(Value::Array(list))), &KeySegment::Index(index))
                if index < list.len() =>
            {
                let lead = text(list.remove(index).decor().prefix()).to_owned();
                let next = list.get_mut(index).map(Value::decor_mut);
                match next.filter(|_| index == 0 || lead.contains('#')) {
                    Some(next) if text(next.prefix()).contains('#') => {
                        put_above(next, lead.trim_end())
                    }
                    Some(next) => next.set_prefix(lead),
                    None => {}
                }
            }
            (Some(parent), KeySegment::Name(name)) => {
                after = parent.as_table().and_then(Table::position);
                let Some(table) = parent.as_table_like_mut() else { return };
                let later = table.iter().skip_while(|(key, _)| key != name).skip(1);
                let next =
                    later.filter(|(_, it)| it.is_value()).map(|(key, _)| key.to_owned()).next();
                comment += table.key(name).map_or("", |key| text(key.leaf_decor().prefix()));
                let value = table.remove(name);
                let beside = value
                    .as_ref()
                    .and_then(Item::as_value)
                    .map_or("", |it| text(it.decor().suffix()));
                if beside.contains('#') {
                    comment += &format!("{}\n", beside.trim());
                }
                let next = next.filter(|_| comment.contains('#'));
                if let Some(mut next) = next.and_then(|next| table.key_mut(&next)) {
                    return put_above(next.leaf_decor_mut(), &comment);
                }
            }
            _ => {}
        }
        if comment.contains('#') {
            self.keep_comment(&comment, after);
        }
    }

    /// Puts a comment above the first table that comes after a position, or at the file's end.
    fn keep_comment(&mut self, comment: &str, after: Option<isize>) {
        let mut places = Vec::new();
        each_table(self.toml.as_item_mut(), &mut |table| {
            places.extend(table.position().filter(|_| !table.is_implicit()))
        });
        let next = places.into_iter().filter(|&place| place > after.unwrap_or(0)).min();
        if next.is_none() {
            self.toml.set_trailing(comment.to_owned() + text(Some(self.toml.trailing())));
        }
        each_table(self.toml.as_item_mut(), &mut |table| {
            if table.position() == next && !table.is_implicit() {
                put_above(table.decor_mut(), comment);
            }
        });
    }

    /// Swaps two entries of a list, each with its own comment and the tables under it.
    pub fn swap(&mut self, list: &[KeySegment], one: usize, other: usize) {
        if one.max(other) >= self.count(list) {
            return;
        }
        let has_no_keys = self.toml.get_values().is_empty();
        let Some(list) = self.item_mut(list) else { return };
        let mut places = Vec::new();
        each_table(list, &mut |table| places.push(table.position()));
        places.sort();
        let split = |table: &Table| split_above(table, has_no_keys && table.position() <= Some(1));
        let (first, second) = (list[one].clone(), list[other].clone());
        for (index, mut item) in [(one, second), (other, first)] {
            // Spacing, headings and a file's opening comment belong to the place, not to the entry.
            match (&mut item, &list[index]) {
                (Item::Value(value), Item::Value(old)) => *value.decor_mut() = old.decor().clone(),
                (Item::Table(table), Item::Table(old)) => {
                    let above = split(old).0 + &split(table).1;
                    table.decor_mut().set_prefix(above);
                }
                _ => {}
            }
            list[index] = item;
        }
        let mut places = places.into_iter();
        each_table(list, &mut |table| table.set_position(places.next().flatten()));
    }
}
