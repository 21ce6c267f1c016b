//! The panels and canvas of the level editor. A window calls [`Editor::show`] for each frame.

mod level_editor;
mod name_field;
mod presets;
mod start_page;
mod theme;
mod words;

use level_editor::LevelEditor;
use levelproof_editor_core::Workspace;
use levelproof_formats::{Collection, Loaded, Problem};
use start_page::StartPage;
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
    start_page: StartPage,
    level_editor: Option<LevelEditor>,
    /// The level that the page for choosing a file goes back to.
    set_aside: Option<LevelEditor>,
}

impl Editor {
    /// Begins at the page for choosing a file.
    pub fn new(options: Options) -> Self {
        Self {
            start_page: StartPage::new(&options, None),
            level_editor: None,
            set_aside: None,
            options,
        }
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
        let start_page = StartPage::new(&options, Some(target));
        Ok(Self {
            level_editor: workspace.map(|it| LevelEditor::new(it, &options)),
            set_aside: None,
            start_page,
            options,
        })
    }

    /// Begins in levels that have no file, which can be changed once they are saved as one.
    pub fn showing(name: &str, levels: Collection, options: Options) -> Result<Self, Problem> {
        let workspace = Workspace::showing(name, levels)?.backed_up_in(&options.backups);
        let level_editor = LevelEditor::new(workspace, &options);
        Ok(Self { level_editor: Some(level_editor), ..Self::new(options) })
    }

    /// The file's name, with a mark if it is unsaved.
    pub fn title(&self) -> String {
        self.level_editor.as_ref().map_or("Editor".into(), LevelEditor::title)
    }

    /// Whether the window may close now. If not, the editor asks, and may then request it.
    pub fn may_quit(&mut self) -> bool {
        self.level_editor.as_mut().is_none_or(LevelEditor::may_quit)
    }

    /// Tells the designer why the window could not play what it was asked to.
    pub fn cannot_play(&mut self, problem: &Problem) {
        let file = Path::new(&problem.file).file_name().unwrap_or_default().display();
        let cause = format!("{file}: {}", problem.cause);
        self.level_editor.iter_mut().for_each(|level_editor| level_editor.cannot_play(&cause));
    }

    /// Takes this frame's input, and fills the window.
    pub fn show(&mut self, ui: &mut egui::Ui) -> Option<Request> {
        theme::apply(ui);
        let Some(level_editor) = &mut self.level_editor else {
            let choice = self.start_page.show(ui, &self.options)?;
            ui.ctx().request_repaint();
            self.level_editor = choice
                .map(|workspace| LevelEditor::new(workspace, &self.options))
                .or(self.set_aside.take());
            return self.level_editor.is_none().then_some(Request::Leave);
        };
        let request = match level_editor.show(ui)? {
            level_editor::Exit::StartPage { is_for_new } => {
                self.start_page = StartPage::new(&self.options, level_editor.file());
                self.start_page.wants_name = is_for_new;
                self.set_aside =
                    self.level_editor.take().filter(|level_editor| !level_editor.is_discarded);
                None
            }
            level_editor::Exit::Window(request) => Some(request),
        };
        ui.ctx().request_repaint();
        request
    }
}
