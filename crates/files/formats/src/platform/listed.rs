//! The pieces of [`Piece::KINDS`], from any kind of map.

use super::formula::{self, Formula};
use super::hit_boxes::HitBoxes;
use super::settings::PlatformSettings;
use super::thing::Thing;
use super::tiles::merged;
use super::unknowns;
use crate::Problem;
use crate::grid::{Cells, Grid};
use crate::legend::Details;
use levelproof_platform::{Area, Blueprint, Cell, Kind, Piece, Unit, Unmodelled, Values};
use std::collections::BTreeMap;

/// Whether a kind goes along a way, and has not been told which. It is then not modelled.
pub(super) fn lacks_way(kind: &Kind, is_given: impl Fn(&str) -> bool) -> bool {
    let mut ways = kind.keys.iter().filter(|key| key.unit.is_way());
    kind.keys.iter().any(|key| key.unit == Unit::Path) && !ways.any(|key| is_given(key.name))
}

/// The pieces that some alike cells or tiles make.
pub(super) fn joined(kind: &'static Kind, values: &Values, mut areas: Vec<Area>) -> Vec<Piece> {
    if kind.joins {
        // What carries the player does so with its top, so each row of it is a piece.
        let carries = kind.keys.iter().any(|key| matches!(key.unit, Unit::Path | Unit::Velocity));
        areas = merged(areas, !carries);
    }
    areas.into_iter().map(|area| Piece { kind, area, values: values.clone() }).collect()
}

/// Adds the pieces of a text map. Those of a mark with a fault are left out, and the first is given.
pub(super) fn lay_out(
    grid: &Grid,
    cells: &Cells<Thing>,
    settings: &PlatformSettings,
    hit_boxes: &HitBoxes,
    plan: &mut Blueprint,
) -> Result<(), Problem> {
    let mut by_mark: BTreeMap<(Thing, char), Vec<Area>> = BTreeMap::new();
    for (row, marks) in grid.rows.iter().enumerate() {
        for (column, &(mark, _)) in marks.iter().enumerate() {
            let index = row * cells.width + column;
            for &thing in cells.things[index].iter().filter(|thing| thing.kind().is_some()) {
                let cell = Area::of_cell(Cell { column, row }, plan.tile);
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
        plan.pieces.extend(joined(kind, &values, areas));
    }
    sort(&mut plan.pieces);
    for (thing, areas) in wayless {
        let unknown = unknowns::of_thing(thing, None);
        plan.unmodelled.push(Unmodelled { unknown, areas: merged(areas, true) });
    }
    first_fault
}

/// From left to right, so that a level is the same whatever its marks or layers are called.
pub(super) fn sort(pieces: &mut [Piece]) {
    pieces.sort_by_key(|piece| (piece.area.left, piece.area.top, piece.kind.name));
}

fn mark_values(
    kind: &Kind,
    details: &Details,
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
    let values = settings.scale().values(kind, &details.keys)?;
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

/// Refuses a value that no level could use, though no map has its mark or selector.
pub(super) fn check_legend(settings: &PlatformSettings) -> Result<(), Problem> {
    let marks = settings.mark_details.iter();
    let marks = marks.filter_map(|(mark, details)| Some((settings.legend.get(mark)?, details)));
    let selections = settings.selections.iter().map(|entry| (&entry.things, &entry.details));
    for (things, details) in marks.chain(selections) {
        for kind in things.iter().filter_map(|thing| thing.kind()) {
            // A gift depends on the movement, which a later file may change.
            for key in kind.keys.iter().filter(|key| key.unit != Unit::Movement) {
                let Some(written) = details.keys.get(key.name) else { continue };
                let formulas = formula::texts_in(&written.value);
                if key.unit.takes_formula() && !formulas.is_empty() {
                    for text in formulas {
                        Formula::parse(text).map_err(|cause| written.place.problem(cause))?;
                    }
                    continue;
                }
                let value = settings.scale().value(kind, key, &written.value);
                value.map_err(|refusal| refusal.at(|cause| written.place.problem(cause)))?;
            }
        }
    }
    Ok(())
}
