//! The engine's functions for finding, making and changing nodes.

use super::assignments::Assignment;
use super::body::GRAVITY;
use super::instances::{Instance, Origin, PLAYER, Tracking};
use super::names::Place;
use super::side_effects::Trigger;
use super::value::{Object, Value};
use super::{Compiler, Pass};
use crate::heuristics::effects;
use crate::syntax;
use crate::syntax::{Node, child};

/// The members that stand for whether the engine calls `_physics_process`, and `_process`.
pub(super) const PROCESSING: [&str; 2] = ["physics processing", "processing"];

impl<'a> Compiler<'a> {
    /// `id` is the instance that it is called on, if that is known. Gives nothing for a call that is
    /// not understood.
    pub(super) fn engine_call(
        &mut self,
        id: Option<usize>,
        receiver: Option<&Value>,
        name: &'a str,
        arguments: &[Value],
        node: Node<'a>,
    ) -> Option<Value> {
        let in_scene = match (id, receiver) {
            _ if self.context.is_none() => None,
            _ if ["tween_property", "interpolate_property"].contains(&name)
                && self.tween(arguments, node) =>
            {
                Some(self.object(Object::Fresh, node))
            }
            (Some(id), _) => self.node_method(id, name, arguments, node),
            (None, Some(receiver)) => self.singleton_method(receiver, name, arguments, node),
            (None, None) => None,
        };
        in_scene
            .or_else(|| (id == Some(PLAYER)).then(|| self.body_function(name, arguments, node))?)
    }

    fn node_method(
        &mut self,
        id: usize,
        name: &'a str,
        arguments: &[Value],
        node: Node<'a>,
    ) -> Option<Value> {
        let first = arguments.first();
        let text = first.and_then(|it| self.text_of(it));
        let found = match (name, arguments) {
            ("get_node" | "get_node_or_null", _) => self.node_at(id, &text?)?,
            ("has_node", _) => return self.node_at(id, &text?).map(|_| Value::bool(true)),
            ("get_parent", []) => self.node_at(id, "..")?,
            ("get_owner", []) => self.owner_of(id)?,
            ("find_child" | "find_node", _) => {
                let ((scene, index), name) = (self.instances[id].node?, text?);
                let found =
                    scene.subtree(index).skip(1).find(|&it| *scene.nodes[it].name == name)?;
                self.node(scene, found)
            }
            ("duplicate", _) if self.instances[id].node.is_none() => id,
            ("new", _) => self.make(Some(id), "Object", arguments, node),
            ("get_tree", []) => return Some(self.object(Object::Tree, node)),
            ("create_tween", []) => return Some(self.object(Object::Fresh, node)),
            ("load", [path]) => return self.loaded(path, node),
            ("is_instance_valid", [value]) => return value.object()?.exists().map(Value::bool),
            ("is_node_ready" | "is_inside_tree", []) => {
                return Some(Value::bool(self.instances[id].is_ready || self.pass != Pass::Spawn));
            }
            ("is_multiplayer_authority" | "is_network_master", []) => {
                return Some(Value::bool(true));
            }
            ("get_physics_process_delta_time" | "get_process_delta_time", []) => {
                return Some(self.delta());
            }
            ("queue_free" | "free", []) if self.carries_player(id) => return Some(self.die(node)),
            _ => return self.node_command(id, name, arguments, node),
        };
        Some(self.object(Object::Instance(found), node))
    }

