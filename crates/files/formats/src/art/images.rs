//! Reading the image files that levels name.

use super::cutout::{Cut, MAX_SIDE};
use super::{Cutout, Image, ImageFile, WHITE};
use levelproof_source::{Files, Problem, fold_path};
use std::collections::{BTreeMap, HashMap};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Weak};

/// The most pixels of one file.
const MAX_FILE_PIXELS: u64 = 32_000_000;
/// Whole files are kept for the next tile and the next level, up to so many pixels.
const MAX_KEPT_PIXELS: usize = 64_000_000;
/// The most pixels of all the tiles and sprites that are in use at once.
const MAX_CUT_PIXELS: usize = 128_000_000;
/// A whole gradient is stretched from so many pixels each way, however large it is said to be.
const GRADIENT_SIDE: u32 = 256;
/// The longest ending of a path that is looked for near a map.
const MAX_STEPS: usize = 6;
/// A warning names so many files.
const MAX_NAMED: usize = 8;

/// Why an image cannot be shown.
#[derive(Clone, Debug, thiserror::Error)]
#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a browser decodes no files"))]
enum ImageFault {
    #[error("no such file")]
    NotFound,
    /// With the cause that the file system gave.
    #[error("{0}")]
    Unreadable(String),
    #[error("it is not a PNG, JPEG, WebP, GIF or BMP")]
    UnknownFormat,
    #[error("it is too large")]
    TooLarge,
    #[error("it is {width}×{height} pixels, and the limit is {MAX_FILE_PIXELS}")]
    TooManyPixels { width: u32, height: u32 },
    #[error("it is damaged")]
    Damaged,
    #[error("it is empty")]
    Empty,
    #[error("a tile lies outside it")]
    TileOutside,
    #[error("the art in use is over the limit of {MAX_CUT_PIXELS} pixels")]
    TooMuchArt,
    #[cfg(target_family = "wasm")]
    #[error("image files are not read in a browser")]
    InBrowser,
}

/// A cut that is kept for as long as some level uses it.
struct CachedCut {
    image: Weak<Image>,
    size: (u32, u32),
}

/// A file that has failed a level.
struct Failure {
    fault: ImageFault,
    is_reported: bool,
}

/// Gives levels their [`Art`]. Levels that show the same tile share its pixels.
#[derive(Default)]
pub struct Images {
    sheets: HashMap<PathBuf, Arc<Image>>,
    cuts: HashMap<Cutout, CachedCut>,
    /// The pixels of all of `cuts`, though some may have been dropped.
    cut_pixels: usize,
    /// The files that cannot be used at all, and why.
    unreadable: HashMap<PathBuf, ImageFault>,
    failures: BTreeMap<PathBuf, Failure>,
}

#[cfg(not(target_family = "wasm"))]
fn decode(bytes: &[u8]) -> Result<Image, ImageFault> {
    use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};
    let cause = |error| match error {
        ImageError::Unsupported(_) => ImageFault::UnknownFormat,
        ImageError::Limits(_) => ImageFault::TooLarge,
        _ => ImageFault::Damaged,
    };
    let reader = ImageReader::new(std::io::Cursor::new(bytes)).with_guessed_format();
    let decoder = reader
        .map_err(|error| ImageFault::Unreadable(error.to_string()))?
        .into_decoder()
        .map_err(cause)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_FILE_PIXELS {
        return Err(ImageFault::TooManyPixels { width, height });
    }
    let samples = DynamicImage::from_decoder(decoder).map_err(cause)?.into_rgba8().into_raw();
    Image::new(width, samples.as_chunks().0.to_vec()).ok_or(ImageFault::Empty)
}

#[cfg(target_family = "wasm")]
fn decode(_: &[u8]) -> Result<Image, ImageFault> {
    Err(ImageFault::InBrowser)
}

/// A path as its file is really spelled. One with the wrong case works on Windows and macOS.
fn in_real_case(path: &Path, files: &dyn Files) -> Option<PathBuf> {
    let mut found = PathBuf::new();
    for step in path {
        let names = files.names_ending(&found, "");
        let alike = names.iter().find(|name| step.eq_ignore_ascii_case(name));
        let is_exact = names.iter().any(|name| step == name.as_str());
        found.push(alike.filter(|_| !is_exact).map_or(step, |name| name.as_ref()));
    }
    files.has(&found).then_some(found)
}

/// Where an image may be whose path is from another machine: at each ending of that path, the longest
/// first, from the folder of the file that names it or from the folder above that.
fn places_near(folder: &Path, path: &Path) -> Vec<PathBuf> {
    let steps = path.components().filter(|step| matches!(step, Component::Normal(_)));
    let steps: Vec<_> = steps.collect();
    let endings = (steps.len().saturating_sub(MAX_STEPS)..steps.len())
        .map(|first| PathBuf::from_iter(&steps[first..]));
    let places = endings.flat_map(|it| [folder.join(&it), folder.join("..").join(it)]);
    places.map(|place| fold_path(&place)).collect()
}

