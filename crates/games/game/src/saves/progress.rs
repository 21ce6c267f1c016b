//! The progress file: where the player stands in each campaign, and their best runs.

use super::campaign_save::CampaignSave;
use super::file::Versioned;
use crate::Campaign;
use crate::campaign::PlayMode;
use levelproof_push::{Direction, Level, Play};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// How far the player has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    /// By a built-in campaign's name, `id:` and a campaign's id, or a file's full path.
    pub(super) campaigns: BTreeMap<String, CampaignSave>,
    /// The best run of each level, by its fingerprint, so that it follows a level that is moved.
    pub(super) best: BTreeMap<String, BestRun>,
    /// The replay of the best run of each platform level, by its fingerprint.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) fastest: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "EndlessSave::is_unplayed")]
    pub(crate) endless: EndlessSave,
    /// The names of the puzzle's pieces that a card has explained.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) explained_pieces: BTreeSet<String>,
}

/// The player's own run of generated puzzles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct EndlessSave {
    pub(crate) wins: u32,
    /// The code of the puzzle in hand.
    pub(crate) code: String,
    pub(crate) inputs: String,
}

impl EndlessSave {
    fn is_unplayed(&self) -> bool {
        *self == Self::default()
    }
}

/// The best run of a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BestRun {
    pub(crate) moves: u32,
    pub(crate) inputs: String,
}

impl Versioned for Progress {
    const FORMAT: i64 = 2;
}

impl Progress {
    pub(crate) fn campaign_save(&self, campaign: &Campaign) -> Option<&CampaignSave> {
        let former = || self.campaigns.get(campaign.former_key.as_ref()?);
        self.campaigns.get(&campaign.key).or_else(former)
    }

    /// The glyphs that the player has learned in a campaign, and in those that it follows.
    pub(crate) fn codex(&self, campaign: &Campaign) -> BTreeMap<String, char> {
        // A campaign names an earlier one by its file, which says nothing of where it was saved.
        let learned = self.campaigns.values().flat_map(|campaign_save| &campaign_save.codex);
        let earlier = learned
            .filter(|(glyph, letter)| campaign.story.glyphs_before.get(*glyph) == Some(letter));
        let own =
            self.campaign_save(campaign).into_iter().flat_map(|campaign_save| &campaign_save.codex);
        earlier.chain(own).map(|(glyph, letter)| (glyph.clone(), *letter)).collect()
    }

    pub(super) fn set_campaign_save(&mut self, campaign: &Campaign, campaign_save: CampaignSave) {
        let is_first = self.campaigns.insert(campaign.key.clone(), campaign_save).is_none();
        if let Some(former) = campaign.former_key.as_ref().filter(|_| is_first) {
            self.campaigns.remove(former);
        }
    }

    /// Whether the two have come as far in a campaign, or in the endless puzzle that it holds.
    pub(crate) fn agrees_on(&self, other: &Self, campaign: &Campaign) -> bool {
        match campaign.mode {
            PlayMode::Game => self.campaign_save(campaign) == other.campaign_save(campaign),
            PlayMode::Endless(puzzle) => !puzzle.is_own() || self.endless == other.endless,
            PlayMode::Trial => true,
        }
    }

    /// Whether the level with this fingerprint has a best run.
    pub(super) fn has_run(&self, fingerprint: &str) -> bool {
        self.best.contains_key(fingerprint) || self.fastest.contains_key(fingerprint)
    }

    /// The best run, if it still wins.
    pub(crate) fn best(&self, level: &Level) -> Option<&BestRun> {
        self.best.get(&level.fingerprint()).filter(|run| {
            let mut play = Play::new(level.clone());
            Direction::spelled(&run.inputs).for_each(|input| _ = play.step(input));
            play.is_won()
        })
    }

    /// The best run of a campaign's level that has been won, which may have been edited since. A
    /// run whose own level is gone still counts if it wins here with the same actions and moves.
    pub(crate) fn best_through_edits(
        &self,
        level: &Level,
        campaign: &Campaign,
    ) -> Option<&BestRun> {
        let start = Play::new(level.clone());
        let plays_alike = |run: &BestRun| {
            let mut play = start.clone();
            let is_repeated = |letter| {
                let action = Direction::from_letter(letter).and_then(|input| play.step(input));
                action.is_some_and(|action| action.letter() == letter)
            };
            run.inputs.chars().all(is_repeated) && play.is_won() && play.moves() == run.moves
        };
        let is_gone = |key: &str| !campaign.identities().iter().any(|level| level.had(key));
        let earlier = self.best.iter().filter(|(key, run)| plays_alike(run) && is_gone(key));
        self.best(level).into_iter().chain(earlier.map(|(_, run)| run)).min_by_key(|run| run.moves)
    }

    /// Keeps a winning run unless a better or equal one is known.
    pub(crate) fn record(&mut self, level: &Level, moves: u32, inputs: &str) {
        if self.best(level).is_none_or(|best| moves < best.moves) {
            self.best.insert(level.fingerprint(), BestRun { moves, inputs: inputs.to_owned() });
        }
    }
}
