//! How a scene's collision shapes move by themselves: by animations, along paths, and by plain tweens.

mod animation;
mod clip;
mod constants;
mod figure;
mod follower;
mod rig;
mod scripts;
mod sources;
mod tween;

use crate::ScriptCache;
use crate::scene::{Lookup, Project, Scene, SceneNode, Transform};
use clip::Looping;
use figure::{Figure, NOWHERE, hull, is_near, turn_alike};
use rig::{Drive, Rig};
use sources::{MotionDoubt, Sources};

/// In seconds: the longest that a track takes to repeat or end.
const LONGEST_TRACK: u32 = 600;
/// The properties that place any node.
const PLACEMENTS: [&str; 11] = [
    "position",
    "rotation",
    "rotation_degrees",
    "scale",
    "skew",
    "transform",
    "global_position",
    "global_rotation",
    "global_rotation_degrees",
    "global_scale",
    "global_transform",
];
/// The properties and methods of an `AnimationPlayer` that change what it plays, or when.
const CONTROLS: [&str; 10] = [
    "current_animation",
    "assigned_animation",
    "speed_scale",
    "playback_speed",
    "active",
    "playback_active",
    "stop",
    "pause",
    "seek",
    "advance",
];

/// What becomes of a collision shape while a level is played.
#[derive(Clone, Debug, PartialEq)]
pub enum Motion {
    /// It stays where the scene has it.
    Still,
    /// It keeps its outline, and goes by the clock.
    Track {
        /// How far it is from where the scene has it, in the level's pixels: at the start, after one
        /// tick, and so on. With only one, it stands still there.
        offsets: Vec<(f64, f64)>,
        /// Whether the first of those follows the last. If not, it stays at the last.
        loops: bool,
    },
    /// It moves or changes in a way that is not followed.
    Unknown {
        /// The words that follow "a platform that", as in "is turned or resized as it moves".
        why: String,
        /// The node to blame.
        node: usize,
        /// What to add to the left, top, right and bottom of its box to hold all that it may cover.
        reach: Option<[f64; 4]>,
    },
}

/// The motion of each of a scene's collision shapes.
///
/// A script that moves its own node is not looked for, unless something else moves that too.
pub struct Motions<'a> {
    scene: &'a Scene,
    version: u32,
    tick_rate: u32,
    sources: Sources<'a>,
}

impl<'a> Motions<'a> {
    /// `tick_rate` is the ticks in a second.
    pub fn new(scene: &'a Scene, project: &Project, tick_rate: u32) -> Self {
        let tick_rate = tick_rate.max(1);
        Self {
            scene,
            version: project.version,
            tick_rate,
            sources: Sources::new(scene, project.version, tick_rate),
        }
    }

    /// The same, with the scripts that the project's other levels have had parsed.
    #[must_use]
    pub fn sharing(mut self, cache: &'a ScriptCache) -> Self {
        self.sources.cache = Some(cache);
        self
    }

    /// That of a `CollisionShape2D`, a `CollisionPolygon2D` or a map of tiles.
    pub fn of(&self, shape_node: usize) -> Motion {
        self.motion(shape_node, false)
    }

    /// The same for a thing such as a coin, up to when the player touches it. What its own scripts play
    /// later is taken to follow from that touch, unless it loops.
    pub fn until_touched(&self, shape_node: usize) -> Motion {
        self.motion(shape_node, true)
    }

    /// Whether a node's script moves something, and all that it moves is in the tracks.
    pub fn follows_script(&self, node: usize) -> bool {
        self.sources.follows_script(node)
    }

