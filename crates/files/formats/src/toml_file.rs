//! What every TOML file of ours shares: the format version, and the keys that say what it is.

use levelproof_source::{Problem, Source, Spanned, parse_toml, parse_toml_without};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use toml::de::{DeTable, DeValue};

const FORMAT: i64 = 1;

/// The keys that any level, game, plan or campaign may have. They are read before the rest.
const HEADER: [&str; 5] = ["format", "game", "genre", "game_type", "guide"];

/// The keys that say what a file is.
#[derive(Deserialize)]
pub(crate) struct Outline {
    format: Option<Spanned<i64>>,
    pub(crate) game: Option<IgnoredAny>,
    pub(crate) map: Option<IgnoredAny>,
    #[serde(alias = "room")]
    pub(crate) rooms: Option<IgnoredAny>,
    // The likely misspelling still makes it a campaign, whose reader then suggests the key.
    #[serde(alias = "level")]
    pub(crate) levels: Option<IgnoredAny>,
}

impl Outline {
    pub(crate) fn is_campaign(&self) -> bool {
        self.levels.is_some() && self.map.is_none()
    }
}

/// Reads the version first, since a newer file's keys may all be unknown.
pub(crate) fn outline(source: &Source) -> Result<Outline, Problem> {
    let outline: Outline = parse_toml(source)?;
    match &outline.format {
        Some(format) if *format.get_ref() != FORMAT => {
            let cause = format!(
                "this file is in format {}, and this levelproof reads format {FORMAT}",
                format.get_ref()
            );
            let help =
                if *format.get_ref() > FORMAT { "update levelproof" } else { "write `format = 1`" };
            Err(source.problem(format.span().start, cause).help(help))
        }
        _ => Ok(outline),
    }
}

/// Refuses a level whose own keys come after a table's heading, which makes them that table's.
pub(crate) fn refuse_fallen_keys(source: &Source) -> Result<(), Problem> {
    let Ok(root) = DeTable::parse(source.text()) else { return Ok(()) };
    let mut owners: Vec<_> = root.get_ref().iter().map(|(name, it)| (name.get_ref(), it)).collect();
    while let Some((name, owner)) = owners.pop() {
        match owner.get_ref() {
            DeValue::Array(items) => owners.extend(items.iter().map(|item| (name, item))),
            DeValue::Table(table) => {
                let has_rows = |it: &DeValue| it.as_str().is_some_and(|text| text.contains('\n'));
                let map =
                    table.iter().find(|(key, it)| key.get_ref() == "map" && has_rows(it.get_ref()));
                if let Some((key, _)) = map {
                    let cause = format!(
                        "`map` comes after the table `{name}` begins, so it is part of that"
                    );
                    let help =
                        "move `game`, `map` and the level's other keys above the first [table]";
                    return Err(source.problem(key.span().start, cause).help(help));
                }
                owners.extend(table.iter().map(|(name, it)| (name.get_ref(), it)));
            }
            _ => {}
        }
    }
    Ok(())
}

/// Reads a TOML file of the current format, with errors in plain words.
pub fn read_toml<T: DeserializeOwned>(source: &Source) -> Result<T, Problem> {
    outline(source)?;
    parse_toml(source)
}

/// The keys that are particular to one kind of file.
pub(crate) fn body<T: DeserializeOwned>(source: &Source) -> Result<T, Problem> {
    parse_toml_without(source, &HEADER)
}
