//! The licence notices of all that is compiled into the player.

use crate::Result;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

const HEADING: &str = "\
This game runs on levelproof's web player. Its levels and story belong to their author.
The player holds the software below, and Rust's standard library (MIT OR Apache-2.0,
copyright The Rust Project Contributors).
";

const MAPPINGS: &str = "SDL_GameControllerDB";
const MAPPINGS_FOLDER: &str = "crates/games/game/mappings";

/// Runs cargo, and gives what it printed.
fn cargo(arguments: &str) -> Result<String> {
    let output = Command::new("cargo").args(arguments.split(' ')).output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// The text of each licence or notice file in a package's folder.
fn texts(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        let is_notice = ["LICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start));
        if is_notice && entry.path().is_file() {
            texts.push(String::from_utf8_lossy(&fs::read(entry.path())?).trim().to_owned());
        }
    }
    Ok(texts)
}

/// The text of `licenses.txt`: each package, and then each distinct notice with who holds it.
pub fn notices() -> Result<String> {
    let tree = cargo(
        "tree --locked --package levelproof-web --target wasm32-unknown-unknown \
         --edges normal,no-proc-macro --prefix none",
    )?;
    let metadata = "metadata --locked --format-version 1 --filter-platform wasm32-unknown-unknown";
    let metadata: Value = serde_json::from_str(&cargo(metadata)?)?;

    let (mut listed, mut holders) = (BTreeSet::new(), BTreeMap::<_, BTreeSet<_>>::new());
    for package in metadata["packages"].as_array().ok_or("cargo lists no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let id = format!("{} v{}", field("name"), field("version"));
        if !tree.lines().any(|line| line.split(" (").next() == Some(&id)) {
            continue;
        }
        let (name, folder) = match Path::new(field("manifest_path")).parent() {
            Some(folder) if !package["source"].is_null() => (field("name"), folder),
            _ => ("levelproof", Path::new(".")),
        };
        listed.insert(format!("{name} {}: {}", field("version"), field("license")));
        texts(folder)?
            .into_iter()
            .for_each(|text| _ = holders.entry(text).or_default().insert(name));
    }

    listed.insert(format!("{MAPPINGS}, cut down to the order of each gamepad's buttons: Zlib"));
    for text in texts(Path::new(MAPPINGS_FOLDER))? {
        holders.entry(text).or_default().insert(MAPPINGS);
    }

    let mut notices = format!("{HEADING}\n{}\n", Vec::from_iter(listed).join("\n"));
    for (text, names) in holders {
        write!(notices, "\n======== {}\n\n{text}\n", Vec::from_iter(names).join(", "))?;
    }
    Ok(notices)
}
