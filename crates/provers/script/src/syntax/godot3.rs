//! Respells Godot 3's GDScript as Godot 4's, which is what the parser reads.

use super::is_significant;
use gdck_syntax::SyntaxKind;

/// Godot 3's `var name setget setter, getter`. A function that is left out has the empty name.
pub(crate) struct Setget {
    pub(crate) name: String,
    pub(crate) setter: String,
    pub(crate) getter: String,
}

/// Respells what only Godot 3 has, since the parser reads Godot 4. Every word stays on its line.
pub(super) fn in_godot4_spelling(text: &str) -> (String, Vec<Setget>) {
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
