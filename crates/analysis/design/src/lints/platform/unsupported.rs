use crate::lint::rule;
use crate::platform_check::Lint;
use levelproof_formats::Severity;
use levelproof_platform::{Stop, UnknownKind, Unmodelled};

rule! {
    /// The map or the movement has something that levelproof does not simulate.
    ///
    /// That is an enemy, a slope or other shape, an `unmodelled` piece, or a move such as a wall
    /// jump. Where one could change the verdict it is a doubt instead, and the verdict is unknown.
    /// Things of one kind share a finding. A move that you have listed in `other_moves` is only
    /// `info`, unless you make this rule an error: it limits what is proved, and is no fault.
    ///
    /// **Why.** `play` and the pictures leave it out, and nothing is proved about the places that
    /// it could lead to.
    ///
    /// **Fix.** Use the legend to read it as something that is modelled, or check that part by
    /// playing it in your own game.
    "unsupported", Warning, platform: run
}

/// The most places of one kind that are listed after the first.
const MAX_LISTED: usize = 5;

fn run(lint: &mut Lint) -> Result<(), Stop> {
    use UnknownKind::{Enemy, OtherMove, Piece, Projection, Shape};
    let (level, plan) = (lint.level, lint.plan);
    for Unmodelled { unknown, areas } in &plan.unmodelled {
        let is_doubt = lint.proof.doubts().iter().any(|doubt| doubt.unknown == *unknown);
        if is_doubt || ![Enemy, OtherMove, Piece, Projection, Shape].contains(&unknown.kind) {
            continue;
        }
        let mut cells = areas.iter().map(|area| level.cell_at(area.centre()));
        let first = cells.next().unwrap_or(plan.start);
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
        if unknown.declared_move.is_some() && finding.severity == Severity::Warning {
            finding.severity = Severity::Info;
        }
    }
    Ok(())
}
