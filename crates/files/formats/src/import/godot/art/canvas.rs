//! What each node has from those above it: its place, its tint, and how far to the front it is.

use super::textures::colour;
use super::whole_number;
use crate::art::{Graphic, Parallax, Rgba, WHITE, multiplied};
use crate::geometry::Xy;
use crate::import::godot::level::SceneLevel;
use levelproof_script::scene::{Lookup, Project, SceneNode, Transform};

/// A place in the order of drawing. The lesser is drawn first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Order {
    canvas_layer: i32,
    pub(super) z_index: i32,
    /// Its place in the tree, after the children that are shown behind it.
    in_tree: usize,
    /// Its place among the layers of a `TileMap`.
    pub(super) in_node: usize,
}

/// How a node is drawn, with all that it inherits from those above it.
#[derive(Clone, Copy)]
pub(super) struct CanvasItem {
    pub(super) order: Order,
    pub(super) transform: Transform,
    /// That of a `Control`, or of the screen for a `CanvasLayer`.
    pub(super) size: Xy,
    /// Whether it scrolls with the level.
    pub(super) is_in_level: bool,
    modulate: Rgba,
    self_modulate: Rgba,
    parallax: Option<Parallax>,
    repeat: (Option<f64>, Option<f64>),
}

fn screen_size(project: &Project) -> Xy {
    let side = |in_4, in_3, usual: [f64; 2]| {
        let setting = |name| project.settings.number(&format!("display/window/size/{name}"));
        setting(in_4).or(setting(in_3)).unwrap_or(usual[usize::from(project.version > 3)])
    };
    (
        side("viewport_width", "width", [1024.0, 1152.0]),
        side("viewport_height", "height", [600.0, 648.0]),
    )
}

/// From a node's space to its parent's, and its size if it is a `Control`.
fn placed(node: &SceneNode, room: Xy) -> (Transform, Xy) {
    let number = |name: String| node.number(&name);
    let anchored = |side, length: f64| number(format!("anchor_{side}")).unwrap_or(0.0) * length;
    let edge = |side, length| {
        let offset = number(format!("offset_{side}")).or(number(format!("margin_{side}")));
        anchored(side, length) + offset.unwrap_or(0.0)
    };
    let size = (
        edge("right", room.0) - edge("left", room.0),
        edge("bottom", room.1) - edge("top", room.1),
    );
    let mut transform = Transform::shift((anchored("left", room.0), anchored("top", room.1)))
        .times(&node.transform());
    if let Some((across, down)) = node.vector("rect_scale") {
        transform =
            transform.times(&Transform { x: (across, 0.0), y: (0.0, down), origin: (0.0, 0.0) });
    }
    (transform, size)
}

impl CanvasItem {
    const ROOT: Self = Self {
        order: Order { canvas_layer: 0, z_index: 0, in_tree: 0, in_node: 0 },
        transform: Transform::IDENTITY,
        size: (0.0, 0.0),
        is_in_level: true,
        modulate: WHITE,
        self_modulate: WHITE,
        parallax: None,
        repeat: (None, None),
    };

    /// A layer in front of the level is its user interface, and is left out.
    fn of_layer(node: &SceneNode, screen: Xy) -> Option<Self> {
        let is_parallax = &*node.class == "ParallaxBackground";
        let layer = node.number("layer").map_or(if is_parallax { -100 } else { 1 }, |it| it as i32);
        let follows = node.flag("follow_viewport_enabled").or(node.flag("follow_viewport_enable"));
        let is_in_level = follows == Some(true) && !is_parallax;
        (layer < 0 || is_in_level || is_parallax).then(|| Self {
            order: Order { canvas_layer: layer, ..Order::default() },
            transform: Transform::of(node),
            size: screen,
            is_in_level,
            parallax: (!is_in_level).then(|| Parallax::on_screen((0.0, 0.0), screen)),
            ..Self::ROOT
        })
    }

