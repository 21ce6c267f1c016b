//! The scripts that one compilation may look into. Each is parsed only when it is first needed.

use crate::Remark;
use crate::class::Class;
use crate::scene::Script;
use crate::syntax::{File, Node};
use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

type Parsed = Result<Arc<File>, Remark>;

/// The scripts of one project that have been parsed so far. Its levels share one.
#[derive(Default)]
pub struct ScriptCache {
    /// By address. Holding each script keeps another from taking that.
    files: Mutex<HashMap<usize, (Arc<Script>, Parsed)>>,
}

impl std::fmt::Debug for ScriptCache {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_struct("ScriptCache").finish_non_exhaustive()
    }
}

impl ScriptCache {
    pub(crate) fn parse(&self, script: &Arc<Script>) -> Parsed {
        let mut files = self.files.lock().unwrap_or_else(PoisonError::into_inner);
        let parse = || (Arc::clone(script), File::parse(&script.text).map(Arc::new));
        files.entry(address(&**script)).or_insert_with(parse).1.clone()
    }
}

/// What tells a script or a resource from another with the same contents.
pub(crate) fn address<T>(value: &T) -> usize {
    std::ptr::from_ref(value).addr()
}

pub(crate) struct Library<'a> {
    /// A remark's `file` is an index into these.
    pub(crate) scripts: Vec<Arc<Script>>,
    indices: HashMap<usize, usize>,
    cache: &'a ScriptCache,
    /// Godot's, if a project says it.
    version: Option<u32>,
    files: Vec<OnceCell<Parsed>>,
    classes: Vec<OnceCell<Result<Class<'a>, Remark>>>,
    /// Those that have been parsed, with their indices.
    open: RefCell<Vec<(usize, &'a File)>>,
}

impl<'a> Library<'a> {
    /// The player's script comes first. Each brings those that it extends.
    pub(crate) fn new<'s>(
        given: impl Iterator<Item = &'s Arc<Script>>,
        cache: &'a ScriptCache,
        version: Option<u32>,
    ) -> Self {
        let (mut scripts, mut indices) = (Vec::new(), HashMap::new());
        for script in given.flat_map(|it| std::iter::successors(Some(it), |it| it.base.as_ref())) {
            indices.entry(address(&**script)).or_insert_with(|| {
                scripts.push(Arc::clone(script));
                scripts.len() - 1
            });
        }
        Self {
            files: scripts.iter().map(|_| OnceCell::new()).collect(),
            classes: scripts.iter().map(|_| OnceCell::new()).collect(),
            open: RefCell::default(),
            scripts,
            indices,
            cache,
            version,
        }
    }

    pub(crate) fn index_of(&self, script: &Script) -> Option<usize> {
        let by_path = || self.scripts.iter().position(|own| own.path == script.path);
        self.indices.get(&address(script)).copied().or_else(by_path)
    }

    fn file(&'a self, index: usize) -> Result<&'a File, Remark> {
        let is_new = self.files[index].get().is_none();
        match self.files[index].get_or_init(|| self.cache.parse(&self.scripts[index])) {
            Ok(file) => {
                self.open.borrow_mut().extend(is_new.then_some((index, &**file)));
                Ok(file)
            }
            Err(fault) => Err(Remark { file: index, ..fault.clone() }),
        }
    }

    /// The script with an index, and all that it extends.
    pub(crate) fn class(&'a self, index: usize) -> Result<&'a Class<'a>, Remark> {
        let read = || {
            let chain = self.scripts[index].chain().filter_map(|it| self.index_of(it));
            let files = chain.map(|index| self.file(index)).collect::<Result<_, _>>()?;
            Ok(Class::new(files, self.version))
        };
        self.classes[index].get_or_init(read).as_ref().map_err(Remark::clone)
    }

    /// The index of the script that a node is in, and its line there.
    pub(crate) fn locate(&self, node: Node) -> (usize, usize) {
        let open = self.open.borrow();
        let own = open.iter().find(|(_, file)| std::ptr::eq(&file.tree, node.tree()));
        own.map_or((0, 1), |&(index, file)| (index, file.line_of(node)))
    }

    pub(crate) fn is_marked_ignored(&self, node: Node) -> bool {
        let open = self.open.borrow();
        open.iter().any(|(_, file)| std::ptr::eq(&file.tree, node.tree()) && file.is_ignored(node))
    }

    pub(crate) fn remark(&self, node: Node, cause: String, help: impl Into<String>) -> Remark {
        let (file, line) = self.locate(node);
        Remark { file, line, cause, help: help.into(), setting: None }
    }
}
