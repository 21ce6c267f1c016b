//! The push generator's promises, held against the real reader and `check`.

use levelproof_design::study::{Campaign, Study};
use levelproof_design::{RULE_NAMES, Review, check};
use levelproof_formats::{Collection, Entry, Files, Problem, Reader, Target};
use levelproof_generate::push::{Puzzle, PuzzleRequest, Search, campaign, puzzle};
use levelproof_generate::{BaseGame, GenerateError};
use levelproof_push::{ActionKind, Cell, Limits, Play, Thing};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::Path;
use std::time::Duration;

const GAMES: [&str; 3] = ["aventura", "kick", "sokoban"];

#[derive(Clone, Default)]
struct Folder(BTreeMap<String, String>);

impl Folder {
    fn with(mut self, name: &str, text: &str) -> Self {
        self.0.insert(name.into(), text.into());
        self
    }

    fn read(&self, name: &str) -> Collection {
        Reader::new(self, &RULE_NAMES).read(&Target::new(name, None))
    }

    /// A level's text, once it is shown to be clean and of the right length.
    fn proved(&self, text: &str, moves: u32) -> (Entry, Review) {
        let level = self.clone().with("level.toml", text).read("level.toml").levels.remove(0);
        let entry = level.unwrap().into_push().unwrap();
        let review = check(&entry, &Limits::new(Duration::MAX));
        assert_eq!(review.proof.shortest(), Some(moves), "{text}");
        assert!(review.findings.is_empty() && review.skipped.is_empty(), "{text}{review:?}");
        (entry, review)
    }
}

impl Files for Folder {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        let text = self.0.get(&*path.to_string_lossy());
        text.map(|text| text.clone().into()).ok_or_else(|| Problem::new(path.display(), "missing"))
    }
}

fn request(game: &str, moves: u32) -> PuzzleRequest {
    PuzzleRequest { game: BaseGame::built_in(game), ..PuzzleRequest::new(moves) }
}

fn make(request: &PuzzleRequest, seed: u64) -> Result<Puzzle, GenerateError> {
    puzzle(request, seed, &mut |_| {})
}

fn proved(request: &PuzzleRequest, seed: u64) -> (Entry, Review) {
    Folder::default().proved(&make(request, seed).unwrap().text, request.moves)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_puzzle_is_clean_and_of_the_exact_length(game in 0..3_usize, moves in 2..=16_u32, seed: u64) {
        proved(&request(GAMES[game], moves), seed);
    }

    #[test]
    fn a_puzzle_has_the_size_that_was_asked_for(
        game in 0..3_usize, size in (6..20_usize, 6..14_usize), seed: u64,
    ) {
        let (Entry { level, .. }, _) = proved(&PuzzleRequest { size: Some(size), ..request(GAMES[game], 6) }, seed);
        prop_assert_eq!((level.width(), level.height()), size);
    }
}

