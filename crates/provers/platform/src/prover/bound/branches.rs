//! Runs a tick once for each way that its open questions can be answered.
//!
//! The answers given so far are kept as the digits of a counter. The tick is run again from its
//! start with the same answers up to the last that can still change, so no rule knows of a fork.

use super::rounded::LastSlide;

#[derive(Clone, Copy)]
struct Branch {
    taken: u32,
    count: u32,
}

#[derive(Default)]
pub(super) struct Branches {
    path: Vec<Branch>,
    /// How many this run has made.
    made: usize,
    /// Kept only to spare work.
    pub(super) last_slide: LastSlide,
}

impl Branches {
    /// One of `0..count`.
    #[inline]
    pub(super) fn choose(&mut self, count: u32) -> u32 {
        if self.made == self.path.len() {
            self.path.push(Branch { taken: 0, count });
        }
        self.made += 1;
        debug_assert_eq!(self.path[self.made - 1].count, count, "a tick asks alike each time");
        self.path[self.made - 1].taken
    }

    /// Goes on to the next set of answers. Gives false, and is as new, once all have been given.
    #[inline]
    pub(super) fn advance(&mut self) -> bool {
        debug_assert_eq!(
            self.made,
            self.path.len(),
            "a run asks all that the last one did before it forked"
        );
        self.made = 0;
        while let Some(last) = self.path.last_mut() {
            last.taken += 1;
            if last.taken < last.count {
                return true;
            }
            self.path.pop();
        }
        false
    }
}
