//! From a level's objects to the map that a legend is applied to.

use super::decisions::ResolvedObject;
use super::doubts;
use super::doubts::PASS_OVER;
use super::frame::MapFrame;
use super::level::SceneLevel;
use super::objects::{CollisionKind, Object};
use super::script_effects::{ScriptEffects, ScriptLine};
use super::shapes::{CollisionShape, hull};
use super::uses::{ObjectUse, is_enemy, is_for_ground};
use crate::geometry::{Figure, Rect, Shape, Xy};
use crate::kinds::platform::Thing;
use crate::legend::SelectorEntry;
use crate::map::{
    ContactShapes, EditorMap, Item, Links, Physics, PhysicsRole, Prototype, SceneDoubt,
};
use levelproof_proof::{Unknown, UnknownKind};
use levelproof_script::scene::Transform;
use levelproof_source::Source;
use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

/// In pixels: a solid thing is touched from this far away, since nothing can overlap it.
const CONTACT_MARGIN: f64 = 0.25;
/// In pixels: how far above the map a hazard or a boundary is kept.
const SKY: f64 = 4_000.0;
/// An enemy's area that is this many times the size of its body is for seeing, and not for hurting.
const SIGHT: f64 = 2.0;

/// Fills a scene's map from its objects.
pub(super) struct MapBuilder<'a> {
    level: &'a SceneLevel,
    pub(super) map: EditorMap,
    pub(super) doubts: Vec<SceneDoubt>,
    pub(super) nodes: BTreeMap<u32, String>,
    /// The node of each of the map's items.
    pub(super) item_nodes: Vec<usize>,
    /// Each file that a heading is in, and where it begins in the map's source.
    files: Vec<(Arc<Source>, usize)>,
}

/// What the legend sees of an object. With no item, it is not in the level.
pub(super) fn legend_prototype(object: &Object) -> Prototype {
    Prototype {
        layers: object.holders.clone().into(),
        labels: object.labels.clone(),
        properties: object.properties.clone(),
        ..unlabelled(Figure::object(Rect::default().into()), object.cell)
    }
}

fn unlabelled(figure: Figure, cell: Option<Rect>) -> Prototype {
    Prototype {
        layers: Arc::default(),
        labels: Vec::new(),
        properties: BTreeMap::new(),
        links: Links::default(),
        figure,
        cell,
        layer_grid: None,
        physics: Physics::default(),
    }
}

impl<'a> MapBuilder<'a> {
    pub(super) fn new(level: &'a SceneLevel, decided: &[ResolvedObject]) -> Self {
        let is_start = |it: &ResolvedObject| matches!(it.used, ObjectUse::Named(entry) if entry.things.contains(&Thing::Start));
        let starts_in_place = level.has_player && !decided.iter().any(is_start);
        let collider = level.player.collider;
        let content = decided
            .iter()
            .filter_map(ResolvedObject::content)
            .chain(starts_in_place.then_some(collider));
        let tiles = decided.iter().filter(|it| it.object.cell.is_some());
        let main = tiles
            .max_by_key(|it| (it.is_present(), it.object.places.len()))
            .and_then(|it| it.object.cell);
        let boundaries =
            decided.iter().filter(|it| it.object.blocks()).flat_map(|it| &it.object.forms);
        let frame = MapFrame::new(
            content.reduce(Rect::hull).unwrap_or(collider),
            main,
            collider.size(),
            boundaries,
        );

        let root = level.tree.heading(0);
        let mut sources = vec![&level.tree.source];
        for node in 0..level.tree.scene.nodes.len() {
            let is_placed = level.things.root(&level.tree.scene, node) == node;
            let source =
                level.tree.headings[node].first().filter(|_| is_placed).map(|it| &it.source);
            sources.extend(
                source.filter(|source| sources.iter().all(|known| !Arc::ptr_eq(known, source))),
            );
        }
        let (source, bases) = Source::concat(&sources);
        let name =
            std::path::Path::new(&level.path).file_stem().unwrap_or_default().to_string_lossy();
        let mut map =
            EditorMap::new(&name, &source, root.offset, (0.0, 0.0), (frame.tile, frame.tile));
        map.bounds = frame.bounds;
        let files = sources.into_iter().cloned().zip(bases).collect();
        let mut builder = Self {
            level,
            map,
            doubts: Vec::new(),
            nodes: BTreeMap::new(),
            item_nodes: Vec::new(),
            files,
        };

        builder.add_objects(decided);
        if starts_in_place {
            let physics = Physics { role: Some(PhysicsRole::Start), ..Physics::default() };
            let prototype =
                Prototype { physics, ..unlabelled(Figure::object(collider.into()), None) };
            builder.add(prototype, level.player.node, &[(0.0, 0.0)]);
        }
        builder.add_sides();
        builder
    }

