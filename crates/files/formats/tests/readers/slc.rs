use crate::support::*;

fn collection(levels: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<SokobanLevels><Title>Me & you</Title>\n{levels}</SokobanLevels>"
    )
}

#[test]
fn levels_have_their_rows_and_ids() {
    let text = collection(&(slc_level("Tom &amp; Co", YARD) + &slc_level("2", NOOK)));
    for name in ["a.slc", "a.SLC", "a.slc.txt", "a.xml", "a.sok"] {
        let levels = read(name, &text);
        assert_eq!(drawn(&levels), [YARD, NOOK]);
        assert_eq!(titles(&levels), ["Tom & Co", "2"]);
    }
}

#[test]
fn rows_may_use_entities_and_cdata() {
    for space in ["&#32;", "&nbsp;", "<![CDATA[ ]]>"] {
        let text = collection(&slc_level("1", &NOOK.replace(' ', space)));
        assert_eq!(drawn(&read("a.slc", text)), [NOOK]);
    }
}

#[test]
fn no_mark_is_lost_to_a_tag_in_its_row() {
    let with_row = |row: &str| collection(&slc_level("1", &format!("######\n{row}\n######")));
    assert_eq!(drawn(&read("a.slc", with_row("#@<br/>#$.#"))), ["######\n#@#$.#\n######\n"]);
    for row in ["#@<b>#</b>$.#", "#@<b><i>#</i></b>$.#"] {
        assert_refused(read("a.slc", with_row(row)), "a part of this row is inside another tag");
    }
}

#[test]
fn a_bad_level_keeps_its_number() {
    let text = collection(&(slc_level("1", &YARD.replace('*', "x")) + &slc_level("2", NOOK)));
    assert_eq!(drawn(&read("a.slc", &text)), ["refused", NOOK]);
    assert_refused(pick("a.slc", &text, "1"), "a.slc:7:9: level 1: unknown mark `x`");
}

#[test]
fn a_file_cut_short_keeps_its_whole_levels() {
    let text = collection(&(slc_level("1", YARD) + &slc_level("2", NOOK)));
    assert_eq!(drawn(&read("a.slc", &text[..text.len() - 40])), [YARD, "refused"]);
}

#[test]
fn plain_boards_under_this_ending_are_read() {
    assert_eq!(drawn(&read("a.slc", YARD)), [YARD]);
}
