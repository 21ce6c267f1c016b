//! Tiled's maps and worlds, in XML or JSON.

mod art;
mod classes;
mod data;
mod gid;
mod images;
mod layers;
mod library;
mod object;
mod tileset;
mod world;

pub(crate) use world::maps_listed;

use super::document::parse_document;
use super::loader::{MapLoader, beside};
use super::pictures::colour;
use super::{ImportRequest, Imported, Importer};
use crate::geometry::Rect;
use crate::map::{EditorMap, Graphics, MapProject, TileNumbers};
use layers::LayerReader;
use levelproof_platform::{MAX_CELLS, MAX_PIXELS};
use levelproof_source::tree::{Document, Node};
use levelproof_source::{Problem, Source};
use library::Library;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use tileset::Tileset;

/// The side of an infinite map's chunks, in cells.
const CHUNK: f64 = 16.0;

/// The files of Tiled's that hold levels.
#[derive(PartialEq)]
enum Format {
    Map,
    World,
}

impl Format {
    /// None if the file is not Tiled's. `tag` is that of an XML file's root.
    fn of(root: &Node, tag: Option<&str>) -> Result<Option<Self>, Problem> {
        let has = |key| tag.is_none() && root.get(key).is_some();
        Ok(match tag.or(root.text("type")) {
            Some("map") => Some(Self::Map),
            Some("world") if tag.is_none() => Some(Self::World),
            Some(part @ ("tileset" | "template")) => {
                let cause = format!("this is a Tiled {part}, and not a map");
                return Err(Problem::new(root.source.name(), cause).help("name a map that uses it"));
            }
            _ if has("layers") && has("tilewidth") => Some(Self::Map),
            _ if has("maps") || has("patterns") => Some(Self::World),
            _ => None,
        })
    }
}

/// The importer of Tiled's maps and worlds.
pub(super) struct Tiled;

impl Importer for Tiled {
    fn import(&self, request: &ImportRequest) -> Result<Imported, Problem> {
        let (source, loader) = (request.source()?, MapLoader::new(request.context));
        let Document { root, tag } = parse_document(source)?;
        Ok(match Format::of(&root, tag.as_deref())? {
            Some(Format::Map) => {
                Imported::Maps(MapProject::of_map(read_map(source, &root, &loader)?))
            }
            Some(Format::World) => Imported::Maps(MapProject {
                maps: world::read_world(&root, &loader)?,
                is_named: true,
            }),
            None => Imported::Foreign,
        })
    }
}

/// Tiled 1.9 wrote `class` where the versions before and after it write `type`.
fn class_of(node: &Node) -> Option<String> {
    node.text("class").or(node.text("type")).map(str::to_owned)
}

fn read_map(source: &Arc<Source>, root: &Node, loader: &MapLoader) -> Result<EditorMap, Problem> {
    read_with(source, root, &Library::new(loader, Path::new(source.name()), root)?)
}

fn read_with(source: &Arc<Source>, root: &Node, library: &Library) -> Result<EditorMap, Problem> {
    let grid = (root.length("tilewidth")?, root.length("tileheight")?);
    let is_infinite = root.flag("infinite");
    let (columns, rows) =
        if is_infinite { (1.0, 1.0) } else { (root.length("width")?, root.length("height")?) };
    library.loader.cells(columns, rows, root)?;
    let name = Path::new(source.name()).file_stem().unwrap_or_default().to_string_lossy();
    let mut map =
        EditorMap::new(&name, source, root.offset, (columns * grid.0, rows * grid.1), grid);
    map.projection = root.text("orientation").filter(|&name| name != "orthogonal").map(Into::into);

    let mut tilesets = Vec::new();
    for node in root.each("tileset", "tilesets") {
        let set = match node.get("source") {
            Some(name) => library.tileset_named(name)?,
            None => {
                library.loader.opened.spend(1, node)?;
                Rc::new(Tileset::read(node, library)?)
            }
        };
        tilesets.push((node.require("firstgid")?.as_count("firstgid")?, set));
    }
    tilesets.sort_by_key(|(first, _)| *first);
    let numbers = |(first, set): &(u32, Rc<Tileset>)| TileNumbers {
        first: u64::from(*first),
        name: set.name.clone(),
        ids: set.ids.clone(),
    };
    map.tilesets = tilesets.iter().map(numbers).collect();
    let size = (!is_infinite).then(|| (columns.ceil() as usize, rows.ceil() as usize));
    let background = root.text("backgroundcolor").and_then(colour);
    map.graphics = library.loader.reads_art.then(|| Graphics::on(background));
    LayerReader { library, tilesets, size, map: &mut map, graphics: Vec::new() }.read(root)?;
    if is_infinite {
        map.bounds = drawn_bounds(&map);
        let (width, height) = map.bounds.size();
        library.loader.cells(width / grid.0, height / grid.1, root)?;
    }
    Ok(map)
}

/// From the origin, or whole chunks before it, to the last cell in use. If that is too large, it is
/// from the first chunk in use.
fn drawn_bounds(map: &EditorMap) -> Rect {
    let boxes = map.items.iter().map(|item| map.prototype_of(item).home().shifted(item.at));
    let used = boxes.reduce(Rect::hull).unwrap_or(map.bounds);
    let last = |edge: f64, first: f64, cell: f64| ((edge / cell).ceil() * cell).max(first + cell);
    let from_chunk = |latest: f64| {
        let first = |edge: f64, cell: f64| (edge / cell / CHUNK).floor().min(latest) * CHUNK * cell;
        let (left, top) = (first(used.left, map.grid.0), first(used.top, map.grid.1));
        let (right, bottom) =
            (last(used.right, left, map.grid.0), last(used.bottom, top, map.grid.1));
        Rect { left, top, right, bottom }
    };
    let with_origin = from_chunk(0.0);
    let (width, height) = with_origin.size();
    let cells = (width / map.grid.0) * (height / map.grid.1);
    let fits = cells <= MAX_CELLS as f64 && width.max(height) <= MAX_PIXELS as f64;
    if fits { with_origin } else { from_chunk(f64::INFINITY) }
}

/// The file that a `source` or `template` key names.
fn path_in(name: &Node) -> PathBuf {
    beside(name.source, name.as_text().unwrap_or_default())
}
