//! The keys of `[movement]` that turn on one of [`Moves::KINDS`].

use crate::kinds::platform::keys::MoveKey;
use crate::kinds::platform::values::ValueReader;
use crate::legend::{Written, WrittenKeys};
use levelproof_platform::{Kind, Movement, Moves};
use levelproof_source::{Problem, Source, Spanned, suggest};
use std::collections::BTreeMap;

/// Games differ so much in it that `true` only says that there is one, which makes a doubt.
pub(crate) const WALL_JUMP: &str = "wall_jump";

/// What a level and its game files have said of the moves. It is kept as written, since a key that
/// is left out follows from a movement that a later file may change.
#[derive(Clone, Debug, Default)]
pub(crate) struct MoveSettings {
    /// Those that are on.
    keys: BTreeMap<&'static str, WrittenKeys>,
    has_wall_jump: bool,
}

impl MoveSettings {
    /// Whether the game has a wall jump whose numbers nobody has given.
    pub(crate) fn is_wall_jump_unknown(&self) -> bool {
        self.has_wall_jump && !self.keys.contains_key(WALL_JUMP)
    }

    pub(crate) fn apply(
        &mut self,
        moves: &[(&'static Kind, Spanned<MoveKey>)],
        movement: &mut Movement,
        source: &Source,
    ) -> Result<(), Problem> {
        for (kind, written) in moves {
            match written.get_ref() {
                MoveKey::Switch(true) if kind.name == WALL_JUMP => self.has_wall_jump = true,
                MoveKey::Switch(false) => {
                    self.has_wall_jump &= kind.name != WALL_JUMP;
                    self.keys.remove(kind.name);
                    movement.set_move(kind, None);
                }
                _ => self.keys.entry(kind.name).or_default().extend(keys(kind, written, source)?),
            }
        }
        for kind in Moves::KINDS {
            let Some(keys) = self.keys.get(kind.name) else { continue };
            // No key of a move is in tiles.
            let values = ValueReader { tile: 0, movement, moves: self }.values(kind, keys)?;
            movement.set_move(kind, Some(&values));
        }
        Ok(())
    }
}

fn keys(kind: &Kind, written: &Spanned<MoveKey>, source: &Source) -> Result<WrittenKeys, Problem> {
    let offset = written.span().start;
    let names = || kind.keys.iter().map(|key| key.name);
    match (written.get_ref(), kind.keys) {
        (MoveKey::Switch(_), _) => Ok(WrittenKeys::new()),
        (MoveKey::Table(table), _) if table.is_empty() => Ok(WrittenKeys::new()),
        (_, []) => Err(source.problem(offset, format!("`{}` is true or false", kind.name))),
        (MoveKey::Number(number), [only]) => {
            let written = Written { value: (*number).into(), place: source.place(offset) };
            Ok(WrittenKeys::from([(only.name, written)]))
        }
        (MoveKey::Number(_), [first, ..]) => {
            let help =
                format!("write it like `{} = {{ {} = {} }}`", kind.name, first.name, first.example);
            Err(source.problem(offset, format!("`{}` has several keys", kind.name)).help(help))
        }
        (MoveKey::Table(table), _) => {
            let read = |(name, value): &(Spanned<String>, _)| {
                let key = kind.key(name.get_ref()).ok_or_else(|| {
                    let cause = format!("`{}` takes no `{name}`", kind.name);
                    source.problem(name.span().start, cause).help(suggest(name.get_ref(), names()))
                })?;
                Ok((key.name, Written::new(value, source)))
            };
            table.iter().map(read).collect()
        }
    }
}
