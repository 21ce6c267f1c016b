//! An imported level's own tiles and sprites. They are read only to be shown, and never for a proof.

use super::{Shown, Workspace};
use levelproof_formats::art::{Art, Images};
use levelproof_formats::{Loaded, Problem};
use std::sync::Arc;

impl Workspace {
    /// Attaches their art to levels that this workspace has read. The warning is about images that cannot be shown.
    pub fn attach_art<'a>(
        &self,
        levels: impl IntoIterator<Item = &'a mut Loaded>,
    ) -> Option<Problem> {
        let (overlay, mut images) = (self.overlay(), Images::default());
        levels.into_iter().for_each(|level| images.dress(level, &overlay));
        images.take_warning()
    }

    /// The art of the level that is shown, if it has any, and that warning. It reads the images anew.
    pub fn art(&self) -> (Option<Arc<Art>>, Option<Problem>) {
        let Shown::ReadOnly { file, levels, index } = &self.shown else { return (None, None) };
        let (overlay, mut images) = (self.overlay(), Images::default());
        let art = match levels.get(*index).cloned() {
            Some(Ok(mut level)) => {
                images.dress(&mut level, &overlay);
                level.art().cloned()
            }
            _ => file
                .as_deref()
                .zip(overlay.reader_with_art().ok())
                .filter(|(file, reader)| reader.is_editors_map(file))
                .and_then(|(file, reader)| images.art_of_sketch(&reader, file, *index)),
        };
        (art, images.take_warning())
    }
}
