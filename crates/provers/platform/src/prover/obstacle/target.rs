//! The first thing that a win needs and the player cannot get to.

use crate::geometry::Region;
use crate::sim::kernel::Flags;
use crate::{Area, Cause, Cell, Level, Obstacle, Reach};

pub(super) struct Target {
    /// Such as "the exit".
    pub(super) name: String,
    /// Touching any of these would do.
    pub(super) places: Vec<Area>,
    kind: TargetKind,
}

enum TargetKind {
    Exit,
    /// With its index.
    Pickup(usize),
    /// A clue or a terminal.
    Fixture(Flags),
}

impl Target {
    /// Gives the obstacle instead, if it is not that something is out of reach.
    pub(super) fn first_missing(level: &Level, reach: &Reach) -> Result<Self, Obstacle> {
        let blueprint = &level.blueprint;
        let missed = reach.pickups.iter().position(|is_touched| !is_touched);
        if let Some(index) = missed.filter(|_| blueprint.needs_pickups()) {
            let Cell { column, row } = level.cell_at(blueprint.pickups[index].centre());
            return Ok(Self {
                name: format!("the pickup at column {column}, row {row}"),
                places: vec![blueprint.pickups[index]],
                kind: TargetKind::Pickup(index),
            });
        }
        let flags = level.with_solved(reach.flags, reach.touched(level) & level.all_terminals);
        let is_unsolved = |&index: &usize| flags & level.terminal_bit(index) == 0;
        for terminal in (0..blueprint.terminals.len()).filter(is_unsolved) {
            if let Some(target) = Self::for_terminal(level, reach, terminal, flags)? {
                return Ok(target);
            }
        }
        Ok(Self {
            name: "the exit".into(),
            places: blueprint.exits.clone(),
            kind: TargetKind::Exit,
        })
    }

    /// What is missing to solve a terminal, for a player who has done `flags`.
    fn for_terminal(
        level: &Level,
        reach: &Reach,
        index: usize,
        flags: Flags,
    ) -> Result<Option<Self>, Obstacle> {
        let terminal = &level.blueprint.terminals[index];
        let unlearnable = |area: Area, why, fix: &str| Obstacle {
            at: level.cell_at(area.centre()),
            cause: Cause::Cipher,
            why,
            fix: fix.into(),
        };
        let fixture =
            |name, area, bit| Self { name, places: vec![area], kind: TargetKind::Fixture(bit) };
        if let Some((glyph, letter)) = level.untaught(index).first() {
            let why = format!(
                "nothing teaches that the glyph `{glyph}` is {letter}, so the terminal cannot be solved"
            );
            let fix = "add a clue for it, or list the letter in `guesses`";
            return Err(unlearnable(terminal.area, why, fix));
        }
        let letter_sources =
            level.letter_sources[index].iter().filter(|&sources| sources & flags == 0);
        let unlearned = letter_sources.fold(0, |all, sources| all | sources);
        let mut clues =
            level.blueprint.clues.iter().enumerate().map(|(it, clue)| (level.clue_bit(it), clue));
        if let Some((bit, clue)) = clues.find(|(bit, _)| unlearned & bit != 0) {
            let name = format!("the clue for {}", clue.letter);
            if reach.touched(level) & bit != 0 {
                let why =
                    format!("{name} can be touched, but never in light, where it could be read");
                return Err(unlearnable(clue.area, why, "let a light fall on it"));
            }
            return Ok(Some(fixture(name, clue.area, bit)));
        }
        let bit = level.terminal_bit(index);
        Ok((reach.touched(level) & bit == 0)
            .then(|| fixture("the terminal".into(), terminal.area, bit)))
    }

    /// Whether a bound touches it.
    pub(super) fn is_in(&self, level: &Level, reach: &Reach) -> bool {
        match self.kind {
            TargetKind::Exit => reach.touches_exit(),
            TargetKind::Pickup(index) => reach.pickups[index],
            TargetKind::Fixture(bit) => reach.touched(level) & bit != 0,
        }
    }

    /// Where the player would touch it.
    pub(super) fn regions(&self, level: &Level) -> impl Iterator<Item = Region> {
        self.places.iter().map(|&area| level.positions_touching(area))
    }
}
