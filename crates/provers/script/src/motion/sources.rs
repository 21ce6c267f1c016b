//! All that could move or change a scene's nodes, and which of that is sure to be playing.

use super::animation::{Animation, TrackEffect, animations, root_of};
use super::clip::{Looping, Playback, Property};
use super::rig::{Drive, Rig};
use super::scripts::{Act, LaterAct, Scripted};
use crate::ScriptCache;
use crate::scene::{Lookup, Scene};
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

pub(super) struct MotionDoubt {
    /// The words that follow "a platform that".
    pub(super) why: String,
    pub(super) node: usize,
}

/// What acts on the nodes of one rig.
pub(super) struct RigInputs<'a> {
    pub(super) playing: Vec<Drive<'a>>,
    /// The node that plays the first of those.
    pub(super) driver: Option<usize>,
    /// The channels of each animation that may be played later.
    pub(super) possible: Vec<Vec<Drive<'a>>>,
    /// The first thing that is not followed.
    pub(super) doubt: Option<MotionDoubt>,
    /// Whether nothing but those channels moves it.
    pub(super) is_bounded: bool,
}

impl RigInputs<'_> {
    fn doubt(&mut self, node: usize, why: String) {
        self.doubt.get_or_insert(MotionDoubt { why, node });
    }

    fn lose(&mut self, node: usize, why: String) {
        self.doubt(node, why);
        self.is_bounded = false;
    }
}

pub(super) struct Sources<'a> {
    scene: &'a Scene,
    tick_rate: u32,
    /// Those of each `AnimationPlayer`.
    players: BTreeMap<usize, Vec<Animation>>,
    /// For each node, the players that have a track for it.
    animators: BTreeMap<usize, BTreeSet<usize>>,
    /// For each node, the `RemoteTransform2D` nodes that place it.
    pub(super) remotes: BTreeMap<usize, Vec<usize>>,
    /// For each player, a node other than a script that may have it play anything at any time.
    masters: BTreeMap<usize, usize>,
    /// The nodes that are paused at times, with all that is under them, and what pauses each.
    paused: BTreeMap<usize, usize>,
    has_tweens: bool,
    pub(super) cache: Option<&'a ScriptCache>,
    /// Most scenes have no need of it, and reading their scripts takes longer than all the rest.
    scripted: OnceCell<Scripted>,
}

/// The value of `process_mode` with which a node does nothing.
const PROCESS_MODE_DISABLED: f64 = 4.0;
/// The value of a player's own process mode with which only a script moves it on.
const ANIMATION_PROCESS_MANUAL: f64 = 2.0;

impl<'a> Sources<'a> {
    pub(super) fn new(scene: &'a Scene, version: u32, tick_rate: u32) -> Self {
        let mut scripts =
            scene.nodes.iter().filter_map(|node| node.script.as_deref()).flat_map(|it| it.chain());
        let mut seen = BTreeSet::new();
        let has_tweens = scripts
            .any(|it| seen.insert(std::ptr::from_ref(it)) && it.text.contains("tween_property"));
        let mut all = Self {
            scene,
            tick_rate,
            players: BTreeMap::new(),
            animators: BTreeMap::new(),
            remotes: BTreeMap::new(),
            masters: BTreeMap::new(),
            paused: BTreeMap::new(),
            has_tweens,
            cache: None,
            scripted: OnceCell::new(),
        };
        for (index, node) in scene.nodes.iter().enumerate() {
            let named = |property: &str| scene.find(index, node.text(property)?);
            match &*node.class {
                "AnimationPlayer" => all.add_player(index, animations(scene, index, version)),
                "AnimationTree" => {
                    all.masters.extend(named("anim_player").map(|player| (player, index)));
                    all.masters.insert(index, index);
                    all.add_player(index, animations(scene, index, version));
                }
                "RemoteTransform2D" => {
                    if let Some(target) = named("remote_path").filter(|&target| target != index) {
                        all.remotes.entry(target).or_default().push(index);
                    }
                }
                "VisibleOnScreenEnabler2D" | "VisibilityEnabler2D" => {
                    all.paused
                        .extend(named("enable_node_path").or(node.parent).map(|it| (it, index)));
                }
                _ => {}
            }
            if version != 3 && node.number("process_mode") == Some(PROCESS_MODE_DISABLED) {
                all.paused.insert(index, index);
            }
        }
        for connection in &scene.connections {
            let node = &scene.nodes[connection.to];
            if &*node.class == "AnimationPlayer" && node.script.is_none() {
                all.masters.insert(connection.to, connection.from);
            }
        }
        all
    }

