use crate::support::*;
use levelproof_formats::{Severity, Theme};
use levelproof_push::{Cell, Rules, Thing};

#[test]
fn a_map_loses_its_indentation_and_is_padded() {
    let text = "game = 'Kick'\nbudget = 6\nmap = '''\n\n\t###  \n\t#@..N\n\t#\n\n'''";
    let entry = only(read("a.toml", text));
    assert_eq!((entry.level.rules(), entry.level.budget()), (Rules::KICK, Some(6)));
    let place = entry.place(Cell { column: 4, row: 1 }).unwrap();
    assert_eq!((place.line, place.column), (6, 6));
    assert_eq!(drawn(&[Ok(entry)]), ["###\n#@  N\n#\n"]);
}

#[test]
fn a_level_saved_as_txt_is_still_a_level() {
    assert_eq!(drawn(&read("a.toml.txt", CELLAR)), [CELLAR_DRAWN]);
}

#[test]
fn a_legend_adds_and_overrides_marks() {
    let text = "game = 'aventura'\nmap = '@%e.N'\n[legend]\n'%' = ['Crate', 'trap_up']\ne = 'key'";
    let level = only(read("a.toml", text)).level;
    let holds = |column, thing| level.holds(Cell { column, row: 0 }, thing);
    assert!(holds(1, Thing::Crate) && holds(1, Thing::TrapUp));
    assert!(holds(2, Thing::Key) && !holds(2, Thing::Enemy));
}

#[test]
fn settings_are_laid_over_the_game_files_that_they_build_on() {
    let entry = only(read_among(&[
        ("a.toml", "game = 'games\\mine.toml'\nmap = '@.N'\n[push]\nspare_moves = 1"),
        ("games/mine.toml", "game = 'base.toml'\nbudget = 9\n[lints]\nidle_piece = 'error'"),
        (
            "games/base.toml",
            "game = 'aventura'\nbudget = 2\ntheme = 'mill'\n[push]\nfollow = false",
        ),
    ]));
    assert_eq!((entry.level.rules(), entry.level.budget()), (Rules::KICK, Some(9)));
    assert_eq!((entry.game.settings.spare_moves, entry.game.settings.theme), (1, Theme::Mill));
    assert_eq!(entry.game.severities["idle-piece"], Severity::Error);
}

#[test]
fn a_misspelling_gets_a_suggestion() {
    for (text, meant) in [
        (format!("bugdet = 3\n{CELLAR}"), "budget"),
        (format!("theme = 'harbor'\n{CELLAR}"), "harbour"),
        (CELLAR.replace("aventura", "adventura"), "aventura"),
        (CELLAR.replace("map", "Map"), "map"),
        (CELLAR.replace('N', "n"), "N"),
        (format!("{CELLAR}[legnd]"), "legend"),
        (format!("{CELLAR}[legend]\nx = 'create'"), "crate"),
        (format!("{CELLAR}[push]\nfolow = true"), "follow"),
        (format!("{CELLAR}[lints]\ntrival = 'off'"), "trivial"),
        (format!("{CELLAR}[lints]\ntrivial = 'eror'"), "error"),
        ("game = 'kick'\n[[level]]\nfile = 'b.toml'".into(), "levels"),
    ] {
        assert_refused(read("a.toml", text), &format!("did you mean `{meant}`"));
    }
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    for (text, wanted) in [
        (CELLAR.replace('$', "?"), "a.toml:4:4: unknown mark `?`"),
        (CELLAR.replace("e.N", "@.N"), "a.toml:5:4: the map has more than one start"),
        (CELLAR.replace('@', "."), "a.toml:3:1: the map has no start"),
        (CELLAR.replace('N', "."), "no npc"),
        (CELLAR.replace('$', "\t"), "a.toml:4:4: a tab"),
        (CELLAR.replace("'aventura'", "“aventura”"), "straight quotes"),
        (CELLAR.replace("game ", "game\u{a0}"), "no-break space"),
        (CELLAR.replace("'aventura'", "'a.toml'"), "in a circle"),
        (format!("budget = -1\n{CELLAR}"), "a whole number, 0 or more"),
        (format!("format = 2\nnew = 1\n{CELLAR}"), "update levelproof"),
        (format!("legend = 1979-05-27\n{CELLAR}"), "1:10: invalid type: a date"),
        (format!("{CELLAR}[legend]\nbudget = 3"), "above [legend]"),
        (
            format!("{CELLAR}[legend]\ne = ['wall', 'crate']"),
            "a.toml:5:4: one cell cannot hold both",
        ),
        ("map = '@.N'".into(), "which game"),
        ("game = 'kick'".into(), "no `map`"),
    ] {
        assert_refused(read("a.toml", text), wanted);
    }
}

#[test]
fn a_pasted_sokoban_board_is_not_called_unbeatable() {
    let pasted = format!("game = 'sokoban'\nmap = '''\n{YARD}'''\n");
    assert_refused(read("a.toml", &pasted), "a.toml:4:4: `.` is floor");
    assert_eq!(drawn(&read("a.toml", pasted + "[legend]\n'.' = 'target'")), [YARD]);
}

#[test]
fn a_misspelt_header_key_is_suggested_only_at_the_top() {
    assert_refused(read("a.toml", format!("gide = 'a'\n{CELLAR}")), "did you mean `guide`?");
    let inner = refusal(read("a.toml", platform_file("[movement]\ngide = 1", "@.X|###")));
    assert!(inner.contains("unknown key `gide`") && !inner.contains("`guide`"), "{inner}");
}
