//! A player, and beside them ghosts who have each made one slip and then play the same buttons.

use super::timeline::Timeline;
use crate::geometry::{Span, Spans};
use crate::terrain::{Cursor, Side, Solid};
use crate::{Buttons, Length, Level, Outcome, PIXEL, Point, Speed, State, Ticks};

/// What a lost ghost counts for. Engines are a pixel off far more often than a tick.
const PIXEL_WEIGHT: u32 = 4;
const TICK_WEIGHT: u32 = 1;

// In sixtieths of a second.
/// How long a ghost may be far from the player before it counts as lost. A portal parts them briefly.
const STRAY_TIME: u32 = 8;
/// How long the last buttons may stay held, for those who win later than the player.
const OVERTIME: u32 = 15;
/// From this age only the outermost ghosts are followed, which keeps the work linear in the ticks.
const OLD_AGE: u32 = 60;

/// One player, real or not.
#[derive(Clone)]
pub(super) struct Runner<'a> {
    pub(super) state: State,
    cursor: Cursor<'a>,
    pub(super) deaths: u32,
    pub(super) has_won: bool,
}

#[derive(Clone)]
struct Ghost<'a> {
    runner: Runner<'a>,
    weight: u32,
    born: usize,
    stray_ticks: Ticks,
}

/// What play is held to.
#[derive(Clone, Copy)]
pub(super) struct WinConditions<'a> {
    pub(super) level: &'a Level,
    pub(super) most_deaths: u32,
}

impl<'a> WinConditions<'a> {
    pub(super) fn ticks(&self, sixtieths: u32) -> usize {
        self.level.blueprint.movement.ticks(sixtieths) as usize
    }

    /// The tick by which a timeline must have won.
    pub(super) fn deadline(&self, timeline: &Timeline) -> usize {
        timeline.entries.len() + self.ticks(OVERTIME)
    }

    /// Gives false if the runner has died too often, or met something unknown.
    #[inline]
    fn step(&self, runner: &mut Runner<'a>, buttons: Buttons) -> bool {
        if runner.has_won {
            return true;
        }
        let level = self.level;
        let mut before = None;
        if level.unknowns.concern_ticks {
            before = Some(runner.state);
        }
        let (outcome, _) = level.step_with(&mut runner.cursor, &mut runner.state, buttons);
        runner.deaths += u32::from(matches!(outcome, Outcome::Died(_)));
        runner.has_won = outcome == Outcome::Won;
        runner.deaths <= self.most_deaths
            && !before.as_ref().is_some_and(|it| level.is_in_doubt(it, &runner.state, outcome))
    }

    /// Plays some ticks with no ghosts, or until a win. Gives false as [`Self::step`] does.
    pub(super) fn play(
        &self,
        runner: &mut Runner<'a>,
        timeline: &Timeline,
        ticks: std::ops::Range<usize>,
        work: &mut usize,
    ) -> bool {
        for tick in ticks {
            *work += 1;
            timeline.submit(self.level, tick, &mut runner.state);
            if !self.step(runner, timeline.at(tick).buttons) {
                return false;
            } else if runner.has_won {
                break;
            }
        }
        true
    }

    /// Whether one runner is on the same way as another, who is falling or rising `speed` a tick.
    pub(super) fn is_near(&self, one: &State, other: &State, speed: Speed) -> bool {
        let (tile, movement) = (self.level.blueprint.tile, self.level.movement(other));
        (one.x - other.x).abs() < tile.max(5 * movement.run_speed)
            && (one.y - other.y).abs() < tile + 3 * speed.abs()
            && (one.flags, one.pickups, one.mode.gifts)
                == (other.flags, other.pickups, other.mode.gifts)
    }

