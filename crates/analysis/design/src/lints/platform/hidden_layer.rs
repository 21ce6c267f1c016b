use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use levelproof_platform::Stop;
use std::collections::HashSet;

rule! {
    /// The win stands on a hidden layer, where nothing visible shows ground.
    ///
    /// Layers that are hidden in Tiled or LDtk count in the proof, and so do layers in a hidden
    /// group. A hidden collision layer is fine if visible tiles or a picture show the same ground.
    /// Each layer is reported once, at the first place where the route stands on it.
    ///
    /// **Why.** The layer may be a draft or a test bridge that the game leaves out, so the verdict
    /// is about a different level from yours. If the game keeps it, the player has to stand on thin
    /// air.
    ///
    /// **Fix.** If the game leaves the layer out, make it `ignore` in the legend. If the game has
    /// it, show the layer, or draw its ground in another.
    ///
    /// **Example.** The only floor is hidden.
    ///
    /// `cave.tmx`:
    ///
    /// ```xml
    /// <map width="3" height="3" tilewidth="16" tileheight="16">
    ///   <layer name="Things" width="3" height="3">
    ///     <data encoding="csv">0,0,0, 1,0,2, 0,0,0</data></layer>
    ///   <layer name="Floor" width="3" height="3" visible="0">
    ///     <data encoding="csv">0,0,0, 0,0,0, 3,3,3</data></layer>
    /// </map>
    /// ```
    ///
    /// `levelproof.toml`:
    ///
    /// ```toml
    /// game = "jumper"
    /// legend = { "tile:1" = "start", "tile:2" = "exit", "tile:3" = "wall" }
    /// ```
    ///
    /// Show the layer:
    ///
    /// ```diff
    /// -  <layer name="Floor" width="3" height="3" visible="0">
    /// +  <layer name="Floor" width="3" height="3">
    /// ```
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
        lint.check_deadline()?;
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
