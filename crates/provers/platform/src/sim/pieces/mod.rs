//! Everything in a level that does more than be wall or spikes.
//!
//! A piece is a file here and a line in the list below. `docs/internals/adding-a-piece.md` goes through one.

mod ability;
mod breakable;
mod builder;
mod conveyor;
mod crumble;
mod enemy;
mod error;
mod goal;
mod hints;
mod layout;
mod lock;
mod moving;
mod path;
mod portal;
mod slope;
mod spring;
pub(crate) mod sunlight;
mod suspects;
mod timetable;
mod water;

pub(crate) use builder::Layout;
pub(crate) use hints::{FlagZone, ProverHints, Teleport, TimedArea, WITHIN_A_TICK};
pub(crate) use suspects::Suspect;
pub use timetable::{OnLeave, Timetable, TimetableError};

use super::kernel::{Player, Tick};
use crate::{Area, Death, Kind, Level, Piece, State};
use builder::LevelBuilder;
use error::PieceError;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sunlight::{ClueRule, LitPlatform, RelayRule, Sunlight, TerminalRule, WatcherRule};

/// The most pieces in a blueprint's list.
pub const MAX_PIECES: usize = 20_000;

impl Piece {
    /// The kind with a name.
    pub fn kind_named(name: &str) -> Option<&'static Kind> {
        Self::KINDS.iter().find(|kind| kind.name == name)
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.name)
    }
}

impl<'de> Deserialize<'de> for &'static Kind {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let name = String::deserialize(from)?;
        Piece::kind_named(&name)
            .ok_or_else(|| serde::de::Error::custom(format!("no piece is a `{name}`")))
    }
}

/// How a piece stands at some moment, for drawing it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Look {
    /// Where it is.
    pub area: Area,
    /// Whether it has been taken, opened, thrown, broken or beaten.
    pub is_used: bool,
    /// Whether it comes and goes by the clock, and has gone.
    pub is_away: bool,
    /// The share that is left of a time that it is counting down, if it is.
    pub countdown: Option<f32>,
}

/// What a designer is told when a piece is what makes a level unbeatable.
pub(crate) struct Blame {
    /// A clause that follows "the exit is out of reach:".
    why: String,
    /// What would help, as a command.
    fix: &'static str,
}

impl Blame {
    fn new(why: impl Into<String>, fix: &'static str) -> Self {
        Self { why: why.into(), fix }
    }
}

/// What touching a piece does to the tick.
pub(crate) enum Effect {
    /// The tick goes on to the next piece that is touched.
    None,
    Win,
    /// The player is now somewhere else, and touches nothing more here.
    Teleport,
}

/// What a piece does in play. A tick calls these hooks in the order in which they are written here,
/// and a piece overrides only those that it needs.
#[expect(unused_variables, reason = "most pieces have one or two hooks")]
pub(crate) trait Rule {
    /// The player ended the last tick standing on its surface, or on the ground in its zone. Gives
    /// true if it has taken them along, so that nothing else does.
    fn carry<P: Player>(&self, tick: &mut Tick<P>) -> bool {
        false
    }

    /// It took the player along on this tick, and their `move_and_slide` has left it for the air.
    fn release<P: Player>(&self, tick: &mut Tick<P>) {}

    /// Whether its solid, which the player has run into, is there.
    fn is_solid<P: Player>(&self, tick: &mut Tick<P>) -> bool {
        true
    }

    /// Feet have come down from `From` to `Y` over its moving surface. Gives true if it has put
    /// them on that.
    fn catch<P: Player>(&self, tick: &mut Tick<P>) -> bool {
        false
    }

    /// The player has moved. Only an ambient piece, which acts everywhere, has this hook and the
    /// next.
    fn sense<P: Player>(&self, tick: &mut Tick<P>) {}

    /// Whether the passing of a tick kills the player, as running out of charge does.
    fn tick_damage<P: Player>(&self, tick: &mut Tick<P>) -> Option<Death> {
        None
    }

    /// Whether the piece kills a player who is in its zone. Every piece is asked this before any
    /// `on_touch` runs.
    fn contact_damage<P: Player>(&self, tick: &mut Tick<P>) -> Option<Death> {
        None
    }

    /// The player is in its zone, and alive.
    fn on_touch<P: Player>(&self, tick: &mut Tick<P>) -> Effect {
        Effect::None
    }

    /// The player is in its zone between two ticks, and may answer a prompt.
    fn on_prompt<P: Player>(&self, tick: &mut Tick<P>) {}

    /// Changes how it looks, from how it was drawn.
    fn look(&self, state: &State, look: &mut Look) {}
}

/// A piece that a legend can name. It is listed at the end of this file.
pub(crate) trait ListedPiece: Rule + Sized {
    /// Its name, its rule in words, and its keys.
    const KIND: Kind;
    /// Whether it is there to shut a way, as a wall does.
    const IS_BARRIER: bool = false;

    /// Makes the rule for one placed piece, and tells the builder what that is made of. The values
    /// have been checked against the keys of `KIND`.
    fn new(piece: &Piece, builder: &mut LevelBuilder) -> Result<Self, PieceError>;

