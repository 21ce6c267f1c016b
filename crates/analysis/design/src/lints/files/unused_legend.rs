use crate::kinds::LevelKind;
use crate::kinds::linter::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Entry;
use levelproof_proof::Stop;

rule! {
    /// A legend entry has no effect on any map or Godot scene that uses it.
    ///
    /// Either the entry matches nothing, or other entries decide everything that it matches. The
    /// rule looks at every map that shares the game file, even those that are not being checked,
    /// and reports the entry once, with the first level.
    ///
    /// It also reports a `[per_level]` table that names no level of an LDtk project or Tiled world,
    /// or that names a level which is joined to an earlier one.
    ///
    /// **Why.** A misspelt or renamed class leaves its spikes or walls out of the proof, so the
    /// verdict is about a different level from yours.
    ///
    /// **Fix.** Use one of the names that the finding lists, or remove the entry.
    ///
    /// **Example.** The map has `Spikes`, and the legend says `Spieks`.
    ///
    /// `cave.json`:
    ///
    /// ```json
    /// { "levelproof": 1, "levels": [{
    ///   "size": [96, 48], "grid": [16, 16],
    ///   "layers": [{
    ///     "name": "Cave",
    ///     "rows": ["......", "@..^.X", "######"],
    ///     "tiles": { "^": { "class": "Spikes" } } }] }] }
    /// ```
    ///
    /// `levelproof.toml`:
    ///
    /// ```toml
    /// game = "jumper"
    /// [legend]
    /// "class:#" = "wall"
    /// "class:@" = "start"
    /// "class:X" = "exit"
    /// "class:Spieks" = "spikes"
    /// ```
    ///
    /// Correct the name:
    ///
    /// ```diff
    /// -"class:Spieks" = "spikes"
    /// +"class:Spikes" = "spikes"
    /// ```
    "unused-legend", Warning, push: run, platform: run
}

fn run<L, S>(lint: &mut Lint<Entry<L, S>>) -> Result<(), Stop>
where
    Entry<L, S>: LevelKind,
{
    let entry = lint.entry;
    lint.report_warnings(entry.default_cell(), &entry.warnings.unused_legend);
    Ok(())
}
