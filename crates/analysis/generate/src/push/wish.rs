//! What is asked for, and whether that makes sense.

use super::writing::Marks;
use crate::{Base, Unmet};
use levelproof_formats::Game;
use levelproof_push::{Goal, Level, Thing};
use std::sync::Arc;

/// The longest solution that may be wished for.
pub const MAX_MOVES: u32 = 120;

/// A wrong step and the step back.
pub(super) const USUAL_SPARE: u32 = 2;
/// From this difficulty up, in hundredths, a budget has no move to spare.
const HARD: i32 = 500;

/// The puzzle that is wanted.
#[derive(Clone, Debug)]
pub struct Wish {
    /// The length of its shortest solution.
    pub moves: u32,
    /// Its game, which must be a push game.
    pub game: Base,
    /// Its columns and rows, with the walls around it. Without them it is as large as it needs.
    pub size: Option<(usize, usize)>,
    /// Its difficulty as `check` gives it, from 0 to 10, to within half a point.
    pub difficulty: Option<f32>,
}

impl Wish {
    /// An `aventura` puzzle of any size and difficulty.
    pub fn new(moves: u32) -> Self {
        Self { moves, game: Base::built_in("aventura"), size: None, difficulty: None }
    }
}

/// A sound wish, with its game read.
#[derive(Clone, Debug)]
pub(super) struct Order {
    pub(super) wish: Wish,
    pub(super) game: Arc<Game>,
    pub(super) marks: Marks,
    pub(super) aim: Option<Aim>,
    /// Only for [`Search::first_version`](super::Search::first_version).
    pub(super) allows_corridors: bool,
}

/// A difficulty to work toward, in hundredths of a point.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    pub(super) at: i32,
    /// A miss that ends the search.
    pub(super) near: i32,
    /// A miss that will do once an attempt's effort is spent.
    pub(super) tolerable: i32,
}

pub(super) fn hundredths(difficulty: f32) -> i32 {
    (difficulty * 100.0).round() as i32
}

impl Order {
    pub(super) fn new(wish: &Wish) -> Result<Self, Unmet> {
        let game = read_game(&wish.game)?;
        let marks = Marks::of(&game, &read_game(&Base::built_in("aventura"))?.settings);
        let goal = game.settings.rules.goal;
        let needed: &[Thing] = match goal {
            Goal::Npc => &[Thing::Npc],
            Goal::Targets => &[Thing::Crate, Thing::Target],
        };
        let mut needed = [Thing::Wall, Thing::Floor, Thing::Start].iter().chain(needed);
        if let Some(thing) = needed.find(|&&thing| !marks.has(thing)) {
            let message = format!("the game has no mark for `{}`", thing.name());
            return Err(Unmet::bad_input(message).help("add one under [legend] in its file"));
        }
        if wish.difficulty.is_some_and(|difficulty| !(0.0..=10.0).contains(&difficulty)) {
            return Err(Unmet::bad_input("a difficulty is a number from 0 to 10"));
        }
        check_moves(wish.moves, goal)?;
        wish.size.map_or(Ok(()), check_size)?;
        let aim = wish.difficulty.map(|it| Aim { at: hundredths(it), near: 20, tolerable: 49 });
        Ok(Self { wish: wish.clone(), game, marks, aim, allows_corridors: false })
    }

    pub(super) fn goal(&self) -> Goal {
        self.game.settings.rules.goal
    }

    /// Where crates go on targets, there is a budget only if the game has one.
    pub(super) fn budget(&self) -> Option<u32> {
        let settings = &self.game.settings;
        let spare = if self.aims_over(HARD) { 0 } else { settings.spare_moves.min(USUAL_SPARE) };
        (self.goal() == Goal::Npc || settings.budget.is_some()).then(|| self.wish.moves + spare)
    }

    pub(super) fn aims_over(&self, difficulty: i32) -> bool {
        self.aim.is_some_and(|aim| aim.at >= difficulty)
    }
}

fn read_game(base: &Base) -> Result<Arc<Game>, Unmet> {
    base.push_game()?.ok_or_else(|| {
        Unmet::bad_input(format!("`{}` is not a push game", base.name()))
            .help("use aventura, kick, sokoban, or a game file that builds on one")
    })
}

fn check_moves(moves: u32, goal: Goal) -> Result<(), Unmet> {
    // One step to an NPC is a plain walk, or pushes a piece that might as well not be there.
    let least = if goal == Goal::Npc { 2 } else { 1 };
    let message = match moves {
        _ if moves < least => "a puzzle that short would be trivial, or have an idle piece",
        _ if moves > MAX_MOVES => "a puzzle that long is out of the generator's reach",
        _ => return Ok(()),
    };
    Err(Unmet::new(message).help(format!("ask for {least} to {MAX_MOVES} moves")))
}

fn check_size((width, height): (usize, usize)) -> Result<(), Unmet> {
    Level::check_size(width, height).map_err(|error| Unmet::bad_input(error.to_string()))?;
    if width.saturating_sub(2) * height.saturating_sub(2) < 3 {
        return Err(Unmet::new(format!("no puzzle fits in {width}x{height}"))
            .help("the size counts the walls around it; try 8x7"));
    }
    Ok(())
}
