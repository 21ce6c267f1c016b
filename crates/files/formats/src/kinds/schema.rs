//! The parts of a JSON Schema that all our TOML files share.

use super::GAMES;
use crate::legend::{EntryTable, IGNORE, LegendThing};
use crate::{Severity, guide};
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

/// A name, a list of names, or a table with the keys that this kind of game's things take.
pub(super) fn legend_entry_schema<T: LegendThing>() -> Value {
    let names: Vec<_> = T::ALL.iter().map(|thing| thing.name()).chain([IGNORE]).collect();
    let thing = json!({"enum": names});
    let list = json!({"type": "array", "items": thing});
    let mut table = generator().into_root_schema_for::<EntryTable>();
    table.remove("$schema");
    table.remove("title");
    let mut table = table.to_value();
    if let Some(keys) = table["properties"].as_object_mut() {
        keys.retain(|key, _| T::ALL.iter().any(|thing| thing.keys().contains(&key.as_str())));
        keys.insert("thing".into(), json!({"anyOf": [thing, list]}));
    }
    json!({"anyOf": [thing, list, table]})
}

/// TOML has no null: a key that has no value is left out. Formats such as `uint32` are not standard.
fn for_toml(schema: &mut Schema) {
    schema.remove("format");
    if schema.get("default") == Some(&Value::Null) {
        schema.remove("default");
    }
    for key in ["type", "enum", "anyOf"] {
        if let Some(Value::Array(choices)) = schema.get_mut(key) {
            choices.retain(|it| !it.is_null() && it != "null" && it["type"] != "null");
        }
    }
}

fn generator() -> SchemaGenerator {
    SchemaSettings::draft07().with_transform(RecursiveTransform(for_toml)).into_generator()
}

/// Any string will do, and editors offer these.
fn suggested(description: &str, names: impl serde::Serialize) -> Value {
    json!({"description": description, "anyOf": [{"enum": names}, {"type": "string"}]})
}

/// The schema of a file with the keys `T`. It adds what the types leave to later checks: the keys that
/// every file has, and the known names.
pub(crate) fn file_schema<T: JsonSchema>(legend_entry: Option<Value>, rules: &[&str]) -> Value {
    let mut generator = generator();
    let (table, severity) =
        (generator.subschema_for::<guide::Table>(), generator.subschema_for::<Severity>());
    let mut schema = generator.into_root_schema_for::<T>().to_value();
    let keys = &mut schema["properties"];
    let [genres, game_types] = guide::built_in_names();
    keys["format"] = json!({"description": "The version of the file format.", "enum": [1]});
    keys["game"] = suggested("A built-in game, or the path of a game file.", GAMES);
    keys["genre"] = suggested("Picks the design guide's figures for a genre.", genres);
    keys["game_type"] = suggested("Picks the guide's lengths and counts of levels.", game_types);
    keys["guide"] = json!({
        "description": "Changes to the design guide's figures, or the path of a file of them.",
        "anyOf": [{"type": "string"}, table],
    });
    if let Some(lints) = keys.get_mut("lints") {
        let known: Map<_, _> = rules.iter().map(|&rule| (rule.into(), json!(severity))).collect();
        (lints["properties"], lints["additionalProperties"]) = (known.into(), false.into());
    }
    if let Some(entry) = legend_entry {
        keys["legend"]["additionalProperties"] = entry;
    }
    schema
}
