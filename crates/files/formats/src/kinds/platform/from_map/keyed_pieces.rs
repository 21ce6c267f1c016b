//! The tiles and objects that stand for one of the simulation's listed pieces.

use super::formulas::Formulas;
use super::layout::{MapLayout, add_unmodelled};
use super::paths::{DrawnLines, DrawnPath};
use super::piece::MapPiece;
use super::portals::{NAME, Portals, TO, name_of};
use super::slopes::{SLOPE_UP, SOLID};
use super::{properties, slopes};
use crate::kinds::platform::keyed_pieces::{joined, lacks_way, sort_pieces};
use crate::kinds::platform::thing::Thing;
use crate::kinds::platform::units::to_pixels;
use crate::kinds::platform::unknowns;
use crate::kinds::platform::values::ValueReader;
use crate::map::{EditorMap, LegendMatcher, Prototype, Space};
use levelproof_platform::{Area, Key, Kind, MAX_PIECES, Unit, Values};
use levelproof_source::{Problem, Source};
use std::collections::{BTreeMap, HashMap};

/// Keys that stand in place of each other. An object that has one takes neither from the legend.
const ALTERNATIVES: [[&str; 2]; 2] = [["by", "path"], ["speed", "period"]];
const RADIUS: &str = "radius";

/// Reads a piece's keys from its object's properties, the lines drawn for it, and the legend.
struct KeyReader<'a> {
    value_reader: ValueReader<'a>,
    source: &'a Source,
    portals: &'a Portals,
    /// By the address of their map.
    lines: HashMap<*const EditorMap, DrawnLines<'a>>,
    /// The names of the objects that a `name` refers to, by the address of their map and their id.
    referred: HashMap<(*const EditorMap, &'a str), String>,
}

impl<'a> MapLayout<'a> {
    pub(super) fn add_keyed_pieces(
        &mut self,
        space: &'a Space,
        matcher: &LegendMatcher<Thing>,
        value_reader: ValueReader,
        portals: &Portals,
    ) -> Result<(), Problem> {
        self.add_tracked(value_reader)?;
        let listed = std::mem::take(&mut self.keyed_pieces);
        if listed.is_empty() {
            return Ok(());
        }
        let reader = KeyReader::new(space, matcher, value_reader, portals);
        let has_patrols = listed.iter().any(|(_, piece)| piece.entry.details.patrol.is_some());
        let ground = has_patrols.then(|| self.ground());
        // All copies of a tile in a layer have the same keys, and may join.
        let mut of_prototype = HashMap::new();
        let mut alike: Vec<(&Kind, Values, Vec<Area>)> = Vec::new();
        let mut of_tiles = HashMap::new();
        for (area, piece) in listed {
            let Some(kind) = piece.thing.kind() else { continue };
            let key =
                (std::ptr::from_ref(piece.prototype), std::ptr::from_ref(piece.entry), kind.name);
            // Each patroller has a floor of its own.
            let patrol =
                piece.entry.details.patrol.zip(ground.as_ref()).filter(|_| piece.thing.moves());
            if let Some(&index) = of_prototype.get(&key).filter(|_| patrol.is_none()) {
                let (.., areas): &mut (_, _, Vec<_>) = &mut alike[index];
                areas.push(area);
                continue;
            }
            let path = match patrol {
                Some((patrol, ground)) => self.patrol(&piece, patrol, ground),
                None => reader.path(kind, &piece),
            };
            let (selector, outline) = (&piece.entry.selector, piece.outline());
            let start = path.as_ref().and_then(|path| path.start);
            let is_own_path = path.is_some() && piece.prototype.figure.drawn_line().is_some();
            let form = outline.form.filter(|_| !is_own_path && !is_line(&piece));
            let values = match (reader.values(kind, &piece, path)?, form) {
                (None, _) => Err(unknowns::of_thing(piece.thing, Some(selector))),
                (_, Some(form)) => {
                    Err(unknowns::of_shape(&format!("{form} as `{}` (`{selector}`)", kind.name)))
                }
                (Some(values), None) => Ok(values),
            };
            let (kind, values) = match values {
                Ok(values) => as_flipped(kind, values, piece.prototype),
                Err(unknown) => {
                    if has_size(&area) {
                        add_unmodelled(&mut self.blueprint, unknown, [area]);
                    }
                    continue;
                }
            };
            let drawn = start.unwrap_or(outline.area.shifted(piece.at));
            let area = match drawn.size() {
                (0.0, 0.0) if start.is_some() => {
                    Area::of_cell(self.cell_holding(drawn), self.blueprint.tile)
                }
                (0.0, 0.0) => area,
                // Its outline is known by the box that it has been given, and goes where a patrol puts it.
                _ if piece.prototype.physics.touch.is_some() => self.moved_outline(area, drawn),
                _ if piece.thing.moves() => self.uncut(drawn),
                _ => area,
            };
            self.note(self.cell_at((area.left, area.top)), &piece);
            self.start_boxes.extend(start.map(|_| (piece.item, area)));
            // Objects are drawn at the size that is meant, and stay apart.
            let index = match piece.prototype.cell {
                Some(_) => {
                    *of_tiles.entry((kind.name, format!("{values:?}"))).or_insert(alike.len())
                }
                None => alike.len(),
            };
            if index == alike.len() {
                alike.push((kind, values, Vec::new()));
            }
            alike[index].2.push(area);
            of_prototype.insert(key, index);
            if alike.len() > MAX_PIECES {
                let cause = format!("the level has more than {MAX_PIECES} pieces with keys");
                return Err(space.source.problem(piece.offset, cause));
            }
        }
        for (kind, values, mut areas) in alike {
            areas.retain(has_size);
            self.blueprint.pieces.extend(joined(kind, &values, areas));
        }
        sort_pieces(&mut self.blueprint.pieces);
        Ok(())
    }
}

