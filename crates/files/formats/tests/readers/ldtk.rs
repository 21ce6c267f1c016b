use crate::drawn::*;
use crate::support::only_platform;
use levelproof_formats::Loaded;
use levelproof_platform::Cell;

fn project(layers: &str) -> String {
    ldtk(&ldtk_level("Cave", (0, 0), layers))
}

fn ground(values: &str) -> String {
    ldtk_layer("Ground", "IntGrid", &format!(r#""intGridCsv": [{values}]"#))
}

#[test]
fn values_go_by_number_or_name_and_layers_have_offsets_and_grids() {
    let fine = ldtk_layer(
        "Fine",
        "IntGrid",
        r#""intGridCsv": [0,0,0,0, 0,0,0,0, 0,1,0,0],
        "__pxTotalOffsetX": 3, "__pxTotalOffsetY": -1, "autoLayerTiles": [{"px": [20, 0], "t": 0}]"#,
    );
    let layers =
        format!("{},{}", ground("0,0,0,2, 0,0,0,2, 1,1,0,0"), fine.replace(": 10}", ": 5}"));
    let legend =
        "'value:Ground=1' = 'wall'\n'value:ground=Rungs' = 'ladder'\n'layer:Fine' = 'wall'";
    let plan = plan(legend, &[("a.ldtk", &project(&layers))]);
    assert_eq!(boxes(&plan.walls), [[0, 20, 20, 10], [8, 9, 5, 5]]);
    assert_eq!(boxes(&plan.ladders), [[30, 0, 10, 20]]);
}

#[test]
fn early_versions_list_only_filled_cells_from_value_0() {
    let old = ldtk_layer("Ground", "IntGrid", r#""intGrid": [{"coordId": 9, "v": 0}]"#);
    assert_eq!(
        boxes(&plan("'value:Ground=1' = 'wall'", &[("a.ldtk", &project(&old))]).walls),
        [[10, 20, 10, 10]]
    );
}

#[test]
fn entities_have_pivots_tags_and_fields_and_tiles_have_enum_tags() {
    let entities = ldtk_layer(
        "Things",
        "Entities",
        r#""entityInstances": [
        {"__identifier": "Gem", "defUid": 5, "px": [13, 20]},
        {"__identifier": "Door", "px": [30, 10], "width": 4, "height": 12, "__pivot": [0, 0.5],
         "fieldInstances": [{"__identifier": "shut", "__value": true}, {"__identifier": "key", "__value": null}]}]"#,
    );
    let tiles = ldtk_layer(
        "Art",
        "Tiles",
        r#""gridTiles": [{"px": [0, 20], "t": 3, "f": 0},
        {"px": [10, 20], "t": 3, "f": 2}, {"px": [20, 20], "t": 4, "f": 0}]"#,
    );
    let legend = "'class:loot' = 'pickup'\n'property:shut' = 'wall'\n'class:Sharp' = 'spikes'";
    let plan = plan(legend, &[("a.ldtk", &project(&format!("{entities},{tiles}")))]);
    assert_eq!(boxes(&plan.pickups), [[10, 12, 6, 8]]);
    assert_eq!(boxes(&plan.walls), [[30, 4, 4, 12]]);
    assert_eq!(boxes(&plan.spikes), [[0, 25, 10, 5], [10, 20, 10, 5]]);
}

const APART: &str = r#"{"identifier": "Far", "worldX": 40, "layerInstances": null, "externalRelPath": "a/Far.ldtkl"}"#;

#[test]
fn levels_are_named_and_a_missing_one_keeps_its_place() {
    let level = |name| ldtk_level(name, (0, 0), "");
    let world = |name, levels| format!(r#"{{"identifier": "{name}", "levels": [{levels}]}}"#);
    let worlds = [
        world("Day", format!("{},{APART}", level("Hub"))),
        world("Night", level("Hub") + "," + &level("Roof")),
    ];
    let text = ldtk("").replace(r#""levels": []"#, &format!(r#""worlds": [{}]"#, worlds.join(",")));
    let levels = read_with(GAME, &[("a.ldtk", &text)]).levels;
    let sources: Vec<_> = levels.iter().flatten().map(Loaded::source).collect();
    assert_eq!(sources, ["a.ldtk#Day/Hub", "a.ldtk#Night/Hub", "a.ldtk#Roof"]);
    assert!(levels[1].as_ref().unwrap_err().cause.contains("Far.ldtkl: no such file"));
}

#[test]
fn a_game_file_may_set_or_skip_each_level() {
    let levels = [ldtk_level("One", (0, 0), ""), ldtk_level("Two", (40, 0), "")].join(",");
    let settings = "[per_level.one]\nskip = true\n[per_level.Two]\nstart = [2, 1]\ngoal = [0, 1]";
    let plan = plan(settings, &[("a.ldtk", &ldtk(&levels))]);
    assert_eq!(
        (plan.start, boxes(&plan.exits)),
        (Cell { column: 2, row: 1 }, vec![[0, 10, 10, 10]])
    );
}

fn joined() -> String {
    format!("join_levels = true\n{GAME}'layer:Ground' = 'wall'")
}

#[test]
fn joined_levels_are_one_space_whose_cells_keep_their_files() {
    let floor = ground("0,0,0,0, 0,0,0,0, 1,1,1,1");
    let text = ldtk(&format!("{},{APART}", ldtk_level("Near", (0, 0), &floor)));
    let files = [("a.ldtk", text.as_str()), ("a/Far.ldtkl", &ldtk_level("Far", (40, 0), &floor))];
    let entry = only_platform(read_with(&joined(), &files)).unwrap();
    let plan = entry.level.blueprint();
    assert_eq!((boxes(&plan.walls), plan.unmodelled_ground().count()), (vec![[0, 20, 80, 10]], 0));
    let file = |column| entry.place(Cell { column, row: 2 }).unwrap().file.replace('\\', "/");
    assert_eq!([file(3), file(4)], ["a.ldtk", "a/Far.ldtkl"]);
    assert_fault(&joined(), &files[..1], "Far.ldtkl: no such file");
}

#[test]
fn an_opening_to_no_level_is_unmodelled_unless_the_world_ends_there() {
    let upper = ldtk_level("Upper", (0, 0), &ground("0,0,0,1, 0,0,0,0, 1,0,0,0"));
    let lower = ldtk_level("Lower", (20, 30), &ground("0,0,1,1, 1,0,0,0, 1,0,0,0"));
    let plan = plan_with(&joined(), &[("a.ldtk", &ldtk(&format!("{upper},{lower}")))]);
    let openings = boxes(&plan.unmodelled_ground().collect::<Vec<_>>());
    assert_eq!(openings, [[10, 30, 10, 1], [19, 30, 1, 10], [40, 10, 1, 20]]);
}

#[test]
fn a_fall_that_can_land_on_no_level_is_a_pit() {
    let upper = ldtk_level("Upper", (0, 0), &ground("0,0,0,0, 0,0,0,0, 0,0,1,1"));
    let beside = ldtk_level("Beside", (40, 0), &ground("0,0,0,0, 0,0,0,0, 1,1,0,0"));
    let lower = ldtk_level("Lower", (20, 30), &ground("1,1,1,1, 1,0,0,1, 1,1,1,1"));
    let plan = plan_with(&joined(), &[("a.ldtk", &ldtk(&format!("{upper},{beside},{lower}")))]);
    assert_eq!((plan.columns, plan.rows, plan.unmodelled_ground().count()), (8, 6, 0));
}

#[test]
fn levels_that_meet_at_a_corner_or_in_a_list_are_not_joined() {
    let pair = |at| ldtk(&[ldtk_level("A", (0, 0), ""), ldtk_level("B", at, "")].join(","));
    for text in [pair((40, 30)), pair((40, 0)).replace("Free", "LinearHorizontal")] {
        assert_eq!(read_with(&joined(), &[("a.ldtk", &text)]).levels.iter().flatten().count(), 2);
    }
}

#[test]
fn a_tiled_world_joins_too() {
    let world = r#"{"maps": [{"fileName": "m.tmx", "x": -40, "y": 8}, {"fileName": "n.tmx", "x": 0, "y": 8}]}"#;
    let files = [
        ("a.world", world),
        ("m.tmx", &tmx(&floor("Ground", "0,0,1,1"))),
        ("n.tmx", &tmx(&floor("Ground", "1,0,0,0"))),
    ];
    assert_eq!(boxes(&plan_with(&joined(), &files).walls), [[20, 20, 30, 10]]);
}

fn row_of_three() -> String {
    let levels = [("Title", 0), ("Cave", 40), ("Lake", 80)];
    let floor = ground("0,0,0,0, 0,0,0,0, 1,1,1,1");
    ldtk(&levels.map(|(name, x)| ldtk_level(name, (x, 0), &floor)).join(","))
}

#[test]
fn a_skipped_level_is_left_out_before_the_rest_are_joined() {
    for name in ["Title", "Lake"] {
        let game = format!("{}\n[per_level.{name}]\nskip = true", joined());
        let entry = only_platform(read_with(&game, &[("a.ldtk", &row_of_three())])).unwrap();
        assert_eq!((entry.level.blueprint().columns, entry.warnings.unused_legend.len()), (8, 0));
    }
}

#[test]
fn settings_that_reach_no_level_are_a_warning() {
    for (name, wanted) in [
        ("Caev", "matches no level; did you mean `Cave`?"),
        ("Cave", "has no effect: that level is joined to `Title`"),
    ] {
        let game = format!("{}\n[per_level.{name}]\ngoal = [1, 1]", joined());
        let entry = only_platform(read_with(&game, &[("a.ldtk", &row_of_three())])).unwrap();
        let warning = entry.warnings.unused_legend[0].to_string();
        assert!(warning.starts_with("levelproof.toml:9:") && warning.contains(wanted), "{warning}");
    }
}

#[test]
fn with_no_int_grid_the_tiles_layers_give_the_cell() {
    let text =
        project("").replace("IntGrid", "Tiles").replace(r#"GridSize": 10"#, r#"GridSize": 5"#);
    assert_eq!(plan("", &[("a.ldtk", &text)]).columns, 4);
}

/// The walls that a layer of these tiles makes, if their tileset's are `side` pixels wide.
fn walls_of_tiles(side: i32, tiles: &str) -> Vec<[i32; 4]> {
    let text = project(&ldtk_layer("Art", "Tiles", &format!(r#""gridTiles": [{tiles}]"#)));
    let text = text.replace(r#""uid": 7,"#, &format!(r#""uid": 7, "tileGridSize": {side},"#));
    boxes(&plan("'layer:Art' = 'wall'", &[("a.ldtk", &text)]).walls)
}

#[test]
fn a_flip_mirrors_a_tile_about_its_cell() {
    let flipped =
        |side, flips| walls_of_tiles(side, &format!(r#"{{"px": [20, 10], "f": {flips}}}"#));
    for (flips, small, large) in [
        (0, [20, 10, 4, 4], [20, 10, 16, 16]),
        (1, [26, 10, 4, 4], [14, 10, 16, 16]),
        (2, [20, 16, 4, 4], [20, 4, 16, 16]),
        (3, [26, 16, 4, 4], [14, 4, 16, 16]),
    ] {
        assert_eq!(flipped(4, flips), [small]);
        assert_eq!(flipped(16, flips), [large]);
    }
}

#[test]
fn tiles_and_values_are_clipped_to_their_level() {
    let tiles = r#"{"px": [10, 30]}, {"px": [20, -10]}, {"px": [0, 26]}, {"px": [30, -7]}"#;
    assert_eq!(walls_of_tiles(10, tiles), [[0, 26, 10, 4], [30, 0, 10, 3]]);

    let keys = r#""intGridCsv": [0,0,0,0, 1,0,0,0, 0,0,1,0], "pxOffsetY": 14"#;
    let text = project(&ldtk_layer("Ground", "IntGrid", keys));
    let plan = plan("'layer:Ground' = 'wall'", &[("a.ldtk", &text)]);
    assert_eq!((boxes(&plan.walls), plan.rows), (vec![[0, 24, 10, 6]], 3));
}

#[test]
fn a_tile_does_not_spill_into_the_level_below() {
    let spilling = ldtk_layer("Art", "AutoLayer", r#""autoLayerTiles": [{"px": [20, 25]}]"#);
    let levels = [ldtk_level("Top", (0, 0), &spilling), ldtk_level("Low", (0, 30), "")];
    let game = format!("join_levels = true\n{GAME}'layer:Art' = 'wall'");
    let plan = plan_with(&game, &[("a.ldtk", &ldtk(&levels.join(",")))]);
    assert_eq!(boxes(&plan.walls), [[20, 25, 10, 5]]);
}
