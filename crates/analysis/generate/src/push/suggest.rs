//! The edits of one cell that make a puzzle longer, or make it beatable.

use levelproof_push::{
    Cell, Direction, Goal, Level, Limits, Play, Proof, Solution, Thing, Verdict, find_shortest,
    find_win,
};
use std::cmp::Reverse;

/// Every edit gets a search this large, in bytes, before any gets the next. So the easy ones are
/// settled first, however hard the others are.
const ROUNDS: [usize; 4] = [256 << 10, 4 << 20, 32 << 20, usize::MAX];

/// A change to one cell, and what it is proved to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// The cell.
    pub at: Cell,
    /// All that it then holds, which is `[Floor]` if it is emptied.
    pub things: Vec<Thing>,
    /// The length of the shortest solution after the change.
    pub shortest: u32,
    /// Whether that is within the level's budget.
    pub fits_budget: bool,
}

/// What [`suggest`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Suggestions {
    /// The longest solution first, then in reading order.
    pub edits: Vec<Suggestion>,
    /// Whether every edit was settled within the limits.
    pub is_complete: bool,
}

/// For a beatable level, the edits that lengthen its shortest solution. For an unbeatable one,
/// those that let it be won within its budget, in one move or more.
///
/// An edit leaves the start alone, and makes another cell floor, wall or one piece of the game.
pub fn suggest(level: &Level, limits: &Limits) -> Suggestions {
    let Some(now) = shortest_win(level, &limits.share(2)) else { return Suggestions::default() };
    let cells: Vec<_> = level.positions().map(|at| things_at(level, at)).collect();
    let (mut waiting, mut edits) = (candidates(level), Vec::new());
    for memory in ROUNDS {
        let mut left = waiting.len() as u32;
        waiting.retain(|(at, things)| {
            if limits.is_over() {
                return true;
            }
            let parts = if memory == usize::MAX { left } else { left.min(8) };
            let limits = limits.share(parts).with_memory(memory.min(limits.memory()));
            left -= 1;
            let index = at.row * level.width() + at.column;
            let changed = (0..cells.len()).map(|it| if it == index { things } else { &cells[it] });
            let Ok(edited) = Level::new(level.width(), changed, level.rules()) else {
                return false;
            };
            let edited = edited.with_budget(level.budget());
            let outcome = match &now {
                Some(now) => longer_win(&edited, now, &limits),
                None => shortest_win(&edited, &limits),
            };
            let Some(win) = outcome else { return true };
            edits.extend(win.map(|win| win.moves()).filter(|&moves| moves > 0).map(|shortest| {
                let fits_budget = level.budget().is_none_or(|budget| shortest <= budget);
                Suggestion { at: *at, things: things.clone(), shortest, fits_budget }
            }));
            false
        });
    }
    edits.sort_by_key(|it| {
        (Reverse(it.shortest), it.at.row, it.at.column, it.things.len(), it.things[0] as u8)
    });
    Suggestions { edits, is_complete: waiting.is_empty() }
}

/// The shortest win within the budget, or that there is none. `None` if neither was proved.
fn shortest_win(level: &Level, limits: &Limits) -> Option<Option<Solution>> {
    if level.rules().goal == Goal::Npc {
        return find_win(level, limits).ok();
    }
    // Here `find_win` may settle for a win that is not the shortest.
    let proof = find_shortest(level, limits);
    match (proof.verdict(level.budget()), proof) {
        (Verdict::Unbeatable, _) => Some(None),
        (_, Proof::Shortest(solution)) => Some(Some(solution)),
        _ => None,
    }
}

/// The shortest win, whatever the budget, if it is longer than `known`. `None` if that is unproved.
fn longer_win(level: &Level, known: &Solution, limits: &Limits) -> Option<Option<Solution>> {
    let mut play = Play::new(level.clone().with_budget(Some(known.moves())));
    known.inputs().for_each(|input| _ = play.step(input));
    if play.is_won() {
        return Some(None);
    }
    let is_longer = |win: &Solution| win.moves() > known.moves();
    // A budget only guides the search, which is far smaller under one.
    match find_shortest(&level.clone().with_budget(Some(known.moves() + 4)), limits) {
        Proof::Shortest(win) => Some(Some(win).filter(is_longer)),
        Proof::Impossible => Some(None),
        Proof::Partial { best, .. } => best.filter(|win| !is_longer(win)).map(|_| None),
    }
}

fn things_at(level: &Level, at: Cell) -> Vec<Thing> {
    let is_there = |&thing: &Thing| thing != Thing::Floor && level.holds(at, thing);
    let things: Vec<_> = Thing::ALL.into_iter().filter(is_there).collect();
    if things.is_empty() { vec![Thing::Floor] } else { things }
}

fn candidates(level: &Level) -> Vec<(Cell, Vec<Thing>)> {
    use Thing::*;
    let has = |thing| level.find(thing).next().is_some();
    let is_npc = level.rules().goal == Goal::Npc;
    let belongs = |&thing: &Thing| match thing {
        Wall | Floor | Crate => true,
        Start | Npc => false,
        Target => !is_npc,
        Key => has(Lock),
        Lock => has(Key),
        Enemy | Spikes | TrapDown | TrapUp => is_npc || has(thing),
    };
    let mut contents: Vec<_> = Thing::ALL.into_iter().filter(belongs).map(|it| vec![it]).collect();
    contents.extend((!is_npc).then(|| vec![Crate, Target]));

    // What is put deep in a wall can never be touched.
    let is_buried = |at: Cell| {
        let around = Direction::ALL.into_iter().filter_map(|way| level.neighbour(at, way));
        around.chain([at]).all(|cell| level.holds(cell, Wall))
    };
    let mut all = Vec::new();
    for at in level.positions().filter(|&at| at != level.start() && !is_buried(at)) {
        let old = things_at(level, at);
        all.extend(contents.iter().filter(|&new| *new != old).map(|new| (at, new.clone())));
    }
    all
}
