//! A picture that goes into the page.

/// A PNG file.
#[derive(Clone, Debug)]
pub struct Picture {
    /// Its bytes.
    pub png: Vec<u8>,
    /// Its width and height in pixels.
    pub size: [i32; 2],
    /// What it shows.
    pub caption: String,
}
