//! From a source's text to a value, or to a problem with its place.

use super::deserializer::Item;
use super::error::{Error, Fault};
use crate::{Problem, Source, suggest};
use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};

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
    let root = parse_root(source, skipped)?;
    T::deserialize(&root).map_err(|error| to_problem(source, &root, skipped, error))
}

fn parse_root<'a>(source: &'a Source, skipped: &[&str]) -> Result<Item<'a>, Problem> {
    if source.text().len() > MAX_TOML_BYTES {
        let cause =
            format!("the file is too large: the limit for TOML is {} MiB", MAX_TOML_BYTES >> 20);
        return Err(Problem::new(source.name(), cause));
    }
    let mut root = DeTable::parse(source.text()).map_err(|error| syntax_problem(source, &error))?;
    if source.has_undecoded() {
        refuse_undecoded_keys(source, root.get_ref())?;
    }
    for &key in skipped {
        root.get_mut().remove(key);
    }
    Ok(Item::new(root.span(), DeValue::Table(root.into_inner())))
}

/// A key is a name by which something is found, so one that did not decode would match nothing.
fn refuse_undecoded_keys(source: &Source, table: &DeTable) -> Result<(), Problem> {
    for (key, value) in table {
        source.refuse_undecoded(key.span(), "this key")?;
        if let DeValue::Table(inner) = value.get_ref() {
            refuse_undecoded_keys(source, inner)?;
        }
    }
    Ok(())
}

fn syntax_problem(source: &Source, error: &toml::de::Error) -> Problem {
    // The parser's errors have no kinds. If it rewords this one, its own words are shown.
    let cause = match error.message().trim_end() {
        "cannot recurse further; max recursion depth met" => "this is nested too deeply",
        message => message,
    };
    with_typing_advice(source.problem(error.span().map_or(0, |span| span.start), cause))
}

fn to_problem(source: &Source, root: &Item, skipped: &[&str], error: Error) -> Problem {
    let offset = error.offset().unwrap_or(0);
    let problem = source.problem(offset, &error);
    match error.fault() {
        Fault::UnknownKey { name, known } => {
            let also_known = if root.has_key_at(offset) { skipped } else { &[] };
            problem.help(suggest(name, also_known.iter().chain(*known).copied()))
        }
        Fault::UnknownValue { name, known } => problem.help(suggest(name, known.iter().copied())),
        Fault::Other(_) => with_typing_advice(problem),
    }
}

/// Adds advice for what word processors and web pages do to a line, which is hard to see.
fn with_typing_advice(problem: Problem) -> Problem {
    let line = problem.place.as_ref().map_or("", |place| &place.excerpt);
    if line.contains(['“', '”', '‘', '’']) {
        problem.help("use straight quotes, not curly ones")
    } else if line.contains('\u{a0}') {
        problem.help("this line has a no-break space; retype its spaces")
    } else if line.starts_with("```") {
        problem.help("remove the Markdown fence")
    } else {
        problem
    }
}
