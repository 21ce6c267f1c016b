//! Columns and rows that are put into real levels.

use crate::support::{Folder, blueprint};
use levelproof_editor_core::{FileRole, Lines};
use std::path::Path;

#[test]
fn lines_put_anywhere_in_a_built_in_level_and_taken_out_again_leave_it_as_it_was() {
    let campaigns = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games/game/campaigns");
    let (mut rng, mut tried) = (fastrand::Rng::with_seed(1), 0);
    let folders =
        campaigns.read_dir().unwrap().flatten().filter_map(|it| it.path().read_dir().ok());
    for file in folders.flatten().flatten() {
        let text = std::fs::read_to_string(file.path()).unwrap_or_default();
        if !text.contains("map = ") || !text.contains("game = \"sunlight\"") {
            continue;
        }
        let folder = Folder::with(&[("level.toml", &text)]);
        let mut workspace = folder.open("level.toml");
        let Ok(before) = workspace.level() else { continue };
        for lines in [Lines::Columns, Lines::Rows] {
            let at = rng.i32(lines.of(workspace.document(FileRole::Level).unwrap().bounds()));
            let place = format!("{lines:?} at {at} of {}", file.path().display());
            workspace.edit(FileRole::Level, |it| it.insert_lines(lines, at..at + 2).unwrap());
            let grown = workspace.level().unwrap_or_else(|problem| panic!("{place}: {problem}"));
            assert_ne!(grown.fingerprint(), before.fingerprint(), "{place}");
            workspace.edit(FileRole::Level, |it| it.delete_lines(lines, at..at + 2).unwrap());
            assert!(blueprint(&workspace.level().unwrap()) == blueprint(&before), "{place}");
            tried += 1;
        }
    }
    assert!(tried >= 6, "{tried}");
}
