use crate::{Chapter, Game, Place, Problem, Source, Story, Text, suggest};
use levelproof_push::{Level, Position};
use std::sync::Arc;

/// A level, and all that its file says about it.
#[derive(Clone, Debug)]
pub struct Entry {
    /// A target that picks this level, such as `cellar.toml` or `microban.xsb#3`.
    pub source: String,
    /// Its name, if it has one.
    pub title: Option<Text>,
    /// Its game.
    pub game: Arc<Game>,
    /// The level itself.
    pub level: Level,
    /// What a campaign says around it.
    pub chapter: Chapter,
    pub(crate) file: Arc<Source>,
    /// Where in the file each cell is written, in reading order.
    pub(crate) offsets: Vec<u32>,
}

impl Entry {
    /// The name of the file that holds the map.
    pub fn file(&self) -> &str {
        self.file.name()
    }

    /// Where a cell is written.
    pub fn place(&self, at: Position) -> Option<Place> {
        let offset = self.offsets.get(at.row * self.level.width() + at.column)?;
        Some(self.file.place(*offset as usize))
    }
}

/// The levels of one file, in order. A bad level keeps its place among the others.
#[derive(Clone, Debug, Default)]
pub struct Collection {
    /// Each level, or why it was refused.
    pub levels: Vec<Result<Entry, Problem>>,
    /// What a campaign says besides its levels.
    pub story: Option<Story>,
}

impl Collection {
    pub(crate) fn of(levels: Vec<Result<Entry, Problem>>) -> Self {
        Self { levels, story: None }
    }

    /// Gives each level the target that picks it from a file of this name.
    pub(crate) fn named(mut self, file: &str) -> Self {
        let several = self.levels.len() > 1;
        for (number, level) in (1..).zip(&mut self.levels) {
            match level {
                Ok(entry) if several => entry.source = format!("{file}#{number}"),
                Ok(entry) => entry.source = file.to_owned(),
                Err(problem) if several => {
                    problem.cause = format!("level {number}: {}", problem.cause)
                }
                Err(_) => {}
            }
        }
        self
    }

    /// Keeps one level: by its number from 1, or else by its title.
    pub(crate) fn pick(&self, choice: &str, file: &str) -> Result<Self, Problem> {
        let count = self.levels.len();
        let titles = || {
            self.levels.iter().map(|level| match level {
                Ok(entry) => entry.title.as_ref(),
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
        Ok(Self::of(vec![self.levels[index].clone()]))
    }
}
