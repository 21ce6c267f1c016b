//! The search from above: a superset of all play.
//!
//! Between collisions, vertical motion does not depend on `x`. So one vertical state carries a whole
//! cloud of `x`, and a tick widens the cloud and cuts it by what is at that height. Flight has no
//! cycles, so only landings are stored. Buttons, the buffer and the facing are left out, timed
//! pieces may be in any phase, and a Watcher may both be passed and kill.

mod cloud;
mod explorer;
mod flight;
mod stock;

use crate::cipher::Deeds;
use crate::terrain::Span;
use crate::{Area, Level, State};
use explorer::Explorer;
use levelproof_proof::{Limits, Stop};
use stock::Metered;

/// How tight a bound is. Each is sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tier {
    /// Whether dashes are paid for.
    pub(super) is_metered: bool,
    /// Whether, as well, shadow drains.
    pub(super) drains: bool,
    /// Whether `x` keeps to the positions that running really reaches.
    pub(super) is_exact: bool,
}

impl Tier {
    /// Those that suit a level, loosest first.
    pub(super) fn all(level: &Level) -> Vec<Self> {
        let movement = &level.plan.movement;
        let (has_charge, keeps_step) =
            (movement.charge.is_some(), movement.dash.is_none() && level.movers.is_empty());
        let tier = |is_metered, is_exact| Self { is_metered, drains: is_metered, is_exact };
        let tiers = [
            Some(tier(false, false)),
            has_charge.then(|| tier(true, false)),
            keeps_step.then(|| tier(has_charge, true)),
        ];
        tiers.into_iter().flatten().collect()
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
    if tier.is_metered {
        Explorer::<Metered>::new(level, tier, question, limits).run()
    } else {
        Explorer::<()>::new(level, tier, question, limits).run()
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
