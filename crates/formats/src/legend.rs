//! What the marks of a map stand for, in any kind of game.

use crate::{Problem, Source, suggest};
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::Spanned;

/// What each mark of a map stands for.
pub(crate) type Legend<T = levelproof_push::Thing> = BTreeMap<char, Vec<T>>;

/// A file's `[legend]`.
pub(crate) type LegendKeys = BTreeMap<Spanned<String>, Spanned<Names>>;

/// Something that a legend can name.
pub(crate) trait Named: Copy + PartialEq + 'static {
    const ALL: &[Self];

    fn name(self) -> &'static str;
}

impl Named for levelproof_push::Thing {
    const ALL: &[Self] = &Self::ALL;

    fn name(self) -> &'static str {
        self.name()
    }
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "expected the name of a thing, or a list of names; keys such as `title` belong above [legend]"
)]
pub(crate) enum Names {
    One(String),
    Many(Vec<String>),
}

pub(crate) fn extend<T: Named>(
    legend: &mut Legend<T>,
    keys: &LegendKeys,
    source: &Source,
) -> Result<(), Problem> {
    for (key, names) in keys {
        let Ok(mark) = key.get_ref().parse::<char>() else {
            let cause = format!("a legend's mark is one character, and `{}` is not", key.get_ref());
            return Err(source
                .problem(key.span().start, cause)
                .help("if it is a key of the level, move it above [legend]"));
        };
        let all = || T::ALL.iter().copied();
        let thing = |name: &String| {
            let spelling = name.trim().to_lowercase().replace(['_', ' '], "-");
            all().find(|thing| thing.name() == spelling).ok_or_else(|| {
                let problem = source.problem(names.span().start, format!("unknown thing `{name}`"));
                problem.help(suggest(name, all().map(T::name)))
            })
        };
        let listed = match names.get_ref() {
            Names::One(name) => std::slice::from_ref(name),
            Names::Many(names) => names,
        };
        let things = listed.iter().map(thing).collect::<Result<Vec<_>, _>>()?;
        legend.insert(mark, all().filter(|thing| things.contains(thing)).collect());
    }
    Ok(())
}

/// Advice on how to put a thing in a map.
pub(crate) fn how_to_add<T: Named>(legend: &Legend<T>, thing: T) -> String {
    match legend.iter().find(|(mark, things)| **things == [thing] && mark.is_ascii_graphic()) {
        Some((mark, _)) => format!("mark a cell with `{mark}`"),
        None => format!("this kind of map has no mark for `{}`; is the game right?", thing.name()),
    }
}
