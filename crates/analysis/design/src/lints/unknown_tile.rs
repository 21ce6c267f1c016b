use super::unused_legend::fill;
use crate::lint::rule;
use crate::{platform_check, push_check};
use levelproof_push::Stop;

rule! {
    /// A map or a legend has a tile number that no tileset has.
    ///
    /// In a map it is reported once, at the first such tile or tile object, unless its layer is
    /// `ignore`. A legend's `tile:` entry is reported once, if no tileset of any map that shares
    /// the legend has a tile that it names. A tileset whose file gives no count may have any.
    ///
    /// **Why.** Such a tile was left behind when a tileset was cropped, replaced or removed. It has
    /// no class, properties or collision shapes, so only its layer says what it is, and the game may
    /// draw nothing there. Such an entry selects nothing.
    ///
    /// **Fix.** Erase the tile or draw it again. In the legend, `tile:77` is the number in the map's
    /// data, which in Tiled counts on from the tileset's `firstgid`, and `tile:Cave=76` is the ID that
    /// the editor shows.
    "unknown-tile", Warning, push: run, platform: run_platform
}

fn run(lint: &mut push_check::Lint) -> Result<(), Stop> {
    for warning in &lint.entry.unknown_tiles {
        fill(lint.report(lint.level.start(), String::new(), ""), warning);
    }
    Ok(())
}

fn run_platform(lint: &mut platform_check::Lint) -> Result<(), Stop> {
    for warning in &lint.entry.unknown_tiles {
        fill(lint.report(lint.plan.start, String::new(), ""), warning);
    }
    Ok(())
}
