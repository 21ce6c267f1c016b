//! Lines such as `progress += speed * delta`.

use super::{ScriptReader, target_of};
use crate::motion::clip::{Channel, Easing, Keyframe, Looping, Playback, Property};
use crate::motion::constants::{ConstValue, arithmetic};
use crate::motion::follower::Follower;
use crate::motion::rig;
use crate::syntax;
use crate::syntax::{Node, child};
use gdck_syntax::SyntaxKind::*;

impl<'a> ScriptReader<'a, '_> {
    /// Follows a line of each frame that adds a fixed step to a `PathFollow2D`'s progress.
    pub(super) fn advance(&mut self, statement: Node<'a>) -> Option<()> {
        let (target, name, operator, value) = if statement.kind() == AssignStmt {
            let target = Some(target_of(statement)).filter(|&it| !self.scope.is_variable(it))?;
            (target, syntax::name(target), syntax::operator(statement), child(statement, 1))
        } else {
            let call = Some(child(statement, 0)).filter(|it| it.kind() == CallExpr)?;
            let name = syntax::name(child(call, 0)).strip_prefix("set_")?;
            (child(call, 0), name, Eq, *syntax::arguments(call).first()?)
        };
        let ConstValue::Node(node) = self.scope.owner(target)? else { return None };
        let scene = self.scope.scene;
        let (follower, (properties, _)) =
            (Follower::of(scene, node)?, Property::named(name, "PathFollow2D")?);
        let unit = match properties {
            [Property::Progress] => 1.0,
            [Property::Ratio] => follower.length(),
            _ => return None,
        };
        let (callback, parameter) = self.callback;
        let mut step = |from: f64, delta: f64| {
            self.scope.supposed = Some((node, properties[0], from));
            self.scope.locals.insert(parameter, Some(ConstValue::Float(delta)));
            let value = self.scope.value(value);
            self.scope.supposed = None;
            self.scope.locals.insert(parameter, None);
            let to = if operator == Eq {
                value?
            } else {
                arithmetic(operator, ConstValue::Float(from), value?)?
            };
            Some(to.number()? - from)
        };
        let delta = 1.0 / f64::from(self.tick_rate);
        let usual = step(0.0, delta)?;
        let is_usual = |other: f64| (other - usual).abs() < 1e-9;
        // It must not depend on where it is. Frames come at any rate, so in those it must go by the time.
        let is_even = !value.descendants().any(|it| it.kind() == TernaryExpr)
            && is_usual(step(0.3, delta)?)
            && is_usual(step(977.0, delta)?)
            && (callback == "_physics_process" || is_usual(step(0.0, 2.0 * delta)? / 2.0));
        is_even.then_some(())?;
        if usual != 0.0 {
            let (start, lap) =
                (rig::numbers(&scene.nodes[node])[Property::Progress as usize], follower.length());
            let length = lap / (usual.abs() * unit) * delta;
            let keys = [(0.0, start), (length, start + lap.copysign(usual))];
            let keys = keys.map(|(time, value)| Keyframe { time, value, easing: Easing::LINEAR });
            let looping = if follower.loops { Looping::Linear } else { Looping::None };
            let channel = Channel::linear(node, Property::Progress, keys.into());
            self.found.channels.push((
                self.scope.node,
                Playback { length, looping, speed: 1.0 },
                channel,
            ));
        }
        Some(())
    }
}
