//! Doors, and the keys and switches that open them.

use super::builder::LevelBuilder;
use super::error::PieceError;
use super::hints::Gain;
use super::{Blame, Effect, ListedPiece, Rule};
use crate::sim::kernel::{Flags, Player, Tick};
use crate::{Key, Kind, Look, Piece, State, Unit};

const NAME: Key =
    Key::new("name", Unit::Name, "\"red\"", "Which doors, keys and switches belong together");

/// The pieces of a kind that share one's name, with their indices.
fn namesakes<'a>(
    all: &'a [Piece],
    kind: &'static Kind,
    of: &'a Piece,
) -> impl Iterator<Item = (usize, &'a Piece)> + Clone {
    let is_alike = |other: &Piece| {
        other.kind.name == kind.name && other.values.name("name") == of.values.name("name")
    };
    all.iter().enumerate().filter(move |(_, other)| is_alike(other))
}

#[derive(Clone, Debug)]
pub(crate) struct DoorKey {
    taken: Flags,
}

impl ListedPiece for DoorKey {
    const KIND: Kind = Kind::new("key", "Taken on touch, and kept through a death.", &[NAME]);

    fn new(piece: &Piece, builder: &mut LevelBuilder) -> Result<Self, PieceError> {
        let taken = builder.persistent_flag(builder.index())?;
        builder.zone(piece.area);
        builder.gives(Gain { area: piece.area, flags: taken, gifts: 0 });
        Ok(Self { taken })
    }
}

impl Rule for DoorKey {
    fn on_touch<P: Player>(&self, tick: &mut Tick<P>) -> Effect {
        tick.player.set_flags(self.taken);
        Effect::None
    }

