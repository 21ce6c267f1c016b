//! LDtk projects. Only the keys that matter are looked at, so any version's others do no harm.

mod art;
mod backups;
mod definitions;
mod layers;

pub(crate) use backups::is_backup;

use super::document::parse_document;
use super::loader::{MapLoader, beside};
use super::{ImportRequest, Imported, Importer};
use crate::map::{EditorMap, MapProject, Maps, WorldPosition};
use definitions::Definitions;
use levelproof_source::tree::Node;
use levelproof_source::{Problem, Source};
use std::collections::HashMap;
use std::sync::Arc;

/// The importer of LDtk's projects.
pub(super) struct Ldtk;

impl Importer for Ldtk {
    fn import(&self, request: &ImportRequest) -> Result<Imported, Problem> {
        let Some(root) = request.json_with(&["defs", "layerInstances"])? else {
            return Ok(Imported::Foreign);
        };
        if root.get("defs").is_none() {
            let problem = Problem::new(root.source.name(), "this is one level of an LDtk project");
            return Err(problem.help("name the project, as in `game.ldtk#Level_0`"));
        }
        let maps = read(request.source()?, &root, &MapLoader::new(request.context))?;
        Ok(Imported::Maps(MapProject { maps, is_named: true }))
    }
}

fn read(source: &Arc<Source>, root: &Node, loader: &MapLoader) -> Result<Maps, Problem> {
    let definitions = Definitions::read(root)?;
    // A project with one world keeps its levels and layout at the top.
    let worlds = std::iter::once(root).chain(root.list("worlds")).enumerate();
    let levels: Vec<_> = worlds
        .flat_map(|(index, world)| {
            world.list("levels").iter().map(move |level| (index, world, level))
        })
        .collect();
    let mut uses = HashMap::new();
    levels.iter().for_each(|(.., level)| *uses.entry(name_of(level)).or_insert(0) += 1);

    let mut maps = Vec::new();
    for (index, world, level) in levels {
        let name = match (name_of(level), world.text("identifier")) {
            (name, Some(world)) if uses[name] > 1 => format!("{world}/{name}"),
            (name, _) => name.to_owned(),
        };
        let map = read_level(&name, source, level, &definitions, loader).and_then(|map| {
            Ok(EditorMap { world_position: world_position(index, world, level)?, ..map })
        });
        match map {
            Err(problem) if loader.is_spent() => return Err(problem),
            map => maps.push(map.map_err(|problem| problem.in_part([name]))),
        }
    }
    if maps.is_empty() { Err(root.problem("the project has no levels")) } else { Ok(maps) }
}

fn name_of<'a>(level: &'a Node) -> &'a str {
    level.text("identifier").unwrap_or("Level")
}

/// The levels of a linear layout come in order, and lie nowhere.
fn world_position(
    index: usize,
    world: &Node,
    level: &Node,
) -> Result<Option<WorldPosition>, Problem> {
    let is_laid_out = matches!(world.text("worldLayout"), Some("Free" | "GridVania"));
    let depth = level.number("worldDepth")?.unwrap_or(0.0) as i64;
    let origin = level.point("worldX", "worldY")?;
    Ok(is_laid_out.then_some(WorldPosition { plane: (index, depth), origin }))
}

fn read_level(
    name: &str,
    project: &Arc<Source>,
    level: &Node,
    definitions: &Definitions,
    loader: &MapLoader,
) -> Result<EditorMap, Problem> {
    let build = |source: &Arc<Source>, level: &Node| {
        let (size, grid) = ((level.length("pxWid")?, level.length("pxHei")?), definitions.grid);
        loader.cells(size.0 / grid, size.1 / grid, level)?;
        let offset = level.get("identifier").unwrap_or(level).offset;
        let mut map = EditorMap::new(name, source, offset, size, (grid, grid));
        map.has_picture = level.text("bgRelPath").is_some();
        for layer in level.require("layerInstances")?.items() {
            layers::read(layer, definitions, loader, &mut map)?;
        }
        map.graphics = loader.reads_art.then(|| art::graphics(level, project, definitions, &map));
        Ok(map)
    };
    match level.get("externalRelPath").filter(|_| level.list("layerInstances").is_empty()) {
        Some(file) => {
            let path = beside(project, file.as_text().unwrap_or_default());
            let source = loader.open(&path, "level file", file)?;
            build(&source, &parse_document(&source)?.root)
        }
        None => loader.opened.spend(1, level).and_then(|()| build(project, level)),
    }
}
