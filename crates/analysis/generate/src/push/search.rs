//! Attempts, one after another, until one gives a puzzle that `check` finds nothing in.

use super::anneal::Annealer;
use super::board::Board;
use super::corridor::is_corridor;
use super::file::level_file;
use super::request::{PuzzleRequest, Spec, no_limits};
use super::solution_stats::SolutionStats;
use crate::{GenerateError, Progress, Rng};
use levelproof_design::{Review, check, counted};
use levelproof_formats::Entry;

const MAX_ATTEMPTS: usize = 4;
/// After two attempts that miss the difficulty by more than this many hundredths, no more are made.
const HOPELESS_MISS: i32 = 80;
/// The work of one [`Search::advance`], in steps of the simulation.
const WORK_PER_ADVANCE: u64 = 25_000;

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

/// Makes a puzzle in one go. [`Search`] does the same a little at a time.
///
/// ```
/// use levelproof_generate::push::{PuzzleRequest, puzzle};
///
/// let made = puzzle(&PuzzleRequest::new(8), 7, &mut |_progress| {})?;
/// assert_eq!(made.review.proof.shortest(), Some(8));
/// assert!(made.text.contains("map = "));
/// # Ok::<(), levelproof_generate::GenerateError>(())
/// ```
pub fn puzzle(
    request: &PuzzleRequest,
    seed: u64,
    progress: &mut dyn FnMut(Progress),
) -> Result<Puzzle, GenerateError> {
    let mut search = Search::new(request, seed);
    loop {
        if let Some(outcome) = search.advance() {
            return outcome;
        }
        progress(search.progress());
    }
}

/// The making of a puzzle, a little at a time. It needs no thread, and no clock decides anything.
pub struct Search(Phase);

enum Phase {
    Running(Box<Attempts>),
    Finished(Result<Box<Puzzle>, GenerateError>),
}

struct Attempts {
    spec: Spec,
    seed: u64,
    rng: Rng,
    annealer: Annealer,
    /// How many attempts have failed.
    made: usize,
    /// The longest solution that any of them came upon.
    longest: u32,
    /// The difficulty that came nearest the aim, in hundredths.
    nearest: Option<i32>,
}

impl Search {
    /// Does no work yet. The first [`Search::advance`] tells of any fault in the request.
    pub fn new(request: &PuzzleRequest, seed: u64) -> Self {
        Self::seeded(request, Spec::new(request), seed)
    }

    /// The search that Endless codes of version 1 stand for. Its puzzle may be a mere corridor, and
    /// must never change.
    pub fn first_version(request: &PuzzleRequest, seed: u64) -> Self {
        let spec = Spec::new(request).map(|spec| Spec { allows_corridors: true, ..spec });
        Self::seeded(request, spec, seed)
    }

    fn seeded(request: &PuzzleRequest, spec: Result<Spec, GenerateError>, seed: u64) -> Self {
        // Otherwise one seed would give much the same room for every length.
        let rng = Rng::new(Rng::new(seed).next_u64() ^ u64::from(request.moves));
        spec.map_or_else(|error| Self(Phase::Finished(Err(error))), |it| Self::of(it, seed, rng))
    }

    /// `seed` is only for the file to mention.
    pub(super) fn of(spec: Spec, seed: u64, mut rng: Rng) -> Self {
        let annealer = Annealer::new(&spec, 0, Rng::new(rng.next_u64()));
        let attempts = Attempts { spec, seed, rng, annealer, made: 0, longest: 0, nearest: None };
        Self(Phase::Running(Box::new(attempts)))
    }

    /// Does a few milliseconds of work. Once there is an outcome, every call gives it.
    pub fn advance(&mut self) -> Option<Result<Puzzle, GenerateError>> {
        if let Phase::Running(attempts) = &mut self.0 {
            self.0 = Phase::Finished(attempts.advance()?.map(Box::new));
        }
        match &self.0 {
            Phase::Running(_) => None,
            Phase::Finished(outcome) => Some(outcome.clone().map(|puzzle| *puzzle)),
        }
    }

