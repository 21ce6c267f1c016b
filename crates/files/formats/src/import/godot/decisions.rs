//! What is made of each of a level's objects: whether it is there, how it moves, and what is in doubt.

use super::doubts::{DoubtFinder, ObjectDoubt, always_covered, has_own_path, sweep};
use super::level::SceneLevel;
use super::objects::{CollisionKind, Object};
use super::script_effects::ScriptEffects;
use super::shapes::{CollisionShape, hull, rounded_point};
use super::uses::{ObjectUse, is_enemy, is_for_ground};
use crate::geometry::{Rect, Xy};
use crate::kinds::platform::Thing;
use crate::map::MotionTrack;
use levelproof_platform::OnLeave;
use levelproof_proof::UnknownKind;
use levelproof_script::scene::{Lookup, Motion, Motions};
use std::sync::Arc;

/// An object, and what has been made of it.
pub(super) struct ResolvedObject<'a> {
    pub(super) object: &'a Object,
    pub(super) used: ObjectUse<'a>,
    /// Those of the object, or of one that bobs, the part that is always there.
    pub(super) forms: Vec<CollisionShape>,
    /// Those of the object, unless a path or another node puts it elsewhere.
    pub(super) places: Vec<Xy>,
    pub(super) track: Option<Arc<MotionTrack>>,
    pub(super) doubt: Option<ObjectDoubt>,
}

impl ResolvedObject<'_> {
    pub(super) fn is_present(&self) -> bool {
        let is_there = match self.used {
            ObjectUse::Nothing => false,
            ObjectUse::Unnamed => self.object.blocks(),
            ObjectUse::Ground => true,
            ObjectUse::Named(entry) => {
                self.object.collision_kind != CollisionKind::Inert
                    || entry.things != [Thing::Spikes]
            }
        };
        is_there && self.doubt.as_ref().is_none_or(|doubt| !doubt.leaves_it_out)
    }

    /// The box of each of its places, with all that `reach` adds.
    pub(super) fn areas(&self, forms: &[CollisionShape], reach: Rect) -> Vec<Rect> {
        let Some(own) = hull(forms) else { return Vec::new() };
        let whole =
            own.shifted((reach.left, reach.top)).hull(own.shifted((reach.right, reach.bottom)));
        self.places.iter().map(|&place| whole.shifted(place)).collect()
    }

    /// What the map must hold of it. A hazard that is a box, such as a kill zone, can be cut off.
    pub(super) fn content(&self) -> Option<Rect> {
        let is_hazard =
            matches!(self.used, ObjectUse::Named(entry) if entry.things == [Thing::Spikes]);
        let track = self.track.as_deref();
        let is_kept = |form: &&CollisionShape| {
            !(matches!(form, CollisionShape::HalfPlane { .. })
                || is_hazard && track.is_none() && form.is_box())
        };
        let forms: Vec<_> = self.forms.iter().filter(is_kept).cloned().collect();
        let is_ground = self.object.blocks() && !matches!(self.used, ObjectUse::Nothing);
        let areas = self.areas(&forms, track.map(sweep).unwrap_or_default());
        areas.into_iter().reduce(Rect::hull).filter(|_| self.is_present() || is_ground)
    }
}

/// What the player keeps of a platform's speed on leaving it. Godot added that in 3.4, and a project
/// of Godot 3 says which version made it only by the settings that each gives to a new one.
fn on_leave(level: &SceneLevel) -> OnLeave {
    let player = &level.tree.scene.nodes[level.player.node];
    let is_recent = level.project.version > 3
        || level.project.settings.value("gui/common/drop_mouse_on_gui_input_disabled").is_some();
    match player
        .number("platform_on_leave")
        .or(player.number("moving_platform_apply_velocity_on_leave"))
    {
        Some(1.0) => OnLeave::AddUpwardVelocity,
        None if is_recent => OnLeave::AddVelocity,
        _ => OnLeave::DoNothing,
    }
}

fn motion(object: &Object, used: ObjectUse, motions: &Motions) -> Motion {
    let of = |node| match used {
        ObjectUse::Nothing => Motion::Still,
        ObjectUse::Unnamed if object.collision_kind == CollisionKind::Bare => Motion::Still,
        // What such a thing does once it is touched, such as fly off, is of no account.
        ObjectUse::Named(entry) if !is_for_ground(entry) && entry.things != [Thing::Spikes] => {
            motions.until_touched(node)
        }
        _ => motions.of(node),
    };
    let mut all = object.shape_nodes.iter().map(|&node| of(node));
    all.find(|it| !matches!(it, Motion::Still)).unwrap_or(Motion::Still)
}

/// `uses` has one for each of the level's objects.
pub(super) fn decide<'a>(
    level: &'a SceneLevel,
    uses: &[ObjectUse<'a>],
    scripted: &ScriptEffects,
    motions: &Motions,
) -> Vec<ResolvedObject<'a>> {
    let ground = level.objects.iter().filter(|it| it.blocks() && !level.is_character(it));
    let main = ground.max_by_key(|it| it.places.len());
    let finder =
        DoubtFinder { level, scripted, ground_sensors: main.map_or(&[], |it| &it.sensors) };
    let decided = |(object, &used): (&'a Object, &ObjectUse<'a>)| {
        let (mut motion, mut places) = (motion(object, used, motions), object.places.clone());
        if let Motion::Track { offsets, .. } = &motion
            && let [(across, down)] = offsets[..]
        {
            places.iter_mut().for_each(|(x, y)| (*x, *y) = rounded_point((*x + across, *y + down)));
            motion = Motion::Still;
        }
        // A script may take an enemy anywhere, whatever its animation does besides.
        if matches!(used, ObjectUse::Named(entry) if is_enemy(entry))
            && scripted.moves(level, object)
        {
            motion = Motion::Still;
        }
        let doubt = finder.doubt(object, used, &motion);
        let spoils_no_win =
            doubt.as_ref().is_none_or(|it| it.unknown.kind == UnknownKind::OtherMove);
        let is_visited = matches!(used, ObjectUse::Named(entry) if !is_enemy(entry))
            && doubt.is_some()
            && spoils_no_win;
        let covered = always_covered(object, &motion).filter(|_| is_visited);
        let forms = covered.map_or_else(|| object.forms.clone(), |form| vec![form]);
        let (is_overruled, is_one_way) = match used {
            ObjectUse::Named(entry) => {
                (has_own_path(entry), entry.things.contains(&Thing::OneWay) || is_enemy(entry))
            }
            _ => (false, false),
        };
        let track = match motion {
            Motion::Track { offsets, loops } if spoils_no_win && !is_visited && !is_overruled => {
                let is_solid = object.collision_kind == CollisionKind::Solid && !is_one_way;
                Some(Arc::new(MotionTrack { offsets, loops, is_solid, on_leave: on_leave(level) }))
            }
            _ => None,
        };
        ResolvedObject { object, used, forms, places, track, doubt }
    };
    level.objects.iter().zip(uses).map(decided).collect()
}
