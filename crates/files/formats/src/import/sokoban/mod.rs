//! Sokoban collections.
//!
//! `xml` reads `.slc` files, whose levels are marked as such. Plain text marks nothing, so `text`
//! works in steps: `lines` classifies each line alone, `boards` groups them with the help of
//! `enclosure` and `seam`, and `titles` names each board. Both give their rows to `builder`.

mod boards;
mod builder;
mod enclosure;
mod lines;
mod seam;
mod text;
mod titles;
mod xml;

pub(crate) use text::read_text;
pub(crate) use xml::read_xml;
