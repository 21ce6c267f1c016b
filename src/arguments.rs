//! The commands. The flags of each are in its own file, and those that several share are in `flags`.

use crate::commands::{
    check::Check, compare::Compare, edit::Edit, export::Export, generate::Generate, init::Init,
    metrics::Measure, render::Render, replay::Replay, report::Report, solve::Solve, tiled::Tiled,
    tune::Tune,
};
use crate::flags::ReadFlags;
use clap::{Parser, Subcommand};
use std::ffi::OsString;
use std::path::PathBuf;

const AFTER_HELP: &str = "\
A TARGET is a level file, a Godot project or scene, a Tiled map or world, an LDtk project, \
a map in the JSON form, a Sokoban collection, a C header of tile arrays, a campaign, a folder, or a built-in campaign: aventura, signal, solar, dusk or \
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
        reading: ReadFlags,
        /// Save each run of each level in this folder, for `report --playtests`
        #[arg(long, value_name = "DIR")]
        record: Option<PathBuf>,
    },
    /// Draw a level, and see as you go whether it can be beaten
    Edit(Edit),
    /// Prove levels, count their solutions and lint them; with no target, the built-in ones
    #[command(after_help = AFTER_HELP)]
    Check(Check),
    /// Give each level's verdict and solution, and nothing else
    #[command(after_help = AFTER_HELP, mut_arg("targets", |targets| targets.required(true)))]
    Solve(Solve),
    /// Find how far each movement number can change before a level breaks or a mechanic can be skipped
    Tune(Tune),
    /// Run inputs through the simulation; exits 0 if they win and 1 if not
    Replay(Replay),
    /// Hold a run that your game logged against the simulation; exits 0 if they agree and 1 if not
    Compare(Compare),
    /// Draw levels as a PNG, or a solution as a GIF
    Render(Render),
    /// Write a design report: one web page of verdicts, difficulty, teaching and pacing
    #[command(after_help = AFTER_HELP)]
    Report(Report),
    /// Measure what a platformer's movement can do: gaps, ledges, jump arcs and time in shadow
    Metrics(Measure),
    /// Print a built-in controller's script, to change or to learn from
    Controller {
        /// The engine that it moves like
        #[arg(value_parser = crate::commands::controller::names(), ignore_case = true)]
        name: String,
    },
    /// Guess a game file for a Godot project, or Tiled, LDtk, JSON or text maps; with none, write a starter campaign
    Init(Init),
    /// Make a level from a seed and a wish, and prove it
    Generate(Generate),
    /// Check a campaign, and pack it with the web player as a zip for itch.io
    #[command(after_help = AFTER_HELP)]
    Export(Export),
    /// Check maps in the Tiled editor as they are saved
    #[command(subcommand)]
    Tiled(Tiled),
    /// Print the JSON Schema of a kind of file, for a text editor to complete and check it by
    Schema {
        /// The kind of file, which for a game file is that of its levels; `map` is the JSON form
        #[arg(value_parser = levelproof_formats::SCHEMAS)]
        kind: String,
    },
    /// Say what a lint rule checks, why, and how to fix it
    Explain {
        /// Leave it out to list the rules
        rule: Option<String>,
    },
    /// Print a script that completes commands, flags and names in a shell
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
}
