//! Pixels.

/// Red, green, blue and alpha, which is not premultiplied.
pub type Rgba = [u8; 4];

/// The pixels of one tile or sprite.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Image {
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) pixels: Vec<Rgba>,
}

impl std::fmt::Debug for Image {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "Image({}×{})", self.width, self.height)
    }
}

impl Image {
    /// From its pixels in reading order, which must be whole rows, and at least one.
    pub fn new(width: u32, pixels: Vec<Rgba>) -> Option<Self> {
        let is_whole = !pixels.is_empty() && pixels.len().is_multiple_of(width as usize);
        is_whole.then(|| Self { width, height: (pixels.len() / width as usize) as u32, pixels })
    }

    /// Its width and height.
    pub fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    /// In reading order.
    pub fn pixels(&self) -> &[Rgba] {
        &self.pixels
    }

    /// The pixel at shares of its width and height. Outside 0 to 1 it is clear.
    #[inline]
    pub fn sample(&self, [across, down]: [f32; 2]) -> Rgba {
        if !((0.0..1.0).contains(&across) && (0.0..1.0).contains(&down)) {
            return [0; 4];
        }
        let column = ((across * self.width as f32) as u32).min(self.width - 1);
        let row = ((down * self.height as f32) as u32).min(self.height - 1);
        self.pixels[(row * self.width + column) as usize]
    }
}
