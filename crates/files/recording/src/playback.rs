//! Plays a platform session through the real simulation, and tells an observer what happens.

use crate::log::{Modal, PlatformAction};
use crate::playthrough::Playthrough;
use crate::replay::{Replay, ReplayEvent};
use levelproof_platform::{Buttons, Level, Outcome, Point, State};
use std::sync::Arc;

/// Paths through a platform level are followed on a grid this many times finer than its tiles.
pub const SQUARES_PER_TILE: usize = 4;

/// Something done at a terminal.
#[derive(Clone, Debug, PartialEq)]
pub enum TerminalUse {
    /// It was opened, and stayed open for so many seconds.
    Opened(f64),
    /// It refused this word.
    Wrong(String),
    /// It took its word.
    Right,
}

/// Something that happened during [`play_back`].
pub enum PlaybackEvent<'a> {
    /// Play begins, at the level's start or at a save's last checkpoint.
    Began,
    /// One tick was played.
    Ticked {
        /// The buttons that were held.
        buttons: Buttons,
        /// The state that the tick began in.
        before: &'a State,
        /// How it ended. After a death, the player is already back at the checkpoint.
        outcome: Outcome,
    },
    /// The player went back to the checkpoint by choice, from this state.
    Retried(&'a State),
    /// The player came into another square of the fine grid.
    Entered {
        /// Its column and row, of which there are [`SQUARES_PER_TILE`] to a tile.
        square: [u32; 2],
        /// The player's [`centre_in_map`].
        centre: Point,
    },
    /// A modal screen was open for so many seconds.
    Waited(Modal, f64),
    /// The terminal with this index was used.
    AtTerminal(usize, TerminalUse),
}

/// The centre of the player, moved up or down into the map if it is outside.
pub fn centre_in_map(level: &Level, state: &State) -> Point {
    let blueprint = level.blueprint();
    let (x, y) = level.body(state).centre();
    (x, y.clamp(0, blueprint.rows as i32 * blueprint.tile - 1))
}

/// Plays a session's actions on from the save that it `resumed`, and gives where they end.
/// `observe` gets each event, and the state after it. `None` if `resumed` is not a save.
pub fn play_back(
    level: &Arc<Level>,
    resumed: &str,
    actions: &[PlatformAction],
    observe: &mut dyn FnMut(&PlaybackEvent, &State),
) -> Option<Playthrough> {
    let playthrough = Playthrough::resumed(level, &mut Replay::read(resumed)?);
    let mut playback = Playback { playthrough, square: None, observe };
    playback.emit(PlaybackEvent::Began);
    playback.note_square();
    for action in actions {
        if !playback.playthrough.run.is_won() {
            playback.act(action);
        }
    }
    Some(playback.playthrough)
}

struct Playback<'a> {
    playthrough: Playthrough,
    /// The square of the fine grid that was last entered.
    square: Option<[u32; 2]>,
    observe: &'a mut dyn FnMut(&PlaybackEvent, &State),
}

impl Playback<'_> {
    fn emit(&mut self, event: PlaybackEvent) {
        (self.observe)(&event, self.playthrough.run.state());
    }

    fn act(&mut self, action: &PlatformAction) {
        match action {
            PlatformAction::Played(ReplayEvent::Hold(buttons, ticks)) => {
                for _ in 0..*ticks {
                    if self.tick(*buttons) == Outcome::Won {
                        break;
                    }
                }
            }
            PlatformAction::Played(event) => {
                let before = *self.playthrough.run.state();
                // A terminal that has been solved is no longer in reach.
                let terminal = self.playthrough.terminal_in_reach();
                self.playthrough.apply(event);
                match event {
                    ReplayEvent::Retry => {
                        self.emit(PlaybackEvent::Retried(&before));
                        self.note_square();
                    }
                    ReplayEvent::Submit(_) if *self.playthrough.run.state() != before => {
                        self.use_terminal(terminal, TerminalUse::Right)
                    }
                    _ => {}
                }
            }
            PlatformAction::Wrong(word) => self.use_terminal(
                self.playthrough.terminal_in_reach(),
                TerminalUse::Wrong(word.clone()),
            ),
            PlatformAction::Opened(modal, milliseconds) => {
                let seconds = *milliseconds as f64 / 1e3;
                self.emit(PlaybackEvent::Waited(*modal, seconds));
                if *modal == Modal::Terminal {
                    self.use_terminal(
                        self.playthrough.terminal_in_reach(),
                        TerminalUse::Opened(seconds),
                    );
                }
            }
        }
    }

    fn tick(&mut self, buttons: Buttons) -> Outcome {
        let before = *self.playthrough.run.state();
        let outcome = self.playthrough.apply(&ReplayEvent::Hold(buttons, 1));
        self.emit(PlaybackEvent::Ticked { buttons, before: &before, outcome });
        if matches!(outcome, Outcome::Died(_))
            || self.playthrough.run.state().position() != before.position()
        {
            self.note_square();
        }
        outcome
    }

    fn use_terminal(&mut self, terminal: Option<usize>, used: TerminalUse) {
        if let Some(terminal) = terminal {
            self.emit(PlaybackEvent::AtTerminal(terminal, used));
        }
    }

    fn note_square(&mut self) {
        let level = &self.playthrough.level;
        let centre @ (x, y) = centre_in_map(level, self.playthrough.run.state());
        let tile = level.blueprint().tile as u64;
        let square = [x, y].map(|length| (length as u64 * SQUARES_PER_TILE as u64 / tile) as u32);
        if self.square.replace(square) != Some(square) {
            self.emit(PlaybackEvent::Entered { square, centre });
        }
    }
}
