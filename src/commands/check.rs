//! `check`, alone or against a baseline.

mod against_baseline;

use super::{prove, watch};
use crate::flags::{ForceFlag, ProveFlags, percent};
use crate::proving::Depth;
use crate::status::Outcome;
use clap::Args;
use levelproof_formats::{Disk, Files};
use std::path::PathBuf;

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    proving: ProveFlags,
    /// Check again whenever a file is saved
    #[arg(long)]
    watch: bool,
    /// Also prove platform levels for a character this much weaker and stronger: 0 to 90
    #[arg(long, value_name = "PERCENT", value_parser = percent, allow_negative_numbers = true)]
    margin: Option<u8>,
    /// Also replay the recordings that `play --record` saved in this folder
    #[arg(long, value_name = "DIR")]
    playtests: Option<PathBuf>,
    /// Say only what has changed since this file was written, and exit with 1 only if something got worse
    #[arg(long, value_name = "FILE", conflicts_with = "playtests")]
    baseline: Option<PathBuf>,
    /// Accept the levels as they are, and write the baseline
    #[arg(long, requires = "baseline", conflicts_with = "watch")]
    update_baseline: bool,
    /// Write the changes as Markdown, for a pull request
    #[arg(long, value_name = "FILE", requires = "baseline")]
    summary: Option<PathBuf>,
    /// Draw the levels that changed, before and after, as a .png
    #[arg(long, value_name = "FILE", requires = "baseline")]
    picture: Option<PathBuf>,
    #[command(flatten)]
    replacing: ForceFlag,
}

pub fn run(mut arguments: Check) -> Outcome {
    arguments.proving.playtests = arguments.playtests.take();
    let once = |files: &dyn Files| match &arguments.baseline {
        Some(path) => against_baseline::run(files, &arguments, path),
        None => prove::run_on(files, &arguments.proving, Depth::Check { margin: arguments.margin }),
    };
    if arguments.watch { watch::run(&arguments.proving, once) } else { once(&Disk) }
}
