//! The pieces that could make a level unbeatable, each with what to say if it does.

use super::Blame;
use crate::{Area, Blueprint, Level, Piece};

/// The most listed pieces that are looked at, since each is compared with all the others.
const MAX_SUSPECTS: usize = 500;

impl Level {
    pub(crate) fn suspects(&self) -> Vec<Suspect> {
        let all = &self.blueprint.pieces;
        let listed = all.iter().filter_map(|piece| {
            let (Blame { why, fix }, own) = (piece.blame(all)?, piece.clone());
            let remove = Box::new(move |blueprint: &mut Blueprint| remove(&own, blueprint));
            Some(Suspect {
                kind: piece.kind.name,
                area: piece.area,
                is_barrier: piece.is_barrier(),
                why,
                fix,
                remove,
            })
        });
        let watchers = self.blueprint.watchers.iter().map(|&watcher| Suspect {
            kind: "watcher",
            is_barrier: false,
            area: Area {
                left: watcher.eye.0,
                top: watcher.eye.1,
                right: watcher.eye.0,
                bottom: watcher.eye.1,
            },
            why: "this Watcher kills whoever tries to pass, at any time".into(),
            fix: "add a refuge of shadow, or narrow or slow its sweep",
            remove: Box::new(move |blueprint| blueprint.watchers.retain(|other| *other != watcher)),
        });
        let lights =
            self.blueprint.lights.iter().enumerate().filter(|(_, light)| light.pulse.is_some());
        let pulses = lights.map(|(index, light)| Suspect {
            kind: "pulse",
            is_barrier: false,
            area: light.area,
            why: "this light is not on for long enough, at any time".into(),
            fix: "keep it on for longer, or shorten the way that needs it",
            remove: Box::new(move |blueprint| blueprint.lights[index].pulse = None),
        });
        listed.take(MAX_SUSPECTS).chain(watchers).chain(pulses).collect()
    }
}

/// Takes out a piece and the alike ones that touch it, such as the cells of one door.
fn remove(piece: &Piece, blueprint: &mut Blueprint) {
    let mut removed = vec![piece.area];
    while let Some(area) = removed.pop() {
        let is_alike = |it: &mut Piece| {
            it.kind.name == piece.kind.name
                && it.values == piece.values
                && it.area.overlaps(area.grown(1, 1))
        };
        let alike: Vec<_> = blueprint.pieces.extract_if(.., is_alike).collect();
        removed.extend(alike.iter().map(|it| it.area));
        blueprint.pieces.extend(alike.iter().filter_map(Piece::harmless));
    }
}

/// Something that may bar the way.
pub(crate) struct Suspect {
    /// Those with one name are first tried all together.
    pub(crate) kind: &'static str,
    pub(crate) area: Area,
    /// Whether it is there to shut a way.
    pub(crate) is_barrier: bool,
    pub(crate) why: String,
    pub(crate) fix: &'static str,
    /// Takes it out of a blueprint, or makes it harmless.
    pub(crate) remove: Box<dyn Fn(&mut Blueprint)>,
}
