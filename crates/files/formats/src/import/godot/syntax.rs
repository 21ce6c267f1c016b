//! The text of Godot's scenes, resources and project file.
//!
//! It looks like INI and is not: values and headings may span lines.

use base64::Engine;
use levelproof_script::scene::{FileReference, Properties, Resource, Variant};
use levelproof_source::{Problem, Source};
use std::collections::HashMap;
use std::sync::Arc;

/// How deeply lists and constructors may be nested.
const MAX_DEPTH: usize = 64;
const SAVE_AGAIN: &str = "if Godot opens the file, save it there again";

/// A heading and the properties under it. What comes before the first heading has no tag.
#[derive(Default)]
pub(super) struct Section {
    pub(super) tag: String,
    pub(super) offset: usize,
    /// Those within the heading's brackets.
    pub(super) fields: Properties,
    pub(super) properties: Properties,
}

/// The resources that a file has declared so far, by their ids.
#[derive(Default)]
pub(super) struct Ids {
    pub(super) external: HashMap<String, Variant>,
    pub(super) internal: HashMap<String, Variant>,
}

/// An id or a dictionary's key. Ids are numbers in Godot 3, and strings in Godot 4.
pub(super) fn spelled(value: &Variant) -> String {
    match value {
        Variant::Text(text) => text.to_string(),
        Variant::Int(number) => number.to_string(),
        Variant::Float(number) => number.to_string(),
        Variant::Bool(flag) => flag.to_string(),
        Variant::Vector(x, y) => format!("Vector2({x}, {y})"),
        Variant::File(file) => file.path.clone(),
        _ => String::new(),
    }
}

/// Reads a file's sections, one at a time.
pub(super) struct Parser<'a> {
    source: &'a Source,
    at: usize,
}

impl<'a> Parser<'a> {
    pub(super) fn new(source: &'a Source) -> Self {
        Self { source, at: 0 }
    }

    pub(super) fn section(&mut self, ids: &Ids) -> Result<Option<Section>, Problem> {
        let Some(mut section) = self.heading(ids)? else { return Ok(None) };
        while self.peek().is_some_and(|next| next != '[') {
            let key = self.key()?;
            section.properties.insert(key, self.value(ids, 0)?);
        }
        Ok(Some(section))
    }

    /// The next section, without its properties.
    pub(super) fn heading(&mut self, ids: &Ids) -> Result<Option<Section>, Problem> {
        if self.peek().is_none() {
            return Ok(None);
        }
        let mut section = Section { offset: self.at, ..Section::default() };
        if self.take('[') {
            section.tag = self.run(|letter| !letter.is_whitespace() && letter != ']').to_owned();
            while !self.take(']') {
                let key = self.key()?;
                section.fields.insert(key, self.value(ids, 0)?);
            }
        }
        Ok(Some(section))
    }

