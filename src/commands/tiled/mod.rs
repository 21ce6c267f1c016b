//! `tiled`: installs the extension in `extensions/tiled`, and answers it.

mod install;
mod issues;
mod world;

use crate::status::Outcome;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Tiled {
    /// Write the extension into Tiled's folder of extensions
    Install(install::Install),
    /// Check one map, and print what the extension lists for it as JSON
    Issues(issues::Issues),
}

pub fn run(job: &Tiled) -> Outcome {
    match job {
        Tiled::Install(arguments) => install::run(arguments),
        Tiled::Issues(arguments) => issues::run(arguments),
    }
}
