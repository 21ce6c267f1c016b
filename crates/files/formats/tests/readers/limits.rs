use crate::support::*;

#[test]
fn a_map_may_reach_its_limits_and_not_pass_them() {
    let board =
        |width: usize, height: usize| format!("#@$.{}#|{}({width}#|)", width - 4, height - 1);
    for (width, height) in [(1000, 65), (65, 1000)] {
        let level = only(read("a.sok", board(width, height))).level;
        assert_eq!((level.width(), level.height()), (width, height));
    }
    for (width, height) in [(1001, 2), (5, 1001), (256, 256)] {
        assert_refused(read("a.sok", board(width, height)), "too large");
    }
    let long = format!("game = 'kick'\nmap = '@{}N'", ".".repeat(999));
    assert_refused(read("a.toml", long), "too large");
}

#[test]
fn run_lengths_are_refused_before_they_expand() {
    for bomb in ["#@$.99999999999999999999999#", "#@$.999(999(999(999#)))"] {
        assert_refused(read("a.sok", bomb), "too large");
    }
    assert_refused(read("a.sok", format!("#@$.{}#", "(".repeat(100))), "nest");
}

#[test]
fn the_levels_before_a_limit_are_kept() {
    for (level, copies, kept) in
        [("#@$.#\n\n", 50_010, 50_000), ("#@$.996#|49(1000#|)\n\n", 200, 100)]
    {
        let mut levels = read("a.sok", level.repeat(copies));
        assert!(levels.pop().unwrap().unwrap_err().cause.contains("too large"));
        assert_eq!(levels.iter().flatten().count(), kept);
    }
}

#[test]
fn endless_lines_are_refused() {
    assert_refused(read("a.xsb", "a\n".repeat(1_000_001)), "1000000 lines");
}

#[test]
fn huge_or_deep_toml_is_refused() {
    assert_refused(read("a.toml", format!("a = [{}]", "1,".repeat(1 << 19))), "1 MiB");
    for deep in [format!("a = {}", "[".repeat(10_000)), format!("{}a = 1", "a.".repeat(10_000))] {
        assert_refused(read("a.toml", deep), "nested too deeply");
    }
}
