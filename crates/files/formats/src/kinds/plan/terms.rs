//! One spelling for each type, element and stage that the guide's tables use.

use crate::guide::slug;

const SPELLINGS: &[(&str, &[&str])] = &[
    ("entrance", &["start", "entry"]),
    ("exit", &["end", "goal"]),
    ("combat", &["fight", "battle", "arena", "combat-arena"]),
    ("mini-boss", &["miniboss"]),
    ("boss", &["boss-arena", "boss-fight"]),
    ("treasure", &["loot"]),
    ("shop", &["store"]),
    ("hub", &["town", "town-hub"]),
    ("secret", &["secret-area"]),
    ("dungeon", &["dungeon-zone"]),
    ("resource", &["resource-node"]),
    ("quest", &["quest-marker"]),
    ("collectible", &["collectable"]),
    ("sight-line", &["sightline", "line-of-sight"]),
    ("verticality", &["vertical"]),
    ("spawn", &["spawn-point"]),
    ("aha", &["aha!", "aha-moment"]),
    ("introduce", &["intro", "introduction"]),
    ("apply", &["application"]),
    ("master", &["mastery"]),
];

pub(super) fn term(written: &str) -> String {
    let written = slug(written);
    let word = written.strip_suffix("-room").unwrap_or(&written);
    let singular = word.strip_suffix('s').unwrap_or(word);
    let usual = SPELLINGS.iter().find(|(usual, others)| {
        *usual == singular || others.contains(&word) || others.contains(&singular)
    });
    usual.map_or(word, |(usual, _)| usual).to_owned()
}