fn hash(text: &str) -> u32 {
    text.bytes().fold(0, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}

fn finished(mut search: Search) -> Puzzle {
    std::iter::repeat_with(|| search.advance()).flatten().next().unwrap().unwrap()
}

/// The hashes are of files that the first release wrote, one for each of Endless's lengths.
#[test]
fn the_first_version_keeps_its_puzzles() {
    let released = [
        (8, 5, 1_908_981_259),
        (9, 77_777, 3_411_375_868),
        (10, 155_554, 3_199_202_854),
        (11, 233_331, 718_273_030),
        (12, 48_964, 3_951_783_570),
        (13, 126_741, 1_124_138_115),
        (14, 5, 3_964_003_145),
        (15, 20_151, 4_073_025_685),
        (16, 97_928, 3_957_878_330),
        (18, 175_705, 58_550_561),
        (20, 253_482, 3_390_424_581),
        (22, 69_115, 3_065_011_784),
        (24, 146_892, 3_065_038_829),
        (26, 224_669, 2_394_684_055),
        (28, 40_302, 1_995_848_214),
        (30, 3, 3_901_096_442),
    ];
    for (moves, seed, expected) in released {
        let text = finished(Search::first_version(&PuzzleRequest::new(moves), seed)).text;
        assert_eq!(hash(&text), expected, "{text}");
    }
}

/// The ways in which a puzzle is a mere corridor, judged from its map and its spelled solution.
fn corridor_faults(Puzzle { entry, review, .. }: &Puzzle) -> Vec<&'static str> {
    let (level, solution) = (&entry.level, review.proof.solution().unwrap());
    let is_floor = |&at: &Cell| !level.holds(at, Thing::Wall) && !level.holds(at, Thing::Npc);
    let floor: HashSet<_> = level.positions().filter(is_floor).collect();
    let squares = floor.iter().map(|&Cell { column, row }| {
        [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(x, y)| Cell { column: column + x, row: row + y })
    });
    let roomy: HashSet<_> =
        squares.filter(|square| square.iter().all(|at| floor.contains(at))).flatten().collect();

    let (mut play, mut headings, mut steps) = (Play::new(level.clone()), HashSet::new(), 0);
    for input in solution.inputs() {
        let from = play.player();
        if let ActionKind::Push(_) = play.step(input).unwrap().kind {
            headings.insert(input);
        }
        steps += usize::from(play.player() != from);
    }
    let start = level.start();
    let beeline =
        start.column.abs_diff(play.player().column) + start.row.abs_diff(play.player().row);
    let nearest = |npc: Cell| npc.column.abs_diff(start.column) + npc.row.abs_diff(start.row);
    let is_straight =
        level.find(Thing::Npc).any(|npc| steps == beeline && nearest(npc) == steps + 1);
    let faults = [
        (3 * roomy.len() < 2 * floor.len(), "narrow"),
        (solution.moves() >= 8 && headings.len() < 2, "pushed one way"),
        (solution.moves() >= 8 && is_straight, "straight to the goal"),
    ];
    faults.into_iter().filter_map(|(is_so, fault)| is_so.then_some(fault)).collect()
}

#[test]
fn no_puzzle_is_a_mere_corridor_as_some_of_the_first_version_are() {
    let mut old_faults = BTreeSet::new();
    for (game, moves, seeds) in [
        ("aventura", 6, 8),
        ("aventura", 8, 20),
        ("aventura", 30, 2),
        ("kick", 9, 5),
        ("sokoban", 8, 5),
    ] {
        for seed in 1..=seeds {
            let request = request(game, moves);
            let new = make(&request, seed).unwrap();
            assert_eq!(corridor_faults(&new), [""; 0], "{}", new.text);
            old_faults.extend(corridor_faults(&finished(Search::first_version(&request, seed))));
        }
    }
    assert_eq!(old_faults.len(), 3, "{old_faults:?}");
}

/// If this fails on one machine alone, some choice depends on the machine. If it fails on all,
/// every code that a player has shared now leads to another level.
#[test]
fn a_seed_gives_the_same_file_everywhere() {
    let rated = PuzzleRequest { difficulty: Some(3.0), ..request("sokoban", 14) };
    let requests = [request("aventura", 20), request("kick", 20), request("sokoban", 20), rated];
    let hashes = requests.map(|request| {
        let text = make(&request, 1).unwrap().text;
        Folder::default().proved(&text, request.moves);
        hash(&text)
    });
    assert_eq!(hashes, [2_123_252_271, 3_896_109_886, 3_362_160_681, 1_797_801_153]);
}

#[test]
fn seeds_give_different_puzzles_that_between_them_need_each_mechanic() {
    let all: Vec<_> = (0..12).map(|seed| proved(&request("aventura", 12), seed)).collect();
    let maps: BTreeSet<_> = all.iter().map(|(entry, _)| entry.level.fingerprint()).collect();
    let needs: BTreeSet<_> = all.iter().flat_map(|(_, it)| &it.needs).map(|it| it.name()).collect();
    assert_eq!(maps.len(), all.len());
    assert!(needs.is_superset(&["crate", "enemy", "key", "spikes"].into()), "{needs:?}");
}

#[test]
fn the_shortest_puzzles_there_can_be_are_found() {
    for (game, moves) in [("aventura", 2), ("kick", 2), ("sokoban", 1)] {
        (0..5).for_each(|seed| _ = proved(&request(game, moves), seed));
        assert!(!make(&request(game, moves - 1), 0).unwrap_err().is_bad_input);
    }
}

