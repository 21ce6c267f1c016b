//! What an exported game gives away. All that is private here has the word `secret` in it.

use crate::export::project;
use crate::support::{Project, level};
use levelproof_formats::{Collection, Loaded};
use levelproof_render::decode_png;

const PICTURE: &[u8] = include_bytes!("../../crates/games/game/art/launcher.png");

const HALL: &str = "\
# A secret comment.
game = '../secret-rules.toml'
title = 'The Hall'
theme = 'dunes'
route = 'P secret start -> X'
map = '''
..........
..........
.@......X.
##########
'''
lights = [{ name = 'secret lamp', area = [0, 0, 10, 3] }]
landmarks = [{ name = 'Bell of the secret sequel', area = [4, 1, 1, 2] }]
prompts = [{ text = 'Run!', area = [0, 0, 3, 3] }]
rooms = [
    { name = 'secret one', area = [0, 0, 5, 3], title = { en = 'Porch', es = 'Portal' } },
    { name = 'secret two', area = [5, 0, 5, 3] },
]
";

const CAMPAIGN: &str = "\
title = 'Quest' # secret
cover = 'secret-art/cover.png'
opening = [{ text = 'Once', picture = 'secret-art/cover.png' }]
ending = [{ text = 'Ever', picture = 'secret-art/cover.png' }]
success = { text = 'Good', picture = 'secret-art/cover.png' }
failure = { text = 'Bad', picture = 'secret-art/cover.png' }
finale = { text = 'Best', picture = 'secret-art/cover.png' }

[[levels]]
file = 'secret-levels/secret-hall.toml'

[[levels]]
file = 'secret-levels/secret-cellar.toml'
note = 'Mind the step'
portrait = 'secret-art/cover.png'
questions = [{ text = 'Why?', answers = ['So', 'No'], right = 1 }]

[[levels]]
file = 'secret-levels/secret.xsb#2'
";

#[track_caller]
fn exported_without_secrets(project: &Project, target: &str) -> (String, Collection) {
    let exported = project.exported(&[target]);
    let folder = project.path("").display().to_string();
    for (name, text) in project.unzipped() {
        assert!(!text.to_lowercase().contains("secret"), "{name}: {text}");
        assert!(!text.contains(folder.trim_matches('/')), "{name}: {text}");
    }
    exported
}

/// A picture as a paint program leaves it: with a chunk of text, and here some bytes after its end.
fn signed_picture() -> Vec<u8> {
    let (pixels, end) = PICTURE.split_at(PICTURE.len() - 12);
    let chunk = b"tEXtAuthor\0/home/secret";
    let length = (chunk.len() as u32 - 4).to_be_bytes();
    [pixels, &length, chunk, &crc32fast::hash(chunk).to_be_bytes(), end, b"secret"].concat()
}

#[test]
fn a_campaign_gives_its_levels_and_story_and_nothing_of_its_files() {
    let boards = "; Secret\n#####\n#@$.#\n#####\n\n; Second\n######\n#@$ .#\n######\n";
    let project = project(&[
        ("secret-campaign.toml", CAMPAIGN),
        ("secret-rules.toml", "game = 'jumper' # secret\n[movement]\nrun_speed = 240"),
        ("secret-levels/secret-hall.toml", HALL),
        ("secret-levels/secret-cellar.toml", &level("budget = 4 # secret\ntheme = 'mill'", "@..N")),
        ("secret-levels/secret.xsb", boards),
        ("secret-art/cover.png", ""),
    ]);
    std::fs::write(project.path("secret-art/cover.png"), signed_picture()).unwrap();
    let (json, game) = exported_without_secrets(&project, "secret-campaign.toml");

    let shown = ["Quest", "Once", "The Hall", "Run!", "Portal", "Mind the step", "Why?", "Second"];
    for words in shown.into_iter().chain(["bell", "dunes", "mill"]) {
        assert!(json.contains(&format!("\"{words}\"")), "{words}");
    }
    let cover = game.story.unwrap().cover.unwrap().png;
    assert!(!cover.windows(6).any(|bytes| bytes == b"secret"));
    assert!(decode_png(&cover).unwrap().rgba() == decode_png(PICTURE).unwrap().rgba());
    assert!(json.len() < 2 * PICTURE.len() + 10_000, "a picture is packed once");
}

