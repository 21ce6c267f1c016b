//! A tween that a script builds, as channels.

use super::clip::{Channel, Easing, Keyframe, Looping, Playback, Property, TweenCurve};
use super::rig::numbers;
use crate::scene::Scene;
use std::collections::BTreeMap;

/// What one call such as `tween_property` adds.
#[derive(Clone, Debug, Default)]
pub(super) struct Tweener {
    /// Each number that it changes, and to what. One that changes only looks has none.
    pub(super) goals: Vec<(usize, Property, f64)>,
    /// From what, in the same order, if not from where each then is.
    pub(super) from: Option<Vec<f64>>,
    pub(super) is_relative: bool,
    pub(super) delay: f64,
    pub(super) duration: f64,
    pub(super) style: TweenStyle,
    /// Whether it begins with the one before it.
    pub(super) is_parallel: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TweenStyle {
    shape: TweenCurve,
    eases_in: [bool; 2],
}

impl Default for TweenStyle {
    fn default() -> Self {
        Self { shape: TweenCurve::Power(1.0), eases_in: [true, false] }
    }
}

impl TweenStyle {
    /// Takes a constant of `Tween`, unless it is one that is not followed.
    pub(super) fn set(&mut self, constant: &str) -> Option<()> {
        match constant {
            "TRANS_LINEAR" => self.shape = TweenCurve::Power(1.0),
            "TRANS_QUAD" => self.shape = TweenCurve::Power(2.0),
            "TRANS_CUBIC" => self.shape = TweenCurve::Power(3.0),
            "TRANS_QUART" => self.shape = TweenCurve::Power(4.0),
            "TRANS_QUINT" => self.shape = TweenCurve::Power(5.0),
            "TRANS_SINE" => self.shape = TweenCurve::Sine,
            "TRANS_CIRC" => self.shape = TweenCurve::Circle,
            "EASE_IN" => self.eases_in = [true, true],
            "EASE_OUT" => self.eases_in = [false, false],
            "EASE_IN_OUT" => self.eases_in = [true, false],
            "EASE_OUT_IN" => self.eases_in = [false, true],
            _ => return None,
        }
        Some(())
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Tween {
    pub(super) tweeners: Vec<Tweener>,
    pub(super) loops: bool,
    /// That of the tweeners still to come.
    pub(super) style: TweenStyle,
    /// Whether those are parallel, and whether the next is.
    pub(super) is_parallel: [bool; 2],
    /// Whether something is done with it that is not followed.
    pub(super) is_spoiled: bool,
}

impl Tween {
    /// There is none if it is spoiled, or if its rounds are not all alike.
    pub(super) fn channels(&self, scene: &Scene) -> Option<(Playback, Vec<Channel>)> {
        let mut all: BTreeMap<(usize, Property), Vec<Keyframe>> = BTreeMap::new();
        let mut free_starts = Vec::new();
        let (mut step, mut end) = (0.0, 0.0_f64);
        for tweener in &self.tweeners {
            step = if tweener.is_parallel { step } else { end };
            let start = step + tweener.delay;
            end = end.max(start + tweener.duration);
            for (index, &(node, property, goal)) in tweener.goals.iter().enumerate() {
                let keys = all.entry((node, property)).or_default();
                if keys.is_empty() {
                    let value = numbers(&scene.nodes[node])[property as usize];
                    keys.push(Keyframe { time: 0.0, value, easing: Easing::LINEAR });
                    free_starts.extend(
                        (tweener.from.is_none() || start > 0.0).then_some((node, property)),
                    );
                }
                let last = keys.last().copied().filter(|last| last.time <= start + 1e-9)?;
                let from = tweener
                    .from
                    .as_ref()
                    .map_or(Some(last.value), |all| all.get(index).copied())?;
                let to = if tweener.is_relative { from + goal } else { goal };
                keys.extend([
                    Keyframe { time: start, ..last },
                    Keyframe {
                        time: start,
                        value: from,
                        easing: Easing::Tween(tweener.style.shape, tweener.style.eases_in),
                    },
                    Keyframe { time: start + tweener.duration, value: to, easing: Easing::LINEAR },
                ]);
            }
        }
        let comes_back = |number| {
            let keys: &Vec<Keyframe> = &all[number];
            (keys[0].value - keys[keys.len() - 1].value).abs() < 1e-3
        };
        if self.is_spoiled || self.loops && !free_starts.iter().all(comes_back) {
            return None;
        }
        let looping = if self.loops { Looping::Linear } else { Looping::None };
        let channels =
            all.into_iter().map(|((node, property), keys)| Channel::linear(node, property, keys));
        Some((Playback { length: end.max(0.001), looping, speed: 1.0 }, channels.collect()))
    }
}
