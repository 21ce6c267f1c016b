use crate::kinds::LevelKind;
use crate::kinds::linter::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Entry;
use levelproof_proof::Stop;

rule! {
    /// A map or a legend has a tile number that no tileset has.
    ///
    /// A map is reported once, at its first such tile or tile object. Layers that the legend makes
    /// `ignore` are left out. A legend's `tile:` entry is reported if its tile is missing from
    /// every map that shares the legend. A tileset that does not give its tile count is taken to
    /// have every number.
    ///
    /// **Why.** Such a tile was left behind when a tileset was cropped, replaced or removed. It has
    /// no class, properties or collision shapes, and the game may draw nothing there. A legend
    /// entry for it selects nothing.
    ///
    /// **Fix.** Erase the tile or draw it again. In a legend, `tile:77` is the number in the map's
    /// data, which Tiled counts from the tileset's `firstgid`. `tile:Cave=76` is the ID that the
    /// editor shows.
    ///
    /// **Example.** The tileset has four tiles, and the map ends in tile 9.
    ///
    /// `yard.tmx`:
    ///
    /// ```xml
    /// <map width="4" height="1" tilewidth="16" tileheight="16">
    ///   <tileset firstgid="1" name="Yard" tilecount="4">
    ///     <image source="yard.png"/></tileset>
    ///   <layer name="Yard" width="4" height="1">
    ///     <data encoding="csv">1,2,3,9</data></layer>
    /// </map>
    /// ```
    ///
    /// `levelproof.toml`:
    ///
    /// ```toml
    /// game = "sokoban"
    /// [legend]
    /// "layer:Yard" = "wall"
    /// "tile:1" = "start"
    /// "tile:2" = "crate"
    /// "tile:3" = "target"
    /// ```
    ///
    /// Draw that tile again:
    ///
    /// ```diff
    /// -    <data encoding="csv">1,2,3,9</data></layer>
    /// +    <data encoding="csv">1,2,3,4</data></layer>
    /// ```
    "unknown-tile", Warning, push: run, platform: run
}

fn run<L, S>(lint: &mut Lint<Entry<L, S>>) -> Result<(), Stop>
where
    Entry<L, S>: LevelKind,
{
    let entry = lint.entry;
    lint.report_warnings(entry.default_cell(), &entry.warnings.unknown_tiles);
    Ok(())
}
