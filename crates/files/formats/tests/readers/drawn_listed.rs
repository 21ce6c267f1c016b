//! The listed pieces in Tiled and LDtk: their properties, paths and portals.

use crate::drawn::*;
use crate::support::only_platform;
use levelproof_platform::{Blueprint, PIXEL, Piece, Value};
use serde_json::json;

/// An object of one cell. `more` are its other attributes.
pub fn object(class: &str, (x, y): (i32, i32), more: &str, properties: &[(&str, &str)]) -> String {
    let property = |(name, value): &(&str, &str)| match value.strip_prefix('@') {
        Some(id) => format!("<property name='{name}' type='object' value='{id}'/>"),
        None => format!("<property name='{name}' value='{value}'/>"),
    };
    let properties: String = properties.iter().map(property).collect();
    format!(
        "<object type='{class}' x='{x}' y='{y}' width='10' height='10' {more}>\
         <properties>{properties}</properties></object>"
    )
}

pub fn drawn(legend: &str, content: &str) -> Blueprint {
    plan(legend, &[("a.tmx", &tmx(&objects(content)))])
}

pub fn pixels(piece: &Piece) -> Vec<(i32, i32)> {
    piece.path().into_iter().map(|(x, y)| (x / PIXEL, y / PIXEL)).collect()
}

#[test]
fn properties_beat_the_legend_and_others_are_ignored() {
    let legend = "'class:Bat' = { thing = 'enemy', by = [1, 0], period = 2, stomp = 60 }";
    let own = [("Speed", "120"), ("path", "0,1 1,1"), ("dies", "true"), ("phase", ""), ("hp", "x")];
    let plan =
        drawn(legend, &(object("Bat", (10, 0), "", &own) + &object("Bat", (20, 0), "", &[])));
    let [own, usual] = &plan.pieces[..] else { panic!("{:?}", plan.pieces) };
    assert_eq!(pixels(own), [(10, 0), (10, 10), (20, 10)]);
    assert_eq!((own.values.speed("speed"), own.values.ticks("period")), (Some(2 * PIXEL), None));
    assert!(own.values.is("dies") && own.values.speed("stomp") == Some(PIXEL));
    assert_eq!((pixels(usual), usual.values.ticks("period")), (vec![(20, 0), (30, 0)], Some(120)));
}

#[test]
fn an_ability_gives_what_its_text_or_its_members_say() {
    for property in
        [("gives", "air_jumps = 2"), ("gives", "{air_jumps=2}"), ("gives.air_jumps", "2")]
    {
        let plan = drawn("'class:A' = 'ability'", &object("A", (10, 0), "", &[property]));
        let gives = plan.pieces[0].values.get("gives");
        assert!(matches!(gives, Some(Value::Gift(gift)) if gift.after.air_jumps == 2), "{gives:?}");
    }
}

#[test]
fn an_enemy_with_no_path_is_a_doubt_whatever_its_properties_say() {
    let plan = drawn("'class:Bat' = 'enemy'", &object("Bat", (10, 0), "", &[("speed", "fast")]));
    assert!(plan.pieces.is_empty() && plan.unmodelled[0].unknown.what.contains("an enemy"));
}

#[test]
fn a_bad_or_missing_property_is_refused_at_its_object() {
    for (thing, properties, wanted) in [
        ("spring", &[][..], "a.tmx:3:1: this `spring` needs `speed`; give it that property"),
        ("spring", &[("speed", "fast")], "a.tmx:3:1: `speed` of `spring` must be 1 to 6,000"),
        ("moving", &[("path", "Rail")], "a.tmx:3:1: `path` of `moving` must be a list"),
        ("portal", &[("to", "moon")], "a.tmx:3:1: this portal leads to `moon`, and no other"),
        ("portal", &[("to", "@9")], "a.tmx:3:1: this portal leads to `#9`, and no other"),
    ] {
        let map = tmx(&objects(&format!("\n{}", object("A", (10, 0), "", properties))));
        assert_fault(&format!("{GAME}'class:A' = '{thing}'"), &[("a.tmx", &map)], wanted);
    }
}

#[test]
fn a_path_is_a_line_of_its_own_or_one_that_it_refers_to() {
    let legend = "'class:Lift' = 'moving'\n'name:Rail' = 'ignore'";
    let own = drawn(
        legend,
        "<object type='Lift' x='15' y='5'><polygon points='0,0 10,0 10,10'/></object>",
    );
    assert_eq!(pixels(&own.pieces[0]), [(10, 0), (20, 0), (20, 10), (10, 0)]);

    let rail = "<object id='7' name='Rail' x='15' y='5'><polyline points='0,0 20,20'/></object>";
    for (place, property, wanted) in [
        ((12, 0), ("track", "@7"), [(12, 0), (32, 20)]),
        ((30, 20), ("path", "rail"), [(30, 20), (10, 0)]),
        ((0, 20), ("path", "@7"), [(10, 0), (30, 20)]),
    ] {
        let plan = drawn(legend, &(object("Lift", place, "", &[property]) + rail));
        assert_eq!(pixels(&plan.pieces[0]), wanted);
    }

    let end = "<object id='7' name='Rail' x='10' y='20'><point/></object>";
    let plan = drawn(legend, &(object("Lift", (10, 0), "", &[("path", "@7")]) + end));
    assert_eq!(pixels(&plan.pieces[0]), [(10, 0), (10, 20)]);
}

#[test]
fn what_moves_may_begin_beside_the_map() {
    let plan = drawn("'class:A' = 'moving'", &object("A", (-20, 10), "", &[("by", "3, 0")]));
    assert_eq!(pixels(&plan.pieces[0]), [(-20, 10), (10, 10)]);
}