    /// Where the thing that a node is in was put in the level.
    pub(super) fn offset_of(&mut self, node: usize) -> usize {
        let scene = &self.level.tree.scene;
        let root = self.level.things.root(scene, node);
        let heading = self.level.tree.heading(root);
        let file = self.files.iter().find(|(source, _)| Arc::ptr_eq(source, &heading.source));
        let offset = file.map_or(self.map.offset, |(_, base)| base + heading.offset);
        if root > 0 {
            self.nodes.entry(offset as u32).or_insert_with(|| scene.path_of(root));
        }
        offset
    }

    fn add(&mut self, prototype: Prototype, node: usize, places: &[Xy]) {
        let (index, offset) = (self.map.prototypes.len() as u32, self.offset_of(node) as u32);
        self.map.prototypes.push(prototype);
        self.map.items.extend(places.iter().map(|&at| Item { at, prototype: index, offset }));
        self.item_nodes.resize(self.map.items.len(), node);
    }

    fn add_doubt(
        &mut self,
        unknown: Unknown,
        areas: Vec<Rect>,
        node: usize,
        is_about_pickup: bool,
    ) {
        let offset = self.offset_of(node);
        self.doubts.push(SceneDoubt { unknown, areas, offset, is_about_pickup });
    }

    /// An object's forms, with the endless and the needlessly large cut down to the map.
    fn forms_of(&self, decided: &ResolvedObject) -> Vec<CollisionShape> {
        let frame = Rect { top: self.map.bounds.top - SKY, ..self.map.bounds };
        match decided.object.cell.is_some() || decided.track.is_some() {
            true => decided.forms.clone(),
            false => decided.forms.iter().filter_map(|form| form.clipped(frame)).collect(),
        }
    }

    fn add_objects(&mut self, all: &[ResolvedObject]) {
        let mut enemies: BTreeMap<usize, Vec<&ResolvedObject>> = BTreeMap::new();
        for decided in all {
            let (object, forms) = (decided.object, self.forms_of(decided));
            if let Some(doubt) = &decided.doubt {
                let is_pickup = matches!(decided.used, ObjectUse::Named(entry) if entry.things == [Thing::Pickup]);
                let areas = decided.areas(&forms, doubt.reach);
                self.add_doubt(doubt.unknown.clone(), areas, object.node, is_pickup);
            }
            match decided.used {
                _ if !decided.is_present() || forms.is_empty() => {}
                ObjectUse::Named(entry) if is_enemy(entry) && object.cell.is_none() => {
                    enemies.entry(self.level.carrier(object)).or_default().push(decided);
                }
                ObjectUse::Named(entry) => self.add_named(decided, entry, &forms),
                _ => self.add_ground(decided, &forms),
            }
        }
        enemies.into_values().for_each(|parts| self.add_enemy(&parts));
    }

    fn ground_prototype(
        decided: &ResolvedObject,
        forms: &[CollisionShape],
        role: Option<PhysicsRole>,
    ) -> Prototype {
        let collision: Vec<_> = forms.iter().map(CollisionShape::shape).collect();
        let outline = match &collision[..] {
            [only] => only.clone(),
            _ => Shape {
                form: Some("a tile with several shapes"),
                ..hull(forms).unwrap_or_default().into()
            },
        };
        let physics = Physics { role, track: decided.track.clone(), touch: None };
        Prototype {
            physics,
            ..unlabelled(Figure::colliding(outline, collision), decided.object.cell)
        }
    }

    fn add_ground(&mut self, decided: &ResolvedObject, forms: &[CollisionShape]) {
        let object = decided.object;
        let role = if object.collision_kind == CollisionKind::OneWay {
            PhysicsRole::OneWay
        } else {
            PhysicsRole::Solid
        };
        self.add(Self::ground_prototype(decided, forms, Some(role)), object.node, &decided.places);
    }

    /// `sensors` are the player's shapes that meet it. With none, it is the collider.
    fn touched_prototype(
        &self,
        decided: &ResolvedObject,
        forms: &[CollisionShape],
        sensors: &[CollisionShape],
    ) -> Prototype {
        let parts = |forms: &[CollisionShape]| {
            forms.iter().flat_map(CollisionShape::convex_parts).collect()
        };
        let sensors = if sensors == self.level.player.forms { Vec::new() } else { parts(sensors) };
        let touch = Some(Arc::new(ContactShapes { shapes: parts(forms), sensors }));
        let physics = Physics { role: None, touch, track: decided.track.clone() };
        let figure = Figure::object(hull(forms).unwrap_or_default().thickened().into());
        Prototype { figure, physics, ..legend_prototype(decided.object) }
    }

