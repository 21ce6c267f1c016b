//! What a source file assigns, calls and compares, in any of the engines' languages.
//!
//! They write these much alike, and a guess needs no more of their grammars than that.

use super::project::GameEngine;
use regex_lite::Regex;
use std::sync::LazyLock;

/// A longer line is data, or has been minified.
const MAX_LINE_BYTES: usize = 400;
/// How many lines above a statement say what it is for.
const CONTEXT_LINES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operation {
    Sets,
    Adds,
    Calls,
    /// With `<` or `>`.
    Compares,
}

#[derive(Clone, Debug)]
pub(super) struct Statement {
    /// From 1.
    pub(super) line: usize,
    /// As it is written, such as `this.body.velocity.y`. A key of an inner table has the outer's before it.
    pub(super) name: String,
    pub(super) operation: Operation,
    /// The value, or each argument.
    pub(super) terms: Vec<String>,
    /// Its line and those just above, in lower case.
    pub(super) context: String,
}

/// A name, a type if it has one, and what is done with it.
static HEAD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"([A-Za-z_][\w.]*)["']?\s*(?::\s*(?:number|float|int|Float|Int)\s*)?(:=|\+=|[<>]=?|==|=|:|\()"#)
        .expect("the pattern is valid")
});

/// `a, b = 1, 2`, as in Lua and Python.
static MULTIPLE_ASSIGNMENT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^\s*(?:local\s+)?([\w.]+(?:\s*,\s*[\w.]+)+)\s*=([^=].*)")
        .expect("the pattern is valid")
});

pub(super) fn statements(text: &str, engine: GameEngine) -> Vec<Statement> {
    let lines = without_comments(text, engine);
    let (mut all, mut table) = (Vec::new(), None::<String>);
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.len() <= MAX_LINE_BYTES) {
        let context = lines[index.saturating_sub(CONTEXT_LINES)..=index]
            .iter()
            .filter(|it| it.len() <= MAX_LINE_BYTES);
        let context = context.map(|line| line.to_lowercase()).collect::<String>();
        if let Some(several) = MULTIPLE_ASSIGNMENT.captures(line) {
            let pairs = several[1].split(',').zip(terms(&several[2]));
            all.extend(pairs.map(|(name, term)| Statement {
                line: index + 1,
                name: name.trim().to_owned(),
                operation: Operation::Sets,
                terms: vec![term],
                context: context.clone(),
            }));
            continue;
        }
        for head in HEAD.captures_iter(line) {
            let (name, rest) =
                (&head[1], line[head.get(0).map_or(0, |it| it.end())..].trim_start());
            let operation = match &head[2] {
                "==" => continue,
                "+=" => Operation::Adds,
                "(" => Operation::Calls,
                "=" | ":=" | ":" => Operation::Sets,
                _ => Operation::Compares,
            };
            if rest.starts_with('{') && operation == Operation::Sets {
                table = Some(name.to_owned());
                continue;
            }
            let full_name = match &table {
                Some(outer) if matches!(name, "x" | "y") => format!("{outer}.{name}"),
                _ => name.to_owned(),
            };
            let mut terms = terms(rest);
            terms.truncate(if operation == Operation::Calls { usize::MAX } else { 1 });
            // `speed = speed + pull` is how Lua adds.
            let added =
                terms.first().and_then(|it| it.strip_prefix(name)?.trim_start().strip_prefix('+'));
            let (operation, terms) = match added.filter(|_| operation == Operation::Sets) {
                Some(added) => (Operation::Adds, vec![added.trim().to_owned()]),
                None => (operation, terms),
            };
            all.push(Statement {
                line: index + 1,
                name: full_name,
                operation,
                terms,
                context: context.clone(),
            });
        }
        if line.contains('}') {
            table = None;
        }
    }
    all
}

fn without_comments(text: &str, engine: GameEngine) -> Vec<String> {
    let (mark, open, close) = match engine {
        GameEngine::Love => ("--", "--[[", "]]"),
        GameEngine::Godot4 | GameEngine::Godot3 | GameEngine::Pygame => ("#", "\"\"\"", "\"\"\""),
        GameEngine::Phaser | GameEngine::Melon | GameEngine::Flixel => ("//", "/*", "*/"),
    };
    let (mut kept, mut rest) = (String::new(), text);
    while let Some((before, inside)) = rest.split_once(open) {
        let (comment, after) = inside.split_once(close).unwrap_or((inside, ""));
        kept.extend(before.chars().chain(comment.chars().filter(|&it| it == '\n')));
        rest = after;
    }
    kept.push_str(rest);
    kept.lines().map(|line| line.split(mark).next().unwrap_or(line).to_owned()).collect()
}

/// What comes between commas, up to the end of the expression that `text` begins.
pub(super) fn terms(text: &str) -> Vec<String> {
    let words = [" then", " and ", " or ", " end", " if ", " else", "&&", "||"];
    let text = &text[..words.iter().filter_map(|word| text.find(word)).min().unwrap_or(text.len())];
    let (mut terms, mut depth) = (vec![String::new()], 0);
    for letter in text.chars() {
        match letter {
            ':' if terms.last().is_some_and(|term| term.contains('?')) => {
                terms.last_mut().into_iter().for_each(|term| term.push(letter))
            }
            ')' | '}' | ';' | ':' | '{' if depth == 0 => break,
            ',' if depth == 0 => terms.push(String::new()),
            _ => {
                depth += i32::from(letter == '(') - i32::from(letter == ')');
                terms.last_mut().into_iter().for_each(|term| term.push(letter));
            }
        }
    }
    terms.iter().map(|term| term.trim().to_owned()).collect()
}
