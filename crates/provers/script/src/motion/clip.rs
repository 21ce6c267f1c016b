//! Numbers that change with time, whether an animation, a tween or a script changes them.

use std::f64::consts::FRAC_PI_2;

/// One of the numbers that place a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Property {
    X,
    Y,
    /// In radians.
    Rotation,
    ScaleX,
    ScaleY,
    /// How far a `PathFollow2D` is along its curve, in pixels.
    Progress,
    /// The same, as a share of the curve.
    Ratio,
    HOffset,
    VOffset,
}

impl Property {
    pub(super) const COUNT: usize = Self::VOffset as usize + 1;

    /// Those that a path such as `position` or `position:x` sets on a node of a class, and what
    /// its values are multiplied by.
    pub(super) fn named(path: &str, class: &str) -> Option<(&'static [Self], f64)> {
        let follows = class == "PathFollow2D";
        let properties: &[Self] = match path {
            "position" => &[Self::X, Self::Y],
            "position:x" => &[Self::X],
            "position:y" => &[Self::Y],
            "scale" => &[Self::ScaleX, Self::ScaleY],
            "scale:x" => &[Self::ScaleX],
            "scale:y" => &[Self::ScaleY],
            "rotation" => &[Self::Rotation],
            "rotation_degrees" => return Some((&[Self::Rotation], 1_f64.to_radians())),
            "progress" | "offset" if follows => &[Self::Progress],
            "progress_ratio" | "unit_offset" if follows => &[Self::Ratio],
            "h_offset" if follows => &[Self::HOffset],
            "v_offset" if follows => &[Self::VOffset],
            _ => return None,
        };
        Some((properties, 1.0))
    }
}

/// How a value sets out from a key toward the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Easing {
    /// An animation key's transition: the curve of Godot's `ease`. With 0 it does not set out at all.
    Transition(f64),
    /// A tween's, with whether each half of it begins slowly.
    Tween(TweenCurve, [bool; 2]),
    /// The handle after this key, and the one before the next, each as a time and a value from its own key.
    Bezier([(f64, f64); 2]),
}

/// A tween's transition, as it eases in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TweenCurve {
    Power(f64),
    Sine,
    Circle,
}

impl Easing {
    pub(super) const LINEAR: Self = Self::Transition(1.0);

