use super::words::passage;
use crate::lint::rule;
use crate::plan_check::Lint;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// A link of a plan leads from one biome to another with no checkpoint at either end.
    ///
    /// It applies in genres with `checkpoint_between_biomes`, such as `roguelike`.
    ///
    /// **Why.** The border is where a run is banked, and where a player can stop.
    ///
    /// **Fix.** Add `checkpoint = true` to one of the two rooms.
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
