//! JSON Schemas of our TOML files, made from the types that read them, and of the JSON form.

use crate::campaign::CampaignKeys;
use crate::import::json_form;
use crate::kinds::{KINDS, file_schema, schema_of_kind};
use serde_json::Value;

/// The kinds of file that have a [`schema`]: each kind of level's, campaigns, and the JSON form.
pub const SCHEMAS: [&str; KINDS.len() + 2] = {
    let mut names = ["campaign"; KINDS.len() + 2];
    names[KINDS.len() + 1] = "map";
    let mut index = 0;
    while index < KINDS.len() {
        names[index] = KINDS[index].name;
        index += 1;
    }
    // The command's help lists `platform` before `push`.
    names.swap(0, 1);
    names
};

/// The JSON Schema of one of [`SCHEMAS`]. `rules` are the names that `[lints]` may use.
pub fn schema(kind: &str, rules: &[&str]) -> Option<Value> {
    let mut schema = match kind {
        "campaign" => file_schema::<CampaignKeys>(None, rules),
        "map" => json_form::schema(),
        _ => schema_of_kind(kind, rules)?,
    };
    schema["title"] = format!("A levelproof {kind} file").into();
    Some(schema)
}
