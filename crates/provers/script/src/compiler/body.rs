//! The functions by which a script moves the player, and asks what is around them.

use super::instances::{PLAYER, limited};
use super::side_effects::ChangeTarget;
use super::value::{Value, ValueType};
use super::{Compiler, Pass};
use crate::scene::{Lookup, Variant};
use crate::syntax;
use crate::syntax::Node;
use levelproof_platform::controller::*;
use levelproof_platform::{Controller, PIXEL};

const UP: [f64; 2] = [0.0, -1.0];

/// The name of the member that stands for the size of the gravity which the engine tells the body of.
pub(super) const GRAVITY: &str = "the world's gravity";
const CONSTANT_SPEED: &str = "floor_constant_speed";

/// A property of the body for which only the engine's usual value is modelled.
pub(super) struct SlideSetting {
    pub(super) name: &'static str,
    pub(super) usual: f64,
    tolerance: f64,
    is_only_for_slopes: bool,
}

#[rustfmt::skip]
pub(super) const SLIDE_SETTINGS: [SlideSetting; 5] = [
    SlideSetting { name: "motion_mode", usual: 0.0, tolerance: 0.0, is_only_for_slopes: false },
    SlideSetting { name: "safe_margin", usual: 0.08, tolerance: 0.17, is_only_for_slopes: false },
    SlideSetting { name: "floor_max_angle", usual: 0.79, tolerance: 0.03, is_only_for_slopes: true },
    // It may be on or off, so long as it does not change in play.
    SlideSetting { name: CONSTANT_SPEED, usual: 0.0, tolerance: 1.0, is_only_for_slopes: true },
    SlideSetting { name: "floor_block_on_wall", usual: 1.0, tolerance: 0.0, is_only_for_slopes: true },
];

/// A distance that an action can be given, in units.
pub(super) fn distance(pixels: f64) -> Option<i32> {
    let units = (pixels * f64::from(PIXEL)).round();
    (1.0..=LONGEST_MOVE.into()).contains(&units.abs()).then_some(units as i32)
}

impl<'a> Compiler<'a> {
    fn reading(&mut self, kind: ValueType, reading: Reading) -> Value {
        // At a spawn there has been no move to meet anything.
        let is_spawning = self.pass == Pass::Spawn;
        Value::scalar(kind, if is_spawning { Operand::ZERO } else { self.code.read(reading) })
    }

    /// Gives the action's answer. Only a tick can act.
    pub(super) fn act(&mut self, action: Action, node: Node<'a>) -> Value {
        match self.pass {
            Pass::Tick => Value::scalar(ValueType::Bool, self.code.act(action)),
            Pass::SideEffects(_) if action.only_asks() => self.unknown(node),
            _ => self.unknown_effect(node),
        }
    }

    pub(super) fn die(&mut self, node: Node<'a>) -> Value {
        match self.pass {
            // Another script may start the level again from its `_ready`, on some condition of its own.
            Pass::Spawn if self.this != PLAYER => self.unknown(node),
            Pass::SideEffects(_) => {
                self.record(ChangeTarget::Death, node);
                self.end_attempt()
            }
            _ => self.act(Action::Die, node),
        }
    }

    /// Whatever else is done on the way here is of no account.
    pub(super) fn end_attempt(&mut self) -> Value {
        Value::scalar(ValueType::Bool, self.code.act(Action::Die))
    }

    fn move_by(&mut self, action: Action, motion: [Operand; 2], node: Node<'a>) -> Value {
        MOTION.into_iter().zip(motion).for_each(|(to, from)| self.code.copy(to, from));
        self.act(action, node)
    }

    fn vector_parts(&mut self, value: &Value, node: Node<'a>) -> [Operand; 2] {
        let vector = self.converted(value.clone(), ValueType::Vector, node);
        self.parts(&vector)
    }

    fn body_property(&mut self, name: &'a str, node: Node<'a>) -> Value {
        self.read_member(PLAYER, name, node)
    }

