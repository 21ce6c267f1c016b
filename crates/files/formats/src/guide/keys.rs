//! `genre`, `game_type` and `guide`, which any file of ours may have.

use super::{Guide, Table, slug};
use levelproof_source::{Files, Problem, Source, Spanned, parse_toml, suggest};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

type Name = Option<Spanned<String>>;

/// The guide's keys of one file. `G` is how its `guide` is read.
#[derive(Deserialize)]
struct Keys<G> {
    genre: Name,
    game_type: Name,
    guide: Option<G>,
}

/// Other names for built-in genres.
const ALIASES: [(&str, &str); 7] = [
    ("fps", "shooter"),
    ("tps", "shooter"),
    ("platform", "platformer"),
    ("roguelite", "roguelike"),
    ("rogue-like", "roguelike"),
    ("openworld", "open-world"),
    ("sandbox", "open-world"),
];

/// What one file says about the guide.
pub(crate) struct GuideChanges<'a> {
    source: &'a Source,
    genre: Name,
    game_type: Name,
    table: Option<Arc<Table>>,
}

impl<'a> GuideChanges<'a> {
    /// Reads the keys of the file at `path`, if it has any of them.
    pub(crate) fn read(
        path: &Path,
        source: &'a Source,
        files: &dyn Files,
    ) -> Result<Option<Self>, Problem> {
        let Keys::<Spanned<toml::Value>> { genre, game_type, guide } = parse_toml(source)?;
        let table = match guide.as_ref().map(|guide| (guide.span().start, guide.get_ref())) {
            None if genre.is_none() && game_type.is_none() => return Ok(None),
            None => None,
            Some((offset, toml::Value::String(name))) => {
                let path = path.parent().unwrap_or(Path::new("")).join(name.replace('\\', "/"));
                let file = files.source(&path).map_err(|problem| {
                    let cause = format!("guide file {}: {}", problem.file, problem.cause);
                    source.problem(offset, cause).help_from(problem)
                })?;
                Some(parse_toml(&file)?)
            }
            Some(_) => parse_toml::<Keys<Table>>(source)?.guide,
        };
        Ok(Some(Self { source, genre, game_type, table: table.map(Arc::new) }))
    }

    /// `guide`, with these laid over it.
    pub(crate) fn over(&self, guide: &Guide) -> Result<Guide, Problem> {
        let tables: Vec<_> = guide.tables.iter().chain(&self.table).cloned().collect();
        let genre = self.known(&self.genre, "genre", &tables, |table| &table.genres)?;
        let kind = self.known(&self.game_type, "game type", &tables, |table| &table.game_types)?;
        Ok(Guide::resolve(genre.or(guide.genre.clone()), kind.or(guide.game_type.clone()), tables))
    }

    fn known(
        &self,
        name: &Name,
        noun: &str,
        tables: &[Arc<Table>],
        rows: fn(&Table) -> &BTreeMap<String, Table>,
    ) -> Result<Option<String>, Problem> {
        let Some(name) = name else { return Ok(None) };
        let known: BTreeSet<_> =
            tables.iter().flat_map(|table| rows(table).keys()).map(|key| slug(key)).collect();
        let given = slug(name.get_ref());
        let alias = ALIASES.iter().find(|(alias, _)| *alias == given).map(|(_, usual)| *usual);
        let found = known.get(&given).or_else(|| known.get(alias?));
        found.cloned().map(Some).ok_or_else(|| {
            self.source
                .problem(name.span().start, format!("unknown {noun} `{name}`"))
                .help(suggest(&given, known.iter().map(String::as_str)))
        })
    }
}
