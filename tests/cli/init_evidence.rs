//! What `init` concludes from a folder of maps, by where things lie as well as by their names.

use crate::export::project;
use crate::support::Project;
use serde_json::json;

const FLOOR: &str = "................|................|................|################";

/// A layer of 16-pixel tiles. `rows` has `|` between them, and `#` or a digit for each tile.
fn layer(name: &str, rows: &str) -> String {
    let tiles = rows.replace('|', "").replace('.', "0").replace('#', "1");
    let tiles: Vec<_> = tiles.chars().map(String::from).collect();
    format!(
        "<layer name='{name}' width='16' height='4'><data encoding='csv'>{}</data></layer>",
        tiles.join(",")
    )
}

/// It stands on the floor. `names` are its attributes.
fn object(names: &str, column: usize) -> String {
    format!("<object {names} x='{}' y='32' width='16' height='16'/>", column * 16)
}

fn map(layers: &[String], objects: &[String]) -> String {
    format!(
        "<map orientation='orthogonal' width='16' height='4' tilewidth='16' tileheight='16'>\
         <tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='8' columns='8'/>\
         {}<objectgroup name='Things'>{}</objectgroup></map>",
        layers.concat(),
        objects.concat()
    )
}

fn with_exit(names: &str) -> String {
    map(&[layer("Ground", FLOOR)], &[object("type='Player'", 1), object(names, 14)])
}

struct Guessed {
    project: Project,
    text: String,
}

impl Guessed {
    fn from(files: &[(&str, &str)]) -> Self {
        let project = project(files);
        let run = project.run(&["init", "game"]);
        assert_eq!(run.code, 0, "{}", run.errors);
        let text = std::fs::read_to_string(project.path("game/levelproof.toml")).unwrap();
        Self { project, text }
    }

    #[track_caller]
    fn assert_names(&self, selector: &str, thing: &str) {
        let line = format!("\n\"{selector}\" = \"{thing}\"");
        assert!(self.text.contains(&line), "no {line} in\n{}", self.text);
    }

    /// Each level's provisional solution ends with the player touching this column.
    #[track_caller]
    fn assert_won_at(&self, columns: &[u32]) {
        let (_, run) = self.project.json(&["solve", "game", "--time-limit", "600"]);
        let levels = run["levels"].as_array().unwrap();
        assert_eq!((&run["errors"], levels.len()), (&json!([]), columns.len()));
        for (level, &column) in levels.iter().zip(columns) {
            let [source, inputs] =
                ["source", "provisional_solution"].map(|key| level[key].as_str().expect(key));
            let (_, end) = self.project.json(&["replay", source, "--inputs", inputs]);
            let off = end["x"].as_f64().unwrap() / 16.0 - f64::from(column);
            assert!(off.abs() < 1.0, "{source} ends at {end}\n{}", self.text);
        }
    }
}

#[test]
fn an_exit_goes_by_many_names() {
    for name in ["End", "Win", "Door", "warp", "Portal", "LevelEnd", "finish_flag"] {
        let guessed = Guessed::from(&[("game/a.tmx", &with_exit(&format!("type='{name}'")))]);
        guessed.assert_names(&format!("class:{name}"), "exit");
    }
}

#[test]
fn one_game_file_serves_the_maps_of_every_folder_below() {
    let lava = layer(
        "Don&apos;t Touch",
        "................|................|.......2........|................",
    );
    let ends = [object("type='Player'", 1), object("type='Exit'", 12)];
    let guessed = Guessed::from(&[
        ("game/one/a.tmx", &with_exit("type='Exit'")),
        ("game/two/a.tmx", &map(&[layer("Platforms", FLOOR), lava], &ends)),
    ]);
    guessed.assert_names("layer:Ground", "wall");
    guessed.assert_names("layer:Platforms", "wall");
    guessed.assert_names("layer:Don't Touch", "spikes");
    guessed.assert_won_at(&[14, 12]);
}

#[test]
fn what_occurs_once_in_each_map_is_its_start_or_exit_in_any_language() {
    let level = |end| {
        let props = [4, 6].map(|column| object("type='Arbusto'", column));
        let ends = [object("type='Jugador'", 1), object("type='Salida'", end)];
        map(&[layer("Suelo", FLOOR)], &[props, ends].concat())
    };
    let guessed = Guessed::from(&[("game/a.tmx", &level(14)), ("game/b.tmx", &level(11))]);
    guessed.assert_names("class:Jugador", "start");
    guessed.assert_names("class:Salida", "exit");
    guessed.assert_won_at(&[14, 11]);
}

