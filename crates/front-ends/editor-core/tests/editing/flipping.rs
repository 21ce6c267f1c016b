use crate::support::{CELLAR, HALL, blueprint, edited};
use levelproof_editor_core::{Flip, PieceId, Region};
use levelproof_formats::Loaded;
use levelproof_platform::{Area, Blueprint, PlatformKind};

const YARD: &str = "game = 'sunlight'
start = [1, 3]
refuges = [[0, 3]]
map = '''
..L.........
..L....W....
..o.......W.
...........X
############
'''
watchers = [{ sweep = [10, 80] }]
platforms = [{ area = [3.5, 1, 2, 1], to = [6, 2], period = 3 }]
";

/// Each Watcher's cell and sweep.
fn sweeps(level: &Loaded) -> Vec<([i32; 2], [i32; 2])> {
    let Blueprint { watchers, tile, .. } = blueprint(level);
    watchers.iter().map(|it| ([it.eye.0 / tile, it.eye.1 / tile], it.sweep)).collect()
}

#[test]
fn a_puzzle_s_cells_are_mirrored_in_place() {
    let inside = Region::between((1, 1), (5, 2));
    let flipped = |flip| edited(CELLAR, |document| document.flip(inside, flip)).0;
    assert!(flipped(Flip::LeftRight).contains("#..$.@#\n    #N.e..#"));
    assert!(flipped(Flip::UpDown).contains("#..e.N#\n    #@.$..#"));
}

#[test]
fn paths_sweeps_and_named_cells_are_mirrored_too() {
    let (text, level) = edited(YARD, |document| document.flip(document.bounds(), Flip::LeftRight));
    assert_eq!(sweeps(&level), [([4, 1], [-10, -80]), ([1, 2], [45, -45])]);
    for wanted in ["start = [10, 3]", "refuges = [[11, 3]]", "[6.5, 1, 2, 1], to = [4, 2]"] {
        assert!(text.contains(wanted), "{wanted}\n{text}");
    }
    let sky = Region::between((0, 0), (10, 2));
    let (_, level) = edited(YARD, |document| document.flip(sky, Flip::UpDown));
    assert_eq!(sweeps(&level), [([7, 1], [170, 100]), ([10, 0], [225, 135])]);
}

#[test]
fn a_piece_at_the_foot_of_a_beam_is_still_lit_at_its_top() {
    let lit = |level: &Loaded| -> Vec<Area> {
        blueprint(level).lights.iter().map(|light| light.area).collect()
    };
    let (text, level) = edited(YARD, |it| it.flip(Region::between((2, 0), (2, 2)), Flip::UpDown));
    assert_eq!(lit(&level), lit(&edited(YARD, |_| ()).1), "{text}");
    assert_eq!(blueprint(&level).pickups[0].top, 0);
}

#[test]
fn flipping_twice_gives_the_same_level_and_a_flipped_copy_is_the_flipped_block() {
    let sky = Region::between((2, 0), (10, 2));
    for (level, flip) in [YARD, HALL].map(|it| [(it, Flip::LeftRight), (it, Flip::UpDown)]).concat()
    {
        let (_, twice) = edited(level, |document| (0..2).for_each(|_| document.flip(sky, flip)));
        assert_eq!(twice.fingerprint(), edited(level, |_| ()).1.fingerprint(), "{flip:?}");

        let (_, pasted) = edited(level, |document| {
            let mut clip = document.copy(sky);
            clip.flip(flip);
            document.clear(sky);
            document.paste(&clip, (2, 0));
        });
        let (_, flipped) = edited(level, |document| document.flip(sky, flip));
        let parts = |level: &Loaded| {
            let (plan, mut sweeps) = (blueprint(level).clone(), sweeps(level));
            sweeps.sort_unstable();
            (sweeps, plan.lights, plan.platforms, plan.clues, plan.relays, plan.notes.bays)
        };
        assert_eq!(parts(&pasted), parts(&flipped), "{flip:?}");
    }
}

#[test]
fn one_piece_turns_where_it_stands() {
    let (_, level) = edited(YARD, |document| {
        document.flip_piece(PieceId::Table("platforms", 0), Flip::LeftRight);
        document.flip_piece(PieceId::Bare("watchers", (10, 2)), Flip::LeftRight);
    });
    assert_eq!(sweeps(&level), [([7, 1], [10, 80]), ([10, 2], [45, -45])]);
    let (plan, tile) = (blueprint(&level), blueprint(&level).tile);
    let travel = (-tile * 5 / 2, tile);
    assert_eq!(plan.platforms[0].kind, PlatformKind::Moving { travel, period: 180 });
    assert_eq!(plan.platforms[0].area.left, tile * 7 / 2);
}
