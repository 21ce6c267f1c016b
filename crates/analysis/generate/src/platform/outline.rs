//! From a strip's steps to the rooms that they ask for, in order.

use super::scene::{self, Climb, Gift, Kind, Lighting, Opener, Scene, Vertical};
use super::words::{Step, Word};
use crate::Unmet;

/// The rooms, and what was added to the strip to make a level of it.
pub(super) struct Outline {
    pub(super) scenes: Vec<Scene>,
    pub(super) notes: Vec<String>,
    /// Whether the strip forbids the seed to add to its shape.
    pub(super) is_straight: bool,
}

/// The rooms that a step's words name, before light and Watchers are seen to.
fn kinds(step: &Step, is_first: bool, lighting: Lighting) -> Vec<Kind> {
    use Word::*;
    let pieces = piece_kinds(step);
    // In `ladder climb`, `wall jump` or `dash through breakable`, the move is that of the piece.
    let is_spent = |word| {
        pieces.iter().any(|kind| match kind {
            Kind::Shaft(_) | Kind::Springs | Kind::Lift | Kind::Ramp { .. } | Kind::HighLedge => {
                matches!(word, Ascent | Descent | Jump)
            }
            Kind::Crumbling | Kind::Enemies { .. } => word == Jump,
            Kind::Pool => word == Crossing,
            _ => false,
        })
    };
    let has = |word| step.has(word) && !is_spent(word);
    let several = has(Platforms) || step.count(Platform) > 1;
    let has_platform = has(Platform) || several || has(Array) || has(Moving);
    // A light platform holds nobody in shadow, so there a moving one stands in for it.
    let is_dark = has(Shadow) && lighting == Lighting::Dark && watchers(step) == 0 && !has(Dash);
    let is_ferry = has(Moving) || has_platform && is_dark && !has(Array);
    let ends_dash = has(Dash) && has(Platform) && !several && !has(Array) && !is_ferry;
    let least = if has(Array) { 3 } else { 1 + i32::from(several || watchers(step) > 0) };
    let are_jumps = has(Jump) && !has(Dash) && !has_platform || has(Spikes);
    let is_crossing = has(Crossing) && !has(Dash) && !has_platform;
    let are_clues = has(Clues) || step.count(Clue) > 1 || has(Clue) && has(Route);
    let before =
        [(has(Checkpoint) && !is_first, Kind::Checkpoint), (has(Bay) && !has(Dash), Kind::Bay)];
    let after = [
        (has(Ascent), Kind::Ascent),
        (has(Descent), Kind::Descent),
        (are_jumps || is_crossing, Kind::Jumps { are_few: !are_jumps, has_spikes: has(Spikes) }),
        (has(Dash), Kind::Dash { has_platform: ends_dash }),
        (is_ferry, Kind::Ferry),
        (has_platform && !is_ferry && !ends_dash, Kind::Platforms { least, rise: has(Array) }),
        (has(Alcove), Kind::Alcove),
        (has(Split), Kind::SplitClues),
        (are_clues && !has(Split), Kind::Clues),
        (has(Clue) && !are_clues && !has(Split), Kind::Clue),
        (has(Terminal), Kind::Terminal),
        (has(Exit), Kind::Exit),
    ];
    [wanted(&before), pieces, wanted(&after)].concat()
}

fn wanted(kinds: &[(bool, Kind)]) -> Vec<Kind> {
    kinds.iter().filter_map(|&(is_wanted, kind)| is_wanted.then_some(kind)).collect()
}

/// The rooms for the pieces and shapes that a step names.
fn piece_kinds(step: &Step) -> Vec<Kind> {
    use Word::*;
    let has = |word| step.has(word);
    let has_wall_jump = has(Chimney) || has(Wall) && has(Jump) && !has(Breakable);
    let gift = match (has_wall_jump, has(Dash)) {
        (true, _) => Gift::WallJump,
        (_, true) => Gift::Dash,
        _ => Gift::AirJump,
    };
    let has_air_jump = has(Double) && has(Jump) || has(Ability) && gift == Gift::AirJump;
    let (goes_down, goes_up) = (has(Down) || has(Descent), has(Up) || has(Ascent));
    let way = goes_down.then_some(Vertical::Down).or(goes_up.then_some(Vertical::Up));
    let turns = (has(Turn) || has(Back) && !has(Loop) && !has(Door)).then_some(true);
    let shaft = |climb, way| Kind::Shaft(scene::Shaft { climb, way, turns, may_hide: false });
    let is_race = has(Timed) || has(Conveyor);
    let has_opener = has(Key) || has(Switch) || has(Relay);
    let lock = |opener| Kind::Loop { opener, has_door: has(Door) || opener.is_none() };
    let mut kinds = wanted(&[
        (has(Ability), Kind::Ability(gift)),
        (has_air_jump, Kind::HighLedge),
        (has(Fork), Kind::Fork),
        (has(Secret), Kind::Secret),
        (has(Key), lock(Some(Opener::Key))),
        (has(Switch) && !is_race, lock(Some(Opener::Switch))),
        (has(Relay), Kind::Loop { opener: Some(Opener::Relay), has_door: true }),
        (has(Loop) && !has_opener, lock(None)),
        (has(Door) && !has_opener && !has(Loop) && !has(Timed) && !has(Exit), Kind::Door),
        (is_race, Kind::Race { has_belt: has(Conveyor) }),
        (has(Breakable), Kind::Blocks),
        (has(Slope), Kind::Ramp { descends: goes_down }),
        (has(Water), Kind::Pool),
        (has(Crumble), Kind::Crumbling),
        (has(Enemy) || has(Enemies), Kind::Enemies { are_several: has(Enemies) }),
        (has(Spring), Kind::Springs),
        (has(Lift), Kind::Lift),
        (has(Ladder), shaft(Climb::Ladder, way.or(Some(Vertical::Up)))),
        (has_wall_jump, shaft(Climb::WallJump, Some(Vertical::Up))),
        (has(Portal), shaft(Climb::Portal, way)),
    ]);
    let has_shaft = kinds.iter().any(|kind| matches!(kind, Kind::Shaft(_)));
    let is_only_way = kinds.is_empty() && (has(Up) || has(Down)) && !has(Ascent) && !has(Descent);
    if !has_shaft && (turns.is_some() || is_only_way || has(Shaft) && kinds.is_empty()) {
        kinds.push(shaft(Climb::Ledges, way));
    }
    kinds
}

