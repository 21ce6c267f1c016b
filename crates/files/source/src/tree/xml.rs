//! XML to a tree.
//!
//! It is built from `quick-xml`'s events, because a parser that gives a tree, such as `roxmltree`,
//! gives all of a file or none: it refuses a bare `&`, and drops what came before a fault.

use super::node::{CONTENT, MAX_DEPTH, Members, Node, Value, too_deep};
use crate::{Problem, Source};
use quick_xml::XmlVersion;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use std::borrow::Cow;
use std::fmt::Display;

/// The root element. Whatever follows it is not read.
pub(super) fn parse(source: &Source) -> Result<Element<'_>, Problem> {
    let mut parser = Parser::new(source, Strictness::Strict);
    while let Some(element) = parser.next_element()? {
        if parser.open.is_empty() {
            return Ok(element);
        }
        parser.add_to_parent(element);
    }
    Err(bad_xml(source, parser.event_offset, "the file ends too early"))
}

/// Each element with this tag, in any case, that holds no other such. It ends at the first fault
/// in the XML, so the elements before that are still of use.
///
/// It is for files that people write by hand. It takes a bare `&`, `&nbsp;`, attributes that are
/// malformed, and several roots. Every element has [`CONTENT`], even if that is blank.
pub fn innermost_elements<'a>(
    source: &'a Source,
    tag: &'a str,
) -> impl Iterator<Item = Result<Node<'a>, Problem>> {
    let mut parser = Parser::new(source, Strictness::Lenient);
    let mut last_found = None;
    let mut next = move || {
        while let Some(element) = parser.next_element()? {
            // Elements come as they end, so one that began before the last found is around it.
            let is_innermost = last_found < Some(element.node.offset);
            if is_innermost && element.tag.eq_ignore_ascii_case(tag) {
                last_found = Some(element.node.offset);
                return Ok(Some(element.node));
            }
            parser.add_to_parent(element);
        }
        match parser.open.is_empty() {
            true => Ok(None),
            false => Err(bad_xml(source, parser.event_offset, "the file ends inside an element")),
        }
    };
    let mut has_failed = false;
    std::iter::from_fn(move || {
        let found = if has_failed { None } else { next().transpose() };
        has_failed |= matches!(found, Some(Err(_)));
        found
    })
}

fn bad_xml(source: &Source, offset: usize, fault: impl Display) -> Problem {
    source.problem(offset, format!("bad XML: {fault}"))
}

pub(super) struct Element<'a> {
    pub(super) tag: String,
    pub(super) node: Node<'a>,
}

/// An element whose end tag has not come yet.
struct OpenElement<'a> {
    tag: String,
    offset: usize,
    members: Members<'a>,
    content: String,
    content_offset: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Strictness {
    /// For what a program wrote.
    Strict,
    /// See [`innermost_elements`].
    Lenient,
}

struct Parser<'a> {
    source: &'a Source,
    strictness: Strictness,
    events: quick_xml::Reader<&'a [u8]>,
    /// Where the latest event began.
    event_offset: usize,
    /// The elements around the reader's position, outermost first.
    open: Vec<OpenElement<'a>>,
}

impl<'a> Parser<'a> {
    fn new(source: &'a Source, strictness: Strictness) -> Self {
        let mut events = quick_xml::Reader::from_str(source.text());
        events.config_mut().expand_empty_elements = true;
        events.config_mut().allow_dangling_amp = strictness == Strictness::Lenient;
        Self { source, strictness, events, event_offset: 0, open: Vec::new() }
    }

    /// Reads to the next end tag, and gives its element. At the end of the file there is none.
    fn next_element(&mut self) -> Result<Option<Element<'a>>, Problem> {
        loop {
            self.event_offset = self.events.buffer_position() as usize;
            let event = self.events.read_event().map_err(|error| {
                bad_xml(self.source, self.events.error_position() as usize, error)
            })?;
            match event {
                Event::Eof => return Ok(None),
                Event::Start(tag) => self.open_element(&tag)?,
                Event::End(_) => {
                    if let Some(element) = self.open.pop() {
                        return Ok(Some(self.close(element)));
                    }
                }
                Event::Text(text) => self.add_text(&text.into_inner()),
                Event::CData(text) => self.add_text(&text.into_inner()),
                Event::GeneralRef(name) => self.add_text(&self.resolve(&name)),
                _ => {}
            }
        }
    }

    fn open_element(&mut self, tag: &BytesStart) -> Result<(), Problem> {
        if self.open.len() == MAX_DEPTH {
            return Err(too_deep(self.source, self.event_offset));
        }
        self.open.push(OpenElement {
            tag: tag.local_name().as_ref().to_owned(),
            offset: self.event_offset,
            members: self.attributes(tag)?,
            content: String::new(),
            content_offset: self.events.buffer_position() as usize,
        });
        Ok(())
    }

    fn close(&self, element: OpenElement<'a>) -> Element<'a> {
        let OpenElement { tag, offset, mut members, content, content_offset } = element;
        if self.strictness == Strictness::Lenient || !content.trim().is_empty() {
            let text = Node::new(self.source, content_offset, Value::Text(content.into()));
            members.push((CONTENT.into(), text));
        }
        Element { tag, node: Node::new(self.source, offset, Value::Element(members)) }
    }

    fn add_to_parent(&mut self, element: Element<'a>) {
        if let Some(parent) = self.open.last_mut() {
            parent.members.push((element.tag.into(), element.node));
        }
    }

    fn add_text(&mut self, text: &str) {
        if let Some(element) = self.open.last_mut() {
            element.content.push_str(text);
        }
    }

    /// The text that `&name;` stands for. An unknown name leaves its `&`.
    fn resolve(&self, name: &BytesRef) -> Cow<'static, str> {
        match name.resolve_char_ref() {
            Ok(Some(character)) => character.to_string().into(),
            _ if self.strictness == Strictness::Lenient && &**name == "nbsp" => " ".into(),
            _ => resolve_predefined_entity(name).unwrap_or("&").into(),
        }
    }

    fn attributes(&self, tag: &BytesStart) -> Result<Members<'a>, Problem> {
        let is_strict = self.strictness == Strictness::Strict;
        let mut members = Members::new();
        for attribute in tag.attributes().with_checks(is_strict) {
            let attribute = match attribute {
                Ok(attribute) => attribute,
                Err(error) if is_strict => {
                    return Err(bad_xml(self.source, self.event_offset, error));
                }
                Err(_) => continue,
            };
            let text = match attribute.normalized_value(XmlVersion::Implicit1_0) {
                Ok(text) => text.into_owned(),
                Err(error) if is_strict => {
                    return Err(bad_xml(self.source, self.event_offset, error));
                }
                Err(_) => attribute.value.to_string(),
            };
            let key: &str = attribute.key.as_ref();
            let offset = self.offset_of(key).unwrap_or(self.event_offset);
            let value = Node::new(self.source, offset, Value::Text(text.into()));
            members.push((key.to_owned().into(), value));
        }
        Ok(members)
    }

    /// Where a slice of the file's text begins. `quick-xml` gives attributes no other position.
    fn offset_of(&self, slice: &str) -> Option<usize> {
        let text = self.source.text();
        slice.as_ptr().addr().checked_sub(text.as_ptr().addr()).filter(|&it| it < text.len())
    }
}