    fn setting(&self, name: &str) -> Option<&'a Variant> {
        self.context?.project.settings.value(name)
    }

    /// The size of the project's gravity, and its direction.
    pub(super) fn gravity(&self) -> (f64, [f64; 2]) {
        let own = self.setting("physics/2d/default_gravity").and_then(Variant::number);
        let usual = if self.class.is_godot3 { 98.0 } else { 980.0 };
        let direction = match self.setting("physics/2d/default_gravity_vector") {
            Some(&Variant::Vector(across, down)) => [across, down],
            _ => [0.0, 1.0],
        };
        (limited(self.options.gravity.or(own).unwrap_or(usual)), direction.map(limited))
    }

    /// The size of the window that the project asks for.
    pub(super) fn viewport_size(&self) -> Value {
        let (names, usual) = match self.class.is_godot3 {
            true => (["width", "height"], [1024.0, 600.0]),
            false => (["viewport_width", "viewport_height"], [1152.0, 648.0]),
        };
        let size = |axis: usize| self.setting(&format!("display/window/size/{}", names[axis]));
        Value::vector(
            [0, 1].map(|axis| size(axis).and_then(Variant::number).map_or(usual[axis], limited)),
        )
    }

    pub(super) fn project_setting(
        &mut self,
        name: &str,
        arguments: &[Value],
        node: Node<'a>,
    ) -> Option<Value> {
        let setting = self.text_of(arguments.first().filter(|_| name.starts_with("get"))?)?;
        Some(match setting.as_str() {
            "physics/2d/default_gravity" => Value::float(self.gravity().0),
            "physics/2d/default_gravity_vector" => Value::vector(self.gravity().1),
            "physics/common/physics_ticks_per_second" | "physics/common/physics_fps" => {
                Value::scalar(ValueType::Int, Operand::of(self.options.tick_rate.into()))
            }
            other => self.value_of(self.setting(other)?, node),
        })
    }

    /// Doubts each of the body's settings that is not as the simulation's slide takes it to be.
    fn check_slide_settings(&mut self, node: Node<'a>) {
        for SlideSetting { name, usual, tolerance, is_only_for_slopes } in SLIDE_SETTINGS {
            let is_there = self.instances[PLAYER].members.contains_key(name);
            if !is_there || self.context.is_none() {
                continue;
            }
            let value = self.body_property(name, node).constant();
            if value.is_some_and(|value| (value - usual).abs() <= tolerance) {
                continue;
            }
            let cause = format!(
                "the player's `{name}` is not the engine's usual one, which is all that is modelled"
            );
            let help =
                format!("if no level depends on it, give `{name} = {usual}` under [exports]");
            let doubt = self.doubt(node, cause, &help);
            if !is_only_for_slopes {
                self.raise(doubt, node);
            } else if self.pass == Pass::Tick && self.code.is_reachable {
                self.round.doubts_on_slopes.push(doubt);
            }
        }
    }

    /// Gives nothing for a function that is not one of these, or is called in a way that is not understood.
    pub(super) fn body_function(
        &mut self,
        name: &str,
        arguments: &[Value],
        node: Node<'a>,
    ) -> Option<Value> {
        Some(match (name, arguments) {
            ("is_on_floor", []) => self.reading(ValueType::Bool, Reading::Floor),
            ("is_on_ceiling", []) => self.reading(ValueType::Bool, Reading::Ceiling),
            ("is_on_wall", []) => {
                let normal = self.reading(ValueType::Int, Reading::WallNormal);
                self.compute(Op::Abs, ValueType::Bool, &[&normal])
            }
            ("is_on_wall_only" | "is_on_floor_only" | "is_on_ceiling_only", []) => {
                let all = ["is_on_wall", "is_on_floor", "is_on_ceiling"];
                let mut others = Value::bool(false);
                for other in all.into_iter().filter(|other| !name.starts_with(other)) {
                    let is_on = self.body_function(other, &[], node)?;
                    others = self.apply(Op::Max, &[&others, &is_on]);
                }
                let own = self.body_function(name.strip_suffix("_only")?, &[], node)?;
                self.exceeds(&own, &others)
            }
            ("get_wall_normal", []) => {
                let normal = self.reading(ValueType::Float, Reading::WallNormal);
                Value::Known(ValueType::Vector, [self.parts(&normal)[0], Operand::ZERO])
            }
            ("get_gravity", []) => {
                let size = self.body_property(GRAVITY, node);
                self.apply(Op::Multiply, &[&Value::vector(self.gravity().1), &size])
            }
            ("get_physics_process_delta_time" | "get_process_delta_time", []) => self.delta(),
            ("get_position" | "get_global_position", []) => self.position(&name[4..], node),
            ("get_velocity", []) => self.body_property("velocity", node),
            ("set_velocity", [velocity]) if self.pass == Pass::Tick => {
                let parts = self.vector_parts(velocity, node);
                VELOCITY.into_iter().zip(parts).for_each(|(to, from)| self.code.copy(to, from));
                Value::bool(false)
            }
            ("set_up_direction", [up]) if up.constants() == Some(UP) => Value::bool(false),
            ("set_physics_process" | "set_process", [is_on]) if is_on.constant() == Some(1.0) => {
                Value::bool(false)
            }
            ("move_and_slide", []) => {
                let [up, snap, stops] =
                    ["up_direction", "floor_snap_length", "floor_stop_on_slope"]
                        .map(|it| self.body_property(it, node));
                let snap = self.number(snap, node);
                self.slide(false, &up, &stops, snap, node)?
            }
            ("move_and_slide", [velocity, others @ ..]) => {
                self.slide_as_godot3(velocity, Operand::ZERO, others, node)?
            }
            ("move_and_slide_with_snap", [velocity, snap, others @ ..]) => {
                let [_, snap] = self.vector_parts(snap, node);
                self.slide_as_godot3(velocity, snap, others, node)?
            }
            ("move_x" | "move_y", [pixels]) => {
                let (action, pixels) = (
                    if name == "move_x" { Action::MoveX } else { Action::MoveY },
                    self.number(pixels.clone(), node),
                );
                self.move_by(action, [pixels; 2], node)
            }
            ("move_and_separate", [motion]) => {
                let motion = self.vector_parts(motion, node);
                self.move_by(Action::Separate, motion, node)
            }
            ("move_and_collide", [motion]) => match self.vector_parts(motion, node) {
                motion @ [_, Operand::ZERO] => self.move_by(Action::MoveX, motion, node),
                motion @ [Operand::ZERO, _] => self.move_by(Action::MoveY, motion, node),
                _ => return None,
            },
            ("test_move", [_, motion])
                if syntax::written(syntax::arguments(node)[0]).ends_with("transform") =>
            {
                self.test_move(motion, node)?
            }
            ("is_wall_at", [offset]) => self.is_wall_at(offset, node)?,
            ("touches", [kind]) => self.touches(kind, node),
            _ => return None,
        })
    }

    fn slide(
        &mut self,
        is_godot3: bool,
        up: &Value,
        stops: &Value,
        snap: Operand,
        node: Node<'a>,
    ) -> Option<Value> {
        (up.constants()? == UP).then_some(())?;
        self.check_slide_settings(node);
        let has_margin = self.body_property("safe_margin", node).constant() != Some(0.0);
        let is_set = self.instances[PLAYER].members.contains_key(CONSTANT_SPEED);
        let has_constant_speed =
            is_set && self.body_property(CONSTANT_SPEED, node).constant() == Some(1.0);
        let (mut end, stopping) = (self.junction(), self.code.label());
        self.jump_if_equal([stops, &Value::bool(false)], false, stopping, node);
        for stops_on_slopes in [false, true] {
            let action =
                Action::Slide { is_godot3, stops_on_slopes, has_margin, has_constant_speed };
            let has_met =
                self.code.is_reachable.then(|| self.move_by(action, [Operand::ZERO, snap], node));
            self.arrive(&mut end, has_met);
            if !stops_on_slopes {
                self.code.place(stopping);
            }
        }
        Some(self.meet(end, node))
    }

    /// Godot 3 is given the velocity, and gives back the new one. `others` begin with the way up.
    fn slide_as_godot3(
        &mut self,
        velocity: &Value,
        snap: Operand,
        others: &[Value],
        node: Node<'a>,
    ) -> Option<Value> {
        let usual_angle = |angle: &Value| {
            angle.constant().is_some_and(|it| (it - std::f64::consts::FRAC_PI_4).abs() < 0.03)
        };
        if others.is_empty() {
            let help = "give it `Vector2.UP`, without which nothing is a floor";
            let unknown = self.unknown_because(node, "has no way up", help);
            self.raise(self.remarks.len() - 1, node);
            return Some(unknown);
        }
        if !others.get(3).is_none_or(usual_angle) {
            return None;
        }
        let kept = Value::Known(ValueType::Vector, VELOCITY.map(Operand::Register));
        let (before, given) = (self.apply(Op::Copy, &[&kept]), self.vector_parts(velocity, node));
        VELOCITY.into_iter().zip(given).for_each(|(to, from)| self.code.copy(to, from));
        self.slide(
            true,
            others.first()?,
            others.get(1).unwrap_or(&Value::bool(false)),
            snap,
            node,
        )?;
        let after = self.apply(Op::Copy, &[&kept]);
        // A script that has no variable for it leaves the simulation's as the slide made it.
        let is_kept = |name| self.player.members.iter().any(|member| member.name == name);
        if self.player.speed.vector.is_none_or(is_kept) {
            let before = self.parts(&before);
            VELOCITY.into_iter().zip(before).for_each(|(to, from)| self.code.copy(to, from));
        }
        Some(after)
    }

    fn test_move(&mut self, motion: &Value, node: Node<'a>) -> Option<Value> {
        let action =
            match motion.constants().filter(|_| motion.kind() == Some(ValueType::Vector))? {
                [across, 0.0] => Action::ProbeX(distance(across)?),
                [0.0, down] => Action::ProbeY(distance(down)?),
                _ => return None,
            };
        Some(self.act(action, node))
    }

    fn is_wall_at(&mut self, offset: &Value, node: Node<'a>) -> Option<Value> {
        let pixels = offset.constants().filter(|_| offset.kind() == Some(ValueType::Vector))?;
        let [across, down] = pixels.map(|it| if it == 0.0 { Some(0) } else { distance(it) });
        Some(self.act(Action::WallAt(across?, down?), node))
    }

    fn touches(&mut self, kind: &Value, node: Node<'a>) -> Value {
        let name = self.text_of(kind).map(|name| name.to_lowercase().replace('_', "-"));
        let Some(name) = name.filter(|name| Controller::touchable_kinds().any(|own| own == name))
        else {
            let kinds: Vec<_> = Controller::touchable_kinds().collect();
            let help = format!("name one of `{}`", kinds.join("`, `"));
            return self.unknown_because(node, "names nothing that can be touched", &help);
        };
        let index = self.round.touched.iter().position(|own| *own == name).unwrap_or_else(|| {
            self.round.touched.push(name);
            self.round.touched.len() - 1
        });
        self.act(Action::Touches(index as u8), node)
    }
}
