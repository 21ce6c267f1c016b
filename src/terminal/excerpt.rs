//! Lines of a file, with carets under the places that a message is about.

use super::{DIM, sanitized};
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstream::adapter::strip_str;
use anstyle::Style;
use levelproof_formats::Place;

/// The most lines of a file that one excerpt shows.
const MAX_LINES: usize = 8;

/// A place to mark in an excerpt.
pub struct Caret {
    pub place: Place,
    /// What the message points at gets `^`, and what else it mentions gets `-`.
    pub is_primary: bool,
}

/// The line that holds one place. Each line of the result begins with a line break and `indent` spaces.
pub fn excerpt(place: Option<&Place>, style: Style, indent: usize) -> String {
    let caret = place.map(|place| Caret { place: place.clone(), is_primary: true });
    excerpt_of_all(caret.as_slice(), style, indent)
}

/// The same for any number of places.
pub fn excerpt_of_all(carets: &[Caret], style: Style, indent: usize) -> String {
    // A `Place` holds only a part of a long line, so carets go together only if they have the same part.
    let part = |caret: &Caret| (caret.place.line, caret.place.column - caret.place.caret);
    let mut carets: Vec<_> =
        carets.iter().filter(|caret| !caret.place.excerpt.trim().is_empty()).collect();
    carets.sort_by_key(|caret| part(caret));
    let lines: Vec<_> = carets.chunk_by(|one, other| part(one) == part(other)).collect();

    let snippets = lines.iter().take(MAX_LINES).map(|carets| snippet(carets));
    let renderer = Renderer::styled().error(style).context(style).line_num(DIM);
    let drawn = renderer.render(&[Group::with_level(Level::ERROR).elements(snippets)]);
    // The renderer puts empty rows around each snippet, which would double an excerpt's height.
    let is_empty = |row: &str| matches!(strip_str(row).to_string().trim(), "|" | ":::");
    let rows = drawn.lines().filter(|row| !is_empty(row));
    let more = format!("{DIM}and more below, which `render` shows{DIM:#}");
    let rows = rows.chain((lines.len() > MAX_LINES).then_some(more.as_str()));
    rows.map(|row| format!("\n{:indent$}{row}", "")).collect()
}

/// `carets` are all on one line.
fn snippet(carets: &[&Caret]) -> Snippet<'static, annotate_snippets::Annotation<'static>> {
    let Place { line, excerpt, .. } = &carets[0].place;
    let text = sanitized(excerpt);
    let byte_of = |letters| text.char_indices().nth(letters).map_or(text.len(), |(byte, _)| byte);
    let annotation = |caret: &&Caret| {
        let kind = if caret.is_primary { AnnotationKind::Primary } else { AnnotationKind::Context };
        kind.span(byte_of(caret.place.caret)..byte_of(caret.place.caret + 1))
    };
    let annotations: Vec<_> = carets.iter().map(annotation).collect();
    Snippet::source(text).line_start(*line).annotations(annotations)
}
