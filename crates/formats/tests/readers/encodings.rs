use crate::support::*;

fn encodings(text: &str) -> [Vec<u8>; 7] {
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    [
        text.into(),
        marked.as_str().into(),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(text).0.into(),
    ]
}

#[test]
fn every_encoding_and_line_ending_gives_the_same_level() {
    const TITLE: &str = "Señor’s €5";
    for (name, text, map) in [
        ("a.toml", format!("title = \"{TITLE}\"\n{CELLAR}"), CELLAR_DRAWN),
        ("a.xsb", format!("; {TITLE}\n{NOOK}"), NOOK),
        ("a.slc", slc_level(TITLE, NOOK), NOOK),
    ] {
        for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
            for bytes in encodings(&text.replace('\n', ending)) {
                let levels = read(name, bytes);
                assert_eq!(drawn(&levels), [map]);
                assert_eq!(titles(&levels), [TITLE]);
            }
        }
    }
}

#[test]
fn joined_and_padded_files_are_read() {
    let text = format!("\u{feff}{YARD}\n\u{feff}{NOOK}\u{1a}\0\0");
    assert_eq!(drawn(&read("a.xsb", text)), [YARD, NOOK]);
}

#[test]
fn binary_and_empty_files_are_refused() {
    assert_refused(read("a.xsb", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), "not a text file");
    assert_refused(read("a.xsb", "\u{feff} \n"), "empty");
}
