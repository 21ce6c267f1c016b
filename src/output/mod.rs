//! Results, as JSON for programs, as text for people and as annotations for CI.

pub mod github;
pub mod platform;
pub mod report;
pub mod text;

use std::io::{self, Write};

pub fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    serde_json::to_writer_pretty(&mut out, value)?;
    writeln!(out)?;
    out.flush()
}
