//! Finds the level that a map is part of, since a world may join it to others.

use crate::flags::ReadFlags;
use crate::targets::Loader;
use levelproof_formats::{Disk, Files, GAME_FILE, Loaded, Problem};
use std::ffi::OsString;
use std::path::Path;

/// The `.world` files in a map's folder or above it, and in the folders directly under its game file's.
fn worlds_near(map: &Path) -> Vec<OsString> {
    let above: Vec<_> = map.ancestors().skip(1).map(Path::to_owned).collect();
    let game = above.iter().find(|folder| folder.join(GAME_FILE).is_file());
    let names = game.map(|folder| Disk.names_in(folder)).unwrap_or_default();
    let mut beside: Vec<_> = names.iter().filter_map(|name| Some(game?.join(name))).collect();
    beside.retain(|folder| folder.is_dir() && !above.contains(folder));
    beside.sort();
    let worlds_in = |folder: &Path| {
        let mut names = Disk.names_ending(folder, ".world");
        names.sort();
        names.into_iter().map(|name| folder.join(name).into_os_string()).collect::<Vec<_>>()
    };
    above.iter().chain(&beside).flat_map(|folder| worlds_in(folder)).collect()
}

/// The target to check for a map, as `check` on its folder would: the level of the first world that
/// lists it, or else the map alone. The problems are those of a world that has no level for it.
pub fn target_of(map: &Path, reading: &ReadFlags) -> Result<OsString, Vec<Problem>> {
    let is_map = |file: &Path| same_file::is_same_file(file, map).unwrap_or(false);
    let lists_map = |world: &OsString| {
        levelproof_formats::maps_listed(Path::new(world), &Disk).iter().any(|file| is_map(file))
    };
    let Some(world) = worlds_near(map).into_iter().find(lists_map) else { return Ok(map.into()) };
    let loader = Loader::new(reading).map_err(|problem| vec![problem])?;
    let levels: Vec<_> = loader.levels(&world).collect();
    let has_map = |level: &Loaded| level.map_files().iter().any(|file| is_map(Path::new(file)));
    if let Some(index) = levels.iter().position(|level| level.as_ref().is_ok_and(has_map)) {
        let mut target = world;
        target.push(format!("#{}", index + 1));
        return Ok(target);
    }
    let problems: Vec<_> = levels.into_iter().filter_map(Result::err).collect();
    if problems.is_empty() { Ok(map.into()) } else { Err(problems) }
}
