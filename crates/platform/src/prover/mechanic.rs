//! What a level cannot be won without.

use super::above::{Question, refute};
use super::below::{Effort, Search};
use super::{Errand, Goal};
use crate::{Blueprint, Inputs, Level, PlatformKind, Run};
use levelproof_proof::{Limits, Stop};

/// Something that a level can be played without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Mechanic {
    Jump,
    Dash,
    OneWay,
    LightPlatform,
    BeamPlatform,
    MovingPlatform,
    Relay,
    AirJump,
    Ladder,
}

impl Mechanic {
    /// Every mechanic.
    pub const ALL: [Self; 9] = [
        Self::Jump,
        Self::Dash,
        Self::OneWay,
        Self::LightPlatform,
        Self::BeamPlatform,
        Self::MovingPlatform,
        Self::Relay,
        Self::AirJump,
        Self::Ladder,
    ];

    /// The word for it in reports.
    pub fn name(self) -> &'static str {
        [
            "jump",
            "dash",
            "one-way",
            "light-platform",
            "beam-platform",
            "moving-platform",
            "relay",
            "air-jump",
            "ladder",
        ][self as usize]
    }

    fn of_platform(kind: PlatformKind) -> Self {
        match kind {
            PlatformKind::OneWay => Self::OneWay,
            PlatformKind::Light => Self::LightPlatform,
            PlatformKind::Beam(_) => Self::BeamPlatform,
            PlatformKind::Moving { .. } => Self::MovingPlatform,
        }
    }

    fn remove_from(self, plan: &mut Blueprint) {
        match self {
            Self::Jump => (plan.movement.jump_speed, plan.movement.air_jumps) = (0, 0),
            Self::AirJump => plan.movement.air_jumps = 0,
            Self::Ladder => plan.ladders.clear(),
            Self::Dash => plan.movement.dash = None,
            // Beside the map nobody can touch it, and its lights stay off.
            Self::Relay => plan
                .relays
                .iter_mut()
                .for_each(|relay| (relay.area.left, relay.area.right) = (-2, -1)),
            _ => plan.platforms.retain(|platform| Self::of_platform(platform.kind) != self),
        }
    }
}

/// Whether the level is proved unbeatable with a mechanic taken out. Ask it of a beatable level.
pub fn needs(level: &Level, mechanic: Mechanic, limits: &Limits) -> Result<bool, Stop> {
    needs_given(level, mechanic, &[], limits)
}

/// As [`needs`], and quicker if one of these wins of the level does without the mechanic.
pub fn needs_given(
    level: &Level,
    mechanic: Mechanic,
    wins: &[&Inputs],
    limits: &Limits,
) -> Result<bool, Stop> {
    let mut plan = level.plan.clone();
    mechanic.remove_from(&mut plan);
    if plan == level.plan {
        return Ok(false);
    }
    if limits.is_over() {
        return Err(Stop::Time);
    }
    let without = level.altered(|old| *old = plan);
    // No bound rules out a real win, and each would cover the whole level to learn that.
    if wins.iter().any(|inputs| plays_alike(level, &without, inputs))
        || matches!(
            Search::new(&without, Errand::to(Goal::Exit)).run(Effort::Glance, &limits.share(2)),
            Ok(Some(_))
        )
    {
        return Ok(false);
    }
    Ok(refute(&without, &Question::win_from(without.start()), limits)?.is_some())
}

/// Whether inputs win both levels, with the same deeds on each tick. A word is accepted even from a
/// player who has missed its clues, so a win alone shows too little.
fn plays_alike(one: &Level, other: &Level, inputs: &Inputs) -> bool {
    let [one, other] = [one, other].map(|level| {
        let (mut run, mut deeds) = (Run::new(level), Vec::new());
        run.play(inputs, |run, _| deeds.push(run.state().deeds));
        run.is_won().then_some(deeds)
    });
    one.is_some() && one == other
}

/// Whether it is proved that no win comes without a death.
pub fn needs_death(level: &Level, limits: &Limits) -> Result<bool, Stop> {
    Ok(refute(level, &Question { respawns: false, ..Question::win_from(level.start()) }, limits)?
        .is_some())
}