    fn node_command(
        &mut self,
        id: usize,
        name: &'a str,
        arguments: &[Value],
        node: Node<'a>,
    ) -> Option<Value> {
        let written =
            syntax::arguments(node).first().map(|&it| syntax::unquoted(syntax::written(it)));
        let text = arguments.first().and_then(|it| self.text_of(it));
        // A name that is written out lasts as long as the script.
        let named = written.filter(|&written| Some(written) == text.as_deref());
        let accessed =
            name.strip_prefix("set_").or(name.strip_prefix("get_")).or(name.strip_prefix("is_"));
        let member = accessed.filter(|it| {
            self.instances[id].members.get(it).is_some_and(|it| it.declaration.is_none())
        });
        match (name, arguments) {
            ("add_to_group", _) => self.instances[id].groups.extend(text),
            ("add_child", [added, ..]) => self.autostart(added.instance()?, node),
            ("set_physics_process" | "set_process", [is_on]) => {
                let key = (id, PROCESSING[usize::from(name == "set_process")]);
                self.write_member(key, None, is_on.clone(), node);
            }
            ("call" | "call_deferred", [_, given @ ..]) => match (named, name) {
                (Some(named), "call") if self.method(id, named).is_some() => {
                    return Some(self.invoke(&self.method(id, named)?, Some(given.to_vec()), node));
                }
                (Some(named), _) => match self.method(id, named) {
                    Some(callable) => self.call_deferred(callable, given.to_vec(), node),
                    None if named.starts_with("set") || named.contains("free") => {
                        return self.node_method(id, named, given, node);
                    }
                    None if id == PLAYER && effects::is_body_function(named) => return None,
                    None => {}
                },
                (None, _) => {
                    let functions =
                        self.instances[id].class.into_iter().flat_map(|it| it.functions.keys());
                    for name in
                        functions.filter(|name| !name.ends_with("process") && **name != "_ready")
                    {
                        self.method(id, name)
                            .into_iter()
                            .for_each(|it| self.survey_later(it, None, node));
                    }
                }
            },
            ("set" | "set_deferred", [_, value]) => match self.place_in(id, named?) {
                Place::Member(id, member) if name != "set" && self.pass == Pass::Tick => {
                    self.may_change((id, member), node)
                }
                place => self.assign(&place, value.clone(), Assignment::at(node)),
            },
            ("get", [_]) => return Some(self.read(&self.place_in(id, named?), node)),
            (_, [value]) if member.is_some() => {
                self.write_member((id, member?), None, value.clone(), node)
            }
            (_, []) if member.is_some() => return Some(self.read_member(id, member?, node)),
            (_, [value]) if name.starts_with("set_") => {
                self.assign(&Place::Property(id, accessed?), value.clone(), Assignment::at(node))
            }
            _ => {
                return match self.instances[id].engine_class {
                    "Timer" => self.timer_method(id, name, arguments, node),
                    "RayCast2D" => self.ray_method(id, name, node),
                    "AnimationPlayer" => self.animation_method(id, name, arguments, node),
                    _ => None,
                };
            }
        }
        Some(self.unknown(node))
    }

    /// A method of what is no instance of ours.
    fn singleton_method(
        &mut self,
        receiver: &Value,
        name: &'a str,
        arguments: &[Value],
        node: Node<'a>,
    ) -> Option<Value> {
        let owner = child(child(node, 0), 0);
        let (class, written) = (syntax::own_name(owner).unwrap_or_default(), syntax::written(node));
        let object = match (receiver.object(), name, arguments) {
            (Some(Object::Tree), "create_timer", [seconds, ..]) => {
                Object::Delay(seconds.constant()?)
            }
            (Some(Object::Tree), "create_tween", _) => Object::Fresh,
            (Some(Object::Tree), "get_first_node_in_group", [group]) => {
                Object::Instance(self.only_one_in(&self.text_of(group)?)?)
            }
            (Some(Object::Tree), "call_group", [_, method, given @ ..]) => {
                let method = self.text_of(method)?;
                for id in 0..self.instances.len() {
                    let callable = self.method(id, &method);
                    callable
                        .into_iter()
                        .for_each(|it| self.survey_later(it, Some(given.to_vec()), node));
                }
                return Some(self.unknown(node));
            }
            _ if written.starts_with("get_tree()") && written.contains("change_scene")
                || name.starts_with("change_scene") =>
            {
                return Some(self.leave_level(node));
            }
            (Some(Object::Scene(true)), "instantiate" | "instance", _)
                if self.pass == Pass::Spawn && self.this != PLAYER =>
            {
                Object::Instance(PLAYER)
            }
            (Some(Object::Tree), "quit", _) if self.is_dying() => {
                return Some(self.leave_level(node));
            }
            (_, "is_in_group" | "has_method", [asked]) => {
                return self.contact_method(receiver, name, asked, node);
            }
            (_, "instantiate" | "instance", _) => Object::Fresh,
            (_, "new", _) if class == "Timer" => {
                Object::Instance(self.make(None, class, &[], node))
            }
            (_, "new", _)
                if class.starts_with(char::is_uppercase) && !self.is_inner_class(class) =>
            {
                Object::Fresh
            }
            (_, "load", [path, ..]) if class == "ResourceLoader" => return self.loaded(path, node),
            (_, "area_set_param", [_, _, size])
                if syntax::written(syntax::arguments(node)[1]).ends_with("_GRAVITY") =>
            {
                self.write_member((PLAYER, GRAVITY), None, size.clone(), node);
                return Some(self.unknown(node));
            }
            (Some(Object::Fresh), ..) if name.starts_with("set_") || name == "parallel" => {
                Object::Fresh
            }
            _ => return None,
        };
        Some(self.object(object, node))
    }

