//! The exit, by its name, by the map that it leads to, and by there being one in each level.

use super::{Candidate, gap, own_labels, own_role};
use crate::geometry::Rect;
use crate::guess::classify::catalog::{Batch, Catalog};
use crate::legend::{Label, Rank};
use crate::vocabulary::{Name, Role, Sense, descriptive_name, name_of};
use std::collections::HashSet;

/// `Exit`, `Goal` or `End`.
const CERTAIN: f64 = 6.0;
/// `Flag`, which may be a checkpoint.
const LIKELY: f64 = 4.0;
/// `Door` or `Portal`, which may lead anywhere.
const POSSIBLE: f64 = 3.0;
/// `Trophy` or `Castle`, which may be a prop.
const FAINT: f64 = 2.0;
/// What leading to another map adds.
const LINK_BONUS: f64 = 3.0;
/// What being the only one in every level adds.
const SINGLE_BONUS: f64 = 2.0;
/// What a locked or secret door loses to a plain one.
const LOCK_PENALTY: f64 = 0.5;
const MIN_SCORE: f64 = 2.5;
/// In tiles: a door this near the start is the way in.
const ENTRANCE_DISTANCE: f64 = 2.0;

fn word_score(name: &Name) -> Option<f64> {
    use Sense::{Arrival, Door, End, Entrance, Exit, Flag, Locked, Not, Note, Player, Prize};
    use Sense::{Control, Key, Secret};
    if name.has_any(&[Not, Note, Sense::Start, Sense::Path, Sense::Enemy])
        || name.ends_with(&[Key, Control])
    {
        return None;
    }
    match name.role() {
        None if name.has(Exit) && name.has_any(&[Secret, Key, Control]) => {
            Some(POSSIBLE - LOCK_PENALTY)
        }
        None | Some(Role::Pickup) if name.has(Exit) => Some(CERTAIN),
        Some(Role::Wall) if name.has(Exit) => Some(POSSIBLE),
        Some(_) => None,
        None if name.has(End) && name.is_only(&[End, Door, Flag, Prize, Player]) => Some(CERTAIN),
        // A door's target is where the player comes out, and a target alone is where to go.
        None if name.has_any(&[Arrival, Entrance]) => name.is_only(&[Arrival]).then_some(FAINT),
        None if name.has(Flag) => Some(LIKELY),
        None if name.has(Door) && name.has_any(&[Locked, Secret, Key]) => {
            Some(POSSIBLE - LOCK_PENALTY)
        }
        None if name.has(Door) => Some(POSSIBLE),
        None => name.has_any(&[Prize, End]).then_some(FAINT),
    }
}

/// A map's name, however a property spells its file.
fn map_key(text: &str) -> String {
    let file = text.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    let mut endings = [".tmx", ".tmj", ".json", ".lua"].into_iter();
    endings.find_map(|ending| file.strip_suffix(ending)).unwrap_or(&file).to_owned()
}

pub(super) struct ExitFinder<'s, 'a> {
    catalog: &'s Catalog<'a>,
    map_keys: HashSet<String>,
}

impl<'s, 'a> ExitFinder<'s, 'a> {
    pub(super) fn new(catalog: &'s Catalog<'a>) -> Self {
        let names: HashSet<_> = catalog.batches.iter().map(|batch| batch.map).collect();
        Self { catalog, map_keys: names.into_iter().map(map_key).collect() }
    }

    /// Whether an object's name or one of its properties names another map.
    fn leads_elsewhere(&self, batch: &Batch) -> bool {
        let is_other = |text: &str| {
            let is_name = text.contains(char::is_alphabetic) && !matches!(text, "true" | "false");
            is_name && map_key(text) != map_key(batch.map)
        };
        let is_known = |text: &str| is_other(text) && self.map_keys.contains(&map_key(text));
        let is_link = |key: &str| {
            let name = Name::new(key);
            name.has_any(&[Sense::Level, Sense::Exit])
                && name.is_only(&[Sense::Level, Sense::Exit, Sense::End, Sense::Arrival])
        };
        let mut properties = batch.prototype.properties.iter();
        !batch.is_tiles()
            && (batch.label(Rank::Name).is_some_and(|name| is_known(name_of(name)))
                || properties
                    .any(|(key, value)| is_known(value) || is_link(key) && is_other(value)))
    }

    /// A candidate for each copy of a batch.
    fn candidates(&self, index: usize) -> Vec<Candidate<'a>> {
        let batch = &self.catalog.batches[index];
        let is_something_else = match own_role(batch) {
            _ if batch.role() == Some(Role::Start) => return Vec::new(),
            None => !matches!(batch.role(), None | Some(Role::Ignore | Role::Wall | Role::Pickup)),
            Some(_) => true,
        };
        let link = if self.leads_elsewhere(batch) { LINK_BONUS } else { 0.0 };
        let scored = |label: &'a Label| {
            let words = word_score(&descriptive_name(label)?)?;
            let is_certain = words == CERTAIN;
            let is_layer = label.rank == Rank::Layer;
            let is_prop = batch.role() == Some(Role::Ignore) && link == 0.0;
            let is_doubtful = is_something_else || is_prop;
            // A castle drawn in many tiles is a place, and no one thing.
            let is_spread = (is_layer || batch.is_tiles())
                && words <= FAINT
                && self.catalog.count_in(label, batch.level) > 1;
            if is_doubtful && (is_layer || !is_certain) || is_spread {
                return None;
            }
            Some((label, words + SINGLE_BONUS * self.catalog.single_share(label), is_certain))
        };
        let all = own_labels(batch).chain(batch.label(Rank::Layer)).filter_map(scored);
        let named = all.reduce(|best, next| if next.1 > best.1 { next } else { best });
        let linked = || {
            let label = batch.plain_label().filter(|_| link > 0.0 && !is_something_else)?;
            Some((label, 0.0, false))
        };
        let Some((label, score, is_certain)) = named.or_else(linked) else { return Vec::new() };
        let candidate =
            |area| Candidate { batch: index, area, label, score: score + link, is_certain };
        batch.boxes().map(candidate).collect()
    }

    /// The likeliest exit in a level, and of several as likely, the farthest from the start.
    pub(super) fn best(&self, level: usize, start: Option<Rect>) -> Option<Candidate<'a>> {
        let level = &self.catalog.levels[level];
        let distance = |candidate: &Candidate| match start {
            Some(start) => gap(start, candidate.area),
            None => candidate.area.left,
        };
        let is_way_in = |candidate: &Candidate| {
            let least = if candidate.is_certain { 0.0 } else { ENTRANCE_DISTANCE * level.tile };
            start.is_some() && distance(candidate) < least
        };
        let all = level.batches.clone().flat_map(|index| self.candidates(index));
        all.filter(|it| it.score >= MIN_SCORE && !is_way_in(it)).max_by(|one, other| {
            // A door to a bonus room has much in its favour, but not beside one that is called the exit.
            let by_name = one.is_certain.cmp(&other.is_certain);
            let by_score = one.score.total_cmp(&other.score);
            by_name.then(by_score).then(distance(one).total_cmp(&distance(other)))
        })
    }
}
