//! A Godot scene, which is only looked at.

use crate::support::{Folder, blueprint};
use levelproof_editor_core::{FileRole, Workspace};

/// `level.tscn`, and then each other file under its name.
const FILES: &str = include_str!("../../../../../tests/cli/maps/godot4.files");

#[test]
fn a_scene_is_read_only_and_follows_every_file_that_it_uses() {
    let all = format!("level.tscn\n{FILES}").replace('\r', "");
    let files: Vec<_> = all.split("\n%%% ").map(|file| file.split_once('\n').unwrap()).collect();
    let folder = Folder::with(&files);
    let mut workspace = folder.open("level.tscn");
    assert_eq!((workspace.edit(FileRole::Level, |_| ()), workspace.stem()), (None, None));
    workspace.save().unwrap();
    assert_eq!(folder.read("level.tscn"), files[0].1);

    let mut change = |name: &str, old: &str, new: &str| {
        let shown =
            |workspace: &Workspace| blueprint(&workspace.deferred_level()().unwrap()).clone();
        let before = shown(&workspace);
        folder.write(name, folder.read(name).replace(old, new));
        workspace.poll();
        [before, shown(&workspace)]
    };
    let [before, after] = change("player.gd", "300.0", "400.25");
    assert!(before.movement.jump_height() < after.movement.jump_height());
    let [before, after] = change("tiles.tres", "8, 8, -8, 8)", "8, 0, -8, 0.0)");
    let height = |wall: &levelproof_platform::Area| wall.bottom - wall.top;
    assert_eq!(height(&before.walls[0]), 2 * height(&after.walls[0]));
    let [before, after] = change("coin.tscn", "10.0", "5.0");
    assert_eq!(height(&before.pickups[0]), 2 * height(&after.pickups[0]));
}
