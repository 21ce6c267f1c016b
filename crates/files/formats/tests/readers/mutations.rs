use crate::drawn::{GAME, floor, ldtk, ldtk_layer, ldtk_level, objects, tmx};
use crate::support::*;
use levelproof_formats::{Guess, Loaded, Reader, Target};
use levelproof_platform::{Cell, Run};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use std::path::Path;

const FRAGMENTS: [&str; 30] = [
    "999",
    "e3",
    ".",
    "W",
    "",
    "\n",
    "\n\n",
    "\r",
    "#",
    "@",
    "$",
    "|",
    "(",
    ")",
    "9",
    "0",
    "-",
    ";",
    "'",
    "\"",
    "\\",
    "\t",
    "é",
    "\u{a0}",
    "{",
    "}",
    "<",
    "&",
    "\n-----\n",
    "\nComment-End:\n",
];

fn samples() -> Vec<(&'static str, String)> {
    let settings = "tile = 16\nstart = [1, 1]\ngoal = [3, 1]\ncharge = { full = 9, drain = 7 }\n\
                    [movement]\ncollider = [9, 9]\ngravity = 900\njump_speed = 300\ndash_time = 1";
    let shapes = "<object x='9' y='9' width='9' height='9' rotation='90'/><object gid='1' x='20' y='30'/>\
                  <object x='20' y='9'><polygon points='0,0 9,9 0,9'/></object>";
    let set = format!(
        "<tileset firstgid='1' tilewidth='9' tileheight='9'><tile id='0'>{}</tile></tileset>",
        objects(shapes)
    );
    let layer = ldtk_layer(
        "Ground",
        "IntGrid",
        r#""intGridCsv": [0,0,0,0, 0,0,0,0, 1,2,0,1],
        "entityInstances": [{"__identifier": "Gem", "defUid": 5, "px": [13, 20]}]"#,
    );
    vec![
        ("a.tmx", tmx(&(set + &floor("Ground", "1,2,0,1") + &objects(shapes)))),
        (
            "a.ldtk",
            ldtk(&[ldtk_level("A", (0, 0), &layer), ldtk_level("B", (40, 10), &layer)].join(",")),
        ),
        ("a.toml", platform_file(EVERY_TABLE, EVERY_MARK)),
        ("a.toml", platform_file(settings, "LLWL|.P^.|#=+#")),
        ("a.toml", format!("{CELLAR}[legend]\n'%' = ['crate']\n[lints]\ntrivial = 'off'")),
        ("a.toml", "title = 'A'\n[[levels]]\nfile = 'a.toml#1'".into()),
        (
            "a.sok",
            format!("; 1\n{YARD}Title: A\nComment:\n\n{NOOK}{YARD}\n5#|#@$.#|\n2(2#)#\n#@$.#"),
        ),
        ("a.slc", format!("<a>{}{}</a>", slc_level("1", YARD), slc_level("2", NOOK))),
        ("a.h", format!("int b[] = {{{{1}}}}; int a[] = {{{}}};", cellar_tiles().join(","))),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 18_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_file_gives_levels_or_problems(
        (name, text) in select(samples()),
        edits in prop::collection::vec((any::<Index>(), 0..4_usize, select(&FRAGMENTS[..])), 1..8),
    ) {
        let mut bytes = text.into_bytes();
        for (at, removed, fragment) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + removed), fragment.bytes());
        }
        let legend = "'layer:Ground' = 'wall'\n'layer:Things' = 'spikes'\n'class:Gem' = 'pickup'";
        let game = format!("join_levels = true\n{GAME}{legend}");
        let files = Memory(&[(name, &bytes), ("levelproof.toml", game.as_bytes())]);
        let _ = Guess::of(Path::new(name), &files);
        let levels = Reader::new(&files, &RULES).read(&Target::new(name, None)).levels;
        prop_assert!(!levels.is_empty());
        for level in levels.iter().flatten() {
            match level {
                Loaded::Push(entry) => {
                    prop_assert!(entry.level.positions().all(|at| entry.place(at).is_some()));
                }
                Loaded::Plan(entry) => prop_assert!(!entry.level.exits.is_empty()),
                Loaded::Platform(entry) => {
                    let plan = entry.level.blueprint();
                    let last = Cell { column: plan.columns - 1, row: plan.rows - 1 };
                    prop_assert!(entry.place(last).is_some());
                    Run::new(&entry.level).play(&"RU*30 RJD*30 L*60".parse().unwrap(), |_, _| {});
                }
            }
        }
    }
}