/// What lies beside the map has been cut down to nothing.
fn has_size(area: &Area) -> bool {
    area.left < area.right && area.top < area.bottom
}

/// A level or upright line is all of its box.
fn is_line(piece: &MapPiece) -> bool {
    let (width, height) = piece.outline().area.size();
    width * height == 0.0
}

/// A slope's tile that is flipped or turned is another slope.
fn as_flipped(
    kind: &'static Kind,
    values: Values,
    prototype: &Prototype,
) -> (&'static Kind, Values) {
    if kind.key(SOLID).is_none() {
        return (kind, values);
    }
    // From the middle of its box to the corner that is solid.
    let solid = values.name(SOLID);
    let down = if solid == "above" { -1.0 } else { 1.0 };
    let corner = (if kind.name == SLOPE_UP { down } else { -down }, down);
    let (right, down) = prototype.figure.direction(corner);
    let solid = match solid {
        "line" | "one-way" => solid,
        _ if down > 0.0 => "below",
        _ => "above",
    };
    let slope = slopes::slope(Area::default(), right * down > 0.0, solid);
    slope.map_or((kind, values), |slope| (slope.kind, slope.values))
}

impl<'a> KeyReader<'a> {
    fn new(
        space: &'a Space,
        matcher: &LegendMatcher<Thing>,
        value_reader: ValueReader<'a>,
        portals: &'a Portals,
    ) -> Self {
        let (mut lines, mut referred) = (HashMap::new(), HashMap::new());
        for map in space.parts.iter().map(|part| part.map) {
            lines.insert(std::ptr::from_ref(map), DrawnLines::new(map));
            let ids = map.prototypes.iter().filter_map(|prototype| prototype.links.reference(NAME));
            let mut names: HashMap<_, _> = ids.map(|id| (id, format!("#{id}"))).collect();
            for prototype in &map.prototypes {
                let Some(name) = prototype.links.id.as_deref().and_then(|id| names.get_mut(id))
                else {
                    continue;
                };
                let own = matcher.deciding_entry(prototype).and_then(|entry| {
                    name_of(
                        entry.things.iter().find_map(|it| it.kind())?,
                        prototype,
                        &entry.details,
                    )
                });
                *name = own.unwrap_or_else(|| format!("{}{name}", map.name.to_lowercase()));
            }
            referred.extend(names.into_iter().map(|(id, it)| ((std::ptr::from_ref(map), id), it)));
        }
        Self { value_reader, source: &space.source, portals, lines, referred }
    }

