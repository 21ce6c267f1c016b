//! An object's properties as the values that a legend's table would have.

use crate::map::Prototype;
use levelproof_platform::Unit;
use toml::Value;

/// A property's text, whatever the case of its name. An empty one is not set.
pub(super) fn text<'a>(prototype: &'a Prototype, name: &str) -> Option<&'a str> {
    let (_, value) = prototype.properties.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))?;
    Some(value.trim()).filter(|value| !value.is_empty())
}

/// A property as a key's value. Text that is not of the key's unit stays text, and is refused later.
pub(super) fn value(prototype: &Prototype, property: &str, unit: Unit) -> Option<Value> {
    let Some(text) = text(prototype, property) else { return members(prototype, property, unit) };
    let parsed = match unit {
        Unit::Name | Unit::Choice(_) => None,
        Unit::Flag => match text.to_lowercase().as_str() {
            "true" | "1" => Some(true.into()),
            "false" | "0" => Some(false.into()),
            _ => None,
        },
        Unit::Tiles => numbers(text).map(Value::from),
        Unit::Path => numbers(text).map(|all| Vec::from_iter(all.chunks(2).map(Vec::from)).into()),
        Unit::Movement => toml_value(text)
            .or_else(|| toml_value(&format!("{{ {text} }}")))
            .or_else(|| text.parse::<toml::Table>().ok().map(Value::from)),
        _ => text.parse::<f64>().ok().map(Value::from),
    };
    Some(parsed.unwrap_or_else(|| text.into()))
}

fn toml_value(text: &str) -> Option<Value> {
    format!("value = {text}").parse::<toml::Table>().ok()?.remove("value")
}

/// With or without TOML's brackets.
fn numbers(text: &str) -> Option<Vec<f64>> {
    let words = text.split(['[', ']', ',', ' ', '\n']).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
}

/// A property of one of Tiled's classes, whose members are `x` and `y`, or keys of `[movement]`.
fn members(prototype: &Prototype, property: &str, unit: Unit) -> Option<Value> {
    let mut table = toml::Table::new();
    for (name, text) in &prototype.properties {
        let Some((outer, inner)) = name.split_once('.') else { continue };
        if outer.eq_ignore_ascii_case(property) {
            let line = format!("{} = {text}", inner.to_lowercase());
            let fallback = || toml::Table::from_iter([(inner.to_owned(), text.as_str().into())]);
            merge(&mut table, line.parse().unwrap_or_else(|_| fallback()));
        }
    }
    let along = |axis| table.get(axis).cloned();
    match unit {
        Unit::Tiles if along("x").or(along("y")).is_some() => {
            Some(Vec::from(["x", "y"].map(|axis| along(axis).unwrap_or(0.into()))).into())
        }
        Unit::Movement if !table.is_empty() => Some(table.into()),
        _ => None,
    }
}

fn merge(table: &mut toml::Table, more: toml::Table) {
    for (key, value) in more {
        match (table.get_mut(&key), value) {
            (Some(Value::Table(known)), Value::Table(inner)) => merge(known, inner),
            (_, value) => _ = table.insert(key, value),
        }
    }
}
