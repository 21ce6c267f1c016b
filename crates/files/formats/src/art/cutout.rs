//! How the pixels of a tile or sprite are got from a file, or from a colour.

use super::{Gradient, Image, Rgba};
use std::path::PathBuf;
use std::sync::Arc;

pub(crate) const WHITE: Rgba = [255; 4];
/// In pixels. A cutout that is any longer is thinned, which no screen of ours would show.
pub(super) const MAX_SIDE: u32 = 4_096;

/// One colour tinted by another: each channel is their product over 255, rounded.
pub(crate) fn multiplied(one: Rgba, other: Rgba) -> Rgba {
    std::array::from_fn(|it| ((u16::from(one[it]) * u16::from(other[it]) + 127) / 255) as u8)
}

/// An image file that a map names.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ImageFile {
    pub(crate) path: PathBuf,
    /// The folder of the file that names it, if the path may be from another machine.
    pub(crate) named_in: Option<PathBuf>,
    /// The colour that stands for clear.
    pub(crate) transparent: Option<[u8; 3]>,
}

/// A box of an image's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Region {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: u32,
    pub(crate) height: u32,
}

impl Region {
    pub(crate) fn new((x, y): (f64, f64), (width, height): (f64, f64)) -> Self {
        Self { x: x as i32, y: y as i32, width: width as u32, height: height as u32 }
    }
}

/// One cell of a sheet. Which pixels those are depends on the size of the image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SheetCell {
    /// As many of a size fit in a row as can.
    Sized { index: u32, size: (u32, u32), margin: u32, spacing: u32 },
    /// The sheet is divided evenly.
    Counted { index: u32, columns: u32, rows: u32 },
}

/// Repeating the middle of an image, within its borders, to a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fill {
    pub(crate) size: (u32, u32),
    /// Left, top, right and bottom.
    pub(crate) borders: [u32; 4],
}

/// A recipe for the pixels of a tile or sprite. Its steps are taken in the order of its fields.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cutout {
    /// With none, it is the gradient, or else one white pixel.
    pub(crate) file: Option<Arc<ImageFile>>,
    pub(crate) gradient: Option<Arc<Gradient>>,
    /// Past the image's edges, it wraps round.
    pub(crate) region: Option<Region>,
    pub(crate) cell: Option<SheetCell>,
    pub(crate) fill: Option<Fill>,
    /// The corners of a polygon, outside which it is clear.
    pub(crate) mask: Vec<(i32, i32)>,
    pub(crate) tint: Rgba,
}

/// The pixels that a cutout gives.
pub(crate) struct Cut {
    pub(super) image: Arc<Image>,
    /// Its size before it was thinned to [`MAX_SIDE`].
    pub(super) size: (u32, u32),
}

impl SheetCell {
    fn within(self, sheet: Region) -> Option<Region> {
        let (x, y, (width, height)) = match self {
            Self::Sized { index, size, margin, spacing } => {
                // n cells take n × pitch - spacing, since no gap follows the last.
                let pitch = (size.0.checked_add(spacing)?, size.1.checked_add(spacing)?);
                let room = sheet.width.checked_sub(margin)?.checked_add(spacing)?;
                let columns = room.checked_div(pitch.0)?;
                let (column, row) = (index.checked_rem(columns)?, index / columns);
                (margin + column * pitch.0, row.checked_mul(pitch.1)?.checked_add(margin)?, size)
            }
            Self::Counted { index, columns, rows } => {
                let size = (sheet.width.checked_div(columns)?, sheet.height.checked_div(rows)?);
                (index % columns * size.0, (index / columns).min(rows - 1) * size.1, size)
            }
        };
        let is_inside = y.checked_add(height)? <= sheet.height;
        let (x, y) = (sheet.x.checked_add_unsigned(x)?, sheet.y.checked_add_unsigned(y)?);
        is_inside.then_some(Region { x, y, width, height })
    }
}

/// Nine-slice tiling along one axis: which of a source's `own` pixels shows at pixel `at` of
/// `length`. The `first` and `last` so many are borders, and those between them repeat.
fn filling(at: u32, length: u32, own: u32, (first, last): (u32, u32)) -> u32 {
    debug_assert!(own > 0 && at < length, "an empty region is refused before it is filled");
    let middle = own.saturating_sub(first).saturating_sub(last);
    match at {
        _ if middle == 0 => at % own,
        _ if at < first => at,
        _ if length - at <= last => own - (length - at),
        _ => first + (at - first) % middle,
    }
}

