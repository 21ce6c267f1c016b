//! Finds the initialised arrays of a C file, without a preprocessor.

/// A word, a punctuation mark, or an expression that is made of those.
#[derive(Clone, Copy, Default)]
pub(crate) struct Token<'a> {
    pub(crate) offset: usize,
    pub(crate) text: &'a str,
}

/// A longer array is art, and the rest of it is not kept.
const MAX_ELEMENTS: usize = 1 << 20;

/// An array and its initialiser.
pub(crate) struct Array<'a> {
    pub(crate) name: String,
    pub(crate) offset: usize,
    /// Each element as it is written, and where.
    pub(crate) elements: Vec<Token<'a>>,
}

/// Each `name[…] = { … }`, with nested braces flattened. One that has inner arrays of `size`
/// elements, as `levels[5][768]` does, gives those.
pub(crate) fn arrays(text: &str, size: usize) -> impl Iterator<Item = Array<'_>> {
    let mut tokens = tokens(text);
    let next = move || {
        let Token { offset, text: name } = next_declaration(&mut tokens)?;
        let Initialiser { elements, inner_ends } = initialiser(text, &mut tokens);
        let starts = std::iter::once(0).chain(inner_ends.iter().copied());
        let inner: Vec<_> =
            starts.zip(&inner_ends).map(|(start, &end)| &elements[start..end]).collect();
        if inner.len() < 2 || inner.iter().all(|part| part.len() != size) {
            return Some(vec![Array { name: name.to_owned(), offset, elements }]);
        }
        let parts = inner.into_iter().enumerate().filter_map(|(index, part)| {
            Some(Array {
                name: format!("{name}[{index}]"),
                offset: part.first()?.offset,
                elements: part.to_vec(),
            })
        });
        Some(parts.collect())
    };
    std::iter::from_fn(next).flatten()
}

/// Reads through the opening brace of the next initialiser, and gives the name before it.
fn next_declaration<'a>(tokens: &mut impl Iterator<Item = Token<'a>>) -> Option<Token<'a>> {
    let mut name = None;
    let mut previous = Token::default();
    loop {
        let token = tokens.next()?;
        match token.text {
            "[" | "=" => name = name.or(Some(previous)),
            "{" if matches!(previous.text, "=" | "]") => return name.or(Some(previous)),
            ";" | "{" | "}" => name = None,
            _ => {}
        }
        previous = token;
    }
}

#[derive(Default)]
struct Initialiser<'a> {
    elements: Vec<Token<'a>>,
    /// How many elements there are by the end of each pair of braces right inside the outer pair.
    inner_ends: Vec<usize>,
}

/// Reads through the closing brace. Commas part the elements, so an expression is one of them.
fn initialiser<'a>(text: &'a str, tokens: &mut impl Iterator<Item = Token<'a>>) -> Initialiser<'a> {
    let mut found = Initialiser::default();
    let mut braces = 1_usize;
    let mut brackets = 0_usize;
    let mut element: Option<Token> = None;
    for Token { offset, text: word } in tokens {
        let has_room = found.elements.len().max(found.inner_ends.len()) < MAX_ELEMENTS;
        match word {
            "\\" => {}
            "{" => braces += 1,
            "," if brackets == 0 => found.elements.extend(element.take().filter(|_| has_room)),
            "}" => {
                found.elements.extend(element.take().filter(|_| has_room));
                braces -= 1;
                match braces {
                    0 => break,
                    1 if has_room => found.inner_ends.push(found.elements.len()),
                    _ => {}
                }
            }
            _ => {
                brackets =
                    (brackets + usize::from(word == "(")).saturating_sub((word == ")").into());
                let start = element.map_or(offset, |begun| begun.offset);
                element = Some(Token { offset: start, text: &text[start..offset + word.len()] });
            }
        }
    }
    found.elements.extend(element);
    found
}

/// Words and punctuation with their offsets, without comments and preprocessor lines.
fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start();
            let first = rest.chars().next()?;
            let through = |from: usize, end: &str| {
                rest[from..].find(end).map_or(rest.len(), |index| from + index + end.len())
            };
            let in_word = |mark: char| mark.is_alphanumeric() || mark == '_' || mark == '-';
            let (length, is_token) = match first {
                '#' => (through(1, "\n"), false),
                '/' if rest.starts_with("//") => (through(2, "\n"), false),
                '/' if rest.starts_with("/*") => (through(2, "*/"), false),
                '"' | '\'' => (quoted_length(rest, first), true),
                _ if in_word(first) => {
                    (rest.find(|mark| !in_word(mark)).unwrap_or(rest.len()), true)
                }
                _ => (first.len_utf8(), true),
            };
            let token = Token { offset: text.len() - rest.len(), text: &rest[..length] };
            rest = &rest[length..];
            if is_token {
                return Some(token);
            }
        }
    })
}

/// The length of the string or character constant at the start of `text`. It ends with its line.
fn quoted_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    for (index, mark) in text.char_indices().skip(1) {
        if !is_escaped && (mark == quote || mark == '\n') {
            return index + 1;
        }
        is_escaped = !is_escaped && mark == '\\';
    }
    text.len()
}
