//! Ties the pictures of an editor's map to the things of a push level.

use super::board::MapBoard;
use crate::art::{ArtLayout, Placed, PlayElement, Role, VisibilityNeed};
use crate::geometry::Rect;
use crate::map::{EditorMap, Space};
use levelproof_push::Thing;
use std::collections::{BTreeMap, HashMap, HashSet};

/// What an item of the map is in one cell.
pub(super) struct Occupant {
    pub(super) item: usize,
    pub(super) thing: Thing,
    /// Its column and row.
    pub(super) cell: [u32; 2],
}

fn subject(thing: Thing) -> Option<PlayElement> {
    Some(match thing {
        Thing::Floor | Thing::Start => return None,
        Thing::Wall => PlayElement::Wall,
        Thing::Crate => PlayElement::Crate,
        Thing::Enemy => PlayElement::Enemy,
        Thing::Npc => PlayElement::Npc,
        Thing::Target => PlayElement::Target,
        Thing::Spikes => PlayElement::Hazard,
        Thing::TrapDown => PlayElement::LoweredTrap,
        Thing::TrapUp => PlayElement::RaisedTrap,
        Thing::Key => PlayElement::Key,
        Thing::Lock => PlayElement::Lock,
    })
}

fn is_static(thing: Thing) -> bool {
    matches!(thing, Thing::Wall | Thing::Npc | Thing::Target | Thing::Spikes)
}

/// Nothing if the map's art was not read.
pub(super) fn art_layout(
    map: &EditorMap,
    board: &MapBoard,
    occupants: &[Occupant],
) -> Option<ArtLayout> {
    map.graphics.as_ref()?;
    let size = board.corner.size();
    let whole = (size.0 * board.size.0 as f64, size.1 * board.size.1 as f64);
    let frame = Rect::new((board.corner.left, board.corner.top), whole);
    let mut layout = ArtLayout::of(&Space::alone(map).parts, frame, size)?;
    let area_of =
        |[x, y]: [u32; 2]| Rect::new((f64::from(x) * size.0, f64::from(y) * size.1), size);

    let mut roles = HashMap::new();
    for &Occupant { item, thing, cell } in occupants.iter().filter(|it| !is_static(it.thing)) {
        let feet = (-area_of(cell).centre().0, -area_of(cell).bottom);
        let role = match subject(thing) {
            Some(subject) => (Role::Cell(subject, cell), (0.0, 0.0)),
            None if map.prototype_of(&map.items[item]).could_show_player() => {
                (Role::Player(None), feet)
            }
            None => continue,
        };
        // A tile of a crate on a trap is a picture of the crate.
        let known = roles.entry(map.owner_of(item)).or_insert(role);
        if role.0.may_move() {
            *known = role;
        }
    }
    layout.assign(&roles);
    add_ground(&mut layout, map, occupants, &roles);
    for Occupant { item, thing, cell } in occupants.iter().filter(|it| is_static(it.thing)) {
        layout.needs.extend(subject(*thing).map(|subject| VisibilityNeed {
            subject,
            area: area_of(*cell),
            polyline: None,
            owner: Some(map.owner_of(*item)),
            is_tile: map.prototype_of(&map.items[*item]).cell.is_some(),
            is_static: true,
        }));
    }
    Some(layout)
}

/// A map of one layer has nothing under its crates and its player, and one tile for a crate on a
/// target. This lays the usual floor under them, and a target's own picture.
fn add_ground(
    layout: &mut ArtLayout,
    map: &EditorMap,
    occupants: &[Occupant],
    roles: &HashMap<usize, (Role, (f64, f64))>,
) {
    let size = layout.cell;
    let cell_of = |placed: &Placed| {
        let bounds = layout.graphics[placed.graphic].sprite(size).bounds([0.0; 2]);
        let x = placed.at.0 + f64::from(bounds.left.midpoint(bounds.right));
        let y = placed.at.1 + f64::from(bounds.top.midpoint(bounds.bottom));
        [(x / size.0) as u32, (y / size.1) as u32]
    };
    let owner = |occupant: &Occupant| map.owner_of(occupant.item);
    let owners: HashSet<_> = occupants.iter().map(owner).collect();
    let is_plain = |placed: &&Placed| placed.owner.is_some_and(|it| !owners.contains(&it));
    let floored: HashSet<_> = layout.placed.iter().filter(is_plain).map(cell_of).collect();
    let mut uses: BTreeMap<usize, (usize, Placed)> = BTreeMap::new();
    for placed in layout.placed.iter().filter(is_plain) {
        uses.entry(placed.graphic).or_insert((0, *placed)).0 += 1;
    }
    // Tiles that are fewer than the things on them are ornaments.
    let floor = uses.into_values().max_by_key(|it| it.0).filter(|it| it.0 >= roles.len());
    let floor = floor.map(|(_, placed)| (placed, cell_of(&placed)));

    let changes = |occupant: &&Occupant| roles.contains_key(&owner(occupant));
    let targets = || occupants.iter().filter(|it| it.thing == Thing::Target);
    let target = targets().find(|it| !changes(it)).and_then(|target| {
        let placed = layout.placed.iter().find(|placed| placed.owner == Some(owner(target)))?;
        Some((*placed, target.cell))
    });
    let copy = |(model, from): (Placed, [u32; 2]), to: [u32; 2]| {
        let step = |axis: usize| f64::from(to[axis]) - f64::from(from[axis]);
        let at = (model.at.0 + step(0) * size.0, model.at.1 + step(1) * size.1);
        Placed { at, owner: None, ..model }
    };
    let holes = occupants.iter().filter(changes).filter(|it| !floored.contains(&it.cell));
    let mut added: Vec<_> = holes.filter_map(|it| Some(copy(floor?, it.cell))).collect();
    for Occupant { cell, .. } in targets().filter(changes) {
        added.extend(target.map(|model| copy(model, *cell)));
        let area = Rect::new((f64::from(cell[0]) * size.0, f64::from(cell[1]) * size.1), size);
        layout.needs.extend(target.is_none().then_some(VisibilityNeed {
            subject: PlayElement::Target,
            area,
            polyline: None,
            owner: None,
            is_tile: false,
            is_static: false,
        }));
    }
    layout.placed.splice(0..0, added);
}
