//! Inputs to start from, taken from the repository's own files and the examples in its docs.

use super::files::{NEXT_FILE, OURS};
use std::collections::BTreeSet;
use std::path::Path;

type Seeds = Vec<Vec<u8>>;

fn chosen(is_wanted: impl Fn(&Path) -> bool) -> Seeds {
    OURS.iter().filter(|(path, _)| is_wanted(path)).map(|(_, bytes)| bytes.clone()).collect()
}

pub fn named(start: &str) -> Seeds {
    chosen(|path| path.file_name().unwrap().to_string_lossy().starts_with(start))
}

fn ending(endings: &[&str]) -> Seeds {
    chosen(|path| endings.iter().any(|ending| path.extension() == Some(ending.as_ref())))
}

/// All that lies between two marks.
fn between(files: Seeds, open: &str, close: &str) -> Seeds {
    let mut found = BTreeSet::new();
    for file in files {
        let text = String::from_utf8_lossy(&file);
        found.extend(
            text.split(open).skip(1).filter_map(|rest| Some(rest.split_once(close)?.0.into())),
        );
    }
    found.into_iter().collect()
}

fn toml(is_wanted: fn(&str) -> bool) -> Seeds {
    let all = [ending(&["toml"]), between(ending(&["md"]), "```toml\n", "```")].concat();
    all.into_iter().filter(|file| is_wanted(&String::from_utf8_lossy(file))).collect()
}

/// Each map, followed by the files that it names and a game file, so that those are changed too.
fn with_company(maps: Seeds) -> Seeds {
    let join = |mut map: Vec<u8>| {
        let text = String::from_utf8_lossy(&map).into_owned();
        let names = ["tiles.tsx", "player.tx"].into_iter().filter(|name| text.contains(name));
        for (name, ours) in
            names.map(|name| (name, name)).chain([("levelproof.toml", "tiled-game")])
        {
            map.extend(format!("{NEXT_FILE}{name}\n").bytes().chain(named(ours).remove(0)));
        }
        map
    };
    maps.into_iter().map(join).collect()
}

pub fn levels() -> Seeds {
    toml(|text| text.contains("\nmap = "))
}

/// A level's keys before its map are mostly a game's.
pub fn games() -> Seeds {
    let files = toml(|text| text.contains("game = ") && !text.contains("rooms"));
    let heads = files.iter().map(|file| {
        let text = String::from_utf8_lossy(file);
        text.split("\nmap = ").next().unwrap_or_default().into()
    });
    heads.collect::<BTreeSet<_>>().into_iter().collect()
}

pub fn campaigns() -> Seeds {
    toml(|text| text.contains("[[levels]]"))
}

pub fn plans() -> Seeds {
    toml(|text| text.contains("rooms") && !text.contains("\nmap = "))
}

pub fn sokoban() -> Seeds {
    ending(&["xsb", "sok", "slc", "txt"])
}

pub fn tile_arrays() -> Seeds {
    ending(&["h"])
}

pub fn tiled() -> Seeds {
    const PROJECT: &str = r#"{"objectTypesFile": "", "propertyTypes": [
        {"type": "class", "name": "Player", "useAs": ["object"], "members":
            [{"name": "body", "propertyType": "Body", "value": {"mass": 2}}]},
        {"type": "class", "name": "Body", "members": [{"name": "mass", "value": 1}]}]}"#;
    let project = format!("{NEXT_FILE}a.tiled-project\n{PROJECT}");
    let in_project = [named("plain.tmx").remove(0), project.into()].concat();
    with_company([ending(&["tmx", "tmj", "world"]), named("plain.json"), vec![in_project]].concat())
}

pub fn ldtk() -> Seeds {
    with_company(ending(&["ldtk"]))
}

pub fn godot() -> Seeds {
    ending(&["files"])
}

/// The guide's example, and the same with the keys that it lacks.
pub fn json_form() -> Seeds {
    const MORE: &str = r#""layers": [{"name": "More", "role": "solid", "offset": [1, 0],
        "cells": [[2, 1], [3, 1, "ramp"]], "tiles": {"ramp": {"polygon": [[0, 0], [1, 0], [1, 1]]}},
        "objects": [{"class": "Lift", "polyline": [[4, 4], [8, 4]], "properties": {"speed": 30}},
            {"name": "Checkpoint", "point": [9, 1]}, {"class": "Spikes", "circle": [4, 5, 0.5]}]},"#;
    const GAME: &str = "game = 'jumper'\n[movement]\ncollider = [12, 16]\n[legend]\n\
        'class:Exit' = 'exit'\n'class:Coin' = 'pickup'\n'class:Spikes' = 'spikes'\n\
        'class:Lift' = 'moving'\n'name:Checkpoint' = 'checkpoint'";
    let example = between(named("json-maps.md"), "```json\n", "```").remove(0);
    let example = String::from_utf8_lossy(&example);
    let fuller = example.replace("\"layers\": [", &format!("\"origin\": [0, 0], {MORE}"));
    [&*example, &fuller].map(|map| format!("{map}{NEXT_FILE}levelproof.toml\n{GAME}").into()).into()
}

pub fn inputs() -> Seeds {
    let rooms = between(named("rpg.toml"), "name = \"", "\"").join(&b" > "[..]);
    let saved = between(ending(&["toml"]), "inputs = \"", "\"");
    [
        between(named("expected.json"), "\"inputs\": \"", "\""),
        saved,
        vec![rooms, b"2(d2(l))".into()],
    ]
    .concat()
}

pub fn routes() -> Seeds {
    between(ending(&["toml", "md"]), "route = \"", "\"")
}
