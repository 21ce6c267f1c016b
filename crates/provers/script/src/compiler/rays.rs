//! The player's `RayCast2D` nodes.

use super::body::distance;
use super::instances::PLAYER;
use super::value::Value;
use super::{Compiler, Pass};
use crate::heuristics::effects;
use crate::scene::{Context, Lookup, SceneNode, Transform};
use crate::syntax;
use crate::syntax::Node;
use levelproof_platform::controller::{Action, Instruction, MAX_RAYS, Program, Ray};

/// The member that holds whether a ray met something when it was last cast.
pub(super) const COLLIDING: &str = "has met";
/// What may be assigned to without changing what a ray meets.
const INERT: [&str; 3] = ["visible", "modulate", "exclude_parent"];

/// The collision layers that a node is in, if a ray can meet it.
fn layers_of(node: &SceneNode) -> Vec<u32> {
    let tile_set = node.resource("tile_set").into_iter().flat_map(|it| &it.properties);
    let of_tiles = tile_set.filter(|(name, _)| name.ends_with("/collision_layer"));
    let mut layers: Vec<_> = of_tiles.filter_map(|(_, layer)| layer.number()).collect();
    let has_default = node.class.ends_with("Body2D") || &*node.class == "Area2D";
    layers.extend(node.number("collision_layer").or(has_default.then_some(1.0)));
    layers.into_iter().map(|layer| layer as u32).collect()
}

/// Whether a ray meets all the ground or none of it, or else why it is not understood.
fn meets_ground(context: &Context, ray: &SceneNode) -> Result<bool, &'static str> {
    let mask = ray.number("collision_mask").unwrap_or(1.0) as u32;
    let is_met = |layer: &u32| layer & mask != 0;
    let layers_met = |of_areas: bool| {
        let others = context.scene.nodes.iter().enumerate().filter(move |&(index, node)| {
            index != context.player && (&*node.class == "Area2D") == of_areas
        });
        others.flat_map(|(_, node)| layers_of(node)).filter(is_met)
    };
    let met = context.ground_layers.iter().filter(|it| is_met(it)).count();
    if ray.flag("collide_with_areas") == Some(true) && layers_met(true).next().is_some() {
        Err("meets areas")
    } else if ray.flag("collide_with_bodies") == Some(false) {
        Ok(false)
    } else if layers_met(false).any(|layer| !context.ground_layers.contains(&layer)) {
        Err("meets bodies that are not ground")
    } else if met > 0 && met < context.ground_layers.len() {
        Err("meets only some of the ground")
    } else {
        Ok(met > 0)
    }
}

/// Adds it if it is not there.
fn index_in(rays: &mut Vec<Ray>, ray: Ray) -> usize {
    rays.iter().position(|&own| own == ray).unwrap_or_else(|| {
        rays.push(ray);
        rays.len() - 1
    })
}

impl<'a> Compiler<'a> {
    /// A ray as the simulation casts it, unless it can meet nothing. Or else why it is not understood.
    fn ray(&self, id: usize) -> Result<Option<Ray>, &'static str> {
        let instance = &self.instances[id];
        let (Some(context), Some((scene, index))) = (self.context, instance.node) else {
            return Err("is made by a script");
        };
        let carriers: Vec<_> =
            scene.carriers(index).take_while(|&it| it != context.player).collect();
        if !instance.is_of_player || scene.carriers(index).count() == carriers.len() {
            return Err("does not move with the player");
        }
        let node = &scene.nodes[index];
        let inner = carriers
            .iter()
            .fold(Transform::IDENTITY, |inner, &it| scene.nodes[it].transform().times(&inner));
        let transform = scene.global_transform(context.player);
        let target =
            node.vector("target_position").or(node.vector("cast_to")).unwrap_or((0.0, 50.0));
        let ends = [(0.0, 0.0), target].map(|end| transform.turn(inner.apply(end)));
        let is_centred = ends.iter().all(|end| end.0.abs() < 0.01);
        let is_altered = |&(own, name): &(usize, &str)| match self.instances[own].node {
            _ if own == id => !INERT.contains(&name),
            _ if own == PLAYER => name == "position" && !is_centred,
            Some((own, index)) => {
                name == "position" && std::ptr::eq(own, scene) && carriers.contains(&index)
            }
            None => false,
        };
        if self.findings.altered.iter().any(is_altered) {
            return Err("is turned, moved or changed by a script");
        }
        if !meets_ground(context, node)? {
            return Ok(None);
        }
        let units = |pixels: f64| if pixels.abs() < 0.01 { Some(0) } else { distance(pixels) };
        let (across, down) = context.collider_offset;
        let ends = ends.map(|(x, y)| units(x - across).zip(units(y - down)));
        let [Some(from), Some(to)] = ends else { return Err("is too long") };
        let ray = Ray { from, to };
        if ray.is_along_axis() { Ok(Some(ray)) } else { Err("slants") }
    }

    fn is_enabled(&self, id: usize) -> bool {
        let saved = self.instances[id].properties.and_then(|it| it.flag("enabled"));
        saved.unwrap_or(!self.player.is_godot3)
    }

    /// The engine casts each ray after the player's `_physics_process`, which is to say before the next.
    pub(super) fn cast_rays(&mut self, node: Node<'a>) {
        for id in 0..self.instances.len() {
            if self.instances[id].engine_class == "RayCast2D" && self.is_enabled(id) {
                self.cast(id, node);
            }
        }
    }

    fn cast(&mut self, id: usize, node: Node<'a>) {
        let Ok(Some(ray)) = self.ray(id) else { return };
        let index = index_in(&mut self.round.rays, ray);
        let answer = match index < MAX_RAYS {
            true => self.act(Action::Cast(index as u8), node),
            false => self.unknown(node),
        };
        self.write_member((id, COLLIDING), None, answer, node);
    }

    /// Gives a program the rays that it still casts.
    pub(super) fn list_rays(&self, program: &mut Program) {
        for instruction in &mut program.instructions {
            if let Instruction::Act(Action::Cast(index)) = instruction {
                let (ray, rays) = (self.round.rays[usize::from(*index)], &mut program.rays);
                *index = index_in(rays, ray) as u8;
            }
        }
    }

    pub(super) fn ray_method(&mut self, id: usize, name: &'a str, node: Node<'a>) -> Option<Value> {
        match (name, self.pass) {
            ("is_colliding", Pass::Tick) => {
                if self.options.values.contains_key(syntax::written(node)) {
                    return None;
                }
                let Err(why) = self.ray(id) else {
                    return Some(self.read_member(id, COLLIDING, node));
                };
                let help = super::value::advice_on_value(&syntax::excerpt(node));
                let cause = format!("asks about a ray that {why}, which is not modelled");
                Some(self.unknown_because(node, &cause, &help))
            }
            ("force_raycast_update", Pass::Tick) => {
                self.cast(id, node);
                Some(self.unknown(node))
            }
            _ if name.starts_with("set_") || effects::is_body_function(name) => {
                self.findings.altered.insert((id, name));
                None
            }
            _ => None,
        }
    }
}
