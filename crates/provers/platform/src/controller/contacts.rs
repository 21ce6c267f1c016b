//! What a script's last moves ran into: the floor, the ceiling or a wall.

use super::program::{Action, Instruction, Program, Reading};
use serde::{Deserialize, Serialize};

/// What a script's last moves met, as bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Contacts(u8);

impl Contacts {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const FLOOR: Self = Self(1);
    pub(crate) const CEILING: Self = Self(2);
    pub(crate) const LEFT: Self = Self(4);
    pub(crate) const RIGHT: Self = Self(8);
    pub(crate) const VERTICAL: Self = Self(Self::FLOOR.0 | Self::CEILING.0);
    pub(crate) const WALLS: Self = Self(Self::LEFT.0 | Self::RIGHT.0);
    /// What Godot 4 lets a body stand on, once it has walked into a wall.
    pub(crate) const STANDABLE: Self = Self(Self::FLOOR.0 | Self::WALLS.0);
    /// The player is sinking through a one-way platform, which would otherwise take them back.
    pub(crate) const DROPPING: Self = Self(16);

    pub(crate) fn read_by(program: &Program) -> Self {
        let when = |reading, contacts: Self| contacts.0 * u8::from(program.reads(reading));
        let separates = program.instructions.contains(&Instruction::Act(Action::Separate));
        Self(
            Self::FLOOR.0
                | (Self::DROPPING.0 * u8::from(separates))
                | when(Reading::Ceiling, Self::CEILING)
                | when(Reading::WallNormal, Self::WALLS),
        )
    }

    pub(crate) fn has(self, these: Self) -> bool {
        self.0 & these.0 != 0
    }

    pub(crate) fn add(&mut self, these: Self) {
        self.0 |= these.0;
    }

    pub(crate) fn clear(&mut self, these: Self) {
        self.0 &= !these.0;
    }

    /// The readings `Floor`, `Ceiling` and `WallNormal`.
    #[inline(always)]
    pub(crate) fn readings(self) -> [f64; 3] {
        let [floor, ceiling, left, right] =
            [Self::FLOOR, Self::CEILING, Self::LEFT, Self::RIGHT].map(|it| i8::from(self.has(it)));
        [floor, ceiling, left - right].map(f64::from)
    }

    /// Forgets all but some.
    #[inline(always)]
    pub(crate) fn keep(&mut self, these: Self) {
        self.0 &= these.0;
    }

    pub(crate) fn bits(self) -> u8 {
        self.0
    }

    pub(crate) fn has_wall(self) -> bool {
        self.has(Self::WALLS)
    }
}
