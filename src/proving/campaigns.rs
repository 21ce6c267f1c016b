//! What is measured across levels: campaigns and the checklist.

use crate::results::{FindingReport, LevelReport, SkipReport};
use levelproof_design::study::{Campaign, CampaignStudy, Checklist, ChecklistItem, Study};
use levelproof_formats::{Collection, Loaded, Problem};

/// Follows the checked levels of a run, in order.
#[derive(Default)]
pub struct CampaignTracker {
    campaign: Option<Campaign>,
    checklist: Checklist,
    /// Campaigns, and levels that are in none.
    parts: usize,
    campaigns: usize,
}

/// A campaign to be measured, if a file is one and was read whole.
pub fn campaign_of(collection: &Collection) -> Option<Campaign> {
    let story = collection.story.as_ref()?;
    let source = collection.levels.iter().flatten().next()?.source();
    let file = source.rsplit_once('#').filter(|_| collection.levels.len() > 1);
    Some(Campaign::new(file.map_or(source, |(file, _)| file).to_owned(), story))
}

impl CampaignTracker {
    pub fn begin(&mut self, campaign: Campaign) {
        self.campaign = Some(campaign);
        (self.parts, self.campaigns) = (self.parts + 1, self.campaigns + 1);
    }

    /// Adds to a level's report what the campaign rules find in it.
    pub fn add(&mut self, report: &mut LevelReport, level: &Loaded) {
        let Some(check) = &mut report.check else { return };
        let rules = check.findings.iter().map(|finding| finding.rule);
        let is_sound = check.targets.contains(&("soft-lock", true));
        let unmeasured = Study::unmeasured(report.verdict, rules.collect(), is_sound);
        let study = check.design.as_ref().unwrap_or(&unmeasured);
        self.checklist.add(&report.source, study);
        let Some(campaign) = &mut self.campaign else {
            self.parts += 1;
            return;
        };
        let (findings, skipped) = campaign.add(level, study);
        check
            .findings
            .extend(findings.iter().map(|finding| FindingReport::new(&report.file, finding)));
        let skip = |what| SkipReport {
            what,
            reason: "an earlier level has no win to measure".into(),
            is_error: false,
            stop: None,
        };
        check.skipped.extend(skipped.into_iter().map(skip));
    }

    pub fn refuse(&mut self, problem: &Problem) {
        let source = &problem.file;
        self.checklist.add(source, &Study::default());
        match &mut self.campaign {
            Some(campaign) => campaign.add_unreadable(source),
            None => self.parts += 1,
        }
    }

    pub fn end(&mut self) -> Option<CampaignStudy> {
        self.campaign.take().map(Campaign::finish)
    }

    /// The checklist of the whole run, unless that is one campaign, which has its own.
    pub fn checklist(&self) -> Option<Vec<ChecklistItem>> {
        ((self.parts, self.campaigns) != (1, 1)).then(|| self.checklist.items())
    }
}
