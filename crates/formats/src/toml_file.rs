//! What every TOML file of ours shares: the format version, and errors that talk to a designer.

use crate::{Problem, Source, suggest};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use toml::Spanned;

const FORMAT: i64 = 1;

/// The keys that say what a file is.
#[derive(Deserialize)]
pub(crate) struct Outline {
    format: Option<Spanned<i64>>,
    pub(crate) game: Option<IgnoredAny>,
    pub(crate) map: Option<IgnoredAny>,
    pub(crate) levels: Option<IgnoredAny>,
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

pub(crate) fn parse<T: DeserializeOwned>(source: &Source) -> Result<T, Problem> {
    toml::from_str(source.text()).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let message = error.message().trim_end();
        for (prefix, noun) in [("unknown field `", "key"), ("unknown variant `", "value")] {
            if let Some((given, known)) =
                message.strip_prefix(prefix).and_then(|rest| rest.split_once("`, expected"))
            {
                let help = suggest(given, known.split('`').skip(1).step_by(2));
                return source.problem(offset, format!("unknown {noun} `{given}`")).help(help);
            }
        }
        let plain = [
            ("missing field", "missing key"),
            ("expected u32", "expected a whole number, 0 or more"),
            ("expected i64", "expected a whole number"),
        ];
        source.problem(
            offset,
            plain.iter().fold(message.to_owned(), |message, (from, to)| message.replace(from, to)),
        )
    })
}
