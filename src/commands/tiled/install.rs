//! `tiled install`.

use crate::destination::{Destination, FileKind, require_ending};
use crate::flags::{ForceFlag, seconds};
use crate::status::{Outcome, Status};
use crate::terminal;
use clap::Args;
use levelproof_formats::Problem;
use serde_json::json;
use std::path::PathBuf;
use std::time::Duration;

const EXTENSION: &str = include_str!("../../../extensions/tiled/levelproof.mjs");
const USUAL_SETTINGS: &str = r#"{ program: "levelproof", timeLimit: 10 }"#;

#[derive(Args)]
pub struct Install {
    /// The file to write [default: levelproof.mjs among your own extensions]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The time for each check. Fractions are allowed
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    #[command(flatten)]
    replacing: ForceFlag,
}

/// Where Tiled's manual says that it looks for a user's extensions.
fn usual_folder(system: &str, home: Option<PathBuf>) -> Option<PathBuf> {
    let named =
        |variable| std::env::var_os(variable).map(PathBuf::from).filter(|it| it.is_absolute());
    let folder = match system {
        "windows" => named("LOCALAPPDATA")?.join("Tiled"),
        "macos" => home?.join("Library/Preferences/Tiled"),
        _ => named("XDG_CONFIG_HOME").or_else(|| Some(home?.join(".config")))?.join("tiled"),
    };
    Some(folder.join("extensions"))
}

pub fn run(arguments: &Install) -> Outcome {
    let usual =
        || Some(usual_folder(std::env::consts::OS, std::env::home_dir())?.join("levelproof.mjs"));
    let path = arguments.out.clone().or_else(usual).ok_or_else(|| {
        Problem::new("tiled install", "Tiled's folder of extensions cannot be found")
            .help("name a file in it with --out")
    })?;
    require_ending(&path, &["mjs"], "the extension is a JavaScript module")?;
    let out = Destination::claim(&path, FileKind::JavaScript, arguments.replacing.force, |_| {})?;

    // A program that is started from a desktop may not have the PATH of a terminal.
    let program = std::env::current_exe().unwrap_or_else(|_| "levelproof".into());
    let settings = json!({"program": program.to_string_lossy(), "timeLimit": arguments.time_limit.as_secs_f64()});
    let extension = EXTENSION.replacen(USUAL_SETTINGS, &settings.to_string(), 1);
    out.save(|file| file.write_all(extension.as_bytes()))?;
    terminal::print_note("Save a map in Tiled, and open View > Views and Toolbars > Issues.");
    Ok(Status::Fine)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_macos_the_extension_goes_in_the_preferences() {
        let folder = usual_folder("macos", Some("/Users/ada".into()));
        assert_eq!(folder, Some("/Users/ada/Library/Preferences/Tiled/extensions".into()));
    }
}
