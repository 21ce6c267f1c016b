use super::{CONTENT, DEEPEST, Members, Node, Value, too_deep};
use crate::{Problem, Source};
use quick_xml::XmlVersion;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};

/// An element whose end has not come yet.
struct Open<'a> {
    tag: String,
    offset: usize,
    members: Members<'a>,
    content: String,
    content_offset: usize,
}

/// The root element and its tag.
pub(super) fn parse(source: &Source) -> Result<(String, Node<'_>), Problem> {
    let mut xml = quick_xml::Reader::from_str(source.text());
    xml.config_mut().expand_empty_elements = true;
    let mut open: Vec<Open> = Vec::new();
    loop {
        let offset = xml.buffer_position() as usize;
        let event = xml.read_event().map_err(|error| {
            source.problem(xml.error_position() as usize, format!("bad XML: {error}"))
        })?;
        let text = match event {
            Event::Eof => return Err(source.problem(offset, "bad XML: the file ends too early")),
            Event::Start(_) if open.len() == DEEPEST => return Err(too_deep(source, offset)),
            Event::Start(tag) => {
                open.push(Open {
                    tag: tag.local_name().as_ref().to_owned(),
                    offset,
                    members: attributes(source, &tag, offset)?,
                    content: String::new(),
                    content_offset: xml.buffer_position() as usize,
                });
                continue;
            }
            Event::End(_) => {
                let Some((tag, node)) = open.pop().map(|done| done.close(source)) else { continue };
                match open.last_mut() {
                    Some(parent) => parent.members.push((tag.into(), node)),
                    None => return Ok((tag, node)),
                }
                continue;
            }
            Event::Text(text) => text.into_inner(),
            Event::CData(text) => text.into_inner(),
            Event::GeneralRef(name) => match name.resolve_char_ref() {
                Ok(Some(character)) => character.to_string().into(),
                _ => resolve_predefined_entity(&name).unwrap_or("&").into(),
            },
            _ => continue,
        };
        if let Some(element) = open.last_mut() {
            element.content.push_str(&text);
        }
    }
}

impl<'a> Open<'a> {
    fn close(mut self, source: &'a Source) -> (String, Node<'a>) {
        if !self.content.trim().is_empty() {
            let value = Value::Text(self.content.into());
            self.members
                .push((CONTENT.into(), Node { source, offset: self.content_offset, value }));
        }
        (self.tag, Node { source, offset: self.offset, value: Value::Element(self.members) })
    }
}

fn attributes<'a>(
    source: &'a Source,
    tag: &BytesStart,
    tag_offset: usize,
) -> Result<Members<'a>, Problem> {
    let bad = |error: String| source.problem(tag_offset, format!("bad XML: {error}"));
    let mut members = Members::new();
    for attribute in tag.attributes() {
        let attribute = attribute.map_err(|error| bad(error.to_string()))?;
        let key: &str = attribute.key.as_ref();
        let text = attribute.normalized_value(XmlVersion::Implicit1_0);
        let text = text.map_err(|error| bad(error.to_string()))?.into_owned();
        // The key is a slice of the file's text.
        let offset = key.as_ptr().addr().checked_sub(source.text().as_ptr().addr());
        let offset = offset.filter(|&offset| offset < source.text().len()).unwrap_or(tag_offset);
        let value = Value::Text(text.into());
        members.push((key.to_owned().into(), Node { source, offset, value }));
    }
    Ok(members)
}
