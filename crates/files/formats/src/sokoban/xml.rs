//! `.slc` collections: `<Level Id="…">` elements, each with one `<L>` a row.

use super::Builder;
use crate::{Entry, Game, Problem, Source};
use quick_xml::events::{BytesStart, Event};
use std::sync::Arc;

struct Draft {
    offset: usize,
    title: Option<String>,
    rows: Vec<(usize, String)>,
    in_row: bool,
}

pub(crate) fn read_xml(
    source: &Arc<Source>,
    game: &Arc<Game>,
) -> Result<Vec<Result<Entry, Problem>>, Problem> {
    let mut builder = Builder::new(source, game);
    // The levels before a fault in the XML are still good.
    if let Err(problem) = read_levels(source, &mut builder) {
        builder.levels.push(Err(problem));
    }
    if builder.levels.is_empty() {
        return Err(Problem::new(source.name(), "no level found")
            .help("an .slc file holds <Level> elements with an <L> for each row"));
    }
    Ok(builder.levels)
}

fn read_levels(source: &Source, builder: &mut Builder) -> Result<(), Problem> {
    let mut xml = quick_xml::Reader::from_str(source.text());
    xml.config_mut().expand_empty_elements = true;
    // Hand-made collections have a bare `&` in their descriptions.
    xml.config_mut().allow_dangling_amp = true;
    let mut level: Option<Draft> = None;
    let mut depth = 0_usize;
    loop {
        let offset = xml.buffer_position() as usize;
        let event = xml.read_event().map_err(|error| {
            source.problem(xml.error_position() as usize, format!("bad XML: {error}"))
        })?;
        let named = |name: &str, wanted: &str| name.eq_ignore_ascii_case(wanted);
        match (event, &mut level) {
            (Event::Eof, _) if depth > 0 => {
                return Err(source.problem(offset, "bad XML: the file ends inside an element"));
            }
            (Event::Eof, _) => return Ok(()),
            (Event::Start(tag), draft) => {
                depth += 1;
                if named(tag.local_name().as_ref(), "level") {
                    *draft =
                        Some(Draft { offset, title: id_of(&tag), rows: Vec::new(), in_row: false });
                } else if let Some(draft) =
                    draft.as_mut().filter(|_| named(tag.local_name().as_ref(), "l"))
                {
                    draft.rows.push((xml.buffer_position() as usize, String::new()));
                    draft.in_row = true;
                }
            }
            (Event::End(tag), draft) => {
                depth = depth.saturating_sub(1);
                draft.iter_mut().for_each(|draft| draft.in_row = false);
                if let Some(draft) = draft.take_if(|_| named(tag.local_name().as_ref(), "level")) {
                    let rows: Vec<_> =
                        draft.rows.iter().map(|(offset, row)| (*offset, row.as_str())).collect();
                    if !builder.add(draft.offset, &rows, draft.title.as_deref(), |_| Ok(())) {
                        return Ok(());
                    }
                }
            }
            (content, Some(Draft { rows, in_row: true, .. })) => {
                let text = match content {
                    Event::Text(text) => text.into_inner().into_owned(),
                    Event::CData(text) => text.into_inner().into_owned(),
                    Event::GeneralRef(name) if &*name == "nbsp" => " ".to_owned(),
                    Event::GeneralRef(name) => {
                        name.resolve_char_ref().ok().flatten().unwrap_or('&').to_string()
                    }
                    _ => continue,
                };
                if let Some((_, row)) = rows.last_mut() {
                    row.push_str(&text);
                }
            }
            _ => {}
        }
    }
}

fn id_of(tag: &BytesStart) -> Option<String> {
    let id = tag
        .attributes()
        .with_checks(false)
        .flatten()
        .find(|attribute| attribute.key.as_ref().eq_ignore_ascii_case("id"))?;
    let title = id
        .normalized_value(quick_xml::XmlVersion::Implicit1_0)
        .unwrap_or_else(|_| id.value.clone());
    Some(title.trim().to_owned()).filter(|title| !title.is_empty())
}
