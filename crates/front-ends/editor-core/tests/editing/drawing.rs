use crate::support::{CELLAR, Folder, HALL, blueprint, edited, text};
use levelproof_editor_core::{Document, FileRole, Flip, PieceId, Region, keys};
use levelproof_formats::Loaded;

/// Each Watcher's column and period.
fn watchers(level: &Loaded) -> Vec<(i32, u32)> {
    let plan = blueprint(level);
    plan.watchers.iter().map(|watcher| (watcher.eye.0 / plan.tile, watcher.period)).collect()
}

#[test]
fn an_edit_changes_only_what_it_must() {
    let (text, _) = edited(CELLAR, |document| {
        document.paint(&[(4, 1)], "wall");
        document.set(&keys!["budget"], 9);
    });
    assert_eq!(text, CELLAR.replace("#@.$..#", "#@.$#.#").replace("= 6", "= 9"));
}

#[test]
fn a_removed_key_leaves_its_comments() {
    let (text, _) = edited(CELLAR, |document| document.remove(&keys!["budget"]));
    assert_eq!(text, CELLAR.replace("budget   = 6 # tight!", "# tight!"));
    let last = "game = 'kick'\nmap = '@.N'\n# Why.\nbudget = 3\n\n[lints]\n";
    assert_eq!(edited(last, |it| it.remove(&keys!["budget"])).0, last.replace("budget = 3\n", ""));
}

#[test]
fn things_that_can_share_a_cell_get_a_mark_and_the_start_moves() {
    let (text, _) = edited(CELLAR, |document| {
        document.paint(&[(3, 1)], "spikes");
        document.paint(&[(1, 2), (2, 2)], "start");
    });
    assert!(text.contains("#..%..#\n    #.@e.N#"), "{text}");
    assert!(text.ends_with("[legend]\n\"%\" = [\"crate\", \"spikes\"]\n"), "{text}");
    assert!(edited(&text, |document| document.erase(&[(3, 1)])).0.contains("#..^..#"));
}

#[test]
fn a_board_whose_dots_are_targets_never_gets_blanks_at_its_edge() {
    let board = "game = 'sokoban'\nmap = '''\n ####\n##@ #\n# $.#\n#####\n'''\nlegend = { '.' = 'target' }\n";
    let (text, level) = edited(board, |document| document.erase(&[(0, 1), (0, 2), (0, 3)]));
    let Loaded::Push(entry) = level else { panic!() };
    assert_eq!((entry.level.width(), entry.level.start().column), (5, 2), "{text}");
}

#[test]
fn fill_stops_at_other_things() {
    let (text, _) = edited(CELLAR, |document| document.paint(&document.flood((2, 1)), "spikes"));
    assert!(text.contains("#@^$..#\n    #^^e.N#"), "{text}");
}

#[test]
fn tables_stay_with_their_marks_when_another_comes_or_goes() {
    let (_, level) = edited(HALL, |document| document.paint(&[(1, 0)], "watcher"));
    assert_eq!(watchers(&level), [(7, 240), (12, 60), (1, 144)]);
    let (text, level) = edited(HALL, |document| document.erase(&[(7, 0)]));
    assert_eq!(watchers(&level), [(12, 60)]);
    assert!(text.contains("# The slow one.\n\n[[watchers]]\nperiod = 1"), "{text}");
    let (_, level) =
        edited(HALL, |document| document.move_piece(PieceId::Table("watchers", 0), [7.0, 0.0]));
    assert_eq!(watchers(&level), [(14, 240), (12, 60)]);
}

#[test]
fn pieces_come_and_go_in_a_beam_without_changing_what_is_lit() {
    let lights = |level: &Loaded| blueprint(level).lights.clone();
    let before = lights(&edited(HALL, |_| ()).1);
    let (text, level) = edited(HALL, |document| {
        document.paint(&[(3, 0), (4, 1)], "pickup");
        document.move_piece(PieceId::Table("clues", 0), [1.0, 0.0]);
    });
    assert_eq!(lights(&level), before);
    assert_eq!(lights(&edited(&text, |document| document.erase(&[(3, 0), (4, 1)])).1), before);
}

#[test]
fn a_word_brings_its_glyphs_and_new_clues_teach_what_it_lacks() {
    let (_, level) = edited(HALL, |document| {
        document.set_word(PieceId::Table("terminals", 0), "sos");
        document.paint(&[(3, 2)], "clue");
    });
    let plan = blueprint(&level);
    let taught: Vec<_> = plan.clues.iter().map(|clue| (clue.glyph.clone(), clue.letter)).collect();
    assert_eq!(taught, [("disc".into(), 'S'), ("glyph_o".into(), 'O')]);
    assert_eq!(plan.terminals[0].glyphs, [0, 1, 0].map(|index| taught[index].clone()));
}

