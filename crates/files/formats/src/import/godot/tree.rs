//! A scene's nodes, with its instances built and its overrides applied.

use super::loader::{MAX_NESTING, ProjectLoader, script_in};
use super::syntax::Section;
use levelproof_script::scene::{Connection, Lookup, Resource, Scene, SceneNode, Variant};
use levelproof_source::{Problem, Source};
use std::collections::HashMap;
use std::sync::Arc;

const MAX_NODES: usize = 200_000;
const MAX_PROJECT_NODES: usize = 2_000_000;
/// How many nodes may lie above one.
const MAX_DEPTH: usize = 128;

/// Where a `[node]` is written.
#[derive(Clone)]
pub(super) struct NodeHeading {
    pub(super) source: Arc<Source>,
    pub(super) offset: usize,
}

/// A scene with its instances built, and where each of its nodes is written.
#[derive(Clone)]
pub(crate) struct Tree {
    pub(crate) scene: Scene,
    /// For each node, those that make or change it. The first is in the outermost scene.
    pub(super) headings: Vec<Vec<NodeHeading>>,
    /// Each node whose scene or script could not be read.
    pub(super) faults: Vec<(usize, Problem)>,
    /// Whether one of those is that scenes include each other.
    pub(super) has_cycle: bool,
    pub(super) source: Arc<Source>,
}

impl ProjectLoader<'_> {
    pub(super) fn tree(&mut self, path: &str) -> Result<Arc<Tree>, Problem> {
        if let Some(known) = self.cache.trees.get(path) {
            return known.clone();
        }
        let source = self.source(path)?;
        self.chain.push(path.to_owned());
        let tree = self.build(path, &source).map(Arc::new);
        self.chain.pop();
        self.cache.node_count += tree.as_ref().map_or(0, |tree| tree.scene.nodes.len());
        self.cache.trees.insert(path.to_owned(), tree.clone());
        tree
    }

    fn build(&mut self, path: &str, source: &Arc<Source>) -> Result<Tree, Problem> {
        if self.cache.node_count > MAX_PROJECT_NODES {
            let cause = format!("the project is too large: the limit is {MAX_PROJECT_NODES} nodes");
            return Err(source.problem(0, cause).help("check its levels one at a time"));
        }
        let (_, sections) = self.sections(path, source, "gd_scene")?;
        let mut tree = Tree {
            scene: Scene::default(),
            headings: Vec::new(),
            faults: Vec::new(),
            has_cycle: false,
            source: source.clone(),
        };
        // Looking among the children would take long where there are thousands.
        let mut by_path = HashMap::new();
        for section in sections {
            let find = |field: &str| {
                let path = section.fields.text(field).filter(|_| !tree.scene.nodes.is_empty())?;
                by_path.get(path).copied().or_else(|| tree.scene.find(0, path))
            };
            let parent = find("parent");
            match &*section.tag {
                // A node whose parent is gone is dropped by Godot too.
                "node" if !tree.scene.nodes.is_empty() && parent.is_none() => {}
                "node" => {
                    if let Some(node) =
                        self.add_node(&mut tree, parent, section)?.filter(|&it| it > 0)
                    {
                        by_path.insert(tree.scene.path_of(node), node);
                    }
                }
                "connection" => {
                    let text = |field| section.fields.text(field).unwrap_or_default().into();
                    let (signal, method) = (text("signal"), text("method"));
                    let ends = find("from").zip(find("to"));
                    tree.scene.connections.extend(ends.map(|(from, to)| Connection {
                        signal,
                        from,
                        to,
                        method,
                    }));
                }
                _ => {}
            }
        }
        let root = tree
            .scene
            .nodes
            .first_mut()
            .ok_or_else(|| source.problem(0, "this scene has no nodes"))?;
        root.scenes.insert(0, path.into());
        Ok(tree)
    }

    fn add_node(
        &mut self,
        tree: &mut Tree,
        parent: Option<usize>,
        section: Section,
    ) -> Result<Option<usize>, Problem> {
        let Section { fields, mut properties, offset, .. } = section;
        let heading = NodeHeading { source: Arc::clone(&tree.source), offset };
        let name = fields.text("name").unwrap_or_default();
        let node = match (fields.value("instance"), fields.text("type"), parent) {
            (Some(Variant::File(scene)), ..) => {
                self.instantiate(tree, &scene.path, parent, &heading)?
            }
            (_, Some(class), _) => tree.add_empty(class, parent, &heading)?,
            (None, None, Some(parent)) if fields.value("instance_placeholder").is_none() => {
                let mut children = tree.scene.nodes[parent].children.iter().copied();
                let Some(child) = children.find(|&it| *tree.scene.nodes[it].name == *name) else {
                    return Ok(None);
                };
                child
            }
            _ => tree.add_empty("Node", parent, &heading)?,
        };
        if let Some(Variant::File(script)) = properties.value("script") {
            let fault = script.fault.as_deref().unwrap_or("it is not a script");
            let cause = format!("the script of `{name}` cannot be read: {fault}");
            tree.faults.push((
                node,
                heading.problem(cause).help("put it back, or remove it from the node"),
            ));
        }
        let own = &mut tree.scene.nodes[node];
        own.name = name.into();
        if let Some(script) = properties.remove("script") {
            own.script = script_in(&script);
        }
        own.properties.extend(properties);
        let groups = fields.value("groups").map_or(&[][..], Variant::items);
        own.groups.extend(groups.iter().filter_map(Variant::text).map(Arc::from));
        tree.headings[node].insert(0, heading);
        Ok(Some(node))
    }

    /// Adds a scene under a node. One that cannot be read is an empty node with a fault.
    pub(super) fn instantiate(
        &mut self,
        tree: &mut Tree,
        path: &str,
        parent: Option<usize>,
        heading: &NodeHeading,
    ) -> Result<usize, Problem> {
        let inner = match self.chain.iter().position(|open| open == path) {
            Some(first) => {
                tree.has_cycle = true;
                let cause = format!(
                    "scenes include each other: {}, {path}",
                    self.chain[first..].join(", ")
                );
                Err(heading.problem(cause).help("remove one of those instances"))
            }
            None if self.chain.len() >= MAX_NESTING => {
                Err(heading.problem(format!("scenes are nested more than {MAX_NESTING} deep")))
            }
            None => self.tree(path).map_err(|problem| match problem.place {
                Some(_) => problem,
                None => heading
                    .problem(format!("the scene {path} cannot be read: {}", problem.cause))
                    .help(
                        problem.help.unwrap_or_else(|| "put it back, or remove this node".into()),
                    ),
            }),
        };
        match inner {
            Ok(inner) => tree.graft(&inner, parent, heading),
            Err(fault) => {
                let node = tree.add_empty("Node", parent, heading)?;
                tree.scene.nodes[node].scenes.push(path.into());
                tree.faults.push((node, fault));
                Ok(node)
            }
        }
    }
}

