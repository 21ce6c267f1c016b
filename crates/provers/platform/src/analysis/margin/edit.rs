//! The small changes to a timeline that may give it more room.

use super::timeline::{Entry, Timeline};
use crate::Buttons;
use std::ops::Range;

/// What an edit acts on. It leaves the rest of each entry alone.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Channel {
    Buttons(Buttons),
    Words,
    All,
}

#[derive(Clone, PartialEq)]
pub(super) enum Edit {
    /// Moves some ticks later or earlier, and fills the gap from their neighbour. An empty range
    /// moves the one change that is there.
    Slide { ticks: Range<usize>, by: isize, channel: Channel },
    /// Makes what is held before a tick last longer or shorter, so that all the rest moves too.
    Stretch { at: usize, by: isize },
    /// Adds ticks with no direction held.
    Pause { at: usize, ticks: usize },
    /// Adds a jump, where the player only ran off an edge.
    Jump { ticks: Range<usize> },
    /// Leaves out a press.
    Omit { ticks: Range<usize>, buttons: Buttons },
}

/// In sixtieths of a second, how far edits move things, in the order in which they are tried. The
/// least that helps is not first, since more leaves the change nearer the middle of its window.
const DISTANCES: [u32; 7] = [3, 2, 1, 5, 4, 8, 12];
/// How many changes before a loss may be to blame.
const SUSPECTS: usize = 7;

impl Channel {
    fn each() -> [Self; 5] {
        let (across, upright) = (Buttons::LEFT | Buttons::RIGHT, Buttons::UP | Buttons::DOWN);
        let [jump, across, dash, upright] =
            [Buttons::JUMP, across, Buttons::DASH, upright].map(Self::Buttons);
        [jump, across, dash, upright, Self::Words]
    }

    /// `entry`, with this channel taken from `source`.
    fn copy(self, entry: Entry, source: Entry) -> Entry {
        match self {
            Self::Buttons(these) => {
                let taken = source.buttons.without(source.buttons.without(these));
                Entry { buttons: entry.buttons.without(these) | taken, ..entry }
            }
            Self::Words => Entry { words: source.words, ..entry },
            Self::All => source,
        }
    }

    fn changes_at(self, timeline: &Timeline, tick: usize) -> bool {
        let before = entry_before(timeline, tick);
        self.copy(before, timeline.at(tick)) != before
    }
}

fn entry_before(timeline: &Timeline, tick: usize) -> Entry {
    tick.checked_sub(1).map_or_else(Entry::default, |before| timeline.at(before))
}

impl Edit {
    /// Those that could mend a loss at the end of `window`, the likeliest first.
    pub(super) fn all(
        timeline: &Timeline,
        window: Range<usize>,
        to_ticks: impl Fn(u32) -> u32,
    ) -> impl Iterator<Item = Self> {
        let is_change = |&tick: &usize| Channel::All.changes_at(timeline, tick);
        let suspects: Vec<_> = window.clone().rev().filter(is_change).take(SUSPECTS).collect();
        // A press that begins in the window may end as long after it.
        let end = window.end + window.len();
        let (mut presses, mut singles, mut others) = (Vec::new(), Vec::new(), Vec::new());
        let slide = |ticks, channel| Self::Slide { ticks, by: 0, channel };
        for &at in &suspects {
            for channel in Channel::each().into_iter().filter(|it| it.changes_at(timeline, at)) {
                singles.push(slide(at..at, channel));
                let is_press = channel.copy(Entry::default(), timeline.at(at)) != Entry::default();
                let release = (at + 1..end).find(|&tick| channel.changes_at(timeline, tick));
                let release = release.unwrap_or(timeline.entries.len().max(at + 1));
                presses.extend(is_press.then(|| slide(at..release, channel)));
            }
            others.push(Self::Stretch { at, by: 0 });
            let later = (at..end).filter(is_change).take(4);
            others.extend(later.map(|to| slide(at..to, Channel::All)));
            others.push(Self::Pause { at, ticks: 0 });
        }
        let omissions: Vec<_> = presses.iter().filter_map(Self::omission).collect();
        let mut distances = Vec::new();
        for distance in
            DISTANCES.map(|sixtieths| to_ticks(sixtieths) as isize).into_iter().chain([1])
        {
            distances.extend((!distances.contains(&distance)).then_some(distance));
        }
        let at_each_distance = move |kinds: Vec<Self>| {
            distances.clone().into_iter().flat_map(move |distance| {
                let both_ways = move |kind: Self| [kind.moving(-distance), kind.moving(distance)];
                kinds.clone().into_iter().flat_map(both_ways).flatten()
            })
        };
        let [stride, hold] = [3, 20].map(|sixtieths| to_ticks(sixtieths) as usize);
        let take_offs = window.rev().step_by(stride).take(30);
        let jumps = take_offs.map(move |at| Self::Jump { ticks: at..at + hold });
        presses.append(&mut singles);
        at_each_distance(presses).chain(omissions).chain(jumps).chain(at_each_distance(others))
    }