    fn add_player(&mut self, player: usize, animations: Vec<Animation>) {
        for effect in animations.iter().flat_map(|it| &it.effects) {
            let node = match *effect {
                TrackEffect::Moves(ref channel) => channel.node,
                TrackEffect::Displaces(node, _) | TrackEffect::Switches(node, _) => node,
                TrackEffect::Controls(other) => {
                    self.masters.insert(other, player);
                    continue;
                }
            };
            self.animators.entry(node).or_default().insert(player);
        }
        // One whose first animation could not be read may do anything to all that is under its root.
        let autoplay = self.scene.nodes[player].text("autoplay").filter(|name| !name.is_empty());
        if autoplay.is_some_and(|name| animations.iter().all(|it| it.name != name))
            && self.has_unread_files(player)
        {
            for node in
                root_of(self.scene, player).into_iter().flat_map(|root| self.scene.subtree(root))
            {
                self.animators.entry(node).or_default().insert(player);
            }
        }
        self.players.insert(player, animations);
    }

    fn has_unread_files(&self, player: usize) -> bool {
        fn is_unread(value: &crate::scene::Variant, depth: u32) -> bool {
            use crate::scene::Variant::{Dictionary, File, Resource};
            match value {
                File(_) => true,
                Dictionary(all) if depth > 0 => all.values().any(|it| is_unread(it, depth - 1)),
                Resource(it) if depth > 0 => {
                    it.value("_data").is_some_and(|it| is_unread(it, depth - 1))
                }
                _ => false,
            }
        }
        self.scene.nodes[player].properties.values().any(|value| is_unread(value, 3))
    }

    fn scripted(&self) -> &Scripted {
        self.scripted.get_or_init(|| {
            Scripted::new(self.scene, self.tick_rate, self.cache.unwrap_or(&ScriptCache::default()))
        })
    }

    pub(super) fn follows_script(&self, node: usize) -> bool {
        let scripted = self.scripted();
        let moves = |it: &LaterAct| it.by == node && matches!(it.act, Act::Moves | Act::Advances);
        scripted.channels.iter().any(|it| it.0 == node) && !scripted.later.iter().any(moves)
    }

    /// Whether one node is another, or is under it.
    fn is_under(&self, node: usize, top: usize) -> bool {
        self.scene.ancestry(node).any(|it| it == top)
    }

