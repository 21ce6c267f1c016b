//! One script's text, parsed.

use crate::Remark;
use crate::syntax::{self, Node, is_significant};
use gdck_syntax::{LineIndex, SyntaxKind, SyntaxTree, Token};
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

/// Godot 3's `var name setget setter, getter`. A function that is left out has the empty name.
pub(crate) struct Setget {
    pub(crate) name: String,
    pub(crate) setter: String,
    pub(crate) getter: String,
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
            let is_missing = error.message().starts_with("expected `");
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

/// Respells what only Godot 3 has, since the parser reads Godot 4. Every word stays on its line.
fn in_godot4_spelling(text: &str) -> (String, Vec<Setget>) {
    use SyntaxKind::*;
    const ANNOTATIONS: [&str; 8] =
        ["export", "onready", "remote", "master", "puppet", "sync", "remotesync", "puppetsync"];
    let tokens = gdck_syntax::tokenize(text).tokens;
    let (mut respelt, mut copied) = (String::new(), 0);
    let (mut depth, mut setgets) = (0_usize, Vec::new());
    for line in tokens.split(|token| token.kind == Newline) {
        let words: Vec<_> = line.iter().filter(|token| is_significant(token.kind)).collect();
        let declared = words.iter().position(|it| matches!(it.kind, VarKw | FuncKw)).unwrap_or(0);
        let is_old_declaration = declared > 0 && ANNOTATIONS.contains(&words[0].text(text));
        for (index, word) in words.iter().enumerate() {
            let (start, end) = (word.range.start() as usize, word.range.end() as usize);
            let before = index.checked_sub(1).map(|before| words[before].kind);
            let begins_value =
                before.map_or(depth == 0, |it| matches!(it, Eq | ReturnKw | LParen | Colon));
            let is_continued = text[..start].trim_end().ends_with('\\');
            let (replacement, resume) = match word.text(text) {
                _ if start < copied => continue,
                old if is_old_declaration && index < declared && ANNOTATIONS.contains(&old) => {
                    ("@", start)
                }
                "tool" if words.len() == 1 => ("@", start),
                "var"
                    if words[0].kind != VarKw
                        && matches!(before, Some(LParen | Comma))
                        && words[declared].kind == FuncKw =>
                {
                    ("", end)
                }
                "yield" => ("await yielded", end),
                "." if begins_value && !is_continued => ("super", start),
                // Godot 3 calls a setter only from outside, so it is not Godot 4's `set =`.
                "setget" if index > 1 => {
                    let named: String = words[index + 1..].iter().map(|it| it.text(text)).collect();
                    let (setter, getter) = named.split_once(',').unwrap_or((&named, ""));
                    setgets.extend(words.get(declared + 1).map(|name| Setget {
                        name: name.text(text).into(),
                        setter: setter.into(),
                        getter: getter.into(),
                    }));
                    ("", words[words.len() - 1].range.end() as usize)
                }
                _ => ("", start),
            };
            depth += usize::from(matches!(word.kind, LParen | LBracket | LBrace));
            depth = depth.saturating_sub(matches!(word.kind, RParen | RBracket | RBrace).into());
            respelt.extend([&text[copied..start], replacement]);
            copied = resume;
        }
    }
    (respelt + &text[copied..], setgets)
}
