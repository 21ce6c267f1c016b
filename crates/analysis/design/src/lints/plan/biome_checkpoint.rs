use super::words::passage;
use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// A link joins two biomes, with no checkpoint at either end.
    ///
    /// The rule applies in genres that set `checkpoint_between_biomes`, such as `roguelike`.
    ///
    /// **Why.** A border is where a player expects to save their run, and can stop.
    ///
    /// **Fix.** Add `checkpoint = true` to one of the two rooms.
    ///
    /// **Example.** The forest runs straight into the caves:
    ///
    /// ```toml
    /// game = "plan"
    /// genre = "roguelike"
    /// exit = "Gate"
    /// rooms = [
    ///     { name = "Glade", biome = "forest" },
    ///     { name = "Grotto", biome = "caves" },
    ///     { name = "Gate" },
    /// ]
    /// links = [{ from = "Grotto", to = ["Glade", "Gate"] }]
    /// ```
    ///
    /// Add one at the border:
    ///
    /// ```diff
    /// -    { name = "Grotto", biome = "caves" },
    /// +    { name = "Grotto", biome = "caves", checkpoint = true },
    /// ```
    "biome-checkpoint", Info, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let (plan, mut has_border) = (lint.plan, false);
    for (index, link) in plan.links.iter().enumerate() {
        let [from, to] = [link.from, link.to].map(|room| &plan.rooms[room]);
        if lint.guide.checkpoint_between_biomes
            && from.biome.zip(to.biome).is_some_and(|(a, b)| a != b)
        {
            has_border = true;
            if !from.has_checkpoint && !to.has_checkpoint {
                let way = passage(plan, link.from, link.to);
                let message = format!("the biome changes {way} with no checkpoint");
                lint.report(Part::Link(index), message, "add one to a quiet room at the border");
            }
        }
    }
    if has_border {
        lint.tally("Borders of biomes with no checkpoint");
    }
    Ok(())
}
