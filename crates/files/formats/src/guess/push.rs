//! The legend of a push game, for maps that look like one.

use super::markers::Markers;
use super::role::Role;
use super::survey::{Batch, Choice, Survey, name_of};
use super::vocabulary::Name;
use super::words::Lexicon;
use super::{Guess, check_size, ground, legend, naming, summary, writing};
use crate::legend::{Label, Rank};
use crate::map::Space;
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

fn hint(label: &Label) -> Option<Choice<'_>> {
    let role = match label.rank {
        Rank::Collision => Role::Wall,
        Rank::Layer if Name::new(name_of(label)).role() == Some(Role::Ignore) => Role::Ignore,
        _ => {
            let senses = LEXICON.read(naming::telling_text(label)?);
            WORDS.iter().map(|(role, _)| *role).find(|&role| senses.contains(&Some(role)))?
        }
    };
    Some(Choice { role, label })
}

fn choice<'a>(batch: &Batch<'a>) -> Option<Choice<'a>> {
    use Rank::{Class, Collision, Layer, Name, OfLayer, Property, Tag, Value};
    let ranks = [Class, Tag, Value, Property, Name, Collision, OfLayer, Layer];
    let choice = ranks.into_iter().flat_map(|rank| batch.labels(rank)).find_map(hint)?;
    let scenery = batch.label(Layer).and_then(hint).filter(|layer| layer.role == Role::Ignore);
    Some(scenery.filter(|_| choice.role == Role::Wall).unwrap_or(choice))
}

/// A push game's file, if the maps have crates, and targets or an NPC.
pub(super) fn guess(spaces: &[Space]) -> Option<Guess> {
    let is_small =
        |space: &Space| space.first().bounds.size().0 <= MAX_COLUMNS * space.first().grid.0;
    if !spaces.iter().all(|space| is_small(space) && check_size(space).is_ok()) {
        return None;
    }
    let mut survey = Survey::new(spaces);
    survey.batches.iter_mut().for_each(|batch| batch.choose(choice(batch)));
    let has = |role| survey.batches.iter().any(|batch| batch.role() == Some(role));
    let needs_gravity = |batch: &Batch| {
        let mut hints = batch.prototype.labels.iter().filter_map(naming::hint);
        hints.any(|hint| matches!(hint.role, Role::Ladder | Role::OneWay | Role::Slope))
    };
    if !has(Role::Crate) || survey.batches.iter().any(needs_gravity) {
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
        if survey.batches.iter().all(is_alone) {
            let floors = survey.batches.iter_mut().filter(|it| it.role() == Some(Role::Floor));
            floors.for_each(|batch| batch.choice = None);
        }
        ground::add_missing_ground(&mut survey, &vec![Markers::default(); spaces.len()]);
    }
    let lines = legend::lines(&survey);
    let text = writing::heading(game, &["movement", "legend"])
        + &writing::legend::<levelproof_push::Thing>(&lines, "");
    Some(Guess { text, notes: summary::of_push(game, &lines) })
}
