use super::words::listed;
use crate::lint::rule;
use crate::plan_check::Lint;
use levelproof_formats::Part;
use levelproof_plan::Biome;
use levelproof_plan::Stop;

rule! {
    /// A biome of a plan lacks a `look`, `mechanics`, a `story` or something `unique`, or has another's.
    ///
    /// A mechanic that none of the biome's rooms uses is reported too. Biomes that rooms only name,
    /// with no `[[biomes]]` table, are not checked.
    ///
    /// **Why.** Players tell where they are, and remember it, by what sets a place apart.
    ///
    /// **Fix.** Decide what is missing, or join two biomes that are alike.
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
