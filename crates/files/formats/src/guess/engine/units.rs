//! From a game's numbers to pixels and seconds.
//!
//! Code seldom says whether a number is for a second or for a frame. The readings are a factor of 60
//! apart, though, and only one of them gives a jump or a run-up that takes a likely time.

use super::clues::{Clue, Quantity, Strength};
use super::{Engine, Finding};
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
/// What a game file allows, in pixels a second and a second squared.
const MAX_SPEED: f64 = 6_000.0;
const PULLS: RangeInclusive<f64> = 16.0..=100_000.0;
/// In pixels a second. No game runs or jumps so slowly, so a lesser speed is for one frame.
const SLOWEST: f64 = 35.0;

fn of(clues: &[Clue], quantity: Quantity) -> impl Iterator<Item = &Clue> {
    clues.iter().filter(move |clue| clue.quantity == quantity)
}

pub(super) fn collider(clues: &[Clue], tile: f64) -> Option<Finding<(f64, f64)>> {
    let side = |quantity| {
        of(clues, quantity).find(|it| SIDES.contains(&(it.size / tile)) && it.size <= 1_024.0)
    };
    let (width, height) = (side(Quantity::Width)?, side(Quantity::Height)?);
    Some(Finding { value: (width.size, height.size), origin: width.place.clone() })
}

fn scaled(clue: &Clue, factor: f64) -> Finding {
    let value = (clue.size * factor * 1e3).round() / 1e3;
    let own = if factor == 1.0 {
        String::new()
    } else {
        format!(", where it is {} a frame", (clue.size * 1e6).round() / 1e6)
    };
    Finding { value, origin: format!("{}{own}", clue.place) }
}

pub(super) fn numbers(engine: Engine, clues: &[Clue], tile: f64) -> Vec<(&'static str, Finding)> {
    use Quantity::*;
    let tick_rate =
        of(clues, TickRate).find(|it| (20.0..=240.0).contains(&it.size) && it.size.fract() == 0.0);
    let rate = tick_rate.map_or(60.0, |clue| clue.size);
    // A game counts all of its speeds one way, and its jump shows which best.
    let gauge = of(clues, JumpSpeed).chain(of(clues, RunSpeed)).next();
    let per_frame = engine == Engine::Melon || gauge.is_some_and(|clue| clue.size < SLOWEST);
    let speed = |quantity, tiles: RangeInclusive<f64>| {
        let speeds = of(clues, quantity)
            .map(|clue| (clue, scaled(clue, if per_frame { rate } else { 1.0 })));
        speeds
            .into_iter()
            .find(|(_, it)| tiles.contains(&(it.value / tile)) && it.value <= MAX_SPEED)
    };
    // The first reading of the first clue with which a speed is gained or lost in a likely time.
    let pull = |clues: &[Clue], speed: f64, times: RangeInclusive<f64>| {
        let factors = if per_frame { vec![rate * rate] } else { vec![1.0, rate] };
        let readings =
            clues.iter().flat_map(|clue| factors.iter().map(|&factor| scaled(clue, factor)));
        readings
            .into_iter()
            .find(|it| times.contains(&(speed / it.value)) && PULLS.contains(&it.value))
    };

    let run = speed(RunSpeed, RUN_SPEEDS).map(|it| it.1);
    let fall = speed(FallSpeed, JUMP_SPEEDS);
    // In melonJS a jump is a force that takes the player to the top speed at once.
    let melon_jump = fall.clone().filter(|_| engine == Engine::Melon);
    let jump = speed(JumpSpeed, JUMP_SPEEDS).or(melon_jump).map(|it| it.1);
    let usual_jump = jump.as_ref().map_or(20.0 * tile, |jump| jump.value);
    let gravity = pull(&gravities(engine, clues), usual_jump, RISE_TIMES);
    let is_likely = |jump: &Finding| {
        gravity
            .as_ref()
            .is_none_or(|it| JUMP_HEIGHTS.contains(&(jump.value.powi(2) / (2.0 * it.value) / tile)))
    };
    let jump = jump.filter(is_likely);
    // These engines' top speed limits a rise too, and a game's own limit on a fall must not.
    let limits_rise = matches!(engine, Engine::Phaser | Engine::Flixel | Engine::Melon);
    let fall = fall.filter(|(clue, it)| {
        !limits_rise || clue.strength == Strength::Engine || it.value >= usual_jump
    });
    // A braking below 1 is a factor for the speed, which no built-in controller has.
    let grip = |quantity| {
        let is_amount =
            |it: &&Clue| it.size >= 1.0 || quantity == Acceleration || engine == Engine::Melon;
        pull(
            &of(clues, quantity).filter(is_amount).cloned().collect::<Vec<_>>(),
            run.as_ref()?.value,
            RUN_UP_TIMES,
        )
    };
    let time = |quantity| of(clues, quantity).find(|it| it.size < 1.0).map(|it| scaled(it, 1.0));
    let all = [
        ("acceleration", grip(Acceleration)),
        ("braking", grip(Braking)),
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

/// From the likeliest.
fn gravities(engine: Engine, clues: &[Clue]) -> Vec<Clue> {
    let world = of(clues, Quantity::WorldGravity).next();
    let own = of(clues, Quantity::Gravity).map(|own| match world {
        Some(world) if engine == Engine::Phaser && own.strength == Strength::Engine => Clue {
            size: own.size + world.size,
            place: format!("{} and {}", own.place, world.place),
            ..own.clone()
        },
        _ => own.clone(),
    });
    let usual = match engine {
        Engine::Godot4 => Some(980.0),
        Engine::Melon => Some(0.98),
        _ => None,
    };
    let place = "the engine's default".to_owned();
    let usual = usual.map(|size| Clue {
        quantity: Quantity::Gravity,
        size,
        strength: Strength::Name,
        place,
    });
    let (used, named): (Vec<_>, Vec<_>) =
        own.partition(|it| engine != Engine::Phaser || it.strength == Strength::Engine);
    used.into_iter().chain(world.cloned()).chain(named).chain(usual).collect()
}
