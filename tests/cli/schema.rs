//! `schema`, and the copies of it that are published.

use crate::support::Project;
use levelproof_formats::SCHEMAS;
use serde_json::{Value, json};

fn printed(kind: &str) -> Value {
    serde_json::from_str(&Project::with(&[]).run(&["schema", kind]).out).unwrap()
}

#[test]
fn the_published_schemas_are_current() {
    for kind in SCHEMAS {
        let path = format!("{}/schemas/{kind}.json", env!("CARGO_MANIFEST_DIR"));
        let published: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        assert!(published == printed(kind), "run `levelproof schema {kind} > schemas/{kind}.json`");
    }
}

#[test]
fn a_schema_offers_the_keys_that_the_reader_takes_and_no_others() {
    for (kind, file) in [
        ("platform", "game = 'jumper'"),
        ("push", "game = 'kick'"),
        ("plan", "game = 'plan'"),
        ("campaign", "levels = []"),
    ] {
        let schema = printed(kind);
        assert_eq!(schema["additionalProperties"], false);
        let keys = schema["properties"].as_object().unwrap().keys();
        for key in
            keys.map(String::as_str).filter(|&key| !file.starts_with(key)).chain(["nonsense"])
        {
            let run = Project::with(&[("a.toml", &format!("{key} = 0.5\n{file}"))])
                .run(&["solve", "a.toml"]);
            assert_eq!(run.errors.contains("unknown key"), key == "nonsense", "{}", run.errors);
        }
    }
}

#[test]
fn things_and_rules_are_offered_by_name() {
    let keys = &printed("platform")["properties"];
    let things = keys["legend"]["additionalProperties"]["anyOf"][0]["enum"].as_array().unwrap();
    assert!(things.contains(&json!("ladder")) && !things.contains(&json!("crate")));
    assert!(keys["lints"]["properties"].get("tight-jump").is_some());
}
