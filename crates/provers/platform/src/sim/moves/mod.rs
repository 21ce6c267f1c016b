//! The ways in which the player moves.
//!
//! Running, jumping, dashing and climbing take their numbers from [`Movement`] itself. Every other
//! move is a file here and a line in the list below, and is off unless `[movement]` names it.

mod aimed_dash;
mod auto_run;
pub(crate) mod climb;
mod corner_forgiveness;
pub(crate) mod dash;
mod drop_through;
pub(crate) mod jump;
mod ledge_forgiveness;
pub(crate) mod run;
mod wall_jump;

use super::kernel::{Player, Tick};
use crate::geometry::Span;
use crate::terrain::Side;
use crate::{Kind, Length, Movement, Values};
use serde::{Deserialize, Serialize};

/// What a move does in play. A tick calls these hooks in the order in which they are written here.
/// Where a hook gives an answer, the first move in the list that gives one decides.
#[expect(unused_variables, reason = "most moves have one or two hooks")]
pub(crate) trait Move {
    /// Gives true if it has used the press of jump, so that no other jump is made.
    fn jump<P: Player>(&self, tick: &mut Tick<P>) -> bool {
        false
    }

    /// The direction to run and dash in, in place of the held one.
    fn heading<P: Player>(&self, tick: &mut Tick<P>) -> Option<i32> {
        None
    }

    /// May change `Move`, which running or a dash has set.
    fn before_moving<P: Player>(&self, tick: &mut Tick<P>) {}

    /// The player has been stopped by a wall on this side. Gives true if they keep their speed.
    fn at_wall<P: Player>(&self, tick: &mut Tick<P>, side: Side) -> bool {
        false
    }

    /// May change `VelocityY`, to which gravity has been added.
    fn before_falling<P: Player>(&self, tick: &mut Tick<P>) {}

    /// Feet that rise past `y` would be stopped throughout `span`. Gives true if it has moved the
    /// player out of that.
    fn at_ceiling<P: Player>(&self, tick: &mut Tick<P>, y: Length, span: Span) -> bool {
        false
    }
}

/// A move that `[movement]` can name.
pub(crate) trait ListedMove: Move + Copy {
    /// Its name, its rule in words, and its keys.
    const KIND: Kind;
    /// Whether it can take the player down through a one-way platform. Searches steer by that.
    const PASSES_PLATFORMS: bool = false;

    /// The values suit the kind. `movement` gives the defaults of any that are left out.
    fn new(values: &Values, movement: &Movement) -> Self;
    /// The keys that `new` would make it from again.
    fn values(&self) -> Values;
}

macro_rules! moves {
    ($($name:ident::$type:ident,)+) => {
        /// The moves that a movement has besides running, jumping, dashing and climbing.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub struct Moves {
            $(pub(crate) $name: Option<$name::$type>,)+
        }

        /// A number for each move, which it keeps from one tick to the next.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub(crate) struct MoveModes {
            $(pub(crate) $name: i16,)+
        }

        impl MoveModes {
            pub(crate) fn all(&self) -> impl Iterator<Item = i16> {
                [$(self.$name),+].into_iter()
            }
        }

        impl Moves {
            /// None at all.
            pub const NONE: Self = Self { $($name: None,)+ };
            /// Every kind of move.
            pub const KINDS: &[Kind] = &[$(<$name::$type>::KIND),+];

            /// The values of a move, if it is on.
            pub fn get(&self, kind: &Kind) -> Option<Values> {
                $(if kind.name == <$name::$type>::KIND.name {
                    return self.$name.map(|it| it.values());
                })+
                None
            }

            /// Whether one that is on can take the player down through a one-way platform.
            pub(crate) fn pass_platforms(&self) -> bool {
                $(self.$name.is_some() && <$name::$type>::PASSES_PLATFORMS)||+
            }

            fn set(&mut self, kind: &Kind, values: Option<&Values>, movement: &Movement) {
                $(if kind.name == <$name::$type>::KIND.name {
                    self.$name = values.map(|values| <$name::$type>::new(values, movement));
                })+
            }
        }

        impl Move for Moves {
            fn jump<P: Player>(&self, tick: &mut Tick<P>) -> bool {
                $(self.$name.is_some_and(|it| it.jump(tick)))||+
            }

            fn heading<P: Player>(&self, tick: &mut Tick<P>) -> Option<i32> {
                None$(.or_else(|| self.$name?.heading(tick)))+
            }

            fn before_moving<P: Player>(&self, tick: &mut Tick<P>) {
                $(self.$name.inspect(|it| it.before_moving(tick));)+
            }

            fn at_wall<P: Player>(&self, tick: &mut Tick<P>, side: Side) -> bool {
                $(self.$name.is_some_and(|it| it.at_wall(tick, side)))||+
            }

            fn before_falling<P: Player>(&self, tick: &mut Tick<P>) {
                $(self.$name.inspect(|it| it.before_falling(tick));)+
            }

            fn at_ceiling<P: Player>(&self, tick: &mut Tick<P>, y: Length, span: Span) -> bool {
                $(self.$name.is_some_and(|it| it.at_ceiling(tick, y, span)))||+
            }
        }
    };
}

moves! {
    corner_forgiveness::CornerForgiveness,
    ledge_forgiveness::LedgeForgiveness,
    drop_through::DropThrough,
    wall_jump::WallJump,
    aimed_dash::AimedDash,
    auto_run::AutoRun,
}

impl MoveModes {
    /// Whether each is below, at or above 0, as one number.
    pub(crate) fn signs(&self) -> u32 {
        self.all().fold(0, |all, own| all.wrapping_mul(3).wrapping_add((own.signum() + 1) as u32))
    }
}

impl Movement {
    /// Turns one of [`Moves::KINDS`] on, or with `None` off. Keys that are left out follow from the
    /// rest of the movement as it is now.
    pub fn set_move(&mut self, kind: &Kind, values: Option<&Values>) {
        let movement = *self;
        self.moves.set(kind, values, &movement);
    }
}
