use crate::support::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const FRAGMENTS: [&str; 26] = [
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
    vec![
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
        cases: 10_000,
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
        let levels = read(name, bytes);
        prop_assert!(!levels.is_empty());
        for entry in levels.iter().flatten() {
            prop_assert!(entry.level.positions().all(|at| entry.place(at).is_some()));
        }
    }
}
