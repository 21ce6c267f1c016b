//! The keys that say how a piece moves, and the track that they make.

use crate::kernel::Track;
use crate::{Blueprint, Key, PIXEL, Point, Unit, Value, Values};

pub(super) const BY: Key =
    Key::new("by", Unit::Tiles, "[3, 0]", "How far it goes before it turns back");
pub(super) const PATH: Key = Key::new(
    "path",
    Unit::Path,
    "[[3, 0], [3, -2]]",
    "In place of `by`: the corners that it goes round, each from where it is drawn. If the last is `[0, 0]` it goes round and round",
);
pub(super) const SPEED: Key = Key::new("speed", Unit::Speed, "60", "Without it or `period`, 60");
pub(super) const PERIOD: Key = Key::new(
    "period",
    Unit::Seconds,
    "4",
    "In place of `speed`: the time of one round, or of its only trip",
);
pub(super) const PHASE: Key =
    Key::new("phase", Unit::Seconds, "1", "How long it has been going when the level begins");
pub(super) const ONCE: Key =
    Key::new("once", Unit::Flag, "true", "Whether it stays at the far end");

/// In seconds.
const LONGEST_ROUND: u32 = 600;
/// In pixels a second.
const TOP_SPEED: i64 = 1_200;

/// The places that a piece goes through, from where it is drawn. The first is that place itself.
pub(super) fn corners(values: &Values) -> Vec<Point> {
    let mut corners = vec![(0, 0)];
    match (values.get("path"), values.get("by")) {
        (Some(Value::Path(points)), _) => corners.extend(points),
        (_, Some(&Value::Offset(offset))) => corners.push(offset),
        _ => {}
    }
    corners.dedup();
    corners
}

fn distance(one: Point, other: Point) -> i64 {
    let square = |length: i32| i64::from(length).pow(2);
    (square(other.0 - one.0) + square(other.1 - one.1)).isqrt()
}

/// The place that is some way along a line of corners.
fn place_along(corners: &[Point], mut way: i64) -> Point {
    for leg in corners.windows(2) {
        let (from, to, length) = (leg[0], leg[1], distance(leg[0], leg[1]));
        if way <= length {
            let between = |from: i32, to: i32| from + (i64::from(to - from) * way / length) as i32;
            return (between(from.0, to.0), between(from.1, to.1));
        }
        way -= length;
    }
    corners[corners.len() - 1]
}

pub(super) fn track(values: &Values, blueprint: &Blueprint) -> Result<Track, String> {
    for [one, other] in [["by", "path"], ["speed", "period"]] {
        if values.get(one).is_some() && values.get(other).is_some() {
            return Err(format!("this has both `{one}` and `{other}`: leave one out"));
        }
    }
    let (corners, rate) = (corners(values), blueprint.movement.tick_rate);
    let length: i64 = corners.windows(2).map(|leg| distance(leg[0], leg[1])).sum();
    if length == 0 {
        return Ok(Track::new(vec![(0, 0)], true, blueprint.tile));
    }
    let goes_once = values.is("once");
    let turns_back = !goes_once && corners.last() != Some(&(0, 0));
    let round = if turns_back { 2 * length } else { length };
    let speed = i64::from(values.speed("speed").unwrap_or(60 * PIXEL / rate as i32)).max(1);
    let period = values.ticks("period").map_or((round + speed / 2) / speed, i64::from).max(2);
    if period > i64::from(LONGEST_ROUND * rate) {
        return Err(format!("this takes more than {} minutes to go round", LONGEST_ROUND / 60));
    }
    if round * i64::from(rate) > period * TOP_SPEED * i64::from(PIXEL) {
        return Err("this moves faster than 1,200 pixels a second".into());
    }

    let phase = i64::from(values.ticks("phase").unwrap_or(0));
    let offset = |clock: i64| {
        let time = if goes_once { (clock + phase).min(period) } else { (clock + phase) % period };
        let way = round * time / period;
        place_along(&corners, if turns_back { way.min(round - way) } else { way })
    };
    let count = if goes_once { (period - phase).max(0) + 1 } else { period };
    Ok(Track::new((0..count).map(offset).collect(), !goes_once, blueprint.tile))
}
