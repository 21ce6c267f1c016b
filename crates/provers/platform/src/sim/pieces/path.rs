//! The keys that say how a piece moves, and the track that they make.

use super::error::{PathError, PieceError};
use super::timetable::{LONGEST_ROUND, TOP_SPEED};
use crate::geometry::{DEGREE, SINE_OF_RIGHT_ANGLE, cosine, sine};
use crate::terrain::Track;
use crate::{Blueprint, Key, Length, PIXEL, Point, Timetable, Unit, Value, Values};

pub(super) const BY: Key =
    Key::new("by", Unit::Tiles, "[3, 0]", "How far it goes before it turns back");
pub(super) const PATH: Key = Key::new(
    "path",
    Unit::Path,
    "[[3, 0], [3, -2]]",
    "In place of `by`: the corners that it goes round, each from where it is drawn. If the last is `[0, 0]` it goes round and round",
);
pub(super) const LOOP: Key = Key::new(
    "loop",
    Unit::Flag,
    "true",
    "Whether it goes from the last corner straight to the first, and so round and round",
)
.legend_only();
pub(super) const RADIUS: Key = Key::new(
    "radius",
    Unit::Radius,
    "72",
    "In place of `by` or `path`: it circles where it is drawn, this far away",
)
.legend_only();
pub(super) const ANGLE: Key = Key::new(
    "angle",
    Unit::Degrees,
    "90",
    "Where on its circle it begins, clockwise from the right. Without it, 0",
)
.legend_only();
pub(super) const ARC: Key = Key::new(
    "arc",
    Unit::Degrees,
    "120",
    "How far clockwise it swings before it turns back. With 360 or -360 it goes round and round. Without it, 360",
)
.legend_only();
pub(super) const SPEED: Key = Key::new("speed", Unit::Speed, "60", "Without it or `period`, 60");
pub(super) const ROUNDING: Key = Key::new(
    "rounding",
    Unit::Choice(&["round", "leg", "none"]),
    "\"none\"",
    "What takes a whole number of ticks at `speed`: each round; each leg, as with waypoints or tweens; or neither, so that it does not drift. Without it, `round`",
)
.legend_only();
pub(super) const PERIOD: Key = Key::new(
    "period",
    Unit::Seconds,
    "4",
    "In place of `speed`: the time of one round, or of its only trip",
);
pub(super) const EASE: Key = Key::new(
    "ease",
    Unit::Choice(&["linear", "sine"]),
    "\"sine\"",
    "With `sine` it slows toward each end, as a pendulum does, and `speed` is its mean speed",
)
.legend_only();
pub(super) const PAUSE: Key = Key::new(
    "pause",
    Unit::Seconds,
    "0.5",
    "How long it waits on coming to either end, or to the end of a round. `period` includes that",
)
.legend_only();
pub(super) const PHASE: Key =
    Key::new("phase", Unit::Seconds, "1", "How long it has been going when the level begins");
pub(super) const ONCE: Key =
    Key::new("once", Unit::Flag, "true", "Whether it stays at the far end");

/// The most rounds that a track with no rounding is made of.
const MAX_ROUNDS: i64 = 16;
const FULL_TURN: i32 = 360 * DEGREE;

/// The line that a piece follows, from where it is drawn.
enum PathShape {
    /// Each leg counts as a whole number of strides, and ends with a wait for what is left of the last.
    Corners {
        corners: Vec<Point>,
        stride: i64,
    },
    Arc {
        radius: Length,
        start: i32,
        turn: i32,
    },
}

impl PathShape {
    fn of(values: &Values, stride: i64) -> Self {
        if let Some(radius) = values.length("radius") {
            let (start, turn) = (values.angle("angle"), values.angle("arc"));
            return Self::Arc {
                radius,
                start: start.unwrap_or(0),
                turn: turn.unwrap_or(FULL_TURN),
            };
        }
        let mut corners = vec![(0, 0)];
        match (values.get("path"), values.get("by")) {
            (Some(Value::Path(points)), _) => corners.extend(points),
            (_, Some(&Value::Offset(offset))) => corners.push(offset),
            _ => {}
        }
        corners.extend(values.is("loop").then_some((0, 0)));
        corners.dedup();
        Self::Corners { corners, stride }
    }

