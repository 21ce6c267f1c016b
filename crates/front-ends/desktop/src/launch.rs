//! Opening the window, and running it until it closes.

use crate::Window;
use crate::window::NAME;
use eframe::egui;
use levelproof_editor_ui::Editor;
use levelproof_game::{Campaign, Folders, RecordingFolder, Shell};
use levelproof_render::window_icon;

/// Room for either game at twice its size, until the display's size is known.
const FIRST_SIZE: [f32; 2] = [1280.0, 720.0];

/// Why there can be no window.
#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    /// The environment names no X11 or Wayland display.
    #[error("there is no display")]
    NoDisplay,
    /// There is a display, and connecting to it failed.
    #[error("the display cannot be reached")]
    Unreachable,
    /// The window or its OpenGL context could not be made.
    #[error(transparent)]
    Toolkit(eframe::Error),
}

/// Runs the game until the player leaves: from the launcher, or in a campaign.
/// Runs are recorded if there is a folder for them. Gives the reason if there can be no window.
pub fn open_window(
    campaign: Option<Campaign>,
    recording_folder: Option<RecordingFolder>,
) -> Result<(), WindowError> {
    run(|locale| {
        let mut shell = Shell::new(Folders::usual(), locale);
        recording_folder.into_iter().for_each(|recording_folder| shell.record(recording_folder));
        campaign.into_iter().for_each(|campaign| shell.open(campaign));
        Window::playing(shell, Folders::usual(), locale)
    })
}

/// Runs the editor until the designer leaves. Gives the reason if there can be no window.
pub fn open_editor(editor: Editor) -> Result<(), WindowError> {
    run(|locale| Window::editing(editor, Folders::usual(), locale))
}

fn run(window: impl FnOnce(&str) -> Window) -> Result<(), WindowError> {
    let is_named = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_named)
    {
        return Err(WindowError::NoDisplay);
    }
    let icon = window_icon().enlarged(4);
    let size = icon.bounds();
    let viewport = egui::ViewportBuilder::default()
        .with_app_id(NAME)
        .with_icon(egui::IconData {
            rgba: icon.rgba().to_vec(),
            width: size.width as u32,
            height: size.height as u32,
        })
        .with_inner_size(FIRST_SIZE)
        .with_min_inner_size([256.0, 384.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create: eframe::AppCreator = Box::new(|creation| {
        let window = window(&sys_locale::get_locale().unwrap_or_default());
        Ok(Box::new(window.with_devices(&creation.egui_ctx)))
    });
    eframe::run_native(NAME, options, create).map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) => WindowError::Unreachable,
        error => WindowError::Toolkit(error),
    })
}
