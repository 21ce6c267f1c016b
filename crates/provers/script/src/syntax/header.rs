//! What can be told of a script without parsing it, for a reader that looks at all of a project's.

use super::{is_significant, unquoted};
use crate::Base;
use gdck_syntax::SyntaxKind::{self, *};

/// The lines by which a script takes its place among the classes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    /// What it extends. A class of the engine is a [`Base::Class`] too.
    pub extends: Option<Base>,
    /// The name that it gives itself.
    pub class_name: Option<String>,
}

fn words(line: &str) -> Vec<(SyntaxKind, &str)> {
    let tokens = gdck_syntax::tokenize(line).tokens.into_iter();
    tokens.filter(|it| is_significant(it.kind)).map(|it| (it.kind, it.text(line))).collect()
}

/// Reads a script's `extends` and `class_name`, whatever faults the rest of it has.
pub fn header(text: &str) -> Header {
    let mut header = Header::default();
    let is_declaration = |line: &&str| {
        ["extends", "class_name", "@", "tool"].iter().any(|start| line.starts_with(start))
            && (line.contains("extends") || line.contains("class_name"))
    };
    for line in text.trim_start_matches('\u{feff}').lines().filter(is_declaration) {
        for pair in words(line).windows(2) {
            match *pair {
                [(ClassKw, _), _] => break,
                [(ClassNameKw, _), (Ident, name)] => {
                    header.class_name.get_or_insert(name.into());
                }
                [(ExtendsKw, _), (Ident, name)] => {
                    header.extends.get_or_insert(Base::Class(name.into()));
                }
                [(ExtendsKw, _), (Str, path)] => {
                    header.extends.get_or_insert(Base::Path(unquoted(path).into()));
                }
                _ => {}
            }
        }
    }
    header
}

/// The texts in a script's `preload("…")` and `load("…")`, in order and each once.
pub fn loaded_paths(text: &str) -> Vec<String> {
    let mut paths = Vec::new();
    if !text.contains("load") {
        return paths;
    }
    for call in words(text).windows(4) {
        if let [(_, "preload" | "load"), (LParen, _), (Str, path), (RParen | Comma, _)] = *call
            && !paths.iter().any(|own| own == unquoted(path))
        {
            paths.push(unquoted(path).into());
        }
    }
    paths
}
