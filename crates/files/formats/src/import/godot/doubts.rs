//! What a scene has that is not followed, in the words of a doubt.

use super::changes::Effect;
use super::level::SceneLevel;
use super::objects::{CollisionKind, Object};
use super::script_effects::{ScriptEffects, ScriptLine};
use super::shapes::{CollisionShape, hull};
use super::things::stem;
use super::uses::{ObjectUse, is_enemy, is_for_ground};
use crate::geometry::Rect;
use crate::kinds::platform::Thing;
use crate::legend::{IGNORE, SelectorEntry};
use crate::map::MotionTrack;
use crate::vocabulary::names_start;
use levelproof_proof::{Unknown, UnknownKind};
use levelproof_script::scene::{Lookup, Motion};

const NAME_IT: &str =
    "under [legend], say what each is. For one that does nothing to the player, add";
const NAME_GROUND: &str = "under [legend], say what each is, with its `box` or `path` if need be. For one that stays as it is drawn, add";
pub(super) const PASS_OVER: &str =
    "above [legend], list under `ignore_scripts` what does not change the way through a level";

/// A doubt about an object.
pub(super) struct ObjectDoubt {
    pub(super) unknown: Unknown,
    /// How far the object may be from where it is drawn.
    pub(super) reach: Rect,
    /// Whether the provisional answer is without the object.
    pub(super) leaves_it_out: bool,
}

/// Finds what is in doubt about each object of a level.
pub(super) struct DoubtFinder<'a> {
    pub(super) level: &'a SceneLevel,
    pub(super) scripted: &'a ScriptEffects,
    /// The player's shapes that most of the ground sets off.
    pub(super) ground_sensors: &'a [CollisionShape],
}

fn entry_line(selector: &str, thing: &str) -> String {
    format!("{} = \"{thing}\"", toml::Value::from(selector))
}

fn in_place(unknown: Unknown) -> ObjectDoubt {
    ObjectDoubt { unknown, reach: Rect::default(), leaves_it_out: false }
}

pub(super) fn sweep(track: &MotionTrack) -> Rect {
    Rect::around(track.offsets.iter().copied().chain([(0.0, 0.0)]))
}

/// What a thing that bobs covers at all times. A win that touches that has touched the thing.
pub(super) fn always_covered(object: &Object, motion: &Motion) -> Option<CollisionShape> {
    let Motion::Track { offsets, .. } = motion else { return None };
    let reach = Rect::around(offsets.iter().copied());
    object.forms.iter().find_map(|form| form.always_covered(reach))
}

/// Whether an entry says itself how its thing moves.
pub(super) fn has_own_path(entry: &SelectorEntry<Thing>) -> bool {
    entry.details.patrol.is_some()
        || ["by", "path", "radius"].iter().any(|key| entry.details.keys.contains_key(key))
}

