//! `.slc` collections: `<Level Id="…">` elements, each with one `<L>` a row.

use super::builder::{BoardLine, CollectionBuilder};
use crate::{Entry, Game};
use levelproof_source::tree::{CONTENT, Node, innermost_elements};
use levelproof_source::{Problem, Source};
use std::sync::Arc;

pub(crate) fn read_xml(
    source: &Arc<Source>,
    game: &Arc<Game>,
) -> Result<Vec<Result<Entry, Problem>>, Problem> {
    let mut builder = CollectionBuilder::new(source, game);
    for level in innermost_elements(source, "level") {
        match level.and_then(|level| refuse_tagged_rows(source, &level).map(|()| level)) {
            Ok(level) => {
                if builder.add(level.offset, &rows(&level), title(&level), |_| Ok(())).is_break() {
                    break;
                }
            }
            Err(problem) => builder.levels.push(Err(problem)),
        }
    }
    if builder.levels.is_empty() {
        return Err(Problem::new(source.name(), "no level found")
            .help("an .slc file holds <Level> elements with an <L> for each row"));
    }
    Ok(builder.levels)
}

/// A row is only its own text, so marks that are inside a further tag would be lost.
fn refuse_tagged_rows(source: &Source, element: &Node) -> Result<(), Problem> {
    for (tag, child) in element.members().filter(|(_, child)| child.is_xml()) {
        if !tag.eq_ignore_ascii_case("l") {
            refuse_tagged_rows(source, child)?;
        } else if let Some((_, inner)) = child.members().find(|(_, inner)| holds_text(inner)) {
            let problem = source.problem(inner.offset, "a part of this row is inside another tag");
            return Err(problem.help("remove the tag"));
        }
    }
    Ok(())
}

/// Whether a node is an element with text in it, at any depth.
fn holds_text(node: &Node) -> bool {
    let own = node.get(CONTENT).and_then(|content| content.as_text());
    node.is_xml()
        && (own.is_some_and(|text| !text.is_empty())
            || node.members().any(|(_, child)| holds_text(child)))
}

/// The text of each `<L>` under an element, at any depth.
fn rows<'a>(element: &'a Node) -> Vec<BoardLine<'a>> {
    let mut found = Vec::new();
    for (tag, child) in element.members().filter(|(_, child)| child.is_xml()) {
        if tag.eq_ignore_ascii_case("l") {
            found.extend(
                child.get(CONTENT).and_then(|text| {
                    Some(BoardLine { offset: text.offset, text: text.as_text()? })
                }),
            );
        }
        found.extend(rows(child));
    }
    found
}

fn title<'a>(level: &'a Node) -> Option<&'a str> {
    let (_, id) = level.members().find(|(key, _)| key.eq_ignore_ascii_case("id"))?;
    Some(id.as_text()?.trim()).filter(|title| !title.is_empty())
}
