//! What a renderer keeps from one frame to the next.

use crate::Canvas;
use crate::level_art::ArtPainter;
use crate::platform::model::{Prop, props};
use levelproof_formats::Scenery;
use levelproof_formats::art::Role;
use levelproof_platform::{Area, Blueprint};
use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::sync::Arc;

/// All that a chunk's look depends on.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct ChunkKey {
    pub(crate) column: i32,
    pub(crate) row: i32,
    /// The lights that shine on it.
    pub(crate) lights: Vec<usize>,
    pub(crate) false_walls: Vec<Area>,
}

/// A level's theme and art, with the pictures that have been made of them so far.
pub(crate) struct RenderCache {
    pub(crate) scenery: Scenery,
    /// Draws the level's own art, if it has any.
    pub(crate) painter: Option<Arc<ArtPainter>>,
    /// The level's own player standing still, and the rows of that below their feet.
    pub(crate) portrait: OnceCell<Option<(Canvas, i32)>>,
    /// The level's own pictures of what the inventory counts.
    pub(crate) icons: RefCell<HashMap<Role, Option<Canvas>>>,
    /// Each chunk, with the tick on which it was last drawn.
    pub(crate) chunks: RefCell<HashMap<ChunkKey, (Canvas, u32)>>,
    props: OnceCell<Vec<Prop>>,
}

impl RenderCache {
    pub(crate) fn new(scenery: Scenery, painter: Option<Arc<ArtPainter>>) -> Self {
        Self {
            scenery,
            painter,
            portrait: OnceCell::new(),
            icons: RefCell::default(),
            chunks: RefCell::default(),
            props: OnceCell::new(),
        }
    }

    /// The level's props, which are worked out once. A cache only ever serves one level.
    pub(crate) fn props(&self, blueprint: &Blueprint) -> &[Prop] {
        self.props.get_or_init(|| props(blueprint))
    }
}

/// How far outside a chunk a wall or light can affect it.
pub(crate) const CHUNK_MARGIN: i32 = 32;
