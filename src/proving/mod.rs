//! Proves every level of some targets on all cores, and hands on the results in order.

mod campaigns;
mod playtests;

pub use campaigns::campaign_of;
pub use playtests::{MIN_RUNS, RecordingsReport};

use crate::flags::ProveFlags;
use crate::kinds::{Search, kind_of};
use crate::parallel;
use crate::results::LevelReport;
use crate::targets::Loader;
use campaigns::CampaignTracker;
use indicatif::ProgressBar;
use levelproof_design::study::{Campaign, CampaignStudy, ChecklistItem};
use levelproof_formats::{Files, Loaded, Problem};
use levelproof_playtest::Recordings;
use levelproof_proof::Limits;
use playtests::{PlaytestSummary, settle};
use std::io;

/// Which command's work is done.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Solve,
    Check { margin: Option<u8> },
}

/// What a run finds, in the order of its input.
pub enum Event {
    Level(Box<LevelReport>, Box<Loaded>),
    Refused(Problem),
    /// After the last level of a campaign that was checked whole.
    Campaign(Box<CampaignStudy>),
    /// After all levels that were checked, unless they are one campaign.
    Checklist(Vec<ChecklistItem>),
    /// After all levels, if there is a folder of recordings.
    Playtests(RecordingsReport),
}

/// What goes through the workers, which keep its order. A campaign's levels are between a `Begin` and an `End`.
enum Item<T> {
    Begin(Box<Campaign>),
    Level(T),
    End,
}

/// Proves every level of the targets. Stops early if `receive` fails.
pub fn each_level(
    files: &dyn Files,
    arguments: &ProveFlags,
    depth: Depth,
    progress: &ProgressBar,
    mut receive: impl FnMut(Event) -> io::Result<()>,
) -> io::Result<()> {
    let recordings = arguments.playtests.as_deref().map(Recordings::open).transpose();
    let opened = recordings.and_then(|it| Ok((Loader::with_files(files, &arguments.reading)?, it)));
    let (loader, recordings) = match opened {
        Ok(opened) => opened,
        Err(problem) => {
            progress.finish_and_clear();
            return receive(Event::Refused(problem));
        }
    };
    let (pending, is_check) =
        (Loader::find(&arguments.targets_or_built_in()), depth != Depth::Solve);
    // Each file counts as one level until it has been read.
    progress.set_length(pending.len() as u64);
    let items = loader.read_to_prove(pending).flat_map(|collection| {
        progress.inc_length(collection.levels.len() as u64);
        progress.dec_length(1);
        let campaign = campaign_of(&collection).filter(|_| is_check);
        let levels = collection.levels.into_iter().map(Item::Level);
        campaign.map(|it| Item::Begin(it.into())).into_iter().chain(levels).chain([Item::End])
    });
    let (jobs, memory) = parallel::plan(arguments.cores.jobs, arguments.limits.memory());
    let mut items = items.fuse();
    let (first_items, levels) = look_ahead(&mut items, jobs);
    let items = first_items.into_iter().chain(items);
    let threads = parallel::threads_each(parallel::cores(arguments.cores.jobs), jobs, levels);
    let prove = |item: Item<Result<Loaded, Problem>>| match item {
        Item::Begin(campaign) => Item::Begin(campaign),
        Item::End => Item::End,
        Item::Level(entry) => {
            let limits = Limits::new(arguments.limits.time_limit).with_memory(memory);
            let limits = limits.with_threads(threads);
            let proved = entry.map(|level| {
                let (kind, stop_at_verdict) = (kind_of(&level), arguments.stop_at_verdict);
                let mut report = match depth {
                    Depth::Solve => kind.solve(&Search { limits, stop_at_verdict, margin: None }),
                    Depth::Check { margin } => {
                        kind.check(&Search { limits, stop_at_verdict, margin })
                    }
                };
                let study =
                    recordings.as_ref().and_then(|all| all.study(&level, kind.jumps(&report)));
                report.playtests = study.map(Box::new);
                (report, level)
            });
            progress.inc(1);
            Item::Level(proved)
        }
    };
    let mut tracker = CampaignTracker::default();
    // Of every level, and how many of them came before the last campaign.
    let (mut summaries, mut before) = (Vec::new(), 0);
    let finished = parallel::in_order(items, jobs, prove, |item| match item {
        Item::Begin(campaign) => {
            tracker.begin(*campaign);
            before = summaries.len();
            Ok(())
        }
        Item::Level(Ok((mut report, level))) => {
            tracker.add(&mut report, &level);
            let study = report.playtests.as_deref();
            summaries
                .extend(recordings.as_ref().map(|_| PlaytestSummary::new(&report.source, study)));
            receive(Event::Level(report.into(), level.into()))
        }
        Item::Level(Err(problem)) => {
            tracker.refuse(&problem);
            summaries
                .extend(recordings.as_ref().map(|_| PlaytestSummary::new(&problem.file, None)));
            receive(Event::Refused(problem))
        }
        Item::End => tracker.end().map_or(Ok(()), |mut campaign| {
            settle(&mut campaign.checklist, &summaries[before..]);
            receive(Event::Campaign(campaign.into()))
        }),
    });
    progress.finish_and_clear();
    finished?;
    if let Some(recordings) = recordings {
        let recordings_report =
            RecordingsReport { files: recordings.count(), left_out: recordings.left_out() };
        recordings_report.print();
        receive(Event::Playtests(recordings_report))?;
    }
    let Some(mut checklist) = tracker.checklist().filter(|_| is_check) else { return Ok(()) };
    settle(&mut checklist, &summaries);
    receive(Event::Checklist(checklist))
}

/// Reads until there are levels for all of `jobs`, and gives what it read and how many levels that is.
/// A first level whose search cannot use spare cores is not kept waiting for that.
fn look_ahead(
    items: &mut impl Iterator<Item = Item<Result<Loaded, Problem>>>,
    jobs: usize,
) -> (Vec<Item<Result<Loaded, Problem>>>, usize) {
    let (mut read, mut levels) = (Vec::new(), 0);
    while levels < jobs
        && let Some(item) = items.next()
    {
        levels = match &item {
            Item::Level(Ok(level)) if levels == 0 && !kind_of(level).uses_threads() => jobs,
            Item::Level(Ok(_)) => levels + 1,
            _ => levels,
        };
        read.push(item);
    }
    (read, levels)
}