    /// The runner moved a little, unless something is in the way.
    fn nudged(&self, runner: &Runner<'a>, (across, down): Point) -> Option<Runner<'a>> {
        let (level, from) = (self.level, runner.state.position());
        let fits = |&(x, y): &Point| {
            if let Some(terrain) = &level.rounded {
                return terrain.has_room_at((x, y));
            }
            let mut blockers = level.blockers.meeting(Span::at(x), Span::at(y));
            level.is_free((x, y))
                && !blockers.any(|it| it.solid.contains((x, y)) && !it.solid.contains(from))
        };
        // Up a slope the feet stay on it, and beside a wall only the height changes.
        let other = if down == 0 { (across, -PIXEL) } else { (0, down) };
        let places = [(across, down), other].map(|by| (from.0 + by.0, from.1 + by.1));
        let (x, y) = places.into_iter().find(fits)?;
        Some(Runner { state: State { x, y, ..runner.state }, ..runner.clone() })
    }
}

/// The player and the ghosts, about to play a tick.
#[derive(Clone)]
pub(super) struct GhostPack<'a> {
    pub(super) tick: usize,
    pub(super) player: Runner<'a>,
    /// The weight of the ghosts who have been lost, and of the corners that the player has brushed.
    pub(super) lost: u32,
    ghosts: Vec<Ghost<'a>>,
    /// Whether the player left their footing, going up, on the last tick.
    has_taken_off: bool,
}

impl<'a> GhostPack<'a> {
    pub(super) fn new(level: &'a Level) -> Self {
        let state = level.start();
        let cursor = level.terrain.cursor(state.position());
        let player = Runner { state, cursor, deaths: 0, has_won: false };
        Self { tick: 0, player, lost: 0, ghosts: Vec::new(), has_taken_off: false }
    }

    /// Whether everyone has won or is lost.
    pub(super) fn is_done(&self) -> bool {
        self.player.has_won && self.ghosts.is_empty()
    }

    /// Plays one tick. Gives false if the player has failed.
    pub(super) fn advance(
        &mut self,
        conditions: &WinConditions<'a>,
        timeline: &Timeline,
        work: &mut usize,
    ) -> bool {
        let (level, tick) = (conditions.level, self.tick);
        let Self { player, ghosts, lost, .. } = self;
        let entry = timeline.at(tick);
        if entry.words.is_some() {
            let all = ghosts.iter_mut().map(|ghost| &mut ghost.runner).chain([&mut *player]);
            all.for_each(|runner| timeline.submit(level, tick, &mut runner.state));
        }
        ghosts.retain_mut(|ghost| {
            let goes_on = conditions.step(&mut ghost.runner, entry.buttons);
            *lost += if goes_on { 0 } else { ghost.weight };
            goes_on
        });
        if !self.player.has_won {
            self.slip(conditions, timeline);
        }
        let (from, had_footing) = (self.player.state.position(), self.player.state.has_footing());
        let goes_on = conditions.step(&mut self.player, entry.buttons);
        let fall = self.player.state.y - from.1;
        if self.player.state.has_met_corner
            || !had_footing && brushes_corner(level, from, &self.player.state)
        {
            self.lost += PIXEL_WEIGHT;
        }
        self.has_taken_off = had_footing && !self.player.state.has_footing() && fall < 0;
        self.tick += 1;
        *work += 1 + self.ghosts.len();

        let is_late = self.tick >= conditions.deadline(timeline);
        self.count_strays(conditions, fall, is_late);
        if self.tick.is_multiple_of(4) {
            self.thin_out(conditions);
        }
        goes_on && (self.player.has_won || !is_late)
    }

    /// Adds a ghost, who has played this tick, for each slip that the player could make on it.
    fn slip(&mut self, conditions: &WinConditions<'a>, timeline: &Timeline) {
        let Self { tick, ref player, ref mut ghosts, ref mut lost, has_taken_off } = *self;
        let before = timeline.held_before(tick);
        let [now, next] = [tick, tick + 1].map(|tick| timeline.at(tick).buttons);
        let mut add = |mut runner: Runner<'a>, plays: &[Buttons], weight| {
            if plays.iter().all(|&buttons| conditions.step(&mut runner, buttons)) {
                ghosts.push(Ghost { runner, weight, born: tick, stray_ticks: 0 });
            } else {
                *lost += weight;
            }
        };
        let is_change = before != now || tick == 0;
        if is_change {
            // The change comes a tick late, alone or with all that follows.
            add(player.clone(), &[before], TICK_WEIGHT);
            add(player.clone(), &[before, now], TICK_WEIGHT);
        }
        if now != next {
            // The same, a tick early.
            add(player.clone(), &[next], TICK_WEIGHT);
            add(player.clone(), &[], TICK_WEIGHT);
        }
        let level_nudges = [(1, 0), (-1, 0)].into_iter().filter(|_| is_change);
        let corners = [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().filter(|_| has_taken_off);
        for (across, down) in level_nudges.chain(corners) {
            if let Some(runner) = conditions.nudged(player, (across * PIXEL, down * PIXEL)) {
                add(runner, &[now], PIXEL_WEIGHT);
            }
        }
    }

