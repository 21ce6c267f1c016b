//! Which nodes make one thing, and what a legend can call each.

use super::cells::is_tile_map;
use super::project_files::{ROOT, file_name};
use super::syntax::spelled;
use crate::legend::{Label, Rank};
use crate::map::Properties;
use levelproof_script::scene::{Project, Scene, SceneNode, Variant};

/// An instance that holds this many others is a part of the level, and not one thing.
const MANY_INSTANCES: usize = 4;

pub(super) fn is_area(node: &SceneNode) -> bool {
    &*node.class == "Area2D"
}

pub(super) fn is_body(node: &SceneNode) -> bool {
    node.class.ends_with("Body2D")
}

pub(super) fn is_shape(node: &SceneNode) -> bool {
    matches!(&*node.class, "CollisionShape2D" | "CollisionPolygon2D")
}

/// A node's name without the number that Godot gives to each copy.
pub(crate) fn stem(name: &str) -> &str {
    let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' ');
    if stem.is_empty() || name.ends_with("2D") { name } else { stem }
}

/// Groups a scene's nodes into things. A thing is what the designer put in the level as one, such
/// as an instance of a door.
pub(crate) struct ThingIndex {
    /// For each node, whether it is the root of the level, or of a scene that lays out a part of it.
    is_layout: Vec<bool>,
}

impl ThingIndex {
    pub(super) fn new(scene: &Scene) -> Self {
        let (mut others, mut has_tiles) =
            (vec![0; scene.nodes.len()], vec![false; scene.nodes.len()]);
        for node in &scene.nodes {
            let Some(owner) = node.owner else { continue };
            // Components such as hit boxes and state machines are instances too, and have no place.
            let is_placed = !node.scenes.is_empty() && node.properties.contains_key("position");
            others[owner] += usize::from(is_placed);
            has_tiles[owner] |= is_tile_map(node);
        }
        let is_layout = |node: usize| {
            let is_body = is_body(&scene.nodes[node]) || is_area(&scene.nodes[node]);
            node == 0
                || !is_body
                    && (others[node] >= MANY_INSTANCES || others[node] > 0 && has_tiles[node])
        };
        Self { is_layout: (0..scene.nodes.len()).map(is_layout).collect() }
    }

    pub(crate) fn is_layout(&self, node: usize) -> bool {
        self.is_layout[node]
    }

    /// The node that the designer put in the level, and that this one is a part of.
    pub(crate) fn root(&self, scene: &Scene, mut node: usize) -> usize {
        loop {
            let own = &scene.nodes[node];
            let holder = own.parent.filter(|&parent| {
                own.scenes.is_empty()
                    && (is_body(&scene.nodes[parent]) || is_area(&scene.nodes[parent]))
            });
            match own.owner.filter(|&owner| !self.is_layout[owner]).or(holder.filter(|&it| it > 0))
            {
                Some(above) => node = above,
                None => return node,
            }
        }
    }

    /// A node, and each above it in its thing.
    pub(crate) fn chain(&self, scene: &Scene, node: usize) -> Vec<usize> {
        let root = self.root(scene, node);
        scene.ancestry(node).take_while(|&it| it >= root).collect()
    }

    /// Those of the node and its thing pick it closely, and those of what holds that loosely.
    pub(super) fn labels(&self, scene: &Scene, node: usize, project: &Project) -> Vec<Label> {
        let own = self.chain(scene, node);
        let mut labels = vec![Label::new(Rank::Group, "class", &scene.nodes[node].class)];
        for &index in &own {
            add_labels(&scene.nodes[index], project, &mut labels);
        }
        for (name, value) in self.properties(scene, node) {
            labels.extend((value == "true").then(|| Label::new(Rank::Property, "property", &name)));
            labels.push(Label::new(Rank::Property, "property", format!("{name}={value}")));
        }
        let close = labels.len();
        for index in scene.ancestry(node).skip(own.len()) {
            let above = &scene.nodes[index];
            if self.is_layout[index] {
                labels.extend(
                    above.scenes.iter().flat_map(|path| of_file(Rank::Group, "scene", path)),
                );
            } else if above.scenes.is_empty()
                && !is_tile_map(above)
                && !is_body(above)
                && !is_area(above)
            {
                add_labels(above, project, &mut labels);
            }
        }
        labels[close..].iter_mut().for_each(|label| label.rank = Rank::Group);
        labels
    }

    /// The names of the nodes that hold a node, from the nearest. A tile map holds its own tiles.
    pub(super) fn layers(&self, scene: &Scene, node: usize) -> Vec<String> {
        let holds =
            |&index: &usize| index > 0 && is_tile_map(&scene.nodes[index]) == (index == node);
        scene
            .ancestry(node)
            .filter(holds)
            .map(|index| scene.nodes[index].name.to_string())
            .collect()
    }

    /// What scenes set of the exported variables of a node's thing, and its metadata.
    pub(super) fn properties(&self, scene: &Scene, node: usize) -> Properties {
        let mut found = Properties::new();
        for own in self.chain(scene, node).into_iter().map(|index| &scene.nodes[index]) {
            let scripts = || own.script.iter().flat_map(|script| script.chain());
            for (name, value) in
                own.properties.iter().filter(|(_, value)| !matches!(value, Variant::Vector(..)))
            {
                let is_declared =
                    || scripts().any(|script| script.text.contains(&format!("var {name}")));
                let name =
                    name.strip_prefix("metadata/").or_else(|| is_declared().then_some(&**name));
                found.extend(
                    name.map(str::to_owned).zip(Some(spelled(value)).filter(|it| !it.is_empty())),
                );
            }
        }
        found
    }
}

fn add_labels(node: &SceneNode, project: &Project, labels: &mut Vec<Label>) {
    labels.extend([&*node.name, stem(&node.name)].map(|name| Label::new(Rank::Name, "name", name)));
    labels.extend(node.scenes.iter().flat_map(|path| of_file(Rank::Class, "scene", path)));
    labels.extend(node.groups.iter().map(|group| Label::new(Rank::Value, "group", group)));
    for script in node.script.iter().flat_map(|script| script.chain()) {
        labels.extend(of_file(Rank::Tag, "script", &script.path));
        let named = project.classes.iter().find(|(_, known)| std::ptr::eq(&***known, script));
        labels.extend(named.map(|(name, _)| Label::new(Rank::Tag, "class", name)));
    }
}

/// A file goes by its name, with or without its ending, and by its path, with or without `res://`.
fn of_file(rank: Rank, kind: &str, path: &str) -> [Label; 4] {
    let name = file_name(path);
    let bare = name.rsplit_once('.').map_or(name, |(bare, _)| bare);
    [name, bare, path.strip_prefix(ROOT).unwrap_or(path), path].map(|it| Label::new(rank, kind, it))
}
