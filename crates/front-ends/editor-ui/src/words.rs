//! Names and phrases as the editor shows them.

use std::path::Path;

/// A name from a file as words: `wall_jump` is "Wall jump".
pub fn label_of(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if "-_".contains(letter) { ' ' } else { letter });
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// A kind's or key's own words, which are Markdown, with quotation marks round its code.
pub fn plain(about: &str) -> String {
    let quoted =
        |(index, part)| if index % 2 == 1 { format!("“{part}”") } else { String::from(part) };
    about.split('`').enumerate().map(quoted).collect()
}

/// The reader's phrases as a sentence.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain((!text.ends_with(['.', '?', '…'])).then_some('.')).collect()
}

/// The last part of a path.
pub fn file_name(path: impl AsRef<Path>) -> String {
    path.as_ref().file_name().unwrap_or_default().display().to_string()
}
