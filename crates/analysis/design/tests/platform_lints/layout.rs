//! Where pieces stand, and how wide light and shadow are.

use crate::support::*;

const HALL: &str = ".|.@......X.|#{10}";

#[test]
fn checkpoint_in_light() {
    check("", "....L|.@..P..X|#{8}").trips("checkpoint-in-light", [4, 1], "in light");
    check("", "...L|.@.LP..X|#{8}").passes("checkpoint-in-light");
}

#[test]
fn a_light_that_is_off_at_first_still_counts() {
    let relay =
        "lights = [{ name = 'a', at = [4, 1] }]\nrelays = [{ at = [6, 1], lights = ['a'] }]";
    check(relay, ".|.@..P..X|#{8}").trips("checkpoint-in-light", [4, 1], "in light");
}

#[test]
fn terminal_in_light() {
    let guess = "terminals = [{ word = 'A', glyphs = ['a'], guesses = ['A'] }]";
    check(guess, "....L|.@..T..X|#{8}").trips("terminal-in-light", [4, 1], "in light");
    check(guess, "...L|.@.LT..X|#{8}").passes("terminal-in-light");
}

#[test]
fn narrow_refuge() {
    let refuge = "refuges = [[4, 1]]";
    check(refuge, ".|.@LL..LLX|#{9}").trips("narrow-refuge", [4, 1], "2 tiles of shadow");
    check(refuge, ".|.@LL..#LX|#{9}").trips("narrow-refuge", [4, 1], "2 tiles of shadow");
    check(refuge, ".|.@LLLLLLX|#{9}").trips("narrow-refuge", [4, 1], "0 tiles of shadow");
    check(refuge, ".|.@LL...LX|#{9}").passes("narrow-refuge");
    check("", ".|.@LL..LLX|#{9}").passes("narrow-refuge");
}

#[test]
fn narrow_charge_bay() {
    let (bay, map) = ("bays = [[4, 1]]", ".|.@..LL..X|#{9}");
    check(bay, map).trips("narrow-charge-bay", [4, 1], "2 tiles of light");
    check(bay, ".|.@..LLL.X|#{9}").passes("narrow-charge-bay");
    check(&format!("{bay}\nlights = [{{ at = [6, 1] }}]"), map).passes("narrow-charge-bay");
    check("", map).passes("narrow-charge-bay");
}

#[test]
fn off_grid() {
    for (table, name) in [("walls", "wall"), ("lights", "light"), ("platforms", "platform")] {
        let piece = |width| check(&format!("{table} = [{{ area = [4, 1, {width}, 1] }}]"), HALL);
        piece("1.5").trips("off-grid", [4, 1], &format!("right edge of this {name}"));
        piece("2").passes("off-grid");
    }
    check("platforms = [{ area = [4, 1, 2, 0.25] }]", HALL).passes("off-grid");
}

#[test]
fn unreachable_pickup() {
    check("", "...o|.|.|.|.@...X|#{6}").trips("unreachable-pickup", [3, 0], "no inputs");
    check("", ".|...o|.|.|.@...X|#{6}").passes("unreachable-pickup");
}

#[test]
fn pickups_that_one_cause_keeps_out_of_reach_share_a_finding() {
    let shelf = ".o....o....o|.#{11}|.|.|.|.|.@...X|#{12}";
    check("", shelf).trips("unreachable-pickup", [1, 0], "or 2 others");
    let two_cages = check("", "###.....###|#o#.@.X.#o#|#{11}");
    assert_eq!(two_cages.findings("unreachable-pickup").len(), 2);
    let cut_off = check("", "#{12}|...#...#|.@.#.o.#.o.X|#{12}");
    assert_eq!(cut_off.review.proof.verdict(), levelproof_platform::Verdict::Unbeatable);
    assert!(cut_off.findings("unreachable-pickup").is_empty());
}

#[test]
fn unreachable_exit() {
    check("", "#{8}|....#|X.@.#..X|#{8}").trips(
        "unreachable-exit",
        [7, 2],
        "only be left by another",
    );
    check("", "#{8}|.|X.@....X|#{8}").passes("unreachable-exit");
    let flag = "...XXX|.....X|.....X|.....X|.....X|.....X|.@...X|#{6}";
    check("", flag).passes("unreachable-exit");
}

#[test]
fn trivial() {
    for (map, at, words) in [
        (HALL, [1, 1], "holding right"),
        (".|.X......@.|#{10}", [8, 1], "holding left"),
        (".@.|...|.X.|###", [1, 0], "no button pressed"),
    ] {
        let checked = check("", map);
        assert!(checked.replay(checked.trips("trivial", at, words), "").is_won);
    }
    check("", ".|.|.@..#...X.|#{10}").passes("trivial");
    check("", ".|.|.@...^..X.|#{10}").passes("trivial");
}

#[test]
fn unsolvable_cipher() {
    let cipher = |source: &str, guesses: &str| {
        let settings = format!(
            "{source}\nclues = [{{ glyph = 'a', letter = 'A' }}]\n\
             terminals = [{{ word = 'AB', glyphs = ['a', 'b'], guesses = [{guesses}] }}]"
        );
        check(&settings, "...L|.@.C..T.X|#{9}")
    };
    cipher("", "").trips("unsolvable-cipher", [6, 1], "`b` is B");
    cipher("", "'B'").passes("unsolvable-cipher");
    cipher("codex = { b = 'B' }", "").passes("unsolvable-cipher");
    cipher("watchers = [{ at = [4, 1], dormant = true, glyph = 'b', letter = 'B' }]", "")
        .passes("unsolvable-cipher");
}