#[test]
fn a_block_is_as_large_as_its_tiles_collision_shape() {
    let tileset = "<tileset firstgid='1' name='T' tilewidth='10' tileheight='10'><tile id='0'>\
        <objectgroup><object y='6' width='10' height='4'/></objectgroup></tile></tileset>";
    let map = tmx(&format!("{tileset}{}", floor("Ground", "1,1,0,1")));
    let plan = plan("'tile:1' = { thing = 'conveyor', speed = 9 }", &[("a.tmx", &map)]);
    assert_eq!(boxes(plan.pieces.iter().map(|it| &it.area)), [[0, 26, 20, 4], [30, 26, 10, 4]]);
}

#[test]
fn doors_and_keys_go_by_their_objects_names_or_by_references() {
    let legend = "'class:Key' = 'key'\n'class:Door' = 'door'";
    let names = |key: (&str, &[(&str, &str)]), door: &str| {
        let content = object("Key", (10, 0), key.0, key.1) + &object("Door", (20, 0), door, &[]);
        let plan = drawn(legend, &content);
        [0, 1].map(|index| plan.pieces[index].values.name("name").to_owned())
    };
    assert_eq!(names(("name='Red'", &[]), "name='Blue'"), ["red", "blue"]);
    assert_eq!(names(("name='Red'", &[("name", "Blue")]), "name='Blue'"), ["blue", "blue"]);
    assert_eq!(names(("name='Key'", &[]), "name='Door'"), ["", ""]);
    assert_eq!(names(("", &[("name", "@4")]), "id='4'"), ["a#4", "a#4"]);
}

const WORLD_GAME: &str = "game = 'jumper'\nsky = 'open'\n\
    movement = { collider = [4, 4], run_speed = 60 }\n[legend]\n'layer:Ground' = 'wall'\n\
    'class:Start' = 'start'\n'class:Exit' = 'exit'\n'class:Portal' = 'portal'\n'class:Lift' = 'moving'";

#[test]
fn portals_make_the_maps_of_a_world_one_level() {
    let map = |content: String| tmx(&(floor("Ground", "1,1,1,1") + &objects(&content)));
    let portal = |x, to: &[_]| object("Portal", (x, 10), "name='Gate'", to);
    let one = map(object("Start", (0, 10), "", &[]) + &portal(20, &[("to", "two#gate")]));
    let two = map(portal(0, &[]) + &object("Exit", (30, 10), "", &[]));
    let other = map(object("Start", (0, 10), "", &[])
        + &portal(10, &[])
        + &object("Exit", (30, 10), "", &[]));
    let maps =
        ["one", "other", "two"].map(|it| json!({"fileName": format!("{it}.tmx"), "x": 0, "y": 0}));
    let world = json!({"type": "world", "maps": maps}).to_string();
    let files = [("a.world", &*world), ("one.tmx", &one), ("two.tmx", &two), ("other.tmx", &other)];

    let mut collection = read_with(WORLD_GAME, &files);
    assert!(collection.levels.pop().unwrap().is_ok());
    let level = only_platform(collection).unwrap().level;
    let plan = level.blueprint();
    assert_eq!(boxes(plan.pieces.iter().map(|it| &it.area)), [[20, 10, 10, 10], [60, 10, 10, 10]]);
    assert!(plan.unmodelled.is_empty() && !level.has_room_around((50 * PIXEL, 10 * PIXEL)));
    assert!(is_won_by_running(&level, 50));

    let vague = one.replace("two#gate", "gate");
    let levels = read_with(WORLD_GAME, &[files[0], ("one.tmx", &vague), files[2], files[3]]).levels;
    let problem = levels[0].as_ref().map(drop).unwrap_err().to_string();
    assert!(problem.starts_with("one.tmx:2:") && problem.contains("several maps"), "{problem}");
}

#[test]
fn ldtk_gives_paths_by_points_and_portals_by_references() {
    let entity = |class: &str, x: i32, field: &str, value| {
        json!({"__identifier": class, "iid": format!("{class}-{x}"), "px": [x + 5, 20],
               "__pivot": [0.5, 1], "width": 10, "height": 10,
               "fieldInstances": [{"__identifier": field, "__value": value}]})
    };
    let level = |name: &str, entities: Vec<_>| {
        let layer =
            json!({"__identifier": "Things", "__gridSize": 10, "entityInstances": entities});
        json!({"identifier": name, "pxWid": 40, "pxHei": 30, "layerInstances": [layer]})
    };
    let one = vec![
        entity("Start", 0, "a", json!(null)),
        entity("Lift", 10, "stops", json!([{"cx": 1, "cy": 0}, {"cx": 3, "cy": 0}])),
        entity("Portal", 20, "to", json!({"entityIid": "Portal-10"})),
    ];
    let two = vec![
        entity("Portal", 10, "to", json!(null)),
        entity("Lift", 20, "end", json!({"cx": 2, "cy": 2})),
        entity("Exit", 30, "a", json!(null)),
    ];
    let levels = [level("One", one), level("Two", two)];
    let project = json!({"defaultGridSize": 10, "defs": {}, "levels": levels}).to_string();
    let plan = plan_with(WORLD_GAME, &[("a.ldtk", &project)]);
    let [lift, from, to, other] = &plan.pieces[..] else { panic!("{:?}", plan.pieces) };
    assert_eq!(pixels(lift), [(10, 10), (10, 0), (30, 0)]);
    assert_eq!(pixels(other), [(80, 10), (80, 20)]);
    assert_eq!([from.values.name("to"), to.values.name("name")], ["two#portal-10"; 2]);
}
