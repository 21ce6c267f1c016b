//! Textures and colours, as properties give them.

use crate::art::{Cutout, ImageFile, Region, Rgba};
use crate::editors::godot::listing::Listing;
use levelproof_script::scene::{Lookup, Variant};

pub(super) struct Textures<'a> {
    pub(super) listing: &'a Listing,
}

pub(super) fn colour(owner: &impl Lookup, name: &str) -> Option<Rgba> {
    let channels: [f64; 4] = owner.numbers(name)?.try_into().ok()?;
    Some(channels.map(|channel| (channel * 255.0).round() as u8))
}

/// A `Rect2` that is not empty.
pub(super) fn region(owner: &impl Lookup, name: &str) -> Option<Region> {
    let &[x, y, width, height] = owner.numbers(name)? else { return None };
    (width >= 1.0 && height >= 1.0).then(|| Region::new((x, y), (width, height)))
}

impl Textures<'_> {
    /// A texture that the engine makes, such as a gradient or noise, has none.
    pub(super) fn cutout(&self, texture: &Variant) -> Option<Cutout> {
        // Resources may be nested to any depth, so this is a loop.
        let (mut texture, mut regions) = (texture, Vec::new());
        while let Some(resource) = texture.resource() {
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
