//! Finds the player among a scene's nodes, with their collider and the areas that they carry.

use super::collision_layers::CollisionLayers;
use super::contact::{Listener, shapes_of};
use super::project_files::file_name;
use super::shapes::{CollisionShape, hull};
use super::things::{is_area, is_body, stem};
use super::tree::Tree;
use crate::geometry::{Rect, Xy};
use levelproof_script::scene::{Scene, Transform};
use levelproof_source::Problem;

/// In pixels: the collider of a player who has no shape.
const USUAL_SIZE: Xy = (8.0, 8.0);

/// One of the player's areas, such as a hurt box.
pub(super) struct Sensor {
    pub(super) listener: Listener,
    /// From the middle of the collider.
    pub(super) forms: Vec<CollisionShape>,
}

/// The player's node, with the shapes by which they meet the level.
pub(crate) struct Player {
    pub(crate) node: usize,
    pub(super) layers: CollisionLayers,
    /// In the level's pixels.
    pub(crate) collider: Rect,
    /// The collider's shapes, from its middle.
    pub(super) forms: Vec<CollisionShape>,
    /// If not, a small box stands for them.
    pub(super) has_shape: bool,
    pub(super) sensors: Vec<Sensor>,
}

pub(super) fn is_character(class: &str) -> bool {
    matches!(class, "CharacterBody2D" | "KinematicBody2D")
}

/// `Player2`, `red_player.tscn` and `players` do, and `PlayerSpawn` does not.
fn says_player(name: &str) -> bool {
    let name = stem(name.split('.').next().unwrap_or_default()).to_lowercase();
    ["player", "players", "hero"].iter().any(|word| name.ends_with(word))
}

/// How much a node is like a player. It takes two of a body, a name and input to be one.
fn likeness(scene: &Scene, node: usize) -> Option<usize> {
    let own = &scene.nodes[node];
    let files = own.scenes.iter().map(|path| file_name(path));
    let mut names = files.chain([&*own.name]).chain(own.groups.iter().map(|group| &**group));
    let is_named = names.any(says_player);
    let is_body = is_character(&own.class);
    if !(is_body || is_named && own.script.is_some() && own.class.ends_with("2D")) {
        return None;
    }
    let mentions = |words: &[&str]| {
        let scripts = scene.subtree(node).filter_map(|it| scene.nodes[it].script.as_deref());
        scripts
            .flat_map(|it| it.chain())
            .any(|script| words.iter().any(|word| script.text.contains(word)))
    };
    let reads_input = mentions(&["Input.", "is_action"]) || !is_body && mentions(&["jump"]);
    let steers =
        mentions(&["get_axis", "get_vector", "left\""]) && mentions(&["jump", "Jump", "JUMP"]);
    let has_camera = scene.subtree(node).any(|it| &*scene.nodes[it].class == "Camera2D");
    let signs = [(is_body, 4), (reads_input, 3), (is_named, 3), (steers, 2), (has_camera, 1)];
    let is_player = [is_body, reads_input, is_named].into_iter().filter(|&sign| sign).count() >= 2;
    is_player.then(|| signs.into_iter().filter(|sign| sign.0).map(|sign| sign.1).sum())
}

/// The likeliest node among `from` and all under it, and how likely it is. Of two as likely, the first.
pub(crate) fn likeliest(scene: &Scene, from: usize) -> Option<(usize, usize)> {
    let all = scene.subtree(from).filter_map(|node| Some((node, likeness(scene, node)?)));
    all.min_by_key(|&(_, likeness)| std::cmp::Reverse(likeness))
}

/// The node that moves, within an instance of the player's scene.
pub(super) fn within(scene: &Scene, instance: usize) -> usize {
    let body = || scene.subtree(instance).find(|&it| is_body(&scene.nodes[it]));
    likeliest(scene, instance).map(|(node, _)| node).or_else(body).unwrap_or(instance)
}

