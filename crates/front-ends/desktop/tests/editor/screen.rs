//! What the window paints, as far as a test can tell with no graphics card.

use eframe::egui::{Color32, ColorImage, ImageData, Pos2, Shape, TextureId, TexturesDelta};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

/// Keeps the pictures that the window is given.
#[derive(Clone, Default)]
pub struct Textures(Rc<RefCell<HashMap<TextureId, Arc<ColorImage>>>>);

impl egui_kittest::TestRenderer for Textures {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        for (&id, changes) in &delta.set {
            for change in changes.iter().filter(|change| change.is_whole()) {
                let ImageData::Color(image) = &change.image;
                self.0.borrow_mut().insert(id, Arc::clone(image));
            }
        }
        delta.clear();
    }
}

impl Textures {
    /// The colour at a point, if a shape is a picture that covers it.
    pub fn colour(&self, shape: &Shape, point: Pos2) -> Option<Color32> {
        let (id, area) = (shape.texture_id(), shape.visual_bounding_rect());
        let image = self.0.borrow().get(&id).cloned()?;
        let share = (point - area.min) / area.size();
        let [x, y] = [0, 1].map(|axis| (share[axis] * image.resolution()[axis] as f32) as usize);
        (id != TextureId::default() && area.shrink(0.5).contains(point)).then(|| image[(x, y)])
    }
}
