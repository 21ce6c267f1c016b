//! What the marks of a map stand for, in any kind of game.

use crate::selection::Selection;
use crate::spanned::Spanned;
use crate::{Problem, Source, suggest};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::{BTreeMap, HashSet};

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

#[derive(Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected the name of a thing, or a list of names; keys such as `title` belong above [legend]"
)]
pub(crate) enum Names {
    One(String),
    Many(Vec<String>),
}

/// The name that stands for no thing at all.
pub(crate) const IGNORE: &str = "ignore";

/// Adds a file's marks to `legend`, and its other entries to `selections` in the order written.
pub(crate) fn extend<T: Named>(
    legend: &mut Legend<T>,
    selections: &mut Vec<Selection<T>>,
    keys: &LegendKeys,
    source: &Source,
) -> Result<(), Problem> {
    let mut keys: Vec<_> = keys.iter().collect();
    keys.sort_by_key(|(key, _)| key.span().start);
    for (key, names) in keys {
        match key.get_ref().parse::<char>() {
            Ok(mark) => _ = legend.insert(mark, things(names, source)?),
            Err(_) => {
                let entry = Selection::<T>::read(key.get_ref(), source, key.span().start)?;
                selections.push(Selection { things: things(names, source)?, ..entry });
            }
        }
    }
    let mut later = HashSet::new();
    selections.reverse();
    selections.retain(|entry| later.insert(entry.key.clone()));
    selections.reverse();
    Ok(())
}

fn things<T: Named>(names: &Spanned<Names>, source: &Source) -> Result<Vec<T>, Problem> {
    let listed = match names.get_ref() {
        Names::One(name) => std::slice::from_ref(name),
        Names::Many(names) => names,
    };
    let spelled = |name: &String| name.trim().to_lowercase().replace(['_', ' '], "-");
    let known = || T::ALL.iter().map(|thing| thing.name()).chain([IGNORE]);
    if let Some(name) = listed.iter().find(|name| !known().any(|known| known == spelled(name))) {
        let problem = source.problem(names.span().start, format!("unknown thing `{name}`"));
        return Err(problem.help(suggest(name, known())));
    }
    let is_listed = |thing: &T| listed.iter().any(|name| spelled(name) == thing.name());
    Ok(T::ALL.iter().copied().filter(is_listed).collect())
}

/// Advice on how to put a thing in a map.
pub(crate) fn how_to_add<T: Named>(legend: &Legend<T>, thing: T) -> String {
    match legend.iter().find(|(mark, things)| **things == [thing] && mark.is_ascii_graphic()) {
        Some((mark, _)) => format!("mark a cell with `{mark}`"),
        None => format!("this kind of map has no mark for `{}`; is the game right?", thing.name()),
    }
}