    /// What stands in for the piece when `needs` plays the level without its kind. `None` removes
    /// it.
    fn disarmed(_piece: &Piece) -> Option<Piece> {
        None
    }

    /// What stands in for the piece when the prover tests whether it is to blame. `None` removes
    /// it.
    fn harmless(_piece: &Piece) -> Option<Piece> {
        None
    }

    /// What to say if the level is unbeatable with the piece and not without it. With `None` it is
    /// never blamed.
    fn blame(_piece: &Piece, _all: &[Piece]) -> Option<Blame> {
        None
    }
}

macro_rules! pieces {
    (built in: $($own:ident($own_type:ty),)+; listed: $($listed:ident($listed_type:ty),)+) => {
        pieces!(@rules $($own($own_type),)+ $($listed($listed_type),)+);

        impl Piece {
            /// Every kind of piece that a legend can name with keys.
            pub const KINDS: &[Kind] = &[$(<$listed_type>::KIND),+];

            fn laid_out(&self, builder: &mut LevelBuilder) -> Result<AnyRule, PieceError> {
                $(if self.kind.name == <$listed_type>::KIND.name {
                    return <$listed_type>::new(self, builder).map(AnyRule::$listed);
                })+
                Err(PieceError::invalid(format!("`{}` is no piece", self.kind.name)))
            }

            pub(crate) fn disarmed(&self) -> Option<Self> {
                $(if self.kind.name == <$listed_type>::KIND.name {
                    return <$listed_type>::disarmed(self);
                })+
                None
            }

            pub(crate) fn is_barrier(&self) -> bool {
                $(self.kind.name == <$listed_type>::KIND.name && <$listed_type>::IS_BARRIER)||+
            }

            fn harmless(&self) -> Option<Self> {
                $(if self.kind.name == <$listed_type>::KIND.name {
                    return <$listed_type>::harmless(self).filter(|left| left != self);
                })+
                None
            }

            pub(crate) fn blame(&self, all: &[Self]) -> Option<Blame> {
                $(if self.kind.name == <$listed_type>::KIND.name {
                    return <$listed_type>::blame(self, all);
                })+
                None
            }
        }
    };
    (@rules $($name:ident($type:ty),)+) => {
        /// A piece that is ready to play.
        #[derive(Clone, Debug)]
        pub(crate) enum AnyRule {
            $($name($type),)+
        }

        impl Rule for AnyRule {
            pieces!(@hook carry bool, $($name)+);
            pieces!(@hook release (), $($name)+);
            pieces!(@hook is_solid bool, $($name)+);
            pieces!(@hook catch bool, $($name)+);
            pieces!(@hook sense (), $($name)+);
            pieces!(@hook tick_damage Option<Death>, $($name)+);
            pieces!(@hook contact_damage Option<Death>, $($name)+);
            pieces!(@hook on_touch Effect, $($name)+);
            pieces!(@hook on_prompt (), $($name)+);

            fn look(&self, state: &State, look: &mut Look) {
                match self {
                    $(Self::$name(piece) => piece.look(state, look),)+
                }
            }
        }
    };
    (@hook $hook:ident $result:ty, $($name:ident)+) => {
        #[inline]
        fn $hook<P: Player>(&self, tick: &mut Tick<P>) -> $result {
            match self {
                $(Self::$name(piece) => piece.$hook(tick),)+
            }
        }
    };
}

// Those that are built in have fields of their own in a blueprint, which stored levels depend on.
pieces! {
    built in:
    Checkpoint(goal::Checkpoint),
    Pickup(goal::Pickup),
    Exit(goal::Exit),
    Ladder(goal::Ladder),
    Sunlight(Sunlight),
    LitPlatform(LitPlatform),
    Relay(RelayRule),
    Watcher(WatcherRule),
    Clue(ClueRule),
    Terminal(TerminalRule),
    ;
    listed:
    SlopeUp(slope::Slope<true>),
    SlopeDown(slope::Slope<false>),
    Spring(spring::Spring),
    Key(lock::DoorKey),
    Door(lock::Door),
    Switch(lock::Switch),
    Crumble(crumble::Crumble),
    Breakable(breakable::Breakable),
    Conveyor(conveyor::Conveyor),
    Moving(moving::Moving),
    Enemy(enemy::Enemy),
    Water(water::Water),
    Ability(ability::Ability),
    Portal(portal::Portal),
}

impl Level {
    /// How the one with this index among the blueprint's `pieces` stands in a state.
    pub fn look(&self, piece: usize, state: &State) -> Look {
        let area = self.blueprint.pieces[piece].area;
        let mut look = Look { area, is_used: false, is_away: false, countdown: None };
        self.pieces[self.first_listed + piece].look(state, &mut look);
        look
    }
}

impl Piece {
    /// The corners of the way that its top left corner goes, if it moves. It begins at the first.
    pub fn path(&self) -> Vec<crate::Point> {
        let offsets = path::corners(&self.values).into_iter();
        offsets.map(|(across, down)| (self.area.left + across, self.area.top + down)).collect()
    }
}
