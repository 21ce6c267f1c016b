//! The flags that several commands share.

use clap::{Args, Parser, ValueEnum};
use levelproof_game::BUILT_IN;
use levelproof_proof::Limits;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// How files are read.
#[derive(Args, Clone)]
pub struct ReadFlags {
    /// The game of files that name none: aventura, kick, sokoban, sunlight, jumper, or a game file
    #[arg(long, value_name = "NAME|FILE")]
    pub game: Option<String>,
    /// Use this budget in place of each push level's own
    #[arg(long, value_name = "MOVES")]
    pub budget: Option<u32>,
    /// Whether an editor's level is given its own art, which only a command that shows it needs.
    #[arg(skip)]
    pub art: bool,
}

impl ReadFlags {
    pub fn with_art(&self) -> Self {
        Self { art: true, ..self.clone() }
    }
}

/// What a search may use.
#[derive(Args, Clone)]
pub struct LimitFlags {
    /// The time for each level. Fractions are allowed
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Duration,
    /// The search memory for each level: 1 to 4095
    #[arg(long, value_name = "MIB", default_value_t = (Limits::DEFAULT_MEMORY >> 20) as u32, value_parser = clap::value_parser!(u32).range(1..4096))]
    pub memory_limit: u32,
}

impl LimitFlags {
    pub fn memory(&self) -> usize {
        (self.memory_limit as usize) << 20
    }
}

/// How much runs side by side.
#[derive(Args, Clone)]
pub struct JobFlags {
    /// The cores to use: one for each level, or more for each of a few Sokoban levels [default: all, as far as free memory allows]
    #[arg(long, short, value_name = "COUNT", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
}

/// What may be overwritten.
#[derive(Args, Clone, Copy)]
pub struct ForceFlag {
    /// Replace the file even if the input uses it, or someone else made or changed it
    #[arg(long, global = true, display_order = 102)]
    pub force: bool,
}

#[derive(Parser)]
pub struct ProveFlags {
    /// Files, folders or built-in campaigns
    #[arg(value_name = "TARGET")]
    pub targets: Vec<OsString>,
    #[command(flatten)]
    pub reading: ReadFlags,
    #[command(flatten)]
    pub limits: LimitFlags,
    #[command(flatten)]
    pub cores: JobFlags,
    /// Keep the first solution that is found, and spend no time on a better one
    #[arg(long)]
    pub stop_at_verdict: bool,
    /// How to print the results
    #[arg(long, value_enum, default_value = "text")]
    pub format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    pub json: bool,
    /// Only `check` and `report` have this flag.
    #[arg(skip)]
    pub playtests: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// For people
    Text,
    /// One JSON object
    Json,
    /// Annotations for GitHub Actions
    Github,
}

impl ProveFlags {
    /// With no targets, `check` is of the built-in campaigns.
    pub fn targets_or_built_in(&self) -> Vec<OsString> {
        if self.targets.is_empty() {
            BUILT_IN.map(OsString::from).into()
        } else {
            self.targets.clone()
        }
    }

    pub fn format(&self) -> Format {
        if self.json { Format::Json } else { self.format }
    }
}

pub fn percent(text: &str) -> Result<u8, String> {
    let number = text.strip_suffix('%').unwrap_or(text).parse().ok();
    number
        .filter(|number| (0..=90).contains(number))
        .ok_or("expected a whole number from 0 to 90".into())
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    match text.strip_suffix('s').unwrap_or(text).parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds, such as 10 or 0.5".into()),
    }
}