fn watchers(step: &Step) -> usize {
    let named = step.count(Word::Watcher).max(2 * step.count(Word::Watchers));
    named.max(step.count(Word::Sightline).min(1))
}

fn scenes(step: &Step, number: usize) -> Vec<Scene> {
    let (light, shadow) = (step.has(Word::Light), step.has(Word::Shadow));
    let lighting = if step.has(Word::Alternating) || light && shadow {
        Lighting::Alternating
    } else if light || !shadow && (step.has(Word::Crossing) || step.has(Word::Dash)) {
        Lighting::Lit
    } else {
        Lighting::Dark
    };
    let reason = format!("Step {number}: {}", step.text);
    let scene =
        |kind, is_watched| Scene { lighting, is_watched, ..Scene::added(kind, reason.clone()) };
    let mut left = watchers(step);
    let mut scenes = Vec::new();
    for kind in kinds(step, number == 1, lighting) {
        let is_watched = left > 0 && kind.can_be_watched();
        left -= usize::from(is_watched);
        scenes.push(scene(kind, is_watched));
    }
    let front = scenes.iter().take_while(|it| matches!(it.kind, Kind::Checkpoint | Kind::Bay));
    let front = front.count();
    scenes.splice(front..front, (0..left).map(|_| scene(Kind::Sightline, true)));
    if lighting != Lighting::Dark && !scenes.iter().any(|it| it.kind.takes_light()) {
        scenes.insert(front, scene(Kind::Bay, false));
    }
    if number == 1 {
        scenes.insert(0, scene(Kind::Start, false));
    } else if scenes.is_empty() {
        scenes.push(scene(Kind::Alcove, false));
    }
    scenes
}

impl Outline {
    pub(super) fn of(steps: &[Step]) -> Result<Self, Unmet> {
        if let Some(early) = steps.iter().rev().skip(1).find(|step| step.has(Word::Exit)) {
            let message = format!("the route goes on after `{}`, where it is won", early.text);
            return Err(Unmet::new(message).help("make the exit the last step"));
        }
        let is_straight = steps.iter().any(|step| step.has(Word::Straight));
        let mut outline = Self { scenes: Vec::new(), notes: Vec::new(), is_straight };
        let mut has_clues = false;
        for scene in steps.iter().zip(1..).flat_map(|(step, number)| scenes(step, number)) {
            if scene.kind == Kind::Terminal && !has_clues {
                outline.add(Kind::Clues, "clues were added before a terminal that had none");
            }
            has_clues = scene.kind.has_clues() || has_clues && scene.kind != Kind::Terminal;
            outline.scenes.push(scene);
        }
        let exit = outline.scenes.pop_if(|scene| scene.kind == Kind::Exit);
        if has_clues {
            outline.add(Kind::Terminal, "a terminal was added for the last clues");
        }
        match exit {
            Some(exit) => outline.scenes.push(exit),
            None => outline.add(Kind::Exit, "an exit was added at the end"),
        }
        outline.pair_locks();
        let mut abilities = 0;
        for scene in &mut outline.scenes {
            scene.moveset = abilities;
            abilities += usize::from(matches!(scene.kind, Kind::Ability(_)));
        }
        Ok(outline)
    }

    /// Gives each door the last key or switch before it, and each that is left over a partner in
    /// its own room.
    fn pair_locks(&mut self) {
        let (mut waiting, mut index) = (Vec::new(), 0);
        while let Some(kind) = self.scenes.get(index).map(|scene| scene.kind) {
            let next = self.scenes.get(index + 1).map(|scene| scene.kind);
            match (kind, next) {
                (Kind::Loop { has_door: false, .. }, _) => waiting.push(index),
                // `timed switch -> door` is one room, and so is `door -> key`.
                (Kind::Race { .. }, Some(Kind::Door)) if waiting.is_empty() => {
                    self.scenes.remove(index + 1);
                }
                (Kind::Door, _) if waiting.pop().is_some() => {}
                (Kind::Door, Some(Kind::Loop { opener, has_door: false })) => {
                    self.scenes[index].kind = Kind::Loop { opener, has_door: true };
                    self.scenes.remove(index + 1);
                }
                (Kind::Door, _) => {
                    self.scenes[index].kind =
                        Kind::Loop { opener: Some(Opener::Key), has_door: true };
                    self.notes.push("a key was added for a door that had none".to_owned());
                }
                _ => {}
            }
            index += 1;
        }
        for index in waiting {
            if let Kind::Loop { has_door, .. } = &mut self.scenes[index].kind {
                *has_door = true;
                self.notes.push("a door was added for a key or switch that had none".to_owned());
            }
        }
    }

    fn add(&mut self, kind: Kind, note: &str) {
        let reason = format!("Not in the strip: {note}");
        self.scenes.push(Scene::added(kind, reason));
        self.notes.push(note.to_owned());
    }

    pub(super) fn watchers(&self) -> usize {
        self.scenes.iter().filter(|scene| scene.is_watched).count()
    }
}