impl Player {
    pub(super) fn new(tree: &Tree, node: usize, version: u32) -> Result<Self, Problem> {
        let scene = &tree.scene;
        let forms_of = |node| -> Result<Vec<CollisionShape>, Problem> {
            let shapes =
                shapes_of(tree, node, version)?.into_iter().filter(|shape| shape.is_enabled);
            Ok(shapes.flat_map(|shape| shape.forms).collect())
        };
        let mut forms = if is_body(&scene.nodes[node]) { forms_of(node)? } else { Vec::new() };
        let (x, y) = scene.global_transform(node).origin;
        let usual = Rect::new((x - USUAL_SIZE.0 / 2.0, y - USUAL_SIZE.1 / 2.0), USUAL_SIZE);
        let (collider, has_shape) = (hull(&forms).unwrap_or(usual), !forms.is_empty());
        forms.extend((!has_shape).then(|| CollisionShape::Polygon(usual.corners().into())));
        let (x, y) = collider.centre();
        if !x.is_finite() || !y.is_finite() {
            let cause = "the player's position or shape has a number that is `nan` or `inf`";
            return Err(tree.heading(node).problem(cause).help("in Godot, set it again"));
        }
        let centred = |forms: Vec<CollisionShape>| {
            forms.iter().map(|it| it.transformed(&Transform::shift((-x, -y)))).collect()
        };

        let mut sensors = Vec::new();
        for area in scene.subtree(node).filter(|&it| is_area(&scene.nodes[it])) {
            let sensor =
                Sensor { listener: Listener::new(scene, area), forms: centred(forms_of(area)?) };
            sensors.extend((!sensor.forms.is_empty()).then_some(sensor));
        }
        Ok(Self {
            node,
            layers: CollisionLayers::of(&scene.nodes[node]),
            collider,
            forms: centred(forms),
            has_shape,
            sensors,
        })
    }

    /// How much the corners of its box are rounded, if that makes its true shape.
    pub(super) fn corner_radius(&self) -> Option<f64> {
        match self.forms[..] {
            [CollisionShape::Round { ends: [from, to], radius }]
                if from.0 == to.0 || from.1 == to.1 =>
            {
                Some(radius)
            }
            [ref only] if only.is_box() => Some(0.0),
            _ => None,
        }
    }
}

impl Player {
    fn sensor_forms(&self, is_chosen: impl Fn(&Listener) -> bool) -> Vec<CollisionShape> {
        let chosen = self.sensors.iter().filter(|sensor| is_chosen(&sensor.listener));
        chosen.flat_map(|sensor| sensor.forms.iter().cloned()).collect()
    }

    /// The shapes that set an area off, or that it sets off. There are none if the two cannot meet.
    pub(super) fn forms_meeting_area(&self, area: &Listener, version: u32) -> Vec<CollisionShape> {
        let collider =
            if area.detects(self.layers, version) { self.forms.clone() } else { Vec::new() };
        let detected = self.sensor_forms(|sensor| area.detects_area(sensor, version));
        let detecting = |is_heard: bool| {
            self.sensor_forms(|sensor| {
                sensor.detects_area(area, version) && (sensor.hears_areas || !is_heard)
            })
        };
        let heard = [
            if area.hears_bodies { collider.clone() } else { Vec::new() },
            if area.hears_areas { detected.clone() } else { Vec::new() },
            detecting(true),
        ];
        let possible =
            [collider, detecting(false), detected].into_iter().filter(|_| !area.is_connected);
        heard.into_iter().chain(possible).find(|forms| !forms.is_empty()).unwrap_or_default()
    }

    /// The shapes of the player's areas that a body or a tile sets off.
    pub(super) fn forms_sensing_body(
        &self,
        body: CollisionLayers,
        version: u32,
    ) -> Vec<CollisionShape> {
        self.sensor_forms(|sensor| sensor.hears_bodies && sensor.detects(body, version))
    }
}
