//! What a level cannot be won without.

use super::above::{Question, refute};
use crate::{Blueprint, Level, PlatformKind};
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
    let mut plan = level.plan.clone();
    mechanic.remove_from(&mut plan);
    if plan == level.plan {
        return Ok(false);
    }
    let without = level.altered(|old| *old = plan);
    Ok(refute(&without, &Question::win_from(without.start()), limits)?.is_some())
}

/// Whether it is proved that no win comes without a death.
pub fn needs_death(level: &Level, limits: &Limits) -> Result<bool, Stop> {
    Ok(refute(level, &Question { respawns: false, ..Question::win_from(level.start()) }, limits)?
        .is_some())
}
