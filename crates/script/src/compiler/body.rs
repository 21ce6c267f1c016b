//! The functions by which a script moves the player, and asks what is around them.

use super::Compiler;
use super::value::{Binding, Kind, Value};
use crate::syntax::{self, Node};
use gdck_syntax::SyntaxKind;
use levelproof_platform::controller::*;
use levelproof_platform::{Controller, PIXEL};

const UP: [f64; 2] = [0.0, -1.0];

/// A distance that an action can be given, in units.
fn distance(pixels: f64) -> Option<i32> {
    let units = (pixels * f64::from(PIXEL)).round();
    (1.0..=LONGEST_MOVE.into()).contains(&units.abs()).then_some(units as i32)
}

impl Compiler<'_> {
    fn reading(&mut self, kind: Kind, reading: Reading) -> Value {
        Value::scalar(kind, self.code.read(reading))
    }

    pub(super) fn position(&mut self, node: Node) -> Value {
        if !self.is_spawning {
            return Value::Known(
                Kind::Vector,
                [Reading::X, Reading::Y].map(|it| self.code.read(it)),
            );
        }
        self.spawn_positions.push(self.remarks.len());
        self.unknown_because(
            node,
            "is where the player spawns, which a script cannot be told",
            "in a copy of the script, put a number in its place",
        )
    }

    /// An assignment to `position`, or to a part of it. A script cannot put the player just anywhere.
    pub(super) fn reposition(
        &mut self,
        operator: Option<SyntaxKind>,
        axis: Option<usize>,
        value: &Value,
        node: Node,
    ) {
        let depth = value.constant().filter(|&depth| depth > 0.0).and_then(distance);
        match (operator, axis, value, depth) {
            (Some(SyntaxKind::Plus), Some(1), _, Some(depth)) => {
                self.act(Action::Sink(depth), node)
            }
            // Going back to the start is how a game with no scene to reload has the player die.
            (None, None, Value::Unknown { doubt, .. }, _)
                if self.spawn_positions.contains(doubt) =>
            {
                self.act(Action::Die, node)
            }
            _ => self.unknown_effect(node),
        };
    }

    /// Gives the action's answer. Only a tick can act.
    fn act(&mut self, action: Action, node: Node) -> Value {
        match self.is_spawning {
            true => self.unknown_effect(node),
            false => Value::scalar(Kind::Bool, self.code.act(action)),
        }
    }

    pub(super) fn die(&mut self, node: Node) -> Value {
        self.act(Action::Die, node)
    }

    fn move_by(&mut self, action: Action, motion: [Operand; 2], node: Node) -> Value {
        MOTION.into_iter().zip(motion).for_each(|(to, from)| self.code.copy(to, from));
        self.act(action, node)
    }

    fn vector_parts(&mut self, value: &Value, node: Node) -> [Operand; 2] {
        let vector = self.converted(value.clone(), Kind::Vector, node);
        self.parts(&vector)
    }

    fn member_value(&mut self, name: &str) -> Value {
        match self.members.get(name).cloned() {
            Some(Binding::Fixed(value)) => value,
            Some(Binding::Variable(variable)) => self.load(&variable),
            None => Value::bool(false),
        }
    }

    fn gravity(&self) -> f64 {
        self.options.gravity.unwrap_or(if self.class.is_godot3 { 98.0 } else { 980.0 })
    }

    pub(super) fn project_setting(&mut self, name: &str, arguments: &[Value]) -> Option<Value> {
        let setting = self.text_of(arguments.first().filter(|_| name.starts_with("get"))?)?;
        Some(match setting.strip_prefix("physics/")? {
            "2d/default_gravity" => Value::float(self.gravity()),
            "2d/default_gravity_vector" => Value::vector([0.0, 1.0]),
            "common/physics_ticks_per_second" | "common/physics_fps" => {
                Value::scalar(Kind::Int, Operand::of(self.options.tick_rate.into()))
            }
            _ => return None,
        })
    }

    /// Gives nothing for a function that is not one of these, or is called in a way that is not understood.
    pub(super) fn body_function(
        &mut self,
        name: &str,
        arguments: &[Value],
        node: Node,
    ) -> Option<Value> {
        Some(match (name, arguments) {
            ("is_on_floor", []) => self.reading(Kind::Bool, Reading::Floor),
            ("is_on_ceiling", []) => self.reading(Kind::Bool, Reading::Ceiling),
            ("is_on_wall", []) => {
                let normal = self.reading(Kind::Int, Reading::WallNormal);
                self.compute(Op::Abs, Kind::Bool, &[&normal])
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
                Value::Known(Kind::Vector, [self.code.read(Reading::WallNormal), Operand::ZERO])
            }
            ("get_gravity", []) => Value::vector([0.0, self.gravity()]),
            ("get_physics_process_delta_time" | "get_process_delta_time", []) => self.delta(),
            ("get_position" | "get_global_position", []) => self.position(node),
            ("get_velocity", []) => self.member_value("velocity"),
            ("set_velocity", [velocity]) if !self.is_spawning => {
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
                        .map(|it| self.member_value(it));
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
        node: Node,
    ) -> Option<Value> {
        (up.constants()? == UP).then_some(())?;
        let (mut end, stopping) = (self.junction(), self.code.label());
        self.jump_if_equal([stops, &Value::bool(false)], false, stopping, node);
        for stops_on_slopes in [false, true] {
            let action = Action::Slide { is_godot3, stops_on_slopes };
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
        node: Node,
    ) -> Option<Value> {
        let usual_angle = |angle: &Value| {
            angle.constant().is_some_and(|it| (it - std::f64::consts::FRAC_PI_4).abs() < 0.03)
        };
        if others.is_empty() {
            let help = "give it `Vector2.UP`, without which nothing is a floor";
            let unknown = self.unknown_because(node, "has no way up", help);
            self.raised.push(self.remarks.len() - 1);
            return Some(unknown);
        }
        if !others.get(3).is_none_or(usual_angle) {
            return None;
        }
        let kept = Value::Known(Kind::Vector, VELOCITY.map(Operand::Register));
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
        let is_kept = |name| self.class.members.iter().any(|member| member.name == name);
        if self.class.speed.vector.is_none_or(is_kept) {
            let before = self.parts(&before);
            VELOCITY.into_iter().zip(before).for_each(|(to, from)| self.code.copy(to, from));
        }
        Some(after)
    }

    fn test_move(&mut self, motion: &Value, node: Node) -> Option<Value> {
        let action = match motion.constants().filter(|_| motion.kind() == Some(Kind::Vector))? {
            [across, 0.0] => Action::ProbeX(distance(across)?),
            [0.0, down] => Action::ProbeY(distance(down)?),
            _ => return None,
        };
        Some(self.act(action, node))
    }

    fn is_wall_at(&mut self, offset: &Value, node: Node) -> Option<Value> {
        let pixels = offset.constants().filter(|_| offset.kind() == Some(Kind::Vector))?;
        let [across, down] = pixels.map(|it| if it == 0.0 { Some(0) } else { distance(it) });
        Some(self.act(Action::WallAt(across?, down?), node))
    }

    fn touches(&mut self, kind: &Value, node: Node) -> Value {
        let name = self.text_of(kind).map(|name| name.to_lowercase().replace('_', "-"));
        let Some(name) = name.filter(|name| Controller::touchable_kinds().any(|own| own == name))
        else {
            let kinds: Vec<_> = Controller::touchable_kinds().collect();
            let help = format!("name one of `{}`", kinds.join("`, `"));
            return self.unknown_because(node, "names nothing that can be touched", &help);
        };
        let index = self.touched.iter().position(|own| *own == name).unwrap_or_else(|| {
            self.touched.push(name);
            self.touched.len() - 1
        });
        self.act(Action::Touches(index as u8), node)
    }
}