impl NodeHeading {
    pub(super) fn problem(&self, cause: impl std::fmt::Display) -> Problem {
        self.source.problem(self.offset, cause)
    }
}

impl Tree {
    /// Makes the next `count` nodes a subtree of `parent`, and gives the index of their root.
    fn make_room(
        &mut self,
        count: usize,
        parent: Option<usize>,
        heading: &NodeHeading,
    ) -> Result<usize, Problem> {
        let first = self.scene.nodes.len();
        let depth = parent.map_or(0, |parent| self.scene.ancestry(parent).count());
        if first + count > MAX_NODES || depth > MAX_DEPTH {
            let cause =
                format!("the scene is too large: the limit is {MAX_NODES} nodes, {MAX_DEPTH} deep");
            return Err(heading.problem(cause));
        }
        parent.into_iter().for_each(|parent| self.scene.nodes[parent].children.push(first));
        Ok(first)
    }

    fn add_empty(
        &mut self,
        class: &str,
        parent: Option<usize>,
        heading: &NodeHeading,
    ) -> Result<usize, Problem> {
        let node = self.make_room(1, parent, heading)?;
        let owner = parent.map(|_| 0);
        self.scene.nodes.push(SceneNode {
            class: class.into(),
            parent,
            owner,
            ..SceneNode::default()
        });
        self.headings.push(Vec::new());
        Ok(node)
    }

    fn graft(
        &mut self,
        inner: &Self,
        parent: Option<usize>,
        heading: &NodeHeading,
    ) -> Result<usize, Problem> {
        let first = self.make_room(inner.scene.nodes.len(), parent, heading)?;
        self.scene.nodes.extend(inner.scene.nodes.iter().map(|node| SceneNode {
            parent: node.parent.map(|it| it + first).or(parent),
            owner: node.owner.map(|it| it + first).or(parent.map(|_| 0)),
            children: node.children.iter().map(|it| it + first).collect(),
            ..node.clone()
        }));
        let shifted =
            |it: &Connection| Connection { from: it.from + first, to: it.to + first, ..it.clone() };
        self.scene.connections.extend(inner.scene.connections.iter().map(shifted));
        self.has_cycle |= inner.has_cycle;
        self.headings.extend(inner.headings.iter().cloned());
        self.faults.extend(inner.faults.iter().map(|(node, fault)| (node + first, fault.clone())));
        Ok(first)
    }

    /// The outermost heading of a node, or of the nearest above it that has one.
    pub(super) fn heading(&self, node: usize) -> NodeHeading {
        let found = self.scene.ancestry(node).find_map(|it| self.headings[it].first());
        found
            .cloned()
            .unwrap_or_else(|| NodeHeading { source: Arc::clone(&self.source), offset: 0 })
    }

    /// A resource that a node cannot do without, unless it has none. `owner` holds the property.
    pub(super) fn needed<'a>(
        &self,
        node: usize,
        owner: &'a impl Lookup,
        property: &str,
    ) -> Result<Option<&'a Resource>, Problem> {
        let Some(Variant::File(file)) = owner.value(property) else {
            return Ok(owner.resource(property));
        };
        let fault =
            file.fault.clone().unwrap_or_else(|| format!("{} is not a text resource", file.path));
        let name = self.scene.path_of(node);
        Err(self
            .heading(node)
            .problem(format!("the `{property}` of `{name}` cannot be read: {fault}")))
    }

    /// The first fault that is not in the user interface.
    pub(super) fn fault(&self) -> Option<&Problem> {
        let is_interface =
            |node: usize| node > 0 && &*self.scene.nodes[node].class == "CanvasLayer";
        let mut faults = self.faults.iter();
        faults
            .find(|(node, _)| !self.scene.ancestry(*node).any(is_interface))
            .map(|(_, fault)| fault)
    }
}
