//! Tells from their names what variables, signals and nodes are for, where the code cannot.

use heck::ToSnakeCase;

/// In these lists, a word that ends in `*` stands for all that begin so.
type Words = &'static [&'static str];

/// What is true of a player who cannot play on, and false of one who can.
#[rustfmt::skip]
const STOPPED: Words = &[
    "dead", "death", "die", "died", "dying", "kill*", "hurt*", "hit", "damage*", "stun*", "knock*", "invinc*",
    "invuln*", "immun*", "respawn*", "over", "gameover", "paus*", "froze*", "freez*", "dialog*", "cutscene",
    "talking", "menu", "transition*", "finish*", "won", "win", "complete*", "victory", "ended", "exit*",
    "disable*", "locked", "blocked", "stopped",
];
/// The other way round.
#[rustfmt::skip]
const PLAYING: Words = &[
    "alive", "living", "lives", "life", "health", "hp", "hearts", "hitpoints", "playing", "started",
    "processing", "control", "controls", "controllable", "movable", "moveable", "vulnerable",
];
/// Words that say nothing of what is allowed or stopped.
#[rustfmt::skip]
const PLAIN: Words = &[
    "is", "can", "has", "player", "game", "level", "move", "movement", "input", "inputs", "allow", "allowed",
    "enable", "enabled", "active", "running", "in", "was", "being", "taking", "got",
];
/// Words for how much of either there is.
#[rustfmt::skip]
const MEASURES: Words = &[
    "current", "count", "counter", "left", "remaining", "points", "time", "timer", "frames", "duration",
    "cooldown", "velocity", "vector", "force", "dir", "direction", "back", "physics", "open", "flag",
];
/// What the legend has pieces for, and the simulation rules of its own.
const TERRAIN: Words = &["ladder*", "climb*", "water", "underwater", "swim*", "door"];
const START: Words =
    &["spawn*", "respawn*", "start*", "checkpoint*", "initial", "origin*", "entr*"];
#[rustfmt::skip]
const DEATH: Words = &[
    "die", "died", "dead", "death", "kill*", "respawn*", "restart*", "reset*", "retry", "over", "gameover",
    "lose", "fall*", "fell",
];
const PLAYER: Words = &["player", "hero", "character"];
/// What `player` means nothing of ours beside.
const MEDIA: Words =
    &["anim*", "audio", "stream", "sound*", "sfx", "music", "video", "bgm", "song"];

fn is_among(word: &str, list: Words) -> bool {
    list.iter().any(|own| own.strip_suffix('*').map_or(word == *own, |stem| word.starts_with(stem)))
}

/// The words of a name in any case, without the numbers that end them.
pub(crate) fn words_of(name: &str) -> Vec<String> {
    let name = name.to_snake_case();
    let words = name.split('_').map(|word| word.trim_end_matches(|it: char| it.is_ascii_digit()));
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

pub(crate) fn has_any(name: &str, list: Words) -> bool {
    words_of(name).iter().any(|word| is_among(word, list))
}

/// Whether a variable with this name and value says only that the player is alive and in play. What
/// changes such a one ends or holds up an attempt, and opens no way through a level.
///
/// Any other word in it, as in `boss_dead` or `level2_complete`, may make it a record of progress.
pub(crate) fn says_in_play(name: &str, value: f64, is_boolean: bool) -> bool {
    let words = words_of(name);
    let telling: Vec<_> = words.iter().filter(|word| !is_among(word, PLAIN)).collect();
    let all_among = |list| telling.iter().all(|it| is_among(it, list) || is_among(it, MEASURES));
    match () {
        _ if name.contains(|it: char| it.is_ascii_digit()) => false,
        _ if telling.is_empty() => is_boolean && value > 0.0,
        _ if has_any(name, PLAYING) => all_among(PLAYING) && value > 0.0,
        _ => has_any(name, STOPPED) && all_among(STOPPED) && value == 0.0,
    }
}

/// Whether some code names a state in which the player is hurt or held up.
pub(crate) fn is_of_stop(code: &str) -> bool {
    has_any(code, STOPPED)
}

pub(crate) fn is_of_terrain(name: &str) -> bool {
    has_any(name, TERRAIN)
}

pub(crate) fn is_of_start(name: &str) -> bool {
    has_any(name, START)
}

pub(crate) fn is_of_death(name: &str) -> bool {
    has_any(name, DEATH)
}

/// As `player`, `MainCharacter` and `player_ref` do, and `player_sprite` does not.
pub(crate) fn names_player(name: &str) -> bool {
    let mut words = words_of(name);
    words.retain(|word| !is_among(word, &["ref", "node", "instance", "body", "d"]));
    words.last().is_some_and(|last| is_among(last, PLAYER)) && !has_any(name, MEDIA)
}
