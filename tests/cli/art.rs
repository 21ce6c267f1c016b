//! A level's own art, in each command.

use crate::support::*;
use levelproof_formats::art::Images;
use levelproof_formats::{Disk, Reader, Target};
use levelproof_game::Pack;
use levelproof_render::{Canvas, Colour, Rect, decode_png, encode_png};
use serde_json::{Value, json};
use std::fs;

const USED: Colour = [201, 7, 113, 255];
const UNUSED: Colour = [3, 199, 77, 255];

const GAME: &str = "game = 'jumper'\nstart = [0, 1]\ngoal = [5, 1]\n[movement]\ncollider = [12, 14]\n\
                    [legend]\n'layer:Ground' = 'wall'\n";

const MAP: &str = r#"<map orientation="orthogonal" width="6" height="3" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
<layer name="Ground" width="6" height="3"><data encoding="csv">0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1</data></layer>
</map>"#;

fn without_image() -> Project {
    Project::with(&[("levelproof.toml", GAME), ("a.tmx", MAP), ("b.tmx", MAP)])
}

fn with_image() -> Project {
    let (project, mut sheet) = (without_image(), Canvas::new(32, 16, UNUSED));
    sheet.fill(Rect::new(0, 0, 16, 16), USED);
    encode_png(&sheet, fs::File::create(project.path("tiles.png")).unwrap()).unwrap();
    project
}

fn picture(project: &Project, flags: &[&str]) -> Canvas {
    project.run(&[&["render", "a.tmx", "--out", "out/a.png"], flags].concat());
    decode_png(&fs::read(project.path("out/a.png")).unwrap()).unwrap()
}

fn has(canvas: &Canvas, colour: Colour) -> bool {
    canvas.rgba().as_chunks().0.contains(&colour)
}

#[test]
fn a_picture_has_the_levels_tiles_unless_they_are_missing_or_not_wanted() {
    let project = with_image();
    assert!(has(&picture(&project, &[]), USED));
    let plain = picture(&project, &["--no-art"]);
    assert!(!has(&plain, USED));
    assert!(plain == picture(&without_image(), &[]));
}

#[test]
fn a_missing_image_is_told_once_and_never_by_a_check() {
    let project = without_image();
    let report = project.run(&["report", ".", "--out", "out/a.html"]);
    assert_eq!(
        (report.code, report.errors.matches("tiles.png").count()),
        (0, 1),
        "{}",
        report.errors
    );
    for command in ["check", "solve"] {
        let run = project.run(&[command, "."]);
        assert!(run.code == 0 && !(run.out + &run.errors).contains("tiles.png"));
    }
}

fn packed(project: &Project) -> String {
    let reader = Reader::new(&Disk, &[]).with_art();
    let mut collection = reader.read(&Target::new(project.path("a.tmx"), None));
    Images::default().dress(collection.levels[0].as_mut().unwrap(), &Disk);
    Pack::new("game", &collection).unwrap().to_json()
}

#[test]
fn a_pack_holds_only_the_pixels_that_are_placed() {
    let json = packed(&with_image());
    assert!(!json.contains("tiles"));
    let pack = Pack::from_json(&json).unwrap();
    let collection = pack.read().unwrap();
    let art = collection.levels[0].as_ref().unwrap().art().unwrap();
    assert_eq!((art.images.len(), art.placements.len()), (1, 6));
    assert_eq!(art.images[0].pixels(), [USED; 256]);
    assert_eq!(
        serde_json::from_str::<Value>(&json).unwrap()["pictures"].as_array().unwrap().len(),
        1
    );
    assert!(Pack::new("game", &collection).unwrap().plays_like(&pack));
    assert!(!packed(&without_image()).contains("\"art\""));
}

#[test]
fn a_pack_with_damaged_art_is_refused() {
    let whole: Value = serde_json::from_str(&packed(&with_image())).unwrap();
    for (place, value) in [
        ("/pictures/0", json!(7)),
        ("/layout/cell/1", json!(0)),
        ("/layout/placements/0/sprite", json!(9)),
        ("/layout/sprites/0/frames", json!([])),
        ("/layout/sprites/0/across/0", json!(1e30)),
    ] {
        let mut pack = whole.clone();
        *pack.pointer_mut(&format!("/levels/0/art{place}")).unwrap() = value;
        let problem = Pack::from_json(&pack.to_string()).unwrap().read().err().unwrap();
        assert!(problem.cause.contains("damaged"), "{place}");
    }
}
