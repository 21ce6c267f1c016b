//! How an object is known to others, and which others and places it points at.

use crate::geometry::Xy;

/// An object's identity, and what its properties refer to.
#[derive(Clone, Default)]
pub(crate) struct Links {
    /// Tiled's `id`, or LDtk's `iid`.
    pub(crate) id: Option<String>,
    pub(crate) name: Option<String>,
    /// The name of each property that refers to an object, and that object's id.
    pub(crate) references: Vec<(String, String)>,
    /// An LDtk entity's points, in pixels from its own cell.
    pub(crate) points: Vec<Xy>,
}

impl Links {
    /// The id of the object that a property refers to.
    pub(crate) fn reference(&self, property: &str) -> Option<&str> {
        let mut all = self.references.iter();
        all.find(|(name, _)| name.eq_ignore_ascii_case(property)).map(|(_, id)| id.as_str())
    }
}
