//! Puzzles that were drawn in an editor.

use crate::support::*;
use levelproof_push::{Direction, Play};
use levelproof_render::{Canvas, Rect, Stage};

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
    let mut stage =
        Stage::new(start.clone(), entry.game.settings.theme).with_art(entry.art.as_ref());
    let board = |stage: &Stage| {
        let mut canvas = Canvas::new(192, 96, BLACK);
        stage.draw(&mut canvas, None);
        canvas
    };
    let mut play = start.clone();
    for _ in 0..3 {
        let action = play.step(Direction::Right).unwrap();
        stage.act(action, play.clone(), 0);
    }
    let canvas = board(&stage);
    assert_eq!([2, 3, 5, 6].map(|column| at(&canvas, column, 2)), [BLUE, BLUE, PINK, RED]);
    assert_eq!(extent(&canvas, GREEN), Some(Rect::new(80, 48, 16, 16)));
    stage.jump_to(start);
    assert_eq!(extent(&board(&stage), RED), Some(Rect::new(48, 32, 16, 16)));
}
