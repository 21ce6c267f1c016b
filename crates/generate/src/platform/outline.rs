//! From a strip's steps to the rooms that they ask for, in order.

use super::words::{Step, Word};
use crate::Unmet;

/// How a room is lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lighting {
    Dark,
    Lit,
    Alternating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Start,
    Checkpoint,
    Bay,
    Alcove,
    Sightline,
    Jumps { are_few: bool, has_spikes: bool },
    Dash { has_platform: bool },
    Platforms { least: i32, rise: bool },
    Ferry,
    Ascent,
    Descent,
    Clue,
    Clues,
    SplitClues,
    Terminal,
    Exit,
}

/// One room to be built.
#[derive(Clone, Debug)]
pub(super) struct Scene {
    pub(super) kind: Kind,
    pub(super) lighting: Lighting,
    pub(super) is_watched: bool,
    /// The step that asked for it, or why it was added.
    pub(super) reason: String,
}

/// The rooms, and what was added to the strip to make a level of it.
pub(super) struct Outline {
    pub(super) scenes: Vec<Scene>,
    pub(super) notes: Vec<String>,
}

impl Kind {
    pub(super) fn has_clues(self) -> bool {
        matches!(self, Self::Clue | Self::Clues | Self::SplitClues)
    }

    fn can_be_watched(self) -> bool {
        use Kind::*;
        matches!(
            self,
            Jumps { .. } | Dash { .. } | Platforms { .. } | Ascent | Descent | Clue | Clues
        )
    }

    /// Whether the player is sure to be lit in it, when its step asks for light.
    fn takes_light(self) -> bool {
        !matches!(self, Self::Start | Self::Checkpoint | Self::Alcove | Self::Terminal)
    }
}

/// The rooms that a step's words name, before light and Watchers are seen to.
fn kinds(step: &Step, is_first: bool, lighting: Lighting) -> Vec<Kind> {
    use Word::*;
    let has = |word| step.has(word);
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
    let wanted = [
        (has(Checkpoint) && !is_first, Kind::Checkpoint),
        (has(Bay) && !has(Dash), Kind::Bay),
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
    wanted.into_iter().filter_map(|(is_wanted, kind)| is_wanted.then_some(kind)).collect()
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
    let scene = |kind, is_watched| Scene { kind, lighting, is_watched, reason: reason.clone() };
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
        let mut outline = Self { scenes: Vec::new(), notes: Vec::new() };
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
        Ok(outline)
    }

    fn add(&mut self, kind: Kind, note: &str) {
        let reason = format!("Not in the strip: {note}");
        self.scenes.push(Scene { kind, lighting: Lighting::Dark, is_watched: false, reason });
        self.notes.push(note.to_owned());
    }

    pub(super) fn watchers(&self) -> usize {
        self.scenes.iter().filter(|scene| scene.is_watched).count()
    }

    pub(super) fn has_dash(&self) -> bool {
        self.scenes.iter().any(|scene| matches!(scene.kind, Kind::Dash { .. }))
    }
}
