//! `tune`.

use crate::flags::{JobFlags, LimitFlags, ReadFlags};
use crate::kinds::platform::LeastJumpReport;
use crate::output::json::print_json;
use crate::output::tuning::{LevelTuning, NumberTuning, TuningReport, WayTuning};
use crate::parallel;
use crate::results::ErrorReport;
use crate::status::{Outcome, Status};
use crate::targets::Loader;
use crate::terminal;
use clap::Args;
use levelproof_design::tuning::{Adjustment, MovementNumber, TunedLevel, least_jump, range};
use levelproof_formats::{Loaded, PlatformEntry, Problem};
use levelproof_proof::Limits;
use levelproof_source::suggest;
use std::ffi::OsString;
use std::io::Write;
use std::time::{Duration, Instant};

#[derive(Args)]
pub struct Tune {
    /// Files, folders or built-in campaigns
    #[arg(value_name = "TARGET", required = true)]
    targets: Vec<OsString>,
    /// Tune only this number, such as jump_speed. It may be given more than once
    #[arg(long, value_name = "KEY")]
    number: Vec<String>,
    #[command(flatten)]
    reading: ReadFlags,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    cores: JobFlags,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// A level, and the time that each search of it gets.
struct Timed<'a> {
    subject: TunedLevel<'a>,
    search_time: Duration,
}

pub fn run(arguments: &Tune) -> Outcome {
    let (entries, errors) = platform_levels(&arguments.targets, &arguments.reading)?;
    let (jobs, memory) = parallel::plan(arguments.cores.jobs, arguments.limits.memory());
    let time_limit = arguments.limits.time_limit;
    let limits = |time| Limits::new(time).with_memory(memory);
    let progress = terminal::progress_bar("steps");
    progress.set_length(entries.len() as u64);

    let (timed, levels): (Vec<_>, Vec<_>) = parallel::map(entries.iter(), jobs, |entry| {
        let began = Instant::now();
        let mut subject = TunedLevel::solve(entry, &limits(time_limit));
        // Near a limit a search is harder than it is with today's numbers.
        let search_time = (began.elapsed() * 3).max(time_limit / 10).min(time_limit);
        subject.find_needs(&limits(time_limit / 2));
        let least = least_jump(&subject, &limits(time_limit));
        progress.inc(1);
        let level = LevelTuning::new(&subject, least.map(|it| LeastJumpReport::new(entry, &it)));
        (Timed { subject, search_time }, level)
    })
    .into_iter()
    .unzip();

    let won: Vec<_> =
        timed.iter().filter(|it| it.subject.proof.simulated_win().is_some()).collect();
    let mut numbers = numbers_of(&timed);
    choose(&mut numbers, &arguments.number).inspect_err(|_| progress.finish_and_clear())?;
    let having = |key: &str| -> Vec<_> {
        won.iter().copied().filter(|it| it.subject.numbers().any(|it| it.key == key)).collect()
    };
    numbers.retain(|number| !having(&number.key).is_empty());
    progress.inc_length(2 * numbers.len() as u64);
    let tasks =
        numbers.iter().flat_map(|number| [(number, Adjustment::Fall), (number, Adjustment::Rise)]);
    let mut ways = parallel::map(tasks, jobs, |(number, way)| {
        let timed = having(&number.key);
        let subjects: Vec<_> = timed.iter().map(|it| &it.subject).collect();
        let whole = limits(time_limit.saturating_mul(timed.len() as u32));
        let limits_for = |level: usize| {
            limits(if whole.is_over() { Duration::ZERO } else { timed[level].search_time })
        };
        let found = range(&subjects, &number.key, way, &limits_for);
        progress.inc(1);
        WayTuning::new(&subjects, &number.key, way, found)
    })
    .into_iter();
    progress.finish_and_clear();

    let numbers = numbers.iter().filter_map(|number| {
        let values = having(&number.key).into_iter().flat_map(|it| it.subject.numbers());
        let is_shared = values.filter(|it| it.key == number.key).all(|it| it.value == number.value);
        Some(NumberTuning::new(number, is_shared, ways.next()?, ways.next()?))
    });
    let report = TuningReport::new(
        levels,
        numbers.collect(),
        errors.iter().map(ErrorReport::from).collect(),
    );
    errors.iter().for_each(terminal::print_error);
    if arguments.json {
        print_json(&report)?;
    } else {
        anstream::stdout().write_all(report.text().as_bytes())?;
    }
    Ok(if errors.is_empty() { Status::Fine } else { Status::BadInput })
}

/// The platform levels of some targets, and what could not be read.
fn platform_levels(
    targets: &[OsString],
    reading: &ReadFlags,
) -> Result<(Vec<PlatformEntry>, Vec<Problem>), Problem> {
    let (loader, mut entries, mut errors) = (Loader::new(reading)?, Vec::new(), Vec::new());
    for level in loader.read(Loader::find(targets)).flat_map(|it| it.levels) {
        match level {
            Ok(Loaded::Platform(entry)) => entries.push(*entry),
            Ok(_) => {}
            Err(problem) => errors.push(problem),
        }
    }
    if entries.is_empty() && errors.is_empty() {
        let name = targets.first().map(|it| it.to_string_lossy()).unwrap_or_default();
        errors.push(Problem::new(
            name,
            "there is no platform level here, and only those have movement to tune",
        ));
    }
    Ok((entries, errors))
}

/// Each number once, with its value in the first level that has it.
fn numbers_of(levels: &[Timed]) -> Vec<MovementNumber> {
    let mut all = Vec::<MovementNumber>::new();
    for number in levels.iter().flat_map(|it| it.subject.numbers()) {
        if all.iter().all(|known| known.key != number.key) {
            all.push(number);
        }
    }
    all
}

/// Keeps the numbers that are wanted. `jump_speed` also picks a script's `movement.jump_speed`.
fn choose(numbers: &mut Vec<MovementNumber>, wanted: &[String]) -> Result<(), Problem> {
    let picks = |word: &String, key: &str| {
        [Some(key), key.rsplit('.').next()].iter().flatten().any(|it| it.eq_ignore_ascii_case(word))
    };
    let keys = || numbers.iter().map(|it| it.key.as_str());
    if let Some(word) =
        wanted.iter().find(|word| !numbers.is_empty() && !keys().any(|key| picks(word, key)))
    {
        let cause = format!("the movement has no number `{word}`, or it is 0");
        return Err(Problem::new("--number", cause).help(suggest(word, keys())));
    }
    numbers.retain(|it| wanted.is_empty() || wanted.iter().any(|word| picks(word, &it.key)));
    Ok(())
}
