//! Hazards, starts and goals where an editor lets them overlap the ground or leave the grid.

use crate::drawn::*;
use crate::support::only_platform;
use levelproof_platform::{Area, PIXEL};

const TILES: &str = "<tileset firstgid='1' name='T' tilewidth='10' tileheight='10'>\
    <tile id='0'><objectgroup><object width='10' height='10'/></objectgroup></tile>\
    <tile id='1'><objectgroup><object type='Hazard' y='6' width='10' height='4'/></objectgroup></tile>\
    </tileset>";

fn two_layers() -> String {
    tmx(&format!("{TILES}{}{}", floor("Ground", "1,0,0,0"), floor("Spikes", "0,0,2,0")))
}

#[test]
fn a_layer_or_a_shapes_class_says_what_a_colliding_tile_is() {
    for entry in ["layer:Spikes", "class:Hazard"] {
        let legend = format!("'{entry}' = 'spikes'\n'tile:collision' = 'wall'");
        let plan = plan(&legend, &[("a.tmx", &two_layers())]);
        assert_eq!(boxes(&plan.walls), [[0, 20, 10, 10]]);
        assert_eq!(boxes(&plan.spikes), [[20, 26, 10, 4]]);
    }
}

#[test]
fn a_layer_that_is_always_overruled_is_a_warning() {
    let game = format!("{GAME}'layer:Spikes' = 'spikes'\n'tile:2' = 'wall'");
    let entry = only_platform(read_with(&game, &[("a.tmx", &two_layers())])).unwrap();
    let [warning] = &entry.warnings.unused_legend[..] else {
        panic!("{:?}", entry.warnings.unused_legend)
    };
    assert!(warning.cause.contains("`layer:Spikes` has no effect: `tile:2` decides"));
}

#[test]
fn spikes_inside_a_wall_stand_out_of_its_open_faces() {
    let deadly = Area { left: 10 * PIXEL, top: 20 * PIXEL, right: 20 * PIXEL, bottom: 30 * PIXEL };
    let map = tmx(&(floor("Ground", "1,2,1,1") + &floor("Lava", "0,3,0,0")));
    for entry in ["'tile:2' = ['wall', 'spikes']", "'layer:Lava' = 'spikes'"] {
        let plan = plan(&format!("'layer:Ground' = 'wall'\n{entry}"), &[("a.tmx", &map)]);
        assert_eq!(plan.spikes, [deadly.grown(0, 1)]);
    }
    let beside = plan("'layer:Ground' = 'wall'\n'tile:2' = 'spikes'", &[("a.tmx", &map)]);
    assert_eq!(boxes(&beside.spikes), [[10, 25, 10, 5]]);
}

#[test]
fn a_goal_that_is_no_box_is_in_doubt_if_a_win_needs_it() {
    let map = tmx(&objects("<object x='20' y='10'><polygon points='0,0 9,0 9,9'/></object>"));
    for (thing, goal, is_in_doubt) in
        [("exit", "exit", true), ("pickup", "collect-all", true), ("pickup", "right-edge", false)]
    {
        let game = format!("{}'layer:Things' = '{thing}'", GAME.replace("right-edge", goal));
        let plan = plan_with(&game, &[("a.tmx", &map)]);
        assert_eq!(plan.unmodelled_ground().count(), usize::from(is_in_doubt));
    }
}

#[test]
fn a_small_infinite_map_far_from_the_origin_begins_at_its_first_chunk() {
    let chunk = "<chunk x='801' y='801' width='2' height='1'>1,1</chunk>";
    let layer = format!("<layer name='Ground'><data encoding='csv'>{chunk}</data></layer>");
    let map = tmx(&layer).replace("<map", "<map infinite='1'");
    let plan = plan("'layer:Ground' = 'wall'", &[("a.tmx", &map)]);
    assert_eq!((plan.columns, plan.rows, boxes(&plan.walls)), (3, 2, vec![[10, 10, 20, 10]]));
}

#[test]
fn the_help_for_a_missing_start_does_not_say_to_remove_its_entry() {
    let read = read_with("game = 'jumper'\n[legend]\n'class:Me' = 'start'", &[("a.tmx", &tmx(""))]);
    let help = only_platform(read).map(drop).unwrap_err().help.unwrap();
    assert_eq!(help, "place something that `class:Me` matches, or set `start = [column, row]`");
}

#[test]
fn a_wall_that_a_half_buried_hazard_lies_flush_with_is_in_doubt() {
    let read = |place: &str| {
        let map = tmx(&(floor("Ground", "1,1,0,1") + &objects(&format!("<object {place}/>"))));
        let plan = plan("'layer:Ground' = 'wall'\n'layer:Things' = 'spikes'", &[("a.tmx", &map)]);
        assert!(plan.unmodelled.iter().all(|it| it.unknown.what.contains("flush")));
        (boxes(&plan.spikes), boxes(plan.unmodelled.iter().flat_map(|it| &it.areas)))
    };
    assert_eq!(
        read("x='0' y='20' width='40' height='10'"),
        (vec![[0, 20, 40, 10]], vec![[0, 19, 20, 1], [30, 19, 10, 1]])
    );
    assert_eq!(read("x='12' y='16' width='8' height='7'").1, [[20, 20, 1, 3]]);
    for plain in ["x='5' y='16' width='9' height='7'", "x='15' y='24' width='20' height='6'"] {
        assert!(read(plain).1.is_empty(), "{plain}");
    }
}

#[test]
fn each_collision_shape_of_a_tile_is_what_its_own_class_says() {
    let shapes = "<object y='6' width='10' height='4'/><object type='Hazard' x='2' y='3' width='6' height='3'/>\
                  <object type='Gem' width='1' height='1'/><object type='Gem' x='2' width='1' height='1'/>";
    let set = format!("<tileset firstgid='1'><tile id='0'>{}</tile></tileset>", objects(shapes));
    let map = tmx(&(set + &floor("Ground", "0,1,0,0")));
    for ground in ["tile:collision", "layer:Ground"] {
        let game =
            format!("{GAME}'{ground}' = 'wall'\n'class:Hazard' = 'spikes'\n'class:Gem' = 'pickup'");
        let entry = only_platform(read_with(&game, &[("a.tmx", &map)])).unwrap();
        let plan = entry.level.blueprint();
        assert_eq!(boxes(&plan.walls), [[10, 26, 10, 4]]);
        assert_eq!(boxes(&plan.spikes), [[12, 23, 6, 3]]);
        assert_eq!((plan.pickups.len(), entry.warnings.unused_legend.len()), (1, 0));
    }
}
