//! The levels of the built-in platform campaigns.

use levelproof_design::RULE_NAMES;
use levelproof_formats::{Disk, Loaded, Reader, Target};
use levelproof_platform::{Level, Limits, Terminal};
use std::path::Path;
use std::time::Duration;

pub fn read(file: &str) -> Vec<Level> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games/game/campaigns").join(file);
    let levels = Reader::new(&Disk, &RULE_NAMES).read(&Target::new(path, None)).levels;
    let platform = |loaded| match loaded {
        Ok(Loaded::Platform(entry)) => entry.level,
        other => panic!("{other:?}"),
    };
    levels.into_iter().map(platform).collect()
}

pub fn unlimited() -> Limits {
    Limits::new(Duration::MAX)
}

pub fn terminal(level: &Level) -> &Terminal {
    let [terminal] = &level.blueprint().terminals[..] else { panic!("not one terminal") };
    terminal
}
