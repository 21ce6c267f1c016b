//! Runs that Godot 3.2.3 and Phaser 3.90 recorded, each at a place where engines differ.

use crate::support::Project;
use serde_json::json;
use std::path::Path;

#[test]
fn built_in_controllers_agree_with_runs_of_their_engines() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/engines");
    for name in ["godot3-ramp", "godot3-wall", "phaser-lip", "phaser-one-way", "phaser-wall"] {
        let [level, trace] = ["toml", "csv"].map(|ending| folder.join(name).with_extension(ending));
        let command = ["compare", level.to_str().unwrap(), trace.to_str().unwrap()];
        let (code, compared) = Project::with(&[]).json(&command);
        assert_eq!((code, &compared["agrees"]), (0, &json!(true)), "{name}: {compared}");
    }
}
