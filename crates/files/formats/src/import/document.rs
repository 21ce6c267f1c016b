//! Parses an editor's XML or JSON file.

use levelproof_source::tree::Document;
use levelproof_source::{Problem, Source};

/// The keys whose values are the editors' own words or numbers, and may be left out.
const KEYWORD_KEYS: [&str; 10] = [
    "__tilesetDefUid",
    "__type",
    "defUid",
    "fillmode",
    "layerDefUid",
    "objectalignment",
    "orientation",
    "tilerendersize",
    "visible",
    "worldLayout",
];

/// Refuses a key or keyword that did not decode, which a reader would pass over as unknown.
pub(super) fn parse_document(source: &Source) -> Result<Document<'_>, Problem> {
    let document = Document::parse(source)?;
    document.root.refuse_undecoded(&KEYWORD_KEYS)?;
    Ok(document)
}
