use crate::drawn::*;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use levelproof_platform::{Cell, PIXEL};
use std::io::Write;

const WALLS: &str = "'layer:Ground' = 'wall'\n'layer:Things' = 'wall'";

#[track_caller]
fn walls(content: &str) -> Vec<[i32; 4]> {
    boxes(&plan(WALLS, &[("a.tmx", &tmx(content))]).walls)
}

fn gzip(bytes: &[u8]) -> String {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    STANDARD.encode(packer.finish().unwrap())
}

fn layer(data: &str) -> String {
    format!("<layer name='Ground' width='4' height='3' visible='0'>{data}</layer>")
}

#[test]
fn every_encoding_gives_the_same_walls() {
    let numbers = [0_u32, 0, 0, 0, 0, 0, 0, 0, 1, 2, 0, 1];
    let bytes = numbers.map(u32::to_le_bytes).concat();
    let wanted = [[0, 20, 20, 10], [30, 20, 10, 10]];
    for data in [
        format!("<data>{}</data>", numbers.map(|gid| format!("<tile gid='{gid}'/>")).concat()),
        format!("<data encoding='base64'>\n {}\n</data>", STANDARD.encode(&bytes)),
        format!("<data encoding='base64' compression='gzip'>{}</data>", gzip(&bytes)),
    ] {
        assert_eq!(walls(&layer(&data)), wanted, "{data}");
    }
    let json = format!(
        r#"{{"width": 4, "height": 3, "tilewidth": 10, "tileheight": 10, "layers": [{{"type": "tilelayer",
        "name": "Ground", "width": 4, "height": 3, "encoding": "base64", "compression": "gzip", "data": "{}"}}]}}"#,
        gzip(&bytes)
    );
    assert_eq!(boxes(&plan(WALLS, &[("a.tmj", &json)]).walls), wanted);
}

#[test]
fn collision_boxes_and_spikes_flip_with_their_tile() {
    let set = "<tileset firstgid='1' tilewidth='10' tileheight='10'><tile id='0'><objectgroup>\
               <object x='1' y='6' width='3' height='4'/></objectgroup></tile></tileset>";
    let (across, down, swap) = (1_u32 << 31, 1 << 30, 1 << 29);
    let row = |gid: u32| format!("{gid},{},{},{}", gid | across, gid | down, gid | swap | across);
    let wanted = [[1, 26, 3, 4], [16, 26, 3, 4], [21, 20, 3, 4], [30, 21, 4, 3]];
    assert_eq!(walls(&format!("{set}{}", floor("Ground", &row(1)))), wanted);
    let spikes =
        plan("'tile:2' = 'spikes'", &[("a.tmx", &tmx(&format!("{set}{}", floor("A", &row(2)))))]);
    assert_eq!(boxes(&spikes.spikes), [[0, 25, 20, 5], [20, 20, 10, 5], [30, 20, 5, 10]]);
}

#[test]
fn large_tiles_stand_on_their_cell_and_tile_objects_on_their_anchor() {
    let set = |keys, offset| {
        format!("<tileset firstgid='1' tilewidth='12' tileheight='16' {keys}>{offset}</tileset>")
    };
    let (tile, object) = (
        floor("Ground", "0,1,0,0"),
        objects("<object gid='1' x='20' y='22' width='6' height='8'/>"),
    );
    let nudge = "<tileoffset x='2' y='-4'/>";
    assert_eq!(walls(&(set("", "") + &tile)), [[10, 14, 12, 16]]);
    assert_eq!(walls(&(set("", nudge) + &tile)), [[12, 10, 12, 16]]);
    assert_eq!(walls(&(set("tilerendersize='grid'", "") + &tile)), [[10, 20, 10, 10]]);
    assert_eq!(walls(&(set("", "") + &object)), [[20, 14, 6, 8]]);
    assert_eq!(walls(&(set("", nudge) + &object)), [[21, 12, 6, 8]]);
    assert_eq!(walls(&(set("objectalignment='center'", "") + &object)), [[17, 18, 6, 8]]);
}

