//! How an object is known to others, and which others and places it points at.

use super::properties::Values;
use super::shape::Xy;
use levelproof_source::tree::Node;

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

    pub(super) fn tiled(name: Option<String>, properties: &Values) -> Self {
        let set = properties.iter().filter(|(_, it)| it.is_reference && !it.is_unset());
        let references = set.map(|(name, value)| (name.clone(), value.text.clone())).collect();
        Self { id: None, name, references, points: Vec::new() }
    }

    /// `cell` is the column and row that the entity is in, and `grid` the side of a cell.
    pub(super) fn ldtk(entity: &Node, cell: Xy, grid: f64) -> Self {
        let mut links = Self { id: entity.text("iid").map(str::to_owned), ..Self::default() };
        for field in entity.list("fieldInstances") {
            let Some((name, value)) = field.text("__identifier").zip(field.get("__value")) else {
                continue;
            };
            links.references.extend(value.text("entityIid").map(|id| (name.into(), id.into())));
            let point = |node: &Node| {
                let (column, row) = (node.number("cx").ok()??, node.number("cy").ok()??);
                Some(((column - cell.0) * grid, (row - cell.1) * grid))
            };
            let points: Vec<_> = value.items().iter().chain([value]).filter_map(point).collect();
            if links.points.is_empty() || !points.is_empty() && name.eq_ignore_ascii_case("path") {
                links.points = points;
            }
        }
        links
    }
}
