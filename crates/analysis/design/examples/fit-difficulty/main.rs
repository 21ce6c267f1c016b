//! Fits the push difficulty model to players' results, and cross-validates it.
//!
//! `cargo run -p levelproof-design --example fit-difficulty -- LEVELS RATES`
//!
//! `LEVELS` is a Sokoban collection. `RATES` holds, a line a level, the share of plays that won.

mod statistics;

use levelproof_design::{RULE_NAMES, check};
use levelproof_formats::{Disk, Entry, Reader, Target};
use levelproof_push::{Limits, Thing, measure_effort};
use statistics::{fit, held_out, rank_correlation, ranks};
use std::process::ExitCode;
use std::time::Duration;

const FOLDS: usize = 10;
const REPEATS: usize = 50;
const RESAMPLES: usize = 2_000;

/// Each model's name and features.
const MODELS: [(&str, &[&str]); 4] = [
    ("full model", &["moves", "open floor", "luck", "early traps", "unparkings"]),
    ("rough model", &["moves", "open floor"]),
    ("baseline: path and search counts", &["moves", "pushes", "crates", "positions"]),
    ("baseline: solution length", &["moves"]),
];

struct Sample {
    features: Vec<(&'static str, f64)>,
    /// What `check` says today.
    score: f64,
}

impl Sample {
    fn measure(entry: &Entry) -> Option<Self> {
        let review = check(entry, &Limits::new(Duration::from_secs(60)));
        let difficulty = review.difficulty.filter(|difficulty| !difficulty.is_rough)?;
        let solution = review.proof.solution()?;
        let counts = [
            ("pushes", solution.spelling().chars().filter(char::is_ascii_uppercase).count()),
            ("crates", entry.level.find(Thing::Crate).count()),
            ("positions", measure_effort(&entry.level, solution)?.positions),
        ];
        let terms = difficulty.terms.iter().map(|term| (term.name, term.value));
        let features = terms.chain(counts.map(|(name, count)| (name, count as f64))).collect();
        Some(Self { features, score: difficulty.score.into() })
    }

    fn row(&self, names: &[&str]) -> Vec<f64> {
        let value = |name: &&str| {
            let feature = self.features.iter().find(|(known, _)| known == name);
            feature.expect("a model names only measured features").1.ln_1p()
        };
        [1.0].into_iter().chain(names.iter().map(value)).collect()
    }
}

fn read_samples(path: &str) -> Result<Vec<Sample>, String> {
    let levels = Reader::new(&Disk, &RULE_NAMES).read(&Target::new(path, None)).levels;
    let entries = levels.into_iter().map(|level| level?.into_push());
    entries
        .map(|entry| {
            let entry = entry.map_err(|problem| problem.to_string())?;
            Sample::measure(&entry).ok_or(format!("{}: no shortest solution", entry.source))
        })
        .collect()
}

fn read_text(path: &str) -> Result<String, String> {
    let bytes = std::fs::read(path).map_err(|error| format!("{path}: {error}"))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The scores to fit: each level's rank by failure rate, from 0 to 8. Ranks keep a few odd rates from
/// pulling the weights, and stopping at 8 leaves room for harder levels than these.
fn read_targets(path: &str) -> Result<Vec<f64>, String> {
    let failure = |word: &str| match word.parse() {
        Ok(rate @ 0.0..=1.0) => Ok(1.0 - rate),
        _ => Err(format!("{path}: {word:?} is not a rate from 0 to 1")),
    };
    let failures: Vec<f64> =
        read_text(path)?.split_whitespace().map(failure).collect::<Result<_, _>>()?;
    Ok(ranks(&failures).iter().map(|rank| 4.0 + 4.0 * rank).collect())
}

/// A number for each `Author:` line, the same for the same author.
fn authors(text: &str) -> Vec<usize> {
    let names: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("Author:")).collect();
    names.iter().filter_map(|name| names.iter().position(|other| other == name)).collect()
}

fn report(names: &[&str], samples: &[Sample], targets: &[f64], authors: &[usize]) -> Option<()> {
    let rows: Vec<_> = samples.iter().map(|sample| sample.row(names)).collect();
    for (name, weight) in ["base"].iter().chain(names).zip(fit(rows.iter().zip(targets))?) {
        println!("  {name:12}{weight:6.2}");
    }
    let mut random = fastrand::Rng::with_seed(1);
    let mut folds: Vec<_> = (0..rows.len()).map(|index| index % FOLDS).collect();
    let mut runs = Vec::new();
    for _ in 0..REPEATS {
        random.shuffle(&mut folds);
        runs.push(held_out(&rows, targets, &folds)?);
    }
    let mut figures: Vec<_> = runs.iter().map(|run| rank_correlation(run, targets)).collect();
    figures.sort_by(f64::total_cmp);
    let mean = figures.iter().sum::<f64>() / REPEATS as f64;
    let (least, most) = (figures[0], figures[REPEATS - 1]);
    println!("  {FOLDS}-fold, {REPEATS} shuffles: {mean:.3} ({least:.3} to {most:.3})");

    let resample = |nth: usize| {
        let picks = (0..rows.len()).map(|_| random.usize(..rows.len()));
        let (guesses, truths): (Vec<_>, Vec<_>) =
            picks.map(|pick| (runs[nth % REPEATS][pick], targets[pick])).unzip();
        rank_correlation(&guesses, &truths)
    };
    let mut figures: Vec<_> = (0..RESAMPLES).map(resample).collect();
    figures.sort_by(f64::total_cmp);
    let (low, high) = (figures[RESAMPLES / 40], figures[RESAMPLES - RESAMPLES / 40]);
    println!("  95% of resamples of the levels: {low:.2} to {high:.2}");

    if authors.len() == rows.len()
        && let Some(guesses) = held_out(&rows, targets, authors)
    {
        println!("  an author at a time: {:.3}", rank_correlation(&guesses, targets));
    }
    Some(())
}

fn run() -> Result<(), String> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [levels, rates] = &arguments[..] else {
        return Err("usage: fit-difficulty LEVELS RATES".into());
    };
    let (targets, samples) = (read_targets(rates)?, read_samples(levels)?);
    if samples.len() != targets.len() {
        return Err(format!("{} levels, but {} rates", samples.len(), targets.len()));
    }
    let authors = authors(&read_text(levels)?);
    println!("Weights, and rank correlations with the failure rate of held-out levels");
    for (title, names) in MODELS {
        println!("\n{title}");
        report(names, &samples, &targets, &authors).ok_or("too few distinct levels to fit")?;
    }
    let scores: Vec<_> = samples.iter().map(|sample| sample.score).collect();
    let shipped = rank_correlation(&scores, &targets);
    println!("\nthe shipped weights, on all {} levels: {shipped:.3}", samples.len());
    Ok(())
}

fn main() -> ExitCode {
    run().inspect_err(|error| eprintln!("error: {error}")).map_or(2.into(), |()| ExitCode::SUCCESS)
}
