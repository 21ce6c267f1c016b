//! What a platform game's files leave open, in the words that a doubt about it will have.

use super::keys::{Keys, Sky};
use super::thing::{ENEMY, Thing};
use crate::game::Guessed;
use crate::legend::LegendThing;
use levelproof_platform::{Area, Blueprint, PIXEL, Unknown, UnknownKind, Unmodelled};
use std::collections::BTreeSet;

/// The settings that say what is not known about a game.
#[derive(Clone, Debug, Default)]
pub(super) struct OpenQuestions {
    pub(super) sky: Option<Sky>,
    pub(super) ladders_through_floors: Option<bool>,
    pub(super) keeps_progress_on_death: bool,
    pub(super) guessed: BTreeSet<Guessed>,
    other_moves: Vec<String>,
}

impl OpenQuestions {
    pub(super) fn apply(&mut self, keys: &Keys) {
        self.sky = keys.sky.or(self.sky);
        self.ladders_through_floors = keys.ladders_through_floors.or(self.ladders_through_floors);
        self.keeps_progress_on_death =
            keys.keeps_progress_on_death.unwrap_or(self.keeps_progress_on_death);
        if let Some(guessed) = &keys.guessed {
            self.guessed.clone_from(guessed);
        }
        if let Some(moves) = &keys.other_moves {
            self.other_moves.clone_from(moves);
        }
    }

    pub(super) fn add_to(&self, blueprint: &mut Blueprint, is_wall_jump_unknown: bool) {
        for &part in &self.guessed {
            let place = match part {
                Guessed::Start => Some(Area::of_cell(blueprint.start, blueprint.tile)),
                Guessed::Goal => blueprint.exits.first().or(blueprint.pickups.first()).copied(),
                Guessed::Movement | Guessed::Legend => None,
            };
            blueprint
                .unmodelled
                .push(Unmodelled { unknown: part.unknown(), areas: Vec::from_iter(place) });
        }
        let other_move = |name: &str, fix: &str| {
            let unknown =
                Unknown::new(UnknownKind::OtherMove, format!("{name} is not modelled"), fix);
            Unmodelled { unknown, areas: Vec::new() }
        };
        for name in &self.other_moves {
            let fix = "try it in your own game; a move belongs in `other_moves` unless it can never open a way";
            let mut declared = other_move(&format!("the move `{name}`"), fix);
            declared.unknown.declared_move = Some(name.clone());
            blueprint.unmodelled.push(declared);
        }
        if is_wall_jump_unknown {
            let fix = "give its numbers, as in `wall_jump = { speed = 430, push = 220 }`, \
                       or to check the level without it, remove `wall_jump`";
            blueprint.unmodelled.push(other_move("the wall jump", fix));
        }
    }
}

/// Most games of Godot's load the level afresh on a death, where the simulation only moves the player.
pub(super) fn of_death() -> Unknown {
    let what = "the win dies on the way, and keeps what it has collected";
    let fix = "if a death does not start the level afresh, say so above [legend]";
    Unknown::new(UnknownKind::Death, what, fix).settled_by("keeps_progress_on_death = true")
}

/// The wall over a stretch of a map whose `sky` is one. No jump gets near its top.
pub(super) fn ceiling(left: i32, right: i32, bottom: i32) -> Area {
    Area { left, top: -9_000 * PIXEL, right, bottom }
}

/// What the legend calls `slope` or `unmodelled`, or a piece that moves and has no path.
/// `selector` is its entry in an editor's map.
pub(super) fn of_thing(thing: Thing, selector: Option<&str>) -> Unknown {
    let entry = selector.map(|selector| format!(" (`{selector}`)")).unwrap_or_default();
    match thing {
        Thing::Piece(_) if thing.name() == ENEMY => Unknown::new(
            UnknownKind::Enemy,
            format!("an enemy{entry} is not modelled"),
            "in the legend, say how far an enemy goes, as in `{ thing = \"enemy\", by = [3, 0] }`, or call it `spikes` if it stays put, or `ignore` to check the level without it",
        ),
        Thing::Piece(_) => Unknown::new(
            UnknownKind::Piece,
            format!("a `{}` piece{entry} with no path is not modelled", thing.name()),
            format!(
                "in the legend, say how far it goes, as in `{{ thing = \"{}\", by = [3, 0] }}`",
                thing.name()
            ),
        ),
        Thing::Slope => of_shape(&format!("a slope{entry}")),
        _ => Unknown::new(
            UnknownKind::Piece,
            format!("a piece{entry} is not modelled"),
            "in the legend, call an `unmodelled` piece what it is most like, or `ignore` to check the level without it",
        ),
    }
}

/// Something whose outline is not followed, such as "a polygon as `wall`".
pub(super) fn of_shape(name: &str) -> Unknown {
    let fix = "where the way leads over it, draw a shape as a box, or wall as a polygon; \
               call a slope's tile `slope-up` or `slope-down`";
    Unknown::new(UnknownKind::Shape, format!("{name} is not modelled"), fix)
}
