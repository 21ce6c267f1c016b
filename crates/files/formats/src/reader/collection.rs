//! The levels of one file: how each is named, and how one is picked.

use crate::kinds::with_entry;
use crate::map::LegendWarning;
use crate::{Loaded, Story, Text};
use levelproof_source::{Problem, explain_undecoded, suggest};
use std::collections::HashSet;

/// The levels of one file, in order. A bad level keeps its place among the others.
#[derive(Clone, Debug, Default)]
pub struct Collection {
    /// Each level, or why it was refused.
    pub levels: Vec<Result<Loaded, Problem>>,
    /// What a campaign says besides its levels.
    pub story: Option<Story>,
}

impl Collection {
    pub(crate) fn of(levels: Vec<Result<Loaded, Problem>>) -> Self {
        Self { levels, story: None }
    }

    /// Gives the first level the warnings. With none to take them, they may explain the first fault.
    pub(crate) fn with_legend_warnings(mut self, warnings: Vec<LegendWarning>) -> Self {
        if let Some(level) = self.levels.iter_mut().flatten().next() {
            level.warnings_mut().add_about_legend(warnings);
        } else if let Some(Err(problem)) = self.levels.first_mut() {
            let help = problem.help.take().into_iter();
            let notes = warnings.iter().take(3).map(|it| format!("note that {}", it.problem));
            problem.help = help.chain(notes).reduce(|all, next| format!("{all}; {next}"));
        }
        self
    }

    /// Gives the first level the warnings of bytes that are not UTF-8, and explains errors by them.
    pub(crate) fn with_undecoded(mut self, warnings: Vec<Problem>) -> Self {
        for error in self.levels.iter_mut().filter_map(|level| level.as_mut().err()) {
            explain_undecoded(error, &warnings);
        }
        if let Some(level) = self.levels.iter_mut().flatten().next() {
            level.warnings_mut().undecoded = warnings;
        }
        self
    }

    /// Gives each level the target that picks it from a file of this name.
    pub(crate) fn with_sources(mut self, file: &str) -> Self {
        let several = self.levels.len() > 1;
        let mut titles = HashSet::new();
        for (number, level) in (1..).zip(&mut self.levels) {
            let is_new = titles_of(level).first().is_some_and(|title| titles.insert(folded(title)));
            match level {
                Ok(loaded) if several => {
                    let name = loaded.name_in_editor().filter(|_| is_new).map(str::to_owned);
                    let choice = name.unwrap_or_else(|| number.to_string());
                    with_entry!(loaded, entry => entry.source = format!("{file}#{choice}"))
                }
                Ok(loaded) => with_entry!(loaded, entry => entry.source = file.to_owned()),
                Err(problem) if several => {
                    problem.cause = format!("level {number}: {}", problem.cause)
                }
                Err(_) => {}
            }
        }
        self
    }

    /// Keeps one level, with the file's warnings: by its number from 1, or else by its title.
    pub(crate) fn pick(&self, choice: &str, file: &str) -> Result<Self, Problem> {
        let count = self.levels.len();
        let titles = || self.levels.iter().map(titles_of);
        let number = choice.trim().parse::<usize>().ok();
        let by_number =
            number.filter(|number| (1..=count).contains(number)).map(|number| number - 1);
        let Some(index) = by_number.or_else(|| {
            titles().position(|titles| titles.iter().any(|title| folded(title) == folded(choice)))
        }) else {
            let shown: Vec<_> = titles().filter_map(|titles| titles.into_iter().next()).collect();
            let help = if number.is_some() || shown.is_empty() {
                format!("its levels are numbered 1 to {count}")
            } else {
                suggest(choice, shown.iter().map(String::as_str))
            };
            return Err(Problem::new(file, format!("there is no level `{choice}`")).help(help));
        };
        let mut picked = self.levels[index].clone();
        let first = self.levels.iter().position(Result::is_ok).filter(|&first| first != index);
        if let (Ok(level), Some(Ok(first))) = (&mut picked, first.map(|first| &self.levels[first]))
        {
            level.warnings_mut().add_about_legend(first.warnings().about_legend().to_vec());
        }
        Ok(Self::of(vec![picked]))
    }
}

/// A level's title in each language, English first. A level that was refused keeps its title.
fn titles_of(level: &Result<Loaded, Problem>) -> Vec<String> {
    match level {
        Ok(loaded) => loaded.title().map(Text::spellings).unwrap_or_default(),
        Err(problem) => problem.part_names().to_vec(),
    }
}

/// A title without what does not tell it from another: letter case and outer spaces.
fn folded(title: &str) -> String {
    title.trim().to_lowercase()
}
