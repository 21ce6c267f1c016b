//! The panels and canvas of the level editor. A window calls [`Editor::show`] for each frame.

mod desk;
mod file_name;
mod home;
mod theme;

use desk::Desk;
use home::Home;
use levelproof_editor_core::Workspace;
use levelproof_formats::{Collection, Loaded, Problem};
use std::path::{Path, PathBuf};

/// What the editor asks of its window.
#[derive(Debug)]
pub enum Request {
    /// Play this level, and then show the editor again.
    Play(Box<Loaded>),
    /// The same for a campaign, or other levels in their order. The name stands in for a title.
    PlayCampaign(String, Box<Collection>),
    /// Go back to whatever opened the editor. Nothing is unsaved.
    Leave,
    /// Close the window. Nothing is unsaved.
    Quit,
}

/// What the designer chose on the command line.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The folder where unsaved work is kept.
    pub backups: PathBuf,
    /// The game of files that name none, and of a new level.
    pub game: Option<String>,
    /// A folder of recordings, for heatmaps.
    pub playtests: Option<PathBuf>,
}

/// A page for choosing a file, and then the file's editor.
pub struct Editor {
    options: Options,
    home: Home,
    desk: Option<Desk>,
    /// The level that the page for choosing a file goes back to.
    set_aside: Option<Desk>,
}

impl Editor {
    /// Begins at the page for choosing a file.
    pub fn new(options: Options) -> Self {
        Self { home: Home::new(&options, None), desk: None, set_aside: None, options }
    }

    /// Begins in a file or a folder. If there is none, it offers to make it.
    pub fn open(target: &Path, options: Options) -> Result<Self, Problem> {
        let (backups, game) = (&options.backups, options.game.as_deref());
        let is_new = target.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
            && !Workspace::exists(target, backups);
        let workspace = match game {
            None if is_new => None,
            Some(game) if is_new => Some(Workspace::create(target, game, backups)?),
            _ => Some(Workspace::open(target, game, backups)?),
        };
        let home = Home::new(&options, Some(target));
        Ok(Self {
            desk: workspace.map(|it| Desk::new(it, &options)),
            set_aside: None,
            home,
            options,
        })
    }

    /// Begins in levels that have no file, which can be changed once they are saved as one.
    pub fn showing(name: &str, levels: Collection, options: Options) -> Result<Self, Problem> {
        let workspace = Workspace::showing(name, levels)?.backed_up_in(&options.backups);
        let desk = Desk::new(workspace, &options);
        Ok(Self { desk: Some(desk), ..Self::new(options) })
    }

    /// The file's name, with a mark if it is unsaved.
    pub fn title(&self) -> String {
        self.desk.as_ref().map_or("Editor".into(), Desk::title)
    }

    /// Whether the window may close now. If not, the editor asks, and may then request it.
    pub fn may_quit(&mut self) -> bool {
        self.desk.as_mut().is_none_or(Desk::may_quit)
    }

    /// Tells the designer why the window could not play what it was asked to.
    pub fn cannot_play(&mut self, problem: &Problem) {
        let file = Path::new(&problem.file).file_name().unwrap_or_default().display();
        let cause = format!("{file}: {}", problem.cause);
        self.desk.iter_mut().for_each(|desk| desk.cannot_play(&cause));
    }

    /// Takes this frame's input, and fills the window.
    pub fn show(&mut self, ui: &mut egui::Ui) -> Option<Request> {
        theme::apply(ui);
        let Some(desk) = &mut self.desk else {
            let choice = self.home.show(ui, &self.options)?;
            ui.ctx().request_repaint();
            self.desk = choice
                .map(|workspace| Desk::new(workspace, &self.options))
                .or(self.set_aside.take());
            return self.desk.is_none().then_some(Request::Leave);
        };
        let request = match desk.show(ui)? {
            desk::Exit::Home { is_for_new } => {
                self.home = Home::new(&self.options, desk.file());
                self.home.wants_name = is_for_new;
                self.set_aside = self.desk.take().filter(|desk| !desk.is_given_up);
                None
            }
            desk::Exit::Window(request) => Some(request),
        };
        ui.ctx().request_repaint();
        request
    }
}
