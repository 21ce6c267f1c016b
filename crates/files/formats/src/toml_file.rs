//! What every TOML file of ours shares: the format version, and errors that talk to a designer.

use crate::spanned::Spanned;
use crate::{Problem, Source, suggest};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use toml::de::{DeTable, DeValue, Deserializer, Error};

const FORMAT: i64 = 1;

/// The largest TOML file, since parsing one can take 80 times its size in memory.
pub const MAX_TOML_BYTES: usize = 1 << 20;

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
    let outline: Outline = parse(source)?;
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
    parse(source)
}

pub(crate) fn parse<T: DeserializeOwned>(source: &Source) -> Result<T, Problem> {
    parse_without(source, &[])
}

/// The keys that are particular to one kind of file.
pub(crate) fn body<T: DeserializeOwned>(source: &Source) -> Result<T, Problem> {
    parse_without(source, &HEADER)
}

fn parse_without<T: DeserializeOwned>(source: &Source, skipped: &[&str]) -> Result<T, Problem> {
    if source.text().len() > MAX_TOML_BYTES {
        let cause =
            format!("the file is too large: the limit for TOML is {} MiB", MAX_TOML_BYTES >> 20);
        return Err(Problem::new(source.name(), cause));
    }
    let mut root = DeTable::parse(source.text()).map_err(|error| problem(source, &error, &[]))?;
    refuse_undecoded_keys(source, root.get_ref())?;
    for &key in skipped {
        root.get_mut().remove(key);
    }
    let top_keys: Vec<_> = root.get_ref().keys().map(|key| key.span()).collect();
    T::deserialize(Deserializer::from(root)).map_err(|error| {
        let is_at_top = error.span().is_some_and(|span| top_keys.contains(&span));
        problem(source, &error, if is_at_top { skipped } else { &[] })
    })
}

/// A key is a name by which something is found, such as a legend's mark or selector.
fn refuse_undecoded_keys(source: &Source, table: &DeTable) -> Result<(), Problem> {
    for (key, value) in table.iter().filter(|_| source.has_undecoded()) {
        source.refuse_undecoded(key.span(), "this key")?;
        if let DeValue::Table(inner) = value.get_ref() {
            refuse_undecoded_keys(source, inner)?;
        }
    }
    Ok(())
}

/// `skipped` are keys that would do in the error's place, besides those that it lists.
fn problem(source: &Source, error: &Error, skipped: &[&str]) -> Problem {
    let offset = error.span().map_or(0, |span| span.start);
    let message = error.message().trim_end();
    unknown_name(source, offset, message, skipped).unwrap_or_else(|| {
        let problem = source.problem(offset, in_plain_words(message));
        let help = problem.place.as_ref().and_then(|place| typing_advice(&place.excerpt));
        Problem { help: help.map(str::to_owned), ..problem }
    })
}

fn unknown_name(
    source: &Source,
    offset: usize,
    message: &str,
    skipped: &[&str],
) -> Option<Problem> {
    [("unknown field `", "key"), ("unknown variant `", "value")].into_iter().find_map(
        |(prefix, noun)| {
            let (given, known) = message.strip_prefix(prefix)?.split_once("`, expected")?;
            let known = skipped.iter().copied().chain(known.split('`').skip(1).step_by(2));
            let problem = source.problem(offset, format!("unknown {noun} `{given}`"));
            Some(problem.help(suggest(given, known)))
        },
    )
}

fn in_plain_words(message: &str) -> String {
    message
        .replace("missing field", "missing key")
        .replace("expected u32", "expected a whole number, 0 or more")
        .replace("expected f64", "expected a number")
        .replace("expected a sequence", "expected a list")
        .replace("expected i64", "expected a whole number")
        .replace("cannot recurse further; max recursion depth met", "this is nested too deeply")
}

/// Advice for what word processors and web pages do to a line, which is hard to see.
fn typing_advice(line: &str) -> Option<&'static str> {
    if line.contains(['“', '”', '‘', '’']) {
        Some("use straight quotes, not curly ones")
    } else if line.contains('\u{a0}') {
        Some("this line has a no-break space; retype its spaces")
    } else if line.starts_with("```") {
        Some("remove the Markdown fence")
    } else {
        None
    }
}
