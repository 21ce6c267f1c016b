//! From a game's numbers to pixels and seconds.
//!
//! Code seldom says whether a number is for a second or for a frame. The readings are a factor of 60
//! apart, though, and only one of them gives a jump or a run-up that takes a likely time.

use super::clues::{Clue, Quantity, Reason};
use super::project::GameEngine;
use std::ops::RangeInclusive;

/// In tiles a second.
const RUN_SPEEDS: RangeInclusive<f64> = 1.5..=50.0;
const JUMP_SPEEDS: RangeInclusive<f64> = 4.0..=100.0;
/// In tiles.
const JUMP_HEIGHTS: RangeInclusive<f64> = 0.8..=20.0;
const SIDES: RangeInclusive<f64> = 0.2..=5.0;
/// In seconds.
const RISE_TIMES: RangeInclusive<f64> = 0.08..=2.0;
const RUN_UP_TIMES: RangeInclusive<f64> = 0.03..=1.7;
/// What a game file allows, in pixels and seconds.
pub(crate) const MAX_SPEED: f64 = 6_000.0;
pub(crate) const MAX_ACCELERATION: f64 = 100_000.0;
pub(crate) const MAX_PLAYER_SIDE: f64 = 1_024.0;
const ACCELERATIONS: RangeInclusive<f64> = 16.0..=MAX_ACCELERATION;
/// In pixels a second. No game runs or jumps so slowly, so a lesser speed is for one frame.
const MIN_SPEED_PER_SECOND: f64 = 35.0;

/// A value for a key of `[movement]`, and where in the game's code it was found.
#[derive(Clone, Debug)]
pub(crate) struct FoundValue<T = f64> {
    pub(crate) value: T,
    /// Such as `src/player.js:12, where it is 0.5 a frame`.
    pub(crate) origin: String,
}

fn clues_for(clues: &[Clue], quantity: Quantity) -> impl Iterator<Item = &Clue> {
    clues.iter().filter(move |clue| clue.quantity == quantity)
}

/// The player's width and height, if the code gives a likely size.
pub(super) fn collider(clues: &[Clue], tile: f64) -> Option<FoundValue<(f64, f64)>> {
    let side = |quantity| {
        clues_for(clues, quantity)
            .find(|it| SIDES.contains(&(it.size / tile)) && it.size <= MAX_PLAYER_SIDE)
    };
    let (width, height) = (side(Quantity::Width)?, side(Quantity::Height)?);
    Some(FoundValue { value: (width.size, height.size), origin: width.place.clone() })
}

/// A clue's number times a factor, to three decimals.
fn scaled(clue: &Clue, factor: f64) -> FoundValue {
    let value = (clue.size * factor * 1e3).round() / 1e3;
    let own = if factor == 1.0 {
        String::new()
    } else {
        format!(", where it is {} a frame", (clue.size * 1e6).round() / 1e6)
    };
    FoundValue { value, origin: format!("{}{own}", clue.place) }
}

