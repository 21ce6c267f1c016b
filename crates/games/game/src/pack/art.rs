//! A level's own art in a pack. It holds the tiles and sprites that are placed, and no whole sheet.

use super::damaged;
use super::pictures::Pictures;
use levelproof_formats::Problem;
use levelproof_formats::art::Art;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Serialize, Deserialize)]
pub(super) struct PackedArt {
    /// The index among the pack's pictures of each of its images.
    pictures: Vec<usize>,
    layout: Art,
}

impl PackedArt {
    pub(super) fn new(art: &Art, pictures: &mut Pictures) -> Self {
        let pictures = art.images.iter().map(|image| pictures.pack_image(image)).collect();
        Self { pictures, layout: art.clone() }
    }

    pub(super) fn unpack(&self, pictures: &Pictures) -> Result<Arc<Art>, Problem> {
        let images = self.pictures.iter().map(|&index| pictures.image(index));
        let art = Art { images: images.collect::<Result<_, _>>()?, ..self.layout.clone() };
        if art.is_sound() {
            Ok(Arc::new(art))
        } else {
            Err(damaged("a level's art is out of range"))
        }
    }
}
