//! No verdict rests on what a designer's files leave open.

use crate::support::{Project, each, gap};
use serde_json::{Value, json};
use std::time::Duration;

const GAME: &str = "game = 'jumper'\n[movement]\ncollider = [12, 14]\n[legend]\n\
                    'layer:Ground' = 'wall'\n'class:Player' = 'start'\n'class:Exit' = 'exit'\n";
const CORRIDOR: &str = "1111111111|0000000000|1111111111";

/// A layer of 16-pixel tiles. `rows` has `|` between them, and a digit for each tile.
fn layer(name: &str, rows: &str) -> String {
    let (width, height) = (rows.find('|').unwrap(), rows.split('|').count());
    let tiles: Vec<_> = rows.replace('|', "").chars().map(String::from).collect();
    format!(
        "<layer name='{name}' width='{width}' height='{height}'><data encoding='csv'>{}</data></layer>\n",
        tiles.join(",")
    )
}

fn object(class: &str, column: isize, row: usize) -> String {
    format!(
        "<object type='{class}' x='{}' y='{}' width='16' height='16'/>\n",
        column * 16,
        row * 16
    )
}

/// The start and the exit are at the two ends of the last row but one. Tile 1 is `solid`.
fn map(ground: &str, layers: &str, objects: &str) -> String {
    let (width, height) = (ground.find('|').unwrap(), ground.split('|').count());
    let ends = object("Player", 0, height - 2) + &object("Exit", width as isize - 1, height - 2);
    format!(
        "<map orientation='orthogonal' width='{width}' height='{height}' tilewidth='16' tileheight='16'>\n\
         <tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='8' columns='8'>\
         <tile id='0'><properties><property name='solid' value='true'/></properties></tile></tileset>\n\
         {}{layers}<objectgroup name='Things'>\n{ends}{objects}</objectgroup></map>",
        layer("Ground", ground)
    )
}

fn checked(game: &str, map: &str) -> (i32, Value) {
    let project = Project::with(&[("levelproof.toml", game), ("m.tmx", map)]);
    let (code, mut run) = project.json(&["check", "m.tmx"]);
    assert_eq!(run["errors"], json!([]));
    (code, run["levels"][0].take())
}

/// The game file with the line of each doubt added at its end.
fn settled(game: &str, level: &Value) -> String {
    let lines =
        level["doubts"].as_array().unwrap().iter().map(|it| it["setting"].as_str().unwrap());
    lines.fold(game.to_owned(), |game, line| game + line + "\n")
}

#[test]
fn what_the_legend_does_not_name_is_a_doubt_and_its_line_settles_it() {
    let vines = layer("Vines \"old\"", "0000000000|0000200000|0000000000");
    let map = map(CORRIDOR, &vines, &object("LockedDoor", 7, 1));
    let (code, level) = checked(GAME, &map);
    assert_eq!(
        (code, &level["verdict"], &level["provisional"]),
        (3, &json!("unknown"), &json!("beatable"))
    );
    assert_eq!(each(&level["doubts"], "at"), json!([[4, 1], [7, 1]]));
    assert_eq!(level["doubts"][1]["what"], "`class:LockedDoor` is not in the legend");
    assert_eq!((&level["solution"], &level["needs"]), (&Value::Null, &json!([])));

    let (code, level) = checked(&settled(GAME, &level), &map);
    assert_eq!((code, &level["verdict"], &level["doubts"]), (0, &json!("beatable"), &Value::Null));
}

#[test]
fn the_line_for_the_rest_of_a_layer_keeps_what_is_named_in_it() {
    let game = GAME.replace("layer:Ground", "property:solid");
    let map = map(
        "1111111111|0000200000|1111111111",
        "",
        "<object x='100' y='16' width='9' height='9'/>",
    );
    let (_, level) = checked(&game, &map);
    let lines = json!(["\"layer:Ground\" = \"shadow\"", "\"layer:Things\" = \"shadow\""]);
    assert_eq!(each(&level["doubts"], "setting"), lines);
    assert_eq!(checked(&settled(&game, &level), &map).1["verdict"], "beatable");
}

