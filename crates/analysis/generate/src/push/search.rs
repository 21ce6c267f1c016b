//! Attempts, one after another, until one gives a puzzle that `check` finds nothing in.

use super::board::Board;
use super::climb::Climb;
use super::corridor::is_corridor;
use super::run::Run;
use super::wish::{Order, Wish};
use super::writing::level_file;
use crate::{Progress, Rng, Unmet};
use levelproof_design::{Review, check, counted};
use levelproof_formats::Entry;
use levelproof_push::Limits;
use std::time::Duration;

const MAX_ATTEMPTS: usize = 4;
/// The work of one [`Search::advance`], in steps of the simulation.
const SLICE: u64 = 25_000;

/// A generated level.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// Its level file.
    pub text: String,
    /// That file, as it reads.
    pub entry: Entry,
    /// What `check` says of it.
    pub review: Review,
}

impl Puzzle {
    /// From 0 to 10.
    pub fn difficulty(&self) -> f32 {
        self.review.difficulty.as_ref().map_or(0.0, |difficulty| difficulty.score)
    }
}

/// Makes a puzzle in one go.
pub fn puzzle(wish: &Wish, seed: u64, progress: &mut dyn FnMut(Progress)) -> Result<Puzzle, Unmet> {
    let mut search = Search::new(wish, seed);
    loop {
        if let Some(outcome) = search.advance() {
            return outcome;
        }
        progress(search.progress());
    }
}

/// The making of a puzzle, a little at a time. It needs no thread, and no clock decides anything.
pub struct Search(Result<Box<Attempts>, Result<Box<Puzzle>, Unmet>>);

struct Attempts {
    order: Order,
    seed: u64,
    rng: Rng,
    climb: Climb,
    made: usize,
    longest: u32,
    /// The difficulty that came nearest the aim, in hundredths.
    nearest: Option<i32>,
}

impl Search {
    /// Does no work yet. The first [`Search::advance`] tells of any fault in the wish.
    pub fn new(wish: &Wish, seed: u64) -> Self {
        Self::seeded(wish, Order::new(wish), seed)
    }

    /// The search that Endless codes of version 1 stand for. Its puzzle may be a mere corridor, and
    /// must never change.
    pub fn first_version(wish: &Wish, seed: u64) -> Self {
        let order = Order::new(wish).map(|order| Order { allows_corridors: true, ..order });
        Self::seeded(wish, order, seed)
    }

    fn seeded(wish: &Wish, order: Result<Order, Unmet>, seed: u64) -> Self {
        // Otherwise one seed would give much the same room for every length.
        let rng = Rng::new(Rng::new(seed).roll() ^ u64::from(wish.moves));
        order.map_or_else(|unmet| Self(Err(Err(unmet))), |it| Self::of(it, seed, rng))
    }

    /// `seed` is only for the file to mention.
    pub(super) fn of(order: Order, seed: u64, mut rng: Rng) -> Self {
        let climb = Climb::new(&order, 0, Rng::new(rng.roll()));
        let attempts = Attempts { order, seed, rng, climb, made: 0, longest: 0, nearest: None };
        Self(Ok(Box::new(attempts)))
    }

    /// Does a few milliseconds of work. Once there is an outcome, every call gives it.
    pub fn advance(&mut self) -> Option<Result<Puzzle, Unmet>> {
        if let Ok(attempts) = &mut self.0 {
            self.0 = Err(attempts.advance()?.map(Box::new));
        }
        self.0.as_ref().err().map(|outcome| outcome.clone().map(|puzzle| *puzzle))
    }

    /// How far the present attempt has come.
    pub fn progress(&self) -> Progress<'static> {
        let Ok(attempts) = &self.0 else {
            return Progress { done: 100, total: 100, doing: "done" };
        };
        let done = attempts.climb.percent() as usize;
        let doing = match (done, &attempts.climb.best) {
            (100, Some(_)) => "tuning the difficulty",
            (_, Some(_)) => "improving the puzzle",
            (_, None) => "reaching the length",
        };
        Progress { done, total: 100, doing }
    }
}

