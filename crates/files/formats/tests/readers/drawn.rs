//! Small Tiled and LDtk files, and their levels in pixels.

use crate::support::{Memory, RULES, only_platform};
use levelproof_formats::{Collection, Reader, Target};
use levelproof_platform::{Area, Blueprint, Level, PIXEL, Run};

/// A small player who starts in the top left cell. A legend may follow it.
pub const GAME: &str = "game = 'jumper'\nstart = [0, 0]\ngoal = 'right-edge'\n\
                        [movement]\ncollider = [4, 4]\n[legend]\n";

/// Reads the first of the files, with `game` as the game file beside it.
pub fn read_with(game: &str, files: &[(&str, &str)]) -> Collection {
    let all = files.iter().copied().chain([("levelproof.toml", game)]);
    let all: Vec<_> = all.map(|(name, text)| (name, text.as_bytes())).collect();
    Reader::new(&Memory(&all), &RULES).read(&Target::new(files[0].0, None))
}

#[track_caller]
pub fn plan_with(game: &str, files: &[(&str, &str)]) -> Blueprint {
    only_platform(read_with(game, files)).unwrap().level.blueprint().clone()
}

#[track_caller]
pub fn plan(legend: &str, files: &[(&str, &str)]) -> Blueprint {
    plan_with(&format!("{GAME}{legend}"), files)
}

#[track_caller]
pub fn assert_fault(game: &str, files: &[(&str, &str)], wanted: &str) {
    let message = only_platform(read_with(game, files)).map(drop).unwrap_err().to_string();
    assert!(message.contains(wanted), "`{message}` lacks `{wanted}`");
}

pub fn is_won_by_running(level: &Level, ticks: u32) -> bool {
    let mut run = Run::new(level);
    run.play(&format!("R*{ticks}").parse().unwrap(), |_, _| {});
    run.is_won() && run.deaths() == 0
}

/// A map of 4×3 cells of 10 pixels, whose `content` begins on line 2.
pub fn tmx(content: &str) -> String {
    format!("<map width='4' height='3' tilewidth='10' tileheight='10'>\n{content}</map>")
}

pub fn objects(content: &str) -> String {
    format!("<objectgroup name='Things'>{content}</objectgroup>")
}

/// A layer with these four tiles in its last row.
pub fn floor(name: &str, row: &str) -> String {
    let data = format!("<data encoding='csv'>0,0,0,0,0,0,0,0,{row}</data>");
    format!("<layer name='{name}' width='4' height='3'>{data}</layer>")
}

/// Each box as left, top, width and height in pixels, in that order.
pub fn boxes<'a>(areas: impl IntoIterator<Item = &'a Area>) -> Vec<[i32; 4]> {
    let pixels = |area: &Area| {
        let units = [area.left, area.top, area.right - area.left, area.bottom - area.top];
        assert!(units.iter().all(|units| units % PIXEL == 0), "{area:?}");
        units.map(|units| units / PIXEL)
    };
    let mut all: Vec<_> = areas.into_iter().map(pixels).collect();
    all.sort_unstable();
    all
}

/// An LDtk layer of 10-pixel cells, with more `keys`.
pub fn ldtk_layer(name: &str, kind: &str, keys: &str) -> String {
    format!(
        r#"{{"__identifier": "{name}", "__type": "{kind}", "layerDefUid": 1, "__cWid": 4, "__cHei": 3,
            "__tilesetDefUid": 7, "surprise": null, {keys}, "__gridSize": 10}}"#
    )
}

/// A level of 40×30 pixels.
pub fn ldtk_level(name: &str, (x, y): (i32, i32), layers: &str) -> String {
    format!(
        r#"{{"identifier": "{name}", "worldX": {x}, "worldY": {y}, "pxWid": 40, "pxHei": 30,
            "externalRelPath": null, "layerInstances": [{layers}]}}"#
    )
}

pub fn ldtk(levels: &str) -> String {
    format!(
        r#"{{"jsonVersion": "1.5.3", "worldLayout": "Free", "defaultGridSize": 10, "defs": {{
            "layers": [{{"uid": 1, "__type": "IntGrid", "gridSize": 10, "intGridValues":
                [{{"value": 2, "identifier": "rungs"}}, {{"value": 1, "identifier": null}}]}}],
            "entities": [{{"uid": 5, "width": 6, "height": 8, "pivotX": 0.5, "pivotY": 1, "tags": ["loot"]}}],
            "tilesets": [{{"uid": 7, "identifier": "Cave", "enumTags": [{{"enumValueId": "Sharp", "tileIds": [3]}}]}}]
        }}, "levels": [{levels}]}}"#
    )
}