#[test]
fn what_cannot_matter_is_no_doubt() {
    let ground = "1111111111|1000000001|1111111111|0000000000|1111111111";
    let stars = layer("Stars", "0000000000|0222222220|0000000000|0000000000|0000000000");
    let note = "<object x='64' y='48' width='16' height='16'><text>Go right</text></object>";
    let (code, level) = checked(GAME, &map(ground, &stars, &(object("Bat", 4, 1) + note)));
    assert_eq!((code, &level["verdict"]), (0, &json!("beatable")));
}

#[test]
fn a_wall_to_the_top_of_an_editors_map_is_in_doubt_until_the_sky_is_given() {
    let map = map("0000100000|0000100000|1111111111", "", "");
    let (code, level) = checked(GAME, &map);
    assert_eq!((code, each(&level["doubts"], "kind")), (3, json!(["sky"])));
    assert_eq!(level["doubts"][0]["at"], json!([4, 0]));
    for (sky, verdict) in [("open", "beatable"), ("wall", "unbeatable")] {
        assert_eq!(checked(&format!("sky = '{sky}'\n{GAME}"), &map).1["verdict"], verdict);
    }
}

#[test]
fn whatever_bars_the_way_to_the_top_is_not_passed_through_the_sky() {
    let map = map(
        "0000000000|0000000000|1111111111",
        &layer("Gate", "0000200000|0000200000|0000000000"),
        "",
    );
    let named = |thing| format!("{GAME}'layer:Gate' = '{thing}'\n");
    for (game, kind) in [
        (GAME.to_owned(), "unnamed"),
        (named("unmodelled"), "unmodelled"),
        (named("spikes"), "sky"),
    ] {
        let (code, level) = checked(&game, &map);
        assert_eq!((code, each(&level["doubts"], "kind")), (3, json!([kind])));
        assert_eq!(checked(&format!("sky = 'open'\n{game}"), &map).1["verdict"], "beatable");
    }
    let (_, level) = checked(&format!("sky = 'open'\n{}", named("spikes")), &map);
    assert!(rules(&level).contains(&json!("over-the-top")), "{level}");
}

fn rules(level: &Value) -> Vec<Value> {
    each(&level["findings"], "rule").as_array().unwrap().clone()
}

#[test]
fn a_ceiling_is_not_off_the_grid() {
    let (_, level) =
        checked(&format!("sky = 'wall'\n{GAME}"), &map("0000100000|0000100000|1111111111", "", ""));
    assert_eq!(rules(&level), ["unbeatable"]);
}

#[test]
fn a_thing_at_rest_could_come_to_the_player_if_it_seems_to_move() {
    let ground = format!("{0}|{0}|11{1}1111", "0".repeat(30), "0".repeat(24));
    let verdict = |line: &str, object: &str| {
        checked(&format!("{GAME}{line}"), &map(&ground, "", object)).1["verdict"].take()
    };
    let with_speed = object("Slab", 27, 1)
        .replace("/>", "><properties><property name='speed' value='40'/></properties></object>");
    let (beside, flush) = (object("Lift", 33, 1), object("Lift", 27, 2));
    for object in [&object("Lift", 27, 1), &object("Lift", -4, 2), &beside, &flush, &with_speed] {
        assert_eq!(verdict("", object), "unknown", "{object}");
        assert_eq!(verdict("'layer:Things' = 'unmodelled'", object), "unknown", "{object}");
    }
    for object in [object("Barrel", 27, 1), object("Spring", 27, 1), object("Barrel", -4, 1)] {
        assert_eq!(verdict("", &object), "unbeatable", "{object}");
    }
}

#[test]
fn an_image_layer_is_scenery_unless_the_legend_names_it() {
    let lava = "<imagelayer name='Lava' offsetx='64'><image source='a.png' width='32' height='48'/></imagelayer>";
    let map = map(CORRIDOR, lava, "");
    assert_eq!(checked(GAME, &map).1["verdict"], "beatable");
    for thing in ["spikes", "wall", "enemy", "unmodelled"] {
        let (code, level) = checked(&format!("{GAME}'layer:Lava' = '{thing}'"), &map);
        assert_eq!(code, 3, "{thing}");
        assert!(level["doubts"][0]["what"].as_str().unwrap().contains("layer:Lava"), "{level}");
    }
}

