//! The `levelproof` command, run as a designer or a script runs it.

mod cases;
mod completions;
mod doubts;
mod editors;
mod endings;
mod explain;
mod export;
mod export_contents;
mod export_ids;
mod fuzz;
mod generate;
mod generate_plan;
mod generate_platform;
mod github;
mod guide;
mod init;
mod init_evidence;
mod library;
mod margin;
mod metrics;
mod plan;
mod platform;
mod playtests;
mod prove;
mod reading;
mod render;
mod replacing;
mod replay;
mod report;
mod samples;
mod scenarios;
mod schema;
mod support;
mod trace;
mod watch;

const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");
