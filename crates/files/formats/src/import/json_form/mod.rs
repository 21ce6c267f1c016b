//! The JSON form: the model of `model.rs` as a file, for a script in any engine to write.

mod keys;
mod layer;
mod units;

pub(crate) use keys::schema;

use super::loader::MapLoader;
use super::{ImportRequest, Imported, Importer};
use crate::map::{EditorMap, MapProject, Maps};
use keys::{FILE, LEVEL, VERSION, VERSION_KEY};
use levelproof_source::tree::{Node, parse_count};
use levelproof_source::{Problem, Source};
use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;
use units::{Units, numbers};

/// The importer of the JSON form.
pub(super) struct JsonForm;

impl Importer for JsonForm {
    fn import(&self, request: &ImportRequest) -> Result<Imported, Problem> {
        let Some(root) = request.json_with(&[VERSION_KEY])? else { return Ok(Imported::Foreign) };
        let maps = read(request.source()?, &root, &MapLoader::new(request.context))?;
        let is_named = root.list("levels").iter().any(|level| level.text("name").is_some());
        Ok(Imported::Maps(MapProject { maps, is_named }))
    }
}

fn read(source: &Arc<Source>, root: &Node, loader: &MapLoader) -> Result<Maps, Problem> {
    // A later version's keys would only be reported as unknown.
    let version = root.require(VERSION_KEY)?;
    if version.as_text().and_then(parse_count) != Some(VERSION) {
        let cause = format!("`{VERSION_KEY}` must be {VERSION}, the only version of the form");
        return Err(version
            .problem(cause)
            .help("if the file is for a newer levelproof, update it"));
    }
    FILE.check(root)?;
    let units = Units::read(root)?;
    let levels = root.list("levels");
    let stem = Path::new(source.name()).file_stem().unwrap_or_default().to_string_lossy();
    let (mut maps, mut names) = (Vec::new(), HashSet::new());
    for level in levels {
        loader.opened.spend(1, level)?;
        let name = level.text("name");
        let map = LEVEL.check(level).and_then(|()| match name {
            None if levels.len() > 1 => Err(level.problem("each of several levels needs a `name`")),
            Some(name) if !names.insert(name.to_lowercase()) => {
                Err(level.problem(format!("an earlier level is called `{name}` too")))
            }
            _ => read_level(name.unwrap_or(&stem), source, level, units, loader),
        });
        match map {
            Err(problem) if loader.is_spent() => return Err(problem),
            map => {
                let title = name.map(str::to_owned);
                maps.push(map.map_err(|problem| problem.in_part(title)));
            }
        }
    }
    if maps.is_empty() { Err(root.problem("the file has no levels")) } else { Ok(maps) }
}

fn read_level(
    name: &str,
    source: &Arc<Source>,
    level: &Node,
    units: Units,
    loader: &MapLoader,
) -> Result<EditorMap, Problem> {
    let size = units.size(level.require("size")?, "size")?;
    let grid = units.size(level.require("grid")?, "grid")?;
    loader.cells(size.0 / grid.0, size.1 / grid.1, level)?;
    let origin = match level.get("origin") {
        Some(origin) => units.point(numbers(origin, "origin")?, origin)?,
        None => (0.0, 0.0),
    };
    let offset = level.get("name").unwrap_or(level).offset;
    let mut map = EditorMap::new(name, source, offset, size, grid);
    map.bounds = units.area(origin, size);
    for node in level.list("layers") {
        layer::read(node, units, loader, &mut map)?;
    }
    Ok(map)
}