    fn look(&self, state: &State, look: &mut Look) {
        look.is_used = state.flags & self.taken != 0;
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Switch {
    /// The flag of one that opens doors for good.
    thrown: Flags,
    /// The timer of any other, and its ticks.
    timer: Option<(u16, u16)>,
}

impl Switch {
    fn of(index: usize, builder: &mut LevelBuilder) -> Result<Self, PieceError> {
        Ok(match builder.blueprint.pieces[index].values.ticks("seconds") {
            Some(ticks) => Self { thrown: 0, timer: Some((builder.timer(index), ticks as u16)) },
            None => Self { thrown: builder.persistent_flag(index)?, timer: None },
        })
    }
}

impl ListedPiece for Switch {
    const KIND: Kind = Kind::new(
        "switch",
        "Touching it opens the doors of its name.",
        &[
            NAME,
            Key::new(
                "seconds",
                Unit::Seconds,
                "3",
                "How long they stay open once it is left. Without it, for good",
            ),
        ],
    );

    fn new(piece: &Piece, builder: &mut LevelBuilder) -> Result<Self, PieceError> {
        if piece.values.ticks("seconds") == Some(0) {
            return Err(PieceError::invalid(
                "this switch opens its doors for no time: raise `seconds`, or leave it out",
            ));
        }
        let switch = Self::of(builder.index(), builder)?;
        builder.zone(piece.area);
        if switch.timer.is_none() {
            builder.gives(Gain { area: piece.area, flags: switch.thrown, gifts: 0 });
        }
        Ok(switch)
    }
}

impl Rule for Switch {
    fn on_touch<P: Player>(&self, tick: &mut Tick<P>) -> Effect {
        match self.timer {
            Some((timer, ticks)) => tick.player.start_timer(timer, ticks),
            None => tick.player.set_flags(self.thrown),
        }
        Effect::None
    }

    fn look(&self, state: &State, look: &mut Look) {
        if let Some((timer, ticks)) = self.timer {
            let left = state.transient.ticks_left(timer);
            look.countdown = (left > 0).then(|| f32::from(left) / f32::from(ticks));
        }
        look.is_used = state.flags & self.thrown != 0 || look.countdown.is_some();
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Door {
    /// Its own flag, which it has only if some key fits it.
    unlocked: Flags,
    keys: Flags,
    /// Those of all the doors of its name that spend a key.
    spenders: Flags,
    switches: Vec<Switch>,
}

/// For each door of one name, the index of the first of those that it is joined to by touching.
fn firsts<'a>(doors: impl Iterator<Item = (usize, &'a Piece)>) -> Vec<(usize, usize)> {
    let mut apart: Vec<_> = doors.collect();
    let mut firsts = Vec::new();
    while let Some(&(first, _)) = apart.first() {
        let mut joined = vec![apart.remove(0)];
        while let Some((index, door)) = joined.pop() {
            firsts.push((index, first));
            // Cells that meet only at a corner do not touch.
            let around = [door.area.grown(1, 0), door.area.grown(0, 1)];
            joined.extend(
                apart.extract_if(.., |(_, it)| around.iter().any(|area| area.overlaps(it.area))),
            );
        }
    }
    firsts
}

/// The most doors of one name, which are each compared with all the others.
const MAX_NAMESAKES: usize = 200;

impl ListedPiece for Door {
    const IS_BARRIER: bool = true;
    const KIND: Kind = Kind {
        need: None,
        joins: true,
        is_solid: true,
        ..Kind::new(
            "door",
            "Wall until it is touched with a key of its name, or a switch opens it. Touching cells of one name are one door.",
            &[
                NAME,
                Key::new(
                    "spends",
                    Unit::Flag,
                    "true",
                    "Whether opening it uses up a key. Without it, one key opens them all",
                ),
            ],
        )
    };

    fn new(piece: &Piece, builder: &mut LevelBuilder) -> Result<Self, PieceError> {
        let all = &builder.blueprint.pieces;
        let mut door = Self { unlocked: 0, keys: 0, spenders: 0, switches: Vec::new() };
        for (index, _) in namesakes(all, &DoorKey::KIND, piece) {
            door.keys |= builder.persistent_flag(index)?;
        }
        for (index, _) in namesakes(all, &Switch::KIND, piece) {
            door.switches.push(Switch::of(index, builder)?);
        }
        if door.keys != 0 {
            let doors = namesakes(all, &Self::KIND, piece);
            if doors.clone().count() > MAX_NAMESAKES {
                return Err(PieceError::invalid(format!(
                    "more than {MAX_NAMESAKES} pieces of door have this name"
                )));
            }
            for (index, first) in firsts(doors) {
                let flag = builder.persistent_flag(first)?;
                door.spenders |= flag * Flags::from(all[index].values.is("spends"));
                door.unlocked |= flag * Flags::from(index == builder.index());
            }
            builder.zone(piece.area.grown(1, 1));
        }
        if door.unlocked & door.spenders != 0 {
            builder.spends(piece.area.grown(1, 1), door.unlocked);
        }
        builder.block(piece.area);
        Ok(door)
    }

    fn blame(piece: &Piece, all: &[Piece]) -> Option<Blame> {
        let [keys, switches] =
            [&DoorKey::KIND, &Switch::KIND].map(|kind| namesakes(all, kind, piece).count());
        let door = match piece.values.name("name") {
            "" => "this door".to_owned(),
            name => format!("this door, `{name}`,"),
        };
        let spends = namesakes(all, &Self::KIND, piece).any(|(_, it)| it.values.is("spends"));
        Some(match (keys, switches) {
            (0, 0) => Blame::new(
                format!("{door} has no key or switch anywhere"),
                "add a key or a switch with its name",
            ),
            (0, _) => Blame::new(
                format!("{door} cannot be reached while a switch holds it open"),
                "put a switch on the player's side of it, or give it longer",
            ),
            _ if spends => Blame::new(
                format!("{door} comes when the player has no key left for it"),
                "put another key before it",
            ),
            _ => Blame::new(
                format!("{door} comes before any key for it"),
                "put a key on the player's side of it",
            ),
        })
    }
}

impl Rule for Door {
    fn is_solid<P: Player>(&self, tick: &mut Tick<P>) -> bool {
        let openers = self.switches.iter().fold(self.unlocked, |all, switch| all | switch.thrown);
        let mut timers = self.switches.iter().filter_map(|switch| switch.timer);
        !tick.player.has_flags(openers, 1)
            && !timers.any(|(timer, _)| tick.player.has_time_left(timer, 0))
    }

    fn on_touch<P: Player>(&self, tick: &mut Tick<P>) -> Effect {
        // Nobody spends a key on a door that is open.
        if !tick.player.has_flags(self.keys, 1) || !self.is_solid(tick) {
            return Effect::None;
        }
        // A key is in hand if more have been taken than doors have spent.
        let others = self.spenders & !self.unlocked;
        let mut counts = 1..=others.count_ones();
        let spent =
            counts.by_ref().take_while(|&count| tick.player.has_flags(others, count)).count();
        if tick.player.has_flags(self.keys, spent as u32 + 1) {
            tick.player.set_flags(self.unlocked);
        }
        Effect::None
    }

    fn look(&self, state: &State, look: &mut Look) {
        for switch in &self.switches {
            let mut own = Look { is_used: false, countdown: None, ..*look };
            switch.look(state, &mut own);
            look.is_used |= own.is_used;
            look.countdown = look.countdown.or(own.countdown);
        }
        look.is_used |= state.flags & self.unlocked != 0;
    }
}