#[test]
fn boxes_are_walls_and_what_has_no_straight_sides_is_a_doubt() {
    let at = |rest: &str| {
        objects(&format!("<object x='20' y='12' width='8' height='4' {rest}</object>"))
    };
    assert_eq!(walls(&at("rotation='-270'>")), [[16, 12, 4, 8]]);
    assert_eq!(walls(&at("><polygon points='0,0 3,0 6,0 6,5 0,5'/>")), [[20, 12, 6, 5]]);
    assert!(walls(&at("><text>A note</text>")).is_empty());
    let step = "><polygon points='0,0 3,0 3,2 6,2 6,5 0,5'/>";
    assert_eq!(walls(&at(step)), [[20, 12, 3, 5], [23, 14, 3, 3]]);
    assert_eq!(walls(&at("><polyline points='0,0 6,0'/>")), [[20, 12, 6, 1]]);
    for (rest, what) in [("><ellipse/>", "an ellipse"), ("><point/>", "a shape with no size")] {
        let plan = plan(WALLS, &[("a.tmx", &tmx(&at(rest)))]);
        let [doubt] = &plan.unmodelled[..] else { panic!("{rest}") };
        assert!(plan.walls.is_empty() && doubt.unknown.what.starts_with(what), "{doubt:?}");
    }
}

#[test]
fn an_object_inherits_from_its_template_and_tile_in_either_format() {
    let set = r#"{"type": "tileset", "name": "Props", "tilewidth": 10, "tileheight": 10, "tiles": [
        {"id": 2, "class": "Rock", "properties": [{"name": "hot", "type": "bool", "value": true}]}]}"#;
    let template = r#"{"type": "template", "tileset": {"firstgid": 1, "source": "../set.tsj"},
        "object": {"gid": 3, "width": 4, "height": 6}}"#;
    let cold = "<properties><property name='hot' value='false'/></properties>";
    let map = tmx(&format!(
        "<tileset firstgid='11' source='set.tsj'/>{}",
        objects(&format!(
            "<object template='kit\\rock.tj' x='10' y='20'/>\
             <object template='kit/rock.tj' x='20' y='20' width='9' type='Ice'>{cold}</object>"
        ))
    ));
    let files = [("a.tmx", map.as_str()), ("set.tsj", set), ("kit/rock.tj", template)];
    let found = |selector| boxes(&plan(&format!("'{selector}' = 'wall'"), &files).walls);
    for selector in ["class:rock", "property:hot"] {
        assert_eq!(found(selector), [[10, 14, 4, 6]], "{selector}");
    }
    for selector in ["tile:13", "tile:Props=2"] {
        assert_eq!(found(selector), [[10, 14, 4, 6], [20, 14, 9, 6]], "{selector}");
    }
}

#[test]
fn old_json_has_tile_properties_by_number() {
    let map = r#"{"width": 2, "height": 2, "tilewidth": 10, "tileheight": 10,
        "tilesets": [{"firstgid": 1, "tileproperties": {"1": {"grip": "1.50"}}}],
        "layers": [{"type": "tilelayer", "width": 2, "height": 2, "data": [0, 0, 1, 2]}]}"#;
    assert_eq!(
        boxes(&plan("'property:grip=1.5' = 'wall'", &[("a.json", map)]).walls),
        [[10, 10, 10, 10]]
    );
}

#[test]
fn an_infinite_map_begins_at_its_first_chunk_and_ends_at_its_last_tile() {
    let chunk =
        "<data encoding='csv'><chunk x='-2' y='1' width='2' height='2'>0,0,1,0</chunk></data>";
    let plan = plan(WALLS, &[("a.tmx", &tmx(&layer(chunk)).replace("<map", "<map infinite='1'"))]);
    assert_eq!((plan.columns, plan.rows, boxes(&plan.walls)), (15, 3, vec![[140, 20, 10, 10]]));
}

