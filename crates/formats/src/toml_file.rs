//! What every TOML file of ours shares: the format version, and errors that talk to a designer.

use crate::spanned::Spanned;
use crate::{Problem, Source, suggest};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

const FORMAT: i64 = 1;

/// Parsing TOML can take 80 times its size in memory. The largest map is a sixteenth of this.
const MOST_BYTES: usize = 1 << 20;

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

/// Reads a TOML file of the current format, with errors in plain words.
pub fn read_toml<T: DeserializeOwned>(source: &Source) -> Result<T, Problem> {
    outline(source)?;
    parse(source)
}

pub(crate) fn parse<T: DeserializeOwned>(source: &Source) -> Result<T, Problem> {
    if source.text().len() > MOST_BYTES {
        let cause =
            format!("the file is too large: the limit for TOML is {} MiB", MOST_BYTES >> 20);
        return Err(Problem::new(source.name(), cause));
    }
    toml::from_str(source.text()).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let message = error.message().trim_end();
        unknown_name(source, offset, message).unwrap_or_else(|| {
            let problem = source.problem(offset, in_plain_words(message));
            let help = problem.place.as_ref().and_then(|place| typing_advice(&place.excerpt));
            Problem { help: help.map(str::to_owned), ..problem }
        })
    })
}

fn unknown_name(source: &Source, offset: usize, message: &str) -> Option<Problem> {
    [("unknown field `", "key"), ("unknown variant `", "value")].into_iter().find_map(
        |(prefix, noun)| {
            let (given, known) = message.strip_prefix(prefix)?.split_once("`, expected")?;
            let help = suggest(given, known.split('`').skip(1).step_by(2));
            Some(source.problem(offset, format!("unknown {noun} `{given}`")).help(help))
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
