//! The lowest jump with which a level can be won.

use super::TunedLevel;
use super::tuned_level::jump_in_tiles;
use levelproof_platform::{Level, Limits, Obstacle, Proof};

/// The highest jump that is tried, in tiles. A level that takes more has something else wrong with it.
const HIGHEST: f64 = 16.0;
/// How near the bisection comes to the least jump, in tiles.
const PRECISION: f64 = 0.025;
/// An obstacle is named only if the jump that it stops is within this many tiles of the least.
const SLACK: f64 = 0.2;
/// Each stronger jump that is tried is this much faster, and so about half as high again.
const GROWTH: f64 = 1.22;

/// What a level asks of the jump.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LeastJump {
    /// The height of the lowest full jump with which a win was found, in tiles.
    pub tiles: f64,
    /// The height of the game's own.
    pub own_tiles: f64,
    /// What stops a jump that is a little lower, if that was proved.
    pub obstacle: Option<Obstacle>,
}

/// Finds the lowest jump that wins a level, by raising the jump until it wins and then bisecting.
/// `None` if no number sets the jump, or no jump wins in the time.
pub fn least_jump(subject: &TunedLevel, limits: &Limits) -> Option<LeastJump> {
    // With no provisional verdict, something that matters is not simulated at all.
    if subject.is_provisional() && subject.proof.provisional().is_none() {
        return None;
    }
    let key = jump_key(subject)?;
    let level_at = |factor| subject.numbers.level_with(&key, subject.numbers.scaled(&key, factor)?);
    let prove = |level: &Level| subject.prove(level.clone(), None, &limits.share(4));
    let own = &subject.entry.level;

    // Factors of the jump's number: no win is known at `low`, and `winner` is the level at `high`.
    let (mut low, mut high) = (0.0, 1.0);
    let mut winner = own.clone();
    let mut proof = subject.proof.provisional().unwrap_or(&subject.proof).clone();
    // The highest jump that is proved too low, and what stops it.
    let mut refuted = None;
    while proof.solution().is_none() {
        if let Proof::Unbeatable(obstacle) = proof {
            refuted = Some((jump_in_tiles(&winner), obstacle));
        }
        (low, high) = (high, high * GROWTH);
        let is_worth_trying =
            |it: &Level| (jump_in_tiles(&winner).next_up()..=HIGHEST).contains(&jump_in_tiles(it));
        winner = level_at(high).filter(|it| is_worth_trying(it) && !limits.is_over())?;
        proof = prove(&winner);
    }
    // A jump at speed v rises v² / 2g, so the jump at `low` is (low / high)² as high as the winner's,
    // and the product below is the height that is still in question.
    while jump_in_tiles(&winner) * (1.0 - (low / high).powi(2)) > PRECISION && !limits.is_over() {
        let middle = f64::midpoint(low, high);
        let tried = level_at(middle).map(|level| (prove(&level), level));
        match tried {
            Some((Proof::Beatable(_), level)) if jump_in_tiles(&level) < jump_in_tiles(&winner) => {
                (high, winner) = (middle, level)
            }
            Some((Proof::Unbeatable(obstacle), level)) => {
                (low, refuted) = (middle, Some((jump_in_tiles(&level), obstacle)))
            }
            _ => low = middle,
        }
        // A script's whole numbers may leave no value between the two.
        if high - low < 0.002 {
            break;
        }
    }
    let needs_none =
        refuted.is_none() && level_at(0.0).is_some_and(|it| prove(&it).solution().is_some());
    let tiles = if needs_none { 0.0 } else { jump_in_tiles(&winner) };
    let obstacle = refuted.filter(|(height, _)| tiles - height <= SLACK).map(|(_, it)| it);
    Some(LeastJump { tiles, own_tiles: jump_in_tiles(own), obstacle })
}

/// The number that raises the jump most, and leaves gravity and the run as they are.
fn jump_key(subject: &TunedLevel) -> Option<String> {
    let own = &subject.entry.level.blueprint().movement;
    let rise_with_more = |key: &str| {
        let level = subject.numbers.level_with(key, subject.numbers.scaled(key, GROWTH)?)?;
        let movement = level.blueprint().movement;
        let is_near = |one: i32, other: i32| one.abs_diff(other) <= other.unsigned_abs() / 10;
        let is_alike =
            is_near(movement.gravity, own.gravity) && is_near(movement.run_speed, own.run_speed);
        Some(movement.jump_height()).filter(|&rise| {
            is_alike && !is_near(rise, own.jump_height()) && rise > own.jump_height()
        })
    };
    let rises = subject.numbers().filter_map(|it| Some((rise_with_more(&it.key)?, it.key)));
    rises.max().map(|(_, key)| key)
}
