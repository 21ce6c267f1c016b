//! The start, by its name and by there being one in each level.

use super::{Candidate, own_labels, own_role};
use crate::guess::classify::catalog::Catalog;
use crate::legend::{Label, Rank};
use crate::vocabulary::{Name, Role, Sense, descriptive_name};

/// `Player` or `Start`.
const CERTAIN: f64 = 6.0;
/// `Spawn`, which may be an enemy's.
const LIKELY: f64 = 4.0;
/// `Entrance`, or `Player` among unknown words.
const POSSIBLE: f64 = 2.0;
/// What being the only one in every level adds.
const SINGLE_BONUS: f64 = 4.0;
const MIN_SCORE: f64 = 4.0;
/// A level has no more starts than this, for its players or its entrances.
const MAX_STARTS: usize = 16;
/// The same, for a name that is less than certain.
const MAX_DOUBTFUL_STARTS: usize = 4;

fn word_score(name: &Name) -> Option<f64> {
    use Sense::{Door, End, Entrance, Exit, Flag, Not, Player, Spawn, Start};
    let own_words = [Player, Start, Spawn, Entrance, Door, Flag];
    if name.role().is_some() || name.has_any(&[Exit, End, Not, Sense::Enemy]) {
        None
    } else if !name.is_only(&own_words) {
        name.has_any(&[Player, Start]).then_some(POSSIBLE)
    } else if name.has_any(&[Player, Start]) {
        Some(CERTAIN)
    } else if name.has(Spawn) {
        Some(LIKELY)
    } else {
        name.has(Entrance).then_some(POSSIBLE)
    }
}

fn candidate<'a>(catalog: &Catalog<'a>, index: usize) -> Option<Candidate<'a>> {
    let batch = &catalog.batches[index];
    let is_something_else = !matches!(own_role(batch), None | Some(Role::Ignore));
    let is_a_way_out = || {
        let mut names = own_labels(batch).filter_map(descriptive_name);
        names.any(|name| name.has_any(&[Sense::Exit, Sense::End, Sense::Door, Sense::Flag]))
    };
    let scored = |label: &'a Label| {
        let mut words = word_score(&descriptive_name(label)?)?;
        if label.rank == Rank::Layer {
            // A layer of spawn points holds all that the game spawns.
            words = Some(words.min(LIKELY)).filter(|_| !is_a_way_out())?;
        }
        let is_certain = words == CERTAIN;
        let most = if is_certain { MAX_STARTS } else { MAX_DOUBTFUL_STARTS };
        if catalog.count_in(label, batch.level) > most || is_something_else && !is_certain {
            return None;
        }
        let score = words + SINGLE_BONUS * catalog.single_share(label);
        Some(Candidate { batch: index, area: batch.boxes().next()?, label, score, is_certain })
    };
    let all = own_labels(batch).chain(batch.label(Rank::Layer)).filter_map(scored);
    all.reduce(|best, next| if next.score > best.score { next } else { best })
}

/// The likeliest start in a level, and of several as likely, the leftmost.
pub(super) fn best<'a>(catalog: &Catalog<'a>, level: usize) -> Option<Candidate<'a>> {
    let all = catalog.levels[level].batches.clone().filter_map(|index| candidate(catalog, index));
    all.filter(|candidate| candidate.score >= MIN_SCORE).max_by(|one, other| {
        one.score.total_cmp(&other.score).then(other.area.left.total_cmp(&one.area.left))
    })
}