    fn rest(&self) -> &'a str {
        &self.source.text()[self.at..]
    }

    fn run(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.find(|letter| !belongs(letter)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    /// The next character that is not in a blank or a comment.
    fn peek(&mut self) -> Option<char> {
        loop {
            self.run(char::is_whitespace);
            match self.rest().chars().next() {
                Some(';') => self.run(|letter| letter != '\n'),
                next => return next,
            };
        }
    }

    fn take(&mut self, mark: char) -> bool {
        let is_next = self.peek() == Some(mark);
        self.at += usize::from(is_next);
        is_next
    }

    fn expected(&self, what: &str) -> Problem {
        if ["<<<<<<<", "=======", ">>>>>>>"].iter().any(|mark| self.rest().starts_with(mark)) {
            let problem = self.source.problem(self.at, "this is the mark of a merge conflict");
            return problem.help("finish the merge");
        }
        let cause = match self.rest() {
            "" => format!("the file ends where {what} should be"),
            _ => format!("expected {what}"),
        };
        self.source.problem(self.at, cause).help(SAVE_AGAIN)
    }

    fn require(&mut self, mark: char) -> Result<(), Problem> {
        if self.take(mark) { Ok(()) } else { Err(self.expected(&format!("`{mark}`"))) }
    }

    /// A property's name, and the `=` after it.
    fn key(&mut self) -> Result<Arc<str>, Problem> {
        let is_quoted = self.peek() == Some('"');
        let start = self.at;
        let key = match is_quoted {
            true => self.string()?,
            false => self.run(|letter| !matches!(letter, '=' | '\n' | '[')).trim_end().into(),
        };
        self.run(|letter| letter == ' ');
        if key.is_empty() && !is_quoted || !self.rest().starts_with('=') {
            self.at = start;
            return Err(self.expected("a property, as in `name = value`"));
        }
        self.at += 1;
        Ok(key)
    }

    fn string(&mut self) -> Result<Arc<str>, Problem> {
        let start = self.at;
        self.require('"')?;
        let mut text = String::new();
        loop {
            text += self.run(|letter| !matches!(letter, '"' | '\\'));
            let mut letters = self.rest().chars();
            match (letters.next(), letters.next()) {
                (Some('"'), _) => break,
                (Some(_), Some(escaped)) => {
                    self.at += 1 + escaped.len_utf8();
                    text.push(self.unescaped(escaped));
                }
                _ => {
                    return Err(self
                        .source
                        .problem(start, "this string has no end")
                        .help(SAVE_AGAIN));
                }
            }
        }
        self.at += 1;
        Ok(text.into())
    }

    fn unescaped(&mut self, letter: char) -> char {
        let digits = match letter {
            'n' => return '\n',
            't' => return '\t',
            'r' => return '\r',
            'u' => 4,
            'U' => 6,
            other => return other,
        };
        let code = self.rest().get(..digits).and_then(|hex| u32::from_str_radix(hex, 16).ok());
        self.at += code.map_or(0, |_| digits);
        code.and_then(char::from_u32).unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    fn value(&mut self, ids: &Ids, depth: usize) -> Result<Variant, Problem> {
        if depth > MAX_DEPTH {
            let cause = format!("values are nested more than {MAX_DEPTH} deep");
            return Err(self.source.problem(self.at, cause));
        }
        // These make a string into a name or a path.
        let _ = self.take('&') || self.take('^') || self.take('@');
        match self.peek() {
            Some('"') => return Ok(Variant::Text(self.string()?)),
            Some('[') => return Ok(Variant::Array(self.list('[', ']', ids, depth)?.into())),
            Some('{') => {
                self.at += 1;
                return Ok(Variant::Dictionary(self.pairs('}', ids, depth)?.into()));
            }
            _ => {}
        }
        let start = self.at;
        let word = self.run(|letter| letter.is_alphanumeric() || "_-+.#".contains(letter));
        let number =
            || word.parse().map(Variant::Int).or_else(|_| word.parse().map(Variant::Float));
        match word {
            "true" | "false" => Ok(Variant::Bool(word == "true")),
            "null" | "nil" => Ok(Variant::Nil),
            "inf_neg" => Ok(Variant::Float(f64::NEG_INFINITY)),
            _ if word.starts_with('#') => Ok(Variant::Nil),
            _ if word.starts_with(char::is_uppercase) => self.constructed(word, start, ids, depth),
            _ => number().map_err(|_| {
                self.at = start;
                self.expected("a value")
            }),
        }
    }

    fn list(
        &mut self,
        open: char,
        close: char,
        ids: &Ids,
        depth: usize,
    ) -> Result<Vec<Variant>, Problem> {
        self.require(open)?;
        let mut items = Vec::new();
        while !self.take(close) {
            items.push(self.value(ids, depth + 1)?);
            if !self.take(',') {
                self.require(close)?;
                break;
            }
        }
        Ok(items)
    }

    fn pairs(&mut self, close: char, ids: &Ids, depth: usize) -> Result<Properties, Problem> {
        let mut pairs = Properties::new();
        while !self.take(close) {
            let key = spelled(&self.value(ids, depth + 1)?);
            self.require(':')?;
            pairs.insert(key.into(), self.value(ids, depth + 1)?);
            if !self.take(',') {
                self.require(close)?;
                break;
            }
        }
        Ok(pairs)
    }

    /// What follows a type's name, which is written at `start`.
    fn constructed(
        &mut self,
        name: &str,
        start: usize,
        ids: &Ids,
        depth: usize,
    ) -> Result<Variant, Problem> {
        if self.take('[') {
            // The types of a typed array or dictionary, which change none of its values.
            self.run(|letter| letter != ']');
            self.require(']')?;
        }
        if name == "Object" {
            self.require('(')?;
            self.peek();
            let class = self.run(|letter| letter.is_alphanumeric() || letter == '_').to_owned();
            self.take(',');
            let properties = self.pairs(')', ids, depth)?;
            return Ok(Variant::Resource(Resource { class, properties, script: None }.into()));
        }
        let arguments = self.list('(', ')', ids, depth)?;
        let refuse = |cause: String| self.source.problem(start, cause).help(SAVE_AGAIN);
        let numbers = || arguments.iter().map(Variant::number).collect::<Option<Arc<[f64]>>>();
        Ok(match (name, &arguments[..]) {
            ("ExtResource" | "SubResource", [id]) => {
                let known = if name == "ExtResource" { &ids.external } else { &ids.internal };
                let id = spelled(id);
                let found = known.get(&id).cloned();
                found.ok_or_else(|| refuse(format!("no resource above this has the id `{id}`")))?
            }
            ("Resource", [.., Variant::Text(path)]) => {
                Variant::File(FileReference { path: path.to_string(), fault: None }.into())
            }
            ("PackedByteArray", [Variant::Text(text)]) => {
                let bytes = base64::engine::general_purpose::STANDARD.decode(&**text);
                Variant::Bytes(
                    bytes.map_err(|error| refuse(format!("this is not base64: {error}")))?.into(),
                )
            }
            ("PackedByteArray" | "PoolByteArray", bytes) => Variant::Bytes(
                bytes.iter().filter_map(Variant::number).map(|it| it as u8).collect(),
            ),
            ("Array" | "Dictionary" | "NodePath" | "StringName", [only]) => only.clone(),
            _ => match numbers() {
                Some(two) if name.starts_with("Vector2") && two.len() == 2 => {
                    Variant::Vector(two[0], two[1])
                }
                Some(numbers) => Variant::Numbers(numbers),
                None => Variant::Array(arguments.into()),
            },
        })
    }
}
