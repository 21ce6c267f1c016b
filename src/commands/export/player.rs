//! Finds the web player that `web/build` made.

use levelproof_formats::Problem;
use levelproof_game::Pack;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const PAGE: &str = "index.html";
const PROGRAM: &str = "levelproof_bg.wasm";
/// The page says which version it is, and lists the player's other files.
const VERSION: &str = concat!(r#"content="levelproof "#, env!("CARGO_PKG_VERSION"), r#"""#);
/// A player that was built from other sources of one version may read another form of pack.
const PACK_FORM: &str = r#"<meta name="pack" content="levels">"#;
const LIST: &str = r#"<meta name="files" content=""#;
const HOW: &str = "run `web/build` in a checkout of levelproof, or take the `web` folder of a \
    release, and give the folder with --player or LEVELPROOF_PLAYER";

pub struct Player {
    page: String,
    files: BTreeMap<String, Vec<u8>>,
}

/// A release has it beside the program, and a checkout beside the program's folder.
fn usual_folder() -> Option<PathBuf> {
    let program = std::env::current_exe().and_then(|path| path.canonicalize()).unwrap_or_default();
    let near = program.ancestors().skip(1).take(2).chain([Path::new("target")]);
    near.map(|folder| folder.join("web")).find(|folder| folder.join(PROGRAM).is_file())
}

impl Player {
    pub fn find(given: Option<&Path>) -> Result<Self, Problem> {
        let named = || std::env::var_os("LEVELPROOF_PLAYER").filter(|name| !name.is_empty());
        let folder = given.map(PathBuf::from).or_else(|| named().map(PathBuf::from));
        let folder = folder
            .or_else(usual_folder)
            .ok_or_else(|| Problem::new("export", "the web player has not been built").help(HOW))?;
        let fault = |cause: String| Problem::new(folder.display(), cause).help(HOW);
        let read = |name: &str| {
            std::fs::read(folder.join(name))
                .map_err(|error| fault(format!("this is not a built web player: {name}: {error}")))
        };

        read(PROGRAM)?;
        let page = String::from_utf8_lossy(&read(PAGE)?).into_owned();
        let list = page.split_once(LIST).and_then(|(_, rest)| rest.split('"').next());
        let Some(list) = list.filter(|_| page.contains(VERSION) && page.contains(PACK_FORM)) else {
            let version = env!("CARGO_PKG_VERSION");
            return Err(fault(format!("this is not the web player of levelproof {version}")));
        };
        let names = list.split_whitespace().filter(|name| !name.contains(['/', '\\']));
        let files: Result<_, Problem> = names.map(|name| Ok((name.into(), read(name)?))).collect();
        Ok(Self { files: files?, page })
    }

    /// Its files, with a page that has this title and icon and opens the pack beside it.
    pub fn files_for(mut self, title: &str, icon: &str) -> BTreeMap<String, Vec<u8>> {
        let title = title.replace(char::is_control, " ").replace('&', "&amp;").replace('<', "&lt;");
        let page = self
            .page
            .replacen(r#"data-pack="""#, &format!(r#"data-pack="{}""#, Pack::FILE), 1)
            .replacen(r#"href="data:,""#, &format!(r#"href="{icon}""#), 1)
            .replacen("<title>levelproof</title>", &format!("<title>{title}</title>"), 1);
        self.files.insert(PAGE.to_owned(), page.into_bytes());
        self.files
    }
}