#[test]
fn cells_are_as_high_as_the_maps_tiles_unless_the_game_says() {
    let map = tmx(&floor("Ground", "0,1,0,0")).replace("tilewidth='10'", "tilewidth='14'");
    let own = plan(WALLS, &[("a.tmx", &map)]);
    assert_eq!((own.tile / PIXEL, own.columns, own.rows), (10, 6, 3));
    assert_eq!(boxes(&own.walls), [[14, 20, 14, 10], [56, -9_000, 4, 9_030]]);
    let given = plan_with(&format!("tile = 8\n{GAME}{WALLS}"), &[("a.tmx", &map)]);
    assert_eq!((given.columns, given.rows, boxes(&given.walls)), (7, 4, vec![[14, 20, 14, 10]]));
}

#[test]
fn a_point_on_a_floor_starts_above_it() {
    let map = tmx(&(floor("Ground", "1,1,1,1")
        + &objects("<object name='Go' x='15' y='20'><point/></object>")));
    let plan = plan(&format!("{WALLS}\n'name:Go' = 'start'"), &[("a.tmx", &map)]);
    assert_eq!(plan.start, Cell { column: 1, row: 1 });
}

#[test]
fn the_map_grows_to_hold_a_pickup_or_floor_outside_it() {
    let outside = "<object name='Gem' x='40' y='0' width='5' height='5'/><object x='0' y='50' width='9' height='5'/>";
    let plan =
        plan(&format!("{WALLS}\n'name:Gem' = 'pickup'"), &[("a.tmx", &tmx(&objects(outside)))]);
    assert_eq!((plan.columns, plan.rows, boxes(&plan.pickups)), (5, 6, vec![[40, 0, 5, 5]]));
}

#[test]
fn a_finish_line_is_an_exit_along_all_its_length() {
    let map = tmx(&objects("<object x='40' y='0'><polyline points='0,0 0,30'/></object>"));
    let game = GAME.replace("right-edge", "exit") + "'layer:Things' = 'exit'";
    assert_eq!(boxes(&plan_with(&game, &[("a.tmx", &map)]).exits), [[40, 0, 1, 30]]);
}

#[test]
fn faults_are_named_with_their_place() {
    let deep = "<group>".repeat(200);
    let bomb = format!("<data encoding='base64' compression='gzip'>{}</data>", gzip(&[0; 1 << 20]));
    for (content, wanted) in [
        (
            "<tileset firstgid='1' source='gone.tsx'/>".into(),
            "a.tmx:2:23: tileset gone.tsx: no such file",
        ),
        (objects("<object template='gone.tx'/>"), "a.tmx:2:36: template gone.tx: no such file"),
        (
            objects("<object template='loop.tx'/>"),
            "loop.tx:1:19: a template cannot build on a template",
        ),
        ("<tileset firstgid='1' source='loop.tx'/>".into(), "loop.tx is not a tileset"),
        (objects("<object x='NaN'/>"), "a.tmx:2:36: `x` must be a number"),
        (floor("Ground", "1,x,1,1"), "a.tmx:2:82: expected a tile's number"),
        (floor("Ground", "1,1"), "this layer has 10 tiles, and its size needs 12"),
        (layer(&bomb), "this layer unpacks to more than its 12 tiles"),
        (layer("<data encoding='base64' compression='zstd'>AAAA</data>"), "zstd data is damaged"),
        (layer("<data/>").replace("'4'", "'900000'"), "the map is too large: 900000×3 cells"),
        (deep, "nested too deeply"),
        ("<layer>".into(), "a.tmx:2:8: bad XML"),
    ] {
        let files = [
            ("a.tmx", &*tmx(&content)),
            ("loop.tx", "<template><object template='loop.tx'/></template>"),
        ];
        assert_fault(GAME, &files, wanted);
    }
    assert_fault(GAME, &[("a.tmj", "{\n\"width\": }")], "a.tmj:2:10: bad JSON");
    assert_fault(GAME, &[("a.tmj", &"[".repeat(100_000))], "nested too deeply");
    assert_fault(GAME, &[("a.tsx", "<tileset tilewidth='8'/>")], "this is a Tiled tileset");
}
