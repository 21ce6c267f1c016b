//! What an ability gives, as a player would put it.

use levelproof_platform::{Kind, Movement, Moves};

/// The most notable thing that one movement has and another lacks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AbilityGain {
    /// A dash, or more of them in the air.
    Dash,
    /// Another jump in the air.
    AirJump,
    /// A jump, where there was none.
    Jump,
    /// One of [`Moves::KINDS`].
    Move(&'static Kind),
    /// Only numbers differ.
    Tuning,
}

impl AbilityGain {
    /// `None` if the two are the same.
    pub fn between(before: &Movement, after: &Movement) -> Option<Self> {
        let air_dashes = |movement: &Movement| Some((movement.dash?, movement.air_dashes));
        let [had, has] = [before, after].map(|it| air_dashes(it).map(|it| it.1.unwrap_or(u8::MAX)));
        let is_new =
            |kind: &&Kind| before.moves.get(kind).is_none() && after.moves.get(kind).is_some();
        Some(match Moves::KINDS.iter().find(is_new) {
            _ if before == after => return None,
            Some(kind) => Self::Move(kind),
            None if has > had => Self::Dash,
            None if after.air_jumps > before.air_jumps => Self::AirJump,
            None if before.jump_speed == 0 && after.jump_speed > 0 => Self::Jump,
            None => Self::Tuning,
        })
    }
}
