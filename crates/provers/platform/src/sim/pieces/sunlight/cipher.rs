//! Glyphs, and what the player knows of them.

use crate::sim::kernel::{Flags, Intent, Player, Tick};
use crate::sim::pieces::builder::LevelBuilder;
use crate::sim::pieces::{AnyRule, Effect, Rule};
use crate::terrain::TriggerRole;
use crate::{Blueprint, Level, State, Terminal};

/// The first persistent flags are one for each clue, then each relay, then each terminal.
pub(crate) fn flag_count(blueprint: &Blueprint) -> usize {
    blueprint.clues.len() + blueprint.relays.len() + blueprint.terminals.len()
}

pub(super) fn relay_flag(blueprint: &Blueprint, index: usize) -> Flags {
    1 << (blueprint.clues.len() + index)
}

fn terminal_flag(blueprint: &Blueprint, index: usize) -> Flags {
    relay_flag(blueprint, blueprint.relays.len() + index)
}

pub(crate) fn terminal_flags(blueprint: &Blueprint) -> Flags {
    (0..blueprint.terminals.len()).map(|index| terminal_flag(blueprint, index)).sum()
}

/// The flags of which any one teaches a letter of a terminal's word, or `None` if it takes none.
fn sources(blueprint: &Blueprint, terminal: usize, glyph: &(String, char)) -> Option<Flags> {
    if blueprint.terminals[terminal].guesses.contains(&glyph.1) || blueprint.codex.contains(glyph) {
        return None;
    }
    let clues = blueprint.clues.iter().enumerate();
    let clues = clues.filter(|(_, clue)| clue.glyph == glyph.0 && clue.letter == glyph.1);
    let words = blueprint.terminals.iter().enumerate();
    let words = words.filter(|(index, other)| *index != terminal && other.glyphs.contains(glyph));
    let words = words.map(|(index, _)| terminal_flag(blueprint, index));
    Some(clues.map(|(index, _)| 1 << index).chain(words).sum())
}

/// For each terminal and each letter that must be learned, the flags that teach it.
pub(crate) fn letter_sources(blueprint: &Blueprint) -> Vec<Vec<Flags>> {
    let of_terminal = |(index, terminal): (usize, &Terminal)| {
        terminal.glyphs.iter().filter_map(|glyph| sources(blueprint, index, glyph)).collect()
    };
    blueprint.terminals.iter().enumerate().map(of_terminal).collect()
}

pub(super) fn lay_out_clues(builder: &mut LevelBuilder) {
    for (index, clue) in builder.blueprint.clues.iter().enumerate() {
        let flag = 1 << index;
        builder.zone_with_role(clue.area, TriggerRole::Clue(index));
        if clue.is_dormant_watcher {
            builder.control(clue.area, flag);
        }
        builder.add(AnyRule::Clue(ClueRule { flag, needs_use: clue.is_dormant_watcher }));
    }
}

pub(super) fn lay_out_terminals(builder: &mut LevelBuilder) {
    for (index, terminal) in builder.blueprint.terminals.iter().enumerate() {
        builder.zone_with_role(terminal.area, TriggerRole::Terminal(index));
        builder.add(AnyRule::Terminal(TerminalRule(index)));
    }
}

#[derive(Clone, Debug)]
pub(crate) struct ClueRule {
    flag: Flags,
    needs_use: bool,
}

impl Rule for ClueRule {
    fn on_touch<P: Player>(&self, tick: &mut Tick<P>) -> Effect {
        let is_read =
            if self.needs_use { tick.player.wants(Intent::Use) } else { tick.mode().is_lit };
        if is_read {
            tick.player.set_flags(self.flag);
        }
        Effect::None
    }
}

#[derive(Clone, Debug)]
pub(crate) struct TerminalRule(usize);

impl Rule for TerminalRule {
    /// Proofs assume a player who gives the word only once they know each letter.
    fn on_prompt<P: Player>(&self, tick: &mut Tick<P>) {
        let level = tick.level;
        if level.letter_sources[self.0].iter().all(|&sources| tick.player.has_flags(sources, 1))
            && tick.player.wants(Intent::Answer)
        {
            // One word solves every terminal in reach that has it.
            let word = level.blueprint.terminals[self.0].word();
            tick.touched(|tick, trigger| {
                if let TriggerRole::Terminal(other) = trigger.role
                    && level.blueprint.terminals[other].word() == word
                {
                    tick.player.set_flags(level.terminal_bit(other));
                }
                None::<()>
            });
        }
    }
}

impl Level {
    pub(crate) fn clue_bit(&self, index: usize) -> Flags {
        1 << index
    }

    pub(crate) fn relay_bit(&self, index: usize) -> Flags {
        relay_flag(&self.blueprint, index)
    }

    pub(crate) fn all_relays(&self) -> Flags {
        (0..self.blueprint.relays.len()).map(|index| self.relay_bit(index)).sum()
    }

    pub(crate) fn terminal_bit(&self, index: usize) -> Flags {
        terminal_flag(&self.blueprint, index)
    }

    /// Whether a player with these flags knows, or may guess, every letter of a terminal's word.
    pub(crate) fn can_spell(&self, terminal: usize, flags: Flags) -> bool {
        self.letter_sources[terminal].iter().all(|sources| sources & flags != 0)
    }

    /// `flags`, and those of the `terminals` that they lead to solving.
    pub(crate) fn with_solved(&self, mut flags: Flags, terminals: Flags) -> Flags {
        let is_next = |index: &usize, flags: Flags| {
            self.terminal_bit(*index) & terminals & !flags != 0 && self.can_spell(*index, flags)
        };
        while let Some(index) =
            (0..self.blueprint.terminals.len()).find(|index| is_next(index, flags))
        {
            flags |= self.terminal_bit(index);
        }
        flags
    }

    /// The glyphs of a terminal's word, with their letters, that nothing in the level can teach.
    pub fn untaught(&self, terminal: usize) -> Vec<&(String, char)> {
        let flags = self.with_solved(!self.all_terminals, self.all_terminals);
        let mut glyphs: Vec<_> = self.blueprint.terminals[terminal].glyphs.iter().collect();
        glyphs.retain(|glyph| {
            sources(&self.blueprint, terminal, glyph).is_some_and(|sources| sources & flags == 0)
        });
        glyphs
    }

    /// Whether the player has read a clue.
    pub fn has_read(&self, state: &State, clue: usize) -> bool {
        state.flags & self.clue_bit(clue) != 0
    }

    /// Whether the player has thrown a relay.
    pub fn has_thrown(&self, state: &State, relay: usize) -> bool {
        state.flags & self.relay_bit(relay) != 0
    }

    /// Whether the player has solved a terminal.
    pub fn has_solved(&self, state: &State, terminal: usize) -> bool {
        state.flags & self.terminal_bit(terminal) != 0
    }

    /// Submits a word at whatever terminal the player touches, and says if that solved one.
    /// It takes no time, since a terminal pauses the world.
    pub(crate) fn submit(&self, state: &mut State, word: &str) -> bool {
        let (body, word, before) = (self.body(state), word.trim().to_uppercase(), state.flags);
        for (index, terminal) in self.blueprint.terminals.iter().enumerate() {
            if terminal.area.overlaps(body) && terminal.word() == word {
                state.flags |= self.terminal_bit(index);
            }
        }
        state.flags != before
    }
}
