//! What LDtk shows.

use crate::support::*;
use levelproof_render::{Canvas, Rect};

const GAME: &str = r#"game = "jumper"
goal = [11, 4]
[movement]
collider = [12, 14]
[legend]
"value:Walls=1" = "wall"
"layer:Front" = "ignore"
"layer:Back" = "ignore"
"class:Player" = "start"
"class:Bridge" = "ignore"
"#;

fn tile(column: i32, row: i32, number: i32, more: &str) -> String {
    let (x, y, left) = (column * 16, row * 16, number * 16);
    format!(r#"{{"px": [{x}, {y}], "src": [{left}, 0], "t": {number} {more}}}"#)
}

fn tiles(name: &str, more: &str, tiles: &[String]) -> String {
    format!(
        r#"{{"__identifier": "{name}", "__type": "Tiles", "__gridSize": 16, "__tilesetDefUid": 1,
        "gridTiles": [{}] {more}}}"#,
        tiles.join(",")
    )
}

/// The values of row 5 have the tiles `Back`, and one more in row 1 has none.
fn drawn() -> Canvas {
    let values = (0..72).map(|cell| if cell >= 60 || cell == 20 { "1" } else { "0" });
    let walls = format!(
        r#"{{"__identifier": "Walls", "__type": "IntGrid", "layerDefUid": 2, "__gridSize": 16,
        "__cWid": 12, "__cHei": 6, "intGridCsv": [{}]}}"#,
        values.collect::<Vec<_>>().join(",")
    );
    let entities = r#"{"__identifier": "Things", "__type": "Entities", "__gridSize": 16, "entityInstances": [
        {"__identifier": "Player", "px": [8, 80], "__pivot": [0.5, 1], "width": 16, "height": 32,
         "__tile": {"tilesetUid": 1, "x": 80, "y": 0, "w": 16, "h": 16}},
        {"__identifier": "Bridge", "defUid": 3, "px": [48, 48], "__pivot": [0, 0], "width": 32, "height": 16,
         "__tile": {"tilesetUid": 1, "x": 96, "y": 0, "w": 16, "h": 16}}]}"#;
    let front = [tile(0, 0, 1, ""), tile(1, 0, 6, r#", "f": 1"#), tile(2, 0, 0, r#", "a": 0.5"#)];
    let back: Vec<_> =
        (0..12).map(|column| tile(column, 5, 4, "")).chain([tile(0, 0, 0, "")]).collect();
    let layers = [
        tiles("Front", r#", "visible": false"#, &[tile(5, 0, 0, "")]),
        entities.to_owned(),
        walls,
        tiles("Front", "", &front),
        tiles("Back", "", &back),
    ];
    let project = format!(
        r##"{{"defs": {{"tilesets": [{{"uid": 1, "relPath": "tiles.png", "tileGridSize": 16}}],
        "entities": [{{"uid": 3, "tileRenderMode": "Repeat"}}],
        "layers": [{{"uid": 2, "intGridValues": [{{"value": 1, "color": "#fafa00"}}]}}]}},
        "levels": [{{"identifier": "One", "pxWid": 192, "pxHei": 96, "__bgColor": "#000000",
        "bgRelPath": "far.png", "__bgPos": {{"topLeftPx": [96, 32], "scale": [2, 2], "cropRect": [0, 0, 4, 3]}},
        "layerInstances": [{}]}}]}}"##,
        layers.join(",")
    );
    let far = png(&Canvas::new(9, 9, [9, 9, 9, 255]));
    Project::new(GAME).with("far.png", far).with("a.ldtk", project).draw("a.ldtk")
}

#[test]
fn layers_tiles_entities_and_the_background_are_as_ldtk_shows_them() {
    let canvas = drawn();
    assert_eq!([0, 2, 5].map(|column| at(&canvas, column, 0)), [GREEN, [125, 0, 0, 255], BLACK]);
    assert_eq!(quarters(&canvas, 1, 0), [GREEN, RED, RED, BLUE]);
    assert_eq!(extent(&canvas, PINK), Some(Rect::new(0, 64, 16, 16)));
    assert_eq!([3, 4].map(|column| quarters(&canvas, column, 3)), [[RED, GREEN, BLUE, RED]; 2]);
    assert_eq!(extent(&canvas, [9, 9, 9, 255]), Some(Rect::new(96, 32, 8, 6)));
}

#[test]
fn a_value_has_its_colour_only_where_no_tile_shows_it() {
    let canvas = drawn();
    assert_eq!(extent(&canvas, YELLOW), Some(Rect::new(128, 16, 16, 16)));
    assert_eq!(extent(&canvas, CYAN), Some(Rect::new(0, 80, 192, 16)));
}
