//! Tile maps and tile sets of both versions.

use crate::support::*;
use base64::Engine;
use levelproof_formats::PlatformEntry;

/// Tile 0 is solid and 1 is scenery. 2 fills only its top left, 4 by 8, and its alternative is one-way.
/// 3 is a hazard on the second physics layer, and 4 has custom data.
const TILE_SET: &str = r#"[gd_resource type="TileSet" format=3]

[ext_resource type="PackedScene" path="res://block.tscn" id="1"]

[sub_resource type="TileSetAtlasSource" id="atlas"]
0:0/0 = 0
0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)
1:0/0 = 0
2:0/0 = 0
2:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, -4, -8, -4, 0, -8, 0)
2:0/1 = 1
2:0/1/flip_h = true
2:0/1/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 0, -8, 0, -4, -8, -4)
2:0/1/physics_layer_0/polygon_0/one_way = true
3:0/0 = 0
3:0/0/physics_layer_1/polygon_0/points = PackedVector2Array(-8, 0, 8, 0, 8, 8, -8, 8)
4:0/0 = 0
4:0/0/custom_data_0 = "lava"

[sub_resource type="TileSetScenesCollectionSource" id="scenes"]
scenes/7/scene = ExtResource("1")

[resource]
physics_layer_0/collision_layer = 1
physics_layer_1/collision_layer = 4
custom_data_layer_0/name = "kind"
sources/0 = SubResource("atlas")
sources/3 = SubResource("scenes")
"#;

const FLIP_ACROSS: i32 = 0x1000;
const FLIP_DOWN: i32 = 0x2000;
const TRANSPOSE: i32 = 0x4000;

fn project() -> Project {
    let project = Project::new();
    project
        .write("tiles.tres", TILE_SET)
        .write("block.tscn", &thing(&[], "StaticBody2D", "circle", ""));
    project
}

/// Each cell is its column, row, source, atlas column and alternative.
fn bytes(cells: &[[i32; 5]]) -> Vec<u8> {
    let words = cells
        .iter()
        .flat_map(|&[x, y, source, atlas, alternative]| [x, y, source, atlas, 0, alternative]);
    words.flat_map(|word| (word as u16).to_le_bytes()).collect()
}

fn integers(bytes: &[u8]) -> String {
    bytes
        .as_chunks()
        .0
        .iter()
        .map(|&it| i32::from_le_bytes(it).to_string())
        .collect::<Vec<_>>()
        .join(", ")
}

fn with_map(project: &Project, class: &str, properties: &str) -> PlatformEntry {
    let node = format!(
        "[node name=\"Map\" type=\"{class}\" parent=\".\"]\ntile_set = ExtResource(\"tiles.tres\")\n{properties}\n"
    );
    project.read(&level(&["tiles.tres"], &node))
}

fn with_layer(project: &Project, cells: &[[i32; 5]], more: &str) -> PlatformEntry {
    let data =
        base64::engine::general_purpose::STANDARD.encode([vec![0, 0], bytes(cells)].concat());
    with_map(
        project,
        "TileMapLayer",
        &format!("tile_map_data = PackedByteArray(\"{data}\")\n{more}"),
    )
}

#[test]
fn every_packing_of_godot_4_gives_the_same_walls_and_only_shapes_block() {
    let project = project();
    let cells = [
        [-2, -3, 0, 0, 0],
        [-1, -3, 0, 0, 0],
        [4, -3, 0, 1, 0],
        [5, -3, 0, 9, 0],
        [6, -3, 8, 0, 0],
    ];
    let listed = [vec![0, 0], bytes(&cells)]
        .concat()
        .iter()
        .map(u8::to_string)
        .collect::<Vec<_>>()
        .join(", ");
    let numbers = integers(&bytes(&cells));
    for entry in [
        with_layer(&project, &cells, ""),
        with_map(&project, "TileMapLayer", &format!("tile_map_data = PackedByteArray({listed})")),
        with_map(
            &project,
            "TileMap",
            &format!("format = 2\nlayer_1/tile_data = PackedInt32Array({numbers})"),
        ),
    ] {
        assert_eq!(
            (other_walls(&entry), project.doubts(&entry)),
            (vec![[-32.0, -48.0, 0.0, -32.0]], vec![])
        );
    }
    for off in ["enabled = false", "collision_enabled = false"] {
        assert_eq!(other_walls(&with_layer(&project, &cells, off)), Vec::<[f64; 4]>::new());
    }
    let moved = with_layer(&project, &cells, "position = Vector2(3, -1)\nscale = Vector2(2, 2)");
    assert_eq!(other_walls(&moved), [[-61.0, -97.0, 3.0, -65.0]]);
}

