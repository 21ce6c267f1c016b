//! Each primitive, run on a box, gives all that it gives on the states in that box.

use super::Precision;
use super::box_player::{BoxPlayer, BoxSettings, DiscreteState, StateBox, Streak};
use super::branches::Branches;
use super::facts::Facts;
use crate::geometry::Span;
use crate::sim::kernel::{Player, Var};
use crate::{Area, Blueprint, Level, Movement};
use fastrand::Rng;

const VARS: [Var; 3] = [Var::X, Var::Y, Var::VelocityX];

/// A rule that does one thing with random numbers, and gives any answer that it was given.
fn rule(player: &mut BoxPlayer, primitive: usize, mut random: Rng) -> bool {
    let [one, other] = [[Var::X, Var::Y], [Var::Y, Var::X]][random.usize(..2)];
    let (over, under, shift) = (random.i32(-5..=5), random.i32(1..4), random.i32(-12..=12));
    let line = |value: i32| (value * over).div_euclid(under).clamp(-9, 14) + shift;
    match primitive {
        0 => return player.at_least(one, shift),
        1 => return player.exceeds(one, other, line),
        2 => player.map(one, other, line),
        3 => player.put_on(one, other, line),
        4 => player.add(one, other),
        _ => player.steer(one, |speed, held| (speed + held * over).clamp(-6, 6)),
    }
    false
}

/// Every answer and result of a rule. A box of one state is play, since then nothing forks.
fn results(
    level: &Level,
    ranges: [Span; 3],
    primitive: usize,
    random: &Rng,
) -> Vec<(bool, [Span; 3])> {
    let vars = [ranges[0], ranges[1], ranges[2], Span::at(0), Span::at(0)];
    let from = StateBox { class: DiscreteState::default(), streak: Streak::default(), vars };
    let settings = BoxSettings::new(level, Precision::COARSE, 3);
    let (mut branches, mut facts) = (Branches::default(), Facts::new(level, level.start()));
    let mut results = Vec::new();
    loop {
        let mut player = BoxPlayer::new(&from, &settings, &mut branches, &mut facts, None);
        let answer = rule(&mut player, primitive, random.clone());
        results.push((answer, VARS.map(|var| player.range(var))));
        if !branches.advance() {
            return results;
        }
    }
}

#[test]
fn a_box_holds_the_result_of_each_of_its_states() {
    let mut blueprint = Blueprint::new(2, 2, Movement::JUMPER);
    blueprint.exits.push(Area { left: -2, top: 0, right: -1, bottom: 1 });
    let level = Level::new(blueprint).unwrap();
    let mut forks = 0;
    for (primitive, mut random) in (0..6).cycle().zip((0..3_000).map(Rng::with_seed)) {
        let ranges = VARS.map(|_| {
            let low = random.i32(-10..10);
            Span { low, high: low + random.i32(0..9) }
        });
        let of_box = results(&level, ranges, primitive, &random);
        forks += of_box.len() - 1;
        let mut picks = random.clone();
        for _ in 0..40 {
            let point = ranges.map(|range| Span::at(picks.i32(range.low..=range.high)));
            let [(answer, result)] = results(&level, point, primitive, &random)[..] else {
                panic!("one state forked");
            };
            let holds = |(own, ranges): &(bool, [Span; 3])| {
                *own == answer
                    && ranges.iter().zip(result).all(|(range, it)| range.hull(it) == *range)
            };
            assert!(of_box.iter().any(holds), "primitive {primitive}: {point:?} in {ranges:?}");
        }
    }
    assert!(forks > 300, "{forks}");
}
