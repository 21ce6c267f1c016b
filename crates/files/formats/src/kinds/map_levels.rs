//! The steps from an editor's maps to levels that are the same for every kind.

use super::Loaded;
use crate::Text;
use crate::map::{
    LegendMatcher, LegendWarning, MAX_CELLS_PER_FILE, MapProject, Meaning, Space, refuse_selected,
    unknown_in_maps,
};
use levelproof_source::Problem;

/// The levels of one file of maps.
pub(crate) struct MapLevels {
    /// Each level, or why it was refused.
    pub(crate) levels: Vec<Result<Loaded, Problem>>,
    /// The entries of the game file that do nothing in these maps.
    pub(crate) warnings: Vec<LegendWarning>,
}

/// A kind's own step: from the maps of one space to its level.
type BuildLevel<'a> = &'a dyn Fn(&Space) -> Result<Loaded, Problem>;

impl MapLevels {
    /// Builds a level from each of a project's `spaces`, and checks the legend against the maps.
    pub(super) fn build<T: Meaning>(
        project: &MapProject,
        spaces: &[Result<Space, Problem>],
        matcher: &LegendMatcher<T>,
        build: BuildLevel,
    ) -> Self {
        let build_checked = |space: &Space| {
            refuse_selected(space, matcher.entries)?;
            let mut level = build(space)?;
            level.warnings_mut().unknown_tiles = unknown_in_maps(space, matcher);
            Ok(level)
        };
        let levels = build_each(spaces, project.is_named, &build_checked);
        Self { levels, warnings: matcher.unused(&project.readable()) }
    }
}

/// Builds levels until they are too large together. If `is_named`, each takes its map's name.
fn build_each(
    spaces: &[Result<Space, Problem>],
    is_named: bool,
    build: BuildLevel,
) -> Vec<Result<Loaded, Problem>> {
    let mut cells = 0;
    let level_of = |space: &Result<Space, Problem>| {
        let space = space.as_ref().map_err(Problem::clone)?;
        if cells > MAX_CELLS_PER_FILE {
            let cause =
                format!("the project is too large: the limit is {MAX_CELLS_PER_FILE} cells");
            return Err(space.source.problem(space.offset(), cause));
        }
        let name = is_named.then(|| space.first().name.clone());
        let mut level = build(space).map_err(|mut problem| {
            if let Some(name) = &name {
                problem.cause = format!("`{name}`: {}", problem.cause);
            }
            problem.in_part(name.clone())
        })?;
        level.mark_as_drawn(name.map(Text::Plain));
        cells += level.size();
        Ok(level)
    };
    spaces.iter().map(level_of).collect()
}