#[test]
fn growing_and_cropping_move_every_piece_and_restore_the_level() {
    let (text, grown) =
        edited(HALL, |it| it.resize(Region { left: -2, top: -1, ..it.bounds() }).unwrap());
    assert!(
        text.contains("bays = [[6, 2]]") && text.contains("[10, 1, 2, 3] # over the gap"),
        "{text}"
    );
    assert_eq!(watchers(&grown), [(9, 240), (14, 60)]);
    let (back, _) =
        edited(&text, |it| it.resize(Region { left: 2, top: 1, ..it.bounds() }).unwrap());
    assert_eq!(back, HALL);
    edited(CELLAR, |it| assert!(it.resize(Region { right: 5_000, ..it.bounds() }).is_err()));
}

#[test]
fn a_pasted_relay_turns_on_the_pasted_light() {
    let (_, level) = edited(HALL, |document| {
        let clip = document.copy(Region::between((7, 0), (9, 2)));
        document.resize(Region { right: 20, ..document.bounds() }).unwrap();
        document.paste(&clip, (16, 0));
    });
    let plan = blueprint(&level);
    let light = &plan.lights[plan.relays[1].lights[0]];
    assert_eq!((light.name.as_deref(), light.area.left / plan.tile), (Some("lamp 2"), 17));
    assert_eq!(watchers(&level), [(7, 240), (12, 60), (16, 240)]);
}

#[test]
fn a_moved_block_takes_its_pieces_and_replaces_only_those_of_their_kind() {
    let (_, level) = edited(HALL, |document| {
        document.shift(Region::between((7, 0), (7, 1)), (5, 0));
        assert_eq!(document.losses()[0].to_string(), "The Watcher at column 12, row 0");
    });
    assert_eq!(watchers(&level), [(12, 240)]);
    let (_, level) =
        edited(HALL, |document| document.shift(Region::between((7, 0), (8, 0)), (4, 0)));
    assert_eq!(watchers(&level), [(11, 240), (12, 60)]);
}

#[test]
fn nothing_that_is_drawn_or_pasted_over_a_piece_removes_it() {
    let level = HALL.replace("W....W...", "W....W..W");
    let before = edited(&level, |_| ()).1;
    let marks = [(4, 2), (7, 0), (11, 2), (12, 0), (15, 0)];
    let is_kept = |edit: &dyn Fn(&mut Document)| {
        let after = edited(&level, edit).1;
        let (old, new) = (blueprint(&before), blueprint(&after));
        (&old.clues, &old.terminals, &old.watchers) == (&new.clues, &new.terminals, &new.watchers)
    };
    for thing in ["shadow", "light", "spikes", "ladder", "pickup"] {
        assert!(is_kept(&|document| document.paint(&marks, thing)), "{thing}");
    }
    assert!(is_kept(&|document| document.paint(&[(4, 2), (11, 2)], "wall")));
    assert!(is_kept(&|document| document.move_thing((14, 2), (11, 2))));
    assert!(is_kept(&|document| {
        let blank = document.read_clip(&"..........\n".repeat(3), None).unwrap();
        document.paste(&blank, (3, 0));
    }));
}

#[test]
fn tables_written_inline_are_edited_in_place() {
    let inline =
        "game = 'jumper'\nwalls = [{ at = [2, 1] }]\nmap = \"\"\"\n.....\n@...X\n#####\"\"\"\n";
    let (text, level) = edited(inline, |document| {
        document.reshape(PieceId::Table("walls", 0), [2.0, 0.5, 1.0, 1.5]);
        document.add_piece("walls", [3.0, 0.0, 1.0, 1.0]);
    });
    assert!(
        text.contains("walls = [{ area = [2, 0.5, 1, 1.5] }, { area = [3, 0, 1, 1] }]"),
        "{text}"
    );
    assert_eq!(blueprint(&level).walls.len(), 3);
}

#[test]
fn an_unfinished_level_is_still_drawn_and_never_proved() {
    for map in ["...\n###", "###\n###", ".#.\n.@.\n###", "?@C\nP##\n#W#"] {
        let folder =
            Folder::with(&[("a.toml", &format!("game = 'sunlight'\nmap = '''\n{map}\n'''"))]);
        let workspace = folder.open("a.toml");
        assert_eq!(workspace.look().unwrap().size().0, 3, "{map}");
        assert!(workspace.deferred_level()().is_err(), "{map}");
    }
}