    fn scroll(&mut self, node: &SceneNode, [factor, period, offset]: [&str; 3], screen: Xy) {
        let (scale, (across, down)) =
            (self.transform.scale(), node.vector(period).unwrap_or_default());
        let period = |length: f64| (length > 0.0).then_some(length);
        self.repeat = (period(across * scale.0), period(down * scale.1));
        let factor = node.vector(factor).unwrap_or((1.0, 1.0));
        self.parallax = Some(Parallax::on_screen(factor, screen));
        self.transform =
            Transform::shift(node.vector(offset).unwrap_or_default()).times(&self.transform);
        self.is_in_level = false;
    }

    /// That of a child, unless it is hidden or is drawn somewhere else.
    fn inner(&self, node: &SceneNode, screen: Xy) -> Option<Self> {
        if node.flag("visible") == Some(false) {
            return None;
        }
        let outer = match &*node.class {
            "Viewport" | "SubViewport" | "Window" | "TouchScreenButton" => return None,
            "CanvasLayer" | "ParallaxBackground" => return Self::of_layer(node, screen),
            "Node" | "Timer" | "AnimationPlayer" => {
                return Some(Self { transform: Transform::IDENTITY, size: screen, ..*self });
            }
            _ if node.flag("top_level") == Some(true) => Transform::IDENTITY,
            _ => self.transform,
        };
        let (own, size) = placed(node, self.size);
        let below = if node.flag("z_as_relative") == Some(false) { 0 } else { self.order.z_index };
        let z_index = below.saturating_add(whole_number(node, "z_index"));
        let mut item = Self {
            order: Order { z_index, ..self.order },
            transform: outer.times(&own),
            size,
            modulate: multiplied(self.modulate, colour(node, "modulate").unwrap_or(WHITE)),
            self_modulate: colour(node, "self_modulate").unwrap_or(WHITE),
            ..*self
        };
        match &*node.class {
            "ParallaxLayer" => {
                item.scroll(node, ["motion_scale", "motion_mirroring", "motion_offset"], screen)
            }
            "Parallax2D" => {
                item.scroll(node, ["scroll_scale", "repeat_size", "scroll_offset"], screen)
            }
            _ => {}
        }
        Some(item)
    }

    /// A graphic that is in the node's own space, as the level shows it.
    pub(super) fn applied_to(&self, mut graphic: Graphic) -> Graphic {
        graphic.tint(multiplied(self.modulate, self.self_modulate));
        let transform = self.transform.times(&graphic.transform);
        Graphic { transform, parallax: self.parallax, repeat: self.repeat, ..graphic }
    }
}

fn number_in_order(nodes: &[SceneNode], node: usize, order: &mut Vec<usize>) {
    let is_behind = |&&child: &&usize| nodes[child].flag("show_behind_parent") == Some(true);
    let (behind, in_front): (Vec<_>, Vec<_>) = nodes[node].children.iter().partition(is_behind);
    behind.into_iter().for_each(|child| number_in_order(nodes, child, order));
    order.push(node);
    in_front.into_iter().for_each(|child| number_in_order(nodes, child, order));
}

/// One for each node that is shown.
pub(super) fn items(level: &SceneLevel) -> Vec<Option<CanvasItem>> {
    let (nodes, screen) = (&level.tree.scene.nodes, screen_size(&level.project));
    let mut items: Vec<Option<CanvasItem>> = Vec::with_capacity(nodes.len());
    for node in nodes {
        let outer = node.parent.map_or(Some(CanvasItem::ROOT), |parent| items[parent]);
        items.push(outer.and_then(|outer| outer.inner(node, screen)));
    }
    let mut order = Vec::new();
    number_in_order(nodes, 0, &mut order);
    for (place, node) in order.into_iter().enumerate() {
        items[node].iter_mut().for_each(|item| item.order.in_tree = place);
    }
    items
}
