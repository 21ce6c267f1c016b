//! How each piece of a blueprint's list is shown. A kind's look is found by its name.

use super::corners::corners;
use crate::platform::sprites::{Badge, badges};
use levelproof_platform::{Area, Blueprint, Kind, Piece, Point};
use std::collections::HashMap;

/// How a kind of piece is drawn, in the order from back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PropKind {
    Water,
    Slope {
        rises: bool,
    },
    Portal,
    Conveyor,
    Door,
    Crumble,
    Breakable,
    /// A box with its initial on it, for a kind that has no art of its own.
    Plain,
    Moving,
    Spring,
    Switch,
    Key,
    Ability,
    Enemy,
}

impl PropKind {
    pub(crate) fn of(kind: &Kind) -> Self {
        match kind.name {
            "water" => Self::Water,
            "slope-up" => Self::Slope { rises: true },
            "slope-down" => Self::Slope { rises: false },
            "portal" => Self::Portal,
            "conveyor" => Self::Conveyor,
            "door" => Self::Door,
            "crumble" => Self::Crumble,
            "breakable" => Self::Breakable,
            "moving" => Self::Moving,
            "spring" => Self::Spring,
            "switch" => Self::Switch,
            "key" => Self::Key,
            "ability" => Self::Ability,
            "enemy" => Self::Enemy,
            _ => Self::Plain,
        }
    }

    /// Whether it looks like a wall that fills its box.
    pub(crate) fn is_block(self) -> bool {
        matches!(self, Self::Conveyor | Self::Door | Self::Crumble | Self::Breakable)
    }
}

/// What is worked out once about a piece.
pub(crate) struct Prop {
    pub(crate) kind: PropKind,
    pub(crate) badge: Badge,
    /// The piece that it leads to.
    pub(crate) target: Option<usize>,
    /// The corners of its path.
    pub(crate) path: Vec<Point>,
    /// The box around everywhere that it is drawn.
    pub(crate) reach: Area,
    /// For a door, the whole of the stack that it is the top of. Those below have none.
    pub(crate) leaf: Option<Area>,
}

/// One for each of a blueprint's pieces.
pub(crate) fn props(blueprint: &Blueprint) -> Vec<Prop> {
    let (pieces, badges) = (&blueprint.pieces, badges(&blueprint.pieces));
    let badge = |piece: &Piece| badges.get(piece.values.name("name")).copied().unwrap_or_default();
    let named = pieces.iter().enumerate().filter(|(_, it)| !it.values.name("name").is_empty());
    let named: HashMap<_, _> =
        named.map(|(index, piece)| ((piece.kind.name, piece.values.name("name")), index)).collect();
    let target = |piece: &Piece| named.get(&(piece.kind.name, piece.values.name("to"))).copied();
    let prop = |piece: &Piece| {
        let (area, path) = (piece.area, corners(piece.path(), blueprint.tile / 16));
        let places = path.iter().map(|&(x, y)| area.shifted((x - area.left, y - area.top)));
        let reach = places.fold(area, Area::hull);
        // A way in wears the badge of where it leads, and two that lead to each other share one.
        let badge = match target(piece).map(|end| &pieces[end]) {
            Some(end) if end.values.name("to") == piece.values.name("name") => {
                let is_mutual = target(end).is_some();
                if is_mutual { badge(piece).min(badge(end)) } else { badge(end) }
            }
            Some(end) => badge(end),
            None => badge(piece),
        };
        Prop {
            kind: PropKind::of(piece.kind),
            badge,
            target: target(piece),
            path,
            reach,
            leaf: None,
        }
    };
    let mut props: Vec<_> = pieces.iter().map(prop).collect();
    stack_doors(pieces, &mut props);
    props
}

/// Makes one leaf of doors of one name and width that stand on each other.
fn stack_doors(pieces: &[Piece], props: &mut [Prop]) {
    let mut doors: Vec<_> =
        (0..props.len()).filter(|&it| props[it].kind == PropKind::Door).collect();
    doors.sort_by_key(|&index| pieces[index].area.top);
    let mut tops = HashMap::new();
    for index in doors {
        let (area, badge) = (pieces[index].area, props[index].badge);
        let top = tops.remove(&(badge, area.left, area.right, area.top)).unwrap_or(index);
        tops.insert((badge, area.left, area.right, area.bottom), top);
        let leaf = Area::hull(pieces[top].area, area);
        props[top].leaf = Some(leaf);
        props[top].reach = leaf;
    }
}