    /// A tween changes a property for some time to come. Gives whether it is known which.
    fn tween(&mut self, arguments: &[Value], node: Node<'a>) -> bool {
        let id = arguments.first().and_then(Value::instance);
        let path = syntax::arguments(node).get(1).map(|&it| syntax::unquoted(syntax::written(it)));
        let text = arguments.get(1).and_then(|it| self.text_of(it));
        let Some((id, path)) = id.zip(path.filter(|&it| Some(it) == text.as_deref())) else {
            return false;
        };
        match self.place_in(id, path.split(':').next().unwrap_or(path)) {
            Place::Member(id, name) => self.may_change((id, name), node),
            Place::Property(id, name) => {
                let value = self.unknown(node);
                self.assign_property(id, name, &value, Assignment::at(node));
            }
            _ => {}
        }
        true
    }

    fn is_inner_class(&self, name: &str) -> bool {
        let mut declared = self.class.files.iter().flat_map(|file| file.tree.root().child_nodes());
        declared
            .any(|it| it.kind() == gdck_syntax::SyntaxKind::ClassDecl && syntax::name(it) == name)
    }

    /// Going to another scene ends an attempt. In a tick it may as well be a win as a death.
    fn leave_level(&mut self, node: Node<'a>) -> Value {
        match self.pass {
            Pass::Spawn => self.unknown(node),
            Pass::Tick | Pass::SideEffects(Trigger::Frame) if self.is_dying() => self.die(node),
            Pass::Tick => self.unknown_effect(node),
            Pass::SideEffects(_) => self.end_attempt(),
        }
    }

    fn only_one_in(&mut self, group: &str) -> Option<usize> {
        let (scene, _) = self.instances[PLAYER].node?;
        let saved = (0..scene.nodes.len()).filter(|&it| scene.nodes[it].groups.contains(group));
        let mut all: Vec<_> = saved.take(2).map(|index| self.node(scene, index)).collect();
        let joined = (0..self.instances.len())
            .filter(|&id| self.instances[id].groups.iter().any(|it| it == group));
        all.extend(joined);
        let &first = all.first()?;
        all.iter().all(|&id| id == first).then_some(first)
    }

    /// What `new` gives, for a script's class or for one of the engine's.
    fn make(
        &mut self,
        class: Option<usize>,
        engine_class: &'a str,
        arguments: &[Value],
        node: Node<'a>,
    ) -> usize {
        let library = self.library;
        let script =
            class.and_then(|id| self.instances[id].script).map(|index| &*library.scripts[index]);
        let origin = Origin::Made(self.this, node.text().as_ptr().addr());
        let is_new = !self.instance_ids.contains_key(&origin);
        // Only what is made just once can be followed.
        let is_single = is_new && self.pass == Pass::Spawn && self.code.is_certain();
        let name = self.statement.map(|it| syntax::name(effects::root_of(child(child(it, 0), 0))));
        let id = self.instance(origin, script, |compiler| {
            let maker = &compiler.instances[compiler.this];
            Instance {
                role: if is_single || maker.role != Tracking::Followed {
                    maker.role
                } else {
                    Tracking::Sampled
                },
                is_of_player: maker.is_of_player,
                is_lasting: maker.is_lasting,
                ..Instance::new(
                    name.filter(|it| !it.is_empty()).unwrap_or(engine_class),
                    engine_class,
                )
            }
        });
        if !is_single && self.instances[id].role == Tracking::Followed {
            self.instances[id].role = Tracking::Sampled;
        }
        self.call_from_engine(id, "_init", arguments);
        self.callbacks(id, "_ready").into_iter().for_each(|it| self.defer(it, None, node));
        id
    }
}