impl Attempts {
    fn advance(&mut self) -> Option<Result<Puzzle, Unmet>> {
        if !self.climb.is_over() {
            let until = self.climb.work() + SLICE;
            while self.climb.work() < until && !self.climb.is_over() {
                self.climb.step();
            }
            return None;
        }
        let (aim, miss) = (self.order.aim, self.climb.best_miss());
        let will_do = aim.is_none_or(|aim| miss.is_some_and(|miss| miss <= aim.tolerable));
        let best = self.climb.best.take();
        if let Some(best) = best.as_ref().filter(|_| will_do)
            && let Some(outcome) = self.checked(&best.draft.board).transpose()
        {
            return Some(outcome);
        }
        self.made += 1;
        self.longest = self.longest.max(self.climb.longest);
        let off = |difficulty: &i32| aim.map_or(0, |aim| (difficulty - aim.at).abs());
        self.nearest =
            self.nearest.into_iter().chain(best.and_then(|it| it.difficulty)).min_by_key(off);
        let is_far = self.longest < self.order.wish.moves * 2 / 3
            || self.nearest.is_some_and(|nearest| off(&nearest) > 80);
        if self.made == MAX_ATTEMPTS || self.made >= 2 && is_far {
            return Some(Err(self.unmet()));
        }
        self.climb = Climb::new(&self.order, self.made, Rng::new(self.rng.roll()));
        None
    }

    fn checked(&mut self, board: &Board) -> Result<Option<Puzzle>, Unmet> {
        let wish = &self.order.wish;
        let board = board.framed(wish.size);
        let text = level_file(&board, &self.order, self.seed, &mut self.rng);
        let entry = wish.game.read_back(&text)?.into_push()?;
        let review = check(&entry, &endless());
        let is_clean = review.findings.is_empty() && review.skipped.is_empty();
        // Of several shortest solutions, this may not be the one that the draft was judged by.
        let is_dull =
            |solution| is_corridor(&board, &entry.level, &Run::of(&entry.level, solution), &mut 0);
        let is_lively =
            self.order.allows_corridors || !review.proof.solution().is_some_and(is_dull);
        let fits = is_clean && is_lively && review.proof.shortest() == Some(wish.moves);
        Ok(fits.then_some(Puzzle { text, entry, review }))
    }

    fn unmet(&self) -> Unmet {
        let Wish { moves, size, .. } = self.order.wish;
        let within =
            size.map(|(width, height)| format!(" in {width}x{height}")).unwrap_or_default();
        let none = format!("found no puzzle of {}{within}", counted(moves, "move"));
        let points = |hundredths| f64::from(hundredths) / 100.0;
        if let Some((aim, nearest)) = self.order.aim.zip(self.nearest) {
            let (wanted, found) = (points(aim.at), points(nearest));
            let change =
                if nearest < aim.at { "more moves or a lower" } else { "fewer moves or a higher" };
            Unmet::new(format!(
                "{none} with a difficulty of {wanted:.1}: the nearest was {found:.1}"
            ))
            .help(format!("ask for {change} difficulty"))
        } else if self.longest < moves {
            let help = if size.is_some() { "a larger size" } else { "another seed" };
            Unmet::new(format!("{none}: the longest took {}", self.longest))
                .help(format!("ask for fewer moves, or try {help}"))
        } else {
            Unmet::new(format!("{none} that is free of lint findings"))
                .help("try another length, size or seed")
        }
    }
}

/// Drafts are dropped unless they are small, so searches of them need no limit. With one, a slow
/// machine could decide otherwise than a fast one.
pub(super) fn endless() -> Limits {
    Limits::new(Duration::MAX).with_memory(usize::MAX)
}
