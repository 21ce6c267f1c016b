//! The readers of inputs and route strips. What they read must be spelled so as to read alike again.

use super::files::{Folder, check_problem};
use levelproof_formats::{Files, Loaded, read_inputs, read_platform_inputs, read_route};
use levelproof_generate::platform::spell_route;
use levelproof_platform::{Inputs, Strip};
use levelproof_push::Direction;
use levelproof_recording::Replay;
use levelproof_source::toml_string;
use std::path::Path;
use std::sync::LazyLock;

static PLAN: LazyLock<Loaded> =
    LazyLock::new(|| Folder(Vec::new()).read("rpg.toml").levels.remove(0).unwrap());

pub fn inputs(input: &[u8]) -> bool {
    let files = Folder(vec![("inputs", input)]);
    let Ok(source) = files.source(Path::new("inputs")) else { return false };
    let Loaded::Plan(plan) = &*PLAN else { panic!("not a plan") };
    let push = read_inputs(&source).map(|ways| {
        let spelling: String = ways.iter().map(|way| way.letter()).collect();
        assert!(Direction::spelled(&spelling).eq(ways));
    });
    let platform = read_platform_inputs(&source).map(|inputs| {
        assert!(inputs.ticks() <= Inputs::MAX_TICKS);
        assert_eq!(inputs.to_string().parse(), Ok(inputs));
    });
    let route = read_route(&source, &plan.level).map(|moves| drop(plan.level.replay(&moves)));
    if let Some(replay) = Replay::read(source.text()) {
        assert_eq!(Replay::read(&replay.to_string()), Some(replay));
    }
    let all = [push, platform, route];
    all.iter().filter_map(|read| read.as_ref().err()).for_each(|why| check_problem(why, &files));
    all.iter().any(Result::is_ok)
}

pub fn route(input: &[u8]) -> bool {
    let Ok(text) = str::from_utf8(input) else { return false };
    let level = format!("game = 'sunlight'\nroute = {}\nmap = \"@X\\n##\"", toml_string(text));
    let is_read = super::levels::campaign(level.as_bytes());
    let Ok(spelled) = spell_route(text) else { return is_read };
    assert!(spelled.parse::<Strip>().is_ok(), "`check` cannot read {spelled:?}");
    assert_eq!(spell_route(&spelled), Ok(spelled.clone()));
    true
}
