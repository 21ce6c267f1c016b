use crate::support::{plan, read};
use levelproof_formats::{Source, read_route};
use levelproof_plan::Move;

#[test]
fn slips_are_refused_where_they_are_written() {
    let locks = "a-b lock='k', spent=true; b-c lock='k', kept=true";
    for (text, expected) in [
        (
            plan("", "hall; vault", "hall-valt"),
            ":12:6: there is no room called `valt`; did you mean `vault`?",
        ),
        (plan("", "a; A; b", "a-b"), ":8:8: there is already a room called `A`, on line 5"),
        (
            plan("start = 'hal'", "hall; b", ""),
            ":3:9: there is no room called `hal`; did you mean `hall`?",
        ),
        (
            plan("", "a intensty=2; b", ""),
            ":6:1: unknown key `intensty`; did you mean `intensity`?",
        ),
        (plan("", "a intensity=11; b", ""), ":6:11: `intensity` is a number from 0 to 10"),
        (plan("", "a minutes=nan; b", ""), ":6:9: `minutes` runs from 0"),
        (plan("", "a; b", "a-a"), "this links `a` to itself"),
        (plan("", "a; b", "a-b spent=true"), "spends a key, and has no lock"),
        (plan("", "a; b; c", locks), "`k` is kept here, and spent on line 14"),
        (
            plan("", "a; b", "a-b lock='k', spent=true; a-b lock='j'"),
            "the link on line 11 also locks",
        ),
        (plan("biomes = [{ name = 'fen' }]", "a biome='fan'; b", ""), "did you mean `fen`?"),
        ("game = 'plan'\n[[rooms]]\nname = 'a'".into(), "the plan has no exit"),
        ("game = 'plan'".into(), "the plan has no rooms"),
    ] {
        let problem = read(&text).unwrap_err().to_string();
        assert!(problem.contains(expected), "{problem}");
    }
}

#[test]
fn other_spellings_give_the_same_plan() {
    let usual =
        plan("", "a type='entrance', keys=['k']; b type='exit'", "a>b lock='k', spent=true");
    let other = "game = 'Plan'\nkeys = [{ name = 'k', kept = false }]\n\
                 room = [{ id = 'a', kind = 'Start', key = 'K' }, { id = 'b', kind = 'goal' }]\n\
                 link = [{ from = 'A', to = ['b'], one-way = true, locked = true, key = 'k' }]";
    assert_eq!(read(&usual).unwrap().level, read(other).unwrap().level);
}

#[test]
fn routes_are_read_with_or_without_their_start() {
    let entry = read(&plan("", "a; b; cave", "")).unwrap();
    let route =
        |text: &str| read_route(&Source::decode("r", text.as_bytes()).unwrap(), &entry.level);
    for text in ["a > b >> cave", "B->>cave", "a\nb\n>> cave\n"] {
        assert_eq!(route(text).unwrap(), [Move::Walk(1), Move::Travel(2)], "{text}");
    }
    assert!(route("b > cove").unwrap_err().to_string().starts_with("r:1:5: there is no room"));
}
