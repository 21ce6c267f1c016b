//! The cells of a `TileMap` or `TileMapLayer`, as each version of Godot packs them.

use levelproof_script::scene::{Lookup, SceneNode, Variant};

/// Which tile a cell shows, and which way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tile {
    /// The source in Godot 4, and the tile in Godot 3.
    pub(super) id: u32,
    /// Its column and row in that.
    pub(super) atlas: (u16, u16),
    pub(super) alternative: u16,
    pub(super) is_flipped_across: bool,
    pub(super) is_flipped_down: bool,
    pub(super) is_transposed: bool,
}

/// One layer of a tile map, with its cells.
pub(super) struct Layer {
    /// That of one layer of a `TileMap`, if it has one.
    pub(super) name: Option<String>,
    /// What the names of its properties begin with, as in `layer_0/`.
    pub(super) prefix: String,
    /// Each with its column and row.
    pub(super) cells: Vec<((i16, i16), Tile)>,
    pub(super) collides: bool,
}

pub(super) fn is_tile_map(node: &SceneNode) -> bool {
    matches!(&*node.class, "TileMap" | "TileMapLayer")
}

/// Why a tile map's cells cannot be read. Each is a clause about the node.
#[derive(Debug, thiserror::Error)]
pub(super) enum TileDataError {
    #[error("its tiles are in a format that is newer than Godot 4.6's")]
    TooNew,
    #[error("its tiles are still in Godot 3's format")]
    NotConverted,
    #[error("its tile data is cut short")]
    CutShort,
}

/// The layers of a tile map. `version` is Godot's.
pub(super) fn layers(node: &SceneNode, version: u32) -> Result<Vec<Layer>, TileDataError> {
    let is_on = |property: &str| node.flag(property) != Some(false);
    let format = node.number("format");
    if version == 3 {
        let size = if format.unwrap_or(0.0) == 0.0 { 8 } else { 12 };
        let cells = decoded(&bytes(node.value("tile_data")), size, in_godot_3)?;
        return Ok(vec![Layer { name: None, prefix: String::new(), cells, collides: true }]);
    }
    if &*node.class == "TileMapLayer" {
        let cells = match &bytes(node.value("tile_map_data"))[..] {
            [] => Vec::new(),
            [0, 0, cells @ ..] => decoded(cells, 12, in_godot_4)?,
            _ => return Err(TileDataError::TooNew),
        };
        return Ok(vec![Layer {
            name: None,
            prefix: String::new(),
            cells,
            collides: is_on("enabled") && is_on("collision_enabled"),
        }]);
    }
    let layer = |(prefix, data): (&str, &Variant)| {
        if format.is_some_and(|format| format < 2.0) {
            return Err(TileDataError::NotConverted);
        }
        Ok(Layer {
            name: node.text(&format!("{prefix}name")).map(str::to_owned),
            prefix: prefix.to_owned(),
            cells: decoded(&bytes(Some(data)), 12, in_godot_4)?,
            collides: is_on(&format!("{prefix}enabled")),
        })
    };
    let data = node
        .properties
        .iter()
        .filter_map(|(key, data)| Some((key.strip_suffix("tile_data")?, data)));
    data.map(layer).collect()
}

/// Those of a byte array, or of an array of 32-bit integers.
fn bytes(data: Option<&Variant>) -> Vec<u8> {
    match data {
        Some(Variant::Bytes(bytes)) => bytes.to_vec(),
        Some(Variant::Numbers(numbers)) => {
            numbers.iter().flat_map(|&it| (it as i64 as u32).to_le_bytes()).collect()
        }
        _ => Vec::new(),
    }
}

type PlacedTiles = Vec<((i16, i16), Tile)>;

/// Each cell is `size` bytes: its column, its row, and up to four more 16-bit words.
fn decoded(
    bytes: &[u8],
    size: usize,
    tile: fn([u16; 4]) -> Tile,
) -> Result<PlacedTiles, TileDataError> {
    if !bytes.len().is_multiple_of(size) {
        return Err(TileDataError::CutShort);
    }
    let cell = |bytes: &[u8]| {
        let word =
            |index: usize| bytes.as_chunks().0.get(index).map_or(0, |&it| u16::from_le_bytes(it));
        ((word(0) as i16, word(1) as i16), tile([2, 3, 4, 5].map(word)))
    };
    Ok(bytes.chunks(size).map(cell).collect())
}

fn in_godot_3([low, high, column, row]: [u16; 4]) -> Tile {
    Tile {
        id: u32::from(low) | u32::from(high & 0x1FFF) << 16,
        atlas: (column, row),
        alternative: 0,
        is_flipped_across: high & 0x2000 != 0,
        is_flipped_down: high & 0x4000 != 0,
        is_transposed: high & 0x8000 != 0,
    }
}

fn in_godot_4([source, column, row, alternative]: [u16; 4]) -> Tile {
    Tile {
        id: source.into(),
        atlas: (column, row),
        alternative: alternative & !0x7000,
        is_flipped_across: alternative & 0x1000 != 0,
        is_flipped_down: alternative & 0x2000 != 0,
        is_transposed: alternative & 0x4000 != 0,
    }
}