#[test]
fn a_tiled_world_gives_nothing_of_its_project_or_of_the_maps_that_are_skipped() {
    let map = r#"<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">
        <!-- secret --><properties><property name="secret" value="secret"/></properties>
        <tileset firstgid="1" source="secret.tsx"/>
        <layer name="Secret ground" width="4" height="3">
            <data encoding="csv">0,0,0,0,0,0,0,0,1,1,1,1</data></layer>
        <layer name="Secret plans" width="4" height="3">
            <data encoding="csv">0,0,0,0,0,1,0,0,0,0,0,0</data></layer>
        <objectgroup name="Secret things">
            <object id="1" name="secret" type="SecretHero" x="0" y="16" width="16" height="16"/>
            <object id="2" type="SecretDoor" x="48" y="16" width="16" height="16"/>
            <object id="3" type="SecretBoss" x="32" y="0" width="16" height="16"/>
        </objectgroup></map>"#;
    let tiles = r#"<tileset name="secret" tilewidth="16" tileheight="16" tilecount="1">
        <image source="/home/secret/stone.png" width="16" height="16"/></tileset>"#;
    let world = r#"{"type": "world", "maps": [{"fileName": "cave.tmx", "x": 0, "y": 0},
        {"fileName": "secret-ending.tmx", "x": 640, "y": 0}]}"#;
    let game = "game = 'jumper'\n[movement]\ncollider = [12, 14]\n\
        [legend]\n'layer:Secret ground' = 'wall'\n'class:SecretHero' = 'start'\n\
        'class:SecretDoor' = 'exit'\n'class:SecretBoss' = 'enemy'\n\
        [per_level.secret-ending]\nskip = true";
    let project = project(&[
        ("secret/all.world", world),
        ("secret/cave.tmx", map),
        ("secret/secret-ending.tmx", map),
        ("secret/secret.tsx", tiles),
        ("secret/levelproof.toml", game),
        ("p.tiled-project", r#"{"commands": [{"command": "secret"}], "propertyTypes": []}"#),
    ]);
    let (_, game) = exported_without_secrets(&project, "secret/all.world");
    assert!(matches!(game.levels[..], [Ok(Loaded::Platform(_))]));
}

#[test]
fn recordings_of_an_exported_game_count_for_the_designers_levels() {
    let project = project(&[
        ("levels/hall.toml", HALL),
        ("secret-rules.toml", "game = 'jumper'"),
        ("levels/cellar.toml", &level("budget = 4", "@..N")),
        ("runs/notes.txt", ""),
    ]);
    let played = project.exported(&["levels"]).1.levels.into_iter().flatten();
    for (number, (level, inputs)) in played.zip(["rr", "R*90"]).enumerate() {
        let blank = levelproof_recording::Recording::new(&level, "").to_string();
        let text = blank.replace("inputs = \"\"", &format!("inputs = '{inputs}'"));
        project.save(&format!("runs/{number}.toml"), &text.replace("left", "won"));
    }
    let (_, run) = project.json(&["check", "levels", "--playtests", "runs"]);
    for level in run["levels"].as_array().unwrap() {
        assert_eq!(level["playtests"]["unassisted"]["runs"], 1, "{}", run["playtests"]);
    }
}

#[test]
fn a_level_is_known_by_its_file_wherever_it_comes_in_the_game() {
    let project = project(&[("levels/b.toml", &level("", "@..N"))]);
    let files = || -> Vec<String> {
        let levels = project.exported(&["levels"]).1.levels.into_iter().flatten();
        levels.map(|level| level.file().to_owned()).collect()
    };
    // Players' saves hold this.
    assert_eq!(files(), ["file-b98e1dd8"]);
    project.save("levels/a.toml", &level("", "@..N"));
    project.save("levels/b.toml", &level("", "@...N"));
    let files = files();
    assert!(files[0] != files[1] && files[1] == "file-b98e1dd8", "{files:?}");
}
