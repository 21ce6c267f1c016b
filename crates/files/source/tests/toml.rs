//! Reading TOML: values, their spans, and the words of each error.

use levelproof_source::{Source, Spanned, parse_toml, parse_toml_without, toml_string};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Keys {
    budget: Option<u32>,
    goal: Option<Goal>,
    rooms: Vec<Room>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Room {
    name: String,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Goal {
    Exit,
    Coins(u32),
}

fn source(text: &str) -> Source {
    Source::decode("a", text.as_bytes()).unwrap()
}

#[test]
fn values_are_those_that_the_toml_crate_reads() {
    let text = "a = [1, 0xff, 'b']\nb = [1_000.5, -inf, 1e3, true]\n\
                c.d = 1979-05-27T07:32:00Z\n[[e]]\n\"f\\n\" = {}";
    assert_eq!(parse_toml::<toml::Table>(&source(text)).unwrap(), text.parse().unwrap());
    for text in ["goal = 'exit'", "goal = { exit = {} }", "goal.coins = 3\n[[rooms]]\nname = 'a'"] {
        assert_eq!(parse_toml::<Keys>(&source(text)).unwrap(), toml::from_str(text).unwrap());
    }
}

#[test]
fn keys_and_values_know_their_spans() {
    let table: BTreeMap<Spanned<String>, Spanned<u32>> = parse_toml(&source(" ab = 123")).unwrap();
    let (key, value) = table.first_key_value().unwrap();
    assert_eq!((key.span(), value.span(), *value.get_ref()), (1..3, 6..9, 123));
}

#[test]
fn an_error_has_its_place_and_plain_words() {
    let nested = format!("a = {}", "[".repeat(500));
    for (text, expected) in [
        ("budgit = 1", "a:1:1: unknown key `budgit`; did you mean `budget`?"),
        ("gane = 1", "a:1:1: unknown key `gane`; did you mean `game`?"),
        ("[[rooms]]\ngam = 1", "a:2:1: unknown key `gam`; use one of `name`"),
        ("\"a`, expected b\" = 1", "unknown key `a`, expected b`; use one of `game`, `budget`"),
        ("goal = 'exti'", "a:1:8: unknown value `exti`; did you mean `exit`?"),
        ("goal = 1979-05-27", "a:1:8: wanted string or table"),
        ("\n[[rooms]]", "a:2:1: missing key `name`"),
        ("budget = -1", "a:1:10: invalid value: integer `-1`, expected a whole number, 0 or more"),
        ("budget = 'missing field'", "invalid type: string \"missing field\", expected a whole"),
        ("rooms = 3", "a:1:9: invalid type: integer `3`, expected a list"),
        ("budget = 1e999", "a:1:10: floating-point number overflowed"),
        ("goal = “exit”", "; use straight quotes, not curly ones"),
        (&nested, "this is nested too deeply"),
    ] {
        let problem = parse_toml_without::<Keys>(&source(text), &["game"]).unwrap_err().to_string();
        assert!(problem.contains(expected), "{problem}");
    }
}

#[test]
fn any_text_is_quoted_so_that_it_reads_back() {
    let text = "a\"b\\c\n\t\0\u{7f}\u{feff}é";
    let room: Room = parse_toml(&source(&format!("name = {}", toml_string(text)))).unwrap();
    assert_eq!(room.name, text);
}
