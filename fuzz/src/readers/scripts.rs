//! The reader of controllers.

use super::files::{Folder, OURS, check_problem};
use levelproof_formats::Loaded;
use levelproof_platform::{Run, check_closure};

const LEVEL: &[u8] = br#"game = "jumper"
tile = 16
controller = "player.gd"
map = '''
.....=..
.@../H.X
####w#^#
'''
movement.collider = [8, 12]
legend = { "/" = "slope-up", "w" = "water" }
"#;

pub fn seeds() -> Vec<Vec<u8>> {
    let is_script = |bytes: &[u8]| String::from_utf8_lossy(bytes).contains("func _physics_process");
    let scripts = OURS
        .iter()
        .filter(|(path, bytes)| path.extension() == Some("gd".as_ref()) && is_script(bytes));
    scripts.map(|(_, bytes)| bytes.clone()).collect()
}

/// A script that is read must be playable, and no tick of it may leave the bound.
pub fn script(input: &[u8]) -> bool {
    let mut files = Folder::of("player.gd", input);
    files.0.insert(0, ("a.toml", LEVEL));
    match &files.read("a.toml").levels[0] {
        Ok(Loaded::Platform(entry)) => {
            let (level, mut random) = (&entry.level, fastrand::Rng::with_seed(0));
            Run::new(level).play(&"RU*20 RJ*15 RD*5 RJ*10 LV*30".parse().unwrap(), |_, _| {});
            check_closure(level, level.start(), false, 3, 1_000, &mut random).unwrap();
            true
        }
        Ok(_) => panic!("it is no platform level"),
        Err(problem) => {
            check_problem(problem, &files);
            false
        }
    }
}
