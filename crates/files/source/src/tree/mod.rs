//! XML and JSON as one kind of tree, so that a format that is saved either way has one reader.
//!
//! ```
//! use levelproof_source::Source;
//! use levelproof_source::tree::Document;
//!
//! for text in [r#"<map width="3"/>"#, r#"{ "width": 3 }"#] {
//!     let source = Source::decode("cave", text.as_bytes())?;
//!     let map = Document::parse(&source)?.root;
//!     assert_eq!(map.count("width")?, Some(3));
//! }
//! # Ok::<(), levelproof_source::Problem>(())
//! ```

mod json;
mod node;
mod xml;

pub use node::{CONTENT, MAX_MAGNITUDE, Node, parse_count, parse_number};
pub use xml::innermost_elements;

use crate::{Problem, Source};

/// A whole XML or JSON file.
pub struct Document<'a> {
    /// Its outermost element or value.
    pub root: Node<'a>,
    /// The root's tag, if the file is XML.
    pub tag: Option<String>,
}

impl<'a> Document<'a> {
    /// Reads XML if the text begins with `<`, and otherwise JSON.
    pub fn parse(source: &'a Source) -> Result<Self, Problem> {
        if source.text().trim_start().starts_with('<') {
            let root = xml::parse(source)?;
            Ok(Self { root: root.node, tag: Some(root.tag) })
        } else {
            Ok(Self { root: json::parse(source)?, tag: None })
        }
    }
}
