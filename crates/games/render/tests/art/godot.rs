//! What Godot shows.

use crate::support::*;
use levelproof_formats::Loaded;
use levelproof_formats::art::{Pose, Role};
use levelproof_render::{Canvas, Colour, Rect};

const GAME: &str = "game = 'jumper'\ngoal = [1, 1]\n[legend]\n'name:Coin' = 'pickup'\n";

/// A scene of a floor at y = 96 and a player on it. Sizes are halved for Godot 3's `extents`.
fn project(version: u32, resources: &str, nodes: &str) -> Project {
    let (config, format, body, size, floor, player) = match version {
        3 => (4, 2, "KinematicBody2D", "extents", "96, 8", "6, 7"),
        _ => (5, 3, "CharacterBody2D", "size", "192, 16", "12, 14"),
    };
    let scene = format!(
        r#"[gd_scene format={format}]
[ext_resource path="res://tiles.png" type="Texture" id=1]
[sub_resource type="RectangleShape2D" id=1]
{size} = Vector2({floor})
[sub_resource type="RectangleShape2D" id=2]
{size} = Vector2({player})
{resources}
[node name="Level" type="Node2D"]
[node name="Floor" type="StaticBody2D" parent="."]
position = Vector2(96, 104)
[node name="Shape" type="CollisionShape2D" parent="Floor"]
shape = SubResource(1)
[node name="Player" type="{body}" parent="."]
position = Vector2(8, 89)
[node name="Shape" type="CollisionShape2D" parent="Player"]
shape = SubResource(2)
{nodes}"#
    );
    let colour = if version == 3 { "environment" } else { "environment/defaults" };
    let settings = format!(
        "config_version={config}\n[rendering]\n{colour}/default_clear_color=Color(0, 0, 0, 1)\n"
    );
    Project::new(GAME).with("project.godot", settings).with("a.tscn", scene)
}

/// A level that is drawn, and where its scene's origin is in that.
struct Drawn {
    canvas: Canvas,
    origin: (i32, i32),
}

impl Drawn {
    fn of(project: &Project) -> Self {
        let Loaded::Platform(entry) = project.read("a.tscn").0 else { panic!() };
        let origin = (-entry.corner.0 as i32, -entry.corner.1 as i32);
        Self { canvas: project.draw("a.tscn"), origin }
    }

    fn pixel(&self, x: i32, y: i32) -> Colour {
        self.canvas.pixel(x + self.origin.0, y + self.origin.1)
    }

    fn quarters(&self, left: i32, top: i32) -> [Colour; 4] {
        [(4, 4), (12, 4), (4, 12), (12, 12)].map(|(x, y)| self.pixel(left + x, top + y))
    }

    fn extent(&self, colour: Colour) -> Option<Rect> {
        let found = extent(&self.canvas, colour)?;
        Some(Rect { x: found.x - self.origin.0, y: found.y - self.origin.1, ..found })
    }
}

const TILES_OF_4: &str = r#"[sub_resource type="TileSetAtlasSource" id=3]
texture = ExtResource(1)
6:0/0 = 0
6:0/1 = 1
6:0/1/flip_h = true
[sub_resource type="TileSet" id=4]
sources/0 = SubResource(3)
"#;

/// The quartered tile in cell (2, 4), its alternative in (3, 4), and itself flipped down in (4, 4).
const MAP_OF_4: &str = r#"[node name="Map" type="TileMap" parent="."]
tile_set = SubResource(4)
format = 2
layer_0/tile_data = PackedInt32Array(262146, 393216, 0, 262147, 393216, 65536, 262148, 393216, 536870912)
"#;

#[test]
fn tiles_of_godot_4_have_their_alternatives_and_flips() {
    let drawn = Drawn::of(&project(4, TILES_OF_4, MAP_OF_4));
    assert_eq!(drawn.quarters(32, 64), [RED, GREEN, BLUE, RED]);
    assert_eq!(drawn.quarters(48, 64), [GREEN, RED, RED, BLUE]);
    assert_eq!(drawn.quarters(64, 64), [BLUE, RED, RED, GREEN]);
    assert_ne!(drawn.pixel(100, 100), BLACK, "the floor has no picture, and is ours");
}

#[test]
fn tiles_of_godot_3_are_regions_and_cells_of_autotiles() {
    let set = r#"[sub_resource type="TileSet" id=3]
0/texture = ExtResource(1)
0/region = Rect2(96, 0, 16, 16)
1/texture = ExtResource(1)
1/region = Rect2(16, 0, 64, 16)
1/tile_mode = 1
1/autotile/tile_size = Vector2(16, 16)
"#;
    let map = r#"[node name="Map" type="TileMap" parent="."]
tile_set = SubResource(3)
cell_size = Vector2(16, 16)
format = 1
tile_data = PoolIntArray(262146, 536870912, 0, 262147, 1, 2)
"#;
    let drawn = Drawn::of(&project(3, set, map));
    assert_eq!(drawn.quarters(32, 64), [GREEN, RED, RED, BLUE]);
    assert_eq!(drawn.extent(YELLOW), Some(Rect::new(48, 64, 16, 16)));
}

