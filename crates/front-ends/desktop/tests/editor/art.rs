//! An imported map in its own tiles.

use crate::designer::Designer;
use eframe::egui::Color32;
use levelproof_render::{Canvas, encode_png};
use std::fs::{File, create_dir_all, write};
use tempfile::TempDir;

const TILE: Color32 = Color32::from_rgb(201, 7, 113);
const MAP: &str = r#"<map orientation="orthogonal" width="6" height="3" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
<layer name="Ground" width="6" height="3"><data encoding="csv">0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1</data></layer>
</map>"#;
const ENDS: &str = "start = [0, 1]\ngoal = [5, 1]";

fn project(ends: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    create_dir_all(folder.path().join(".home")).unwrap();
    let game = format!(
        "game = 'jumper'\n{ends}\n[movement]\ncollider = [12, 14]\n[legend]\n'layer:Ground' = 'wall'"
    );
    write(folder.path().join("levelproof.toml"), game).unwrap();
    write(folder.path().join("a.tmx"), MAP).unwrap();
    folder
}

#[test]
fn a_map_is_in_its_own_tiles_even_with_no_start_until_that_is_switched_off() {
    for ends in [ENDS, ""] {
        let folder = project(ends);
        let image = File::create(folder.path().join("tiles.png")).unwrap();
        encode_png(&Canvas::new(16, 16, TILE.to_array()), image).unwrap();
        let mut designer = Designer::editing(&folder.path().join("a.tmx"));
        designer.wait(3);
        assert_eq!(designer.colour_at(2.5, 2.5), TILE);
        designer.clicks("Own art");
        designer.wait(3);
        assert_ne!(designer.colour_at(2.5, 2.5), TILE);
    }
}

#[test]
fn a_missing_image_is_named() {
    let folder = project(ENDS);
    let mut designer = Designer::editing(&folder.path().join("a.tmx"));
    let image = folder.path().join("tiles.png");
    designer.waits_for(&format!("{}: this image cannot be shown: no such file", image.display()));
    assert!(!designer.sees("Own art"));
}
