//! Follows a platform run tick by tick.

use super::gaps::{Crossing, Gap, feet};
use super::{At, Fate, SPOTS_A_TILE, Setback, Trace, Try, warnings};
use crate::course::eased;
use crate::{Beat, Course, Event, Help, Tape, Topic, Visit};
use levelproof_platform::{Area, Buttons, Death, Jump, Level, Outcome, PlatformKind, Point, State};
use std::sync::Arc;

/// How many tiles from a light platform a player must come to have met it.
const IN_SIGHT: i32 = 2;

pub(crate) struct Track {
    pub(crate) level: Arc<Level>,
    pub(crate) gaps: Vec<Gap>,
    /// With blind Watchers, to see where a player whom one caught was going.
    harmless: Level,
    /// Around each platform that light makes solid.
    anchors: Vec<Area>,
}

impl Track {
    pub(super) fn new(level: &Level, jumps: &[Jump]) -> Self {
        let (plan, mut anchors) = (level.blueprint(), Vec::new());
        for platform in &plan.platforms {
            if matches!(platform.kind, PlatformKind::Light | PlatformKind::Beam(_)) {
                anchors.push(platform.area.grown(IN_SIGHT * plan.tile, IN_SIGHT * plan.tile));
            }
        }
        Self {
            level: Arc::new(level.clone()),
            gaps: Gap::all(level, jumps),
            harmless: eased(level, Help { harmless_watchers: true, ..Help::default() }),
            anchors,
        }
    }

    /// Goes on from a save as the game does, at its last checkpoint.
    pub(super) fn replay(&self, resumed: &str, beats: &[Beat]) -> Option<Trace> {
        let mut tape = Tape::read(resumed)?;
        tape.0.extend((!resumed.is_empty()).then_some(Event::Retry));
        let course = Course::after(&self.level, &tape);
        let rooms = self.level.blueprint().notes.rooms.len();
        let mut follower = Follower {
            track: self,
            footing: *course.run.state(),
            course,
            trace: Trace { room_seconds: vec![0.0; rooms], ..Trace::default() },
            room: None,
            has_dashed: false,
            life: None,
            meter: [false; 2],
        };
        follower.enter();
        beats.iter().for_each(|beat| follower.follow(beat));
        Some(follower.finish())
    }

    /// The middle of the player, kept within the map.
    fn middle(&self, state: &State) -> Point {
        let (plan, (x, y)) = (self.level.blueprint(), self.level.body(state).centre());
        (x, y.clamp(0, plan.rows as i32 * plan.tile - 1))
    }

    fn room_of(&self, state: &State) -> Option<usize> {
        let middle = self.middle(state);
        self.level.blueprint().notes.rooms.iter().position(|room| room.area.contains(middle))
    }

    fn cell_of(&self, state: &State) -> At {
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

struct Follower<'a> {
    track: &'a Track,
    course: Course,
    trace: Trace,
    room: Option<usize>,
    /// The last state that was not in the air.
    footing: State,
    /// Since then.
    has_dashed: bool,
    life: Option<Life>,
    /// Whether the charge has fallen, and whether it has risen.
    meter: [bool; 2],
}

impl Follower<'_> {
    fn state(&self) -> State {
        *self.course.run.state()
    }

    fn follow(&mut self, beat: &Beat) {
        let state = self.state();
        match beat {
            _ if self.course.run.is_won() => {}
            Beat::Played(Event::Hold(buttons, ticks)) => {
                for _ in 0..*ticks {
                    if self.tick(*buttons) == Outcome::Won {
                        break;
                    }
                }
            }
            Beat::Played(event) => {
                let terminal = self.course.terminal_in_reach();
                self.course.apply(event);
                match event {
                    Event::Retry => self.go_back(Setback::Retry, &state),
                    Event::Submit(_) if self.state() != state => self.attempt(terminal, Try::Right),
                    _ => {}
                }
            }
            Beat::Wrong(word) => {
                self.attempt(self.course.terminal_in_reach(), Try::Wrong(word.clone()))
            }
            Beat::Visit(visit, milliseconds) => {
                let seconds = *milliseconds as f64 / 1e3;
                self.spend(seconds);
                match visit {
                    Visit::Terminal => {
                        self.attempt(self.course.terminal_in_reach(), Try::Opened(seconds))
                    }
                    Visit::Codex => self.trace.codex.push(seconds),
                }
            }
        }
    }

