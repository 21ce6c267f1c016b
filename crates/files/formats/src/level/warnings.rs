//! What is doubtful in the files that a level was read from.

use crate::map::LegendWarning;
use levelproof_source::Problem;

/// The warnings from reading a level. Each list is the findings of one lint rule.
#[derive(Clone, Debug, Default)]
pub struct Warnings {
    /// The legend's entries that do nothing in its file. Only a file's first level has them.
    pub unused_legend: Vec<Problem>,
    /// The tile numbers in its maps, and in the legend, that no tileset has.
    pub unknown_tiles: Vec<Problem>,
    /// Each file that was read for it and has bytes that are not UTF-8. Only a target's first level
    /// has them.
    pub undecoded: Vec<Problem>,
    /// Each text of its level file or campaign that the games' font cannot show. Only a campaign's
    /// first level has those of the story.
    pub missing_letters: Vec<Problem>,
    /// Those of `unused_legend` and `unknown_tiles` that are about the game file, and so may be
    /// answered by another map that shares it.
    about_legend: Vec<LegendWarning>,
}

impl Warnings {
    /// Every list. The pattern names each field, so that a new one cannot be left out of
    /// [`Loaded::check_fingerprint`](crate::Loaded::check_fingerprint).
    pub(super) fn lists(&self) -> [&[Problem]; 4] {
        let Self { unused_legend, unknown_tiles, undecoded, missing_letters, about_legend: _ } =
            self;
        [unused_legend, unknown_tiles, undecoded, missing_letters]
    }

    /// The warnings that are about the game file, and not about the level's own map.
    pub(crate) fn about_legend(&self) -> &[LegendWarning] {
        &self.about_legend
    }

    pub(crate) fn take_about_legend(&mut self) -> Vec<LegendWarning> {
        let taken = std::mem::take(&mut self.about_legend);
        self.unused_legend.clear();
        self.unknown_tiles.retain(|tile| taken.iter().all(|it| it.problem != *tile));
        taken
    }

    pub(crate) fn add_about_legend(&mut self, warnings: Vec<LegendWarning>) {
        for warning in warnings {
            let is_about_tile = warning.is_about_tile();
            let list =
                if is_about_tile { &mut self.unknown_tiles } else { &mut self.unused_legend };
            list.push(warning.problem.clone());
            self.about_legend.push(warning);
        }
        // The order in which they are shown.
        self.about_legend.sort_by_key(LegendWarning::is_about_tile);
    }
}
