//! Toasts: short notes about what has just happened.

use super::lessons::{Lesson, Lessons};
use levelproof_platform::{Area, Death, Level, Outcome, State};
use levelproof_recording::Playthrough;
use levelproof_render::platform::AbilityGain;

/// What a toast is about.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Toast {
    /// The level's name, as it begins.
    Arrival,
    /// The room with this index was entered for the first time.
    Room(usize),
    /// The secret room with this index was found.
    Secret(usize),
    Checkpoint,
    /// A pickup that the goal does not need was taken.
    Spark,
    /// The clue with this index was read.
    Glyph(usize),
    /// An ability was picked up.
    Gained(AbilityGain),
    /// The last pickup that the exit waits for was taken.
    ExitOpen,
    RanOut,
    Caught,
    Lesson(Lesson),
}

/// A toast takes the place of a less urgent one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    /// The level itself shows as much, or it can wait.
    Aside,
    Teaching,
    /// It also takes the place of other news.
    News,
}

impl Toast {
    fn ticks(self, level: &Level) -> u32 {
        let seconds = match self {
            Self::Checkpoint => 1,
            Self::Room(_) | Self::Spark => 2,
            Self::Secret(_) | Self::Glyph(_) | Self::ExitOpen | Self::RanOut | Self::Caught => 3,
            Self::Arrival | Self::Gained(_) | Self::Lesson(_) => 4,
        };
        seconds * level.blueprint().movement.tick_rate
    }

    fn urgency(self) -> Urgency {
        match self {
            Self::Room(_) | Self::Checkpoint | Self::Spark => Urgency::Aside,
            Self::Arrival | Self::Lesson(_) => Urgency::Teaching,
            _ => Urgency::News,
        }
    }
}

/// How a run stood, to tell what a tick has changed.
pub(crate) struct Snapshot {
    pub(crate) state: State,
    secrets: usize,
    pickups: usize,
}

impl Snapshot {
    pub(crate) fn of(playthrough: &Playthrough) -> Self {
        Self {
            state: *playthrough.run.state(),
            secrets: playthrough.found_secrets().len(),
            pickups: playthrough.run.collected().iter().filter(|&&is_taken| is_taken).count(),
        }
    }

    /// The secret room that has been found since.
    pub(crate) fn new_secret(&self, playthrough: &Playthrough) -> Option<usize> {
        playthrough.found_secrets().get(self.secrets).copied()
    }

    /// The most urgent thing that has happened since.
    fn news(&self, playthrough: &Playthrough, outcome: Outcome) -> Option<Toast> {
        let (level, blueprint, before) =
            (&playthrough.level, playthrough.level.blueprint(), &self.state);
        let Self { state: now, pickups, .. } = &Self::of(playthrough);
        let read = (0..blueprint.clues.len())
            .find(|&clue| level.has_read(now, clue) && !level.has_read(before, clue));
        let has_picked_up = *pickups > self.pickups;
        let opens_exit =
            has_picked_up && blueprint.exit_needs_pickups && *pickups == blueprint.pickups.len();
        let is_spark =
            has_picked_up && !blueprint.needs_pickups() && blueprint.movement.charge.is_some();
        let all = [
            (outcome == Outcome::Died(Death::Drained)).then_some(Toast::RanOut),
            matches!(outcome, Outcome::Died(Death::Watcher(_))).then_some(Toast::Caught),
            opens_exit.then_some(Toast::ExitOpen),
            AbilityGain::between(level.movement(before), level.movement(now)).map(Toast::Gained),
            read.map(Toast::Glyph),
            self.new_secret(playthrough).map(Toast::Secret),
            is_spark.then_some(Toast::Spark),
            (now.checkpoint() != before.checkpoint()).then_some(Toast::Checkpoint),
        ];
        all.into_iter().flatten().next()
    }
}

/// Chooses the one toast that is on show.
pub(crate) struct Toasts {
    /// The toast on show, with the ticks for which it stays.
    shown: Option<(Toast, u32)>,
    visited: Vec<bool>,
    lessons: Lessons,
}

impl Toasts {
    pub(crate) fn new(level: &Level, lessons: Lessons, shows_name: bool) -> Self {
        let visited = vec![false; level.blueprint().notes.rooms.len()];
        let shown = shows_name.then(|| (Toast::Arrival, Toast::Arrival.ticks(level)));
        Self { shown, visited, lessons }
    }

    pub(crate) fn shown(&self) -> Option<Toast> {
        self.shown.map(|(toast, _)| toast)
    }

    /// Shows a toast unless what is shown is as urgent, and says if it did.
    fn offer(&mut self, toast: Toast, level: &Level) -> bool {
        let gives_way = self.shown().is_none_or(|shown| {
            toast.urgency() == Urgency::News
                || toast.urgency() > shown.urgency()
                || toast == Toast::Spark && shown.urgency() == Urgency::Aside
        });
        if gives_way {
            self.shown = Some((toast, toast.ticks(level)));
        }
        gives_way
    }

    /// Takes in a tick, and gives what was new in it. `view` is the part of the level on the
    /// screen.
    pub(crate) fn follow(
        &mut self,
        playthrough: &Playthrough,
        before: &Snapshot,
        outcome: Outcome,
        view: Area,
    ) -> Option<Toast> {
        let (level, now) = (&playthrough.level, playthrough.run.state());
        match &mut self.shown {
            // It lies across the way, so running hurries it off.
            Some((Toast::Arrival, left)) if now.position().0 != before.state.position().0 => {
                *left = left.saturating_sub(1);
            }
            // One that is cut short sooner is shown again.
            &mut Some((toast @ Toast::Lesson(lesson), left)) if left < toast.ticks(level) / 2 => {
                self.lessons.mark_read(lesson);
            }
            _ => {}
        }
        self.shown = self.shown.filter(|&(_, left)| left > 1).map(|(it, left)| (it, left - 1));
        if outcome == Outcome::Alive {
            self.lessons.follow(playthrough, &before.state, view);
        }
        let news = before.news(playthrough, outcome);
        for toast in news.into_iter().chain(self.lessons.due().map(Toast::Lesson)) {
            self.offer(toast, level);
        }
        let centre = level.body(now).centre();
        let mut rooms = level.blueprint().notes.rooms.iter().zip(&self.visited);
        let entered = rooms.position(|(room, &is_visited)| {
            room.title.is_some() && !room.is_secret && !is_visited && room.area.contains(centre)
        });
        if let Some(room) = entered {
            self.visited[room] = self.offer(Toast::Room(room), level);
        }
        news
    }
}