    fn length(&self) -> i64 {
        match *self {
            Self::Corners { ref corners, stride } => {
                corners.windows(2).map(|leg| padded(distance(leg[0], leg[1]), stride)).sum()
            }
            // 355 / 113 is π to seven figures.
            Self::Arc { radius, turn, .. } => {
                i64::from(radius) * i64::from(turn.abs()) * 355 / (113 * i64::from(FULL_TURN / 2))
            }
        }
    }

    fn is_closed(&self) -> bool {
        match self {
            Self::Corners { corners, .. } => corners.last() == Some(&(0, 0)),
            Self::Arc { turn, .. } => turn.abs() == FULL_TURN,
        }
    }

    /// The place that is some way along it.
    fn place(&self, way: i64) -> Point {
        match *self {
            Self::Corners { ref corners, stride } => place_along(corners, stride, way),
            Self::Arc { radius, start, turn } => {
                let angle = start + rounded(i64::from(turn) * way, self.length().max(1)) as i32;
                let scaled = |share: i64| (i64::from(radius) * share / SINE_OF_RIGHT_ANGLE) as i32;
                (scaled(cosine(angle)), scaled(sine(angle)))
            }
        }
    }
}

/// The places that a piece goes through, from where it is drawn. It begins at the first.
pub(super) fn corners(values: &Values) -> Vec<Point> {
    const DEGREES_TO_A_CORNER: u32 = 15;
    if let Some(timetable) = Timetable::of(values) {
        return timetable.corners();
    }
    match PathShape::of(values, 1) {
        PathShape::Corners { corners, .. } => corners,
        arc @ PathShape::Arc { turn, .. } => {
            let legs = i64::from(turn.unsigned_abs().div_ceil(DEGREES_TO_A_CORNER * DEGREE as u32));
            (0..=legs).map(|leg| arc.place(arc.length() * leg / legs.max(1))).collect()
        }
    }
}

/// The quotient, to the nearest whole number. `under` is positive.
fn rounded(over: i64, under: i64) -> i64 {
    (over + under / 2).div_euclid(under)
}

fn distance(one: Point, other: Point) -> i64 {
    let square = |length: i32| i64::from(length).pow(2);
    (square(other.0 - one.0) + square(other.1 - one.1)).isqrt()
}

fn padded(length: i64, stride: i64) -> i64 {
    (length + stride - 1) / stride * stride
}

fn place_along(corners: &[Point], stride: i64, mut way: i64) -> Point {
    for leg in corners.windows(2) {
        let (from, to, length) = (leg[0], leg[1], distance(leg[0], leg[1]));
        if way <= length {
            let between = |from: i32, to: i32| from + (i64::from(to - from) * way / length) as i32;
            return (between(from.0, to.0), between(from.1, to.1));
        }
        way = (way - padded(length, stride)).max(0);
    }
    corners[corners.len() - 1]
}

/// How far along a line something is that slows toward both ends, when one at an even rate is at `way`.
fn eased(way: i64, length: i64) -> i64 {
    let angle = rounded(i64::from(FULL_TURN / 2) * way, length) as i32;
    length * (SINE_OF_RIGHT_ANGLE - cosine(angle)) / (2 * SINE_OF_RIGHT_ANGLE)
}

/// The fewest rounds that take a whole number of ticks, to within a tick in `MAX_ROUNDS` times as many.
/// Dirichlet's approximation theorem says that there are no more than `MAX_ROUNDS`.
fn rounds_in_whole_ticks(round: i64, speed: i64) -> i64 {
    let error = |rounds: i64| (rounds * round - rounded(rounds * round, speed) * speed).abs();
    (1..MAX_ROUNDS).find(|&rounds| error(rounds) * MAX_ROUNDS <= speed).unwrap_or(MAX_ROUNDS)
}

