//! `edit`.

use crate::status::Outcome;
use clap::Args;
use levelproof_formats::Problem;
use std::ffi::OsString;
use std::path::PathBuf;

#[derive(Args)]
pub struct Edit {
    /// A level or campaign, which need not exist yet; a project's folder; or a map of another editor, whose game file is then edited
    file: Option<OsString>,
    /// The game of a new level, and of files that name none
    #[arg(long, value_name = "NAME|FILE")]
    game: Option<String>,
    /// Show heatmaps of the recordings that `play --record` saved in this folder
    #[arg(long, value_name = "DIR")]
    playtests: Option<PathBuf>,
}

fn no_window(reason: &str) -> Problem {
    Problem::new("edit", format!("no window can be opened: {reason}"))
        .help("`check --watch` proves a level each time that a text editor saves it")
}

#[cfg(feature = "window")]
pub fn run(arguments: &Edit) -> Outcome {
    use levelproof_desktop::{Editor, editor_options, open_editor};

    let mut options = editor_options(&levelproof_game::Folders::usual());
    (options.game, options.playtests) = (arguments.game.clone(), arguments.playtests.clone());
    let editor = match arguments.file.as_deref().map(|it| (it, crate::targets::built_in(it))) {
        None => Editor::new(options),
        Some((name, Some(levels))) => {
            Editor::showing(&name.to_string_lossy(), levels.read(), options)?
        }
        Some((file, None)) => Editor::open(file.as_ref(), options)?,
    };
    open_editor(editor).map_err(|reason| no_window(&reason.to_string()))?;
    Ok(crate::Status::Fine)
}

#[cfg(not(feature = "window"))]
pub fn run(_: &Edit) -> Outcome {
    Err(no_window("this levelproof was built without its `window` feature").into())
}
