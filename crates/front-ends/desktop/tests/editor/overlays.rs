use crate::designer::Designer;
use eframe::egui::Key;
use std::fs::{create_dir, read_to_string, write};

#[test]
fn a_heatmap_colours_the_cells_where_testers_undid_and_goes_stale_with_a_change() {
    const CELLAR: &str = "game = 'sokoban'\nmap = '''\n#######\n#@ $ o#\n#     #\n#######\n'''";
    // Its tester undoes at column 3, row 2, and never comes to column 5, row 2.
    const RUN: &str =
        include_str!("../../../../analysis/playtest/tests/recordings/samples/push-1.toml");
    let folder = tempfile::tempdir().unwrap();
    let runs = folder.path().join("runs");
    create_dir(&runs).unwrap();
    write(runs.join("one.toml"), RUN).unwrap();
    let mut designer = Designer::with_level(&folder.path().join("a.toml"), CELLAR);
    designer.waits_for("Beatable");
    let colours = |it: &Designer| [3.5, 5.5, 1.5].map(|column| it.colour_at(column, 2.5));
    let plain = colours(&designer);
    // A heatmap dims all but its spots.
    let glowing = |it: &Designer| [0, 1, 2].map(|index| colours(it)[index].r() > plain[index].r());

    designer.clicks("Setbacks");
    assert!(designer.sees("Heatmap: name the folder"));
    designer.types("Recordings", runs.to_str().unwrap());
    designer.waits_for("Heatmap: 1 run with assists");
    assert_eq!(glowing(&designer), [true, false, false]);
    designer.clicks("Paths");
    assert_eq!(glowing(&designer), [true, false, true]);
    designer.paints("Wall", (4, 2));
    designer.waits_for("Heatmap: stale");
}

#[test]
fn an_ldtk_project_is_read_only_has_overlays_and_follows_its_own_editor() {
    const CAVE: &str = include_str!("../../../../../tests/cli/maps/cave.ldtk");
    const GAME: &str = "game = 'jumper'\n[movement]\ncollider = [10, 14]\nrun_speed = 120\n[legend]
'layer:Collisions' = 'wall'\n'class:Player' = 'start'\n'class:Exit' = 'exit'\n";
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("cave.ldtk");
    write(folder.path().join("levelproof.toml"), GAME).unwrap();
    let mut designer = Designer::with_level(&file, CAVE);
    designer.waits_for("1. unbeatable");
    assert!(designer.sees("Read-only") && !designer.sees("Brush"));
    designer.drags((12, 9), (12, 9));
    [Key::X, Key::Delete].into_iter().for_each(|key| designer.presses(key));
    assert!(designer.saves(&file) == CAVE && !designer.sees("unsaved"));

    let shapes = designer.shapes().count();
    designer.clicks("Reachable");
    designer.points_at(8.5, 8.5);
    assert!(designer.shapes().count() > shapes);
    designer.clicks("Jump arcs");
    assert!(designer.sees("running: "));

    let (gap, narrowed) = (
        designer.colour_at(12.5, 10.5),
        CAVE.replace("1,0,0,0,0,0,0,0,0,", &"1,".repeat(9)) + "\n",
    );
    write(&file, &narrowed).unwrap();
    designer.waits_for("Reloaded");
    designer.waits_for("Beatable");
    assert!(designer.colour_at(12.5, 10.5) != gap && !designer.sees("no solution"));
    assert_eq!(read_to_string(&file).unwrap(), narrowed);
}

#[test]
fn the_pushes_that_lose_follow_the_moves_that_are_tried() {
    const YARD: &str =
        "game = 'sokoban'\nmap = '''\n#######\n#     #\n#  $o #\n# @   #\n#######\n'''";
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.toml");
    let mut designer = Designer::with_level(&file, YARD);
    designer.waits_for("Beatable");
    designer.clicks("Pushes");
    designer.waits_for("Loses: 2");
    designer.waits_for("Can still win: 2");

    [Key::ArrowRight, Key::ArrowUp].into_iter().for_each(|key| designer.presses(key));
    designer.waits_for("Lost: this crate can never be pushed to a target");
    designer.waits_for("Not known: 0");
    assert!(designer.sees("Can still win: 0") && designer.sees("Beatable"));
    designer.presses(Key::Backspace);
    designer.waits_for("Can still win: 2");
    designer.presses(Key::Escape);
    designer.waits_for("The arrow keys play from here");
    assert_eq!(designer.saves(&file), YARD);

    designer.paints("Wall", (2, 2));
    designer.waits_for("This crate can never be pushed to a target");
    let marked = designer.shapes().count();
    designer.clicks("Cause");
    assert!(designer.shapes().count() < marked);
}
