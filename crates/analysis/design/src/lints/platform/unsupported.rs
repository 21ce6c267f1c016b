use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Severity;
use levelproof_platform::{Stop, UnknownKind, Unmodelled};

rule! {
    /// The map or the movement has something that is not simulated.
    ///
    /// That may be an enemy or slope with no keys, some other shape, an `unmodelled` piece, or a
    /// move such as `wall_jump = true`. Things of one kind share a finding. If one could change
    /// the verdict, it is reported as a doubt instead, and the verdict is unknown.
    ///
    /// A move that you have listed in `other_moves` is only `info`, unless you make this rule an
    /// error.
    ///
    /// **Why.** `play` and the pictures leave the thing out, and nothing is proved about the places
    /// that it could lead to.
    ///
    /// **Fix.** Use the legend to describe it as something that is simulated, or test that part by
    /// playing it in your own game.
    ///
    /// **Example.** Nothing says how the enemy on the ledge moves:
    ///
    /// ```toml
    /// game = "jumper"
    /// legend.e = "enemy"
    /// map = '''
    /// .e......
    /// ####....
    /// ........
    /// ........
    /// .@...#.X
    /// ########
    /// '''
    /// ```
    ///
    /// Give it a patrol of two tiles:
    ///
    /// ```diff
    /// -legend.e = "enemy"
    /// +legend.e = { thing = "enemy", by = [2, 0] }
    /// ```
    "unsupported", Warning, platform: run
}

/// The most places of one kind that are listed after the first.
const MAX_LISTED: usize = 5;

fn run(lint: &mut Lint) -> Result<(), Stop> {
    use UnknownKind::{Enemy, OtherMove, Piece, Projection, Shape};
    let (level, blueprint) = (lint.level, lint.blueprint);
    for Unmodelled { unknown, areas } in &blueprint.unmodelled {
        let is_doubt = lint.proof.doubts().iter().any(|doubt| doubt.unknown == *unknown);
        if is_doubt || ![Enemy, OtherMove, Piece, Projection, Shape].contains(&unknown.kind) {
            continue;
        }
        let mut cells = areas.iter().map(|area| level.cell_at(area.centre()));
        let first = cells.next().unwrap_or(blueprint.start);
        let count = cells.len();
        let listed = cells.take(MAX_LISTED).map(|at| format!("[{}, {}]", at.column, at.row));
        let listed = listed.collect::<Vec<_>>().join(", ");
        let places = match count {
            0 => String::new(),
            1..=MAX_LISTED => format!(", here or at {listed}"),
            _ => format!(", here or in {count} other places, such as {listed}"),
        };
        let effect = match unknown.kind {
            OtherMove => "nothing can be proved impossible",
            _ => "a verdict that could depend on it is unknown",
        };
        let finding =
            lint.report(first, format!("{}{places}: {effect}", unknown.what), &unknown.fix);
        finding.is_of_declared_move = unknown.declared_move.is_some();
        if finding.is_of_declared_move && finding.severity == Severity::Warning {
            finding.severity = Severity::Info;
        }
    }
    Ok(())
}
