//! Short notes about what has just happened.

use super::lessons::{Lesson, Lessons};
use levelproof_platform::{Area, Death, Level, Outcome, State};
use levelproof_playtest::Course;
use levelproof_render::platform::AbilityGain;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Remark {
    /// The level's name, as it begins.
    Arrival,
    /// The room with this index was entered for the first time.
    Room(usize),
    /// The same for a secret room.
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

/// A remark takes the place of a less urgent one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    /// The level itself shows as much, or it can wait.
    Aside,
    Teaching,
    /// It also takes the place of other news.
    News,
}

impl Remark {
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
pub(super) struct Before {
    pub(super) state: State,
    secrets: usize,
    pickups: usize,
}

impl Before {
    pub(super) fn of(course: &Course) -> Self {
        Self {
            state: *course.run.state(),
            secrets: course.found_secrets().len(),
            pickups: course.run.collected().iter().filter(|&&is_taken| is_taken).count(),
        }
    }

    /// The secret room that has been found since.
    pub(super) fn new_secret(&self, course: &Course) -> Option<usize> {
        course.found_secrets().get(self.secrets).copied()
    }

    /// The most urgent thing that has happened since.
    fn news(&self, course: &Course, outcome: Outcome) -> Option<Remark> {
        let (level, plan, before) = (&course.level, course.level.blueprint(), &self.state);
        let Self { state: now, pickups, .. } = &Self::of(course);
        let read = (0..plan.clues.len())
            .find(|&clue| level.has_read(now, clue) && !level.has_read(before, clue));
        let has_picked_up = *pickups > self.pickups;
        let opens_exit = has_picked_up && plan.exit_needs_pickups && *pickups == plan.pickups.len();
        let is_spark = has_picked_up && !plan.needs_pickups() && plan.movement.charge.is_some();
        let all = [
            (outcome == Outcome::Died(Death::Drained)).then_some(Remark::RanOut),
            matches!(outcome, Outcome::Died(Death::Watcher(_))).then_some(Remark::Caught),
            opens_exit.then_some(Remark::ExitOpen),
            AbilityGain::between(level.movement(before), level.movement(now)).map(Remark::Gained),
            read.map(Remark::Glyph),
            self.new_secret(course).map(Remark::Secret),
            is_spark.then_some(Remark::Spark),
            (now.checkpoint() != before.checkpoint()).then_some(Remark::Checkpoint),
        ];
        all.into_iter().flatten().next()
    }
}

pub(super) struct Remarks {
    /// With the ticks for which it is still to be shown.
    shown: Option<(Remark, u32)>,
    visited: Vec<bool>,
    lessons: Lessons,
}

impl Remarks {
    pub(super) fn new(level: &Level, lessons: Lessons, shows_name: bool) -> Self {
        let visited = vec![false; level.blueprint().notes.rooms.len()];
        let shown = shows_name.then(|| (Remark::Arrival, Remark::Arrival.ticks(level)));
        Self { shown, visited, lessons }
    }

    pub(super) fn shown(&self) -> Option<Remark> {
        self.shown.map(|(remark, _)| remark)
    }

    /// Shows a remark unless what is shown is as urgent, and says if it did.
    fn offer(&mut self, remark: Remark, level: &Level) -> bool {
        let gives_way = self.shown().is_none_or(|shown| {
            remark.urgency() == Urgency::News
                || remark.urgency() > shown.urgency()
                || remark == Remark::Spark && shown.urgency() == Urgency::Aside
        });
        if gives_way {
            self.shown = Some((remark, remark.ticks(level)));
        }
        gives_way
    }

    /// Takes in a tick, and gives what was new in it. `view` is the part of the level on the screen.
    pub(super) fn follow(
        &mut self,
        course: &Course,
        before: &Before,
        outcome: Outcome,
        view: Area,
    ) -> Option<Remark> {
        let (level, now) = (&course.level, course.run.state());
        match &mut self.shown {
            // It lies across the way, so running hurries it off.
            Some((Remark::Arrival, left)) if now.position().0 != before.state.position().0 => {
                *left = left.saturating_sub(1);
            }
            // One that is cut short sooner is shown again.
            &mut Some((remark @ Remark::Lesson(lesson), left))
                if left < remark.ticks(level) / 2 =>
            {
                self.lessons.mark_read(lesson);
            }
            _ => {}
        }
        self.shown = self.shown.filter(|&(_, left)| left > 1).map(|(it, left)| (it, left - 1));
        if outcome == Outcome::Alive {
            self.lessons.follow(course, &before.state, view);
        }
        let news = before.news(course, outcome);
        for remark in news.into_iter().chain(self.lessons.due().map(Remark::Lesson)) {
            self.offer(remark, level);
        }
        let centre = level.body(now).centre();
        let mut rooms = level.blueprint().notes.rooms.iter().zip(&self.visited);
        let entered = rooms.position(|(room, &is_visited)| {
            room.title.is_some() && !room.is_secret && !is_visited && room.area.contains(centre)
        });
        if let Some(room) = entered {
            self.visited[room] = self.offer(Remark::Room(room), level);
        }
        news
    }
}
