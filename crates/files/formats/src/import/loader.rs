//! Reads the files that a map names, and bounds the work of them all.

use super::ImportContext;
use crate::geometry::{Shape, Xy};
use crate::legend::Label;
use crate::map::{EditorMap, Item, MAX_CELLS_PER_FILE, Prototype};
use levelproof_platform::MAX_CELLS;
use levelproof_source::tree::Node;
use levelproof_source::{Files, Problem, Source, fold_path};
use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How much of something one project has used.
pub(super) struct Quota {
    spent: Cell<usize>,
    most: usize,
    /// `most` in words.
    limit: &'static str,
}

impl Quota {
    fn new(most: usize, limit: &'static str) -> Self {
        Self { spent: Cell::new(0), most, limit }
    }

    /// `node` is blamed if this passes the limit.
    pub(super) fn spend(&self, amount: usize, node: &Node) -> Result<(), Problem> {
        self.spent.set(self.spent.get().saturating_add(amount));
        if self.spent.get() <= self.most {
            return Ok(());
        }
        let cause = format!("the project is too large: the limit is {}", self.limit);
        Err(node.problem(cause).help("split it, or check its maps one at a time"))
    }
}

/// Opens the files of one project, and counts what reading them takes against its limits.
pub(super) struct MapLoader<'a> {
    pub(super) files: &'a dyn Files,
    /// Whether maps are to have their `graphics`.
    pub(super) reads_art: bool,
    pub(super) opened: Quota,
    bytes: Quota,
    cells: Quota,
    items: Quota,
    /// A tile's properties and shapes are copied to each object that shows it.
    pub(super) details: Quota,
}

impl<'a> MapLoader<'a> {
    pub(super) fn new(context: &'a dyn ImportContext) -> Self {
        Self {
            files: context.files(),
            reads_art: context.reads_art(),
            opened: Quota::new(1_000, "1,000 levels, tilesets and templates"),
            bytes: Quota::new(128 << 20, "128 MiB of files"),
            cells: Quota::new(MAX_CELLS_PER_FILE, "32,000,000 cells in all layers"),
            items: Quota::new(4_000_000, "4,000,000 tiles, objects and collision shapes"),
            details: Quota::new(64 << 20, "64 MiB of names and properties"),
        }
    }

    /// Whether a limit has been passed, so that nothing more can be read.
    pub(super) fn is_spent(&self) -> bool {
        let quotas = [&self.opened, &self.bytes, &self.cells, &self.items, &self.details];
        quotas.into_iter().any(|quota| quota.spent.get() > quota.most)
    }

    /// The file at `path`, which is a `noun` that `node` names.
    pub(super) fn open(
        &self,
        path: &Path,
        noun: &str,
        node: &Node,
    ) -> Result<Arc<Source>, Problem> {
        self.opened.spend(1, node)?;
        let source = self.files.source(path).map_err(|problem| {
            node.problem(format!("{noun} {}: {}", problem.file, problem.cause)).help_from(problem)
        })?;
        self.bytes.spend(source.text().len(), node)?;
        Ok(Arc::new(source))
    }

    /// The number of cells in a map, layer or chunk, if that is within the limits.
    pub(super) fn cells(&self, columns: f64, rows: f64, node: &Node) -> Result<usize, Problem> {
        let (columns, rows) = (columns.ceil(), rows.ceil());
        if columns * rows > MAX_CELLS as f64 {
            return Err(node.problem(format!(
                "the map is too large: {columns}×{rows} cells, and the limit is {MAX_CELLS}"
            )));
        }
        let cells = (columns * rows) as usize;
        self.cells.spend(cells, node).map(|()| cells)
    }

    pub(super) fn add_prototype(
        &self,
        map: &mut EditorMap,
        prototype: Prototype,
        node: &Node,
    ) -> Result<u32, Problem> {
        let labels = prototype.labels.iter().map(Label::size);
        let shapes = prototype.figure.collision.iter().chain([&prototype.figure.outline]);
        let corners = shapes.map(Shape::corner_count).sum::<usize>() * size_of::<Xy>();
        self.details.spend(labels.sum::<usize>() + corners + size_of_val(&prototype), node)?;
        map.prototypes.push(prototype);
        Ok(map.prototypes.len() as u32 - 1)
    }

    pub(super) fn add_item(
        &self,
        map: &mut EditorMap,
        item: Item,
        node: &Node,
    ) -> Result<(), Problem> {
        self.items.spend(map.prototype_of(&item).figure.collision.len().max(1), node)?;
        map.items.push(item);
        Ok(())
    }
}

/// The path that a file writes as `name`. As in the editors, `..` undoes the folder before it.
pub(super) fn beside(file: &Source, name: &str) -> PathBuf {
    let folder = Path::new(file.name()).parent().unwrap_or(Path::new(""));
    fold_path(&folder.join(name.replace('\\', "/")))
}
