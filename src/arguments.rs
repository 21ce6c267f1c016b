//! The commands and their flags.

use crate::commands::generate::Generate;
use clap::{Args, Parser, Subcommand, ValueEnum};
use levelproof_push::Limits;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

const AFTER_HELP: &str = "\
A TARGET is a level file, a Tiled map or world, an LDtk project, a Sokoban collection, \
a C header of tile arrays, a campaign, a folder, or a built-in campaign: aventura, signal, solar or \
slice. TARGET#3 or TARGET#Title picks one level.

Exit codes: 0 all is well; 1 a level is unbeatable or a finding is an error; 2 bad input or usage; \
3 a verdict is unknown.";

/// Design a level, play it, and know that it can be beaten.
///
/// With no command, opens the launcher.
#[derive(Parser)]
#[command(version, after_help = AFTER_HELP)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a campaign, a collection or a level
    Play {
        /// A file, a folder or a built-in campaign
        target: OsString,
        #[command(flatten)]
        reading: Reading,
        /// Save each run of each level in this folder, for `report --playtests`
        #[arg(long, value_name = "DIR")]
        record: Option<PathBuf>,
    },
    /// Draw a level, and see as you go whether it can be beaten
    Edit(Edit),
    /// Prove levels, count their solutions and lint them; with no target, the built-in ones
    #[command(after_help = AFTER_HELP)]
    Check {
        #[command(flatten)]
        proving: Proving,
        /// Check again whenever a file is saved
        #[arg(long)]
        watch: bool,
        /// Also prove platform levels for a character this much weaker and stronger
        #[arg(long, value_name = "PERCENT", value_parser = percent, allow_negative_numbers = true)]
        margin: Option<u8>,
        /// Also replay the recordings that `play --record` saved in this folder
        #[arg(long, value_name = "DIR")]
        playtests: Option<PathBuf>,
    },
    /// Give each level's verdict and solution, and nothing else
    #[command(after_help = AFTER_HELP, mut_arg("targets", |targets| targets.required(true)))]
    Solve {
        #[command(flatten)]
        proving: Proving,
    },
    /// Run inputs through the simulation; exits 0 if they win and 1 if not
    Replay(Replay),
    /// Draw levels as a PNG, or a solution as a GIF
    Render(Render),
    /// Write a design report: one web page of verdicts, difficulty, teaching and pacing
    #[command(after_help = AFTER_HELP)]
    Report(Report),
    /// Measure what a platformer's movement can do: gaps, ledges, jump arcs and time in shadow
    Metrics(Measuring),
    /// Write a game file for a Tiled, LDtk or text map; with no map, a starter campaign
    Init(Init),
    /// Make a level from a seed and a wish, and prove it
    Generate(Generate),
    /// Print the JSON Schema of a kind of file, for a text editor to complete and check it by
    Schema {
        /// A game file has the schema of its levels
        #[arg(value_parser = levelproof_formats::SCHEMAS)]
        kind: String,
    },
    /// Say what a lint rule checks, why, and how to fix it
    Explain {
        /// Leave it out to list the rules
        rule: Option<String>,
    },
}

#[derive(Args)]
pub struct Edit {
    /// A level or campaign, which need not exist yet. Other formats open read-only
    pub file: Option<OsString>,
    /// The game of a new level, and of files that name none
    #[arg(long, value_name = "NAME|FILE")]
    pub game: Option<String>,
    /// Show heatmaps of the recordings that `play --record` saved in this folder
    #[arg(long, value_name = "DIR")]
    pub playtests: Option<PathBuf>,
}

/// How files are read.
#[derive(Args, Clone)]
pub struct Reading {
    /// The game of files that name none: aventura, kick, sokoban, sunlight, jumper, or a game file
    #[arg(long, value_name = "NAME|FILE")]
    pub game: Option<String>,
    /// Use this budget in place of each level's own
    #[arg(long, value_name = "MOVES")]
    pub budget: Option<u32>,
}

/// What a search may use.
#[derive(Args, Clone)]
pub struct Effort {
    /// The time for each level
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Duration,
    /// The search memory for each level
    #[arg(long, value_name = "MIB", default_value_t = (Limits::DEFAULT_MEMORY >> 20) as u32, value_parser = clap::value_parser!(u32).range(1..4096))]
    pub memory_limit: u32,
}

impl Effort {
    pub fn memory(&self) -> usize {
        (self.memory_limit as usize) << 20
    }
}

#[derive(Parser)]
pub struct Proving {
    /// Files, folders or built-in campaigns
    #[arg(value_name = "TARGET")]
    pub targets: Vec<OsString>,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub effort: Effort,
    /// Levels to prove at once [default: one a core, as far as free memory allows]
    #[arg(long, short, value_name = "COUNT", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// How to print the results
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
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

impl Proving {
    pub fn format(&self) -> Format {
        if self.json { Format::Json } else { self.format }
    }
}

#[derive(Args)]
pub struct Replay {
    /// One level
    pub target: OsString,
    /// A file of inputs
    #[arg(required_unless_present = "inputs", conflicts_with = "inputs")]
    pub file: Option<PathBuf>,
    /// The inputs, as `l u r d` for a push level or `R*33 RJ*12 !SUN` for a platform level
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub inputs: Option<String>,
    #[command(flatten)]
    pub reading: Reading,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Render {
    /// One level, or for a PNG several
    pub target: OsString,
    /// A .png for the level, or a .gif for its solution being played
    #[arg(long, short, value_name = "FILE")]
    pub out: PathBuf,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub effort: Effort,
}

#[derive(Args)]
pub struct Report {
    /// A file, a folder or a built-in campaign
    pub target: OsString,
    /// The .html file to write
    #[arg(long, short, value_name = "FILE")]
    pub out: PathBuf,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub effort: Effort,
    /// Levels to prove at once [default: one a core, as far as free memory allows]
    #[arg(long, short, value_name = "COUNT", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// Also replay the recordings that `play --record` saved in this folder
    #[arg(long, value_name = "DIR")]
    pub playtests: Option<PathBuf>,
}

impl Report {
    /// The `check` that it reports on.
    pub fn proving(&self) -> Proving {
        Proving {
            targets: vec![self.target.clone()],
            reading: self.reading.clone(),
            effort: self.effort.clone(),
            jobs: self.jobs,
            format: Format::Text,
            json: false,
            playtests: self.playtests.clone(),
        }
    }
}

#[derive(Args)]
pub struct Measuring {
    /// sunlight, jumper, or a game or level file
    #[arg(long, value_name = "NAME|FILE", default_value = "sunlight")]
    pub game: String,
    /// Also draw the jumps, to scale, in a .png
    #[arg(long, short, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Init {
    /// A Tiled map or world, an LDtk project or a text grid
    pub file: Option<PathBuf>,
    /// The game file [default: levelproof.toml beside FILE]; with no FILE, the campaign's folder
    #[arg(long, short, value_name = "PATH")]
    pub out: Option<PathBuf>,
}

fn percent(text: &str) -> Result<u8, String> {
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