    /// Lets go of the ghosts who have won, and of those who have left the player's way.
    fn count_strays(&mut self, conditions: &WinConditions, fall: Speed, is_late: bool) {
        let Self { player, ghosts, lost, .. } = self;
        let patience = conditions.ticks(STRAY_TIME) as u32;
        ghosts.retain_mut(|ghost| {
            if ghost.runner.has_won {
                return false;
            }
            let is_near =
                player.has_won || conditions.is_near(&ghost.runner.state, &player.state, fall);
            ghost.stray_ticks = if is_near { 0 } else { ghost.stray_ticks + 1 };
            let is_lost = is_late || ghost.stray_ticks > patience;
            *lost += if is_lost { ghost.weight } else { 0 };
            !is_lost
        });
    }

    /// Keeps one of the ghosts who have come to one state, and only the outermost of the old.
    fn thin_out(&mut self, conditions: &WinConditions) {
        let (player, old_age) = (&self.player.state, conditions.ticks(OLD_AGE));
        let mut index = 0;
        while index < self.ghosts.len() {
            let ghost = &self.ghosts[index];
            let state = &ghost.runner.state;
            let is_old =
                |ghost: &Ghost| self.tick - ghost.born >= old_age && ghost.stray_ticks == 0;
            let is_outdone_by = |other: &Ghost| {
                let (own, its) = (state.x - player.x, other.runner.state.x - player.x);
                let is_further_out = if own < 0 { its <= own } else { its >= own };
                other.weight >= ghost.weight
                    && is_further_out
                    && (is_old(ghost)
                        && is_old(other)
                        && is_same_footing(state, &other.runner.state)
                        || *state == other.runner.state)
            };
            let mut others = self.ghosts.iter().enumerate().filter(|&(other, _)| other != index);
            if state == player || others.any(|(_, other)| is_outdone_by(other)) {
                self.ghosts.swap_remove(index);
            } else {
                index += 1;
            }
        }
    }
}

/// Whether a tick of flight ends where engines differ by far more than a pixel: with the feet just
/// inside the top corner of a one-way platform, or just landed where level ground joins a slope.
fn brushes_corner(level: &Level, from: Point, state: &State) -> bool {
    let (x, y) = state.position();
    let reach = (x - from.0).abs().min(level.blueprint.tile) + PIXEL / 2;
    let mut floors = level.terrain.floors_between(y - reach, y + 1);
    if !state.is_grounded() {
        // Each tile of a platform has corners of its own.
        let ahead = if x > from.0 { level.blueprint.movement.width - 1 } else { 0 };
        let column = |x: Length| (x + ahead).div_euclid(level.blueprint.tile);
        let has_entered = |solid: &Spans| !solid.has(from.0) || column(x) != column(from.0);
        return floors.any(|floor| floor.y < y && floor.solid.has(x) && has_entered(&floor.solid));
    }
    let around = Span::at(x).widened(reach);
    let slants_here =
        |solid: &Solid| solid.face(Side::Top, around.low) != solid.face(Side::Top, around.high);
    floors.any(|floor| floor.y == y && floor.solid.has(x))
        && level.blockers.meeting(around, Span::at(y).widened(1)).any(|it| slants_here(&it.solid))
}

/// Whether two players stand on ground alike, at one time.
fn is_same_footing(one: &State, other: &State) -> bool {
    one.has_footing() && other.has_footing() && one.clock == other.clock
}