    fn lines_of(&self, piece: &MapPiece) -> &DrawnLines<'a> {
        &self.lines[&std::ptr::from_ref(piece.part.map)]
    }

    fn tile(&self) -> f64 {
        to_pixels(self.value_reader.tile)
    }

    fn path(&self, kind: &Kind, piece: &MapPiece) -> Option<DrawnPath> {
        let key = kind.keys.iter().find(|key| key.unit == Unit::Path)?;
        let property = match self.formulas(piece).lone_property(key) {
            Some(property) => property,
            None if self.is_overruled(kind, key, piece) => return None,
            None => key.name.to_owned(),
        };
        self.lines_of(piece).path_of(piece, &property, self.tile())
    }

    fn formulas<'b>(&'b self, piece: &'b MapPiece<'b>) -> Formulas<'b> {
        Formulas { piece, lines: self.lines_of(piece), source: self.source }
    }

    /// Whether the legend decides a key, whatever an object's property of that name says.
    fn is_overruled(&self, kind: &Kind, key: &Key, piece: &MapPiece) -> bool {
        let formulas = self.formulas(piece);
        let has_formula = |name: &str| kind.key(name).and_then(|it| formulas.written(it)).is_some();
        let mut rivals = ALTERNATIVES.iter().filter(|pair| pair.contains(&key.name)).flatten();
        key.is_legend_only
            || key.unit.is_way() && piece.entry.details.keys.contains_key(RADIUS)
            || has_formula(key.name)
            || rivals.any(|rival| has_formula(rival))
            || key.unit.takes_formula() && formulas.reads(kind, key.name)
    }

    /// What an object itself says of a key.
    fn own(
        &self,
        kind: &Kind,
        key: &Key,
        piece: &MapPiece,
        path: Option<&DrawnPath>,
    ) -> Option<toml::Value> {
        let (prototype, map) = (piece.prototype, std::ptr::from_ref(piece.part.map));
        let ends = self.portals.ends(prototype).filter(|_| kind.key(TO).is_some());
        match (key.unit, key.name, ends, path) {
            (Unit::Name, TO, Some(ends), _) => ends.to.clone().map(Into::into),
            (Unit::Name, NAME, Some(ends), _) => ends.name.clone().map(Into::into),
            (Unit::Name, NAME, ..) => {
                let id = prototype.links.reference(NAME).or(prototype.links.id.as_deref());
                let shared = id.and_then(|id| self.referred.get(&(map, id))).cloned();
                shared.or_else(|| name_of(kind, prototype, &piece.entry.details)).map(Into::into)
            }
            (Unit::Path, .., Some(path)) => {
                let in_tiles = |&(x, y): &(f64, f64)| vec![x / self.tile(), y / self.tile()];
                Some(Vec::from_iter(path.corners.iter().map(in_tiles)).into())
            }
            (Unit::Tiles, .., Some(_)) => None,
            _ if self.is_overruled(kind, key, piece) => None,
            _ => properties::value(prototype, key.name, key.unit),
        }
    }

    /// A piece that moves, and has no way to go, has none.
    fn values(
        &self,
        kind: &Kind,
        piece: &MapPiece,
        path: Option<DrawnPath>,
    ) -> Result<Option<Values>, Problem> {
        let own = |key: &'static Key| Some((key.name, self.own(kind, key, piece, path.as_ref())?));
        let mut own: BTreeMap<_, _> = kind.keys.iter().filter_map(own).collect();
        let mut in_legend = piece.entry.details.keys.clone();
        let formulas = self.formulas(piece);
        for key in kind.keys.iter().filter(|key| formulas.written(key).is_some()) {
            in_legend.remove(key.name);
            // A line that is drawn has given a path already.
            if !own.contains_key(key.name) {
                own.extend(formulas.value(key)?.map(|value| (key.name, value)));
            }
        }
        let pairs = ALTERNATIVES.iter().filter(|it| it.iter().any(|key| own.contains_key(key)));
        for key in pairs.flatten().chain(own.keys()) {
            in_legend.remove(key);
        }
        // Its other properties may then mean anything.
        if lacks_way(kind, |key| own.contains_key(key) || in_legend.contains_key(key)) {
            return Ok(None);
        }

        if let Some(to) =
            self.portals.ends(piece.prototype).and_then(|ends| ends.ambiguous.as_ref())
        {
            let cause =
                format!("this portal leads to `{to}`, and several maps have one of that name");
            let help = format!("add the map's name, as in `cave#{to}`");
            return Err(self.source.problem(piece.offset, cause).help(help));
        }
        let mut values = self.value_reader.values(kind, &in_legend)?;
        let here = |cause| self.source.problem(piece.offset, cause);
        for key in kind.keys {
            if let Some(written) = own.get(key.name) {
                let with_result = |cause| match formulas.written(key) {
                    Some(_) => here(format!("{cause}, and its formula gives {written}")),
                    None => here(cause),
                };
                let value =
                    self.value_reader.value(kind, key, written).map_err(|it| it.at(with_result))?;
                values = values.with(key.name, value);
            } else if key.is_required && values.get(key.name).is_none() {
                let (thing, name, selector) = (kind.name, key.name, &piece.entry.selector);
                let help = format!(
                    "give it that property, or write `\"{selector}\" = {{ thing = \"{thing}\", {name} = {} }}` in the legend",
                    key.example
                );
                return Err(here(format!("this `{thing}` needs `{name}`")).help(help));
            }
        }
        Ok(Some(values))
    }
}
