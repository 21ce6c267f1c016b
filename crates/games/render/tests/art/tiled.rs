//! What Tiled shows.

use crate::support::*;
use levelproof_render::{Canvas, Rect};

const SCENERY: &str = r#"name="Scenery""#;

fn drawn(more: &str, objects: &str) -> Canvas {
    Project::new(JUMPER).with("a.tmx", hall(more, objects)).draw("a.tmx")
}

#[test]
fn tiles_are_flipped_and_turned() {
    let (across, down, swapped) = (1 << 31, 1 << 30, 1 << 29);
    let numbers = [0, across, down, swapped, swapped | across].map(|flips| 7 | flips);
    let cells: Vec<_> = numbers.into_iter().enumerate().map(|(x, it)| (x, 0, it)).collect();
    let canvas = drawn(&layer(SCENERY, &cells), "");
    assert_eq!(quarters(&canvas, 0, 0), [RED, GREEN, BLUE, RED]);
    assert_eq!(quarters(&canvas, 1, 0), [GREEN, RED, RED, BLUE]);
    assert_eq!(quarters(&canvas, 2, 0), [BLUE, RED, RED, GREEN]);
    assert_eq!(quarters(&canvas, 3, 0), [RED, BLUE, GREEN, RED]);
    assert_eq!(quarters(&canvas, 4, 0), [BLUE, RED, RED, GREEN]);
    assert_eq!(extent(&canvas, CYAN), Some(Rect::new(0, 80, 192, 16)));
}

#[test]
fn layers_keep_their_order_visibility_opacity_tint_and_offset() {
    let layers = [
        layer(SCENERY, &[(0, 0, 1), (1, 0, 1)]),
        layer(SCENERY, &[(1, 0, 2)]),
        layer(r#"name="Scenery" visible="0""#, &[(0, 0, 3)]),
        format!(r#"<group visible="0">{}</group>"#, layer(SCENERY, &[(2, 0, 3)])),
        format!(
            r#"<group opacity="0.5" offsetx="16">{}</group>"#,
            layer(r##"name="Scenery" tintcolor="#ff0000" offsety="16""##, &[(3, 0, 4)])
        ),
    ];
    let canvas = drawn(&layers.concat(), "");
    assert_eq!([0, 1, 2, 3].map(|column| at(&canvas, column, 0)), [RED, GREEN, BLACK, BLACK]);
    assert_eq!(at(&canvas, 4, 1), [125, 0, 0, 255]);
}

#[test]
fn a_tileset_file_may_have_margins_a_clear_colour_and_an_offset() {
    let tileset = r##"{"type": "tileset", "name": "far", "tilewidth": 16, "tileheight": 16, "margin": 3,
        "spacing": 2, "image": "../far.png", "transparentcolor": "#0000fa", "tileoffset": {"x": 0, "y": 16}}"##;
    let more = r#"<tileset firstgid="11" source="sets/far.tsj"/>"#.to_owned();
    let project = Project::new(JUMPER)
        .with("sets/far.tsj", tileset)
        .with("far.png", png(&sheet(3, 2)))
        .with("a.tmx", hall(&(more + &layer(SCENERY, &[(0, 0, 17), (2, 0, 14)])), ""));
    let canvas = project.draw("a.tmx");
    assert_eq!(quarters(&canvas, 0, 1), [RED, GREEN, BLACK, RED]);
    assert_eq!(extent(&canvas, YELLOW), Some(Rect::new(32, 16, 16, 16)));
}

#[test]
fn a_large_tile_of_a_collection_stands_on_its_cell_and_an_image_layer_repeats() {
    let more = r#"<tileset firstgid="11" name="props" tilewidth="32" tileheight="48">
        <tile id="2"><image source="TREE.png" width="32" height="48"/></tile></tileset>
        <imagelayer name="Scenery" offsetx="5" offsety="2" repeatx="1"><image source="band.png"/></imagelayer>"#;
    let project = Project::new(JUMPER)
        .with("tree.png", png(&Canvas::new(32, 48, GREEN)))
        .with("band.png", png(&Canvas::new(20, 3, BLUE)))
        .with("a.tmx", hall(&(more.to_owned() + &layer(SCENERY, &[(4, 3, 13)])), ""));
    let canvas = project.draw("a.tmx");
    assert_eq!(extent(&canvas, GREEN), Some(Rect::new(64, 16, 32, 48)));
    assert_eq!(extent(&canvas, BLUE), Some(Rect::new(0, 2, 192, 3)));
}

#[test]
fn an_image_one_pixel_wide_repeats_with_no_gaps() {
    let strip =
        r#"<imagelayer name="Scenery" repeatx="1"><image source="strip.png"/></imagelayer>"#;
    let project = Project::new(JUMPER)
        .with("strip.png", png(&Canvas::new(1, 4, BLUE)))
        .with("a.tmx", hall(strip, ""));
    let canvas = project.draw("a.tmx");
    assert!((0..192).all(|x| canvas.pixel(x, 3) == BLUE && canvas.pixel(x, 4) == BLACK));
}

#[test]
fn tile_objects_are_sized_turned_hidden_and_sorted_by_height() {
    let template = r#"<template><tileset firstgid="1" source="tiles.tsx"/>
        <object gid="4" width="8" height="8"/></template>"#;
    let objects = r#"<objectgroup name="Scenery">
        <object gid="1" x="32" y="16" width="32" height="8" rotation="90"/>
        <object gid="1" x="160" y="16" width="16" height="16" visible="0"/>
        <object gid="2" x="80" y="40" width="16" height="16"/>
        <object gid="3" x="80" y="32" width="16" height="16"/>
        <object template="spark.tx" x="128" y="32"/></objectgroup>"#;
    let project = Project::new(JUMPER)
        .with("tiles.tsx", TILESET.replace("firstgid=\"1\"", "objectalignment=\"center\""))
        .with("spark.tx", template)
        .with("a.tmx", hall(objects, ""));
    let canvas = project.draw("a.tmx");
    assert_eq!(extent(&canvas, RED), Some(Rect::new(32, 16, 8, 32)));
    assert_eq!(extent(&canvas, GREEN), Some(Rect::new(80, 24, 16, 16)));
    assert_eq!(extent(&canvas, BLUE), Some(Rect::new(80, 16, 16, 8)));
    assert_eq!(extent(&canvas, YELLOW), Some(Rect::new(124, 28, 8, 8)));
}

#[test]
fn each_map_of_a_joined_world_is_drawn_in_its_place_on_its_own_colour() {
    let ground = layer(r#"name="Ground""#, &row_of(5, 2));
    let coin = format!("<objectgroup>{}</objectgroup>", object("Coin", 4, 2, 4));
    let world = r#"{"type": "world", "maps": [{"fileName": "a.tmx", "x": -192, "y": 0},
        {"fileName": "b.tmx", "x": 0, "y": 0}]}"#;
    let project = Project::new(&format!("join_levels = true\n{JUMPER}"))
        .with("a.tmx", hall("", ""))
        .with("b.tmx", map(&format!("{TILESET}{ground}{coin}")).replace("#000000", "#0000fa"))
        .with("all.world", world);
    let canvas = project.draw("all.world");
    assert_eq!([at(&canvas, 5, 0), at(&canvas, 5, 5)], [BLACK, CYAN]);
    assert_eq!([at(&canvas, 17, 0), at(&canvas, 17, 5)], [BLUE, GREEN]);
    assert_eq!(quarters(&canvas, 14, 4), [YELLOW; 4]);
}
