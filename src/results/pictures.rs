use levelproof_proof::Cell;
use levelproof_render::{Canvas, encode_small_png};
use levelproof_report::{CloseUp, Picture};

/// The most bytes of pictures in one report.
const MAX_BYTES: usize = 8 << 20;

/// Encodes a report's pictures, until it has no room for more.
#[derive(Default)]
pub struct ReportImages {
    bytes: usize,
}

impl ReportImages {
    /// Whether drawing another picture is likely to be wasted.
    pub fn is_full(&self) -> bool {
        self.bytes > MAX_BYTES / 8 * 7
    }

    pub fn add(&mut self, canvas: &Canvas, caption: String) -> Option<Picture> {
        let (mut png, bounds) = (Vec::new(), canvas.bounds());
        encode_small_png(canvas, &mut png).ok()?;
        self.bytes = Some(self.bytes + png.len()).filter(|&bytes| bytes <= MAX_BYTES)?;
        Some(Picture { png, size: [bounds.width, bounds.height], caption })
    }

    pub fn add_svg(&mut self, svg: String) -> Option<String> {
        self.bytes = Some(self.bytes + svg.len()).filter(|&bytes| bytes <= MAX_BYTES)?;
        Some(svg)
    }

    /// Each of `canvases` is a close-up of the cell at the same index.
    pub fn add_close_ups(&mut self, canvases: &[Canvas], cells: &[Cell]) -> Vec<Option<CloseUp>> {
        let add = |(canvas, Cell { column, row }): (&Canvas, &Cell)| {
            self.add(canvas, format!("A ring marks column {column}, row {row}.")).map(CloseUp::Png)
        };
        canvases.iter().zip(cells).map(add).collect()
    }
}