#[test]
fn what_is_a_doubt_is_not_a_warning_too() {
    let game = format!("{GAME}'class:Slime' = 'enemy'");
    let (_, level) = checked(&game, &map(CORRIDOR, "", &object("Slime", 5, 1)));
    assert_eq!(each(&level["doubts"], "kind"), json!(["enemy"]));
    assert!(!rules(&level).contains(&json!("unsupported")), "{level}");
}

#[test]
fn a_win_that_dodges_an_unnamed_thing_jumps_only_there() {
    let ground = format!("{0}|{0}|{0}|{0}|{0}|{0}|{1}", "0".repeat(60), "1".repeat(60));
    let (_, level) = checked(GAME, &map(&ground, "", &object("Barrel", 9, 5)));
    assert_eq!(level["verdict"], "beatable");
    assert_eq!(level["jumps"].as_array().unwrap().len(), 1, "{level}");
}

#[test]
fn a_picture_shows_where_an_unnamed_thing_is() {
    // Both are sealed off, so that they change neither the route nor the findings.
    let picture = |column| {
        let ground = "1111111111|1000000001|1111111111|0000000000|1111111111";
        let map = map(ground, "", &object("Bat", column, 1));
        let project = Project::with(&[("levelproof.toml", GAME), ("m.tmx", &map)]);
        assert_eq!(project.run(&["render", "m.tmx", "--out", "m.png"]).code, 0);
        std::fs::read(project.path("m.png")).unwrap()
    };
    assert!(picture(3) == picture(3) && picture(3) != picture(6));
}

#[test]
fn of_two_obstacles_in_a_row_one_is_named_at_its_own_place() {
    let obstacle = |row: &str, floor: &str| {
        let slow = "run_speed = 100\njump_height = 40\njump_time = 0.35\n[legend]";
        let game = format!("sky = 'wall'\n{}", GAME.replace("[legend]", slow));
        let (_, level) = checked(&game, &map(&format!("{row}|{row}|{row}|{row}|{floor}"), "", ""));
        let finding = &level["findings"][0];
        (finding["at"][0].as_u64().unwrap(), finding["message"].as_str().unwrap().to_owned())
    };
    let (column, message) = obstacle("00000000000000000000", "11100000011100000011");
    assert!(column <= 3 && message.ends_with("too far, 6 tiles away"), "{column}: {message}");
    let (column, message) = obstacle("00000000000000100000", "11100000001111111111");
    assert!(column == 13 && message.contains("walls leave no opening"), "{column}: {message}");
}

#[test]
fn free_dashes_are_in_doubt_in_an_editors_map_until_they_are_counted() {
    let map = map(&format!("{}|11{}11", "0".repeat(30), "0".repeat(26)), "", "");
    let game = |more| GAME.replace("[legend]", &format!("dash = true\n{more}\n[legend]"));
    let (_, level) = checked(&game(""), &map);
    assert_eq!(each(&level["doubts"], "setting"), json!(["air_dashes = 1"]));
    assert_eq!(checked(&game("air_dashes = 6"), &map).1["verdict"], "beatable");
}

#[test]
fn so_are_those_that_an_ability_gives() {
    let ground = format!("{}|11{}11", "0".repeat(30), "0".repeat(26));
    let game = format!("{GAME}'class:Boots' = {{ thing = 'ability', gives = {{ dash = true }} }}");
    let (_, level) = checked(&game, &map(&ground, "", &object("Boots", 1, 0)));
    assert_eq!(each(&level["doubts"], "setting"), json!(["air_dashes = 1"]));
}

#[test]
fn a_guess_leaves_only_a_provisional_verdict_and_no_proved_finding() {
    for (tiles, provisional) in [(3, "beatable"), (30, "unbeatable")] {
        let text = format!("guessed = ['goal', 'movement']\n{}", gap(tiles));
        let project = Project::with(&[("a.toml", &text)]);
        let (code, run) = project.json(&["check", "a.toml"]);
        let level = &run["levels"][0];
        assert_eq!((code, &level["provisional"]), (3, &json!(provisional)));
        assert_eq!((&level["findings"], &level["needs"]), (&json!([]), &json!([])));
        assert_eq!(
            each(&level["doubts"], "what"),
            json!(["the movement is a guess", "the goal is a guess"])
        );
        if let Some(inputs) = level["provisional_solution"].as_str() {
            assert_eq!(project.run(&["replay", "a.toml", "--inputs", inputs]).code, 0);
        }
    }
    let project = Project::with(&[("a.toml", &format!("guessed = ['movment']\n{}", gap(3)))]);
    let run = project.run(&["check", "a.toml"]);
    assert!(run.code == 2 && run.errors.contains("a.toml:1:") && run.errors.contains("movement"));
}