#[test]
fn a_cell_is_transposed_and_then_flipped_and_an_alternative_has_its_own_shapes() {
    let project = project();
    let wall = |bits| other_walls(&with_layer(&project, &[[0, -4, 0, 2, bits]], ""))[0];
    assert_eq!(wall(0), [0.0, -64.0, 4.0, -56.0]);
    assert_eq!(wall(FLIP_ACROSS), [12.0, -64.0, 16.0, -56.0]);
    assert_eq!(wall(FLIP_DOWN), [0.0, -56.0, 4.0, -48.0]);
    assert_eq!(wall(TRANSPOSE), [0.0, -64.0, 8.0, -60.0]);
    assert_eq!(wall(TRANSPOSE | FLIP_ACROSS), [8.0, -64.0, 16.0, -60.0]);
    assert_eq!(
        one_ways(&with_layer(&project, &[[0, -4, 0, 2, 1]], "")),
        [[0.0, -64.0, 8.0, -60.0]]
    );
    assert_eq!(
        one_ways(&with_layer(&project, &[[0, -4, 0, 2, 1 | FLIP_DOWN]], "")),
        [[0.0, -52.0, 8.0, -48.0]]
    );
}

#[test]
fn a_scene_tile_is_an_instance_in_the_middle_of_its_cell() {
    let project = project();
    project
        .write("block.tscn", &thing(&[], "Area2D", "box", ""))
        .game("", "'scene:block.tscn' = 'spikes'");
    assert_eq!(
        spikes(&with_layer(&project, &[[6, -2, 3, 0, 7]], "")),
        [[96.0, -32.0, 112.0, -16.0]]
    );
}

#[test]
fn a_tile_that_a_hurt_box_meets_or_a_script_asks_about_is_a_doubt_until_it_is_named() {
    let project = project();
    let cells = [[6, -1, 0, 3, 0], [9, -1, 0, 4, 0]];
    assert_eq!(project.doubts(&with_layer(&project, &cells, "")), Vec::<String>::new());

    let player = std::fs::read_to_string(project.path("player.tscn")).unwrap()
        + &shaped("Hurt", "Area2D", ".", (0, 0), "circle", "collision_mask = 4")
        + "[connection signal=\"body_entered\" from=\"Hurt\" to=\".\" method=\"queue_free\"]";
    project
        .write("player.tscn", &player)
        .write("lava.gd", "func f(tile):\n\treturn tile.get_custom_data(\"kind\")\n");
    assert_eq!(
        project.doubts(&with_layer(&project, &cells, "")),
        [
            "unnamed: `layer:Map & collision:3` is not in the legend",
            "unnamed: `property:kind=lava` has the data `kind`, which a script asks about, and is not in the legend"
        ]
    );
    project.game("", "'layer:Map' = 'spikes'");
    assert_eq!(spikes(&with_layer(&project, &cells, "")), [[96.0, -8.0, 112.0, 0.0]]);
    project.game("", "'layer:Map & collision:3' = 'spikes'\n'property:kind=lava' = 'spikes'");
    let entry = with_layer(&project, &cells, "");
    assert_eq!(spikes(&entry), [[96.0, -8.0, 112.0, 0.0], [144.0, -8.0, 160.0, 0.0]]);
    assert_eq!(project.doubts(&entry), Vec::<String>::new());
}

#[test]
fn an_isometric_map_has_no_verdict() {
    let project = project();
    project.write("tiles.tres", &TILE_SET.replace("[resource]", "[resource]\ntile_shape = 1"));
    assert!(
        project.doubts(&with_layer(&project, &[[0, -4, 0, 0, 0]], ""))[0].starts_with("projection")
    );
}

