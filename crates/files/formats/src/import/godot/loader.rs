//! Reads each file of a project once, and keeps what was made of it.

use super::changes::Change;
use super::project_files::{ProjectFiles, ROOT, absolute, beside, ending};
use super::syntax::{Ids, Parser, Section, spelled};
use super::tree::Tree;
use crate::nearby::{PROJECT_FILE, project_folder};
use levelproof_script::scene::{
    FileReference, Lookup, Project, Properties, Resource, Scene, SceneNode, Script, Variant,
};
use levelproof_script::{Base, ScriptCache};
use levelproof_source::{Files, Problem, Source};
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

/// How many scenes, resources or scripts may lead from one to the next.
pub(super) const MAX_NESTING: usize = 32;
const MAX_BYTES: usize = 256 << 20;

/// The projects that a reader has opened, by their full paths.
#[derive(Default)]
pub(crate) struct ProjectCaches(Mutex<HashMap<PathBuf, ProjectCache>>);

impl ProjectCaches {
    /// Does a job with the project that a file is in.
    pub(crate) fn with<T>(
        &self,
        file: &Path,
        files: &dyn Files,
        job: impl FnOnce(&mut ProjectLoader) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let folder = project_folder(file, files).ok_or_else(|| {
            Problem::new(
                file.display(),
                format!("no {PROJECT_FILE} is beside this scene or above it"),
            )
            .help("check the scene where it lies in its Godot project")
        })?;
        let mut open = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let cache = match open.entry(absolute(&folder)) {
            std::collections::hash_map::Entry::Occupied(known) => known.into_mut(),
            std::collections::hash_map::Entry::Vacant(new) => {
                new.insert(ProjectCache::open(&folder, files)?)
            }
        };
        job(&mut ProjectLoader { cache, files, chain: Vec::new() })
    }
}

/// All that has been read of a project. Files go by their `res://` paths.
pub(super) struct ProjectCache {
    pub(super) listing: ProjectFiles,
    pub(super) project: Arc<Project>,
    pub(super) parsed_scripts: Arc<ScriptCache>,
    pub(super) trees: HashMap<String, Result<Arc<Tree>, Problem>>,
    /// How many nodes all of `trees` have.
    pub(super) node_count: usize,
    /// By the address of the script, which `project` or a tree keeps alive.
    pub(super) changes: HashMap<usize, Arc<[Change]>>,
    sources: HashMap<String, Result<Arc<Source>, Problem>>,
    bytes: usize,
    resources: HashMap<String, Variant>,
    /// The path of each `class_name`.
    class_paths: BTreeMap<String, String>,
    /// The path of each uid. It takes reading every file, so it waits until a path is stale.
    uids: Option<HashMap<String, String>>,
}

/// Reads a project's files into its cache, following each to those that it names.
pub(crate) struct ProjectLoader<'a> {
    pub(super) cache: &'a mut ProjectCache,
    files: &'a dyn Files,
    /// The files that are being read, each of which has led to the next.
    pub(super) chain: Vec<String>,
}

impl ProjectCache {
    fn open(folder: &Path, files: &dyn Files) -> Result<Self, Problem> {
        let mut settings = settings_in(&files.source(&folder.join(PROJECT_FILE))?)?;
        let overrides = folder.join("override.cfg");
        if files.has(&overrides) {
            settings.extend(settings_in(&files.source(&overrides)?)?);
        }
        let mut cache = Self {
            listing: ProjectFiles::new(folder, files)?,
            project: Arc::default(),
            parsed_scripts: Arc::default(),
            trees: HashMap::new(),
            node_count: 0,
            changes: HashMap::new(),
            sources: HashMap::new(),
            bytes: 0,
            resources: HashMap::new(),
            class_paths: BTreeMap::new(),
            uids: None,
        };
        let project =
            ProjectLoader { cache: &mut cache, files, chain: Vec::new() }.project(settings);
        Ok(Self { project: Arc::new(project), ..cache })
    }
}

/// By their full names, as in `physics/2d/default_gravity`.
pub(crate) fn settings_in(source: &Source) -> Result<Properties, Problem> {
    let (mut parser, mut settings) = (Parser::new(source), Properties::new());
    while let Some(Section { tag, properties, .. }) = parser.section(&Ids::default())? {
        let full =
            |name: Arc<str>| if tag.is_empty() { name } else { format!("{tag}/{name}").into() };
        settings.extend(properties.into_iter().map(|(name, value)| (full(name), value)));
    }
    Ok(settings)
}

