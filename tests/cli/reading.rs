//! What the readers warn of: bytes that are not UTF-8, unused entries, unknown tiles and hidden layers.

use crate::support::{Project, level};
use serde_json::{Value, json};

const GAME: &str = "game = 'jumper'\n[movement]\ncollider = [12, 14]\nrun_speed = 100\njump_height = 20\n\
                    jump_time = 0.25\n[legend]\n'layer:Ground' = 'wall'\n'class:Player' = 'start'\n'class:Exit' = 'exit'\n";

/// The line of the first entry that is added to [`GAME`].
const ADDED: u64 = 11;

const FLOOR: &str = "111111111111";
const PIT: &str = "111000000111";
const BRIDGE: &str = "000222222000";

/// A tile layer of 12×3 cells, on one line. `rows` are its last, with a digit for each tile.
fn layer(name: &str, keys: &str, rows: &[&str]) -> String {
    let digits = format!("{:0>36}", rows.concat());
    let data = digits.chars().map(String::from).collect::<Vec<_>>().join(",");
    format!(
        "<layer name='{name}' width='12' height='3' {keys}><data encoding='csv'>{data}</data></layer>\n"
    )
}

/// A map with a start, an exit and tiles 1 to 8, whose `content` begins on line 2.
fn map(content: &str) -> String {
    format!(
        "<map width='12' height='3' tilewidth='16' tileheight='16'>\
         <tileset firstgid='1' name='Cave' tilewidth='16' tileheight='16' tilecount='8'><image source='a.png'/></tileset>\n\
         {content}<objectgroup name='Things'><object type='Player' x='16' y='16' width='16' height='16'/>\
         <object type='Exit' x='160' y='16' width='16' height='16'/></objectgroup></map>"
    )
}

fn plain() -> String {
    map(&layer("Ground", "", &[FLOOR]))
}

fn with_gem() -> String {
    plain().replace(
        "</objectgroup>",
        "<object type='Gem' x='80' y='16' width='8' height='8'/></objectgroup>",
    )
}

fn project(files: &[(&str, &str)]) -> Project {
    let project = Project::with(&[]);
    for (name, text) in files {
        std::fs::create_dir_all(project.path(name).parent().unwrap()).unwrap();
        project.save(name, text);
    }
    project
}

#[track_caller]
fn findings(project: &Project, arguments: &[&str], rule: &str) -> Vec<Value> {
    let (_, run) = project.json(&[&["check"], arguments].concat());
    assert_eq!(run["errors"], json!([]));
    let all =
        run["levels"].as_array().unwrap().iter().flat_map(|it| it["findings"].as_array().unwrap());
    all.filter(|finding| finding["rule"] == rule).cloned().collect()
}

#[track_caller]
fn lines(project: &Project, arguments: &[&str], rule: &str) -> Vec<u64> {
    findings(project, arguments, rule).iter().map(|it| it["line"].as_u64().unwrap()).collect()
}

#[test]
fn a_stray_byte_is_a_warning_with_its_line_in_every_output() {
    let project = Project::with(&[]);
    let text = level("title = 'El sótano'", "#####|#@.N#|#####");
    std::fs::write(project.path("a.toml"), [b"\n# caf\xE9\n", text.as_bytes()].concat()).unwrap();
    let (code, run) = project.json(&["check", "a.toml"]);
    assert_eq!((code, &run["levels"][0]["title"]), (0, &json!("El sótano")));
    assert_eq!(lines(&project, &["a.toml"], "not-utf8"), [2]);
    assert_eq!(project.json(&["solve", "a.toml"]).1["warnings"][0]["line"], 2);
    for command in ["check", "solve"] {
        let run = project.run(&[command, "a.toml"]);
        let all = run.out + &run.errors;
        assert!(all.contains("a.toml:2:6") && all.contains("save the file as UTF-8"), "{all}");
        let annotated = project.run(&[command, "a.toml", "--format", "github"]).out;
        assert!(
            annotated.contains("::warning file=a.toml,line=2,col=6,title=not-utf8::"),
            "{annotated}"
        );
    }
    let replayed = project.run(&["replay", "a.toml", "--inputs", "r"]);
    assert!(replayed.errors.starts_with("a.toml:2:6: warning"), "{}", replayed.errors);
}

#[test]
fn a_shared_files_stray_byte_is_reported_once() {
    let project = project(&[("a.tmx", &plain()), ("b.tmx", &plain())]);
    std::fs::write(project.path("levelproof.toml"), [GAME.as_bytes(), b"# \xE9"].concat()).unwrap();
    assert_eq!(lines(&project, &["."], "not-utf8"), [ADDED]);
    assert_eq!(lines(&project, &[".", "--game", "levelproof.toml"], "not-utf8"), [ADDED]);
}