    /// The share of the way that is gone after a share of the time.
    fn apply(self, time: f64) -> f64 {
        let (shape, eases_in) = match self {
            Self::Transition(0.0) => return 0.0,
            Self::Transition(1.0) | Self::Bezier(_) => return time,
            Self::Transition(curve @ 1.0..) => (TweenCurve::Power(curve), [true; 2]),
            Self::Transition(curve @ 0.0..) => (TweenCurve::Power(1.0 / curve), [false; 2]),
            Self::Transition(curve) => (TweenCurve::Power(-curve), [true, false]),
            Self::Tween(shape, eases_in) => (shape, eases_in),
        };
        let inward = |time: f64| match shape {
            TweenCurve::Power(power) => libm::pow(time, power),
            TweenCurve::Sine => 1.0 - libm::cos(time * FRAC_PI_2),
            TweenCurve::Circle => 1.0 - (1.0 - time * time).sqrt(),
        };
        let eased =
            |time: f64, eases_in| if eases_in { inward(time) } else { 1.0 - inward(1.0 - time) };
        match eases_in {
            [first, second] if first == second => eased(time, first),
            [first, _] if time < 0.5 => eased(2.0 * time, first) / 2.0,
            [_, second] => (1.0 + eased(2.0 * time - 1.0, second)) / 2.0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Keyframe {
    pub(super) time: f64,
    pub(super) value: f64,
    pub(super) easing: Easing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Interpolation {
    Linear,
    /// Godot 3's cubic one, which takes no account of the keys' times.
    CatmullRom,
    /// Godot 4's, which does.
    BarryGoldman,
}

/// What becomes of one number of one node.
#[derive(Clone, Debug)]
pub(super) struct Channel {
    pub(super) node: usize,
    pub(super) property: Property,
    /// At least one, in the order of their times.
    pub(super) keys: Vec<Keyframe>,
    pub(super) interpolation: Interpolation,
    /// The time after which the first key follows the last again, if it does.
    pub(super) wraps_after: Option<f64>,
}

pub(super) fn lerp(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

pub(super) fn bezier(points: [f64; 4], share: f64) -> f64 {
    let [first, second, third] = [0, 1, 2].map(|it| lerp(points[it], points[it + 1], share));
    lerp(lerp(first, second, share), lerp(second, third, share), share)
}

impl Channel {
    pub(super) fn linear(node: usize, property: Property, keys: Vec<Keyframe>) -> Self {
        Self { node, property, keys, interpolation: Interpolation::Linear, wraps_after: None }
    }

    pub(super) fn is_constant(&self) -> bool {
        let is_flat = |key: &Keyframe| match key.easing {
            Easing::Bezier(handles) => handles.iter().all(|handle| handle.1 == 0.0),
            _ => true,
        };
        self.keys.iter().all(|key| key.value == self.keys[0].value && is_flat(key))
    }

    /// The key with an index, which may be past either end.
    fn key(&self, index: isize) -> Keyframe {
        let count = self.keys.len() as isize;
        let Some(length) = self.wraps_after else {
            return self.keys[index.clamp(0, count - 1) as usize];
        };
        let key = self.keys[index.rem_euclid(count) as usize];
        Keyframe { time: key.time + length * index.div_euclid(count) as f64, ..key }
    }

    fn value_at(&self, time: f64) -> f64 {
        let index = self.keys.partition_point(|key| key.time <= time + 1e-9) as isize - 1;
        let [before, from, to, after] = [-1, 0, 1, 2].map(|step| self.key(index + step));
        if to.time - from.time < 1e-5 {
            return from.value;
        }
        if let Easing::Bezier([out, into]) = from.easing {
            let times = [from.time, from.time + out.0, to.time + into.0, to.time];
            let (mut low, mut high) = (0.0, 1.0);
            for _ in 0..32 {
                let middle = f64::midpoint(low, high);
                *if bezier(times, middle) < time { &mut low } else { &mut high } = middle;
            }
            return bezier([from.value, from.value + out.1, to.value + into.1, to.value], low);
        }
        let share = from.easing.apply(((time - from.time) / (to.time - from.time)).clamp(0.0, 1.0));
        let values = [before, from, to, after].map(|key| key.value);
        let times = match self.interpolation {
            Interpolation::Linear => return lerp(from.value, to.value, share),
            Interpolation::CatmullRom => [-1.0, 0.0, 1.0, 2.0],
            Interpolation::BarryGoldman => [before, from, to, after].map(|key| key.time),
        };
        barry_goldman(times, values, lerp(times[1], times[2], share))
    }
}

/// A Catmull-Rom spline through values at uneven times, as a pyramid of straight lines.
fn barry_goldman(times: [f64; 4], values: [f64; 4], time: f64) -> f64 {
    let between = |first: usize, last: usize, from: f64, to: f64| match times[last] - times[first] {
        0.0 => from,
        length => lerp(from, to, (time - times[first]) / length),
    };
    let lines = [0, 1, 2].map(|it| between(it, it + 1, values[it], values[it + 1]));
    let curves = [0, 1].map(|it| between(it, it + 2, lines[it], lines[it + 1]));
    between(1, 2, curves[0], curves[1])
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Looping {
    None,
    Linear,
    PingPong,
}

/// The time of an animation or a tween, which starts with the level.
#[derive(Clone, Copy, Debug)]
pub(super) struct Playback {
    /// In its own seconds, and more than 0.
    pub(super) length: f64,
    pub(super) looping: Looping,
    /// How many of those go by in one of the level's.
    pub(super) speed: f64,
}

impl Playback {
    /// The seconds after which it repeats, or has ended.
    pub(super) fn duration(self) -> f64 {
        self.length / self.speed.abs() * if self.looping == Looping::PingPong { 2.0 } else { 1.0 }
    }

    pub(super) fn value(self, channel: &Channel, seconds: f64) -> f64 {
        // A time that is a whole number of rounds must not come out as the end of one.
        let (time, length) = (seconds * self.speed + 1e-10, self.length);
        channel.value_at(match self.looping {
            Looping::None => time.clamp(0.0, length),
            Looping::Linear => time.rem_euclid(length),
            Looping::PingPong => length - (time.rem_euclid(2.0 * length) - length).abs(),
        })
    }
}
