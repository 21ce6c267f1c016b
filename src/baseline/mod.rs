//! A baseline: what `check` found in each level, kept in a file so that a later run can say what changed.
//!
//! `pairing` finds each level's earlier `Record`, `checking` makes its new one, and `changes` compares the two.

pub mod changes;
mod checking;
mod file;
mod names;
mod pairing;
pub mod picture;
mod settings;

pub use file::Baseline;
pub use settings::SettingChange;

use crate::flags::ProveFlags;
use crate::parallel;
use crate::proving::campaign_of;
use crate::results::record::{Identity, Record};
use crate::targets::Loader;
use changes::Change;
use checking::Checker;
use indicatif::ProgressBar;
use levelproof_design::study::Campaign;
use levelproof_formats::{Files, Loaded, Problem};
use names::{Folder, Scope};
use pairing::Claim;
use std::collections::HashSet;
use std::path::Path;

/// A level as it is today, and as the baseline has it.
pub struct Compared {
    pub level: Loaded,
    pub before: Option<Record>,
    pub after: Record,
    /// The worst first.
    pub changes: Vec<Change>,
}

/// A whole run, held against a baseline.
#[derive(Default)]
pub struct Comparison {
    /// In the order of the input.
    pub levels: Vec<Compared>,
    /// The baseline's levels that are no longer there.
    pub removed: Vec<Change>,
    pub settings: Vec<SettingChange>,
    pub errors: Vec<Problem>,
    /// The baseline as this run would leave it.
    pub updated: Baseline,
}

/// The levels of the targets, and the campaigns that were read whole among them.
#[derive(Default)]
struct Input {
    levels: Vec<Loaded>,
    /// Each with the index of each of its levels, or `None` for one that could not be read.
    campaigns: Vec<(Campaign, Vec<Option<usize>>)>,
    errors: Vec<Problem>,
}

impl Input {
    fn read(files: &dyn Files, arguments: &ProveFlags, folder: &Folder) -> Result<Self, Problem> {
        let loader = Loader::with_files(files, &arguments.reading)?;
        let (mut input, mut names) = (Self::default(), HashSet::new());
        for collection in loader.read_to_prove(Loader::find(&arguments.targets_or_built_in())) {
            let (campaign, mut members) = (campaign_of(&collection), Vec::new());
            for level in collection.levels {
                match level {
                    // Targets may overlap.
                    Ok(level) if !names.insert(folder.name_of(level.source())) => {}
                    Ok(level) => {
                        members.push(Some(input.levels.len()));
                        input.levels.push(level);
                    }
                    Err(problem) => {
                        members.push(None);
                        input.errors.push(problem);
                    }
                }
            }
            input.campaigns.extend(campaign.map(|campaign| (campaign, members)));
        }
        Ok(input)
    }
}

impl Comparison {
    /// Checks the targets against a baseline, which is kept at `path`.
    pub fn of(
        files: &dyn Files,
        arguments: &ProveFlags,
        margin: Option<u8>,
        (baseline, path): (&Baseline, &Path),
        progress: &ProgressBar,
    ) -> Result<Self, Problem> {
        let folder = Folder::of(path);
        let Input { levels, campaigns, errors } = Input::read(files, arguments, &folder)?;
        let scope = Scope::new(&folder, &arguments.targets_or_built_in());
        let (jobs, memory) = parallel::plan(arguments.cores.jobs, arguments.limits.memory());
        let describe = |level| (Identity::of(level, &folder, margin), level.settings());
        let (identities, settings): (Vec<_>, Vec<_>) =
            parallel::map(levels.iter(), jobs, describe).into_iter().unzip();
        let pairs = pairing::pair(&levels, &identities, &baseline.levels, &scope);
        let earlier = |index: usize| pairs.earlier[index].map(|it| &baseline.levels[it.record]);

        let in_campaign: HashSet<_> = campaigns.iter().flat_map(|(_, it)| it).flatten().collect();
        let threads =
            parallel::threads_each(parallel::cores(arguments.cores.jobs), jobs, levels.len());
        let (limits, stop_at_verdict) = (&arguments.limits, arguments.stop_at_verdict);
        let checker = Checker { limits, memory, threads, stop_at_verdict, margin };
        progress.set_length(levels.len() as u64);
        let check = |index: usize| {
            let is_in_campaign = in_campaign.contains(&index);
            let record =
                checker.record(&levels[index], &identities[index], earlier(index), is_in_campaign);
            progress.inc(1);
            record
        };
        let mut records = parallel::map(0..levels.len(), jobs, check);
        progress.finish_and_clear();
        for (mut campaign, members) in campaigns {
            for member in members {
                match member {
                    Some(index) => {
                        checking::judge_in(&mut campaign, &levels[index], &mut records[index])
                    }
                    None => campaign.add_unreadable(""),
                }
            }
        }

        // A level that cannot be read is not gone, and an error need not name the level.
        let gone = if errors.is_empty() { pairs.gone.clone() } else { Vec::new() };
        let claimed = pairs.earlier.iter().flatten().filter(|it| it.claim != Claim::Borrows);
        let replaced: HashSet<_> = claimed.map(|it| &it.record).chain(&gone).collect();
        let kept =
            baseline.levels.iter().enumerate().filter(|(index, _)| !replaced.contains(index));
        let mut updated = baseline.with_only(kept.map(|(_, record)| record));
        let mut differences = settings::Differences::default();
        for (index, (own, record)) in settings.into_iter().zip(&records).enumerate() {
            earlier(index).inspect(|it| differences.add(baseline.settings_of(it), &own));
            let is_renewed = pairs.earlier[index].is_some_and(|it| it.claim == Claim::Renews);
            let Record { source, file, .. } =
                earlier(index).filter(|_| is_renewed).unwrap_or(record);
            updated
                .add(Record { source: source.clone(), file: file.clone(), ..record.clone() }, own);
        }

        let known = changes::KnownWarnings::of(baseline, &records, errors.is_empty());
        let read: HashSet<_> = identities.iter().map(Identity::listed_in).collect();
        let removal = |&index: &usize| {
            let (file, _) = names::split(&baseline.levels[index].source);
            Change::removal(&baseline.levels[index], !read.contains(file) && folder.has(file))
        };
        let removed = gone.iter().map(removal).collect();
        let compared =
            levels.into_iter().zip(records).enumerate().map(|(index, (level, after))| {
                let changes = changes::between(earlier(index), &after, &level, &known);
                Compared { level, before: earlier(index).cloned(), after, changes }
            });
        Ok(Self {
            levels: compared.collect(),
            removed,
            settings: differences.listed(),
            errors,
            updated,
        })
    }

    /// Every change, the worst first.
    pub fn changes(&self) -> Vec<&Change> {
        let mut all: Vec<_> =
            self.levels.iter().flat_map(|it| &it.changes).chain(&self.removed).collect();
        all.sort_by_key(|change| change.rank());
        all
    }

    /// The levels that have changes, the worst first.
    pub fn changed(&self) -> Vec<&Compared> {
        let mut all: Vec<_> = self.levels.iter().filter(|it| !it.changes.is_empty()).collect();
        all.sort_by_key(|level| level.changes[0].rank());
        all
    }
}
