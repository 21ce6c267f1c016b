//! Where our art stands in, and where it must not.

use crate::support::*;
use levelproof_render::{Canvas, Colour};

fn bare(name: &str, column: i32, row: i32, width: i32) -> String {
    let (x, y, width) = (column * 16, row * 16, width * 16);
    format!(r#"<object name="{name}" x="{x}" y="{y}" width="{width}" height="16"/>"#)
}

/// Whether a cell is all of one colour.
fn is_plain(canvas: &Canvas, column: i32, row: i32, colour: Colour) -> bool {
    (0..256).all(|index| canvas.pixel(column * 16 + index % 16, row * 16 + index / 16) == colour)
}

#[test]
fn collision_over_painted_ground_is_not_drawn_and_over_sky_it_is() {
    let sky = (0..6).flat_map(|row| row_of(row, 3));
    let scenery = layer(r#"name="Scenery""#, &sky.chain(row_of(5, 2)).collect::<Vec<_>>());
    let hidden = layer(r#"name="Ground" visible="0""#, &[row_of(5, 1), vec![(8, 1, 1)]].concat());
    let clear = layer(r#"name="Ground""#, &[row_of(5, 8), vec![(8, 1, 8)]].concat());
    let rectangles = bare("Wall", 0, 5, 12) + &bare("Wall", 8, 1, 1);
    let others = [bare("Spikes", 3, 4, 1), bare("Coin", 5, 2, 1), bare("Wall", 6, 4, 1)].concat();
    for (layer, objects) in [(&*hidden, ""), (&*clear, ""), ("", &*rectangles)] {
        let text = map(&format!("{TILESET}{scenery}{layer}{}", cast(&(others.clone() + objects))));
        let canvas = Project::new(JUMPER).with("a.tmx", text).draw("a.tmx");
        assert!((0..12).all(|column| is_plain(&canvas, column, 5, GREEN)));
        assert!(is_plain(&canvas, 1, 1, BLUE));
        for (column, row) in [(8, 1), (3, 4), (5, 2), (6, 4), (11, 4)] {
            assert!(!is_plain(&canvas, column, row, BLUE), "nothing is at {column}, {row}");
        }
        assert_ne!(at(&canvas, 8, 1), RED);
    }
}

#[test]
fn what_has_a_missing_or_damaged_image_is_ours_and_the_rest_is_theirs() {
    let other =
        TILESET.replace("firstgid=\"1\"", "firstgid=\"11\"").replace("tiles.png", "other.png");
    let project = Project::new(JUMPER).with("a.tmx", hall(&other, &object("Spikes", 11, 4, 4)));
    let cut_short = png(&sheet(0, 0))[..60].to_vec();
    let mut huge = b"BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0".to_vec();
    huge.extend([9_000_u32, 9_000, 24 << 16 | 1, 0, 0, 0, 0, 0, 0].map(u32::to_le_bytes).concat());
    for (bytes, cause) in [
        (None, "no such file"),
        (Some(cut_short), "it is damaged"),
        (Some(b"secret = 1".to_vec()), "it is not a PNG"),
        (Some(huge), "9000×9000 pixels"),
        (Some(png(&Canvas::new(8, 8, RED))), "a tile lies outside it"),
    ] {
        let project = bytes.into_iter().fold(project.clone(), |all, it| all.with("other.png", it));
        let (level, warning) = project.read("a.tmx");
        let (canvas, warning) = (draw(&level), warning.unwrap());
        assert!(warning.file == "other.png" && warning.cause.contains(cause), "{warning:?}");
        assert!(!is_plain(&canvas, 4, 4, BLACK));
        assert!(is_plain(&canvas, 4, 5, CYAN));
    }
}

#[test]
fn a_level_with_none_of_its_images_is_all_ours_and_plays_the_same() {
    let whole = Project::new(JUMPER).with("a.tmx", hall("", ""));
    let (level, warning) = whole.clone().with("tiles.png", "").read("a.tmx");
    assert!(level.art().is_none() && warning.is_some());
    assert_eq!(level.fingerprint(), whole.read("a.tmx").0.fingerprint());
}

#[test]
fn art_with_no_background_has_one_plain_colour_that_it_stands_out_from() {
    let backdrop = |tiles: Colour| {
        let text = hall("", "").replace(r##"backgroundcolor="#000000""##, "");
        let project = Project::new(JUMPER).with("tiles.png", png(&Canvas::new(128, 16, tiles)));
        let canvas = project.with("a.tmx", text).draw("a.tmx");
        let colour = at(&canvas, 0, 0);
        assert!((0..36).all(|cell| is_plain(&canvas, cell % 12, cell / 12, colour)));
        colour
    };
    let (behind_dark, behind_white) = (backdrop([40, 40, 60, 255]), backdrop([255; 4]));
    assert!(behind_dark[1] > 128 && behind_white[1] < 64);
    assert_eq!(backdrop(behind_dark), behind_white);
}

#[test]
fn an_image_with_a_path_from_another_machine_is_found_near_the_map() {
    let drawn = |path: &str| {
        let text = hall("", "").replace("tiles.png", path);
        let project = Project::new(JUMPER).with("gfx/tiles.png", png(&Canvas::new(128, 16, RED)));
        at(&project.with("a.tmx", text).draw("a.tmx"), 4, 5)
    };
    for path in [r"gfx\tiles.png", r"C:\Users\Ann\game\gfx\tiles.png", "/home/ann/gfx/tiles.png"] {
        assert_eq!(drawn(path), RED, "{path}");
    }
    for path in ["../../Downloads/tiles.png", "D:/Art/TILES.PNG"] {
        assert_eq!(drawn(path), CYAN, "{path}");
    }
}

#[test]
fn a_long_enemy_with_no_picture_is_a_row_of_ours() {
    let game = format!("{JUMPER}\"name:Saw\" = {{ thing = \"enemy\", by = [0, 0] }}\n");
    let saw = r#"<object name="Saw" x="48" y="32" width="96" height="16"/>"#;
    let canvas = Project::new(&game).with("a.tmx", hall("", saw)).draw("a.tmx");
    let beetle = |index: i32| -> Vec<_> {
        let pixels = (16..48).flat_map(|y| (4..20).map(move |x| (48 + 24 * index + x, y)));
        pixels.map(|(x, y)| canvas.pixel(x, y)).collect()
    };
    assert!(beetle(0).iter().any(|&colour| colour != BLACK));
    assert!((1..4).all(|index| beetle(index) == beetle(0)));
}
