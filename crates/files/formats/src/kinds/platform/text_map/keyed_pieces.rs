//! The marks of a text map that stand for pieces with keys, such as springs and doors.

use super::hit_boxes::HitBoxes;
use crate::kinds::platform::boxes::merged;
use crate::kinds::platform::keyed_pieces::{joined, lacks_way, sort_pieces};
use crate::kinds::platform::settings::PlatformSettings;
use crate::kinds::platform::thing::Thing;
use crate::kinds::platform::{formula, unknowns};
use crate::legend::EntryDetails;
use crate::level::{GridCells, MarkGrid};
use levelproof_platform::{Area, Blueprint, Cell, Kind, Unmodelled, Values};
use levelproof_source::Problem;
use std::collections::BTreeMap;

/// Adds the pieces of a text map. Those of a mark with a fault are left out, and the first is given.
pub(super) fn lay_out(
    grid: &MarkGrid,
    cells: &GridCells<Thing>,
    settings: &PlatformSettings,
    hit_boxes: &HitBoxes,
    blueprint: &mut Blueprint,
) -> Result<(), Problem> {
    let mut by_mark: BTreeMap<(Thing, char), Vec<Area>> = BTreeMap::new();
    for (row, marks) in grid.rows.iter().enumerate() {
        for (column, &(mark, _)) in marks.iter().enumerate() {
            let index = row * cells.width + column;
            for &thing in cells.things[index].iter().filter(|thing| thing.kind().is_some()) {
                let cell = Area::of_cell(Cell { column, row }, blueprint.tile);
                let area = hit_boxes.at(index, thing).unwrap_or(cell);
                by_mark.entry((thing, mark)).or_default().push(area);
            }
        }
    }

    let mut first_fault = Ok(());
    let mut alike: Vec<(&Kind, Values, Vec<Area>)> = Vec::new();
    let mut wayless: BTreeMap<Thing, Vec<Area>> = BTreeMap::new();
    for ((thing, mark), areas) in by_mark {
        let Some((kind, details)) = thing.kind().zip(settings.mark_details.get(&mark)) else {
            continue;
        };
        match mark_values(kind, details, settings) {
            Err(problem) => first_fault = first_fault.and(Err(problem)),
            Ok(values) if lacks_way(kind, |key| values.get(key).is_some()) => {
                wayless.entry(thing).or_default().extend(areas);
            }
            Ok(values) => match alike.iter_mut().find(|it| it.0 == kind && it.1 == values) {
                Some((.., known)) => known.extend(areas),
                None => alike.push((kind, values, areas)),
            },
        }
    }
    for (kind, values, areas) in alike {
        blueprint.pieces.extend(joined(kind, &values, areas));
    }
    sort_pieces(&mut blueprint.pieces);
    for (thing, areas) in wayless {
        let unknown = unknowns::of_thing(thing, None);
        blueprint.unmodelled.push(Unmodelled { unknown, areas: merged(areas, true) });
    }
    first_fault
}

fn mark_values(
    kind: &Kind,
    details: &EntryDetails,
    settings: &PlatformSettings,
) -> Result<Values, Problem> {
    if let Some(place) = details.place.as_ref().filter(|_| details.patrol.is_some()) {
        let help = "say how far it goes, as in `by = [3, 0]`";
        return Err(place.problem("`patrol` is for an editor's map").help(help));
    }
    let numbers = kind.keys.iter().filter(|key| key.unit.takes_formula());
    let mut written = numbers.filter_map(|key| details.keys.get(key.name));
    if let Some(written) = written.find(|it| !formula::texts_in(&it.value).is_empty()) {
        let cause = "a formula reads an object's properties, and a text map's mark has none";
        return Err(written.place.problem(cause).help("write the number itself"));
    }
    let values = settings.value_reader().values(kind, &details.keys)?;
    let missing = kind.keys.iter().find(|key| key.is_required && values.get(key.name).is_none());
    match missing.zip(details.place.as_ref()) {
        Some((key, place)) => {
            let (thing, name) = (kind.name, key.name);
            let help = format!("write `{{ thing = \"{thing}\", {name} = {} }}`", key.example);
            Err(place.problem(format!("`{thing}` needs `{name}`")).help(help))
        }
        None => Ok(values),
    }
}
