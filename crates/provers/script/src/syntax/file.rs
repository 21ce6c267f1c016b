//! One script's text, parsed.

use super::godot3::{Setget, in_godot4_spelling};
use super::{Node, is_significant};
use crate::{Remark, syntax};
use gdck_syntax::{LineIndex, SyntaxError, SyntaxKind, SyntaxTree, Token};
use std::collections::BTreeSet;
use std::hash::Hasher;

/// The size of the largest script.
pub const MAX_SCRIPT_BYTES: usize = 256 << 10;
/// The most blocks, brackets and operators around one word. The parser recurses for each.
const MAX_NESTING: usize = 200;
/// The comment that has a line, or the block that it begins, passed over.
pub(crate) const IGNORE: &str = "levelproof: ignore";

/// The classes of the engine that a player's script may extend.
const ENGINE_CLASSES: [&str; 4] = ["CharacterBody2D", "KinematicBody2D", "Node2D", "Node"];

/// How a script names the one that it extends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Base {
    /// By a path, which may begin with `res://`.
    Path(String),
    /// By its `class_name`.
    Class(String),
}

pub(crate) struct File {
    pub(crate) tree: SyntaxTree,
    lines: LineIndex,
    ignored_lines: BTreeSet<usize>,
    pub(crate) setgets: Vec<Setget>,
    /// A hash of its words, which comments and blank lines do not change.
    pub(crate) identity: u64,
}

impl File {
    pub(crate) fn parse(text: &str) -> Result<Self, Remark> {
        let fault = |line, cause: String, help: &str| Remark {
            file: 0,
            line,
            cause,
            help: help.into(),
            setting: None,
        };
        if text.len() > MAX_SCRIPT_BYTES {
            let cause =
                format!("the script is too large: the limit is {} KiB", MAX_SCRIPT_BYTES >> 10);
            return Err(fault(1, cause, "copy its movement to a script of its own"));
        }
        let (text, setgets) = in_godot4_spelling(text);
        let (lines, tokens) = (LineIndex::new(&text), gdck_syntax::tokenize(&text).tokens);
        let line_at = |offset| lines.line_col(offset).line as usize;
        if let Some(token) = too_deep(&tokens) {
            let cause =
                format!("this is inside more than {MAX_NESTING} blocks, brackets and operators");
            return Err(fault(
                line_at(token.range.start()),
                cause,
                "split it into several lines or functions",
            ));
        }
        let tree = gdck_syntax::parse(&text);
        if let Some(error) = tree.errors().iter().min_by_key(|error| error.range().start()) {
            // What is missing from the end of a line is noticed on the next.
            let is_missing = is_of_missing_token(error);
            let before = tokens.iter().filter(|it| is_missing && is_significant(it.kind));
            let before =
                before.map(|it| it.range.start()).take_while(|&at| at < error.range().start());
            let line = line_at(before.last().unwrap_or(error.range().start()));
            return Err(fault(line, error.message().into(), "a controller is written in GDScript"));
        }
        let is_mark =
            |it: &&Token| it.kind.is_comment() && it.text(&text).to_lowercase().contains(IGNORE);
        let ignored_lines =
            tokens.iter().filter(is_mark).map(|it| line_at(it.range.start())).collect();
        let mut hasher = fnv::FnvHasher::default();
        for token in tokens.iter().filter(|it| !it.kind.is_trivia() || is_mark(it)) {
            let word = match token.kind {
                SyntaxKind::Indent => "{",
                SyntaxKind::Dedent => "}",
                _ => token.text(&text),
            };
            hasher.write(word.as_bytes());
            hasher.write(b" ");
        }
        Ok(Self { tree, lines, ignored_lines, setgets, identity: hasher.finish() })
    }

    pub(crate) fn line_of(&self, node: Node) -> usize {
        self.lines.line_col(syntax::start(node)).line as usize
    }

    pub(crate) fn is_ignored(&self, node: Node) -> bool {
        !self.ignored_lines.is_empty() && self.ignored_lines.contains(&self.line_of(node))
    }

    fn extends(&self) -> Option<Node<'_>> {
        let root = self.tree.root();
        let named = root.child_node_of(SyntaxKind::ClassNameDecl);
        [root].into_iter().chain(named).find_map(|node| node.child_node_of(SyntaxKind::ExtendsDecl))
    }

    pub(crate) fn extended_class(&self) -> &str {
        self.extends().map_or("", syntax::name)
    }

    pub(crate) fn base(&self) -> Option<(Base, usize)> {
        let node = self.extends()?;
        let base = match syntax::tokens(node).find(|token| token.kind == SyntaxKind::Str) {
            Some(path) => Base::Path(syntax::unquoted(syntax::text_of(node, path)).into()),
            None if ENGINE_CLASSES.contains(&syntax::name(node)) => return None,
            None => Base::Class(syntax::name(node).into()),
        };
        Some((base, self.line_of(node)))
    }

    pub(crate) fn class_name(&self) -> Option<String> {
        self.tree.root().child_node_of(SyntaxKind::ClassNameDecl).map(|it| syntax::name(it).into())
    }
}

/// The first token that is nested too deeply. Each word since the start of a statement or of an item
/// of a list counts, since any may be an operator.
fn too_deep(tokens: &[Token]) -> Option<&Token> {
    use SyntaxKind::*;
    let (mut outer, mut depth) = (Vec::new(), 0);
    tokens.iter().find(|token| {
        match token.kind {
            Indent | LParen | LBracket | LBrace => {
                outer.push((token.kind, depth));
                depth += 1;
            }
            Dedent | RParen | RBracket | RBrace => {
                depth =
                    outer.pop().map_or(0, |(_, depth)| depth + usize::from(token.kind != Dedent))
            }
            Comma => depth = outer.last().map_or(0, |(_, depth)| depth + 1),
            Newline if outer.last().is_none_or(|(kind, _)| *kind == Indent) => {
                depth = outer.last().map_or(0, |(_, depth)| depth + 1);
            }
            kind => depth += usize::from(!kind.is_trivia() && !kind.is_literal() && kind != Ident),
        }
        depth > MAX_NESTING
    })
}

/// Whether the parser lacks a keyword or a mark, such as the `:` of an `if`.
///
/// Its errors have a range and a message, and no kind. So only the wording can tell, and the test below
/// fails if a new version of the parser changes that.
fn is_of_missing_token(error: &SyntaxError) -> bool {
    error.message().starts_with("expected `")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_colon_is_blamed_on_its_own_line_and_a_stray_word_on_its_own() {
        let line_of_fault = |text| File::parse(text).err().map(|fault| fault.line);
        assert_eq!(line_of_fault("func jump():\n\tif true\n\n\t\tpass\n"), Some(2));
        assert_eq!(line_of_fault("var speed = 1\n\nelse\n"), Some(3));
    }
}
