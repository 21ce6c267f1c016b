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
        (plan("", "a; b", "a-b any_of=[]"), ":14:8: `any_of` has no set of keys"),
        (plan("", "a; b", "a-b any_of=[['k'],[]]"), ":14:15: this set has no key"),
        (plan("", "a; b", "a-b any_of=[[['k']]]"), "expected a name, or a list of names"),
        (plan("", "a; b", "a-b closed_by=true"), ":14:11: expected a name, or a list of names"),
        (plan("", "a; b", "a-b closed_by=['k','K']"), ":14:11: `closed_by` names `k` twice"),
        (
            plan("", "a; b", &format!("a-b lock=201, any_of=[{}]", "'k',".repeat(100))),
            ":11:8: the links of a plan are limited to naming 20000 keys",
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

#[test]
fn a_route_names_the_keys_of_a_lock_that_a_walk_would_not_open() {
    let links =
        "a-b; a-b lock=['x>y','x>y'], spent=true; a>b any_of=[['x>y','x>y'],'k'], spent=true";
    let entry = read(&plan("", "a keys=['k','x>y','x>y']; b; c", links)).unwrap();
    let level = &entry.level;
    let route = |text: &str| read_route(&Source::decode("r", text.as_bytes()).unwrap(), level);
    let spellings: Vec<_> = level
        .crossings(0, 1)
        .map(|by| {
            let (played, _) = level.replay(&[Move::Unlock { to: 1, by }]);
            assert_eq!(level.replay(&route(&played.spelling(level)).unwrap()).0, played);
            played.spelling(level)
        })
        .collect();
    assert_eq!(
        spellings,
        ["a > b", "a > b (with 2× x y)", "a > b (with 2× x y #2)", "a > b (with k)"]
    );
    let problem = route("a > b (with j)").unwrap_err().to_string();
    assert!(problem.starts_with("r:1:5: no lock from `a` to `b` takes `j`"), "{problem}");
}
