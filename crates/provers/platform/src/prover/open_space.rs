//! Where walls leave room for a player who could fly.

use crate::Level;
use crate::geometry::{Region, Span};
use rustc_hash::FxHashSet;

/// Whether open space leads from the top of some source to some goal without leaving `bounds`.
pub(crate) fn is_joined(
    level: &Level,
    sources: impl IntoIterator<Item = Region>,
    goals: &[Region],
    bounds: Region,
) -> bool {
    flood(level, sources, bounds, |room| goals.iter().any(|goal| goal.meets(room)))
}

/// Shows `is_goal` all the open space that the sources lead to, until it says yes.
pub(crate) fn flood(
    level: &Level,
    sources: impl IntoIterator<Item = Region>,
    bounds: Region,
    mut is_goal: impl FnMut(Region) -> bool,
) -> bool {
    let terrain = &level.terrain;
    let mut seen = FxHashSet::default();
    // Each is a band's index, and positions in it that may be entered.
    let mut entries: Vec<_> =
        sources.into_iter().map(|it| (terrain.band_index(it.heights.low), it.span)).collect();
    while let Some((index, entry)) = entries.pop() {
        let band = &terrain.bands[index];
        let bottom = terrain.tops.get(index + 1).map_or(i32::MAX, |top| top - 1);
        let heights = Span { low: terrain.tops[index], high: bottom }.common(bounds.heights);
        if heights.low > heights.high || !entry.meets(bounds.span) {
            continue;
        }
        for free in band.walls.gaps(entry.common(bounds.span)) {
            let span = band.room(free.low).common(bounds.span);
            if !seen.insert((index, span.low)) {
                continue;
            }
            if is_goal(Region { span, heights }) {
                return true;
            }
            let below = Some(index + 1).filter(|&below| below < terrain.bands.len());
            entries
                .extend([index.checked_sub(1), below].into_iter().flatten().map(|it| (it, span)));
        }
    }
    false
}
