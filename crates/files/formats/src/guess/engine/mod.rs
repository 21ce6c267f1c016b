//! The engine that some maps are for, and the numbers of its player.
//!
//! `project` finds the project around the maps, `code` picks out its player's file and its settings,
//! `statements` lists what those assign and call, `clues` says which of that is a movement's number,
//! and `units` brings those to pixels and seconds. Nothing is run, and all of it is only a guess.

mod clues;
mod code;
mod project;
mod statements;
mod units;

pub(super) use units::{MAX_ACCELERATION, MAX_PLAYER_SIDE, MAX_SPEED};

use levelproof_source::Files;
use std::path::Path;
use units::FoundValue;

/// What a project's files say of how its player moves. Files are named from the project's folder.
#[derive(Clone, Debug)]
pub(super) struct EngineFacts {
    pub(super) controller: &'static str,
    /// The file that shows which engine it is.
    pub(super) marker: String,
    /// The player's own script, if it could be the controller.
    pub(super) script: Option<String>,
    pub(super) collider: Option<FoundValue<(f64, f64)>>,
    /// By key, in pixels and seconds.
    pub(super) numbers: Vec<(&'static str, FoundValue)>,
}

impl EngineFacts {
    /// `tile` is the side of the maps' tiles in pixels. Text has no pixels, and gets no numbers.
    pub(super) fn around(folder: &Path, files: &dyn Files, tile: Option<f64>) -> Option<Self> {
        let project = project::around(folder, files)?;
        let code = code::Code::of(&project, files);
        let clues = clues::all(project.engine, &code);
        Some(Self {
            controller: project.engine.controller(),
            script: code.player().filter(|_| project.engine.is_godot()).map(|it| it.name.clone()),
            collider: tile.and_then(|tile| units::collider(&clues, tile)),
            numbers: tile
                .map(|tile| units::numbers(project.engine, &clues, tile))
                .unwrap_or_default(),
            marker: project.marker,
        })
    }

    pub(super) fn number(&self, key: &str) -> Option<&FoundValue> {
        self.numbers.iter().find(|(own, _)| *own == key).map(|(_, finding)| finding)
    }
}
