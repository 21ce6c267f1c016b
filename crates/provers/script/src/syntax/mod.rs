//! Questions about the parser's tree, whose nodes have a kind and no fields.

mod file;
mod godot3;
mod header;

pub use file::{Base, MAX_SCRIPT_BYTES};
pub(crate) use file::{File, IGNORE};
pub use header::{Header, header, loaded_paths};

use gdck_syntax::{Element, SyntaxKind, SyntaxNode, Token};

pub(crate) type Node<'a> = SyntaxNode<'a>;

/// A node's own tokens, without spaces and comments.
pub(crate) fn tokens(node: Node<'_>) -> impl Iterator<Item = Token> + '_ {
    let own = node.children().filter_map(|child| match child {
        Element::Token(token) => Some(token),
        Element::Node(_) => None,
    });
    own.filter(|token| is_significant(token.kind))
}

pub(crate) fn is_significant(kind: SyntaxKind) -> bool {
    !kind.is_trivia() && !matches!(kind, SyntaxKind::Indent | SyntaxKind::Dedent | SyntaxKind::Eof)
}

pub(crate) fn text_of(node: Node<'_>, token: Token) -> &str {
    token.text(node.tree().text())
}

/// The first of a node's own tokens that is a name.
pub(crate) fn name(node: Node<'_>) -> &str {
    let is_name = |it: &Token| {
        matches!(it.kind, SyntaxKind::Ident | SyntaxKind::SelfKw | SyntaxKind::SuperKw)
    };
    tokens(node).find(is_name).map_or("", |token| text_of(node, token))
}

/// The kind of a node's first own token, such as its operator.
pub(crate) fn operator(node: Node) -> SyntaxKind {
    tokens(node).next().map_or(SyntaxKind::Eof, |token| token.kind)
}

/// Where a node begins, past the spaces, comments and annotations that belong to it.
pub(crate) fn start(node: Node) -> u32 {
    let first = node.children().find_map(|child| match child {
        Element::Token(token) => is_significant(token.kind).then(|| token.range.start()),
        Element::Node(id) => {
            let child = node.tree().node(id);
            (child.kind() != SyntaxKind::Annotation).then(|| start(child))
        }
    });
    first.unwrap_or(node.range().start())
}

/// A node's text, without what comes before it.
pub(crate) fn written(node: Node<'_>) -> &str {
    node.tree().text()[start(node) as usize..node.range().end() as usize].trim_end()
}

/// The beginning of a node's text, for a message.
pub(crate) fn excerpt(node: Node) -> String {
    const LONGEST: usize = 60;
    let whole = written(node);
    let shown: String = whole.chars().take_while(|&it| it != '\n').take(LONGEST).collect();
    let shown = shown.replace(char::is_control, " ");
    if shown.len() < whole.len() { format!("{}…", shown.trim_end()) } else { shown }
}

/// The child with an index. The parser has reported any that is missing, so none is.
pub(crate) fn child(node: Node, index: usize) -> Node {
    node.child_nodes().nth(index).unwrap_or(node.tree().root())
}

pub(crate) fn without_brackets(mut node: Node) -> Node {
    while node.kind() == SyntaxKind::ParenExpr {
        node = child(node, 0);
    }
    node
}

pub(crate) fn is_same(one: Node, other: Node) -> bool {
    one.id() == other.id() && std::ptr::eq(one.tree(), other.tree())
}

/// Whether a node is another, or is a part of it. They are of one script.
pub(crate) fn is_within(inner: Node, outer: Node) -> bool {
    outer.range().start() <= inner.range().start() && inner.range().end() <= outer.range().end()
}

pub(crate) fn is_named(node: Node, wanted: &str) -> bool {
    node.kind() == SyntaxKind::NameRef && name(node) == wanted
}

/// The name in `name` or `self.name`.
pub(crate) fn own_name(node: Node<'_>) -> Option<&str> {
    match node.kind() {
        SyntaxKind::NameRef => Some(name(node)),
        SyntaxKind::AttributeExpr if is_named(child(node, 0), "self") => Some(name(node)),
        _ => None,
    }
}

pub(crate) fn arguments(call: Node) -> Vec<Node> {
    call.child_node_of(SyntaxKind::ArgList)
        .map(|list| list.child_nodes().collect())
        .unwrap_or_default()
}

/// What a string literal says.
pub(crate) fn unquoted(literal: &str) -> &str {
    literal.trim_start_matches(['&', '^', 'r']).trim_matches(['"', '\''])
}

/// The parts of a variable's, constant's or parameter's declaration.
pub(crate) struct Declaration<'a> {
    pub(crate) node: Node<'a>,
    pub(crate) name: &'a str,
    /// The name of its type.
    pub(crate) hint: Option<&'a str>,
    pub(crate) initial: Option<Node<'a>>,
    /// Whether it takes its type from its initial value, with `:=`.
    pub(crate) is_inferred: bool,
}

impl<'a> Declaration<'a> {
    pub(crate) fn of(node: Node<'a>) -> Self {
        let initializer = node.child_node_of(SyntaxKind::Initializer);
        Self {
            node,
            name: name(node),
            hint: node.child_node_of(SyntaxKind::TypeHint).map(name),
            initial: initializer.map(|it| child(it, 0)),
            is_inferred: initializer.is_some_and(|it| operator(it) != SyntaxKind::Eq),
        }
    }

    /// Whether it has a `Setter`, or a `Getter`.
    pub(crate) fn has_accessor(&self, kind: SyntaxKind) -> bool {
        self.node
            .child_node_of(SyntaxKind::Accessors)
            .is_some_and(|all| all.child_node_of(kind).is_some())
    }

    pub(crate) fn has_annotation(&self, prefix: &str) -> bool {
        let mut annotations =
            self.node.child_nodes().filter(|it| it.kind() == SyntaxKind::Annotation);
        annotations.any(|it| {
            // `@export_group` and its like only head a part of the inspector.
            name(it).starts_with(prefix)
                && !name(it).ends_with("group")
                && !name(it).ends_with("category")
        })
    }
}
