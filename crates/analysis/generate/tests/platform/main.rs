//! Holds the platform generator to its promises. `LEVELPROOF_SEEDS=20` tries twenty times as many.

mod pieces;
mod shapes;

use levelproof_formats::{Files, Problem};
use levelproof_generate::platform::{Graybox, GrayboxRequest, generate};
use levelproof_generate::{BaseGame, GenerateError, Rng};
use levelproof_platform::{
    Buttons, Death, Level, Limits, Mechanic, Outcome, PIXEL, PlatformKind, Run, State, Verdict,
};
use std::collections::BTreeSet;
use std::hash::Hasher;
use std::path::Path;
use std::time::Duration;

const FIRST: &str =
    "P/S -> L charge bay -> S jump lane -> L dash bay + platform -> P/S -> L clues -> T/S -> X";
const SECOND: &str = "P/S -> L sightline W -> S alcove -> L crossing -> P/S -> L platform W \
    -> S clue route -> T/S -> X";
const THIRD: &str = "P/S -> alternating L/S ascent -> W dash lane -> P/S -> L platform array W \
    -> P/S -> split clues -> T/S -> X/win";

struct GameFile(String);

impl Files for GameFile {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        let is_it = path.ends_with("mine.toml");
        is_it.then(|| self.0.clone().into()).ok_or_else(|| Problem::new(path.display(), "no file"))
    }
}

fn sunlight() -> BaseGame {
    BaseGame::built_in("sunlight")
}

fn sunlight_with(settings: &str) -> BaseGame {
    BaseGame::among(GameFile(format!("game = \"sunlight\"\n{settings}")), "mine.toml")
}

fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..usual * std::env::var("LEVELPROOF_SEEDS").map_or(1, |times| times.parse().unwrap())
}

fn attempt(base: &BaseGame, route: &str, seed: u64) -> Result<Graybox, GenerateError> {
    generate(
        GrayboxRequest { base, route, seed },
        &Limits::new(Duration::from_secs(3_600)),
        &mut |_| {},
    )
}

fn clean(base: &BaseGame, route: &str, seed: u64) -> Graybox {
    let made = attempt(base, route, seed).unwrap_or_else(|why| panic!("{route}, {seed}: {why}"));
    assert_eq!(made.review.proof.verdict(), Verdict::Beatable);
    assert!(made.review.findings.is_empty() && made.review.skipped.is_empty());
    assert!(made.entry.level.blueprint().notes.route.is_some());
    made
}

fn refusal(base: &BaseGame, route: &str) -> String {
    let error = attempt(base, route, 0).expect_err(route);
    format!("{error}; {}", error.help.as_deref().unwrap_or_default())
}

