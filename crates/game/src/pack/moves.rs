//! Moves that have no keys. In a blueprint's JSON such a move is `null` whether it is on or off.

use levelproof_platform::{Blueprint, Moves, Values};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;

/// For a blueprint's own movement and each that an ability holds, the names of those that are on.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct KeylessMoves(Vec<Vec<String>>);

impl KeylessMoves {
    pub(super) fn of(blueprint: &Blueprint) -> Self {
        let lists = RefCell::new(Vec::new());
        blueprint.clone().change_movement(|movement| {
            let keyless = Moves::KINDS.iter().filter(|kind| kind.keys.is_empty());
            let on = keyless.filter(|kind| movement.moves.get(kind).is_some());
            lists.borrow_mut().push(on.map(|kind| kind.name.to_owned()).collect());
        });
        Self(lists.into_inner())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(Vec::is_empty)
    }

    /// Turns them on again in the blueprint that they were taken from.
    pub(super) fn restore(&self, blueprint: &mut Blueprint) {
        let lists = RefCell::new(self.0.iter());
        blueprint.change_movement(|movement| {
            let Some(names) = lists.borrow_mut().next() else { return };
            for kind in Moves::KINDS.iter().filter(|kind| names.iter().any(|it| it == kind.name)) {
                movement.set_move(kind, Some(&Values::default()));
            }
        });
    }
}
