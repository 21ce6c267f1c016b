//! Giving levels the pictures that their maps name.

use super::Reader;
use crate::Loaded;
use crate::art::{Art, Images};
use crate::kinds::with_entry;
use levelproof_source::Files;
use std::path::Path;
use std::sync::Arc;

impl Images {
    /// Sets the `art` of a level that was read `with_art`. It stays `None` if there is nothing to
    /// show, or if none of the level's images can be read.
    pub fn dress(&mut self, level: &mut Loaded, files: &dyn Files) {
        with_entry!(level, entry => if let Some(layout) = entry.art_layout.take() {
            entry.art = layout.art(|cutout| self.cut(cutout, files)).map(Arc::new);
        });
    }

    /// The art of what [`Reader::sketch_of_map`] gives.
    pub fn art_of_sketch(
        &mut self,
        reader: &Reader,
        path: &Path,
        index: usize,
    ) -> Option<Arc<Art>> {
        let layout = reader.map_sketch(path, index)?.art?;
        layout.art(|cutout| self.cut(cutout, reader.files)).map(Arc::new)
    }
}