/// FNV-1a.
fn hash(text: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

fn states(made: &Graybox) -> Vec<State> {
    let (mut run, mut states) = (Run::new(&made.entry.level), Vec::new());
    run.play(made.review.route.as_ref().unwrap(), |run, _| states.push(*run.state()));
    states
}

fn dies_waiting(level: &Level, mut state: State, watcher: usize) -> bool {
    (0..600)
        .any(|_| level.step(&mut state, Buttons::NONE) == Outcome::Died(Death::Watcher(watcher)))
}

/// Of 24 moments in a sweep to leave the last shadow at, how many the route's way past survives.
fn safe_moments(level: &Level, route: &[State], watcher: usize) -> usize {
    let is_exposed = |it: &State| it.is_lit() && level.ever_sees(watcher, level.body(it).centre());
    let first = route.iter().position(is_exposed).unwrap();
    let from = route[..first].iter().rposition(|it| it.is_grounded() && !it.is_lit()).unwrap();
    let way = &route[from + 1..=route.iter().rposition(is_exposed).unwrap()];
    let survives = |moment: &u32| {
        let (mut state, wait) =
            (route[from], moment * level.blueprint().watchers[watcher].period / 24);
        let mut buttons = (0..wait).map(|_| Buttons::NONE).chain(way.iter().map(State::held));
        buttons.all(|buttons| level.step(&mut state, buttons) == Outcome::Alive)
    };
    (0..24).filter(survives).count()
}

#[test]
fn the_three_strips_give_what_they_name_and_the_same_files_everywhere() {
    let mut hashes = Vec::new();
    for seed in seeds(4) {
        let made = [FIRST, SECOND, THIRD].map(|route| clean(&sunlight(), route, seed));
        hashes.extend(made.iter().map(|made| hash(&made.text)));
        for ((made, route), watchers) in made.iter().zip([FIRST, SECOND, THIRD]).zip([0, 2, 2]) {
            let (level, states) = (&made.entry.level, states(made));
            assert!(made.text.contains(&format!("route = \"{route}\"")) && made.notes.is_empty());
            assert!(made.review.needs.contains(&Mechanic::Jump));
            assert_eq!(made.review.needs.contains(&Mechanic::Dash), route.contains("dash"));
            assert_eq!(level.blueprint().watchers.len(), watchers);
            for watcher in 0..watchers {
                let mut standing = states.iter().filter(|it| it.is_grounded() && it.is_lit());
                assert!(standing.any(|&state| dies_waiting(level, state, watcher)), "{seed}");
                let safe = safe_moments(level, &states, watcher);

                assert!(safe >= 4, "{route}, {seed}: {safe}");
            }
        }
    }
    assert_eq!(hashes[..3], [17987562840650604128, 2798157651184050886, 10717417290827381887]);
}

#[test]
fn any_order_of_steps_is_clean() {
    let steps = [
        "L charge bay",
        "S jump lane",
        "L jump lane W",
        "S spikes",
        "L crossing",
        "L dash bay + platform",
        "S dash lane",
        "W dash lane",
        "L platform",
        "L platforms W",
        "L platform array",
        "S platform",
        "L sightline W",
        "S alcove",
        "alternating L/S ascent",
        "S ascent",
        "L descent W",
        "L clue",
        "L clues -> T/S",
        "P/S",
    ];
    for seed in seeds(12) {
        let mut dice = Rng::new(seed);
        let middle: Vec<_> = (0..4).map(|_| *dice.pick(&steps)).collect();
        clean(&sunlight(), &format!("P/S -> {} -> X", middle.join(" -> ")), seed);
    }
}

#[test]
fn the_game_sizes_the_gaps() {
    let route = "P/S straight -> S jump lane -> L dash bay -> X";
    let games = [
        "",
        "[movement]\nrun_speed = 150",
        "[movement]\nrun_speed = 280\nacceleration = 1500\nbraking = 2000",
        "tile = 16\n[movement]\ncollider = [12, 14]\nrun_speed = 120\njump_height = 52",
    ];
    for seed in seeds(1) {
        let longest_leaps = games.map(|settings| {
            let made = clean(&sunlight_with(settings), route, seed);
            assert!(made.review.needs.contains(&Mechanic::Dash));
            let leaps =
                made.review.jumps.iter().map(|it| (it.landing.0 - it.from.position().0).abs());
            leaps.max().unwrap() / PIXEL
        });
        let [usual, slow, fast, _] = longest_leaps;
        assert!(slow < usual && usual < fast, "{longest_leaps:?}");
    }
}

#[test]
fn air_jumps_and_a_fast_drain_are_built_for() {
    for seed in seeds(1) {
        for settings in ["[movement]\nair_jumps = 1", "[charge]\ndrain = 25"] {
            let made = clean(&sunlight_with(settings), THIRD, seed);
            assert!(made.review.jumps.iter().any(|jump| jump.dashes));
            assert_eq!(made.review.needs.contains(&Mechanic::Dash), made.notes.is_empty());
        }
    }
}

#[test]
fn a_sign_with_its_name_is_one_thing() {
    let made = clean(&sunlight(), "P/S -> C/W watcher -> L dash bay + platform -> X", 0);
    let plan = made.entry.level.blueprint();
    let light = plan.platforms.iter().filter(|platform| platform.kind == PlatformKind::Light);
    assert_eq!((plan.watchers.len(), light.count()), (1, 1));
}

#[test]
fn a_game_file_keeps_its_own_marks_goal_and_codex() {
    let base =
        sunlight_with("goal = \"collect-all\"\ncodex = { key = \"9\" }\n[legend]\nL = \"wall\"");
    let made = clean(&base, "P/S -> L clues -> T/S -> X", 0);
    assert!(!made.entry.level.blueprint().wins_by_collecting && !made.text.contains("\"key\""));
}

#[test]
fn an_ascent_climbs_and_a_descent_falls() {
    for seed in seeds(2) {
        for (word, way) in [("ascent", -1), ("descent", 1)] {
            let made = clean(&BaseGame::built_in("jumper"), &format!("P -> {word} -> X"), seed);
            let plan = made.entry.level.blueprint();
            let fall = plan.exits[0].top / plan.tile - plan.start.row as i32;
            assert!(fall * way >= 2, "{word}, {seed}: {fall}");
        }
    }
}

#[test]
fn split_clues_lie_on_two_branches_off_the_way() {
    for seed in seeds(1) {
        let made = clean(&sunlight(), "P/S straight -> split clues -> T/S -> X", seed);
        let plan = made.entry.level.blueprint();
        let floors: BTreeSet<_> = plan.clues.iter().map(|clue| clue.area.bottom).collect();
        assert_eq!((plan.clues.len(), floors.len()), (4, 2));
        assert!(floors.iter().all(|&floor| floor < plan.terminals[0].area.top));
    }
}

#[test]
fn seeds_vary_the_map_and_the_cipher() {
    let made =
        (0..16).map(|seed| clean(&BaseGame::built_in("jumper"), "P -> clues -> T -> X", seed));
    let (mut maps, mut words) = (BTreeSet::new(), BTreeSet::new());
    for made in made {
        maps.insert(made.text.split("'''").nth(1).unwrap().to_owned());
        words.insert(made.entry.level.blueprint().terminals[0].word());
    }
    assert!(maps.len() == 16 && words.len() >= 8, "{words:?}");
}

#[test]
fn a_strip_may_be_pasted_in_any_case_with_any_arrows() {
    let plain = clean(&sunlight(), "P/S -> L charge bay -> S alcove -> X/win", 3).text;
    for pasted in [
        "p/s → l Charge\n  Bay →\r\ns ALCOVE => x / WIN\n",
        "P/S\nL charge bay\n\nS alcove\nX/win",
        "P/S->charge bay-->alcove->X/win",
    ] {
        assert_eq!(clean(&sunlight(), pasted, 3).text, plain, "{pasted}");
    }
}

#[test]
fn what_a_strip_leaves_out_is_added_and_said() {
    let made = clean(&sunlight(), "T/S", 0);
    assert_eq!(made.notes.len(), 2);
    assert!(made.notes[0].contains("clues were added") && made.notes[1].contains("exit"));
    let made = clean(&sunlight(), "P/S -> L clue -> X", 0);
    assert_eq!(made.notes, ["a terminal was added for the last clues"]);
}

#[test]
fn a_wish_that_cannot_be_met_is_said_plainly() {
    let (jumper, crowd) = (BaseGame::built_in("jumper"), format!("P -> {}X", "W -> ".repeat(17)));
    let cases = [
        (sunlight(), "P/S -> L chrage bay -> X", "unknown word `chrage`"),
        (sunlight(), "P/S -> L chrage bay -> X", "did you mean `charge`? the known signs are S,"),
        (sunlight(), "P/S -> lava -> X", "known words are ability, air, alcove,"),
        (sunlight(), " ", "the route is empty"),
        (sunlight(), "P/S -> -> X", "an empty step"),
        (sunlight(), "P/S -> X -> L", "goes on after `X`"),
        (sunlight(), "P/L -> X", "a checkpoint belongs in shadow"),
        (sunlight(), &crowd, "17 Watchers, and a level holds 16"),
        (sunlight(), "clues -> clues -> clues -> clues -> clues -> T", "would need 10 clues"),
        (
            jumper,
            FIRST,
            "step 4, `L dash bay + platform`, cannot be built: the game `jumper` has no dash",
        ),
        (sunlight_with("threat_budget = 1"), SECOND, "2 Watchers, and the game allows 1"),
        (sunlight_with("[movement]\njump_height = 20"), THIRD, "no jump as high as a tile"),
        (sunlight_with("[movement]\ndash_speed = 220"), FIRST, "both needs a dash and is fair"),
        (sunlight_with("[charge]\ndrain = 90"), FIRST, "does not last from room to room"),
        (BaseGame::built_in("sokoban"), FIRST, "`sokoban` is not a platform game"),
    ];
    for (base, route, expected) in cases {
        let said = refusal(&base, route);
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn running_out_of_time_is_reported_and_tries_no_other_draft() {
    let (base, mut doings) = (sunlight(), Vec::new());
    let request = GrayboxRequest { base: &base, route: SECOND, seed: 0 };
    let made =
        generate(request, &Limits::new(Duration::ZERO), &mut |it| doings.push(it.doing.to_owned()));
    assert!(made.unwrap_err().message.contains("time ran out"));
    assert_eq!(doings, ["measuring the game", "proving draft 1"]);
}
