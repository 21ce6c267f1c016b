use crate::lint::rule;
use crate::platform_check::Lint;
use levelproof_platform::Stop;
use std::collections::HashSet;

rule! {
    /// The win stands on a layer that is hidden in Tiled or LDtk, where nothing visible shows ground.
    ///
    /// Hidden layers count in the proof, also those in a hidden group. A collision layer that is
    /// hidden under the tiles that draw it is not reported, and nor is one that is traced over a
    /// picture. Each layer is reported once, at the first place where the route stands on it.
    ///
    /// **Why.** It may be a draft or a test bridge that the game leaves out, and then the verdict
    /// is about some other level. If the game keeps it, the player has to stand on thin air.
    ///
    /// **Fix.** If the game leaves the layer out, make it `ignore` in the legend. If the game has
    /// it, show the layer or draw its ground in another.
    "hidden-layer", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let level = lint.level;
    let Some(ground) = &lint.entry.hidden_ground else { return Ok(()) };
    let Some(route) = lint.route()? else { return Ok(()) };
    let mut seen = HashSet::new();
    let mut reported = Vec::new();
    for (tick, state) in (0..).zip(&route.states) {
        let (body, cell) = (level.body(state), level.cell_of(state));
        if !state.is_grounded() || !seen.insert((cell, body.bottom)) {
            continue;
        }
        lint.keep_time()?;
        let Some(layer) = ground.under(body).filter(|layer| !reported.contains(layer)) else {
            continue;
        };
        reported.push(layer);
        let name = &layer.name;
        let (how, hidden) = match &layer.group {
            Some(group) => (format!("is in the hidden group `{group}`"), group),
            None => ("is hidden".to_owned(), name),
        };
        let message = format!(
            "the win stands on the layer `{name}`, which {how}, and nothing visible shows ground here"
        );
        let fix = format!(
            "if the game leaves it out, write `\"layer:{hidden}\" = \"ignore\"` under [legend]; if not, show it, or draw this ground"
        );
        let finding = lint.report(cell, message, fix);
        finding.place = Some(layer.place.clone());
        finding.inputs = Some(route.inputs.first(tick).to_string());
    }
    Ok(())
}
