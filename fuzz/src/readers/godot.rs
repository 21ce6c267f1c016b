//! Godot projects. An input is the scene `level.tscn`, and then the project's other files.

use super::files::Folder;
use super::levels::{check, read_as, read_with_guess};
use levelproof_formats::Target;

const LEVEL: &str = "level.tscn";

pub fn project(input: &[u8]) -> bool {
    // Any scene may be named, though it is only a part of a level.
    let files = Folder::of(LEVEL, input);
    let reader = files.reader();
    let others = files.0.iter().skip(1).filter(|(name, _)| name.ends_with(".tscn"));
    for (name, _) in others.take(4) {
        check(&reader.read(&Target::new(name, None)), &files);
    }
    read_as(LEVEL, input) | read_with_guess(LEVEL, input)
}
