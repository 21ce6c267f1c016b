//! Measures a platform session tick by tick.

use super::gaps::{Crossing, Gap, feet};
use super::stats::{ColumnRow, LifeOutcome, Location, SessionStats, Setback, SetbackAt};
use super::warnings;
use levelproof_platform::{Buttons, Death, Jump, Level, Outcome, State};
use levelproof_recording::{
    Assists, Modal, PlatformAction, PlaybackEvent, Playthrough, TopicTracker, centre_in_map,
    play_back, with_assists,
};
use std::sync::Arc;

/// A platform level, with what is worked out once for all of its sessions.
pub(crate) struct PlatformAnalyser {
    pub(crate) level: Arc<Level>,
    pub(crate) gaps: Vec<Gap>,
    /// The level with blind Watchers, to see where a player whom one caught was going.
    harmless: Level,
}

impl PlatformAnalyser {
    pub(super) fn new(level: &Level, jumps: &[Jump]) -> Self {
        Self {
            level: Arc::new(level.clone()),
            gaps: Gap::all(level, jumps),
            harmless: with_assists(
                level,
                Assists { harmless_watchers: true, ..Assists::default() },
            ),
        }
    }

    /// Measures a session that went on from the save `resumed`. `None` if that is not a save.
    pub(super) fn replay(&self, resumed: &str, actions: &[PlatformAction]) -> Option<SessionStats> {
        let rooms = self.level.blueprint().notes.rooms.len();
        let mut observer = Observer {
            platform_analyser: self,
            stats: SessionStats { room_seconds: vec![0.0; rooms], ..SessionStats::default() },
            topics: TopicTracker::new(&self.level),
            room: None,
            footing: self.level.start(),
            has_dashed: false,
            life: None,
        };
        let end = play_back(&self.level, resumed, actions, &mut |event, now| {
            observer.observe(event, now)
        })?;
        Some(observer.finish(&end))
    }

    fn room_of(&self, state: &State) -> Option<usize> {
        let centre = centre_in_map(&self.level, state);
        self.level.blueprint().notes.rooms.iter().position(|room| room.area.contains(centre))
    }

    fn cell_of(&self, state: &State) -> ColumnRow {
        let cell = self.level.cell_of(state);
        [cell.column, cell.row]
    }
}

/// A life that began with a respawn, and has yet to get anywhere.
struct Life {
    checkpoint: Option<usize>,
    /// Someone who has walked away from the game runs out too.
    has_acted: bool,
}

/// Measures a session as it is played back.
struct Observer<'a> {
    platform_analyser: &'a PlatformAnalyser,
    stats: SessionStats,
    topics: TopicTracker,
    /// The room that the player is in.
    room: Option<usize>,
    /// The last state that was not in the air.
    footing: State,
    /// Whether the player has dashed since `footing`.
    has_dashed: bool,
    life: Option<Life>,
}

impl Observer<'_> {
    fn observe(&mut self, event: &PlaybackEvent, now: &State) {
        self.topics.observe(event, now);
        match *event {
            PlaybackEvent::Began => self.start_from(now),
            PlaybackEvent::Ticked { buttons, before, outcome } => {
                self.tick(buttons, before, now, outcome)
            }
            PlaybackEvent::Retried(from) => self.go_back(Setback::Retry, from, now),
            PlaybackEvent::Entered { square, .. } => self.stats.path.push(square),
            PlaybackEvent::Waited(modal, seconds) => {
                self.spend(seconds);
                if modal == Modal::Codex {
                    self.stats.codex.push(seconds);
                }
            }
            PlaybackEvent::AtTerminal(terminal, ref used) => {
                self.stats.terminal_uses.push((terminal, used.clone()))
            }
        }
    }

    fn tick(&mut self, buttons: Buttons, before: &State, after: &State, outcome: Outcome) {
        let platform_analyser = self.platform_analyser;
        self.spend(1.0 / f64::from(platform_analyser.level.blueprint().movement.tick_rate));
        if buttons != Buttons::NONE {
            self.stats.has_acted = true;
            self.life.iter_mut().for_each(|life| life.has_acted = true);
        }
        self.stats.warnings.extend(warnings::ended(
            &platform_analyser.harmless,
            [before, after],
            outcome,
        ));
        if let Outcome::Died(death) = outcome {
            if matches!(death, Death::Pit | Death::Spikes) {
                self.land(before, true);
            }
            self.end_life(if death == Death::Drained {
                LifeOutcome::RanOut
            } else {
                LifeOutcome::DiedOtherwise
            });
            return self.go_back(Setback::Death(death), before, after);
        }
        if outcome == Outcome::Won || after.checkpoint() != before.checkpoint() {
            self.end_life(LifeOutcome::Advanced);
        }
        if after.has_footing() || outcome == Outcome::Won {
            if !before.has_footing() {
                self.land(after, false);
            }
            self.footing = *after;
            self.has_dashed = false;
        }
        self.has_dashed |= after.is_dashing();
        if after.position() != before.position() {
            self.room = platform_analyser.room_of(after);
        }
    }

    /// The player has been put at the start or at a checkpoint.
    fn start_from(&mut self, state: &State) {
        self.footing = *state;
        self.has_dashed = false;
        self.room = self.platform_analyser.room_of(state);
    }

    fn spend(&mut self, seconds: f64) {
        self.stats.seconds += seconds;
        self.room.into_iter().for_each(|room| self.stats.room_seconds[room] += seconds);
    }

    /// A flight has ended, on the ground or in a fatal fall.
    fn land(&mut self, state: &State, is_fatal: bool) {
        let level = &self.platform_analyser.level;
        let (from, to) = (feet(level, &self.footing), feet(level, state));
        let crossing = self.platform_analyser.gaps.iter().enumerate().find_map(|(index, gap)| {
            let has_fallen = gap.has_fallen(from, to, is_fatal, level.blueprint().tile)?;
            Some((index, Crossing { has_dashed: self.has_dashed, has_fallen }))
        });
        self.stats.crossings.extend(crossing);
    }

    /// The player was in `from`, and is `now` back at the checkpoint.
    fn go_back(&mut self, setback: Setback, from: &State, now: &State) {
        // A pit may lie below the room that leads into it.
        let room = self.room.or_else(|| self.platform_analyser.room_of(&self.footing));
        self.stats.setbacks.push(SetbackAt {
            setback,
            from: Location { cell: self.platform_analyser.cell_of(from), room },
        });
        self.life = Some(Life { checkpoint: now.checkpoint(), has_acted: false });
        self.start_from(now);
    }

    fn end_life(&mut self, fate: LifeOutcome) {
        let life = self.life.take().filter(|life| life.has_acted);
        self.stats.lives.extend(life.map(|life| (life.checkpoint, fate)));
    }

    fn finish(self, end: &Playthrough) -> SessionStats {
        SessionStats {
            topics: self.topics.topics(),
            is_assisted: end.was_assisted,
            is_won: end.run.is_won(),
            has_advanced: self.life.is_none(),
            end: Location {
                cell: self.platform_analyser.cell_of(&self.footing),
                room: self.platform_analyser.room_of(&self.footing),
            },
            ..self.stats
        }
    }
}