    fn omission(&self) -> Option<Self> {
        let Self::Slide { ticks, channel: Channel::Buttons(buttons), .. } = self else {
            return None;
        };
        Some(Self::Omit { ticks: ticks.clone(), buttons: *buttons })
    }

    /// The same kind of edit over a distance, unless that would reach before the first tick.
    fn moving(&self, by: isize) -> Option<Self> {
        match self.clone() {
            Self::Slide { ticks, channel, .. } => {
                ticks.start.checked_add_signed(by).map(|_| Self::Slide { ticks, by, channel })
            }
            Self::Stretch { at, .. } => at.checked_add_signed(by).map(|_| Self::Stretch { at, by }),
            Self::Pause { at, .. } => by.try_into().ok().map(|ticks| Self::Pause { at, ticks }),
            Self::Jump { .. } | Self::Omit { .. } => None,
        }
    }

    /// The ticks that it alters, counted before it is made.
    pub(super) fn extent(&self) -> Range<usize> {
        let around = |start: usize, end: usize, by: isize| {
            start.saturating_add_signed(by.min(0))..end.saturating_add_signed(by.max(0))
        };
        match *self {
            Self::Slide { ref ticks, by, .. } => around(ticks.start, ticks.end, by),
            Self::Stretch { at, by } => around(at, at, by.min(0)),
            Self::Pause { at, .. } => at..at,
            Self::Jump { ref ticks } | Self::Omit { ref ticks, .. } => ticks.clone(),
        }
    }

    /// How much later it makes the ticks after those.
    pub(super) fn delay(&self) -> isize {
        match *self {
            Self::Stretch { by, .. } => by,
            Self::Pause { ticks, .. } => ticks as isize,
            Self::Slide { .. } | Self::Jump { .. } | Self::Omit { .. } => 0,
        }
    }

    pub(super) fn applied(&self, old: &Timeline) -> Timeline {
        let (mut new, extent) = (old.clone(), self.extent());
        let entries = &mut new.entries;
        entries.extend((entries.len()..=extent.end).map(|tick| old.at(tick)));
        let mut insert = |buttons, ticks| {
            entries.splice(extent.clone(), vec![Entry { buttons, words: None }; ticks]);
        };
        match *self {
            Self::Stretch { at, by } => insert(old.held_before(at), by.max(0) as usize),
            Self::Pause { at, ticks } => {
                insert(old.held_before(at).without(Buttons::LEFT | Buttons::RIGHT), ticks);
            }
            Self::Slide { ref ticks, by, channel } => {
                for tick in extent {
                    let source = match tick.checked_add_signed(-by) {
                        Some(from) if from >= ticks.start => old.at(from.min(ticks.end)),
                        _ => entry_before(old, ticks.start),
                    };
                    entries[tick] = channel.copy(entries[tick], source);
                }
            }
            Self::Jump { .. } => {
                entries[extent].iter_mut().for_each(|it| it.buttons = it.buttons | Buttons::JUMP);
            }
            Self::Omit { buttons, .. } => {
                entries[extent].iter_mut().for_each(|it| it.buttons = it.buttons.without(buttons));
            }
        }
        new
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_edit_alters_only_what_it_names() {
        let edited = |edit: Edit| {
            let timeline =
                edit.applied(&Timeline::new(&"R*5 RJ*4 !A L*3".parse().unwrap()).unwrap());
            timeline.inputs(timeline.entries.len()).to_string()
        };
        let jump = Channel::Buttons(Buttons::JUMP);
        let slide = |ticks, by, channel| edited(Edit::Slide { ticks, by, channel });
        assert_eq!(slide(5..9, -2, jump), "R*3 RJ*4 R*2 !A L*3");
        assert_eq!(slide(5..9, 1, jump), "R*6 RJ*3 !A LJ*1 L*2");
        assert_eq!(slide(5..5, -2, jump), "R*3 RJ*6 !A L*3");
        assert_eq!(slide(9..10, 2, Channel::Words), "R*5 RJ*4 L*2 !A L*2");
        assert_eq!(slide(0..5, 1, Channel::All), "-*1 R*5 RJ*3 !A L*3");
        assert_eq!(edited(Edit::Stretch { at: 5, by: -2 }), "R*3 RJ*4 !A L*3");
        assert_eq!(edited(Edit::Stretch { at: 9, by: 2 }), "R*5 RJ*6 !A L*3");
        assert_eq!(edited(Edit::Jump { ticks: 1..3 }), "R*1 RJ*2 R*2 RJ*4 !A L*3");
        assert_eq!(edited(Edit::Pause { at: 9, ticks: 2 }), "R*5 RJ*4 J*2 !A L*3");
        assert_eq!(edited(Edit::Omit { ticks: 5..9, buttons: Buttons::JUMP }), "R*9 !A L*3");
    }
}
