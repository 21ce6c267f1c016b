use crate::lint::rule;
use crate::{Finding, platform_check, push_check};
use levelproof_formats::Problem;
use levelproof_push::Stop;

rule! {
    /// An entry of the legend has no effect on any of the maps or Godot scenes that share it.
    ///
    /// Either it matches nothing, or another entry decides all that it matches. The maps are all
    /// that its game file serves, whether or not they are being checked. It is reported once, with
    /// the first level. So is a `[per_level]` table that names no level of an LDtk project or Tiled
    /// world, or one that is joined to an earlier level.
    ///
    /// **Why.** A misspelt or renamed class leaves its spikes or walls out of the proof, and the
    /// verdict is then about some other level.
    ///
    /// **Fix.** Use one of the names that the finding lists, or remove the entry.
    "unused-legend", Warning, push: run, platform: run_platform
}

fn run(lint: &mut push_check::Lint) -> Result<(), Stop> {
    for entry in &lint.entry.unused_legend {
        fill(lint.report(lint.level.start(), String::new(), ""), entry);
    }
    Ok(())
}

fn run_platform(lint: &mut platform_check::Lint) -> Result<(), Stop> {
    for entry in &lint.entry.unused_legend {
        fill(lint.report(lint.plan.start, String::new(), ""), entry);
    }
    Ok(())
}

/// Makes a finding of a reader's warning, which has a place of its own, such as a game file's line.
pub(super) fn fill(finding: &mut Finding, entry: &Problem) {
    finding.message.clone_from(&entry.cause);
    finding.fix = entry.help.clone().unwrap_or_default();
    finding.place = entry.place.as_deref().cloned();
}