#[test]
fn an_entry_is_unused_only_if_no_map_that_shares_it_uses_it() {
    let game = format!("{GAME}'class:Gem' = 'pickup'\n'class:Gme' = 'spikes'");
    let project = project(&[
        ("levelproof.toml", &game),
        ("one/a.tmx", &plain()),
        ("one/b.tmx", &plain()),
        ("two/c.tmx", &with_gem()),
    ]);
    for targets in
        [&["."][..], &["one/a.tmx"], &["one"], &["one/b.tmx", "./one/a.tmx"], &["two/c.tmx"]]
    {
        let [finding] = &findings(&project, targets, "unused-legend")[..] else {
            panic!("{targets:?}")
        };
        assert_eq!(
            finding["message"],
            "`class:Gme` matches nothing in the 3 maps that share this legend"
        );
        assert!(finding["fix"].as_str().unwrap().contains("`class:Gem`"), "{finding}");
    }
    assert_eq!(project.run(&["solve", "."]).errors.matches("warning").count(), 1);

    // A map with a game file of its own counts only if that builds on this one.
    project.save("two/levelproof.toml", &format!("{GAME}'class:Gem' = 'pickup'"));
    assert_eq!(lines(&project, &["one/a.tmx"], "unused-legend"), [ADDED, ADDED + 1]);
    project.save("two/levelproof.toml", "game = '../levelproof.toml'");
    assert_eq!(lines(&project, &["one/a.tmx"], "unused-legend"), [ADDED + 1]);
    assert_eq!(lines(&project, &["."], "unused-legend"), [ADDED + 1]);
}

#[test]
fn a_game_file_that_is_named_serves_the_maps_that_it_is_named_for() {
    let project = project(&[
        ("rules/game.toml", &format!("{GAME}'class:Gem' = 'pickup'")),
        (
            "all.toml",
            "game = 'rules/game.toml'\n[[levels]]\nfile = 'one/a.tmx'\n[[levels]]\nfile = 'two/c.tmx'",
        ),
        ("one/a.tmx", &plain()),
        ("two/b.tmx", &plain()),
        ("two/c.tmx", &with_gem()),
    ]);
    let unused = |targets: &[&str]| {
        lines(&project, &[targets, &["--game", "rules/game.toml"]].concat(), "unused-legend")
    };
    assert_eq!(unused(&["one/a.tmx"]), [ADDED]);
    assert!(unused(&["one/a.tmx", "two/c.tmx"]).is_empty());
    assert!(unused(&["two/b.tmx"]).is_empty());
    assert!(lines(&project, &["all.toml"], "unused-legend").is_empty());
}

#[test]
fn a_level_that_is_picked_has_its_files_warnings() {
    let game = format!(
        "{GAME}'class:Gem' = 'pickup'\n'class:Gme' = 'spikes'\n[per_level.c]\nskip = false"
    );
    let world = r#"{"type": "world", "maps": [{"fileName": "a.tmx"}, {"fileName": "b.tmx"}]}"#;
    let project = project(&[
        ("levelproof.toml", &game),
        ("all.world", world),
        ("a.tmx", &with_gem()),
        ("b.tmx", &plain()),
    ]);
    assert_eq!(lines(&project, &["all.world#b"], "unused-legend"), [ADDED + 1, ADDED + 2]);
    project.save("c.tmx", &plain());
    assert_eq!(lines(&project, &["all.world#b"], "unused-legend"), [ADDED + 1]);
}

#[test]
fn a_tile_that_no_tileset_has_is_a_warning_where_it_is_used() {
    let found = |content: &str, legend: &str| {
        let content = layer("Ground", "", &[FLOOR]) + content;
        let files = [("levelproof.toml", &*format!("{GAME}{legend}")), ("a.tmx", &map(&content))];
        findings(&project(&files), &["a.tmx"], "unknown-tile")
    };
    let [finding] = &found(&layer("Art", "", &["000900090008"]), "")[..] else { panic!() };
    assert_eq!(finding["message"], "no tileset has tile 9 of the layer `Art`");
    assert_eq!((&finding["file"], &finding["line"]), (&json!("a.tmx"), &json!(3)));
    assert!(finding["fix"].as_str().unwrap().contains("`Cave` has 1 to 8"));

    assert!(found(&layer("Art", "", &["000800010008"]), "").is_empty());
    assert!(found(&layer("Art", "", &["000900090008"]), "'layer:Art' = 'ignore'").is_empty());
    let props = "<tileset firstgid='20' name='Props'><tile id='0'><image source='a.png'/></tile>\
                 <tile id='2'><image source='b.png'/></tile></tileset>\
                 <tileset firstgid='30' name='Old' tilewidth='16' tileheight='16' spacing='1'>\
                 <image source='c.png' width='33' height='33'/></tileset>";
    for (gid, count) in [(20, 0), (21, 1), (22, 0), (23, 1), (33, 0), (34, 1), (0x8000_0014_u32, 0)]
    {
        let object = format!("<objectgroup name='Props'><object gid='{gid}'/></objectgroup>");
        assert_eq!(found(&(props.to_owned() + &object), "").len(), count, "{gid}");
    }
}

