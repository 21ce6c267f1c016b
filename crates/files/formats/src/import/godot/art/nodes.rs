//! The nodes that draw one picture.

use super::textures::{Textures, colour, region};
use super::whole_number;
use crate::art::{Cutout, Fill, Graphic, Pose, SheetCell, WHITE};
use crate::geometry::{Rect, Xy};
use crate::import::godot::shapes::points;
use levelproof_script::scene::{Lookup, Properties, SceneNode, Transform, Variant};

/// The `stretch_mode` of a `TextureRect` that tiles, in Godot 4.
const TILE: i32 = 1;

/// In the node's own space. `size` is that of a `Control`, and `pose` is for a player's sprite.
pub(super) fn graphic(
    node: &SceneNode,
    size: Xy,
    pose: Option<Pose>,
    textures: &Textures,
) -> Option<Graphic> {
    let material = node.resource("material");
    // Light that is added or taken away would cover the level if it were drawn as paint.
    if material.is_some_and(|material| whole_number(material, "blend_mode") != 0) {
        return None;
    }
    let has_shader = material.is_some_and(|material| material.class == "ShaderMaterial");
    let paint = || Cutout::of_colour(colour(node, "color").unwrap_or(WHITE));
    let area = Rect::new((0.0, 0.0), size);
    let filled = |texture: Cutout, borders| {
        let fill = Some(Fill { size: (size.0 as u32, size.1 as u32), borders });
        Graphic::filling(Cutout { fill, ..texture }, area)
    };
    let has_size = size.0 >= 1.0 && size.1 >= 1.0;
    // Under a shader a gradient is only something to draw on, as a plain colour is.
    if has_shader && textures.of(node, "texture").is_some_and(|it| it.gradient.is_some()) {
        return None;
    }
    match &*node.class {
        "Sprite" | "Sprite2D" => Some(as_sprite(node, Graphic::new(frame_of(node, textures)?))),
        "AnimatedSprite" | "AnimatedSprite2D" => {
            Some(as_sprite(node, animated(node, pose, textures)?))
        }
        "ColorRect" if !has_shader => Some(Graphic::filling(paint(), area)),
        "Polygon2D" if !has_shader => polygon(node, paint(), textures),
        "TextureRect" => {
            let texture = textures.of(node, "texture")?;
            let tiles = whole_number(node, "stretch_mode") == TILE + i32::from(is_of_godot_3(node));
            let graphic = match has_size {
                true if tiles => filled(texture, [0; 4]),
                true => Graphic::filling(texture, area),
                false => Graphic::new(texture),
            };
            Some(Graphic { flips: flips(node), ..graphic })
        }
        "NinePatchRect" if has_size => {
            let whole = textures.of(node, "texture")?;
            let border = |side| whole_number(node, &format!("patch_margin_{side}")).max(0) as u32;
            let texture = region(node, "region_rect").into_iter().fold(whole, Cutout::cropped);
            Some(filled(texture, ["left", "top", "right", "bottom"].map(border)))
        }
        _ => None,
    }
}

fn is_of_godot_3(control: &SceneNode) -> bool {
    control.properties.keys().any(|name| name.starts_with("margin_") || &**name == "expand")
}

fn flips(node: &SceneNode) -> (bool, bool) {
    (node.flag("flip_h") == Some(true), node.flag("flip_v") == Some(true))
}

fn as_sprite(node: &SceneNode, graphic: Graphic) -> Graphic {
    Graphic {
        anchor: if node.flag("centered") == Some(false) { (0.0, 0.0) } else { (0.5, 0.5) },
        flips: flips(node),
        transform: Transform::shift(node.vector("offset").unwrap_or_default()),
        ..graphic
    }
}

fn frame_of(sprite: &SceneNode, textures: &Textures) -> Option<Cutout> {
    let part =
        region(sprite, "region_rect").filter(|_| sprite.flag("region_enabled") == Some(true));
    let sheet = part.into_iter().fold(textures.of(sprite, "texture")?, Cutout::cropped);
    let count = |name| whole_number(sprite, name).max(1) as u32;
    let index = whole_number(sprite, "frame").max(0) as u32;
    let cell = SheetCell::Counted { index, columns: count("hframes"), rows: count("vframes") };
    Some(Cutout { cell: Some(cell), ..sheet })
}

/// What the animation of a pose is usually called, from the likeliest.
fn names_of(pose: Pose) -> &'static [&'static str] {
    match pose {
        Pose::Idle => &["idle", "stand"],
        Pose::Run => &["run", "walk", "move"],
        Pose::Jump => &["jump", "air"],
        Pose::Fall => &["fall", "air", "jump"],
    }
}

fn animated(sprite: &SceneNode, pose: Option<Pose>, textures: &Textures) -> Option<Graphic> {
    let cache = sprite.resource("sprite_frames").or(sprite.resource("frames"))?;
    let all = cache.value("animations")?.items().iter();
    let all =
        all.filter_map(|it| if let Variant::Dictionary(it) = it { Some(&**it) } else { None });
    let name = |animation: &Properties| animation.text("name").unwrap_or_default().to_lowercase();
    let for_pose = pose.map_or(&[][..], names_of).iter().find_map(|word| {
        all.clone().filter(|it| name(it).contains(word)).min_by_key(|it| name(it).len())
    });
    let current = sprite.text("autoplay").or(sprite.text("animation")).unwrap_or("default");
    let current = all.clone().find(|it| it.text("name") == Some(current));
    let animation = for_pose.or(current).or(all.clone().next())?;

    let rate =
        animation.number("speed").unwrap_or(5.0) * sprite.number("speed_scale").unwrap_or(1.0);
    let frame = |frame: &Variant| {
        let (texture, duration) = match frame {
            Variant::Dictionary(frame) => (frame.value("texture")?, frame.number("duration")),
            texture => (texture, None),
        };
        Some((textures.cutout(texture)?, (1_000.0 * duration.unwrap_or(1.0) / rate) as u32))
    };
    let mut frames: Vec<_> = animation.value("frames")?.items().iter().filter_map(frame).collect();
    let shown = if for_pose.is_some() { 0 } else { whole_number(sprite, "frame").max(0) as usize };
    let shown = shown.min(frames.len().checked_sub(1)?);
    frames.rotate_left(shown);
    let plays =
        pose.is_some() || sprite.text("autoplay").is_some() || sprite.flag("playing") == Some(true);
    if !plays || animation.flag("loop") == Some(false) {
        frames.truncate(1);
    }
    let first = Graphic::new(frames[0].0.clone());
    Some(Graphic { frames, ..first })
}

/// A texture is repeated from the corner of the polygon's box, whatever its `uv`.
fn polygon(node: &SceneNode, paint: Cutout, textures: &Textures) -> Option<Graphic> {
    let corners = points(node.numbers("polygon")?);
    let area = Rect::around(corners.iter().copied());
    let from_corner =
        |&(x, y): &Xy| ((x - area.left).round() as i32, (y - area.top).round() as i32);
    let size = (area.size().0.round() as u32, area.size().1.round() as u32);
    let tint = paint.tint;
    let cutout = Cutout {
        fill: Some(Fill { size, borders: [0; 4] }),
        mask: corners.iter().map(from_corner).collect(),
        ..textures.of(node, "texture").map_or(paint, |texture| texture.tinted(tint))
    };
    Some(Graphic::filling(cutout, area.shifted(node.vector("offset").unwrap_or_default())))
}