/// The keys of `[movement]` for which some clue gives a likely value.
pub(super) fn numbers(
    engine: GameEngine,
    clues: &[Clue],
    tile: f64,
) -> Vec<(&'static str, FoundValue)> {
    use Quantity::*;
    let tick_rate = clues_for(clues, TickRate)
        .find(|it| (20.0..=240.0).contains(&it.size) && it.size.fract() == 0.0);
    let rate = tick_rate.map_or(60.0, |clue| clue.size);
    // A game counts all of its speeds one way, and its jump shows which best.
    let sample_speed = clues_for(clues, JumpSpeed).chain(clues_for(clues, RunSpeed)).next();
    let per_frame = engine == GameEngine::Melon
        || sample_speed.is_some_and(|clue| clue.size < MIN_SPEED_PER_SECOND);
    let speed = |quantity, tiles: RangeInclusive<f64>| {
        let mut speeds = clues_for(clues, quantity)
            .map(|clue| (clue, scaled(clue, if per_frame { rate } else { 1.0 })));
        speeds.find(|(_, it)| tiles.contains(&(it.value / tile)) && it.value <= MAX_SPEED)
    };
    // The first reading of the first clue with which a speed is gained or lost in a likely time.
    // An acceleration has time in it twice. So it is multiplied by the frame rate twice if speeds
    // are for a frame too, and once if a speed for a second has it added on each frame.
    let acceleration = |clues: &[Clue], speed: f64, times: RangeInclusive<f64>| {
        let factors = if per_frame { vec![rate * rate] } else { vec![1.0, rate] };
        let mut readings =
            clues.iter().flat_map(|clue| factors.iter().map(|&factor| scaled(clue, factor)));
        readings.find(|it| times.contains(&(speed / it.value)) && ACCELERATIONS.contains(&it.value))
    };

    let run = speed(RunSpeed, RUN_SPEEDS).map(|it| it.1);
    let fall = speed(FallSpeed, JUMP_SPEEDS);
    // In melonJS a jump is a force that takes the player to the top speed at once.
    let melon_jump = fall.clone().filter(|_| engine == GameEngine::Melon);
    let jump = speed(JumpSpeed, JUMP_SPEEDS).or(melon_jump).map(|it| it.1);
    let usual_jump = jump.as_ref().map_or(20.0 * tile, |jump| jump.value);
    let gravity = acceleration(&gravities(engine, clues), usual_jump, RISE_TIMES);
    // A jump rises speed² / (2 × gravity).
    let is_likely = |jump: &FoundValue| {
        gravity
            .as_ref()
            .is_none_or(|it| JUMP_HEIGHTS.contains(&(jump.value.powi(2) / (2.0 * it.value) / tile)))
    };
    let jump = jump.filter(is_likely);
    // These engines' top speed limits a rise too, and a game's own limit on a fall must not.
    let limits_rise = matches!(engine, GameEngine::Phaser | GameEngine::Flixel | GameEngine::Melon);
    let fall = fall.filter(|(clue, it)| {
        !limits_rise || clue.reason == Reason::Engine || it.value >= usual_jump
    });
    // A braking below 1 is a factor for the speed, which no built-in controller has.
    let ground_acceleration = |quantity| {
        let is_amount =
            |it: &&Clue| it.size >= 1.0 || quantity == Acceleration || engine == GameEngine::Melon;
        acceleration(
            &clues_for(clues, quantity).filter(is_amount).cloned().collect::<Vec<_>>(),
            run.as_ref()?.value,
            RUN_UP_TIMES,
        )
    };
    let time =
        |quantity| clues_for(clues, quantity).find(|it| it.size < 1.0).map(|it| scaled(it, 1.0));
    let all = [
        ("acceleration", ground_acceleration(Acceleration)),
        ("braking", ground_acceleration(Braking)),
        ("run_speed", run),
        ("gravity", gravity),
        ("jump_speed", jump),
        ("max_fall_speed", fall.map(|it| it.1)),
        ("coyote_time", time(CoyoteTime)),
        ("jump_buffer", time(JumpBuffer)),
        ("tick_rate", tick_rate.map(|it| scaled(it, 1.0))),
    ];
    all.into_iter().filter_map(|(key, finding)| Some((key, finding?))).collect()
}

/// The clues to gravity, from the likeliest.
fn gravities(engine: GameEngine, clues: &[Clue]) -> Vec<Clue> {
    let world = clues_for(clues, Quantity::WorldGravity).next();
    let own = clues_for(clues, Quantity::Gravity).map(|own| match world {
        Some(world) if engine == GameEngine::Phaser && own.reason == Reason::Engine => Clue {
            size: own.size + world.size,
            place: format!("{} and {}", own.place, world.place),
            ..own.clone()
        },
        _ => own.clone(),
    });
    let usual = match engine {
        GameEngine::Godot4 => Some(980.0),
        GameEngine::Melon => Some(0.98),
        _ => None,
    };
    let place = "the engine's default".to_owned();
    let usual =
        usual.map(|size| Clue { quantity: Quantity::Gravity, size, reason: Reason::Name, place });
    let (used, named): (Vec<_>, Vec<_>) =
        own.partition(|it| engine != GameEngine::Phaser || it.reason == Reason::Engine);
    used.into_iter().chain(world.cloned()).chain(named).chain(usual).collect()
}
