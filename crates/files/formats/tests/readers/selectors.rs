//! The legend of an editor's map.

use crate::drawn::*;
use crate::support::{drawn, only_platform, push_levels};
use levelproof_platform::PIXEL;

fn spike() -> String {
    let properties = "<properties><property name='solid' value='true'/><property name='sharp' value='true'/></properties>";
    let object = format!(
        "<object name='Big' type='Spike' x='10' y='10' width='5' height='5'>{properties}</object>"
    );
    tmx(&format!("<group name='All'>{}</group>", objects(&object)))
}

#[test]
fn the_closer_entry_decides_and_then_the_later() {
    let order = ["layer:All", "layer:Things", "property:solid", "class:Spike", "name:Big"];
    let counts = |legend: String| {
        let plan = plan(&legend, &[("a.tmx", &spike())]);
        (plan.walls.len(), plan.spikes.len())
    };
    for pair in order.windows(2) {
        assert_eq!(
            counts(format!("'{}' = 'spikes'\n'{}' = 'wall'", pair[1], pair[0])),
            (0, 1),
            "{pair:?}"
        );
    }
    assert_eq!(counts("'property:solid' = 'wall'\n'property:sharp' = 'spikes'".into()), (0, 1));
    assert_eq!(counts("'layer:Things' = 'wall'\n'class:Spike' = 'ignore'".into()), (0, 0));
    assert_eq!(counts("'layer:All' = 'ignore'\n'name:Big' = 'wall'".into()), (0, 0));
}

#[test]
fn an_entry_that_does_nothing_is_a_warning() {
    for (legend, wanted) in [
        (
            "'class:Spikes' = 'spikes'",
            "levelproof.toml:7:1: `class:Spikes` matches nothing; did you mean `class:Spike`?",
        ),
        ("'class:Big' = 'spikes'", "did you mean `name:Big`?"),
        ("'layer:Collision' = 'wall'", "the nearest in the file: `layer:"),
        (
            "'property:sharp' = 'spikes'\n'property:solid' = 'wall'",
            "`property:sharp` has no effect: `property:solid` decides",
        ),
    ] {
        let entry =
            only_platform(read_with(&format!("{GAME}{legend}"), &[("a.tmx", &spike())])).unwrap();
        let [warning] = &entry.warnings.unused_legend[..] else { panic!("{legend}") };
        assert!(warning.to_string().contains(wanted), "{warning}");
    }
}

