//! `.world` files, which say where maps lie.

use super::library::Library;
use super::{Format, read_with};
use crate::geometry::Xy;
use crate::import::document::parse_document;
use crate::import::loader::{MapLoader, beside};
use crate::map::{EditorMap, Maps, WorldPosition};
use levelproof_source::tree::{Document, Node, parse_number};
use levelproof_source::{Files, Problem};
use regex_lite::Regex;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

const MAX_PATTERNS: usize = 100;

/// A map's file, where its origin lies, and what says so.
type Member<'a> = (PathBuf, Xy, &'a Node<'a>);

fn members<'a>(root: &'a Node<'a>, files: &dyn Files) -> Result<Vec<Member<'a>>, Problem> {
    let mut found = Vec::new();
    for map in root.list("maps") {
        let name = map.require("fileName")?;
        let path = beside(root.source, name.as_text().unwrap_or_default());
        found.push((path, map.point("x", "y")?, name));
    }
    let patterns = root.list("patterns");
    if let Some(extra) = patterns.get(MAX_PATTERNS) {
        return Err(extra.problem(format!("a world is limited to {MAX_PATTERNS} patterns")));
    }
    let mut names =
        if patterns.is_empty() { Vec::new() } else { files.names_in(&beside(root.source, "")) };
    names.sort_by(|one, other| natord::compare(one, other));
    // Tiled passes over a pattern's other matches, such as `.bak` copies, as it fails to open them.
    names.retain(|name| {
        ["tmx", "tmj", "json", "xml"].iter().any(|&end| name.to_lowercase().ends_with(end))
    });
    for pattern in patterns {
        let written = pattern.require("regexp")?;
        let regex = Regex::new(written.as_text().unwrap_or_default())
            .map_err(|error| written.problem(format!("bad pattern: {error}")))?;
        if regex.captures_len() != 3 {
            return Err(written.problem("a pattern needs two groups: one for x and one for y"));
        }
        let step = |key| pattern.number(key).map(|step| step.unwrap_or(1.0));
        let (across, down) = (step("multiplierX")?, step("multiplierY")?);
        let (left, top) = pattern.point("offsetX", "offsetY")?;
        for name in &names {
            let Some(groups) = regex.captures(name) else { continue };
            let group = |index| groups.get(index).and_then(|text| parse_number(text.as_str()));
            if let Some((x, y)) = group(1).zip(group(2)) {
                found.push((
                    beside(root.source, name),
                    (left + x * across, top + y * down),
                    written,
                ));
            }
        }
    }
    let mut seen = HashSet::new();
    found.retain(|(path, ..)| seen.insert(path.clone()));
    Ok(found)
}

/// The files of a world's maps.
pub(crate) fn maps_listed(root: &Node, files: &dyn Files) -> Vec<PathBuf> {
    members(root, files).into_iter().flatten().map(|(path, ..)| path).collect()
}

pub(in crate::import) fn read_world(root: &Node, loader: &MapLoader) -> Result<Maps, Problem> {
    let members = members(root, loader.files)?;
    let first = members.first().map_or(Path::new(root.source.name()), |(path, ..)| path);
    let library = Library::new(loader, first, root)?;
    let mut maps = Vec::new();
    for (path, origin, node) in members {
        let title = path.file_stem().map(|name| name.to_string_lossy().into_owned());
        match member(&path, node, &library) {
            Ok(map) => maps.push(Ok(EditorMap {
                world_position: Some(WorldPosition { plane: (0, 0), origin }),
                ..map
            })),
            Err(problem) if loader.is_spent() => return Err(problem),
            Err(problem) => maps.push(Err(problem.in_part(title))),
        }
    }
    if maps.is_empty() {
        let cause = match root.list("patterns") {
            [] => "the world lists no maps",
            _ => "no map in the world's folder matches its patterns",
        };
        return Err(root.problem(cause));
    }
    Ok(maps)
}

fn member(path: &Path, node: &Node, library: &Library) -> Result<EditorMap, Problem> {
    let source = library.loader.open(path, "map", node)?;
    let Document { root, tag } = parse_document(&source)?;
    if Format::of(&root, tag.as_deref())? != Some(Format::Map) {
        return Err(node.problem(format!("{} is not a Tiled map", source.name())));
    }
    read_with(&source, &root, library)
}