    fn motion(&self, shape: usize, is_until_touched: bool) -> Motion {
        let rig = match Rig::new(self.scene, shape, &self.sources.remotes) {
            Ok(rig) => rig,
            Err(node) => {
                let why = "is placed by too many nodes, or by nodes that place each other".into();
                return Motion::Unknown { why, node, reach: None };
            }
        };
        let found = self.sources.acting_on(&rig, shape, is_until_touched);
        if found.doubt.is_none() && found.playing.is_empty() && !rig.is_placed() {
            return Motion::Still;
        }
        let sampler = Sampler {
            motions: self,
            rig: &rig,
            shape,
            rest: self.scene.global_transform(shape),
            figure: Figure::of(&self.scene.nodes[shape], self.version),
        };
        let doubt = match found.doubt {
            Some(doubt) => doubt,
            None => match sampler.track(&found.playing) {
                Ok(motion) => return motion,
                Err(error) => {
                    MotionDoubt { why: error.to_string(), node: found.driver.unwrap_or(shape) }
                }
            },
        };
        let reach =
            found.is_bounded.then(|| sampler.reach(&found.playing, &found.possible)).flatten();
        Motion::Unknown { why: doubt.why, node: doubt.node, reach }
    }
}

/// Why a shape's motion makes no track. Each message follows "a platform that".
#[derive(Debug, thiserror::Error)]
enum Unfollowed {
    #[error("is moved both by what repeats and by what does not")]
    MixedLooping,
    #[error("goes round more than once in a tick")]
    TooFast,
    #[error("takes more than {} minutes to repeat or end", LONGEST_TRACK / 60)]
    TooLong,
    #[error("is turned or resized as it moves")]
    ChangesShape,
    #[error("is moved by numbers that have no end")]
    NotFinite,
    #[error("is moved in a way that gives its `{class}` no velocity to carry a rider by")]
    NoVelocity { class: String },
    #[error("has `sync_to_physics` on, so that its shape may not follow the node that it is under")]
    SyncedToPhysics,
}

/// Follows one shape tick by tick.
struct Sampler<'a> {
    motions: &'a Motions<'a>,
    rig: &'a Rig,
    shape: usize,
    /// From its space to the level's, as the scene has it.
    rest: Transform,
    figure: Option<Figure>,
}

/// Whether a body or a map of tiles that is moved has a velocity, and so takes a rider along.
fn carries(object: &SceneNode) -> bool {
    let flags = ["collision_animatable", "use_kinematic_bodies", "collision_use_kinematic"];
    matches!(&*object.class, "AnimatableBody2D" | "CharacterBody2D" | "KinematicBody2D")
        || flags.into_iter().any(|flag| object.flag(flag) == Some(true))
}

fn is_synced_to_physics(body: &SceneNode) -> bool {
    let flag = body.flag("sync_to_physics").or(body.flag("motion/sync_to_physics"));
    flag.unwrap_or(&*body.class == "AnimatableBody2D")
}

