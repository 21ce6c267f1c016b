//! The `[per_level]` tables that do nothing in a project or world.

use crate::kinds::platform::settings::PlatformSettings;
use crate::map::{EditorMap, LegendWarning, LevelName, Space, Unused};
use levelproof_source::{Place, Problem, suggest};
use std::collections::HashSet;

const MAX_WARNINGS: usize = 50;

pub(super) fn unused(
    settings: &PlatformSettings,
    maps: &[&EditorMap],
    spaces: &[Result<Space, Problem>],
) -> Vec<LegendWarning> {
    let warning = |name: &str, place: &Place, cause: &str, help: String| {
        place.problem(format!("`[per_level.{name}]` {cause}")).help(help)
    };
    let spellings: HashSet<_> =
        maps.iter().flat_map(|map| LevelName::of(map).spellings()).collect();
    let found = settings.per_level().filter_map(|table| {
        let (name, place) = (&table.name, &table.place);
        if !spellings.contains(&name.to_lowercase()) {
            let help = suggest(name, maps.iter().map(|map| map.name.as_str()));
            let problem = warning(name, place, "matches no level", help);
            return Some(LegendWarning::new(problem, Some(Unused::Table(name.clone()))));
        }
        let is_later =
            |space: &&Space| space.parts[1..].iter().any(|it| table.is_for(LevelName::of(it.map)));
        let first = &spaces.iter().flatten().find(is_later)?.first().name;
        let cause = format!("has no effect: that level is joined to `{first}`");
        let help =
            format!("write `[per_level.{first}]`, with cells counted across the whole space");
        Some(LegendWarning::new(warning(name, place, &cause, help), None))
    });
    found.take(MAX_WARNINGS).collect()
}
