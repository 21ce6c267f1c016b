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
        match level {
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
