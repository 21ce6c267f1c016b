//! What a bound says that a player might do.

use crate::geometry::Span;
use crate::sim::kernel::Flags;
use crate::terrain::{Footing, TriggerRole};
use crate::{Area, Level, State};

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
    pub(crate) zones_met: Vec<bool>,
    /// For each ledge, where on it they might stand.
    pub(crate) ledges: Vec<Option<Span>>,
    /// For each surface, whether they might stand on it.
    pub(crate) rides: Vec<bool>,
    /// For each ladder, whether they might touch it.
    pub(crate) ladders: Vec<bool>,
    /// The persistent flags that they might set.
    pub(crate) flags: Flags,
    /// For each clue and each terminal, whether they might touch it.
    pub(crate) clues: Vec<bool>,
    pub(crate) terminals: Vec<bool>,
}

impl Reach {
    /// What a player in a state has reached before they move.
    pub(super) fn nothing(level: &Level, from: &State) -> Self {
        let blueprint = &level.blueprint;
        Self {
            may_win: false,
            may_die: false,
            pickups: (0..blueprint.pickups.len()).map(|index| from.pickups.has(index)).collect(),
            exits: vec![false; blueprint.exits.len()],
            checkpoints: vec![false; blueprint.checkpoints.len()],
            exposures: vec![false; blueprint.watchers.len()],
            meets_unknown: false,
            zones_met: vec![false; level.unknowns.zones.len()],
            ledges: vec![None; level.ledges.len()],
            rides: vec![false; level.surfaces.len()],
            ladders: vec![false; blueprint.ladders.len()],
            flags: from.flags,
            clues: (0..blueprint.clues.len()).map(|it| level.has_read(from, it)).collect(),
            terminals: (0..blueprint.terminals.len())
                .map(|it| level.has_solved(from, it))
                .collect(),
        }
    }

    /// Notes that a zone might be touched, and says if that is new.
    pub(super) fn note(&mut self, role: TriggerRole) -> bool {
        let is_touched = match role {
            TriggerRole::Pickup(index) => &mut self.pickups[index],
            TriggerRole::Exit(index) => &mut self.exits[index],
            TriggerRole::Checkpoint(index) => &mut self.checkpoints[index],
            TriggerRole::Ladder(index) => &mut self.ladders[index],
            TriggerRole::Clue(index) => &mut self.clues[index],
            TriggerRole::Terminal(index) => &mut self.terminals[index],
            TriggerRole::Relay(_) | TriggerRole::Other => return false,
        };
        !std::mem::replace(is_touched, true)
    }

    /// The flags of the clues and terminals that they might touch.
    pub(crate) fn touched(&self, level: &Level) -> Flags {
        let clues = (0..self.clues.len()).filter(|&it| self.clues[it]).map(|it| level.clue_bit(it));
        let terminals = (0..self.terminals.len()).filter(|&it| self.terminals[it]);
        clues.chain(terminals.map(|index| level.terminal_bit(index))).sum()
    }

    /// The surfaces on which they might stand, as flat boxes.
    pub fn ground(&self, level: &Level) -> Vec<Area> {
        let reached = self.ledges.iter().zip(&level.ledges);
        let ledges = reached.filter_map(|(span, ledge)| Some(level.surface((*span)?, ledge.y)));
        let ridden = level.surfaces.iter().zip(&self.rides).filter(|&(_, &is_ridden)| is_ridden);
        let blocks =
            ridden.filter(|(it, _)| it.track.is_none() && it.heights.low == it.heights.high);
        ledges.chain(blocks.map(|(it, _)| level.surface(it.span, it.heights.low))).collect()
    }

    /// Whether what it leaves out may be possible in the designer's game all the same.
    pub(crate) fn is_in_doubt(&self, level: &Level) -> bool {
        self.meets_unknown || !level.unknowns.against_every_bound.is_empty()
    }

    pub(crate) fn touches_exit(&self) -> bool {
        self.exits.contains(&true)
    }

    /// Whether it allows what a player stands on, and all that they have taken and read.
    pub(crate) fn holds(&self, level: &Level, state: &State) -> bool {
        let under = || level.ledges_under(Span::at(state.x), Span::at(state.y));
        let has_footing = match state.mode.footing {
            Footing::Air => true,
            // A rounded collider can stand where its box has no room.
            Footing::Ground if level.rounded.is_some() && under().next().is_none() => true,
            Footing::Ground => {
                under().any(|(index, _)| self.ledges[index].is_some_and(|span| span.has(state.x)))
            }
            Footing::Riding(mover) => self.rides[usize::from(mover)],
        };
        let mut pickups = self.pickups.iter().enumerate();
        has_footing
            && state.checkpoint().is_none_or(|index| self.checkpoints[index])
            && state.flags & !(self.flags | self.touched(level)) == 0
            && (!level.blueprint.needs_pickups()
                || pickups.all(|(index, &is_touched)| is_touched || !state.pickups.has(index)))
    }

    /// Whether they might stand on a platform.
    pub(crate) fn stands_on(&self, level: &Level, platform: usize) -> bool {
        match platform.checked_sub(level.ledges.len()) {
            Some(group) => self
                .rides
                .iter()
                .zip(&level.surface_groups)
                .any(|(&is_ridden, &own)| is_ridden && own == group),
            None => (platform..level.ledges.len())
                .take_while(|&ledge| level.ledges[ledge].platform == platform)
                .any(|ledge| self.ledges[ledge].is_some()),
        }
    }
}
