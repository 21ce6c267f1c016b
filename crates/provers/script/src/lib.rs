//! Compiles a player's movement script, in a subset of GDScript, to a [`Program`].
//!
//! Every line is compiled, with a placeholder for whatever is not understood. Then all that cannot
//! affect movement is taken out. A placeholder that is left is a doubt. Nothing here opens a file
//! or runs a line as Godot would: a script is only data.
//!
//! ```
//! use levelproof_script::{Options, built_in, compile};
//!
//! let (_, text) = built_in("godot4").expect("it is built in");
//! let compiled = compile(&[text], &Options::default()).expect("it is valid GDScript");
//! assert!(compiled.program.is_valid() && compiled.doubts.is_empty());
//! ```
//!
//! # The source
//!
//! | Folder | Job |
//! |---|---|
//! | `syntax/` | Parses a script's text |
//! | `heuristics/` | Guesses from names what code that is not understood could do |
//! | `class/` | Finds what a script declares, and which function changes what |
//! | `compiler/` | Turns a class into instructions |
//! | `codegen/` | Writes those down, drops the needless ones, and allocates registers |
//! | `scene/` | A Godot scene as data |
//! | `motion/` | Works out where a scene's animations and tweens put its shapes |

mod built_in;
mod class;
mod codegen;
mod compiler;
mod heuristics;
mod library;
mod motion;
mod player;
pub mod scene;
mod syntax;

pub use built_in::{BUILT_IN, built_in};
pub use compiler::BUTTON_NAMES;
pub use library::ScriptCache;
pub use player::{Player, compile_player};
pub use syntax::{Base, Header, MAX_SCRIPT_BYTES, header, loaded_paths};

use levelproof_platform::Buttons;
use levelproof_platform::controller::Program;
use std::collections::BTreeMap;
use std::sync::Arc;
use syntax::File;

/// What a game file says about its script.
#[derive(Clone, Debug)]
pub struct Options {
    /// The ticks in a second.
    pub tick_rate: u32,
    /// The project's, in pixels a second squared. Without it, the engine's usual one.
    pub gravity: Option<f64>,
    /// Values for the exported variables of these names, where there are any. Each is a size: a
    /// variable that is negative in the script stays so.
    pub movement: BTreeMap<String, f64>,
    /// Values for any variables and constants.
    pub values: BTreeMap<String, f64>,
    /// The button of each input action. With `Buttons::NONE` it is never pressed.
    pub actions: BTreeMap<String, Buttons>,
    /// The scene and project that the player is in, if they are known.
    pub context: Option<Arc<scene::Context>>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            tick_rate: levelproof_platform::TICKS_PER_SECOND,
            gravity: None,
            movement: BTreeMap::new(),
            values: BTreeMap::new(),
            actions: BTreeMap::new(),
            context: None,
        }
    }
}

/// A fault in a script, or a doubt about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// The index of the script that it is in.
    pub file: usize,
    /// From 1.
    pub line: usize,
    /// What is wrong, or not understood.
    pub cause: String,
    /// What would mend or settle it.
    pub help: String,
    /// The line of a game file that `help` speaks of, if it speaks of one.
    pub setting: Option<String>,
}

/// A variable or constant that a script sets to a number or a boolean.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Setting {
    /// Its name.
    pub name: String,
    /// As the script or the options set it. True is 1.
    pub value: f64,
    /// Whether it is marked `@export`.
    pub is_exported: bool,
    /// Whether it is a number that never changes, and so one to tune.
    pub is_fixed_number: bool,
    /// Whether it is an integer.
    pub is_whole: bool,
}

/// A script's putting the player at a node of the scene.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Placement {
    /// Where that puts the middle of the collider in the simulation, in pixels.
    pub middle: (f64, f64),
    /// The doubt that it is, if the level's start is elsewhere.
    pub doubt: Remark,
}

/// A script that is ready to play.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Compiled {
    /// What is not understood counts as 0 in it, or as doing nothing.
    pub program: Program,
    /// The lines that could affect movement and are not understood, in order.
    pub doubts: Vec<Remark>,
    /// Those that are doubts only in a level with slopes.
    pub doubts_on_slopes: Vec<Remark>,
    /// Where a script puts the player as the level begins, if one does.
    pub placement: Option<Placement>,
    /// In the script's order.
    pub settings: Vec<Setting>,
    /// The input actions that it reads, each with its button. One that has none is a doubt, if the
    /// movement depends on it.
    pub actions: BTreeMap<String, Option<Buttons>>,
}

/// Compiles the text of a script, which is followed by that of each that it extends. It is in no
/// scene: see [`compile_player`] for one that is.
pub fn compile(texts: &[&str], options: &Options) -> Result<Compiled, Remark> {
    let extend = |base, text: &&str| {
        Some(Arc::new(scene::Script { text: (*text).into(), base, ..Default::default() }))
    };
    let (script, cache) = (texts.iter().rev().fold(None, extend), ScriptCache::default());
    let library = library::Library::new([script.unwrap_or_default()].iter(), &cache, None);
    compiler::compile(&library, &Options { context: None, ..options.clone() })
}

/// The script that one extends, unless that is a class of the engine, and the line that says so.
pub fn base_of(text: &str) -> Result<Option<(Base, usize)>, Remark> {
    Ok(File::parse(text)?.base())
}

/// The name that a script gives itself with `class_name`.
pub fn class_name_of(text: &str) -> Option<String> {
    File::parse(text).ok()?.class_name()
}