/// Tile 0 is 32 wide, and solid from 2 to 6 across and 0 to 8 down. Tile 1 is an autotile that has a
/// shape only in its second cell.
const LEVEL_3: &str = r#"[gd_scene load_steps=4 format=2]

[ext_resource path="res://player.tscn" type="PackedScene" id=1]
[ext_resource path="res://tiles.png" type="Texture" id=2]

[sub_resource type="RectangleShape2D" id=1]
extents = Vector2( 2, 4 )

[sub_resource type="TileSet" id=2]
0/name = "post"
0/texture = ExtResource( 2 )
0/region = Rect2( 0, 0, 32, 16 )
0/tile_mode = 0
0/shapes = [ {
"autotile_coord": Vector2( 0, 0 ),
"one_way": false,
"shape": SubResource( 1 ),
"shape_transform": Transform2D( 1, 0, 0, 1, 4, 4 )
} ]
1/name = "auto"
1/texture = ExtResource( 2 )
1/tile_mode = 1
1/autotile/tile_size = Vector2( 16, 16 )
1/shapes = [ {
"autotile_coord": Vector2( 1, 0 ),
"one_way": true,
"shape": SubResource( 1 ),
"shape_transform": Transform2D( 1, 0, 0, 1, 2, 4 )
} ]

[node name="Level" type="Node2D"]

[node name="Map" type="TileMap" parent="."]
tile_set = SubResource( 2 )
cell_size = Vector2( 16, 16 )
CELLS

[node name="Player" parent="." instance=ExtResource( 1 )]
position = Vector2( 100, -50 )

[node name="Exit" type="Area2D" parent="."]

[node name="Shape" type="CollisionShape2D" parent="Exit"]
shape = SubResource( 1 )
"#;

#[test]
fn godot_3_has_its_own_cells_sizes_and_rule_for_masks() {
    let project = Project::of_godot_3();
    let read = |cells: &str| project.read(&LEVEL_3.replace("CELLS", cells));
    let post = [[18.0, 16.0, 22.0, 24.0]];
    let entry = read("format = 1\ntile_data = PoolIntArray( 65537, 0, 0, 3, 1, 0, 4, 1, 1 )");
    assert_eq!((walls(&entry), one_ways(&entry)), (post.to_vec(), vec![[64.0, 0.0, 68.0, 8.0]]));
    assert_eq!(start(&entry), [96.0, -58.0, 104.0, -42.0]);
    assert_eq!(walls(&read("tile_data = PoolIntArray( 65537, 0 )")), post);
    let flipped = read(&format!("format = 1\ntile_data = PoolIntArray( 65537, {}, 0 )", 1 << 29));
    assert_eq!(walls(&flipped), [[42.0, 16.0, 46.0, 24.0]]);

    let cell = "format = 1\ntile_data = PoolIntArray( 65537, 0, 0 )\ncollision_layer = 2";
    assert_eq!(walls(&read(cell)), post);
    assert_eq!(walls(&read(&format!("{cell}\ncollision_mask = 2"))), Vec::<[f64; 4]>::new());
}

#[test]
fn in_godot_3_a_tile_needs_a_picture_and_may_be_an_areas_shape() {
    let project = Project::of_godot_3();
    let text = LEVEL_3.replace("CELLS", "format = 1\ntile_data = PoolIntArray( 65537, 0, 0 )");
    assert_eq!(
        walls(&project.read(&text.replace("0/texture = ExtResource( 2 )", ""))),
        Vec::<[f64; 4]>::new()
    );

    let map = "[node name=\"Map\" type=\"TileMap\" parent=\".\"]";
    let in_area = "[node name=\"Lava\" type=\"Area2D\" parent=\".\"]\n\n\
                   [node name=\"Map\" type=\"TileMap\" parent=\"Lava\"]\ncollision_use_parent = true";
    let entry = project.read(&text.replace(map, in_area));
    assert_eq!((walls(&entry), project.doubts(&entry).len()), (vec![], 1));
    let entry = project.game("", "'name:Lava' = 'spikes'").read(&text.replace(map, in_area));
    assert_eq!((spikes(&entry), project.doubts(&entry)), (vec![[18.0, 16.0, 22.0, 24.0]], vec![]));
}
