//! Ground in layers that the editor hides, and whether anything that it shows stands for it.

use levelproof_platform::Area;
use levelproof_source::Place;

/// A layer that is hidden in its editor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HiddenLayer {
    /// Its name.
    pub name: String,
    /// The hidden group that holds it, if it is not hidden itself.
    pub group: Option<String>,
    /// Where it, or that group, is written.
    pub place: Place,
}

/// A tile that the editor shows.
#[derive(Clone, Debug)]
pub(crate) struct ShownTile {
    pub(crate) area: Area,
    /// Copies of one tile in one layer share it.
    pub(crate) prototype: usize,
    pub(crate) layer: usize,
}

/// What a level's hidden layers hold that can be stood on.
#[derive(Clone, Debug, Default)]
pub struct HiddenGround {
    pub(crate) layers: Vec<HiddenLayer>,
    /// Each box, with the index of its layer.
    pub(crate) hidden: Vec<(Area, usize)>,
    pub(crate) visible: Vec<Area>,
    pub(crate) art: Vec<ShownTile>,
    pub(crate) tile: i32,
}

impl HiddenGround {
    /// All that it knows, but for places in files and addresses in memory.
    pub(crate) fn shapes(&self) -> impl std::fmt::Debug {
        let layers: Vec<_> = self.layers.iter().map(|it| (&it.name, &it.group)).collect();
        let art: Vec<_> = self.art.iter().map(|it| it.area).collect();
        (layers, &self.hidden, &self.visible, art)
    }

    /// The hidden layer that a body stands on, if nothing in the editor shows ground under it.
    pub fn under(&self, body: Area) -> Option<&HiddenLayer> {
        let holds = |area: &Area| {
            area.top == body.bottom && area.left < body.right && body.left < area.right
        };
        let (_, layer) = self.hidden.iter().find(|(area, _)| holds(area))?;
        let is_shown = self.visible.iter().any(holds) || self.is_drawn_under(body);
        (!is_shown).then(|| &self.layers[*layer])
    }

    /// Whether a visible layer has the top of something under a body, as a backdrop does not.
    fn is_drawn_under(&self, body: Area) -> bool {
        // Collision boxes are seldom traced exactly.
        let slack = self.tile / 2;
        let feet = Area { top: body.bottom, bottom: body.bottom + slack, ..body }.grown(slack, 0);
        self.art.iter().filter(|art| art.area.overlaps(feet)).any(|art| {
            let over = Area { top: art.area.top - 1, bottom: art.area.top, ..art.area };
            let above =
                self.art.iter().find(|other| other.layer == art.layer && other.area.overlaps(over));
            let is_near = art.area.top >= body.bottom - self.tile;
            match above {
                None => is_near || self.visible.is_empty(),
                // Where all ground is hidden, one layer may draw both it and the sky.
                Some(above) => self.visible.is_empty() && above.prototype != art.prototype,
            }
        })
    }
}
