//! The files that a map names, whether or not a reader opens them.

use super::document::parse_document;
use super::loader::beside;
use crate::nearby::project_folder;
use levelproof_source::tree::{Document, Node};
use levelproof_source::{Disk, Source};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// Each path that a Tiled or LDtk file may name: the pictures of its tilesets and layers, the
/// files in its properties, and other maps. So too for a Godot project's textures. A file of any
/// other kind names none.
///
/// Every text with an ending counts, under whatever key, so some of the paths lead nowhere.
pub fn files_named(path: &Path, bytes: &[u8]) -> BTreeSet<PathBuf> {
    let Ok(source) = Source::decode(path.display().to_string(), bytes) else {
        return BTreeSet::new();
    };
    let Ok(Document { root, .. }) = parse_document(&source) else {
        return resources_named(path, source.text());
    };
    let mut names = BTreeSet::new();
    collect_names(&root, &mut names);
    names.into_iter().map(|name| beside(&source, name)).collect()
}

/// Godot quotes each path, in scenes, resources, scripts and settings alike.
fn resources_named(path: &Path, text: &str) -> BTreeSet<PathBuf> {
    let mut names =
        text.split("res://").skip(1).filter_map(|rest| rest.split('"').next()).peekable();
    let folder = names.peek().and_then(|_| project_folder(path, &Disk));
    folder.map(|folder| names.map(|name| folder.join(name)).collect()).unwrap_or_default()
}

fn collect_names<'a>(node: &'a Node, names: &mut BTreeSet<&'a str>) {
    names.extend(node.as_text().filter(|text| has_ending(text)));
    for child in node.members().map(|(_, child)| child).chain(node.items()) {
        collect_names(child, names);
    }
}

/// A number such as `1.5` has none.
fn has_ending(text: &str) -> bool {
    text.rsplit_once('.').is_some_and(|(_, ending)| ending.starts_with(char::is_alphabetic))
}
