//! What can be asked of the push generator, and whether a request makes sense.

use super::marks::Marks;
use crate::{BaseGame, GenerateError};
use levelproof_formats::Game;
use levelproof_push::{Goal, Level, Limits, Thing};
use std::sync::Arc;
use std::time::Duration;

/// The longest solution that may be asked for.
pub const MAX_MOVES: u32 = 120;

/// The moves that a budget usually has to spare: a wrong step and the step back.
pub(super) const USUAL_SPARE: u32 = 2;
/// From this difficulty up, in hundredths, a budget has no move to spare.
const HARD: i32 = 500;

/// The puzzle that is wanted.
#[derive(Clone, Debug)]
pub struct PuzzleRequest {
    /// The length of its shortest solution.
    pub moves: u32,
    /// Its game, which must be a push game.
    pub game: BaseGame,
    /// Its columns and rows, with the walls around it. Without them it is as large as it needs.
    pub size: Option<(usize, usize)>,
    /// Its difficulty as `check` gives it, from 0 to 10, to within half a point.
    pub difficulty: Option<f32>,
}

impl PuzzleRequest {
    /// An `aventura` puzzle of any size and difficulty.
    pub fn new(moves: u32) -> Self {
        Self { moves, game: BaseGame::built_in("aventura"), size: None, difficulty: None }
    }
}

/// A request that has been validated, with its game read.
#[derive(Clone, Debug)]
pub(super) struct Spec {
    pub(super) request: PuzzleRequest,
    pub(super) game: Arc<Game>,
    pub(super) marks: Marks,
    pub(super) aim: Option<DifficultyAim>,
    /// Only for [`Search::first_version`](super::Search::first_version).
    pub(super) allows_corridors: bool,
}

/// A difficulty to work toward, in hundredths of a point.
#[derive(Clone, Copy, Debug)]
pub(super) struct DifficultyAim {
    pub(super) score: i32,
    /// A miss that is small enough to end the search.
    pub(super) good_miss: i32,
    /// The largest miss that is accepted once an attempt's effort is spent.
    pub(super) max_miss: i32,
}

pub(super) fn hundredths(difficulty: f32) -> i32 {
    (difficulty * 100.0).round() as i32
}

impl Spec {
    pub(super) fn new(request: &PuzzleRequest) -> Result<Self, GenerateError> {
        let game = read_game(&request.game)?;
        let marks = Marks::of(&game, &read_game(&BaseGame::built_in("aventura"))?.settings);
        let goal = game.settings.rules.goal;
        let needed: &[Thing] = match goal {
            Goal::Npc => &[Thing::Npc],
            Goal::Targets => &[Thing::Crate, Thing::Target],
        };
        let mut needed = [Thing::Wall, Thing::Floor, Thing::Start].iter().chain(needed);
        if let Some(thing) = needed.find(|&&thing| !marks.has(thing)) {
            let message = format!("the game has no mark for `{}`", thing.name());
            return Err(
                GenerateError::bad_input(message).help("add one under [legend] in its file")
            );
        }
        if request.difficulty.is_some_and(|difficulty| !(0.0..=10.0).contains(&difficulty)) {
            return Err(GenerateError::bad_input("a difficulty is a number from 0 to 10"));
        }
        check_moves(request.moves, goal)?;
        request.size.map_or(Ok(()), check_size)?;
        let aim = request.difficulty.map(|it| DifficultyAim {
            score: hundredths(it),
            good_miss: 20,
            max_miss: 49,
        });
        Ok(Self { request: request.clone(), game, marks, aim, allows_corridors: false })
    }

    pub(super) fn goal(&self) -> Goal {
        self.game.settings.rules.goal
    }

    /// The level's budget. Where crates go on targets, there is one only if the game has one.
    pub(super) fn budget(&self) -> Option<u32> {
        let settings = &self.game.settings;
        let spare = if self.aims_over(HARD) { 0 } else { settings.spare_moves.min(USUAL_SPARE) };
        (self.goal() == Goal::Npc || settings.budget.is_some()).then(|| self.request.moves + spare)
    }

    /// Whether a difficulty was asked for, of at least so many hundredths.
    pub(super) fn aims_over(&self, difficulty: i32) -> bool {
        self.aim.is_some_and(|aim| aim.score >= difficulty)
    }
}

fn read_game(base: &BaseGame) -> Result<Arc<Game>, GenerateError> {
    base.push_game()?.ok_or_else(|| {
        GenerateError::bad_input(format!("`{}` is not a push game", base.name()))
            .help("use aventura, kick, sokoban, or a game file that builds on one")
    })
}

fn check_moves(moves: u32, goal: Goal) -> Result<(), GenerateError> {
    // One step to an NPC is a plain walk, or pushes a piece that might as well not be there.
    let least = if goal == Goal::Npc { 2 } else { 1 };
    let message = match moves {
        _ if moves < least => "a puzzle that short would be trivial, or have an idle piece",
        _ if moves > MAX_MOVES => "a puzzle that long is out of the generator's reach",
        _ => return Ok(()),
    };
    Err(GenerateError::new(message).help(format!("ask for {least} to {MAX_MOVES} moves")))
}

fn check_size((width, height): (usize, usize)) -> Result<(), GenerateError> {
    Level::check_size(width, height)
        .map_err(|error| GenerateError::bad_input(error.to_string()))?;
    if width.saturating_sub(2) * height.saturating_sub(2) < 3 {
        return Err(GenerateError::new(format!("no puzzle fits in {width}x{height}"))
            .help("the size counts the walls around it; try 8x7"));
    }
    Ok(())
}

/// Candidates are dropped unless they are small, so searches of them need no limit. With one, a
/// slow machine could decide otherwise than a fast one.
pub(super) fn no_limits() -> Limits {
    Limits::new(Duration::MAX).with_memory(usize::MAX)
}