fn check_keys(values: &Values) -> Result<(), PathError> {
    let has = |key| !matches!(values.get(key), None | Some(Value::Flag(false)));
    let rivals = [
        ["by", "path"],
        ["by", "radius"],
        ["path", "radius"],
        ["loop", "radius"],
        ["speed", "period"],
        ["rounding", "period"],
        ["once", "pause"],
    ];
    if let Some([one, other]) = rivals.into_iter().find(|pair| pair.iter().all(|key| has(key))) {
        return Err(PathError::RivalKeys(one, other));
    }
    match ["angle", "arc"].into_iter().find(|key| has(key) && !has("radius")) {
        Some(key) => Err(PathError::NeedsRadius(key)),
        None => Ok(()),
    }
}

pub(super) fn track(values: &Values, blueprint: &Blueprint) -> Result<Track, PieceError> {
    let rate = blueprint.movement.tick_rate;
    if let Some(timetable) = Timetable::of(values) {
        timetable.check(rate)?;
        return Ok(Track::new(timetable.offsets, timetable.loops, blueprint.tile));
    }
    check_keys(values)?;
    let speed = i64::from(values.speed("speed").unwrap_or(60 * PIXEL / rate as i32)).max(1);
    let line = PathShape::of(values, if values.name("rounding") == "leg" { speed } else { 1 });
    let length = line.length();
    if length == 0 {
        return Ok(Track::new(vec![line.place(0)], true, blueprint.tile));
    }
    let goes_once = values.is("once");
    let turns_back = !goes_once && !line.is_closed();
    let trips = if turns_back { 2 } else { 1 };
    let round = trips * length;

    // The track is `rounds` rounds in `ticks` ticks. From here on a tick is `rounds` units of time,
    // so that one round is `ticks` of them.
    let is_exact = values.name("rounding") == "none" && !goes_once;
    let rounds = if is_exact { rounds_in_whole_ticks(round, speed) } else { 1 };
    let pause = rounds * i64::from(values.ticks("pause").unwrap_or(0));
    let by_speed = rounded(rounds * round, speed) + trips * pause;
    let ticks = values.ticks("period").map_or(by_speed, i64::from).max(2);
    let moving = ticks - trips * pause;
    if ticks > i64::from(LONGEST_ROUND * rate) {
        let minutes = LONGEST_ROUND / 60;
        return Err(match rounds {
            1 => PathError::LongRound { minutes }.into(),
            _ => PathError::LongRepeat { minutes }.into(),
        });
    }
    if moving <= 0 {
        return Err(PathError::NeverMoves.into());
    }
    // A sine is π / 2, or about 11 / 7, times as fast in the middle as on the whole.
    let is_eased = values.name("ease") == "sine";
    let at_top_speed = if is_eased { round * 11 / 7 } else { round };
    if at_top_speed * rounds * i64::from(rate) > moving * TOP_SPEED * i64::from(PIXEL) {
        return Err(PathError::TooFast.into());
    }

    let phase = i64::from(values.ticks("phase").unwrap_or(0));
    let offset = |clock: i64| {
        let time = (clock + phase) * rounds;
        let time = if goes_once { time } else { time % ticks };
        let way_at = |time: i64| round * time.clamp(0, moving) / moving;
        // The way back is that of one that set out later by its pause at the far end.
        let back = if turns_back { round - way_at(time - pause) } else { length };
        let way = way_at(time).min(back).min(length);
        line.place(if is_eased { eased(way, length) } else { way })
    };
    let count = if goes_once { (ticks - phase).max(0) + 1 } else { ticks };
    Ok(Track::new((0..count).map(offset).collect(), !goes_once, blueprint.tile))
}
