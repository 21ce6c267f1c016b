//! Inputs as one entry for each tick, which is the form that is easy to edit.

use crate::{Buttons, Input, Inputs, Level, State};

/// What the player does on one tick.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Entry {
    pub(super) buttons: Buttons,
    /// Which of the timeline's sets of words is submitted just before.
    pub(super) words: Option<u8>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Timeline {
    /// At least one.
    pub(super) entries: Vec<Entry>,
    words: Vec<Vec<String>>,
}

impl Timeline {
    pub(super) fn new(inputs: &Inputs) -> Option<Self> {
        let (mut entries, mut words, mut pending) = (Vec::new(), Vec::new(), Vec::new());
        for input in inputs.iter() {
            match *input {
                Input::Submit(ref word) => pending.push(word.clone()),
                Input::Hold(buttons, ticks) => {
                    let first = entries.len();
                    entries.resize(first + ticks as usize, Entry { buttons, words: None });
                    if !pending.is_empty() {
                        entries[first].words = Some(words.len().try_into().ok()?);
                        words.push(std::mem::take(&mut pending));
                    }
                }
            }
        }
        (!entries.is_empty()).then_some(Self { entries, words })
    }

    /// Past the end, the last buttons stay held.
    #[inline]
    pub(super) fn at(&self, tick: usize) -> Entry {
        let held_on = || Entry { words: None, ..self.entries[self.entries.len() - 1] };
        self.entries.get(tick).copied().unwrap_or_else(held_on)
    }

    /// The buttons of the tick before. None is held before the first.
    #[inline]
    pub(super) fn held_before(&self, tick: usize) -> Buttons {
        tick.checked_sub(1).map_or(Buttons::NONE, |before| self.at(before).buttons)
    }

    fn words_at(&self, tick: usize) -> &[String] {
        self.at(tick).words.map_or(&[], |index| &self.words[usize::from(index)])
    }

    /// Submits the words that come just before a tick.
    #[inline]
    pub(super) fn submit(&self, level: &Level, tick: usize, state: &mut State) {
        self.words_at(tick).iter().for_each(|word| _ = level.submit(state, word));
    }

    /// The first ticks, which may be more than it has.
    pub(super) fn inputs(&self, ticks: usize) -> Inputs {
        let mut inputs = Inputs::default();
        for tick in 0..ticks {
            self.words_at(tick).iter().for_each(|word| inputs.push(Input::Submit(word.clone())));
            inputs.push(Input::Hold(self.at(tick).buttons, 1));
        }
        inputs
    }
}
