//! An object's [`Links`], as Tiled and LDtk write them.

use super::properties::Values;
use crate::geometry::Xy;
use crate::map::Links;
use levelproof_source::tree::Node;

impl Links {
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