#[test]
fn an_entry_for_a_tile_that_no_tileset_has_is_a_warning_at_its_line() {
    let game = format!(
        "{GAME}'tile:9' = 'spikes'\n'tile:Cave=8' = 'spikes'\n'tile:8' = 'spikes'\n'tile:Cave=7' = 'spikes'"
    );
    let project = project(&[("levelproof.toml", &game), ("a.tmx", &plain()), ("b.tmx", &plain())]);
    assert_eq!(lines(&project, &["."], "unknown-tile"), [ADDED, ADDED + 1]);
    assert_eq!(lines(&project, &["."], "unused-legend"), [ADDED + 2, ADDED + 3]);
    assert!(project.run(&["solve", "a.tmx"]).errors.contains("`Cave` has 0 to 7"));

    project.save("b.tmx", &plain().replace("tilecount='8'", "tilecount='9'"));
    assert!(lines(&project, &["a.tmx"], "unknown-tile").is_empty());
}

/// The `hidden-layer` findings of a map in which `Bridge` is wall, and `Art` and `Sky` are not.
fn hidden(layers: &[&str]) -> Vec<Value> {
    let game =
        format!("{GAME}'layer:Bridge' = 'wall'\n'layer:Art' = 'ignore'\n'layer:Sky' = 'ignore'");
    let project = project(&[("levelproof.toml", &game), ("a.tmx", &map(&layers.concat()))]);
    assert_eq!(project.json(&["solve", "a.tmx"]).1["levels"][0]["verdict"], "beatable");
    findings(&project, &["a.tmx"], "hidden-layer")
}

#[test]
fn a_win_that_stands_on_a_hidden_layer_is_a_warning() {
    let ground = layer("Ground", "", &[PIT]);
    let bridge = layer("Bridge", "visible='0'", &[BRIDGE]);
    let [finding] = &hidden(&[&ground, &bridge])[..] else { panic!() };
    assert!(finding["message"].as_str().unwrap().contains("the layer `Bridge`, which is hidden"));
    assert_eq!(finding["line"], 3);
    assert!((3..9).contains(&finding["at"][0].as_u64().unwrap()), "{finding}");

    let shown = layer("Bridge", "", &[BRIDGE]);
    let grouped =
        format!("<group name='Drafts' visible='0'><group name='Old'>{shown}</group></group>");
    let [finding] = &hidden(&[&ground, &grouped])[..] else { panic!() };
    assert!(finding["fix"].as_str().unwrap().contains("\"layer:Drafts\" = \"ignore\""));

    let sky = layer("Sky", "", &["345345345345", "453453453453", "534534534534"]);
    assert_eq!(hidden(&[&sky, &ground, &bridge]).len(), 1);
    assert_eq!(hidden(&[&layer("Ground", "visible='0'", &[FLOOR])]).len(), 1);
    assert!(hidden(&[&ground, &shown]).is_empty());
    assert!(hidden(&[&layer("Ground", "", &[FLOOR]), &bridge]).is_empty());
}

#[test]
fn a_collision_layer_that_is_hidden_under_its_art_is_no_fault() {
    let collision = layer("Ground", "visible='0'", &[FLOOR]);
    let sky = "333333333333";
    assert!(hidden(&[&collision, &layer("Art", "", &[FLOOR])]).is_empty());
    assert!(hidden(&[&collision, &layer("Art", "", &[sky, sky, FLOOR])]).is_empty());
    assert!(hidden(&[&collision, "<imagelayer name='Painting'/>"]).is_empty());
    // The art has a pit that the collision layer does not.
    assert_eq!(hidden(&[&collision, &layer("Art", "", &[PIT])]).len(), 1);
}

#[test]
fn ldtk_has_hidden_layers_and_unknown_tiles_too() {
    let ldtk = |visible: bool, tile: u32| {
        let layer = |name, kind, keys: String| {
            json!({"__identifier": name, "__type": kind, "__gridSize": 16, "__cWid": 4, "__cHei": 2}).to_string().replace('}', &format!(", {keys}}}"))
        };
        let entity =
            |name, x| json!({"__identifier": name, "px": [x, 0], "width": 16, "height": 16});
        let layers = [
            layer(
                "Things",
                "Entities",
                format!(r#""entityInstances": [{}, {}]"#, entity("Player", 0), entity("Exit", 48)),
            ),
            layer(
                "Ground",
                "IntGrid",
                format!(r#""visible": {visible}, "intGridCsv": [0,0,0,0,1,1,1,1]"#),
            ),
            layer(
                "Art",
                "Tiles",
                format!(r#""__tilesetDefUid": 7, "gridTiles": [{{"px": [48, 0], "t": {tile}}}]"#),
            ),
        ];
        let text = format!(
            r#"{{"defs": {{"tilesets": [{{"uid": 7, "identifier": "Cave", "__cWid": 2, "__cHei": 3}}]}},
            "levels": [{{"identifier": "A", "pxWid": 64, "pxHei": 32, "layerInstances": [{}]}}]}}"#,
            layers.join(",")
        );
        let game = format!("{GAME}'layer:Art' = 'shadow'");
        let project = project(&[("levelproof.toml", &game), ("a.ldtk", &text)]);
        ["hidden-layer", "unknown-tile"].map(|rule| findings(&project, &["a.ldtk"], rule).len())
    };
    assert_eq!(ldtk(true, 5), [0, 0]);
    assert_eq!(ldtk(false, 6), [1, 1]);
}
