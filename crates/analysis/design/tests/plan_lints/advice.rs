use crate::support::{plan, review, trips};
use levelproof_design::study::Basis;
use levelproof_formats::Severity;

/// Checks rooms in a row against a genre.
#[track_caller]
fn advises(rule: &str, genre: &str, rooms: &str, expected: &str, mend: [&str; 2]) {
    let text = plan(&format!("genre = '{genre}'\ngame_type = 'mobile-core'"), rooms, "");
    assert_eq!(trips(rule, &text, expected, mend).severity, Severity::Info);
}

#[test]
fn with_nothing_declared_nothing_is_said_or_passed() {
    for genre in ["platformer", "shooter", "rpg", "roguelike", "puzzle", "horror", "open-world"] {
        let review =
            review(&plan(&format!("genre = '{genre}'\ngame_type = 'mobile-core'"), "a; b; c", ""));
        assert_eq!(review.findings, []);
        assert!(review.figures.iter().all(|figure| figure.basis != Basis::Declared), "{genre}");
        assert!(review.unchecked.contains(&"intensity-ratio"));
    }
}

#[test]
fn size_and_intensity() {
    advises("level-size", "action", "a minutes=11; b", "takes 11 minutes", ["11", "10"]);
    advises("level-size", "action", "a minutes=4; b", "takes 5 to 10", ["4", "5"]);
    let rooms = "a minutes=7, intensity='low'; b minutes=3, intensity='high'; c";
    advises("intensity-ratio", "action", rooms, "30% of the route", ["action", "horror"]);
    let rooms = "a intensity=6; b intensity=1; c intensity=6; d";
    advises("flat-run", "roguelike", rooms, "averages 6", ["=6", "=5"]);
}

#[test]
fn checkpoints() {
    let rooms = "a minutes=3; b minutes=3, checkpoint=false; c";
    advises(
        "checkpoint-gap",
        "action",
        rooms,
        "6 minutes with no",
        ["checkpoint=false", "checkpoint=true"],
    );
    let rooms = "a minutes=1, checkpoint=true; b minutes=2, checkpoint=true; c";
    advises("early-checkpoint", "action", rooms, "only 1 minute after", ["=1", "=2"]);
    advises(
        "unsafe-checkpoint",
        "action",
        "a intensity=4, checkpoint=true; b",
        "intensity 4",
        ["4", "3"],
    );
    let rooms = "a; b checkpoint=true; c type='boss'; d checkpoint=false; e";
    advises(
        "boss-checkpoint",
        "rpg",
        rooms,
        "just after `c`",
        ["checkpoint=false", "checkpoint=true"],
    );
    let rooms = "a biome='x'; b biome='y', checkpoint=false; c";
    advises(
        "biome-checkpoint",
        "roguelike",
        rooms,
        "from `a` to `b`",
        ["checkpoint=false", "checkpoint=true"],
    );
}

#[test]
fn biome_identity() {
    let biome = |name| {
        format!(
            "[[biomes]]\nname='{name}'\nlook='{name}s'\nmechanics='{name}ing'\nstory='{name}!'\nunique='{name}?'\n"
        )
    };
    let text = plan(&(biome("fen") + &biome("tor")), "a biome='fen', mechanics='fening'; b", "");
    for (old, new, expected) in [
        ("story='tor!'", "story=''", "`tor` lacks `story`"),
        ("look='tors'", "look='fens' #", "same `look` as `fen`"),
        ("mechanics='fening'", "mechanics='wading'", "no room of `fen` uses `wading`"),
    ] {
        trips("biome-identity", &text.replacen(old, new, 1), expected, [new, old]);
    }
}

#[test]
fn poi_density() {
    let rooms = "a poi=3; b poi='event'; c poi='secret'; d";
    let text = plan("genre = 'open world'", rooms, "a-d; a-b; b-c");
    let fault =
        |old, new, expected| trips("poi-density", &text.replace(old, new), expected, [new, old]);
    fault("poi=3", "poi=2", "on the route average 1 points");
    fault("poi='secret'", "poi=['secret','camp']", "in the wilds average 2");
    fault("poi='secret'", "poi=['event']", "nothing of their own");
}

#[test]
fn rpg() {
    let rooms = "a; b type='combat'; c type='puzzle'; d type='combat'; e type='miniboss'; f type='rest'; \
                 g type='combat'; h type='puzzle'; i type='boss'; j";
    advises("dungeon-sequence", "rpg", rooms, "`treasure` room after `e`", ["rest", "loot"]);
    let rooms = "a minutes=1, fast_travel=true; b minutes=8; c minutes=8, fast_travel=false; d";
    advises("far-from-hub", "rpg", rooms, "`c` is 16 minutes", ["travel=false", "travel=true"]);
    let rooms = "a type='town', fast_travel=false; b";
    advises("far-from-hub", "rpg", rooms, "links to 1 of the 3", ["travel=false", "travel=true"]);
}

#[test]
fn room_mix() {
    let kinds = ["combat"; 7].into_iter().chain(["treasure", "challenge", "boss"]).enumerate();
    let rooms: Vec<_> = kinds.map(|(room, kind)| format!("r{room} type='{kind}'")).collect();
    advises(
        "room-mix",
        "roguelike",
        &rooms.join(";"),
        "0% of the rooms are `shop`",
        ["combat", "shop"],
    );
}

#[test]
fn platformer_and_shooter_elements() {
    let rooms =
        "a elements=['moving platforms','hazards','collectibles']; b type='secret'; c type='rest'";
    advises("missing-element", "platformer", rooms, "lacks `boss`", ["rest", "boss"]);
    let rooms = "a cover=true, elements=['sightlines','spawn point','objective','ramp']; b";
    advises("missing-element", "shooter", rooms, "lacks `verticality`", ["ramp", "vertical"]);
    advises(
        "bare-arena",
        "shooter",
        "a type='arena', cover=0; b",
        "`a` has no cover",
        ["=0", "=3"],
    );
    let rooms = "a type='combat'; b type='boss'; c";
    advises("arena-chain", "shooter", rooms, "from `a` to `b`", ["combat", "corridor"]);
}

#[test]
fn puzzle_progression() {
    let rooms = "a mechanics='z'; b mechanics=['x','y']; c";
    advises("mechanic-overload", "puzzle", rooms, "`x` and `y` at once", ["'z'", "'x'"]);
    let rooms = "a stage='intro'; b stage='introduce'; c stage='combine'; d stage='mastery'; e stage='twist'";
    advises("skipped-stage", "puzzle", rooms, "no `apply` before it", ["introduce", "apply"]);
}