impl DoubtFinder<'_> {
    /// What a doubt calls an object. Copies of a scene are one doubt, since one line settles them all.
    fn name(&self, object: &Object) -> String {
        format!("`{}`", self.level.selector(object))
    }

    fn is_quoted_in_scripts(&self, word: &str) -> bool {
        let quoted = format!("\"{word}\"");
        self.level.project.scripts.iter().any(|script| script.text.contains(&quoted))
    }

    pub(super) fn doubt(
        &self,
        object: &Object,
        used: ObjectUse,
        motion: &Motion,
    ) -> Option<ObjectDoubt> {
        let lines = self.scripted.changing(self.level, object);
        match used {
            ObjectUse::Nothing => None,
            ObjectUse::Named(entry) if has_own_path(entry) => None,
            ObjectUse::Named(entry) => self.of_named(object, entry, &lines, motion),
            ObjectUse::Ground => {
                self.of_motion(object, motion, object.forms.iter().all(CollisionShape::is_box))
            }
            ObjectUse::Unnamed => self.of_unnamed(object, &lines, motion),
        }
    }

    /// `can_follow` says that the piece which it is can go along a track.
    fn of_motion(&self, object: &Object, motion: &Motion, can_follow: bool) -> Option<ObjectDoubt> {
        let fix = "in the legend, call it `moving` or `enemy` and give it a `path`, or `ignore` to check the level without it";
        let name = self.name(object);
        let (kind, what, reach) = match motion {
            Motion::Still => return None,
            Motion::Track { .. } if can_follow => return None,
            Motion::Track { offsets, .. } => {
                let reach = Rect::around(offsets.iter().copied().chain([(0.0, 0.0)]));
                (
                    UnknownKind::Shape,
                    format!("{name} moves, and only a box of ground or a hazard is followed"),
                    reach,
                )
            }
            &Motion::Unknown { ref why, reach: Some([left, top, right, bottom]), .. } => {
                (UnknownKind::Piece, format!("{name} {why}"), Rect { left, top, right, bottom })
            }
            Motion::Unknown { why, .. } => {
                (UnknownKind::Script, format!("{name} {why}"), Rect::default())
            }
        };
        Some(ObjectDoubt { reach, ..in_place(Unknown::new(kind, what, fix)) })
    }

    fn of_line(&self, object: &Object, line: &ScriptLine, fix: &str) -> ObjectDoubt {
        let (kind, verb) = match line.change.effect {
            Effect::Frees => (UnknownKind::Piece, "removes"),
            Effect::Switches => (UnknownKind::Piece, "switches on or off"),
            // What moves only once it is touched is where it is drawn until then.
            Effect::Moves if line.change.follows_touch => (UnknownKind::Piece, "moves"),
            Effect::Moves => (UnknownKind::Script, "moves"),
            _ => (UnknownKind::Script, "changes the shape of"),
        };
        in_place(line.unknown(kind, &format!("this {verb} {}", self.name(object)), fix))
    }

    fn of_named(
        &self,
        object: &Object,
        entry: &SelectorEntry<Thing>,
        lines: &[&ScriptLine],
        motion: &Motion,
    ) -> Option<ObjectDoubt> {
        let is = |thing| entry.things.contains(&thing);
        if is(Thing::Checkpoint) || is(Thing::Start) {
            return None;
        }
        if is_enemy(entry) {
            // It is taken to be always there, which can only spoil a win.
            let line = lines
                .iter()
                .find(|it| it.change.effect == Effect::Switches && !it.change.follows_touch);
            let mut doubt = self.of_line(
                object,
                line.filter(|_| matches!(motion, Motion::Track { .. }))?,
                PASS_OVER,
            );
            doubt.unknown.kind = UnknownKind::OtherMove;
            return Some(doubt);
        }
        if is_for_ground(entry) {
            let follows = is(Thing::Wall) || is(Thing::OneWay) || is(Thing::moving());
            return self.of_motion(
                object,
                motion,
                follows
                    && (entry.details.has_box() || object.forms.iter().all(CollisionShape::is_box)),
            );
        }
        // What is picked up switches itself off.
        let is_taken = !is(Thing::Spikes) && !is(Thing::Exit);
        // The designer has said where it is touched.
        if entry.details.has_box() && !is(Thing::Spikes) {
            return None;
        }
        let matters = |line: &&&ScriptLine| match line.change.effect {
            _ if line.change.follows_touch => false,
            Effect::Frees => is(Thing::Spikes),
            Effect::Switches => !is_taken,
            Effect::Reshapes => !entry.details.has_box(),
            _ => true,
        };
        let scripted = lines.iter().find(matters).map(|line| self.of_line(object, line, PASS_OVER));
        if is(Thing::Spikes) {
            let doubt = scripted.or_else(|| self.of_motion(object, motion, true));
            // A hazard that comes and goes may never be in the way.
            return doubt.map(|it| ObjectDoubt {
                leaves_it_out: it.unknown.kind != UnknownKind::Script,
                ..it
            });
        }
        let unmet = || {
            let what =
                format!("the player cannot touch {} as the scene is saved", self.name(object));
            let fix = "see to its layers, masks and `monitoring`, or if a script turns it on, give it a `box` in the legend";
            in_place(Unknown::new(UnknownKind::Piece, what, fix))
        };
        let animated = || {
            let mut doubt = self.of_motion(object, motion, false)?;
            doubt.unknown.fix =
                "in the legend, give it a `box` in which it is always touched".into();
            if always_covered(object, motion).is_some() {
                doubt.unknown.kind = UnknownKind::OtherMove;
                doubt.unknown.what = format!(
                    "{} moves, and is touched here only where it always is",
                    self.name(object)
                );
            }
            Some(doubt)
        };
        scripted
            .or_else(animated)
            .or_else(|| (object.collision_kind == CollisionKind::Inert).then(unmet))
    }

    fn of_unnamed(
        &self,
        object: &Object,
        lines: &[&ScriptLine],
        motion: &Motion,
    ) -> Option<ObjectDoubt> {
        let as_ground = || entry_line(&self.level.selector(object), "wall");
        let as_nothing = || entry_line(&self.level.own_selector(object), IGNORE);
        let unnamed = |what: String| {
            let unknown = |fix| {
                Unknown::new(
                    UnknownKind::UnnamedTiles,
                    format!("{} {what}", self.name(object)),
                    fix,
                )
            };
            in_place(match object.blocks() {
                true => unknown(NAME_GROUND).settled_by(as_ground()),
                false => unknown(NAME_IT).settled_by(as_nothing()),
            })
        };
        let of_line = |line: &&ScriptLine| {
            let doubt =
                self.of_line(object, line, if object.blocks() { NAME_GROUND } else { NAME_IT });
            let setting = if object.blocks() { as_ground() } else { as_nothing() };
            ObjectDoubt { unknown: doubt.unknown.settled_by(setting), ..doubt }
        };
        let travels = |line: &&&ScriptLine| {
            line.change.effect >= Effect::Reshapes && !line.change.follows_touch
        };
        match object.collision_kind {
            CollisionKind::Bare if object.cell.is_none() => self.of_marker(object),
            CollisionKind::Bare => self.read_by_scripts(object).map(unnamed),
            CollisionKind::Inert => lines
                .iter()
                .find(|line| line.change.effect == Effect::Switches && !line.change.follows_touch)
                .map(of_line),
            _ if self.level.is_loose(object) => {
                let mut doubt =
                    unnamed("is a body that physics moves, and is not in the legend".into());
                doubt.unknown.kind = UnknownKind::UnnamedObjects;
                doubt.unknown.seems_to_move = true;
                Some(ObjectDoubt { leaves_it_out: true, ..doubt })
            }
            CollisionKind::Touched => {
                Some(lines.iter().find(travels).map(of_line).unwrap_or_else(|| {
                    let reach = self
                        .of_motion(object, motion, false)
                        .map(|it| it.reach)
                        .unwrap_or_default();
                    ObjectDoubt { reach, ..unnamed("is not in the legend".into()) }
                }))
            }
            CollisionKind::Sideways => Some(ObjectDoubt {
                leaves_it_out: true,
                ..unnamed("blocks from only one side, which is not its top".into())
            }),
            CollisionKind::Solid | CollisionKind::OneWay => {
                let is_walker =
                    self.level.is_character(object) && lines.iter().any(|line| travels(&line));
                let scripted = lines
                    .first()
                    .map(|line| ObjectDoubt { leaves_it_out: is_walker, ..of_line(line) });
                let drags = object.has_velocity.then(|| "drags what stands on it".to_owned());
                let is_sensed = !object.sensors.is_empty() && object.sensors != self.ground_sensors;
                let sensed = is_sensed.then(|| {
                    "sets off one of the player's areas, and is not in the legend".to_owned()
                });
                let animated = || {
                    self.of_motion(object, motion, object.forms.iter().all(CollisionShape::is_box))
                };
                scripted
                    .or_else(|| {
                        drags.or(sensed).or_else(|| self.read_by_scripts(object)).map(unnamed)
                    })
                    .or_else(animated)
            }
        }
    }

    /// What a script could tell a tile or some ground by, in order to treat it in its own way.
    fn read_by_scripts(&self, object: &Object) -> Option<String> {
        let scene = &self.level.tree.scene;
        let data = object
            .properties
            .keys()
            .filter(|_| object.cell.is_some())
            .map(|name| ("data", name.as_str()));
        let chain =
            self.level.things.chain(scene, object.node).into_iter().filter(|_| object.blocks());
        let groups = chain.flat_map(|it| &scene.nodes[it].groups).map(|group| ("group", &**group));
        let found = data.chain(groups).find(|(_, word)| self.is_quoted_in_scripts(word));
        let (name, players) =
            (&scene.nodes[object.node].name, scene.nodes[self.level.player.node].script.as_ref());
        let is_named = object.blocks()
            && players.is_some_and(|script| script.text.contains(&format!("== \"{name}\"")));
        let (kind, word) = found.or(is_named.then_some(("name", &**name)))?;
        Some(format!(
            "has the {kind} `{word}`, which a script asks about, and is not in the legend"
        ))
    }

    /// A script may put the player at a marker, wherever the scene has them.
    fn of_marker(&self, object: &Object) -> Option<ObjectDoubt> {
        let name = &self.level.tree.scene.nodes[object.node].name;
        let is_used =
            || self.level.project.scripts.iter().any(|script| script.text.contains(&**name));
        let (x, y) = hull(&object.forms)?.centre();
        let (across, down) = self.level.tree.scene.global_transform(self.level.player.node).origin;
        if !self.level.has_player
            || (x - across).hypot(y - down) < 1.0
            || !names_start(stem(name))
            || !is_used()
        {
            return None;
        }
        let what = format!("a script may put the player at {}", self.name(object));
        let unknown =
            Unknown::new(UnknownKind::Script, what, "under [legend], call it `ignore`, or add");
        Some(in_place(unknown.settled_by(entry_line(&self.level.selector(object), "start"))))
    }
}