    fn add_named(
        &mut self,
        decided: &ResolvedObject,
        entry: &SelectorEntry<Thing>,
        forms: &[CollisionShape],
    ) {
        let (object, player) = (decided.object, &self.level.player);
        let is_spawn =
            entry.things.iter().all(|thing| matches!(thing, Thing::Start | Thing::Checkpoint));
        let prototype = if entry.things == [Thing::Start]
            || is_spawn && object.collision_kind == CollisionKind::Bare
        {
            // A script puts the player's origin there, and not their feet.
            let scene = &self.level.tree.scene;
            let (x, y) =
                object.cell.map_or(scene.global_transform(object.node).origin, Rect::centre);
            let (across, down) = scene.global_transform(player.node).origin;
            let figure = Figure::object(player.collider.shifted((x - across, y - down)).into());
            Prototype { figure, cell: None, ..legend_prototype(object) }
        } else if object.collision_kind == CollisionKind::Bare {
            let area = hull(forms).unwrap_or_default();
            let figure = if object.cell.is_some() {
                Figure::cell(area.size())
            } else {
                Figure::object(Rect::default().into())
            };
            let corner = |(x, y): Xy| (x + area.left, y + area.top);
            Prototype {
                figure: figure.changed(|shape| shape.mapped(corner)),
                ..legend_prototype(object)
            }
        } else if is_for_ground(entry) {
            let Prototype { figure, physics, .. } = Self::ground_prototype(decided, forms, None);
            Prototype { figure, physics, ..legend_prototype(object) }
        } else if object.blocks() {
            if !entry.things.contains(&Thing::Spikes) && !is_enemy(entry) {
                self.add_ground(decided, forms);
            }
            let grown: Vec<_> = forms.iter().map(|form| form.grown(CONTACT_MARGIN)).collect();
            self.touched_prototype(decided, &grown, &[&player.forms[..], &object.sensors].concat())
        } else {
            self.touched_prototype(decided, forms, &object.sensors)
        };
        self.add(prototype, object.node, &decided.places);
    }

    /// A body and the areas that it carries are one enemy.
    fn add_enemy(&mut self, parts: &[&ResolvedObject]) {
        let scene = &self.level.tree.scene;
        let is_body =
            |part: &ResolvedObject| super::things::is_body(&scene.nodes[part.object.node]);
        let body =
            hull(parts.iter().filter(|part| is_body(part)).flat_map(|part| &part.object.forms));
        let hurts = |part: &&&ResolvedObject| {
            let (width, height) = hull(&part.object.forms).unwrap_or_default().size();
            let is_sight = body.is_some_and(|body| {
                width > SIGHT * body.size().0 && height > SIGHT * body.size().1
            });
            is_body(part) || part.object.collision_kind != CollisionKind::Inert && !is_sight
        };
        let parts: Vec<_> = parts.iter().filter(hurts).collect();
        let Some(first) = parts.first() else { return };
        let forms: Vec<_> = parts.iter().flat_map(|part| self.forms_of(part)).collect();
        let mut sensors = self.level.player.forms.clone();
        for form in parts.iter().flat_map(|part| &part.object.sensors) {
            sensors.extend((!sensors.contains(form)).then(|| form.clone()));
        }
        self.add(self.touched_prototype(first, &forms, &sensors), first.object.node, &first.places);
    }

    /// The simulation has a wall at each side of the map, and the game has none there.
    fn add_sides(&mut self) {
        let Rect { left, top, right, bottom } = self.map.bounds;
        let side = |left| Rect { left, top: top - SKY, right: left + 1.0, bottom };
        let what = "the win goes so far from the level that it meets the side of what is checked";
        let unknown = Unknown::new(
            UnknownKind::Sky,
            what,
            "if the player is meant to go there, put some ground further out",
        );
        self.add_doubt(unknown, vec![side(left), side(right - 1.0)], 0, false);
    }

    /// The doubts about scripts that add to the level, or that cannot be read.
    pub(super) fn add_scripts(&mut self, scripted: &ScriptEffects, all: &[ResolvedObject]) {
        for line in &scripted.settings {
            let unknown =
                line.unknown(UnknownKind::Script, "this changes the project's physics", PASS_OVER);
            self.add_doubt(unknown, Vec::new(), 0, false);
        }
        let (level, scene) = (self.level, &self.level.tree.scene);
        let thing = |node| level.things.root(scene, node);
        let (ignored, kept): (Vec<_>, Vec<_>) =
            all.iter().partition(|it| matches!(it.used, ObjectUse::Nothing));
        let kept: HashSet<_> = kept.iter().map(|it| thing(it.object.node)).collect();
        let ignored: HashSet<_> = ignored
            .iter()
            .map(|it| thing(it.object.node))
            .filter(|it| !kept.contains(it))
            .collect();
        let builders = scripted.builders.iter().filter(|line| !ignored.contains(&thing(line.from)));
        let unread = scripted
            .unread
            .iter()
            .filter(|line| level.things.is_layout(line.from) || kept.contains(&thing(line.from)));
        let of_unread = |line: &ScriptLine| {
            line.unknown(
                UnknownKind::Script,
                "only GDScript is read, and this may change the level",
                PASS_OVER,
            )
        };
        for (line, unknown) in builders
            .map(|it| (it, doubts::of_builder(it)))
            .chain(unread.map(|it| (it, of_unread(it))))
        {
            let Transform { origin, .. } = scene.global_transform(line.from);
            let areas = Vec::from_iter((line.from > 0).then(|| Rect::around([origin]).thickened()));
            self.add_doubt(unknown, areas, line.from, false);
        }
    }
}
