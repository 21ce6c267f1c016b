//! The player's progress through one campaign, by the indexes that its levels have now.

use super::campaign_save::{CampaignSave, SavedLevel};
use super::format_1;
use super::locate::{Location, locate};
use super::progress::Progress;
use crate::Campaign;
use std::collections::BTreeMap;

/// A campaign's save, matched to the levels that the campaign has now.
pub(crate) struct SavedGame<'a> {
    campaign: &'a Campaign,
    /// The levels that the player has reached.
    levels: BTreeMap<usize, SavedLevel>,
    /// Kept in case the designer puts them back.
    removed: Vec<SavedLevel>,
    current: Option<usize>,
    is_ending_due: bool,
    /// The letter of each glyph learned since the last new game.
    pub(crate) codex: BTreeMap<String, char>,
}

/// Where *Continue* goes.
#[derive(Clone, Copy)]
pub(crate) enum ResumePoint {
    Level(usize),
    Ending,
}

/// What is saved of an unfinished try at a level.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SavedAttempt<'a> {
    None,
    Inputs(&'a str),
    /// The level has changed since, so its inputs would mean something else.
    Outdated,
}

impl<'a> SavedGame<'a> {
    pub(crate) fn read(campaign: &'a Campaign, progress: &Progress) -> Self {
        let mut campaign_save = progress.campaign_save(campaign).cloned().unwrap_or_default();
        let mut of_format_1 = format_1::saved_levels(&campaign_save, campaign, progress);
        if campaign_save.levels.is_empty() {
            campaign_save.levels = std::mem::take(&mut of_format_1);
        }
        let mut game = Self {
            campaign,
            levels: BTreeMap::new(),
            removed: Vec::new(),
            current: None,
            is_ending_due: campaign_save.ending_due,
            codex: campaign_save.codex,
        };
        let locations = locate(&campaign_save.levels, campaign.identities());
        let mut current = None;
        for (mut level, location) in campaign_save.levels.into_iter().zip(locations) {
            if std::mem::take(&mut level.current) {
                current = Some(location);
            }
            match location {
                Location::At(index) => _ = game.levels.insert(index, level),
                Location::Removed(_) => game.removed.push(level),
            }
        }
        match current {
            Some(Location::At(index)) => game.go_to(index),
            Some(Location::Removed(index)) => game.go_to(index.min(game.last())),
            None => {}
        }
        game.add(of_format_1);
        game
    }

    /// Adds levels whose numbers are those of today's campaign. Play goes on from their place if
    /// they have won more.
    fn add(&mut self, levels: Vec<SavedLevel>) {
        let gained = levels.iter().filter(|it| it.won && !self.is_won(it.number - 1)).count();
        let own = self.levels.values().filter(|level| level.won).count();
        // A collection's are told by best runs, so they include its own wins, whoever made them.
        if gained > if self.campaign.in_order { 0 } else { own } {
            self.current = levels.iter().find(|level| level.current).map(|it| it.number - 1);
        }
        for theirs in levels {
            let ours = self.reach(theirs.number - 1);
            ours.won |= theirs.won;
            if ours.inputs.is_empty() && !theirs.inputs.is_empty() {
                (ours.inputs, ours.fingerprint) = (theirs.inputs, theirs.fingerprint);
            }
        }
    }

    pub(crate) fn write(self, progress: &mut Progress) {
        let identities = self.campaign.identities();
        let renamed = |(index, level): (usize, SavedLevel)| {
            let mut now = SavedLevel::new(index, &identities[index]);
            now.won = level.won;
            now.current = self.current == Some(index);
            if !level.inputs.is_empty() {
                now.fingerprint = level.fingerprint;
                now.inputs = level.inputs;
            }
            now
        };
        let campaign_save = CampaignSave {
            ending_due: self.is_ending_due,
            levels: self.levels.into_iter().map(renamed).chain(self.removed).collect(),
            codex: self.codex,
            ..CampaignSave::default()
        };
        progress.set_campaign_save(self.campaign, campaign_save);
    }

    fn last(&self) -> usize {
        self.campaign.levels.len() - 1
    }

    pub(crate) fn is_won(&self, index: usize) -> bool {
        self.levels.get(&index).is_some_and(|level| level.won)
    }

    /// A level that has been reached stays open, wherever it is moved to.
    pub(crate) fn is_open(&self, index: usize) -> bool {
        !self.campaign.in_order
            || index == 0
            || self.is_won(index - 1)
            || self.levels.contains_key(&index)
    }

    pub(crate) fn attempt(&self, index: usize) -> SavedAttempt<'_> {
        match self.levels.get(&index).filter(|level| !level.inputs.is_empty()) {
            None => SavedAttempt::None,
            Some(level) if level.fingerprint == self.campaign.identities()[index].fingerprint => {
                SavedAttempt::Inputs(&level.inputs)
            }
            Some(_) => SavedAttempt::Outdated,
        }
    }

    pub(crate) fn next(&self) -> Option<ResumePoint> {
        if self.is_ending_due && self.is_won(self.last()) {
            return Some(ResumePoint::Ending);
        }
        // A campaign that was finished may have gained levels since.
        let has_begun = self.campaign.in_order && self.levels.values().any(|level| level.won);
        let added = || (0..=self.last()).find(|&index| has_begun && !self.is_won(index));
        self.current.or_else(added).map(ResumePoint::Level)
    }

    /// Whether [`SavedGame::start_over`] would take anything from the player.
    pub(crate) fn is_under_way(&self) -> bool {
        let has_attempt = self.levels.values().any(|level| !level.inputs.is_empty());
        has_attempt || !matches!(self.next(), None | Some(ResumePoint::Level(0)))
    }

    /// Makes a level the one that play goes on from.
    pub(crate) fn go_to(&mut self, index: usize) {
        self.reach(index);
        self.current = Some(index);
    }

    fn reach(&mut self, index: usize) -> &mut SavedLevel {
        let identity = &self.campaign.identities()[index];
        self.levels.entry(index).or_insert_with(|| SavedLevel::new(index, identity))
    }

    pub(crate) fn save_attempt(&mut self, index: usize, inputs: &str) {
        let fingerprint = self.campaign.identities()[index].fingerprint.clone();
        let level = self.reach(index);
        level.fingerprint = fingerprint;
        level.inputs = inputs.to_owned();
        self.current = Some(index);
    }

    /// Notes a win, and goes to the next level or to the story's end.
    pub(crate) fn mark_won(&mut self, index: usize) {
        let level = self.reach(index);
        level.won = true;
        level.inputs.clear();
        if index < self.last() {
            self.go_to(index + 1);
        } else {
            self.current = None;
            self.is_ending_due = self.campaign.has_ending();
        }
    }

    pub(crate) fn note_ending_shown(&mut self) {
        self.is_ending_due = false;
    }

    /// A new game keeps what is won and what is open.
    pub(crate) fn start_over(&mut self) {
        for level in self.levels.values_mut().chain(&mut self.removed) {
            level.inputs.clear();
        }
        self.codex.clear();
        self.is_ending_due = false;
        self.go_to(0);
    }
}
