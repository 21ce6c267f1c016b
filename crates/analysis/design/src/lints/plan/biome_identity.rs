use super::words::listed;
use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Part;
use levelproof_plan::{Biome, Stop};

rule! {
    /// A biome has too little to set it apart from the others.
    ///
    /// Each should have a `look`, `mechanics`, a `story` and something `unique`, none of them the
    /// same as another biome's. The rule also reports a biome's mechanic that none of its rooms
    /// uses. It skips biomes that have no `[[biomes]]` table.
    ///
    /// **Why.** Players tell where they are, and remember it, by what sets a place apart.
    ///
    /// **Fix.** Decide what is missing, or join two biomes that are alike.
    ///
    /// **Example.** The marsh has only a look:
    ///
    /// ```toml
    /// game = "plan"
    /// exit = "Gate"
    /// rooms = [{ name = "Reeds", biome = "marsh" }, { name = "Gate" }]
    /// links = [{ from = "Reeds", to = "Gate" }]
    /// [[biomes]]
    /// name = "marsh"
    /// look = "fog over black water"
    /// ```
    ///
    /// Decide the rest:
    ///
    /// ```diff
    ///  look = "fog over black water"
    /// +mechanics = "wading"
    /// +story = "a village drowned here"
    /// +unique = "lights that lead astray"
    /// ```
    "biome-identity", Info, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let plan = lint.plan;
    let traits = |biome: &Biome| {
        let mut mechanics = biome.mechanics.clone();
        mechanics.sort();
        let mechanics = (!mechanics.is_empty()).then(|| mechanics.join(" "));
        [biome.look.clone(), mechanics, biome.story.clone(), biome.unique.clone()]
    };
    let all: Vec<_> = plan.biomes.iter().map(traits).collect();
    if all.iter().flatten().all(Option::is_none) {
        return Ok(());
    }
    for (index, biome) in plan.biomes.iter().enumerate() {
        let (name, part) = (&biome.name, Part::Biome(index));
        let keys = ["look", "mechanics", "story", "unique"].into_iter().enumerate();
        let (given, missing): (Vec<_>, Vec<_>) =
            keys.partition(|&(slot, _)| all[index][slot].is_some());
        if !missing.is_empty() {
            let missing = listed(missing.iter().map(|(_, key)| key));
            lint.report(
                part,
                format!("the biome `{name}` lacks {missing}"),
                "say what sets it apart",
            );
        }
        for (slot, key) in given {
            if let Some(twin) = (0..index).find(|&other| all[other][slot] == all[index][slot]) {
                let message =
                    format!("`{name}` has the same `{key}` as `{}`", plan.biomes[twin].name);
                lint.report(part, message, "give it its own, or join the two");
            }
        }
        let rooms = plan.rooms.iter().filter(|room| room.biome == Some(index));
        let is_unused = |mechanic: &&String| !rooms.clone().any(|room| room.has(mechanic));
        let unused: Vec<_> = biome.mechanics.iter().filter(is_unused).collect();
        if !unused.is_empty() && rooms.clone().any(|room| !room.mechanics.is_empty()) {
            let message = format!("no room of `{name}` uses {}", listed(unused));
            lint.report(part, message, "add it to a room's `mechanics`");
        }
    }
    lint.tally("Gaps in the biomes' identities");
    Ok(())
}
