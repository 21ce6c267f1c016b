//! The search from above: a superset of all play.
//!
//! Between collisions, vertical motion does not depend on `x`. So one vertical state carries a whole
//! cloud of `x`, and a tick widens the cloud and cuts it by what is at that height. Flight has no
//! cycles, so only landings are stored. Buttons, the buffer and the facing are left out, timed
//! pieces may be in any phase, and a Watcher may both be passed and kill. Air jumps and ladders add
//! places to fly from, at heights that the simulation keeps few.

mod air_jumps;
mod climbing;
mod closure;
mod cloud;
mod contact;
mod explorer;
mod flight;
mod purse;
mod run_up;
mod stock;

pub use closure::{Escape, check_closure};

use crate::cipher::Deeds;
use crate::span::Span;
use crate::state::Footing;
use crate::{Area, Level, State};
use explorer::Explorer;
use levelproof_proof::{Limits, Stop};
use purse::Purse;
use run_up::RunUp;
use stock::Metered;

/// What a bound makes the player pay for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Accounts {
    Nothing,
    /// Speed, by the room that there was to gather it in.
    RunUps,
    /// Dashes, by the distance that they add.
    Dashes,
    /// Those, and time in shadow.
    DashesAndShadow,
    /// Each dash in full as it starts, and time in shadow while in the air.
    WholeDashes,
}

/// How tight a bound is. Each is sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tier {
    pub(super) accounts: Accounts,
    /// Whether `x` keeps to the positions that running really reaches.
    pub(super) is_exact: bool,
}

impl Tier {
    /// The quick ones that suit a level, loosest first.
    pub(super) fn all(level: &Level) -> Vec<Self> {
        let movement = &level.plan.movement;
        let gathers_speed = movement.acceleration.is_some() && movement.dash.is_none();
        let loose = [Accounts::Nothing]
            .into_iter()
            .chain(gathers_speed.then_some(Accounts::RunUps))
            .chain(movement.charge.map(|_| Accounts::DashesAndShadow))
            .map(|accounts| Self { accounts, is_exact: false });
        loose.chain(Self::exact(level).filter(|_| movement.air_jumps == 0)).collect()
    }

    /// It suits a level in which `x` changes only by whole steps of running, or at a wall. It could
    /// step over something unknown without noticing.
    fn exact(level: &Level) -> Option<Self> {
        let (plan, movement) = (&level.plan, &level.plan.movement);
        let keeps_step = movement.dash.is_none()
            && !level.has_momentum
            && level.movers.is_empty()
            && plan.ladders.is_empty();
        let accounts = movement.charge.map_or(Accounts::Nothing, |_| Accounts::DashesAndShadow);
        (keeps_step && !level.unknowns.concern_bounds).then_some(Self { accounts, is_exact: true })
    }

    /// One that is far slower, for a question from the start that the others left open.
    pub(super) fn last_resort(level: &Level) -> Option<Self> {
        let (plan, movement) = (&level.plan, &level.plan.movement);
        if movement.air_jumps > 0 {
            return Self::exact(level);
        }
        let suits = movement.dash_cost() > 0 && level.movers.is_empty() && plan.ladders.is_empty();
        suits.then_some(Self { accounts: Accounts::WholeDashes, is_exact: false })
    }

    /// The same with no drain, if this one has any.
    pub(super) fn without_drain(self) -> Option<Self> {
        (self.accounts == Accounts::DashesAndShadow)
            .then_some(Self { accounts: Accounts::Dashes, ..self })
    }
}

/// All that a player might do from some state. Whatever it leaves out is proved impossible.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reach {
    /// Whether they might win.
    pub may_win: bool,
    /// Whether they might die.
    pub may_die: bool,
    /// For each pickup, whether they might touch it.
    pub pickups: Vec<bool>,
    /// For each exit, whether they might touch it.
    pub exits: Vec<bool>,
    /// For each checkpoint, whether they might touch it.
    pub checkpoints: Vec<bool>,
    /// For each Watcher, whether they might be lit within its range.
    pub exposures: Vec<bool>,
    /// Whether they might touch something that is not known. Play is followed as if it were not there.
    pub meets_unknown: bool,
    /// For each zone in which something unknown could be, whether they might touch it.
    pub(super) zones_met: Vec<bool>,
    /// For each ledge, where on it they might stand.
    pub(super) ledges: Vec<Option<Span>>,
    /// For each moving platform, whether they might ride it.
    pub(super) rides: Vec<bool>,
    /// For each ladder, whether they might touch it.
    pub(super) ladders: Vec<bool>,
    /// What they might read and throw.
    pub(super) deeds: Deeds,
    /// The clues and terminals that they might touch.
    pub(super) touched: Deeds,
}

impl Reach {
    /// The surfaces on which they might stand, as flat boxes.
    pub fn ground(&self, level: &Level) -> Vec<Area> {
        let reached = self.ledges.iter().zip(&level.ledges);
        reached.filter_map(|(span, ledge)| Some(level.surface((*span)?, ledge.y))).collect()
    }

