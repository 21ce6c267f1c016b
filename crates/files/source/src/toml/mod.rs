//! TOML files, read with the position of each value and with errors that talk to a designer.

mod spanned;

pub use spanned::Spanned;

use crate::{Problem, Source, suggest};
use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue, Deserializer, Error};

/// The size of the largest TOML file, since parsing one can take 80 times its size in memory.
pub const MAX_TOML_BYTES: usize = 1 << 20;

/// Reads a whole TOML file into a `T`.
pub fn parse_toml<T: DeserializeOwned>(source: &Source) -> Result<T, Problem> {
    parse_toml_without(source, &[])
}

/// Reads all but the `skipped` keys of the top table. Advice for a misspelt key still offers them.
pub fn parse_toml_without<T: DeserializeOwned>(
    source: &Source,
    skipped: &[&str],
) -> Result<T, Problem> {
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
        problem.maybe_help(help.map(str::to_owned))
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
