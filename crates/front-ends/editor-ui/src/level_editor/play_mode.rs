//! Playing the level as it stands, saved or not.

use super::{Exit, LevelEditor};
use crate::Request;
use levelproof_editor_core::{Coord, started_at};

impl LevelEditor {
    pub(super) fn play(&mut self, from: Option<Coord>) {
        self.workspace.end_gesture();
        // Nothing is backed up during play.
        self.workspace.poll();
        self.message = None;
        let level = match self.workspace.level() {
            Ok(level) => level,
            Err(problem) => return self.cannot_play(&problem.cause),
        };
        match from.into_iter().try_fold(level, started_at) {
            Ok(mut level) => {
                self.workspace.attach_art([&mut level]);
                self.exit = Some(Exit::Window(Request::Play(level.into())));
            }
            Err(error) => self.cannot_play(&error.to_string()),
        }
    }

    pub(super) fn play_campaign(&mut self) {
        self.workspace.end_gesture();
        self.workspace.poll();
        self.message = None;
        match self.workspace.collection() {
            Ok((name, mut levels)) => {
                self.workspace.attach_art(levels.levels.iter_mut().flatten());
                self.exit = Some(Exit::Window(Request::PlayCampaign(name, levels.into())));
            }
            Err(problem) => self.cannot_play(&problem.cause),
        }
    }

    pub fn cannot_play(&mut self, cause: &str) {
        self.show_if_error(Err(format!("It cannot be played: {cause}.")));
    }
}
