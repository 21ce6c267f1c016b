//! A baseline's file: JSON, laid out so that a change to one level is a few lines of a diff.

use super::names::split;
use super::settings::Settings;
use crate::destination::store;
use crate::results::record::Record;
use levelproof_formats::{Files, Problem, Source};
use serde::{Deserialize, Serialize};
use serde_json::ser::{Formatter, PrettyFormatter, Serializer};
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

const FORMAT: u64 = 1;
const PROGRAM: &str = concat!("levelproof ", env!("CARGO_PKG_VERSION"));
const RESTORE: &str =
    "restore it from version control, or delete it and run again with --update-baseline";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Baseline {
    format: u64,
    pub written_by: String,
    /// Each set of settings that some level has, by a hash of it.
    settings: BTreeMap<String, Settings>,
    pub levels: Vec<Record>,
}

/// What is read first, since a newer file's other keys may all be unknown.
#[derive(Deserialize)]
struct Heading {
    format: Option<u64>,
    written_by: Option<String>,
}

impl Default for Baseline {
    fn default() -> Self {
        Self {
            format: FORMAT,
            written_by: PROGRAM.into(),
            settings: BTreeMap::new(),
            levels: Vec::new(),
        }
    }
}

impl Baseline {
    pub fn read(path: &Path, files: &dyn Files) -> Result<Self, Problem> {
        let source = files.source(path)?;
        let refuse = |cause: &str| Problem::new(source.name(), cause);
        let other = || {
            refuse("this file is not a baseline")
                .help("give --baseline another name, such as levelproof-baseline.json")
        };
        if source.text().trim().is_empty() {
            return Err(refuse("the baseline is empty").help(RESTORE));
        }
        if let Some(offset) = source.text().find("\n<<<<<<< ") {
            let help = "take either side whole, and run again with --update-baseline";
            return Err(source.problem(offset + 1, "the baseline has a merge conflict").help(help));
        }
        if !source.text().trim_start().starts_with('{') {
            return Err(refuse("this file is not a baseline, or is a damaged one")
                .help(format!("if it is one, {RESTORE}")));
        }
        match parse::<Heading>(&source)? {
            Heading { format: Some(FORMAT), written_by: Some(_) } => parse(&source),
            Heading { format: Some(format), written_by: Some(_) } if format > FORMAT => {
                let cause = format!(
                    "this baseline is in format {format}, and this levelproof reads format {FORMAT}"
                );
                Err(refuse(&cause).help("update levelproof"))
            }
            Heading { written_by: Some(_), .. } => {
                Err(refuse("the baseline is damaged: it has no known `format`").help(RESTORE))
            }
            Heading { .. } => Err(other()),
        }
    }

    pub fn is_by_this_version(&self) -> bool {
        self.written_by == PROGRAM
    }

    pub fn settings_of(&self, record: &Record) -> Option<&Settings> {
        self.settings.get(&record.settings)
    }

    /// A new baseline with some of this one's records, as they are.
    pub fn with_only<'a>(&self, records: impl Iterator<Item = &'a Record>) -> Self {
        let levels: Vec<_> = records.cloned().collect();
        let used = levels
            .iter()
            .filter_map(|it| Some((it.settings.clone(), self.settings_of(it)?.clone())));
        Self { settings: used.collect(), levels, ..Self::default() }
    }

    pub fn add(&mut self, mut record: Record, settings: Settings) {
        let text = serde_json::to_vec(&settings).expect("settings are plain text");
        record.settings = format!("{:08x}", crc32fast::hash(&text));
        self.settings.insert(record.settings.clone(), settings);
        let checksum = record.checksum();
        record.cache.iter_mut().for_each(|cache| cache.checksum.clone_from(&checksum));
        self.levels.push(record);
    }

    /// Writes it in an order that depends on nothing but the levels' names.
    pub fn write(&mut self, path: &Path) -> Result<(), Problem> {
        self.levels.sort_by_cached_key(|record| {
            let (file, choice) = split(&record.source);
            (
                file.to_owned(),
                choice.get(1..).and_then(|it| it.parse::<u64>().ok()),
                choice.to_owned(),
            )
        });
        let mut bytes = Vec::new();
        let layout = Layout { pretty: PrettyFormatter::new(), depth: 0 };
        self.serialize(&mut Serializer::with_formatter(&mut bytes, layout))
            .expect("a baseline is plain data");
        bytes.push(b'\n');
        // With CRLF from a checkout, say, the same text is left as it is.
        let is_same =
            |old: Vec<u8>| Source::decode("", &old).is_ok_and(|it| it.text().as_bytes() == bytes);
        if std::fs::read(path).is_ok_and(is_same) { Ok(()) } else { store(path, &bytes) }
    }
}

fn parse<T: serde::de::DeserializeOwned>(source: &Source) -> Result<T, Problem> {
    serde_json::from_str(source.text()).map_err(|error| {
        let lines = source.text().split_inclusive('\n').take(error.line().saturating_sub(1));
        let offset = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let message = error.to_string();
        let cause = match message.rsplit_once(" at line ") {
            _ if error.is_eof() => "it ends too soon",
            parts => parts.map_or(&message[..], |(cause, _)| cause),
        };
        let offset = source.text().floor_char_boundary(offset);
        source.problem(offset, format!("the baseline is damaged: {cause}")).help(RESTORE)
    })
}

/// Pretty down to the items of a level's lists, each of which is one line.
struct Layout {
    pretty: PrettyFormatter<'static>,
    depth: usize,
}

impl Layout {
    /// The file, its `levels`, a level, and one of its lists.
    const DEEPEST_PRETTY: usize = 4;

    fn is_pretty(&self) -> bool {
        self.depth <= Self::DEEPEST_PRETTY
    }
}

/// Forwards a method to the pretty formatter, or else writes the compact form.
macro_rules! laid_out {
    ($name:ident($($first:ident)?), $before:expr, $compact:expr, $after:expr) => {
        fn $name<W: ?Sized + Write>(&mut self, out: &mut W $(, $first: bool)?) -> io::Result<()> {
            self.depth += $before;
            let written = if self.is_pretty() { self.pretty.$name(out $(, $first)?) } else { out.write_all($compact.as_bytes()) };
            self.depth -= $after;
            written
        }
    };
}

impl Formatter for Layout {
    laid_out!(begin_array(), 1, "[", 0);
    laid_out!(end_array(), 0, "]", 1);
    laid_out!(begin_array_value(first), 0, if first { "" } else { "," }, 0);
    laid_out!(end_array_value(), 0, "", 0);
    laid_out!(begin_object(), 1, "{", 0);
    laid_out!(end_object(), 0, "}", 1);
    laid_out!(begin_object_key(first), 0, if first { "" } else { "," }, 0);
    laid_out!(begin_object_value(), 0, ":", 0);
    laid_out!(end_object_value(), 0, "", 0);
}