impl Cutout {
    pub(crate) fn of_colour(tint: Rgba) -> Self {
        Self {
            file: None,
            gradient: None,
            region: None,
            cell: None,
            fill: None,
            mask: Vec::new(),
            tint,
        }
    }

    pub(crate) fn of_file(file: ImageFile) -> Self {
        Self { file: Some(Arc::new(file)), ..Self::of_colour(WHITE) }
    }

    pub(crate) fn of_gradient(gradient: Gradient) -> Self {
        Self { gradient: Some(Arc::new(gradient)), ..Self::of_colour(WHITE) }
    }

    /// Whether it takes all of its source, just once.
    pub(super) fn is_whole(&self) -> bool {
        self.region.is_none() && self.cell.is_none() && self.fill.is_none() && self.mask.is_empty()
    }

    pub(crate) fn tinted(self, tint: Rgba) -> Self {
        Self { tint: multiplied(self.tint, tint), ..self }
    }

    /// A part of the part that it is.
    pub(crate) fn cropped(self, mut region: Region) -> Self {
        if let Some(outer) = self.region {
            region.x = region.x.saturating_add(outer.x);
            region.y = region.y.saturating_add(outer.y);
        }
        Self { region: Some(region), ..self }
    }

    /// Where the edges of its mask cross the middle of a row.
    fn crossings(&self, row: u32) -> Vec<f64> {
        let middle = f64::from(row) + 0.5;
        let corners = self.mask.iter().map(|&(x, y)| (f64::from(x), f64::from(y)));
        let edges = corners.clone().zip(corners.cycle().skip(1));
        let crossing = edges.filter(|(from, to)| (from.1 < middle) != (to.1 < middle));
        let across = |(from, to): ((f64, f64), (f64, f64))| {
            from.0 + (middle - from.1) / (to.1 - from.1) * (to.0 - from.0)
        };
        let mut all: Vec<_> = crossing.map(across).collect();
        all.sort_by(f64::total_cmp);
        all
    }

    /// Its pixels. It has none if `sheet` has no such part.
    pub(super) fn cut_from(&self, sheet: &Image) -> Option<Cut> {
        let whole = Region { x: 0, y: 0, width: sheet.width, height: sheet.height };
        let region = self.region.unwrap_or(whole);
        let region = self.cell.map_or(Some(region), |cell| cell.within(region))?;
        let own = Fill { size: (region.width, region.height), borders: [0; 4] };
        let Fill { size, borders: [left, top, right, bottom] } = self.fill.unwrap_or(own);
        if [size.0, size.1, region.width, region.height].contains(&0) {
            return None;
        }
        // Each column or row that is kept, with the one of the sheet that it shows.
        let lines = |length: u32, own: u32, borders, first: i32, whole: u32| -> Vec<(u32, u32)> {
            let kept = u64::from(length.min(MAX_SIDE));
            let line = |index| {
                let at = (index * u64::from(length) / kept) as u32;
                let source = i64::from(first) + i64::from(filling(at, length, own, borders));
                (at, source.rem_euclid(whole.into()) as u32)
            };
            (0..kept).map(line).collect()
        };
        let columns = lines(size.0, region.width, (left, right), region.x, sheet.width);
        let rows = lines(size.1, region.height, (top, bottom), region.y, sheet.height);
        let transparent = self.file.as_ref().and_then(|file| file.transparent);
        let mut pixels = Vec::with_capacity(columns.len() * rows.len());
        for (y, row) in rows {
            let crossings = self.crossings(y);
            pixels.extend(columns.iter().map(|&(x, column)| {
                let source @ [rgb @ .., _] = sheet.pixels[(row * sheet.width + column) as usize];
                // A point is inside a polygon if an odd number of its edges lie to the left.
                let passed = crossings.partition_point(|&edge| edge < f64::from(x) + 0.5);
                let is_masked = !self.mask.is_empty() && passed % 2 == 0;
                let colour = multiplied(source, self.tint);
                // A clear pixel may still hold a colour, which an export must not carry.
                let is_clear = is_masked || colour[3] == 0 || transparent == Some(rgb);
                if is_clear { [0; 4] } else { colour }
            }));
        }
        Some(Cut { image: Arc::new(Image::new(columns.len() as u32, pixels)?), size })
    }
}