impl SceneLevel {
    /// Whether gravity and pushes move it.
    pub(crate) fn is_loose(&self, object: &Object) -> bool {
        const STATIC_OR_KINEMATIC: [f64; 2] = [1.0, 3.0];
        let node = &self.tree.scene.nodes[object.node];
        let is_held = node.flag("freeze") == Some(true)
            || node.number("mode").is_some_and(|it| STATIC_OR_KINEMATIC.contains(&it));
        &*node.class == "RigidBody2D" && !is_held
    }

    /// Whether it is a body of the sort that walks, or is carried by one.
    pub(crate) fn is_character(&self, object: &Object) -> bool {
        super::player::is_character(&self.tree.scene.nodes[self.carrier(object)].class)
    }
}

/// The doubt about a line that adds to the level.
pub(super) fn of_builder(line: &ScriptLine) -> Unknown {
    let what = match line.change.effect {
        Effect::Clears | Effect::Paints => "this changes the level's tiles",
        Effect::Instantiates => "this adds a scene to the level",
        _ => "this adds a body or a shape to the level",
    };
    // The area that sets it off is a doubt of its own, unless the legend names it.
    let kind = if line.change.follows_touch { UnknownKind::OtherMove } else { UnknownKind::Script };
    line.unknown(kind, what, PASS_OVER)
}
