//! The search from above: a superset of all play.
//!
//! Between collisions, vertical motion does not depend on `x`. So one vertical state carries a whole
//! cloud of `x`, and a tick widens the cloud and cuts it by what is at that height. Flight has no
//! cycles, so only landings are stored. Buttons, the buffer and the facing are left out, timed
//! pieces may be in any phase, and a Watcher may both be passed and kill.

mod cloud;
mod explorer;
mod flight;
mod purse;
mod stock;

use crate::cipher::Deeds;
use crate::terrain::Span;
use crate::{Area, Level, State};
use explorer::Explorer;
use levelproof_proof::{Limits, Stop};
use purse::Purse;
use stock::Metered;

/// What a bound makes the player pay for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Accounts {
    Nothing,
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
    is_exact: bool,
}

impl Tier {
    /// The quick ones that suit a level, loosest first.
    pub(super) fn all(level: &Level) -> Vec<Self> {
        let movement = &level.plan.movement;
        let metered = movement.charge.map(|_| Accounts::DashesAndShadow);
        let loose = [Accounts::Nothing]
            .into_iter()
            .chain(metered)
            .map(|accounts| Self { accounts, is_exact: false });
        let keeps_step = movement.dash.is_none() && level.movers.is_empty();
        let exact = Self { accounts: metered.unwrap_or(Accounts::Nothing), is_exact: true };
        loose.chain(keeps_step.then_some(exact)).collect()
    }

    /// One that is hundreds of times slower, for a question from the start that the others left open.
    pub(super) fn last_resort(level: &Level) -> Option<Self> {
        let suits = level.plan.movement.dash_cost() > 0 && level.movers.is_empty();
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
    /// For each checkpoint, whether they might touch it.
    pub checkpoints: Vec<bool>,
    /// For each Watcher, whether they might be lit within its range.
    pub exposures: Vec<bool>,
    /// For each ledge, where on it they might stand.
    pub(super) ledges: Vec<Option<Span>>,
    /// For each moving platform, whether they might ride it.
    pub(super) rides: Vec<bool>,
    /// What they might read and throw.
    pub(super) deeds: Deeds,
    /// The clues and terminals that they might touch.
    pub(super) touched: Deeds,
    pub(super) touches_exit: bool,
}

impl Reach {
    /// The surfaces on which they might stand, as flat boxes.
    pub fn ground(&self, level: &Level) -> Vec<Area> {
        let reached = self.ledges.iter().zip(&level.ledges);
        reached.filter_map(|(span, ledge)| Some(level.surface((*span)?, ledge.y))).collect()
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
    match tier.accounts {
        Accounts::Nothing => Explorer::<()>::new(level, tier, question, limits).run(),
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
    for tier in Tier::all(level) {
        let reach = explore(level, tier, question, limits)?;
        if !(question.is_enough)(&reach) {
            return Ok(Some(reach));
        }
    }
    Ok(None)
}

/// All that a player might do from the start, by the tightest bound that suits the level.
pub fn reach(level: &Level, limits: &Limits) -> Result<Reach, Stop> {
    let tiers = Tier::all(level);
    let question = Question { is_enough: &|_| false, ..Question::win_from(level.start()) };
    explore(level, tiers[tiers.len() - 1], &question, limits)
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
