//! Tries each argument for a loss, the cheapest first.

use super::effort::Effort;
use super::floor::{Floor, Motion, Square};
use super::lone::LoneCrate;
use super::matching::shortage;
use super::search::{FreeCrates, Outcome, Search};

/// A proof that a level is lost, which may name more than it needs.
pub(super) enum Evidence {
    CutOffCrate,
    TooFewTargets,
    /// This crate could reach no target even on an empty floor.
    Dead(Square),
    /// These crates never move, and one is off the targets.
    Frozen(Vec<Square>),
    /// The crates cannot each have a target, given that these, which are on targets, never move.
    Shortage {
        fixed: Vec<Square>,
    },
    /// A search of only these origins found no win.
    Deadlock(Motion, Vec<Square>),
}

/// The work of a search of all the origins, as a share of `work`.
const WHOLE_SHARE: usize = 8;
/// The work of a search of a few, likewise.
pub(super) const GROUP_SHARE: usize = 64;
/// The sizes of the groups of neighbours that are searched, where not all can be.
const GROUPS: [(usize, FreeCrates); 6] = [
    (2, FreeCrates::Stay),
    (4, FreeCrates::Vanish),
    (7, FreeCrates::Vanish),
    (11, FreeCrates::Vanish),
    (3, FreeCrates::Stay),
    (4, FreeCrates::Stay),
];

/// The arguments that need no search.
pub(super) fn at_a_glance(floor: &Floor, effort: &mut Effort) -> Option<Evidence> {
    if !floor.cut_off_crates.is_empty() {
        return Some(Evidence::CutOffCrate);
    }
    if floor.crates.len() > floor.targets.len() {
        return Some(Evidence::TooFewTargets);
    }
    let mut search = Search::new(floor, Motion::Push);
    let mut lone = LoneCrate::new(floor);
    lone.survey(&floor.blocked_by(&[]), floor.player);
    let is_dead = |&&square: &&Square| search.live[square] & lone.near_sides(square) == 0;
    if let Some(&square) = floor.crates.iter().find(is_dead) {
        return Some(Evidence::Dead(square));
    }
    let frozen = search.frozen(&floor.crates);
    if frozen.iter().any(|&square| !search.is_goal(square)) {
        return Some(Evidence::Frozen(frozen));
    }
    let is_short = matches!(shortage(floor, Motion::Push, &frozen, effort), Ok(Some(_)));
    is_short.then_some(Evidence::Shortage { fixed: frozen })
}

/// The searches, for a level in which [`at_a_glance`] finds nothing. `effort` began with `work`.
pub(super) fn by_search(floor: &Floor, work: usize, effort: &mut Effort) -> Option<Evidence> {
    let mut searches = vec![Search::new(floor, Motion::Push)];
    if floor.has_no_spare_target() {
        searches.push(Search::new(floor, Motion::Pull));
    }
    let mut tangles = Vec::new();
    for search in &mut searches {
        effort.allow(work / WHOLE_SHARE);
        tangles.push(match search.run(search.motion.origins(floor), FreeCrates::Vanish, effort) {
            Outcome::Lost(origins) => return Some(Evidence::Deadlock(search.motion, origins)),
            Outcome::Won => Vec::new(),
            Outcome::Open(origins) => origins,
        });
    }
    for (size, free) in GROUPS {
        for (search, tangle) in searches.iter_mut().zip(&tangles) {
            let all = search.motion.origins(floor);
            let among = if free == FreeCrates::Vanish { tangle } else { all };
            let mut tried = Vec::new();
            for &middle in among {
                effort.allow(work / GROUP_SHARE);
                effort.spend(floor.len()).ok().filter(|()| !effort.is_spent())?;
                let group = nearest(floor, middle, among, size);
                if tried.contains(&group) {
                    continue;
                }
                if let Outcome::Lost(origins) = search.run(&group, free, effort) {
                    return Some(Evidence::Deadlock(search.motion, origins));
                }
                tried.push(group);
            }
        }
    }
    effort.allow(work / WHOLE_SHARE);
    match searches[0].run(&floor.crates, FreeCrates::Stay, effort) {
        Outcome::Lost(crates) => Some(Evidence::Deadlock(Motion::Push, crates)),
        _ => None,
    }
}

/// The `size` of `among` that are the shortest walk from `middle`, in rising order.
fn nearest(floor: &Floor, middle: Square, among: &[Square], size: usize) -> Vec<Square> {
    let is_among = floor.marks(among);
    let mut found = Vec::new();
    floor.flood(middle, &mut floor.blocked_by(&[]), &mut found);
    found.retain(|&square| is_among[square]);
    found.truncate(size);
    among.iter().copied().filter(|square| found.contains(square)).collect()
}
