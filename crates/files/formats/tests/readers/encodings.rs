use crate::drawn::{GAME, floor, objects, tmx};
use crate::support::*;
use levelproof_formats::{Collection, Reader, Target};

fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    [
        text.into(),
        marked.as_str().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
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
                assert!(only(levels).warnings.undecoded.is_empty());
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

/// The bytes of a text, with each `¿` as one byte that is not UTF-8.
fn damaged(text: &str) -> Vec<u8> {
    text.split('¿').map(str::as_bytes).collect::<Vec<_>>().join(&0xE9)
}

/// Reads the first of the files, once each is [`damaged`].
fn read_damaged(files: &[(&str, &str)]) -> Collection {
    let bytes: Vec<_> = files.iter().map(|(_, text)| damaged(text)).collect();
    let all: Vec<_> =
        files.iter().zip(&bytes).map(|((name, _), bytes)| (*name, &bytes[..])).collect();
    Reader::new(&Memory(&all), &RULES).read(&Target::new(files[0].0, None))
}

/// The file and line of each warning.
#[track_caller]
fn warned(files: &[(&str, &str)]) -> Vec<String> {
    let levels = read_damaged(files).levels;
    let all = levels.iter().flat_map(|level| level.as_ref().unwrap().undecoded());
    all.map(|it| format!("{}:{}", it.file, it.place.as_ref().unwrap().line)).collect()
}

#[track_caller]
fn assert_not_utf_8(files: &[(&str, &str)], place: &str) {
    let levels = read_damaged(files).levels;
    let Some(Err(error)) = levels.first() else { panic!("{files:?} is read") };
    let message = error.to_string();
    assert!(message.starts_with(place) && message.contains("save the file as UTF-8"), "{message}");
}

#[test]
fn a_stray_byte_in_a_comment_spoils_nothing_else() {
    for (name, text, map) in [
        ("a.toml", format!("title = 'El sótano'\n# caf¿\n{CELLAR}# ¿"), CELLAR_DRAWN),
        ("a.xsb", format!("\n; caf¿\n\n; El sótano\n{NOOK}"), NOOK),
        ("a.slc", format!("\n<!-- caf¿ -->{}", slc_level("El sótano", NOOK)), NOOK),
    ] {
        let levels = read(name, damaged(&text));
        assert_eq!((drawn(&levels), titles(&levels)), (vec![map.to_owned()], vec!["El sótano"]));
        assert_eq!(warned(&[(name, &text)]), [format!("{name}:2")]);
    }
}

#[test]
fn each_file_that_a_level_reads_has_its_own_warning() {
    let map =
        tmx(&("<tileset firstgid='1' source='t.tsx'/>".to_owned() + &floor("Caf¿", "1,1,1,1")));
    let game = format!("{GAME}'layer:Ground' = 'wall' # caf¿");
    let files = [
        ("all.toml", "title = 'Caf¿'\n[[levels]]\nfile = 'a.tmx'\n[[levels]]\nfile = 'a.tmx'"),
        ("a.tmx", &map),
        ("t.tsx", "\n\n<tileset name='Caf¿' tilewidth='10'/>"),
        ("levelproof.toml", &game),
    ];
    assert_eq!(warned(&files), ["all.toml:1", "a.tmx:2", "t.tsx:3", "levelproof.toml:7"]);
}

#[test]
fn a_replacement_character_that_was_saved_as_one_is_no_fault() {
    assert!(warned(&[("a.toml", &format!("# \u{fffd}\n{CELLAR}"))]).is_empty());
}

#[test]
fn a_stray_byte_anywhere_in_a_map_is_an_error() {
    for (name, before, map, after) in [
        ("a.toml", "game = 'aventura'\nmap = \'\'\'\n", CELLAR_DRAWN, "\'\'\'"),
        ("a.toml", "game = 'jumper'\nmap = \'\'\'\n", "....\n@..X\n####\n", "\'\'\'"),
        ("a.xsb", "; Nook\n", NOOK, ""),
        ("a.xsb", "", YARD, "Title: Yard"),
        ("a.slc", "<Level><L>#####</L><L>", "#@$.#", "</L><L>#####</L></Level>"),
    ] {
        for (index, _) in map.match_indices(|mark| mark != '\n') {
            for rest in [&map[index..], &map[index + 1..]] {
                let text = format!("{before}{}¿{rest}{after}", &map[..index]);
                assert_not_utf_8(&[(name, &text)], name);
            }
        }
    }
}

#[test]
fn a_stray_byte_in_a_legend_is_an_error() {
    for legend in
        ["'¿' = 'wall'", "'layer:Su¿lo' = 'wall'", "'%' = 'w¿ll'", "'¿' = 'wall'\n'¿' = 'crate'"]
    {
        assert_not_utf_8(&[("a.toml", &format!("{CELLAR}[legend]\n{legend}"))], "a.toml:");
    }
    let game = format!("{GAME}[per_level.'caf¿']\nskip = true");
    assert_not_utf_8(&[("a.tmx", &tmx("")), ("levelproof.toml", &game)], "levelproof.toml:7");
}

#[test]
fn a_stray_byte_in_a_name_is_an_error_if_the_legend_may_mean_it() {
    let object = |keys| objects(&format!("<object x='9' width='2' height='2' {keys}/>"));
    for (content, selector, is_meant) in [
        (floor("Su¿lo", "1,1,1,1"), "layer:Suélo", true),
        (floor("¿¿¿¿", "1,1,1,1"), "layer:Стен", true),
        (floor("Gro¿und", "1,1,1,1"), "layer:Ground", true),
        (object("type='Sp¿ke'"), "class:Spike", true),
        (floor("¿¿¿¿", "1,1,1,1"), "layer:Wall", false),
        (floor("D¿cor", "1,1,1,1"), "layer:Suélo", false),
        (object("name='Caf¿'"), "layer:Things", false),
    ] {
        let (map, game) = (tmx(&content), format!("{GAME}'{selector}' = 'wall'"));
        let files = [("a.tmx", map.as_str()), ("levelproof.toml", &game)];
        match is_meant {
            true => assert_not_utf_8(&files, "a.tmx:2"),
            false => assert_eq!(warned(&files), ["a.tmx:2"]),
        }
    }
}

#[test]
fn a_stray_byte_in_an_editors_own_words_or_numbers_is_an_error() {
    let json = r#"{"width": 4, "height": 3, "tilewidth": 10, "tileheight": 10, "layers": [{"type": "til¿layer"}]}"#;
    for map in [
        tmx(&floor("A", "1,¿,1,1")),
        tmx(&objects("<obj¿ct/>")),
        tmx(&objects("<object wid¿h='3'/>")),
        tmx("<tileset firstgid='1' objectalignment='t¿p'/>"),
        tmx("<tileset firstgid='1' source='caf¿.tsx'/>"),
        json.to_owned(),
    ] {
        assert_not_utf_8(&[("a.tmx", &map), ("levelproof.toml", GAME)], "a.tmx:");
    }
}

#[test]
fn an_xml_declaration_does_not_choose_the_encoding() {
    let declared =
        |title| format!("<?xml version='1.0' encoding='ISO-8859-1'?>\n{}", slc_level(title, NOOK));
    assert_eq!(titles(&read("a.slc", declared("Café"))), ["Café"]);
    let entry = only(read("a.slc", damaged(&declared("Caf¿"))));
    assert!(
        entry.warnings.undecoded[0]
            .to_string()
            .contains("`encoding` in its first line is not followed")
    );
}

#[test]
fn utf_16_with_no_mark_is_refused_with_the_cause() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<_> = CELLAR.encode_utf16().flat_map(unit).collect();
        assert_refused(
            read("a.toml", bytes),
            "UTF-16 with no byte order mark; save the file as UTF-8",
        );
    }
}