impl Sampler<'_> {
    /// How many ticks hold all that some channels do, and whether they then repeat.
    fn ticks(&self, drives: &[Drive]) -> Result<(u32, bool), Unfollowed> {
        /// In ticks: how far from the end of a round of each channel the end of a track may be.
        const SLIP: f64 = 1.0 / 16.0;
        let rate = f64::from(self.motions.tick_rate);
        let timed = drives
            .iter()
            .filter(|(playback, channel)| playback.speed != 0.0 && !channel.is_constant());
        let (once, looped): (Vec<_>, Vec<_>) =
            timed.map(|it| it.0).partition(|it| it.looping == Looping::None);
        if !once.is_empty() && !looped.is_empty() {
            return Err(Unfollowed::MixedLooping);
        }
        let periods: Vec<_> = once.iter().chain(&looped).map(|it| it.duration() * rate).collect();
        if !periods.iter().all(|&period| period >= 1.0 || looped.is_empty() && period >= 0.0) {
            return Err(Unfollowed::TooFast);
        }
        let (longest, most) =
            (periods.iter().copied().fold(1.0, f64::max), f64::from(LONGEST_TRACK) * rate);
        let is_whole = |&ticks: &f64| {
            periods.iter().all(|it| (ticks - (ticks / it).round() * it).abs() <= SLIP)
        };
        let mut rounds =
            (1..).map(|count| (longest * f64::from(count)).round()).take_while(|&it| it <= most);
        let ticks = match once.is_empty() {
            true => rounds.find(is_whole),
            false => Some((longest - 1e-6).ceil() + 1.0).filter(|&it| it <= most),
        };
        let ticks = ticks.ok_or(Unfollowed::TooLong)?;
        Ok((ticks as u32, once.is_empty()))
    }

    fn poses(&self, drives: &[Drive], ticks: u32) -> impl Iterator<Item = Vec<Transform>> {
        (0..ticks).map(move |tick| {
            self.rig.pose(drives, f64::from(tick) / f64::from(self.motions.tick_rate))
        })
    }

    fn track(&self, drives: &[Drive]) -> Result<Motion, Unfollowed> {
        let (nodes, links) = (&self.motions.scene.nodes, &self.rig.0);
        let own = links.len() - 1;
        let is_tiles = nodes[self.shape].class.starts_with("TileMap");
        let body = links[own].parent.filter(|_| !is_tiles).unwrap_or(own);
        let object = &nodes[links[body].node];
        let is_area = &*object.class == "Area2D";

        let (ticks, loops) = self.ticks(drives)?;
        let first = self.rig.pose(drives, 0.0);
        let (mut offsets, mut body_slips, mut parent_moves) = (Vec::new(), false, false);
        for pose in self.poses(drives, ticks) {
            let looks_alike =
                || self.figure.as_ref().is_some_and(|it| it.looks_alike(&pose[own], &self.rest));
            let keeps_outline = turn_alike(&pose[own], &self.rest) || is_area && looks_alike();
            if !keeps_outline {
                return Err(Unfollowed::ChangesShape);
            }
            let moved = |link: usize| {
                (
                    pose[link].origin.0 - first[link].origin.0,
                    pose[link].origin.1 - first[link].origin.1,
                )
            };
            body_slips |= !is_near(moved(own), moved(body));
            parent_moves |=
                links[body].parent.is_some_and(|parent| !is_near(moved(parent), (0.0, 0.0)));
            let (now, rest) = (pose[own].origin, self.rest.origin);
            offsets.push((now.0 - rest.0, now.1 - rest.1));
        }
        if !offsets.iter().all(|it| it.0.is_finite() && it.1.is_finite()) {
            return Err(Unfollowed::NotFinite);
        }
        if offsets.iter().all(|&offset| is_near(offset, offsets[0])) {
            offsets.truncate(1);
            return Ok(if is_near(offsets[0], (0.0, 0.0)) {
                Motion::Still
            } else {
                Motion::Track { offsets, loops: true }
            });
        }
        if !is_area && (body_slips || !carries(object)) {
            return Err(Unfollowed::NoVelocity { class: object.class.to_string() });
        }
        if parent_moves && links[body].remote.is_none() && is_synced_to_physics(object) {
            return Err(Unfollowed::SyncedToPhysics);
        }
        Ok(Motion::Track { offsets, loops })
    }

    /// `possible` are those of each animation that may be played in place of, or besides, those that are playing.
    fn reach(&self, playing: &[Drive], possible: &[Vec<Drive>]) -> Option<[f64; 4]> {
        let all = || possible.iter().flatten().chain(playing).map(|&(_, channel)| channel);
        // Animations that are mixed, or cut short, stay within the box around each alone if they only shift one node.
        let is_shift = |it: &clip::Channel| {
            it.property <= clip::Property::Y
                && all().next().is_some_and(|first| first.node == it.node)
        };
        if possible.iter().any(|it| !it.is_empty()) && !all().all(is_shift) {
            return None;
        }
        let mut reach = [0.0; 4];
        for drives in possible.iter().map(Vec::as_slice).chain([playing]) {
            let mut around = NOWHERE;
            for pose in self.poses(drives, self.ticks(drives).ok()?.0) {
                let (now, rest) = (pose.last()?, &self.rest);
                let [to, from] = match &self.figure {
                    Some(figure) => [now, rest].map(|it| figure.bounds(it)),
                    None if turn_alike(now, rest) => {
                        [now, rest].map(|it| [it.origin.0, it.origin.1, it.origin.0, it.origin.1])
                    }
                    None => return None,
                };
                to.iter()
                    .chain([&now.origin.0, &now.origin.1])
                    .all(|edge| edge.is_finite())
                    .then_some(())?;
                around = hull(around, std::array::from_fn(|edge| to[edge] - from[edge]));
            }
            reach = hull(reach, around);
        }
        reach.iter().all(|edge| edge.is_finite()).then_some(reach)
    }
}
