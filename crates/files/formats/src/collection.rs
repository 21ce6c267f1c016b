//! The levels of one file: how each is named, and how one is picked.

use crate::with_entry;
use crate::{Loaded, Problem, Story, Text, encoding, suggest};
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
    pub(crate) fn warned(mut self, warnings: Vec<Problem>) -> Self {
        if let Some(level) = self.levels.iter_mut().flatten().next() {
            level.add_legend_warnings(warnings);
        } else if let Some(Err(problem)) = self.levels.first_mut() {
            let help = problem.help.take().into_iter();
            let notes = warnings.iter().take(3).map(|warning| format!("note that {warning}"));
            problem.help = help.chain(notes).reduce(|all, next| format!("{all}; {next}"));
        }
        self
    }

    /// Gives the first level the warnings of bytes that are not UTF-8, and explains errors by them.
    pub(crate) fn decoded(mut self, warnings: Vec<Problem>) -> Self {
        for error in self.levels.iter_mut().filter_map(|level| level.as_mut().err()) {
            encoding::explain(error, &warnings);
        }
        if let Some(level) = self.levels.iter_mut().flatten().next() {
            with_entry!(level, entry => entry.undecoded = warnings);
        }
        self
    }

    /// Gives each level the target that picks it from a file of this name.
    pub(crate) fn named(mut self, file: &str) -> Self {
        let several = self.levels.len() > 1;
        let mut titles = HashSet::new();
        for (number, level) in (1..).zip(&mut self.levels) {
            let title =
                level.as_ref().map_or_else(|problem| problem.title.as_deref(), Loaded::title);
            let is_new =
                title.is_some_and(|title| titles.insert(title.english().trim().to_lowercase()));
            match level {
                Ok(loaded) if several => {
                    let name = loaded.drawn_name().filter(|_| is_new).map(str::to_owned);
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
        let titles = || {
            self.levels.iter().map(|level| match level {
                Ok(loaded) => loaded.title(),
                Err(problem) => problem.title.as_deref(),
            })
        };
        let number = choice.trim().parse::<usize>().ok();
        let by_number =
            number.filter(|number| (1..=count).contains(number)).map(|number| number - 1);
        let Some(index) = by_number.or_else(|| {
            titles().position(|title| title.is_some_and(|title| title.is_named(choice)))
        }) else {
            let help = if number.is_some() || titles().flatten().next().is_none() {
                format!("its levels are numbered 1 to {count}")
            } else {
                suggest(choice, titles().flatten().map(Text::english))
            };
            return Err(Problem::new(file, format!("there is no level `{choice}`")).help(help));
        };
        let mut picked = self.levels[index].clone();
        let first = self.levels.iter().position(Result::is_ok).filter(|&first| first != index);
        if let (Ok(level), Some(Ok(first))) = (&mut picked, first.map(|first| &self.levels[first]))
        {
            level.add_legend_warnings(first.legend_warnings().cloned().collect());
        }
        Ok(Self::of(vec![picked]))
    }
}