#[test]
fn a_difficulty_is_met_to_within_half_a_point() {
    for (game, difficulty) in [("aventura", 2.0), ("kick", 4.0), ("sokoban", 2.0)] {
        let (_, review) =
            proved(&PuzzleRequest { difficulty: Some(difficulty), ..request(game, 14) }, 3);
        assert!((review.difficulty.unwrap().score - difficulty).abs() < 0.5);
    }
}

#[test]
fn a_game_files_rules_marks_and_limits_are_kept() {
    let game = "game = 'kick'\nbudget = 99\n[push]\nmax_enemies = 0\nspare_moves = 0\n\
                [legend]\n\"'\" = 'wall'\n'#' = 'crate'\n'☺' = 'start'\n'k' = 'ignore'\n";
    let folder = Folder::default().with("mine.toml", game);
    let request = PuzzleRequest {
        game: BaseGame::among(folder.clone(), "mine.toml"),
        ..PuzzleRequest::new(10)
    };
    for seed in 0..4 {
        let text = make(&request, seed).unwrap().text;
        let (Entry { level, .. }, _) = folder.proved(&text, 10);
        assert!(text.contains('☺') && !text.contains('$') && !level.rules().follow, "{text}");
        assert_eq!((level.budget(), level.find(Thing::Enemy).count()), (Some(10), 0));
    }
}

#[test]
fn a_campaign_rises_and_is_clean_as_a_whole() {
    let tight = Folder::default().with("tight.toml", "game = 'aventura'\npush.spare_moves = 0");
    for (game, count) in [("tight.toml", 6), ("sokoban", 3)] {
        let request =
            PuzzleRequest { game: BaseGame::among(tight.clone(), game), ..PuzzleRequest::new(12) };
        let series = campaign(&request, count, 5, &mut |_| {}).unwrap();
        let name = |number: usize| format!("{number}.toml");
        let folder = tight.clone().with("all.toml", &series.text(name));
        let folder =
            (1..).zip(&series.puzzles).fold(folder, |all, (n, it)| all.with(&name(n), &it.text));

        let read = folder.read("all.toml");
        assert!(read.story.as_ref().unwrap().id.as_ref().unwrap().starts_with("generated-5-"));
        let mut whole = Campaign::new(String::new(), &read.story.unwrap());
        let mut scores = Vec::new();
        for (level, puzzle) in read.levels.iter().zip(&series.puzzles) {
            let (entry, review) = folder.proved(&puzzle.text, 12);
            let level = level.as_ref().unwrap();
            let entry = level.clone().into_push().inspect(|it| assert_eq!(it.level, entry.level));
            let study = Study::of_push(&entry.unwrap(), &review);
            assert_eq!(whole.add(level, &study), (vec![], vec![]));
            scores.push(review.difficulty.unwrap().score);
        }
        assert!(scores.len() == count && scores.is_sorted_by(|one, next| one < next), "{scores:?}");
    }
}

#[test]
fn a_search_comes_in_small_parts_and_keeps_its_outcome() {
    let mut search = Search::new(&PuzzleRequest::new(10), 4);
    let parts = std::iter::repeat_with(|| search.advance()).take_while(Option::is_none).count();
    assert!(parts > 20, "{parts}");
    assert_eq!(
        search.advance().unwrap().unwrap().text,
        make(&PuzzleRequest::new(10), 4).unwrap().text
    );
}

#[test]
fn a_wish_that_cannot_be_met_is_told_why() {
    let message = |request: PuzzleRequest| make(&request, 1).unwrap_err().message;
    assert!(
        message(PuzzleRequest { size: Some((5, 4)), ..PuzzleRequest::new(60) })
            .contains("the longest took")
    );
    assert!(
        message(PuzzleRequest { size: Some((3, 3)), ..PuzzleRequest::new(5) })
            .contains("no puzzle fits")
    );
    assert!(
        message(PuzzleRequest { difficulty: Some(10.0), ..PuzzleRequest::new(3) })
            .contains("the nearest was")
    );
    assert!(
        message(PuzzleRequest { difficulty: Some(f32::NAN), ..PuzzleRequest::new(9) })
            .contains("0 to 10")
    );
    assert!(message(PuzzleRequest::new(u32::MAX)).contains("out of the generator's reach"));
    assert!(message(request("sunlight", 9)).contains("not a push game"));
    assert!(
        campaign(&PuzzleRequest::new(9), 500, 1, &mut |_| {}).unwrap_err().message.contains("rise")
    );
}