fn unread(path: &str, fault: Option<String>) -> Variant {
    Variant::File(Arc::new(FileReference { path: path.to_owned(), fault }))
}

fn of_script(script: Script) -> Variant {
    let script = Some(Arc::new(script));
    Variant::Resource(Arc::new(Resource { class: "Script".into(), script, ..Resource::default() }))
}

pub(super) fn script_in(value: &Variant) -> Option<Arc<Script>> {
    value.resource()?.script.clone()
}

impl ProjectLoader<'_> {
    fn project(&mut self, settings: Properties) -> Project {
        let paths = self.cache.listing.paths.iter().filter(|path| ending(path) == "gd");
        let paths: Vec<_> = paths.cloned().collect();
        for path in &paths {
            let name = self
                .source(path)
                .ok()
                .and_then(|it| levelproof_script::header(it.text()).class_name);
            self.cache.class_paths.extend(name.map(|name| (name, path.clone())));
        }
        let scripts = paths.iter().filter_map(|path| script_in(&self.load(path))).collect();
        let classes = self.cache.class_paths.clone().into_iter();
        let classes = classes
            .filter_map(|(name, path)| Some((name, script_in(&self.load(&path))?)))
            .collect();
        let autoloads = settings.iter().filter_map(|(key, value)| {
            let name = key.strip_prefix("autoload/")?;
            Some((name.to_owned(), self.autoload(name, value.text()?.trim_start_matches('*'))?))
        });
        let autoloads = autoloads.collect();
        let version =
            if settings.number("config_version").is_some_and(|it| it < 5.0) { 3 } else { 4 };
        Project { version, settings, autoloads, scripts, classes }
    }

    fn autoload(&mut self, name: &str, written: &str) -> Option<Scene> {
        let path = self.locate(written, ROOT);
        if ending(&path) == "tscn" {
            return Some(self.tree(&path).ok()?.scene.clone());
        }
        let script = Some(script_in(&self.load(&path))?);
        let node =
            SceneNode { name: name.into(), class: "Node".into(), script, ..SceneNode::default() };
        Some(Scene { nodes: vec![node], connections: Vec::new() })
    }

    pub(super) fn source(&mut self, path: &str) -> Result<Arc<Source>, Problem> {
        if let Some(known) = self.cache.sources.get(path) {
            return known.clone();
        }
        let file = self.cache.listing.on_disk(path);
        if self.cache.bytes > MAX_BYTES {
            let cause =
                format!("the project is too large: the limit is {} MiB of text", MAX_BYTES >> 20);
            return Err(Problem::new(file.display(), cause).help("check its levels one at a time"));
        }
        let source = match &*ending(path) {
            "scn" => {
                Err(Problem::new(file.display(), "this scene is saved in Godot's binary format")
                    .help("in Godot, save it as a .tscn file"))
            }
            "res" => {
                Err(Problem::new(file.display(), "this resource is saved in Godot's binary format")
                    .help("in Godot, save it as a .tres file"))
            }
            // Every script is read, and the encoding of one that no level uses is worth no warning.
            "gd" => self
                .files
                .bytes(&file)
                .and_then(|it| Source::decode(file.display().to_string(), &it)),
            _ => self.files.source(&file),
        };
        let source = source.map(Arc::new);
        self.cache.bytes += source.as_ref().map_or(0, |source| source.text().len());
        self.cache.sources.insert(path.to_owned(), source.clone());
        source
    }

    /// The uid that a file has, in its heading or in a file beside it.
    fn uid_of(&mut self, path: &str) -> Option<String> {
        if !matches!(&*ending(path), "tscn" | "tres") {
            let beside = self.cache.listing.find(&format!("{path}.uid"))?.clone();
            return Some(self.source(&beside).ok()?.text().trim().to_owned());
        }
        let source = self.source(path).ok()?;
        Parser::new(&source).heading(&Ids::default()).ok()??.fields.text("uid").map(str::to_owned)
    }

    fn path_of_uid(&mut self, uid: &str) -> Option<String> {
        if self.cache.uids.is_none() {
            let paths = self.cache.listing.paths.clone().into_iter();
            self.cache.uids =
                Some(paths.filter_map(|path| Some((self.uid_of(&path)?, path))).collect());
        }
        self.cache.uids.as_ref()?.get(uid).cloned()
    }

    /// The file that a path or uid stands for, where it is written in the file `from`.
    pub(super) fn locate(&mut self, written: &str, from: &str) -> String {
        if written.starts_with("uid://") {
            return self.path_of_uid(written).unwrap_or_else(|| written.to_owned());
        }
        let path = beside(from, written);
        self.cache.listing.find(&path).cloned().unwrap_or(path)
    }

    /// A known uid wins over the path, which is stale if the file was moved outside Godot.
    fn external(&mut self, fields: &Properties, from: &str) -> Variant {
        let mut path =
            self.locate(fields.text("path").or(fields.text("uid")).unwrap_or_default(), from);
        let is_read = matches!(&*ending(&path), "tscn" | "tres" | "gd");
        if let Some(uid) = fields.text("uid").filter(|_| is_read)
            && self.uid_of(&path).as_deref() != Some(uid)
        {
            path = self.path_of_uid(uid).unwrap_or(path);
        }
        self.load(&path)
    }

    /// A script or resource. Any other file is only named.
    pub(super) fn load(&mut self, path: &str) -> Variant {
        if let Some(known) = self.cache.resources.get(path) {
            return known.clone();
        }
        if self.chain.len() >= MAX_NESTING || self.chain.iter().any(|open| open == path) {
            return unread(path, Some("it refers to itself, or is nested too deeply".into()));
        }
        self.chain.push(path.to_owned());
        let loaded = match &*ending(path) {
            "gd" => self.source(path).map(|it| of_script(self.script(path, it.name(), it.text()))),
            "cs" | "gdns" | "vs" => {
                let name = self.cache.listing.on_disk(path).display().to_string();
                Ok(of_script(self.script(path, &name, "")))
            }
            "tres" | "res" => self.resource(path),
            _ => Ok(unread(path, None)),
        };
        self.chain.pop();
        let loaded = loaded.unwrap_or_else(|problem| unread(path, Some(problem.to_string())));
        self.cache.resources.insert(path.to_owned(), loaded.clone());
        loaded
    }

    fn script(&mut self, path: &str, name: &str, text: &str) -> Script {
        let base = levelproof_script::header(text).extends.and_then(|base| match base {
            Base::Path(written) => Some(self.locate(&written, path)),
            Base::Class(name) => self.cache.class_paths.get(&name).cloned(),
        });
        let base = base.and_then(|path| script_in(&self.load(&path)));
        Script { name: name.into(), path: path.into(), text: text.into(), base }
    }

    fn resource(&mut self, path: &str) -> Result<Variant, Problem> {
        let source = self.source(path)?;
        let (header, sections) = self.sections(path, &source, "gd_resource")?;
        let own =
            sections.into_iter().find(|section| section.tag == "resource").unwrap_or_default();
        Ok(self.built(header.text("type").unwrap_or_default(), own.properties, path, &source))
    }

    fn built(
        &mut self,
        class: &str,
        mut properties: Properties,
        path: &str,
        source: &Source,
    ) -> Variant {
        if let Some(text) = properties.text("script/source") {
            let name = format!("{} (built-in script)", source.name());
            return of_script(self.script(path, &name, text));
        }
        let script = properties.remove("script").as_ref().and_then(script_in);
        Variant::Resource(Arc::new(Resource { class: class.into(), properties, script }))
    }

    /// The fields of a file's first heading, and its other sections with their resources put in.
    pub(super) fn sections(
        &mut self,
        path: &str,
        source: &Source,
        first_tag: &str,
    ) -> Result<(Properties, Vec<Section>), Problem> {
        let (mut parser, mut ids, mut sections) = (Parser::new(source), Ids::default(), Vec::new());
        if !source.text().contains(&format!("[{first_tag}")) {
            let cause = format!("this is not a text file of Godot's: it has no `[{first_tag}]`");
            return Err(source.problem(0, cause));
        }
        let header = parser.section(&ids)?.unwrap_or_default();
        if let Some(format) = header.fields.number("format").filter(|it| !(2.0..=4.0).contains(it))
        {
            let cause =
                format!("this file has format {format}, and those of Godot 3 and 4 are 2 to 4");
            return Err(source.problem(header.offset, cause).help("save it with Godot 3 or 4"));
        }
        while let Some(section) = parser.section(&ids)? {
            let id = || section.fields.value("id").map(spelled).unwrap_or_default();
            match &*section.tag {
                "ext_resource" => {
                    _ = ids.external.insert(id(), self.external(&section.fields, path))
                }
                "sub_resource" => {
                    let class = section.fields.text("type").unwrap_or_default();
                    ids.internal.insert(id(), self.built(class, section.properties, path, source));
                }
                _ => sections.push(section),
            }
        }
        Ok((header.fields, sections))
    }
}
