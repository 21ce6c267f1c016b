//! A level's new record, made with whatever its earlier one can save.

use crate::flags::LimitFlags;
use crate::kinds::{Rechecked, Search, kind_of};
use crate::results::FindingReport;
use crate::results::record::{Finding, Identity, Limits as StoredLimits, Record, Verdict};
use levelproof_design::RULES;
use levelproof_design::study::{Campaign, StudySummary};
use levelproof_formats::Loaded;
use levelproof_proof::{Limits, Stop};

pub struct Checker<'a> {
    pub limits: &'a LimitFlags,
    /// In bytes, for each search.
    pub memory: usize,
    pub threads: usize,
    pub stop_at_verdict: bool,
    pub margin: Option<u8>,
}

/// What a record keeps as its limits if the search stopped at the verdict. Any time may improve on it.
const VERDICT_ONLY: StoredLimits = StoredLimits { milliseconds: 0, mib: 0 };

impl Checker<'_> {
    pub fn record(
        &self,
        level: &Loaded,
        identity: &Identity,
        earlier: Option<&Record>,
        is_in_campaign: bool,
    ) -> Record {
        let is_same = |record: &&Record| {
            let cache = record.cache.as_ref();
            cache.is_some_and(|it| {
                it.fingerprint == identity.fingerprint && it.checksum == record.checksum()
            })
        };
        let unchanged = earlier.filter(is_same);
        let mut record = match unchanged.filter(|it| self.can_reuse(it, level, is_in_campaign)) {
            Some(stored) => Record {
                source: identity.source.clone(),
                file: identity.file.clone(),
                title: identity.title.clone(),
                ..stored.clone()
            },
            None => self.check(level, identity, earlier, is_in_campaign),
        };
        record.unstored.is_unchanged = unchanged.is_some();
        record
    }

    fn stored_limits(&self) -> StoredLimits {
        let milliseconds = self.limits.time_limit.as_millis().min(u32::MAX.into()) as u64;
        StoredLimits { milliseconds, mib: self.limits.memory_limit }
    }

    /// `stored` is of this very level.
    fn can_reuse(&self, stored: &Record, level: &Loaded, is_in_campaign: bool) -> bool {
        let Some(cache) = &stored.cache else { return false };
        let now = self.stored_limits();
        let is_enough = |then: StoredLimits| {
            now.milliseconds <= then.milliseconds && now.mib <= then.mib
                || self.stop_at_verdict && then == VERDICT_ONLY
        };
        cache.limits.is_none_or(is_enough)
            && (cache.campaign.is_some() || !is_in_campaign)
            && stored.win().is_none_or(|win| kind_of(level).is_won_by(win))
    }

    fn check(
        &self,
        level: &Loaded,
        identity: &Identity,
        earlier: Option<&Record>,
        is_in_campaign: bool,
    ) -> Record {
        let limits = Limits::new(self.limits.time_limit).with_memory(self.memory);
        let limits = limits.with_threads(self.threads);
        let search = Search { limits, stop_at_verdict: self.stop_at_verdict, margin: self.margin };
        let Rechecked { report, mut record } = kind_of(level).recheck(identity, earlier, &search);
        record.sketch = Some(kind_of(level).sketch(record.route.as_deref().or(record.win())));
        let lacks_shortest = record.at_least.is_some();
        let mut skipped = report.check.iter().flat_map(|check| &check.skipped);
        let is_cut_short = record.verdict == Verdict::Unknown
            || lacks_shortest
            || skipped.any(|skip| matches!(skip.stop, Some(Stop::Time | Stop::Memory)));
        let study = report.check.as_ref().and_then(|check| check.design.as_ref());
        let cache = record.cache.get_or_insert_default();
        let is_verdict_only =
            self.stop_at_verdict && lacks_shortest && record.verdict != Verdict::Unknown;
        cache.limits =
            is_cut_short.then(|| if is_verdict_only { VERDICT_ONLY } else { self.stored_limits() });
        cache.campaign = is_in_campaign.then(|| study.map(StudySummary::from).unwrap_or_default());
        if !is_in_campaign {
            // One level of a campaign, checked alone, keeps what the whole showed.
            let findings = earlier.iter().flat_map(|it| &it.findings);
            record.findings.extend(findings.filter(|it| is_of_campaign(it)).cloned());
        }
        record
    }
}

/// Gives a record what the campaign rules find in its level today. An unchanged level may have
/// become a spike because the one before it got easier.
pub fn judge_in(campaign: &mut Campaign, level: &Loaded, record: &mut Record) {
    let synopsis = record.cache.as_ref().and_then(|cache| cache.campaign.as_ref());
    let (found, skipped) =
        campaign.add(level, &synopsis.map(StudySummary::study).unwrap_or_default());
    record.findings.retain(|it| !is_of_campaign(it) || skipped.contains(&it.rule.as_str()));
    let found = found.iter().map(|finding| FindingReport::new(level.file(), finding));
    record.findings.extend(found.map(|finding| Finding::from(&finding)));
}

fn is_of_campaign(finding: &Finding) -> bool {
    RULES.iter().any(|rule| rule.name == finding.rule && rule.kinds().any(|it| it == "campaign"))
}