    /// Whether what it leaves out may be possible in the designer's game all the same.
    pub(super) fn is_in_doubt(&self, level: &Level) -> bool {
        self.meets_unknown || !level.unknowns.against_every_bound.is_empty()
    }

    pub(super) fn touches_exit(&self) -> bool {
        self.exits.contains(&true)
    }

    /// Whether it allows what a player stands on, and all that they have taken and read.
    pub(super) fn holds(&self, level: &Level, state: &State) -> bool {
        let here = Span { low: state.x, high: state.x };
        let has_footing = match state.footing {
            Footing::Air => true,
            Footing::Ground => level
                .ledges_at(state.y, here)
                .any(|(index, _)| self.ledges[index].is_some_and(|span| span.has(state.x))),
            Footing::Riding(mover) => self.rides[usize::from(mover)],
        };
        let mut pickups = self.pickups.iter().enumerate();
        has_footing
            && state.checkpoint().is_none_or(|index| self.checkpoints[index])
            && state.deeds & !(self.deeds | self.touched) == 0
            && (!level.plan.wins_by_collecting
                || pickups.all(|(index, &is_touched)| is_touched || !state.pickups.has(index)))
    }

    /// Whether they might stand on a platform.
    pub(super) fn stands_on(&self, level: &Level, platform: usize) -> bool {
        match platform.checked_sub(level.ledges.len()) {
            Some(mover) => self.rides[mover],
            None => (platform..level.ledges.len())
                .take_while(|&ledge| level.ledges[ledge].platform == platform)
                .any(|ledge| self.ledges[ledge].is_some()),
        }
    }
}

/// What a bound is asked.
pub(super) struct Question<'a> {
    pub(super) from: State,
    /// Whether play goes on after a death.
    pub(super) respawns: bool,
    /// If given, flights begin from this platform only.
    pub(super) only_from: Option<usize>,
    /// Ends the search early, which leaves the rest of its [`Reach`] incomplete.
    pub(super) is_enough: &'a dyn Fn(&Reach) -> bool,
}

impl Question<'_> {
    pub(super) fn win_from(from: State) -> Self {
        Self { from, respawns: true, only_from: None, is_enough: &|reach| reach.may_win }
    }
}

pub(super) fn explore(
    level: &Level,
    tier: Tier,
    question: &Question,
    limits: &Limits,
) -> Result<Reach, Stop> {
    // A short search may end before it looks at the clock, and some callers make hundreds.
    if limits.is_over() {
        return Err(Stop::Time);
    }
    match tier.accounts {
        Accounts::Nothing => Explorer::<()>::new(level, tier, question, limits).run(),
        Accounts::RunUps => Explorer::<RunUp>::new(level, tier, question, limits).run(),
        Accounts::Dashes | Accounts::DashesAndShadow => {
            Explorer::<Metered>::new(level, tier, question, limits).run()
        }
        Accounts::WholeDashes => Explorer::<Purse>::new(level, tier, question, limits).run(),
    }
}

/// The reach of the first tier that is not enough for the question, which proves that nothing is.
pub(super) fn refute(
    level: &Level,
    question: &Question,
    limits: &Limits,
) -> Result<Option<Reach>, Stop> {
    let is_enough = |reach: &Reach| reach.is_in_doubt(level) || (question.is_enough)(reach);
    for tier in Tier::all(level) {
        let reach = explore(level, tier, &Question { is_enough: &is_enough, ..*question }, limits)?;
        if !is_enough(&reach) {
            return Ok(Some(reach));
        }
    }
    Ok(None)
}

/// All that a player might do from the start, by the tightest bound that suits the level.
///
/// If something that is not known could matter, it rules out no win, death, pickup, exit, checkpoint
/// or exposure, and its ground is only what can be reached without help from that.
pub fn reach(level: &Level, limits: &Limits) -> Result<Reach, Stop> {
    let tiers = Tier::all(level);
    let question = Question { is_enough: &|_| false, ..Question::win_from(level.start()) };
    let mut reach = explore(level, tiers[tiers.len() - 1], &question, limits)?;
    if reach.is_in_doubt(level) {
        (reach.may_win, reach.may_die) = (true, true);
        for flags in
            [&mut reach.pickups, &mut reach.exits, &mut reach.checkpoints, &mut reach.exposures]
        {
            flags.fill(true);
        }
    }
    Ok(reach)
}

/// The reach of every bound that [`solve`](super::solve) may use, for tests to hold against real play.
#[doc(hidden)]
pub fn every_reach(
    level: &Level,
    with_last_resort: bool,
    limits: &Limits,
) -> Result<Vec<Reach>, Stop> {
    let question = Question { is_enough: &|_| false, ..Question::win_from(level.start()) };
    let tiers =
        Tier::all(level).into_iter().chain(Tier::last_resort(level).filter(|_| with_last_resort));
    tiers.map(|tier| explore(level, tier, &question, limits)).collect()
}