    pub(super) fn acting_on(
        &self,
        rig: &Rig,
        shape: usize,
        is_until_touched: bool,
    ) -> RigInputs<'_> {
        let mut found = RigInputs {
            playing: Vec::new(),
            driver: None,
            possible: Vec::new(),
            doubt: None,
            is_bounded: true,
        };
        // A node that is removed or paused takes all that is under it along, wherever that is placed.
        let nodes: BTreeSet<_> =
            rig.0.iter().map(|link| link.node).chain(self.scene.ancestry(shape)).collect();
        let players: BTreeSet<_> =
            nodes.iter().filter_map(|node| self.animators.get(node)).flatten().collect();
        if players.is_empty() && !rig.is_placed() && !self.has_tweens {
            return found;
        }
        // The scene that it is an instance of, or else its own area or body.
        let instance = self
            .scene
            .ancestry(shape)
            .find(|&it| it != 0 && !self.scene.nodes[it].scenes.is_empty());
        let thing = instance.or(self.scene.nodes[shape].parent).filter(|_| is_until_touched);
        for &player in players {
            self.add_animations(player, rig, &nodes, thing, &mut found);
        }
        for (by, playback, channel) in &self.scripted().channels {
            if rig.link_of(channel.node).is_some() {
                self.play(rig, *by, (*playback, channel), &mut found);
            }
        }
        self.add_scripts(rig, &mut found);
        found
    }

    fn play<'f>(&self, rig: &Rig, driver: usize, drive: Drive<'f>, found: &mut RigInputs<'f>) {
        let is_progress = |property| matches!(property, Property::Progress | Property::Ratio);
        let (node, property) = (drive.1.node, drive.1.property);
        let is_rival = |(_, other): &Drive| {
            other.node == node
                && (other.property == property
                    || is_progress(other.property) && is_progress(property))
        };
        let is_placed = rig.link_of(node).is_some_and(|link| rig.0[link].is_set_for_it(property));
        if is_placed || found.playing.iter().any(is_rival) {
            found.lose(driver, "is moved by two things at once".into());
        }
        if let Some(&pauser) = self.scene.ancestry(driver).find_map(|it| self.paused.get(&it)) {
            found.doubt(pauser, "moves only while it is not paused".into());
        }
        found.driver.get_or_insert(driver);
        found.playing.push(drive);
    }

    /// What scripts may have a player do at any time.
    fn acts_on(&self, player: usize) -> impl Iterator<Item = &LaterAct> {
        let has = move |name: &String| self.players[&player].iter().any(|it| it.name == *name);
        self.scripted().later.iter().filter(move |later| {
            match (later.target, &later.act) {
                (_, Act::Moves | Act::Advances) => false,
                (Some(target), _) => target == player,
                (None, Act::Plays(Some(name))) => has(name),
                // A script seldom reaches further than what is in its own scene, or beside it.
                (None, _) => self.is_within_reach(later.by, player),
            }
        })
    }

    fn is_within_reach(&self, script: usize, node: usize) -> bool {
        let nodes = &self.scene.nodes;
        node == script || nodes[node].owner == Some(script) || nodes[node].parent == Some(script)
    }

    fn add_animations<'f>(
        &'f self,
        player: usize,
        rig: &Rig,
        nodes: &BTreeSet<usize>,
        thing: Option<usize>,
        found: &mut RigInputs<'f>,
    ) {
        let (own, scripted, animations) =
            (&self.scene.nodes[player], self.scripted(), &self.players[&player]);
        let played = scripted.plays.get(&player).map(|(name, speed)| (name.as_str(), *speed));
        let is_active = own.flag("active").or(own.flag("playback_active")) != Some(false)
            && ["callback_mode_process", "playback_process_mode"]
                .iter()
                .all(|it| own.number(it) != Some(ANIMATION_PROCESS_MANUAL));
        let first = played
            .or(own.text("autoplay").map(|name| (name, 1.0)))
            .filter(|it| is_active && !it.0.is_empty());
        let scale = scripted.speed_scales.get(&player).copied();
        let scale =
            scale.or(own.number("speed_scale")).or(own.number("playback_speed")).unwrap_or(1.0);
        if let Some((name, _)) = first.filter(|it| {
            animations.iter().all(|own| own.name != it.0) && self.has_unread_files(player)
        }) {
            found.lose(player, format!("has an animation, `{name}`, that could not be read"));
        }

        let loops = |animation: &Animation| animation.playback.looping != Looping::None;
        let is_reaction =
            |later: &LaterAct| thing.is_some_and(|thing| self.is_under(later.by, thing));
        let acts: Vec<_> = self.acts_on(player).collect();
        let has_next = own.properties.keys().any(|key| key.starts_with("next/"));
        let master = self.masters.get(&player).copied().or(has_next.then_some(player));
        for animation in animations {
            let name = &animation.name;
            let speed = first.filter(|it| it.0 == name).map(|it| it.1 * scale);
            let could_play = |later: &LaterAct| match &later.act {
                _ if is_reaction(later) && !loops(animation) => false,
                Act::Plays(played) => played.as_ref().is_none_or(|played| played == name),
                _ => !is_active,
            };
            // Anything that is done to a player may cut short what it began with.
            let could_stop = |later: &LaterAct| speed.is_some() && !is_reaction(later);
            let by = acts.iter().find(|later| could_play(later) || could_stop(later));
            let meddler = master.or(by.map(|later| later.by));
            if speed.is_none() && meddler.is_none() {
                continue;
            }
            let playback = Playback { speed: speed.unwrap_or(1.0), ..animation.playback };
            let mut drives = Vec::new();
            for effect in &animation.effects {
                match effect {
                    TrackEffect::Moves(channel) if rig.link_of(channel.node).is_some() => {
                        drives.push((playback, channel))
                    }
                    TrackEffect::Displaces(node, why) if nodes.contains(node) => {
                        found.lose(player, why.clone())
                    }
                    TrackEffect::Switches(node, why) if nodes.contains(node) => {
                        found.doubt(player, why.clone())
                    }
                    _ => {}
                }
            }
            let is_idle = |(_, it): &Drive| {
                it.is_constant()
                    && (it.keys[0].value
                        - super::rig::numbers(&self.scene.nodes[it.node])[it.property as usize])
                        .abs()
                        < 1e-3
            };
            if let Some(meddler) = meddler.filter(|_| !drives.iter().all(is_idle)) {
                let who = match &*self.scene.nodes[meddler].class {
                    "AnimationTree" => "an AnimationTree",
                    _ if master.is_some() => "a signal or another animation",
                    _ => "a script",
                };
                found.doubt(
                    player,
                    format!("is moved by an animation, `{name}`, that {who} may start or stop"),
                );
                found
                    .possible
                    .push(drives.into_iter().map(|it| (animation.playback, it.1)).collect());
            } else if speed.is_some() {
                drives.into_iter().for_each(|drive| self.play(rig, player, drive, found));
            }
        }
    }

    /// Scripts that move the rig's nodes in ways that are not followed.
    fn add_scripts(&self, rig: &Rig, found: &mut RigInputs) {
        let is_moved = !found.playing.is_empty() || rig.is_placed();
        let later = self.scripted().later.iter().filter(|_| is_moved);
        for later in later.filter(|it| matches!(it.act, Act::Moves | Act::Advances)) {
            let is_meant = |link: &super::rig::RigLink| {
                let could_be = later.act == Act::Moves || link.follower.is_some();
                let is_near = || later.act == Act::Advances && self.is_under(link.node, later.by);
                could_be && later.target.map_or_else(is_near, |target| target == link.node)
            };
            if rig.0.iter().any(is_meant) {
                found.lose(later.by, "is moved by a script in a way that is not followed".into());
            }
        }
    }
}