#[test]
fn sprites_and_shapes_follow_z_index_modulate_and_visibility() {
    let atlas = r#"[sub_resource type="AtlasTexture" id=5]
atlas = ExtResource(1)
region = Rect2(64, 0, 16, 16)
"#;
    let nodes = r#"[node name="Sign" type="Sprite2D" parent="."]
position = Vector2(100, 70)
z_index = 1
texture = ExtResource(1)
hframes = 8
frame = 3
offset = Vector2(4, 0)
[node name="Board" type="ColorRect" parent="."]
offset_left = 90.0
offset_top = 60.0
offset_right = 120.0
offset_bottom = 90.0
color = Color(1, 1, 1, 1)
modulate = Color(0.2, 0.4, 0.6, 1)
[node name="Hidden" type="Node2D" parent="."]
visible = false
[node name="Inner" type="Sprite2D" parent="Hidden"]
texture = SubResource(5)
position = Vector2(20, 70)
[node name="Shown" type="Sprite2D" parent="."]
texture = SubResource(5)
position = Vector2(130, 70)
centered = false
[node name="Wedge" type="Polygon2D" parent="."]
polygon = PackedVector2Array(160, 60, 160, 90, 190, 90)
color = Color(0.6, 0.4, 0.2, 1)
[node name="Hud" type="CanvasLayer" parent="."]
[node name="Cover" type="ColorRect" parent="Hud"]
anchor_right = 1.0
anchor_bottom = 1.0
"#;
    let drawn =
        Drawn::of(&project(4, &(TILES_OF_4.to_owned() + atlas), &(MAP_OF_4.to_owned() + nodes)));
    assert_eq!(drawn.extent(YELLOW), Some(Rect::new(96, 62, 16, 16)));
    assert_eq!(drawn.extent([51, 102, 153, 255]), Some(Rect::new(90, 60, 30, 30)));
    assert_eq!(drawn.extent(CYAN), Some(Rect::new(130, 70, 16, 16)));
    assert_eq!([drawn.pixel(163, 85), drawn.pixel(185, 65)], [[153, 102, 51, 255], BLACK]);
}

#[test]
fn the_player_has_an_animation_for_each_pose_and_a_coin_owns_its_sprite() {
    let frames = r#"[sub_resource type="AtlasTexture" id=5]
atlas = ExtResource(1)
region = Rect2(80, 0, 16, 16)
[sub_resource type="AtlasTexture" id=6]
atlas = ExtResource(1)
region = Rect2(48, 0, 16, 16)
[sub_resource type="SpriteFrames" id=7]
animations = [{"frames": [{"duration": 1.0, "texture": SubResource(5)}], "name": &"default"},
{"frames": [{"duration": 1.0, "texture": SubResource(6)}], "name": &"Walk"}]
"#;
    let nodes = r#"[node name="Body" type="AnimatedSprite2D" parent="Player"]
position = Vector2(0, -1)
sprite_frames = SubResource(7)
[node name="Coin" type="Area2D" parent="."]
position = Vector2(120, 80)
[node name="Shape" type="CollisionShape2D" parent="Coin"]
shape = SubResource(2)
[node name="Sprite" type="Sprite2D" parent="Coin"]
texture = SubResource(6)
"#;
    let project = project(4, &(TILES_OF_4.to_owned() + frames), &(MAP_OF_4.to_owned() + nodes));
    assert_eq!(Drawn::of(&project).extent(PINK), Some(Rect::new(0, 80, 16, 16)));
    let (level, _) = project.read("a.tscn");
    let art = level.art().unwrap();
    let colour_of = |role| {
        let placement = art.placements.iter().find(|placement| placement.role == role)?;
        Some(art.images[art.sprite_of(placement).image_at(0) as usize].pixels()[0])
    };
    assert_eq!(colour_of(Role::Player(Some(Pose::Run))), Some(YELLOW));
    assert_eq!(colour_of(Role::Player(Some(Pose::Fall))), Some(PINK));
    assert_eq!(colour_of(Role::Pickup(0)), Some(YELLOW));
}

#[test]
fn a_shape_that_is_far_from_its_bodys_picture_is_ours() {
    let nodes = r#"[node name="Slab" type="ColorRect" parent="Floor"]
offset_left = -96.0
offset_top = -8.0
offset_right = 96.0
offset_bottom = 8.0
[node name="Ledge" type="CollisionShape2D" parent="Floor"]
position = Vector2(40, -64)
shape = SubResource(2)
"#;
    let drawn = Drawn::of(&project(4, TILES_OF_4, &(MAP_OF_4.to_owned() + nodes)));
    assert_eq!(drawn.pixel(100, 100), [255; 4]);
    assert_ne!(drawn.pixel(136, 40), BLACK);
}

#[test]
fn a_gradient_texture_blends_its_colours_over_its_size() {
    let sky = r#"[sub_resource type="Gradient" id=5]
offsets = PackedFloat32Array(0.25, 0.75)
colors = PackedColorArray(1, 0, 0, 1, 0, 0, 1, 1)
[sub_resource type="GradientTexture2D" id=6]
gradient = SubResource(5)
width = 1000
height = 40
fill_to = Vector2(0, 1)
"#;
    let node = r#"[node name="Sky" type="Sprite2D" parent="."]
position = Vector2(-850, 50)
texture = SubResource(6)
centered = false
"#;
    let drawn =
        Drawn::of(&project(4, &(TILES_OF_4.to_owned() + sky), &(MAP_OF_4.to_owned() + node)));
    assert_eq!(
        [52, 69, 88].map(|y| drawn.pixel(140, y)),
        [[255, 0, 0, 255], [134, 0, 121, 255], [0, 0, 255, 255]]
    );
    assert_eq!(drawn.pixel(155, 69), BLACK);
}