fn random_edit(document: &mut Document, things: &[&'static str], dice: &mut fastrand::Rng) {
    let (width, height) = document.size();
    let mut coord = || (dice.i32(0..width), dice.i32(0..height));
    let (one, other, region) = (coord(), coord(), Region::between(coord(), coord()));
    let (piece, by) = (dice.choice(document.pieces()), (dice.i32(-3..4), dice.i32(-3..4)));
    match (dice.u8(0..13), piece) {
        (0, _) => document.erase(&region.coords().collect::<Vec<_>>()),
        (1, _) => document.paste(&document.copy(region), one),
        (2, _) => _ = document.shift(region, by),
        (3, _) => {
            _ = document.resize(Region {
                left: by.0,
                top: by.1,
                right: width + 1,
                bottom: height + 1,
            })
        }
        (4, _) => document.move_thing(one, other),
        (5, Some(piece)) => _ = document.move_piece(piece.id, [by.0.into(), by.1.into()]),
        (6, Some(piece)) => document.remove_piece(piece.id),
        (7, _) => document.flip(region, if by.0 < 0 { Flip::LeftRight } else { Flip::UpDown }),
        (8, _) => {
            let mut clip = document.copy(region);
            clip.flip(if by.0 < 0 { Flip::LeftRight } else { Flip::UpDown });
            document.paste(&clip, one);
        }
        (9, _) => document.paint(&document.flood(one), things[dice.usize(..things.len())]),
        _ => document.paint(&[one, other], things[dice.usize(..things.len())]),
    }
}

#[test]
fn random_edits_leave_a_file_that_can_be_drawn_and_all_undo() {
    let push = ["wall", "floor", "start", "crate", "npc", "spikes", "trap-up", "key", "target"];
    let platform = ["wall", "shadow", "light", "start", "exit", "watcher", "clue", "terminal"];
    for seed in 0..60 {
        let (level, things) =
            if seed % 2 == 0 { (CELLAR, &push[..]) } else { (HALL, &platform[..]) };
        let folder = Folder::with(&[("a.toml", level)]);
        let (mut workspace, mut dice) = (folder.open("a.toml"), fastrand::Rng::with_seed(seed));
        for _ in 0..25 {
            let size = workspace.edit(FileRole::Level, |document| {
                random_edit(document, things, &mut dice);
                document.size()
            });
            let document = workspace.document(FileRole::Level).unwrap();
            assert_eq!(Some(document.size()), size, "seed {seed}\n{}", text(&workspace));
            let fault = workspace.deferred_level()().err().map(|it| it.cause).unwrap_or_default();
            let mix_ups = [
                "outside the map",
                "already in this place",
                "more than one",
                "unknown mark",
                "left for",
                "no table",
                "cannot hold",
                "two lights",
            ];
            assert!(
                !mix_ups.iter().any(|it| fault.contains(it)),
                "seed {seed}: {fault}\n{}",
                text(&workspace)
            );
        }
        let last = text(&workspace);
        (0..25).for_each(|_| workspace.undo());
        assert_eq!(text(&workspace), level);
        (0..25).for_each(|_| workspace.redo());
        assert_eq!(text(&workspace), last);
    }
}

#[test]
fn a_list_keeps_the_comments_among_its_entries() {
    let level = HALL.replace("period = 4", "sweep = [\n  -10, # left\n  10, # right\n]");
    let (text, _) = edited(&level, |it| it.set(&keys!["watchers", 0, "sweep"], vec![-10, 35]));
    assert_eq!(text, level.replace(" 10,", " 35,"));
}

#[test]
fn relays_follow_a_light_that_is_renamed_or_removed() {
    let (text, _) = edited(HALL, |document| {
        document.add_piece("lights", [0.0, 0.0, 1.0, 1.0]);
        document.set(&keys!["relays", 0, "lights"], vec!["lamp", "light"]);
        document.rename_light(PieceId::Table("lights", 1), "sun");
        document.remove_piece(PieceId::Table("lights", 0));
    });
    assert!(text.contains("lights = [\"sun\"]"), "{text}");
}

#[test]
fn painting_many_cells_at_once_is_the_same_as_one_by_one() {
    let ragged = HALL.replace("...LLL..........", "..^LoL");
    let push = ["wall", "floor", "crate", "spikes", "target"].map(|thing| (CELLAR, thing));
    let platform = ["wall", "shadow", "light", "ladder", "pickup"].map(|thing| (&*ragged, thing));
    for (level, thing) in push.into_iter().chain(platform) {
        let folder = Folder::with(&[("a.toml", level)]);
        let mut together = folder.open("a.toml").document(FileRole::Level).unwrap().clone();
        let (mut singly, mut coords) =
            (together.clone(), Vec::from_iter(together.bounds().coords()));
        coords.retain(|&coord| coord != (4, 0));
        coords.sort_unstable();
        together.paint(&coords, thing);
        coords.iter().for_each(|&coord| singly.paint(&[coord], thing));
        assert_eq!(together.pieces(), singly.pieces(), "{thing}");
        assert_eq!(together.into_text(), singly.into_text(), "{thing}");
    }
}

#[test]
fn bays_and_refuges_are_added_moved_copied_and_erased_as_pieces() {
    let (text, _) = edited(HALL, |document| {
        (0..2).for_each(|_| _ = document.add_piece("refuges", [1.0, 1.0, 3.0, 2.0]));
        document.move_piece(PieceId::Table("refuges", 0), [0.75, 0.25]);
        document.paste(&document.copy(Region::between((3, 1), (4, 1))), (13, 1));
    });
    assert!(text.contains("bays = [[4, 1], [14, 1]]\n") && text.contains("refuges = [[2, 1]]\n"));
    let (text, _) = edited(&text, |document| document.erase(&[(2, 1), (14, 1)]));
    assert_eq!(text, HALL.replace("...LLL..........", "...LLL.......LL."));
}
