//! Puzzles that were drawn in an editor.

use crate::support::*;
use levelproof_push::{Direction, Play};
use levelproof_render::{Canvas, PushScene, Rect};

const GAME: &str = r#"game = "sokoban"
[legend]
"tile:5" = "wall"
"tile:6" = "start"
"tile:1" = "crate"
"tile:2" = "crate"
"tile:4" = "target"
"tile:3" = "floor"
"name:Target" = "target"
"#;

/// All in one layer, on a blue floor.
fn project() -> Project {
    let floor = (1..5).flat_map(|row| row_of(row, 3));
    let sides = (0..6).flat_map(|row| [(0, row, 5), (11, row, 5)]);
    let walls = row_of(0, 5).into_iter().chain(row_of(5, 5)).chain(sides);
    let things = [(2, 2, 6), (3, 2, 1), (5, 3, 2), (8, 2, 4)];
    let board = layer(r#"name="Board""#, &floor.chain(walls).chain(things).collect::<Vec<_>>());
    let bare = r#"<objectgroup><object name="Target" x="128" y="48" width="16" height="16"/></objectgroup>"#;
    Project::new(GAME).with("a.tmx", map(&format!("{TILESET}{board}{bare}")))
}

#[test]
fn a_board_is_in_its_own_tiles_with_ours_for_a_bare_target() {
    let canvas = project().draw("a.tmx");
    assert_eq!(
        [0, 1, 2, 3, 8].map(|column| at(&canvas, column, 2)),
        [CYAN, BLUE, PINK, RED, YELLOW]
    );
    assert!((0..256).any(|index| canvas.pixel(128 + index % 16, 48 + index / 16) != BLUE));
}

#[test]
fn each_crate_keeps_its_picture_through_pushes_and_undo_and_leaves_floor_behind() {
    let entry = project().read("a.tmx").0.into_push().unwrap();
    let start = Play::new(entry.level.clone());
    let mut scene =
        PushScene::new(start.clone(), entry.game.settings.theme).with_art(entry.art.as_ref());
    let board = |scene: &PushScene| {
        let mut canvas = Canvas::new(192, 96, BLACK);
        scene.draw(&mut canvas, None);
        canvas
    };
    let mut play = start.clone();
    for _ in 0..3 {
        let action = play.step(Direction::Right).unwrap();
        scene.act(action, play.clone(), 0);
    }
    let canvas = board(&scene);
    assert_eq!([2, 3, 5, 6].map(|column| at(&canvas, column, 2)), [BLUE, BLUE, PINK, RED]);
    assert_eq!(extent(&canvas, GREEN), Some(Rect::new(80, 48, 16, 16)));
    scene.jump_to(start);
    assert_eq!(extent(&board(&scene), RED), Some(Rect::new(48, 32, 16, 16)));
}

/// Walls are values with auto-layer tiles, and the rest are entities. The target has no tile.
fn ldtk_project() -> Project {
    let is_wall = |cell: i32| !(12..60).contains(&cell) || [0, 11].contains(&(cell % 12));
    let values: Vec<_> = (0..72).map(|cell| u8::from(is_wall(cell))).collect();
    let tile = |cell: i32| {
        let (x, y, number) = (cell % 12 * 16, cell / 12 * 16, if is_wall(cell) { 4 } else { 2 });
        format!(r#"{{"px": [{x}, {y}], "src": [{}, 0], "t": {number}}}"#, number * 16)
    };
    let tiles = (0..72).map(tile).collect::<Vec<_>>().join(",");
    let entity = |(name, column, left): (&str, i32, Option<i32>)| {
        let tile = left.map_or("null".to_owned(), |x| {
            format!(r#"{{"tilesetUid": 1, "x": {x}, "y": 0, "w": 16, "h": 16}}"#)
        });
        format!(
            r#"{{"__identifier": "{name}", "px": [{}, 48], "__pivot": [0.5, 1], "width": 16,
            "height": 16, "__tile": {tile}}}"#,
            column * 16 + 8
        )
    };
    let things = [("Player", 2, Some(80)), ("Crate", 3, Some(0)), ("Target", 8, None)];
    let project = format!(
        r##"{{"defs": {{"tilesets": [{{"uid": 1, "relPath": "tiles.png", "tileGridSize": 16}}],
        "layers": [{{"uid": 2, "intGridValues": [{{"value": 1, "color": "#fafa00"}}]}}]}},
        "levels": [{{"identifier": "One", "pxWid": 192, "pxHei": 96, "layerInstances": [
        {{"__identifier": "Things", "__type": "Entities", "__gridSize": 16, "entityInstances": [{}]}},
        {{"__identifier": "Walls", "__type": "IntGrid", "layerDefUid": 2, "__gridSize": 16,
        "__tilesetDefUid": 1, "__cWid": 12, "__cHei": 6, "intGridCsv": {values:?},
        "autoLayerTiles": [{tiles}]}}]}}]}}"##,
        things.map(entity).join(",")
    );
    let game = r#"game = "sokoban"
[legend]
"value:Walls=1" = "wall"
"class:Player" = "start"
"class:Crate" = "crate"
"class:Target" = "target"
"#;
    Project::new(game).with("a.ldtk", project)
}

#[test]
fn a_board_from_ldtk_is_in_its_own_tiles_and_its_entities_move() {
    let canvas = ldtk_project().draw("a.ldtk");
    assert_eq!([0, 1, 2, 3].map(|column| at(&canvas, column, 2)), [CYAN, BLUE, PINK, RED]);
    assert!((0..256).any(|index| canvas.pixel(128 + index % 16, 32 + index / 16) != BLUE));
    assert_eq!(extent(&canvas, YELLOW), None, "a value's colour is not drawn over its tiles");

    let entry = ldtk_project().read("a.ldtk").0.into_push().unwrap();
    let mut play = Play::new(entry.level.clone());
    let mut scene =
        PushScene::new(play.clone(), entry.game.settings.theme).with_art(entry.art.as_ref());
    for _ in 0..3 {
        let action = play.step(Direction::Right).unwrap();
        scene.act(action, play.clone(), 0);
    }
    let mut canvas = Canvas::new(192, 96, BLACK);
    scene.draw(&mut canvas, None);
    assert_eq!([2, 3, 5, 6].map(|column| at(&canvas, column, 2)), [BLUE, BLUE, PINK, RED]);
}
