//! A pack's pictures: each once, under a number, with nothing but its pixels.

use super::damaged;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use levelproof_formats::art::Image;
use levelproof_formats::{Picture, Problem};
use levelproof_render::{Canvas, decode_png, encode_png};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

const SIGNATURE_BYTES: usize = 8;
/// A chunk has its length and its type before its data, and a checksum after.
const CHUNK_FRAME_BYTES: usize = 12;
const LAST_CHUNK: &[u8] = b"IEND";
/// The chunks that are kept. The others hold such things as the artist's name, the paths of their
/// files and thumbnails.
const PIXEL_CHUNKS: [&[u8]; 5] = [b"IHDR", b"PLTE", b"tRNS", b"IDAT", LAST_CHUNK];

struct Png(Arc<[u8]>);

impl Serialize for Png {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Png {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = STANDARD.decode(String::deserialize(deserializer)?);
        Ok(Self(bytes.map_err(D::Error::custom)?.into()))
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Pictures {
    all: Vec<Png>,
    /// The index of each file that has been packed, since many levels may share a portrait.
    #[serde(skip)]
    indices: HashMap<String, usize>,
    /// The index of each tile or sprite that has been packed.
    #[serde(skip)]
    image_indices: HashMap<Arc<Image>, usize>,
    /// The images that have been unpacked, by their indices.
    #[serde(skip)]
    images: RefCell<HashMap<usize, Arc<Image>>>,
}

impl Pictures {
    /// Takes a picture in, and leaves its index in place of its file's name.
    pub(super) fn pack(&mut self, picture: &mut Picture) {
        let index = self.indices.entry(picture.file.clone()).or_insert_with(|| {
            self.all.push(Png(pixels_only(&picture.png).into()));
            self.all.len() - 1
        });
        picture.file = index.to_string();
    }

    /// Takes a tile or sprite in, and gives its index.
    pub(super) fn pack_image(&mut self, image: &Arc<Image>) -> usize {
        *self.image_indices.entry(Arc::clone(image)).or_insert_with(|| {
            let mut png = Vec::new();
            encode_png(&Canvas::from(&**image), &mut png).expect("it is written to memory");
            self.all.push(Png(png.into()));
            self.all.len() - 1
        })
    }

    pub(super) fn image(&self, index: usize) -> Result<Arc<Image>, Problem> {
        if let Some(known) = self.images.borrow().get(&index) {
            return Ok(Arc::clone(known));
        }
        let Png(png) = self.all.get(index).ok_or_else(|| damaged("a picture is missing"))?;
        let canvas = decode_png(png).map_err(damaged)?;
        let image = Image::new(canvas.bounds().width as u32, canvas.rgba().as_chunks().0.to_vec());
        let image = Arc::new(image.ok_or_else(|| damaged("a picture is empty"))?);
        self.images.borrow_mut().insert(index, Arc::clone(&image));
        Ok(image)
    }

    /// Gives a packed picture its bytes again.
    pub(super) fn unpack(&self, picture: &mut Picture) -> Result<(), Problem> {
        let png = picture.file.parse().ok().and_then(|index: usize| self.all.get(index));
        let Png(png) = png.ok_or_else(|| damaged("a picture is missing"))?;
        picture.png = Arc::clone(png);
        Ok(())
    }
}

/// The same PNG, without the chunks that are not shown or anything after its end.
fn pixels_only(png: &[u8]) -> Vec<u8> {
    let (signature, mut rest) = png.split_at(SIGNATURE_BYTES.min(png.len()));
    let mut kept = signature.to_vec();
    while let Some(&length) = rest.first_chunk()
        && let size = (u32::from_be_bytes(length) as usize).saturating_add(CHUNK_FRAME_BYTES)
        && let Some((chunk, after)) = rest.split_at_checked(size)
    {
        let kind = &chunk[4..8];
        if PIXEL_CHUNKS.contains(&kind) {
            kept.extend(chunk);
        }
        rest = if kind == LAST_CHUNK { &[] } else { after };
    }
    kept
}