    fn tick(&mut self, buttons: Buttons) -> Outcome {
        let (track, before) = (self.track, self.state());
        let outcome = self.course.apply(&Event::Hold(buttons, 1));
        let after = self.state();
        self.spend(1.0 / f64::from(track.level.blueprint().movement.tick_rate));
        if buttons != Buttons::NONE {
            self.trace.has_acted = true;
            self.life.iter_mut().for_each(|life| life.has_acted = true);
        }
        self.trace.warnings.extend(warnings::ended(&track.harmless, [&before, &after], outcome));
        if let Outcome::Died(death) = outcome {
            if matches!(death, Death::Pit | Death::Spikes) {
                self.land(&before, true);
            }
            self.end_life(if death == Death::Drained { Fate::RanOut } else { Fate::DiedOtherwise });
            self.go_back(Setback::Death(death), &before);
            return outcome;
        }
        if outcome == Outcome::Won || after.checkpoint() != before.checkpoint() {
            self.end_life(Fate::GotOn);
        }
        if after.charge() != before.charge() {
            self.meter[usize::from(after.charge() > before.charge())] = true;
        }
        if after.has_footing() || outcome == Outcome::Won {
            if !before.has_footing() {
                self.land(&after, false);
            }
            (self.footing, self.has_dashed) = (after, false);
        }
        self.has_dashed |= after.is_dashing();
        if after.position() != before.position() {
            self.enter();
        }
        outcome
    }

    /// Notes where the player now is.
    fn enter(&mut self) {
        let (track, state) = (self.track, self.state());
        let ((x, y), tile) = (track.middle(&state), track.level.blueprint().tile);
        self.room = track.room_of(&state);
        let spot = [x, y].map(|length| (length as u64 * SPOTS_A_TILE as u64 / tile as u64) as u32);
        if self.trace.path.last() != Some(&spot) {
            self.trace.path.push(spot);
            if self.trace.topics.is_empty() && track.anchors.iter().any(|it| it.contains((x, y))) {
                self.trace.topics.push(Topic::Anchors);
            }
        }
    }

    fn spend(&mut self, seconds: f64) {
        self.trace.seconds += seconds;
        self.room.into_iter().for_each(|room| self.trace.room_seconds[room] += seconds);
    }

    fn land(&mut self, state: &State, is_fatal: bool) {
        let level = &self.track.level;
        let (from, to) = (feet(level, &self.footing), feet(level, state));
        let crossing = self.track.gaps.iter().enumerate().find_map(|(index, gap)| {
            let has_fallen = gap.has_fallen(from, to, is_fatal, level.blueprint().tile)?;
            Some((index, Crossing { has_dashed: self.has_dashed, has_fallen }))
        });
        self.trace.crossings.extend(crossing);
    }

    /// The player was in `from`, and is now back at the checkpoint.
    fn go_back(&mut self, setback: Setback, from: &State) {
        // A pit may lie below the room that leads into it.
        let room = self.room.or_else(|| self.track.room_of(&self.footing));
        self.trace.setbacks.push((setback, self.track.cell_of(from), room));
        (self.footing, self.has_dashed) = (self.state(), false);
        self.life = Some(Life { checkpoint: self.footing.checkpoint(), has_acted: false });
        self.enter();
    }

    fn end_life(&mut self, fate: Fate) {
        let life = self.life.take().filter(|life| life.has_acted);
        self.trace.lives.extend(life.map(|life| (life.checkpoint, fate)));
    }

    fn attempt(&mut self, terminal: Option<usize>, made: Try) {
        self.trace.tries.extend(terminal.map(|terminal| (terminal, made)));
    }

    fn finish(mut self) -> Trace {
        self.trace.topics.extend((self.meter == [true; 2]).then_some(Topic::Meter));
        self.trace.topics.extend((!self.trace.tries.is_empty()).then_some(Topic::Pause));
        self.trace.topics.sort();
        Trace {
            is_assisted: self.course.was_assisted,
            is_won: self.course.run.is_won(),
            has_got_on: self.life.is_none(),
            end: (self.track.cell_of(&self.footing), self.track.room_of(&self.footing)),
            ..self.trace
        }
    }
}
