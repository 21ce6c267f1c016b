//! A story's pictures, decoded and fitted to a screen.

use levelproof_formats::{Chapter, Picture, Problem, Story};
use levelproof_render::{Canvas, Rect, decode_png};

pub(super) fn pictures_of<'a>(
    story: &'a Story,
    chapters: impl Iterator<Item = &'a Chapter>,
) -> impl Iterator<Item = &'a Picture> {
    let frames = story
        .opening
        .iter()
        .chain(&story.ending)
        .chain(&story.success)
        .chain(&story.failure)
        .chain(&story.finale);
    let portraits = chapters.flat_map(|chapter| &chapter.portrait);
    frames.flat_map(|frame| &frame.picture).chain(&story.cover).chain(portraits)
}

pub(super) fn decoded(picture: &Picture) -> Result<Canvas, Problem> {
    decode_png(&picture.png)
        .map_err(|error| Problem::new(&picture.file, format!("cannot show this picture: {error}")))
}

/// Enlarges by a whole number, or shrinks, so that a picture fits a screen.
pub(super) fn fitted(canvas: &Canvas, screen: Rect) -> Canvas {
    let size = canvas.bounds();
    match (screen.width / size.width).min(screen.height / size.height) {
        0 if size.width * screen.height > size.height * screen.width => {
            canvas.resized(screen.width, (size.height * screen.width / size.width).max(1))
        }
        0 => canvas.resized((size.width * screen.height / size.height).max(1), screen.height),
        factor => canvas.enlarged(factor),
    }
}