#[test]
fn the_ground_is_what_the_start_stands_on() {
    let shelves = "#.#.#.#.#.#.#.#.|................|.#.#.#.#.#.#.#.#|................";
    let layers = [layer("Layer 1", shelves), layer("Layer 2", FLOOR)];
    let ends = [object("type='Player'", 1), object("type='Exit'", 14)];
    let guessed = Guessed::from(&[("game/a.tmx", &map(&layers, &ends))]);
    guessed.assert_names("layer:Layer 2", "wall");
    assert!(guessed.text.contains("\n# \"layer:Layer 1\" = \"?\""), "{}", guessed.text);
}

#[test]
fn a_door_to_a_bonus_room_is_not_taken_for_the_exit() {
    let start = object("type='Player'", 1);
    let door = |name: &str, column| object(&format!("type='portal' name='{name}'"), column);
    let level = [start.clone(), door("cellar", 5), door("attic", 8), door("exit", 14)];
    let room = map(&[layer("Ground", FLOOR)], &[start, door("street", 10)]);
    let guessed = Guessed::from(&[
        ("game/attic.tmx", &room),
        ("game/cellar.tmx", &room),
        ("game/street.tmx", &map(&[layer("Ground", FLOOR)], &level)),
    ]);
    guessed.assert_won_at(&[10, 10, 14]);
}

#[test]
fn a_broken_map_is_named_and_the_others_are_used() {
    let project = project(&[("game/a.tmx", &with_exit("type='Exit'")), ("game/b.tmx", "<map")]);
    let run = project.run(&["init", "game"]);
    assert!(
        run.code == 0 && run.out.contains("not read") && run.out.contains("b.tmx"),
        "{}",
        run.out
    );
    assert_eq!(project.run(&["init", "player"]).code, 2);
}

/// Two maps with a start, a thing of the class `other`, and a `Door`.
fn beside_a_door(other: &str) -> Guessed {
    let classes = [("Player", 1), (other, 10), ("Door", 14)];
    let objects = classes.map(|(class, column)| object(&format!("type='{class}'"), column));
    let level = map(&[layer("Ground", FLOOR)], &objects);
    Guessed::from(&[("game/a.tmx", &level), ("game/b.tmx", &level)])
}

#[test]
fn what_only_belongs_to_an_exit_or_an_enemy_is_left_unnamed() {
    let of_exits = ["ExitKey", "ExitSwitch", "ExitLever", "ExitBlocker", "SecretExit", "DoorKey"];
    let of_enemies = ["EnemyWall", "enemy_collider", "Map2.setupBossTrigger"];
    for class in of_exits.into_iter().chain(of_enemies) {
        let guessed = beside_a_door(class);
        guessed.assert_names("class:Door", "exit");
        assert!(guessed.text.contains(&format!("# \"class:{class}\" = \"?\"")), "{}", guessed.text);
    }
    beside_a_door("WallEnemy").assert_names("class:WallEnemy", "enemy");
}

#[test]
fn the_ends_of_a_platforms_track_are_no_walls() {
    for class in ["PlatformStart", "PlatformEnd", "platform_waypoint"] {
        beside_a_door(class).assert_names(&format!("class:{class}"), "unmodelled");
    }
}

#[test]
fn a_lone_respawn_is_the_start_if_nothing_else_is() {
    let level = with_exit("type='Exit'").replace("Player", "Respawn");
    Guessed::from(&[("game/a.tmx", &level)]).assert_names("class:Respawn", "start");
    beside_a_door("Respawn").assert_names("class:Respawn", "checkpoint");
}

#[test]
fn a_rare_mark_of_a_text_grid_is_no_wall() {
    let grid =
        "....................\n....C..?..QQQQ......\n.1......KK....A...G.\n####################";
    let guessed = Guessed::from(&[("game/a.txt", grid)]);
    for (mark, thing) in [
        ("1", "start"),
        ("C", "pickup"),
        ("K", "unmodelled"),
        ("A", "unmodelled"),
        ("Q", "wall"),
        ("?", "wall"),
    ] {
        guessed.assert_names(mark, thing);
    }
}

#[test]
fn the_start_is_not_on_the_roof() {
    let grid = format!("----------\nX--XXXXXXX\n{}XXXXXXXXXX", "X---------\n".repeat(5));
    let guessed = Guessed::from(&[("game/a.txt", &grid)]);
    assert!(guessed.text.contains("\nstart = [1, 6] "), "{}", guessed.text);
}