#[test]
fn the_lines_that_settle_a_run_are_given_once() {
    let map = map(CORRIDOR, "", &object("Crate", 5, 1));
    let game = format!("guessed = ['movement']\n{GAME}");
    let project = Project::with(&[("levelproof.toml", &game), ("1.tmx", &map), ("2.tmx", &map)]);
    let run = project.run(&["solve", "1.tmx", "2.tmx"]);
    let wanted = "
To settle the doubts:
  - put in how your game moves, then delete \"movement\" from `guessed`
  - under [legend], say what each is. For scenery, add:
      \"class:Crate\" = \"ignore\"

2 unknown; provisionally 2 beatable
";
    assert!(run.out.ends_with(wanted), "{}", run.out);
    assert!(run.out.starts_with("1.tmx: unknown, but provisionally beatable in "), "{}", run.out);
    let github = project.run(&["check", "1.tmx", "--format", "github"]).out;
    assert!(github.contains("%0Adoubt: at column 5, row 1, `class:Crate` is not in"), "{github}");
}

#[test]
fn a_push_level_has_doubts_too() {
    let game = "game = 'aventura'\n[legend]\n'layer:Ground' = 'wall'\n\
                'class:Player' = 'start'\n'class:Exit' = 'npc'\n";
    let room = "11111|00000|00000|00000|11111";
    let (code, level) = checked(game, &map(room, "", &object("Ice", 2, 3)));
    assert_eq!(
        (code, &level["provisional"], &level["findings"]),
        (3, &json!("beatable"), &json!([]))
    );
    assert_eq!(each(&level["doubts"], "at"), json!([[2, 3]]));
    assert_eq!(checked(game, &map(room, "", &object("Ice", 2, 1))).1["verdict"], "beatable");

    let blocked = "11111|00100|11111";
    assert_eq!(
        checked(game, &map(blocked, "", &object("Pad", 1, 1))).1["provisional"],
        "unbeatable"
    );
    assert_eq!(checked(game, &map(blocked, "", &object("Pad", 3, 1))).1["verdict"], "unbeatable");
    let guessed = format!("guessed = ['legend']\n{game}");
    assert_eq!(checked(&guessed, &map(blocked, "", "")).0, 3);
}

#[test]
fn a_rule_of_errors_that_is_cut_short_fails_the_run() {
    // So short a walk is found before the clock is read, and the bounds read it first.
    let walk = "game = 'jumper'\nmap = '''\n.\n@.X\n###\n'''\n[lints]\n";
    let demoted = "soft-lock = 'warning'\ncheckpoint-dead-end = 'warning'";
    for (lints, code) in [("", 3), (demoted, 0)] {
        let project = Project::with(&[("a.toml", &format!("{walk}{lints}"))]);
        let (found, run) = project.json(&["check", "a.toml", "--time-limit", "0.000000001"]);
        assert_eq!((found, &run["levels"][0]["verdict"]), (code, &json!("beatable")));
        assert!(each(&run["levels"][0]["skipped"], "what").to_string().contains("soft-lock"));
    }
    let project = Project::with(&[("a.toml", walk)]);
    let assertion = || levelproof_design::assert_beatable(project.path("a.toml"), Duration::ZERO);
    let message = *std::panic::catch_unwind(assertion).unwrap_err().downcast::<String>().unwrap();
    assert!(message.contains("`soft-lock` is unfinished: time ran out"), "{message}");
}

#[test]
fn the_assertion_lists_the_doubts() {
    let map = map(CORRIDOR, "", &object("Crate", 5, 1));
    let project = Project::with(&[("levelproof.toml", GAME), ("m.tmx", &map)]);
    let path = project.path("m.tmx");
    let assertion = || levelproof_design::assert_beatable(&path, Duration::from_secs(60));
    let message = *std::panic::catch_unwind(assertion).unwrap_err().downcast::<String>().unwrap();
    assert!(message.contains("doubt: `class:Crate` is not in the legend"), "{message}");
}
