//! What `play` and `export` call a game, and their warnings of words that it cannot show.

use crate::terminal;
use heck::{ToSnakeCase, ToTitleCase};
use levelproof_formats::{Collection, Disk, GameTitle, Loaded, Problem, Severity, Target, Text};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// Words that say what a file or folder holds, and not which game that is part of.
const GENERIC_WORDS: &str = "asset assets campaign content data game ldtk level levels lvl main map \
    maps public res resource resources room rooms scene scenes src stage stages static tile tiled \
    tilemap tilemaps tiles tmx world worlds";
/// Folders that hold much besides one game.
const SHARED_FOLDERS: &str = "code desktop dev documents downloads games projects repos temp work";

/// Where a game's title comes from.
pub enum Title {
    /// The campaign has its own.
    Campaign,
    /// A game file, a Godot project or a lone level gives it.
    Given(GameTitle),
    /// It is made from the name of a file or folder.
    Guessed(GameTitle),
}

impl Title {
    pub fn of(target: &OsStr, collection: &Collection) -> Self {
        if collection.story.as_ref().is_some_and(|story| story.title.is_some()) {
            return Self::Campaign;
        }
        let levels: Vec<_> = collection.levels.iter().flatten().collect();
        let of_game = || levels.iter().find_map(|level| level.game_title()).cloned();
        let of_project = || {
            let mut files = levels.iter().map(|level| Path::new(level.file()));
            GameTitle::of_godot_project(files.find(|file| Target::is_scene(file))?, &Disk)
        };
        let of_level = || {
            let [level] = levels[..] else { return None };
            let text = level.title().filter(|title| title.english().contains(char::is_alphabetic));
            // An editor's name for a level, such as `Level_0`, is not written for players.
            let text =
                text.filter(|it| !it.english().contains('_') && !is_generic(it.english()))?;
            Some(GameTitle { text: text.clone(), missing_letters: Vec::new() })
        };
        match of_game().or_else(of_project).or_else(of_level) {
            Some(title) => Self::Given(title),
            None => {
                let path = path_of(target);
                let full = path.canonicalize().unwrap_or_else(|_| path.clone());
                let name = tidy(&name_for(&full, std::env::home_dir().as_deref()));
                Self::Guessed(GameTitle::of_path(&name, &path))
            }
        }
    }

    fn game_title(&self) -> Option<&GameTitle> {
        match self {
            Self::Campaign => None,
            Self::Given(title) | Self::Guessed(title) => Some(title),
        }
    }

    /// The title, for a campaign that lacks one.
    pub fn text(&self) -> Option<Text> {
        self.game_title().map(|title| title.text.clone())
    }

    /// Warns of missing letters in the titles that `check` passes over.
    pub fn warn_of_missing_letters(&self, collection: &Collection) {
        let mut levels = levels_to_warn_of(collection).peekable();
        let own = self.game_title().filter(|_| levels.peek().is_some());
        own.iter().flat_map(|title| &title.missing_letters).for_each(terminal::print_warning);
        levels
            .filter_map(Loaded::missing_letters_of_title)
            .for_each(|it| terminal::print_warning(&it));
    }
}

/// The warnings of missing letters that `check` gives as findings.
pub fn missing_letters(collection: &Collection) -> impl Iterator<Item = &Problem> {
    levels_to_warn_of(collection).flat_map(Loaded::missing_letters)
}

fn levels_to_warn_of(collection: &Collection) -> impl Iterator<Item = &Loaded> {
    let levels = collection.levels.iter().flatten();
    levels.filter(|level| level.severities().get("missing-letters") != Some(&Severity::Off))
}

/// A target without its `#` and choice.
fn path_of(target: &OsStr) -> PathBuf {
    if Path::new(target).exists() {
        return target.into();
    }
    let first = Target::expand(target).into_iter().flatten().next();
    first.map_or_else(|| target.into(), |target| target.path().to_owned())
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}

fn is_generic(name: &str) -> bool {
    let words = name.to_snake_case();
    let mut words = words.split(|letter: char| !letter.is_alphabetic());
    words.all(|word| word.is_empty() || is_among(word, GENERIC_WORDS))
}

/// The last name in a path that says something, as `pirate` does in `pirate/data/levels`. It never
/// takes the name of a user or of a folder that is not the game's own.
fn name_for(path: &Path, home: Option<&Path>) -> String {
    let name = |path: &Path| {
        let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
        name.unwrap_or_default().to_string_lossy().into_owned()
    };
    let is_games_own = |folder: &&Path| {
        let own = name(folder).to_lowercase();
        let parent = folder.parent().map(name).unwrap_or_default().to_lowercase();
        let is_home = home == Some(folder) || is_among(&parent, "home users");
        let is_scratch = own.starts_with('.') || own.starts_with("tmp");
        !(parent.is_empty() || is_home || is_scratch || is_among(&own, SHARED_FOLDERS))
    };
    let folders = path.ancestors().skip(1).take_while(is_games_own);
    let mut names = [path].into_iter().chain(folders).map(name);
    names.find(|name| !is_generic(name)).unwrap_or_else(|| name(path))
}

/// A name with spaces or punctuation in it is already as its maker would write it.
fn tidy(name: &str) -> String {
    let is_identifier =
        name.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
    let tidied = Some(name.to_title_case()).filter(|it| is_identifier && !it.is_empty());
    tidied.unwrap_or_else(|| name.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_the_last_name_that_says_something_and_never_a_users() {
        for (path, title) in [
            ("/srv/x/moon_miner/data/levels", "Moon Miner"),
            ("/srv/x/moonMiner/TileMaps/level1.tmx", "Moon Miner"),
            ("/srv/x/moon/maps/deep-cave.tmx", "Deep Cave"),
            ("/srv/x/Tom's NES game/world.ldtk", "Tom's NES game"),
            ("/home/ada/levels", "Levels"),
            ("/srv/ada/maps/1.tmx", "1"),
            ("/home/ada/Desktop/maps", "Maps"),
        ] {
            assert_eq!(tidy(&name_for(Path::new(path), Some(Path::new("/srv/ada")))), title);
        }
    }
}
