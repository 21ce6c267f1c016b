//! The legend of a push game, for maps that look like one.

use super::classify::{Assignment, Batch, Catalog, Markers, ground, naming};
use super::output::{game_file, notes};
use super::scale::check_size;
use super::{Guess, legend};
use crate::legend::{Label, Rank};
use crate::map::Space;
use crate::vocabulary::{Lexicon, Name, Role, descriptive_text, name_of};
use std::sync::LazyLock;

/// Platformers have crates too, but seldom fit on one screen.
const MAX_COLUMNS: f64 = 32.0;

/// A name means the first of these that it has a word for.
const WORDS: &[(Role, &str)] = &[
    (Role::Enemy, "enemy enemies monster mob"),
    (Role::Npc, "npc"),
    (Role::Target, "target storage"),
    (Role::Crate, "crate box boulder"),
    (Role::Spikes, "spike"),
    (Role::Key, "key"),
    (Role::Lock, "lock door"),
    (Role::Start, "player hero spawn start"),
    (Role::Wall, "wall solid collision collide collider"),
    (Role::Floor, "floor ground"),
];

static LEXICON: LazyLock<Lexicon<Role>> = LazyLock::new(|| Lexicon::new(WORDS));

fn hint(label: &Label) -> Option<Assignment<'_>> {
    let role = match label.rank {
        Rank::Collision => Role::Wall,
        Rank::Layer if Name::new(name_of(label)).role() == Some(Role::Ignore) => Role::Ignore,
        _ => {
            let senses = LEXICON.read(descriptive_text(label)?);
            WORDS.iter().map(|(role, _)| *role).find(|&role| senses.contains(&Some(role)))?
        }
    };
    Some(Assignment { role, label })
}

fn assignment<'a>(batch: &Batch<'a>) -> Option<Assignment<'a>> {
    use Rank::{Class, Collision, Layer, Name, OfLayer, Property, Tag, Value};
    let ranks = [Class, Tag, Value, Property, Name, Collision, OfLayer, Layer];
    let assignment = ranks.into_iter().flat_map(|rank| batch.labels(rank)).find_map(hint)?;
    let scenery = batch.label(Layer).and_then(hint).filter(|layer| layer.role == Role::Ignore);
    Some(scenery.filter(|_| assignment.role == Role::Wall).unwrap_or(assignment))
}

/// A push game's file, if the maps have crates, and targets or an NPC.
pub(super) fn guess(spaces: &[Space]) -> Option<Guess> {
    let is_small =
        |space: &Space| space.first().bounds.size().0 <= MAX_COLUMNS * space.first().grid.0;
    if !spaces.iter().all(|space| is_small(space) && check_size(space).is_ok()) {
        return None;
    }
    let mut catalog = Catalog::new(spaces);
    catalog.batches.iter_mut().for_each(|batch| batch.assign(assignment(batch)));
    let has = |role| catalog.batches.iter().any(|batch| batch.role() == Some(role));
    let needs_gravity = |batch: &Batch| {
        let mut hints = batch.prototype.labels.iter().filter_map(naming::hint);
        hints.any(|hint| matches!(hint.role, Role::Ladder | Role::OneWay | Role::Slope))
    };
    if !has(Role::Crate) || catalog.batches.iter().any(needs_gravity) {
        return None;
    }
    let game = match (has(Role::Npc), has(Role::Target)) {
        (true, _) => "aventura",
        (false, true) => "sokoban",
        (false, false) => return None,
    };
    if !has(Role::Wall) {
        // Seen from above, a layer called `Ground` is walked on, unless there is nothing else.
        let is_alone = |batch: &Batch| !batch.is_tiles() || batch.role().is_some();
        if catalog.batches.iter().all(is_alone) {
            let floors = catalog.batches.iter_mut().filter(|it| it.role() == Some(Role::Floor));
            floors.for_each(|batch| batch.assignment = None);
        }
        ground::add_missing_ground(&mut catalog, &vec![Markers::default(); spaces.len()]);
    }
    let lines = legend::lines(&catalog);
    let text = game_file::heading(game, &["movement", "legend"])
        + &game_file::legend::<levelproof_push::Thing>(&lines, "");
    Some(Guess { text, notes: notes::of_push(game, &lines) })
}