fn read(file: &ImageFile, files: &dyn Files) -> Result<Image, ImageFault> {
    // Asking first also keeps a pipe or a device from being opened.
    let find = |path: &Path| {
        if files.has(path) { Some(path.to_owned()) } else { in_real_case(path, files) }
    };
    let near = || places_near(file.named_in.as_ref()?, &file.path).iter().find_map(|it| find(it));
    let found = find(&file.path).or_else(near).ok_or(ImageFault::NotFound)?;
    decode(&files.bytes(&found).map_err(|problem| ImageFault::Unreadable(problem.cause))?)
}

impl Images {
    /// One warning for all the files that have failed since the last.
    pub fn take_warning(&mut self) -> Option<Problem> {
        let new = self.failures.iter_mut().filter(|(_, failure)| !failure.is_reported);
        let faults = new.map(|(path, failure)| {
            failure.is_reported = true;
            (path.display(), &failure.fault)
        });
        let faults: Vec<_> = faults.collect();
        let ((file, cause), others) = faults.split_first()?;
        let named = others.iter().take(MAX_NAMED).map(|(file, cause)| format!("{file} ({cause})"));
        let unnamed = others.len().saturating_sub(MAX_NAMED);
        let others: Vec<_> =
            named.chain((unnamed > 0).then(|| format!("{unnamed} more"))).collect();
        let mut cause = format!("this image cannot be shown: {cause}");
        if !others.is_empty() {
            cause += &format!(". Nor can {}", others.join(", "));
        }
        Some(Problem::new(file, cause).help("what matters to play is drawn in levelproof's art"))
    }

    fn sheet(&mut self, file: &ImageFile, files: &dyn Files) -> Result<Arc<Image>, ImageFault> {
        let path = &file.path;
        if let Some(cause) = self.unreadable.get(path) {
            return Err(cause.clone());
        }
        if let Some(known) = self.sheets.get(path) {
            return Ok(Arc::clone(known));
        }
        let refuse =
            |cause: &ImageFault| _ = self.unreadable.insert(path.to_owned(), cause.clone());
        let sheet = Arc::new(read(file, files).inspect_err(refuse)?);
        if self.sheets.values().map(|it| it.pixels.len()).sum::<usize>() > MAX_KEPT_PIXELS {
            self.sheets.clear();
        }
        self.sheets.insert(path.to_owned(), Arc::clone(&sheet));
        Ok(sheet)
    }

    fn has_room(&mut self) -> bool {
        if self.cut_pixels > MAX_CUT_PIXELS {
            self.cuts.retain(|_, cut| cut.image.strong_count() > 0);
            let live = self.cuts.values().filter_map(|cut| cut.image.upgrade());
            self.cut_pixels = live.map(|image| image.pixels.len()).sum();
        }
        self.cut_pixels <= MAX_CUT_PIXELS
    }

    fn cut_uncached(&mut self, cutout: &Cutout, files: &dyn Files) -> Result<Cut, ImageFault> {
        if !self.has_room() {
            return Err(ImageFault::TooMuchArt);
        }
        let sheet = match (&cutout.file, &cutout.gradient) {
            (Some(file), _) => self.sheet(file, files)?,
            (None, Some(gradient)) => {
                Arc::new(gradient.image(if cutout.is_whole() { GRADIENT_SIDE } else { MAX_SIDE }))
            }
            (None, None) => Arc::new(Image { width: 1, height: 1, pixels: vec![WHITE] }),
        };
        let Cut { image, size } = cutout.cut_from(&sheet).ok_or(ImageFault::TileOutside)?;
        let size =
            cutout.gradient.as_ref().filter(|_| cutout.is_whole()).map_or(size, |it| it.size);
        self.cut_pixels += image.pixels.len();
        self.cuts.insert(cutout.clone(), CachedCut { image: Arc::downgrade(&image), size });
        Ok(Cut { image, size })
    }

    pub(crate) fn cut(&mut self, cutout: &Cutout, files: &dyn Files) -> Option<Cut> {
        let known = self
            .cuts
            .get(cutout)
            .and_then(|it| Some(Cut { image: it.image.upgrade()?, size: it.size }));
        let cut = known.map_or_else(|| self.cut_uncached(cutout, files), Ok);
        if let (Err(cause), Some(file)) = (&cut, &cutout.file) {
            let failure = || Failure { fault: cause.clone(), is_reported: false };
            self.failures.entry(file.path.clone()).or_insert_with(failure);
        }
        cut.ok()
    }
}