    /// How far the present attempt has come.
    pub fn progress(&self) -> Progress<'static> {
        let Phase::Running(attempts) = &self.0 else {
            return Progress { done: 100, total: 100, doing: "done" };
        };
        let done = attempts.annealer.percent() as usize;
        let doing = match (done, &attempts.annealer.best) {
            (100, Some(_)) => "tuning the difficulty",
            (_, Some(_)) => "improving the puzzle",
            (_, None) => "reaching the length",
        };
        Progress { done, total: 100, doing }
    }
}

impl Attempts {
    fn advance(&mut self) -> Option<Result<Puzzle, GenerateError>> {
        if !self.annealer.is_over() {
            let until = self.annealer.work() + WORK_PER_ADVANCE;
            while self.annealer.work() < until && !self.annealer.is_over() {
                self.annealer.step();
            }
            return None;
        }
        let (aim, miss) = (self.spec.aim, self.annealer.best_miss());
        let will_do = aim.is_none_or(|aim| miss.is_some_and(|miss| miss <= aim.max_miss));
        let best = self.annealer.best.take();
        if let Some(best) = best.as_ref().filter(|_| will_do)
            && let Some(outcome) = self.checked(&best.candidate.board).transpose()
        {
            return Some(outcome);
        }
        self.made += 1;
        self.longest = self.longest.max(self.annealer.longest);
        let off = |difficulty: &i32| aim.map_or(0, |aim| (difficulty - aim.score).abs());
        self.nearest =
            self.nearest.into_iter().chain(best.and_then(|it| it.difficulty)).min_by_key(off);
        let is_far = self.longest < self.spec.request.moves * 2 / 3
            || self.nearest.is_some_and(|nearest| off(&nearest) > HOPELESS_MISS);
        if self.made == MAX_ATTEMPTS || self.made >= 2 && is_far {
            return Some(Err(self.failure()));
        }
        self.annealer = Annealer::new(&self.spec, self.made, Rng::new(self.rng.next_u64()));
        None
    }

    /// Writes a board as a file, and gives the puzzle if that passes `check`.
    fn checked(&mut self, board: &Board) -> Result<Option<Puzzle>, GenerateError> {
        let request = &self.spec.request;
        let board = board.framed(request.size);
        let text = level_file(&board, &self.spec, self.seed, &mut self.rng);
        let entry = request.game.read_back(&text)?.into_push()?;
        let review = check(&entry, &no_limits());
        let is_clean = review.findings.is_empty() && review.skipped.is_empty();
        // Of several shortest solutions, this may not be the one that the candidate was judged by.
        let is_dull = |solution| {
            is_corridor(&board, &entry.level, &SolutionStats::of(&entry.level, solution), &mut 0)
        };
        let is_no_corridor =
            self.spec.allows_corridors || !review.proof.solution().is_some_and(is_dull);
        let fits = is_clean && is_no_corridor && review.proof.shortest() == Some(request.moves);
        Ok(fits.then_some(Puzzle { text, entry, review }))
    }

    fn failure(&self) -> GenerateError {
        let PuzzleRequest { moves, size, .. } = self.spec.request;
        let within =
            size.map(|(width, height)| format!(" in {width}x{height}")).unwrap_or_default();
        let none = format!("found no puzzle of {}{within}", counted(moves, "move"));
        let points = |hundredths| f64::from(hundredths) / 100.0;
        if let Some((aim, nearest)) = self.spec.aim.zip(self.nearest) {
            let (wanted, found) = (points(aim.score), points(nearest));
            let change = if nearest < aim.score {
                "more moves or a lower"
            } else {
                "fewer moves or a higher"
            };
            GenerateError::new(format!(
                "{none} with a difficulty of {wanted:.1}: the nearest was {found:.1}"
            ))
            .help(format!("ask for {change} difficulty"))
        } else if self.longest < moves {
            let help = if size.is_some() { "a larger size" } else { "another seed" };
            GenerateError::new(format!("{none}: the longest took {}", self.longest))
                .help(format!("ask for fewer moves, or try {help}"))
        } else {
            GenerateError::new(format!("{none} that is free of lint findings"))
                .help("try another length, size or seed")
        }
    }
}
