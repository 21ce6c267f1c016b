//! Reading progress of format 1, which counted levels by position.
//!
//! The campaign may have been edited since. The fingerprints of the bookmark and of the best runs
//! say where its levels went, and positions settle the rest.

use super::campaign_save::{CampaignSave, SavedLevel};
use super::progress::Progress;
use crate::Campaign;
use std::collections::BTreeMap;

/// The levels that a campaign's save of format 1 has reached.
pub(super) fn saved_levels(
    campaign_save: &CampaignSave,
    campaign: &Campaign,
    progress: &Progress,
) -> Vec<SavedLevel> {
    let passed = campaign_save.passed.unwrap_or_default();
    if passed == 0 && campaign_save.bookmark.is_none() {
        return Vec::new();
    }
    let identities = campaign.identities();
    let bookmark = campaign_save.bookmark.as_ref();
    let found = bookmark.and_then(|bookmark| {
        let alike = (0..identities.len()).filter(|&it| identities[it].had(&bookmark.fingerprint));
        alike.min_by_key(|index| (index + 1).abs_diff(bookmark.level))
    });
    let is_at_first_unwon = bookmark.is_some_and(|bookmark| bookmark.level > passed);
    let won = won_levels(campaign_save, campaign, progress, found.filter(|_| is_at_first_unwon));

    let blank = |index: usize| SavedLevel::new(index, &identities[index]);
    let mut levels: BTreeMap<_, _> =
        won.iter().map(|&index| (index, SavedLevel { won: true, ..blank(index) })).collect();
    if let Some(bookmark) = bookmark {
        let by_position = match won.iter().max() {
            Some(last) if campaign.in_order && is_at_first_unwon => last + 1,
            _ => bookmark.level.saturating_sub(1),
        };
        let index = found.unwrap_or(by_position.min(identities.len() - 1));
        let level = levels.entry(index).or_insert_with(|| blank(index));
        level.current = true;
        if !bookmark.inputs.is_empty() {
            level.fingerprint.clone_from(&bookmark.fingerprint);
            level.inputs.clone_from(&bookmark.inputs);
        }
    }
    levels.into_values().collect()
}

/// `first_unwon` is where the first level that was not passed is now, if that is known.
fn won_levels(
    campaign_save: &CampaignSave,
    campaign: &Campaign,
    progress: &Progress,
    first_unwon: Option<usize>,
) -> Vec<usize> {
    let (identities, passed) = (campaign.identities(), campaign_save.passed.unwrap_or_default());
    // Progress that was brought in may have added levels of format 2, with their runs.
    let is_listed = |&index: &usize| {
        campaign_save
            .levels
            .iter()
            .any(|level| level.won && identities[index].had(&level.fingerprint))
    };
    let has_run = |&index: &usize| {
        let level = &identities[index];
        progress.has_run(&level.fingerprint) || progress.has_run(&level.grid_fingerprint)
    };
    let candidates = (0..identities.len()).filter(|&index| Some(index) != first_unwon);
    let mut won: Vec<_> = candidates.filter(has_run).take(passed).collect();
    if campaign.in_order {
        // The others have been edited, and so have lost their fingerprints.
        let edited = (0..first_unwon.unwrap_or(identities.len())).filter(|index| !has_run(index));
        won.extend(edited.take(passed - won.len()));
    } else if won.iter().all(is_listed) {
        // In a collection, `passed` is only the highest number of a level that was won.
        won.extend(passed.checked_sub(1).filter(|&index| index < identities.len()));
    }
    won
}
