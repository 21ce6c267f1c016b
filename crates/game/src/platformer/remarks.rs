//! Short notes about what has just happened.

use levelproof_platform::{Death, Level, Outcome, State};
use levelproof_render::platform::Gain;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Remark {
    /// The level's name, as it begins.
    Arrival,
    /// The room with this index was entered for the first time.
    Room(usize),
    Checkpoint,
    /// The clue with this index was read.
    Glyph(usize),
    /// An ability was picked up.
    Gained(Gain),
    /// The last pickup that the exit waits for was taken.
    ExitOpen,
    RanOut,
    Caught,
}

pub(super) struct Remarks {
    /// With the ticks for which it is still to be shown.
    shown: Option<(Remark, u32)>,
    visited: Vec<bool>,
}

impl Remark {
    fn ticks(self, level: &Level) -> u32 {
        let seconds = match self {
            Self::Checkpoint => 1,
            Self::Room(_) => 2,
            Self::Glyph(_) | Self::ExitOpen | Self::RanOut | Self::Caught => 3,
            Self::Arrival | Self::Gained(_) => 4,
        };
        seconds * level.blueprint().movement.tick_rate
    }
}

impl Remarks {
    pub(super) fn new(level: &Level) -> Self {
        let visited = vec![false; level.blueprint().notes.rooms.len()];
        Self { shown: Some((Remark::Arrival, Remark::Arrival.ticks(level))), visited }
    }

    pub(super) fn shown(&self) -> Option<Remark> {
        self.shown.map(|(remark, _)| remark)
    }

    pub(super) fn show(&mut self, remark: Remark, level: &Level) {
        self.shown = Some((remark, remark.ticks(level)));
    }

    /// Takes in a tick, and gives what was new in it.
    pub(super) fn follow(
        &mut self,
        level: &Level,
        before: &State,
        now: &State,
        outcome: Outcome,
    ) -> Option<Remark> {
        let (plan, centre) = (level.blueprint(), level.body(now).centre());
        let read = (0..plan.clues.len())
            .find(|&clue| level.has_read(now, clue) && !level.has_read(before, clue));
        let gain = Gain::between(level.movement(before), level.movement(now));
        let news = match outcome {
            Outcome::Died(Death::Drained) => Some(Remark::RanOut),
            Outcome::Died(Death::Watcher(_)) => Some(Remark::Caught),
            _ if gain.is_some() => gain.map(Remark::Gained),
            _ if read.is_some() => read.map(Remark::Glyph),
            _ => (now.checkpoint() != before.checkpoint()).then_some(Remark::Checkpoint),
        };
        if let Some((Remark::Arrival, left)) = &mut self.shown
            && now.position().0 != before.position().0
        {
            // It lies across the way, so running hurries it off.
            *left = left.saturating_sub(1);
        }
        self.shown = self.shown.filter(|&(_, left)| left > 1).map(|(it, left)| (it, left - 1));
        // The flag shows a checkpoint, and a room's name can wait, so neither interrupts.
        if news.is_some_and(|news| news != Remark::Checkpoint) || self.shown.is_none() {
            let mut rooms = plan.notes.rooms.iter();
            let room = rooms.position(|room| room.title.is_some() && room.area.contains(centre));
            let room = room.filter(|&room| news.is_none() && !self.visited[room]);
            room.into_iter().for_each(|room| self.visited[room] = true);
            self.shown =
                news.or(room.map(Remark::Room)).map(|remark| (remark, remark.ticks(level)));
        }
        news
    }
}
