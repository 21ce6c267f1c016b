//! Reading XML that was written by hand.

use levelproof_source::Source;
use levelproof_source::tree::{CONTENT, Document, innermost_elements};

/// The `id` of each `<level>`, or the fault.
fn ids(text: &str) -> Vec<String> {
    let source = Source::decode("a", text.as_bytes()).unwrap();
    let found = innermost_elements(&source, "level").map(|level| match level {
        Ok(level) => level.text("id").unwrap().to_owned(),
        Err(problem) => problem.cause,
    });
    found.collect()
}

#[test]
fn the_elements_before_a_fault_are_kept() {
    let found = ids("<all><Level id='1'/><level id='2'>");
    assert_eq!(found, ["1", "bad XML: the file ends inside an element"]);
}

#[test]
fn an_element_around_others_of_its_tag_is_passed_over() {
    assert_eq!(ids("<level id='all'><level id='1'/></level><level id='2'/>"), ["1", "2"]);
}

#[test]
fn text_goes_on_after_an_inner_element() {
    let source = Source::decode("a", b"<L>#<b/>$&nbsp;&#35;</L>").unwrap();
    let row = innermost_elements(&source, "l").next().unwrap().unwrap();
    assert_eq!(row.text(CONTENT), Some("#$ #"));
}

#[test]
fn a_bare_ampersand_is_refused_only_in_a_document() {
    let text = "<level id='this & that'>me & you</level>";
    assert_eq!(ids(text), ["this & that"]);
    assert!(Document::parse(&Source::decode("a", text.as_bytes()).unwrap()).is_err());
}
