//! What is measured across levels: campaigns and the checklist.

use super::report::{CheckReport, LevelReport, SkipReport};
use levelproof_design::study::{Campaign, CampaignStudy, Checklist, Line, Study};
use levelproof_formats::{Collection, Loaded, Problem};

/// Follows the checked levels of a run, in order.
#[derive(Default)]
pub struct Overview {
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

impl Overview {
    pub fn begin(&mut self, campaign: Campaign) {
        self.campaign = Some(campaign);
        (self.parts, self.campaigns) = (self.parts + 1, self.campaigns + 1);
    }

    /// Adds to a level's report what the campaign rules find in it.
    pub fn add(&mut self, report: &mut LevelReport, level: &Loaded) {
        let Some(check) = &mut report.check else { return };
        let rules = check.findings.iter().map(|finding| finding.rule);
        let reviews = report.plan.iter().flat_map(|plan| &plan.review);
        let mut figures = reviews.flat_map(|review| &review.figures);
        let is_sound = figures.any(|figure| figure.rule == "soft-lock" && figure.is_met);
        let unmeasured = Study::unmeasured(report.verdict, rules.collect(), is_sound);
        let study = check.design.as_ref().unwrap_or(&unmeasured);
        self.checklist.add(&report.source, study);
        let Some(campaign) = &mut self.campaign else {
            self.parts += 1;
            return;
        };
        let (findings, skipped) = campaign.add(level, study);
        check.findings.extend(CheckReport::new(&report.file, Vec::new(), &findings, &[]).findings);
        let drawn = report.platform.iter_mut().flat_map(|platform| &mut platform.review);
        drawn.for_each(|review| review.findings.extend(findings.iter().cloned()));
        let skip = |what| SkipReport {
            what,
            reason: "an earlier level has no win to measure".into(),
            is_error: false,
            is_in_doubt: false,
        };
        check.skipped.extend(skipped.into_iter().map(skip));
    }

    pub fn refuse(&mut self, problem: &Problem) {
        let source = &problem.file;
        self.checklist.add(source, &Study::default());
        match &mut self.campaign {
            Some(campaign) => campaign.pass(source),
            None => self.parts += 1,
        }
    }

    pub fn end(&mut self) -> Option<CampaignStudy> {
        self.campaign.take().map(Campaign::finish)
    }

    /// The checklist of the whole run, unless that is one campaign, which has its own.
    pub fn checklist(&self) -> Option<Vec<Line>> {
        ((self.parts, self.campaigns) != (1, 1)).then(|| self.checklist.lines())
    }
}
