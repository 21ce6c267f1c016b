//! Textures and colours, as properties give them.

use crate::art::{Cutout, Gradient, ImageFile, Region, Rgba};
use crate::import::godot::project_files::ProjectFiles;
use levelproof_script::scene::{Lookup, Resource, Variant};

/// Finds the image that a texture property stands for.
pub(super) struct Textures<'a> {
    pub(super) listing: &'a ProjectFiles,
}

pub(super) fn colour(owner: &impl Lookup, name: &str) -> Option<Rgba> {
    owner.numbers(name)?.try_into().ok().map(in_bytes)
}

fn in_bytes(channels: [f64; 4]) -> Rgba {
    channels.map(|channel| (channel * 255.0).round() as u8)
}

/// What a `GradientTexture1D` or `GradientTexture2D` shows. Godot 3 calls the first `GradientTexture`.
fn gradient(texture: &Resource) -> Option<Gradient> {
    const BLACK_TO_WHITE: [f64; 8] = [0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0];
    let (width, height) = match &*texture.class {
        "GradientTexture" => (2_048.0, 1.0),
        "GradientTexture1D" => (256.0, 1.0),
        "GradientTexture2D" => (64.0, 64.0),
        _ => return None,
    };
    let side = |name, default| texture.number(name).unwrap_or(default) as u32;
    let point = |name, default| texture.vector(name).unwrap_or(default);
    let blend = texture.resource("gradient")?;
    let offsets = blend.numbers("offsets").unwrap_or(&[0.0, 1.0]);
    let colours = blend.numbers("colors").unwrap_or(&BLACK_TO_WHITE).as_chunks().0;
    Some(Gradient::new(
        (side("width", width), side("height", height)),
        [point("fill_from", (0.0, 0.0)), point("fill_to", (1.0, 0.0))],
        texture.number("fill").is_some_and(|fill| fill > 0.0),
        offsets.iter().copied().zip(colours.iter().copied().map(in_bytes)),
    ))
}

/// A `Rect2` that is not empty.
pub(super) fn region(owner: &impl Lookup, name: &str) -> Option<Region> {
    let &[x, y, width, height] = owner.numbers(name)? else { return None };
    (width >= 1.0 && height >= 1.0).then(|| Region::new((x, y), (width, height)))
}

impl Textures<'_> {
    /// Of the textures that the engine makes, only a gradient has one.
    pub(super) fn cutout(&self, texture: &Variant) -> Option<Cutout> {
        // Resources may be nested to any depth, so this is a loop.
        let (mut texture, mut regions) = (texture, Vec::new());
        while let Some(resource) = texture.resource() {
            if let Some(whole) = gradient(resource).map(Cutout::of_gradient) {
                return Some(regions.into_iter().rfold(whole, Cutout::cropped));
            }
            regions.extend(region(resource, "region"));
            let inner = ["atlas", "diffuse_texture", "frame_0/texture"];
            texture = inner.into_iter().find_map(|name| resource.value(name))?;
        }
        let Variant::File(file) = texture else { return None };
        let path = self.listing.on_disk(&file.path);
        let whole = Cutout::of_file(ImageFile { path, named_in: None, transparent: None });
        Some(regions.into_iter().rfold(whole, Cutout::cropped))
    }

    pub(super) fn of(&self, owner: &impl Lookup, name: &str) -> Option<Cutout> {
        self.cutout(owner.value(name)?)
    }
}
