//! Tries each argument for a loss, the cheapest first.

use super::floor::Floor;
use super::matching::shortage;
use super::search::{FreeCrates, Outcome, Search};
use super::single_crate::SingleCrate;
use super::work::WorkLimit;
use crate::prover::motion::Motion;
use crate::prover::square::Square;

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

/// A search of all the crates gets one of this many shares of the work.
const WHOLE_SHARE: usize = 8;
/// A search of a few crates gets one of this many shares.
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
pub(super) fn without_search(floor: &Floor, work_limit: &mut WorkLimit) -> Option<Evidence> {
    if !floor.cut_off_crates.is_empty() {
        return Some(Evidence::CutOffCrate);
    }
    if floor.crates.len() > floor.targets.len() {
        return Some(Evidence::TooFewTargets);
    }
    let mut search = Search::new(floor, Motion::Push);
    let mut single_crate = SingleCrate::new(floor);
    single_crate.analyse_floor(&floor.blocked_by(&[]), floor.player);
    let is_dead = |&&square: &&Square| search.live[square] & single_crate.near_sides(square) == 0;
    if let Some(&square) = floor.crates.iter().find(is_dead) {
        return Some(Evidence::Dead(square));
    }
    let frozen = search.frozen(&floor.crates);
    if frozen.iter().any(|&square| !search.is_goal(square)) {
        return Some(Evidence::Frozen(frozen));
    }
    let is_short = matches!(shortage(floor, Motion::Push, &frozen, work_limit), Ok(Some(_)));
    is_short.then_some(Evidence::Shortage { fixed: frozen })
}

/// The arguments that need a search, for a level in which [`without_search`] finds nothing.
/// `work_limit` began with `work`.
pub(super) fn by_search(
    floor: &Floor,
    work: usize,
    work_limit: &mut WorkLimit,
) -> Option<Evidence> {
    let mut searches = vec![Search::new(floor, Motion::Push)];
    if floor.has_no_spare_target() {
        searches.push(Search::new(floor, Motion::Pull));
    }
    let mut undecided = Vec::new();
    for search in &mut searches {
        work_limit.allow(work / WHOLE_SHARE);
        undecided.push(
            match search.run(search.motion.origins(floor), FreeCrates::Vanish, work_limit) {
                Outcome::Lost(origins) => return Some(Evidence::Deadlock(search.motion, origins)),
                Outcome::Won => Vec::new(),
                Outcome::Open(origins) => origins,
            },
        );
    }
    for (size, free) in GROUPS {
        for (search, in_question) in searches.iter_mut().zip(&undecided) {
            let all = search.motion.origins(floor);
            let among = if free == FreeCrates::Vanish { in_question } else { all };
            let mut tried = Vec::new();
            for &middle in among {
                work_limit.allow(work / GROUP_SHARE);
                work_limit.spend(floor.len()).ok().filter(|()| !work_limit.is_exhausted())?;
                let group = nearest(floor, middle, among, size);
                if tried.contains(&group) {
                    continue;
                }
                if let Outcome::Lost(origins) = search.run(&group, free, work_limit) {
                    return Some(Evidence::Deadlock(search.motion, origins));
                }
                tried.push(group);
            }
        }
    }
    work_limit.allow(work / WHOLE_SHARE);
    match searches[0].run(&floor.crates, FreeCrates::Stay, work_limit) {
        Outcome::Lost(crates) => Some(Evidence::Deadlock(Motion::Push, crates)),
        _ => None,
    }
}

/// The `size` of `among` that are the shortest walk from `middle`, in rising order.
fn nearest(floor: &Floor, middle: Square, among: &[Square], size: usize) -> Vec<Square> {
    let is_among = floor.membership(among);
    let mut found = Vec::new();
    floor.flood(middle, &mut floor.blocked_by(&[]), &mut found);
    found.retain(|&square| is_among[square]);
    found.truncate(size);
    among.iter().copied().filter(|square| found.contains(square)).collect()
}
