//! Tilesets and templates in files of their own, each read once.

use super::classes::Classes;
use super::object::ObjectKeys;
use super::path_in;
use super::tileset::Tileset;
use crate::import::document::parse_document;
use crate::import::loader::MapLoader;
use crate::import::properties::Values;
use levelproof_source::Problem;
use levelproof_source::tree::{Document, Node};
use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

type FileCache<T> = RefCell<HashMap<PathBuf, Rc<T>>>;

/// The tilesets, templates and classes that a file's maps share. Tilesets and templates can each
/// name the other.
pub(super) struct Library<'a> {
    pub(super) loader: &'a MapLoader<'a>,
    pub(super) classes: Classes,
    tilesets: FileCache<Tileset>,
    templates: FileCache<ObjectKeys>,
}

impl<'a> Library<'a> {
    /// For a map and those around it. `user` is the root of the file that is being read.
    pub(super) fn new(loader: &'a MapLoader<'a>, map: &Path, user: &Node) -> Result<Self, Problem> {
        let classes = Classes::near(map, user, loader)?;
        Ok(Self {
            loader,
            classes,
            tilesets: FileCache::default(),
            templates: FileCache::default(),
        })
    }

    /// Those that are written on a layer, tile or object.
    pub(super) fn properties(&self, owner: &Node) -> Result<Values, Problem> {
        self.classes.properties(owner, self.loader)
    }

    /// `noun` is the file's root tag, and `user` is blamed if it cannot be opened.
    fn fetch<T>(
        &self,
        cache: &FileCache<T>,
        path: &Path,
        noun: &str,
        user: &Node,
        read: impl FnOnce(&Node) -> Result<T, Problem>,
    ) -> Result<Rc<T>, Problem> {
        if let Some(known) = cache.borrow().get(path) {
            return Ok(Rc::clone(known));
        }
        let source = self.loader.open(path, noun, user)?;
        let Document { root, tag } = parse_document(&source)?;
        if tag.as_deref().or(root.text("type")).is_some_and(|kind| kind != noun) {
            return Err(user.problem(format!("{} is not a {noun}", source.name())));
        }
        let found = Rc::new(read(&root)?);
        cache.borrow_mut().insert(path.to_owned(), Rc::clone(&found));
        Ok(found)
    }

    /// The tileset that a `source` key names.
    pub(super) fn tileset_named(&self, name: &Node) -> Result<Rc<Tileset>, Problem> {
        match name.as_text().map(|name| name.trim_start_matches("qrc")) {
            Some(":/automap-tiles.tsx") => Ok(Rc::new(Tileset::for_automapping())),
            _ => self.tileset(&path_in(name), name),
        }
    }

    pub(super) fn tileset(&self, path: &Path, user: &Node) -> Result<Rc<Tileset>, Problem> {
        self.fetch(&self.tilesets, path, "tileset", user, |root| {
            if let Some(other) = root.get("source") {
                return Err(other.problem("a tileset file cannot stand for another"));
            }
            // It is 0 in a collection that has no images.
            root.require("tilewidth")?;
            Tileset::read(root, self)
        })
    }

    /// Its tileset is only noted, since a tileset's collision shapes may use templates in turn.
    pub(super) fn template(&self, name: &Node) -> Result<Rc<ObjectKeys>, Problem> {
        self.fetch(&self.templates, &path_in(name), "template", name, |root| {
            let object = root.require("object")?;
            if let Some(other) = object.get("template") {
                return Err(other.problem("a template cannot build on a template"));
            }
            let mut keys = ObjectKeys::default().overridden(object, self)?;
            if keys.gid.is_some() {
                let set = root.require("tileset")?;
                let first = set.count("firstgid")?.unwrap_or(1);
                keys.tileset = Some((first, path_in(set.require("source")?)));
            }
            Ok(keys)
        })
    }
}
