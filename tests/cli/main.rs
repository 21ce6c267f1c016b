//! The `levelproof` command, run as a designer or a script runs it.

mod cases;
mod completions;
mod editors;
mod explain;
mod generate;
mod generate_plan;
mod generate_platform;
mod github;
mod guide;
mod init;
mod library;
mod margin;
mod metrics;
mod plan;
mod platform;
mod playtests;
mod prove;
mod render;
mod replay;
mod report;
mod schema;
mod support;
mod watch;
