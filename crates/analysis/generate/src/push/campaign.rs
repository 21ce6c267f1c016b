//! Several puzzles of one length, in rising order of difficulty.

use super::file::title;
use super::request::{DifficultyAim, PuzzleRequest, Spec, USUAL_SPARE, hundredths};
use super::search::{Puzzle, Search};
use crate::{GenerateError, Progress, Rng};
use levelproof_design::counted;
use levelproof_push::{Goal, Mechanic};
use levelproof_source::toml_string;

/// The least and the most that a level adds to the difficulty of the one before, in hundredths.
const MIN_RISE: i32 = 14;
const MAX_RISE: i32 = 70;
/// Five levels in a row that rise by no more than this would be a `difficulty-plateau`.
const PLATEAU_RISE: i32 = 50;
/// The searches for one level, before the campaign is given up.
const TRIES_PER_LEVEL: usize = 3;

/// A generated campaign.
#[derive(Clone, Debug)]
pub struct GeneratedCampaign {
    /// The easiest first.
    pub puzzles: Vec<Puzzle>,
    heading: String,
    /// Whether some budget is so tight that a mechanic must be named before it is needed.
    needs_notes: bool,
}

impl GeneratedCampaign {
    /// The campaign's file. `path` leads from it to the level with a number, counted from 1.
    pub fn text(&self, path: impl Fn(usize) -> String) -> String {
        let (mut text, mut known) = (self.heading.clone(), Vec::<Mechanic>::new());
        for (number, puzzle) in (1..).zip(&self.puzzles) {
            text += &format!("\n[[levels]]\nfile = {}\n", toml_string(&path(number)));
            let new: Vec<_> = puzzle.review.needs.iter().filter(|it| !known.contains(it)).collect();
            if self.needs_notes && !new.is_empty() {
                let names: Vec<_> = new.iter().map(|mechanic| mechanic.name()).collect();
                text += &format!("note = \"New here: {}.\"\n", names.join(", "));
            }
            known.extend(new);
        }
        text
    }
}

/// Makes `count` puzzles. A difficulty in the request is that of the last.
pub fn campaign(
    request: &PuzzleRequest,
    count: usize,
    seed: u64,
    progress: &mut dyn FnMut(Progress),
) -> Result<GeneratedCampaign, GenerateError> {
    let spec = Spec::new(request)?;
    let gaps = i32::try_from(count.saturating_sub(1)).unwrap_or(i32::MAX).min(1_000);
    let too_many = || {
        let moves = counted(request.moves, "move");
        GenerateError::new(format!(
            "found no {count} puzzles of {moves} that rise steadily in difficulty"
        ))
        .help("ask for fewer puzzles, more moves or a higher difficulty")
    };
    let mut rng = Rng::new(seed);
    let mut puzzles: Vec<Puzzle> = Vec::new();
    let mut make = |aim: DifficultyAim, made: usize| {
        let mut search =
            Search::of(Spec { aim: Some(aim), ..spec.clone() }, seed, Rng::new(rng.next_u64()));
        let doing = format!("puzzle {} of {count}", made + 1);
        loop {
            if let Some(outcome) = search.advance() {
                return outcome;
            }
            let done = made * 100 + search.progress().done;
            progress(Progress { done, total: count * 100, doing: &doing });
        }
    };

    // The hardest comes first, since it is the one that may be out of reach.
    let per_move = if spec.goal() == Goal::Npc { 12 } else { 6 };
    let score = 100 + gaps * 20 + request.moves.min(30) as i32 * per_move;
    let ambitious = DifficultyAim { score, good_miss: 30, max_miss: i32::MAX };
    if gaps * MIN_RISE > spec.aim.map_or(800, |aim| aim.score + aim.max_miss) {
        return Err(too_many());
    }
    puzzles.push(make(spec.aim.unwrap_or(ambitious), 0)?);
    let mut scores = vec![hundredths(puzzles[0].difficulty())];
    for left in (1..=gaps).rev() {
        let last = scores[scores.len() - 1];
        // Even steps, down to about a third of the hardest.
        let rise = ((last - scores[0] / 3) / left).clamp(MIN_RISE, MAX_RISE);
        let clear_of_plateau = scores.iter().nth_back(3).map_or(last, |later| later - PLATEAU_RISE);
        let under = last.min(clear_of_plateau);
        let score = (last - rise).min(under - MIN_RISE / 2);
        if score < left * MIN_RISE - MIN_RISE {
            return Err(too_many());
        }
        let aim = DifficultyAim { score, good_miss: ((under - score) / 2).min(20), max_miss: 100 };
        let mut tries = (0..TRIES_PER_LEVEL).map_while(|_| make(aim, puzzles.len()).ok());
        let puzzle = tries.find(|it| hundredths(it.difficulty()) < under).ok_or_else(too_many)?;
        scores.push(hundredths(puzzle.difficulty()));
        puzzles.push(puzzle);
    }
    puzzles.reverse();

    // The same seed and request give the same game, so they give the same id.
    let id = format!("generated-{seed}-{}", puzzles[puzzles.len() - 1].entry.level.fingerprint());
    let heading = format!(
        "# Generated from seed {seed}. The puzzles rise in difficulty.\ntitle = {}\nid = {}\n",
        toml_string(&title(&mut rng)),
        toml_string(&id)
    );
    let mut budgets = puzzles.iter().filter_map(|puzzle| puzzle.entry.level.budget());
    let needs_notes = budgets.any(|budget| budget < request.moves + USUAL_SPARE);
    Ok(GeneratedCampaign { puzzles, heading, needs_notes })
}