#[test]
fn a_missing_start_or_goal_shows_the_line_to_add() {
    for (game, wanted) in [
        (
            "",
            r#"add a line such as `"class:Player" = "start"` under [legend], or set `start = [column, row]`"#,
        ),
        ("start = [1, 0]\n[movement]\ncollider = [4, 4]", r#"or set `goal = "right-edge"`"#),
        ("start = [0, 0]\ngoal = [1, 1]", "or set `collider = [width, height]` under [movement]"),
        ("[legend]\n'name:Bigg' = 'start'", "did you mean `name:Big`?"),
        (
            "[legend]\n'klass:Spike' = 'wall'",
            "unknown selector `klass:Spike`; did you mean `class`?",
        ),
        ("[legend]\n'value:1' = 'wall'", "needs a layer and a value"),
    ] {
        assert_fault(&format!("game = 'jumper'\n{game}"), &[("a.tmx", &spike())], wanted);
    }
}

#[test]
fn enemies_and_slopes_are_unmodelled_in_text_too() {
    let plan = plan("E = 'enemy'\n'/' = 'slope'\n'-' = 'ignore'", &[("a.txt", "--E/\n####")]);
    let found: Vec<_> = plan.unmodelled.iter().map(|thing| thing.unknown.what.as_str()).collect();
    assert_eq!(found, ["an enemy is not modelled", "a slope is not modelled"]);
}

#[test]
fn pieces_take_their_settings_from_properties() {
    let object = |class, x, keys: &[(&str, &str)]| {
        let keys: String = keys
            .iter()
            .map(|(name, value)| format!("<property name='{name}' value='{value}'/>"))
            .collect();
        format!(
            "<object type='{class}' x='{x}' y='10' width='6' height='6'><properties>{keys}</properties></object>"
        )
    };
    let legend = "'class:Eye' = 'watcher'\n'class:Sign' = 'clue'\n'class:Desk' = 'terminal'";
    let all = object("Eye", 10, &[("sweep", "-10, 20"), ("range", "2.5"), ("glyph", "")])
        + &object("Sign", 20, &[("glyph", "disc"), ("letter", "s")])
        + &object("Desk", 30, &[("word", "so"), ("glyphs", "disc, ring"), ("guesses", "o")]);
    let plan = plan(legend, &[("a.tmx", &tmx(&objects(&all)))]);
    let watcher = &plan.watchers[0];
    assert_eq!(
        (watcher.eye, watcher.sweep, watcher.range),
        ((13 * PIXEL, 13 * PIXEL), [-10, 20], 25 * PIXEL)
    );
    assert_eq!((boxes([&plan.clues[0].area]), plan.clues[0].letter), (vec![[20, 10, 6, 6]], 'S'));
    assert_eq!(plan.terminals[0].glyphs, [("disc".into(), 'S'), ("ring".into(), 'O')]);

    for (bad, wanted) in [
        (
            object("Sign", 20, &[("glyph", "disc")]),
            "a.tmx:2:28: this clue needs a property named `letter`",
        ),
        (object("Eye", 20, &[("cone", "400")]), "a.tmx:2:28: `cone` must be from 1 to 180"),
    ] {
        assert_fault(&format!("{GAME}{legend}"), &[("a.tmx", &tmx(&objects(&bad)))], wanted);
    }
}

#[test]
fn push_levels_come_from_both_editors() {
    let game = "game = 'sokoban'\n[legend]\n'layer:Ground' = 'wall'\n'class:Me' = 'start'\n\
                'class:Box' = 'crate'\n'class:Pad' = 'target'";
    let things = [("Me", 1), ("Box", 12), ("Pad", 20)];
    let tiled = things
        .map(|(class, x)| format!("<object type='{class}' x='{x}' y='10' width='9' height='9'/>"));
    let map = tmx(&(floor("Ground", "1,1,0,1") + &objects(&tiled.concat())));
    let entities = things.map(|(class, x)| {
        format!(r#"{{"__identifier": "{class}", "px": [{x}, 10], "width": 9, "height": 9}}"#)
    });
    let layers = [
        ldtk_layer("Ground", "IntGrid", r#""intGridCsv": [0,0,0,0, 0,0,0,0, 1,1,0,1]"#),
        ldtk_layer(
            "Things",
            "Entities",
            &format!(r#""entityInstances": [{}]"#, entities.join(",")),
        ),
    ];
    for file in [("a.tmx", &*map), ("a.ldtk", &ldtk(&ldtk_level("A", (0, 0), &layers.join(","))))] {
        assert_eq!(drawn(&push_levels(read_with(game, &[file]))), ["\n@$.\n## #\n"]);
    }
}

#[test]
fn a_value_is_found_among_flags_or_the_items_of_a_list() {
    let flags = spike().replace("name='solid' value='true'", "name='is' value='Icy,Solid'");
    let field = r#""entityInstances": [{"px": [10, 10], "width": 5, "height": 5,
        "fieldInstances": [{"__identifier": "is", "__value": ["Icy", "Solid"]}]}]"#;
    let list = ldtk(&ldtk_level("A", (0, 0), &ldtk_layer("Things", "Entities", field)));
    for file in [("a.tmx", &*flags), ("a.ldtk", &list)] {
        for (value, count) in [("Solid", 1), ("Icy,Solid", 1), ("Sol", 0)] {
            let plan = plan(&format!("'property:is={value}' = 'wall'"), &[file]);
            assert_eq!(plan.walls.len(), count, "{value}");
        }
    }
}

#[test]
fn a_joint_selector_needs_all_its_parts_and_beats_any_single_one() {
    let spikes = |selector: &str| {
        let legend = format!("'{selector}' = 'spikes'\n'name:Big' = 'wall'");
        plan(&legend, &[("a.tmx", &spike())]).spikes.len()
    };
    assert_eq!(spikes("class:spike & Property:Sharp & layer:All"), 1);
    assert_eq!(spikes("class:Spike & property:blunt"), 0);
    assert_eq!(spikes("class:Spike & Big"), 0);

    let map = tmx(&floor("Nuts &amp; Bolts", "1,2,3,0"));
    let legend = "'layer:Nuts & Bolts' = 'wall'\n'tile:2-9 & layer:Nuts & Bolts' = 'one-way'";
    let plan = plan(legend, &[("a.tmx", &map)]);
    assert_eq!(boxes(&plan.walls), [[0, 20, 10, 10]]);
    assert_eq!(boxes(plan.platforms.iter().map(|it| &it.area)), [[10, 20, 20, 10]]);

    let game = format!("{GAME}'class:Spike & tile:9-2' = 'wall'");
    assert_fault(&game, &[("a.tmx", &map)], "the range in `tile:9-2` runs backwards");
}
