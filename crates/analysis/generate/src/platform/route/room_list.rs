//! From a strip's steps to the rooms that they ask for, in order.

use super::steps::Step;
use super::vocabulary::Word;
use crate::GenerateError;
use crate::platform::room_spec::{
    Climb, GrantedMove, Lighting, Opener, Origin, RoomKind, RoomSpec, ShaftSpec, Vertical,
};

/// The rooms of a strip, and a note for each thing that had to be added to make a level of it.
pub(crate) struct RoomList {
    pub(crate) specs: Vec<RoomSpec>,
    pub(crate) notes: Vec<String>,
    /// Whether the strip forbids the seed to add to its shape.
    pub(crate) is_straight: bool,
}

/// The rooms that a step's words name, before light and Watchers are seen to.
fn kinds(step: &Step, is_first: bool, lighting: Lighting) -> Vec<RoomKind> {
    use Word::*;
    let pieces = piece_kinds(step);
    // In `ladder climb`, `wall jump` or `dash through breakable`, the move is that of the piece.
    let belongs_to_piece = |word| {
        pieces.iter().any(|kind| match kind {
            RoomKind::Shaft(_)
            | RoomKind::Springs
            | RoomKind::Lift
            | RoomKind::Ramp { .. }
            | RoomKind::HighLedge => {
                matches!(word, Ascent | Descent | Jump)
            }
            RoomKind::Crumbling | RoomKind::Enemies { .. } => word == Jump,
            RoomKind::Pool => word == Crossing,
            _ => false,
        })
    };
    let has = |word| step.has(word) && !belongs_to_piece(word);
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
    let before = [
        (has(Checkpoint) && !is_first, RoomKind::Checkpoint),
        (has(Bay) && !has(Dash), RoomKind::Bay),
    ];
    let after = [
        (has(Ascent), RoomKind::Ascent),
        (has(Descent), RoomKind::Descent),
        (
            are_jumps || is_crossing,
            RoomKind::Jumps { are_few: !are_jumps, has_spikes: has(Spikes) },
        ),
        (has(Dash), RoomKind::Dash { has_platform: ends_dash }),
        (is_ferry, RoomKind::Ferry),
        (has_platform && !is_ferry && !ends_dash, RoomKind::Platforms { least, rise: has(Array) }),
        (has(Alcove), RoomKind::Alcove),
        (has(Split), RoomKind::SplitClues),
        (are_clues && !has(Split), RoomKind::Clues),
        (has(Clue) && !are_clues && !has(Split), RoomKind::Clue),
        (has(Terminal), RoomKind::Terminal),
        (has(Exit), RoomKind::Exit),
    ];
    [wanted(&before), pieces, wanted(&after)].concat()
}

fn wanted(kinds: &[(bool, RoomKind)]) -> Vec<RoomKind> {
    kinds.iter().filter_map(|&(is_wanted, kind)| is_wanted.then_some(kind)).collect()
}

/// The rooms for the pieces and shapes that a step names.
fn piece_kinds(step: &Step) -> Vec<RoomKind> {
    use Word::*;
    let has = |word| step.has(word);
    let has_wall_jump = has(Chimney) || has(Wall) && has(Jump) && !has(Breakable);
    let granted = match (has_wall_jump, has(Dash)) {
        (true, _) => GrantedMove::WallJump,
        (_, true) => GrantedMove::Dash,
        _ => GrantedMove::AirJump,
    };
    let has_air_jump = has(Double) && has(Jump) || has(Ability) && granted == GrantedMove::AirJump;
    let (goes_down, goes_up) = (has(Down) || has(Descent), has(Up) || has(Ascent));
    let way = goes_down.then_some(Vertical::Down).or(goes_up.then_some(Vertical::Up));
    let turns = (has(Turn) || has(Back) && !has(Loop) && !has(Door)).then_some(true);
    let shaft = |climb, way| RoomKind::Shaft(ShaftSpec { climb, way, turns, may_hide: false });
    let is_race = has(Timed) || has(Conveyor);
    let has_opener = has(Key) || has(Switch) || has(Relay);
    let lock = |opener| RoomKind::Loop { opener, has_door: has(Door) || opener.is_none() };
    let mut kinds = wanted(&[
        (has(Ability), RoomKind::Ability(granted)),
        (has_air_jump, RoomKind::HighLedge),
        (has(Fork), RoomKind::Fork),
        (has(Secret), RoomKind::Secret),
        (has(Key), lock(Some(Opener::Key))),
        (has(Switch) && !is_race, lock(Some(Opener::Switch))),
        (has(Relay), RoomKind::Loop { opener: Some(Opener::Relay), has_door: true }),
        (has(Loop) && !has_opener, lock(None)),
        (has(Door) && !has_opener && !has(Loop) && !has(Timed) && !has(Exit), RoomKind::Door),
        (is_race, RoomKind::Race { has_belt: has(Conveyor) }),
        (has(Breakable), RoomKind::Blocks),
        (has(Slope), RoomKind::Ramp { descends: goes_down }),
        (has(Water), RoomKind::Pool),
        (has(Crumble), RoomKind::Crumbling),
        (has(Enemy) || has(Enemies), RoomKind::Enemies { are_several: has(Enemies) }),
        (has(Spring), RoomKind::Springs),
        (has(Lift), RoomKind::Lift),
        (has(Ladder), shaft(Climb::Ladder, way.or(Some(Vertical::Up)))),
        (has_wall_jump, shaft(Climb::WallJump, Some(Vertical::Up))),
        (has(Portal), shaft(Climb::Portal, way)),
    ]);
    let has_shaft = kinds.iter().any(|kind| matches!(kind, RoomKind::Shaft(_)));
    let is_only_way = kinds.is_empty() && (has(Up) || has(Down)) && !has(Ascent) && !has(Descent);
    if !has_shaft && (turns.is_some() || is_only_way || has(Shaft) && kinds.is_empty()) {
        kinds.push(shaft(Climb::Ledges, way));
    }
    kinds
}

/// How many Watchers a step asks for.
fn watchers(step: &Step) -> usize {
    let named = step.count(Word::Watcher).max(2 * step.count(Word::Watchers));
    named.max(step.count(Word::Sightline).min(1))
}

/// The rooms of the step with this number, counted from 1.
fn specs(step: &Step, number: usize) -> Vec<RoomSpec> {
    let (light, shadow) = (step.has(Word::Light), step.has(Word::Shadow));
    let lighting = if step.has(Word::Alternating) || light && shadow {
        Lighting::Alternating
    } else if light || !shadow && (step.has(Word::Crossing) || step.has(Word::Dash)) {
        Lighting::Lit
    } else {
        Lighting::Dark
    };
    let origin = Origin::Step { number, text: step.text.clone() };
    let spec =
        |kind, is_watched| RoomSpec { lighting, is_watched, ..RoomSpec::new(kind, origin.clone()) };
    let mut left = watchers(step);
    let mut specs = Vec::new();
    for kind in kinds(step, number == 1, lighting) {
        let is_watched = left > 0 && kind.can_be_watched();
        left -= usize::from(is_watched);
        specs.push(spec(kind, is_watched));
    }
    let front =
        specs.iter().take_while(|it| matches!(it.kind, RoomKind::Checkpoint | RoomKind::Bay));
    let front = front.count();
    specs.splice(front..front, (0..left).map(|_| spec(RoomKind::Sightline, true)));
    if lighting != Lighting::Dark && !specs.iter().any(|it| it.kind.takes_light()) {
        specs.insert(front, spec(RoomKind::Bay, false));
    }
    if number == 1 {
        specs.insert(0, spec(RoomKind::Start, false));
    } else if specs.is_empty() {
        specs.push(spec(RoomKind::Alcove, false));
    }
    specs
}

impl RoomList {
    pub(crate) fn of(steps: &[Step]) -> Result<Self, GenerateError> {
        if let Some(early) = steps.iter().rev().skip(1).find(|step| step.has(Word::Exit)) {
            let message = format!("the route goes on after `{}`, where it is won", early.text);
            return Err(GenerateError::new(message).help("make the exit the last step"));
        }
        let is_straight = steps.iter().any(|step| step.has(Word::Straight));
        let mut room_list = Self { specs: Vec::new(), notes: Vec::new(), is_straight };
        let mut has_clues = false;
        for spec in steps.iter().zip(1..).flat_map(|(step, number)| specs(step, number)) {
            if spec.kind == RoomKind::Terminal && !has_clues {
                room_list.add(RoomKind::Clues, "clues were added before a terminal that had none");
            }
            has_clues = spec.kind.has_clues() || has_clues && spec.kind != RoomKind::Terminal;
            room_list.specs.push(spec);
        }
        let exit = room_list.specs.pop_if(|spec| spec.kind == RoomKind::Exit);
        if has_clues {
            room_list.add(RoomKind::Terminal, "a terminal was added for the last clues");
        }
        match exit {
            Some(exit) => room_list.specs.push(exit),
            None => room_list.add(RoomKind::Exit, "an exit was added at the end"),
        }
        room_list.pair_locks();
        let mut abilities = 0;
        for spec in &mut room_list.specs {
            spec.moveset = abilities;
            abilities += usize::from(matches!(spec.kind, RoomKind::Ability(_)));
        }
        Ok(room_list)
    }

    /// Gives each door the last key or switch before it, and each that is left over a partner in
    /// its own room.
    fn pair_locks(&mut self) {
        let (mut waiting, mut index) = (Vec::new(), 0);
        while let Some(kind) = self.specs.get(index).map(|spec| spec.kind) {
            let next = self.specs.get(index + 1).map(|spec| spec.kind);
            match (kind, next) {
                (RoomKind::Loop { has_door: false, .. }, _) => waiting.push(index),
                // `timed switch -> door` is one room, and so is `door -> key`.
                (RoomKind::Race { .. }, Some(RoomKind::Door)) if waiting.is_empty() => {
                    self.specs.remove(index + 1);
                }
                (RoomKind::Door, _) if waiting.pop().is_some() => {}
                (RoomKind::Door, Some(RoomKind::Loop { opener, has_door: false })) => {
                    self.specs[index].kind = RoomKind::Loop { opener, has_door: true };
                    self.specs.remove(index + 1);
                }
                (RoomKind::Door, _) => {
                    self.specs[index].kind =
                        RoomKind::Loop { opener: Some(Opener::Key), has_door: true };
                    self.notes.push("a key was added for a door that had none".to_owned());
                }
                _ => {}
            }
            index += 1;
        }
        for index in waiting {
            if let RoomKind::Loop { has_door, .. } = &mut self.specs[index].kind {
                *has_door = true;
                self.notes.push("a door was added for a key or switch that had none".to_owned());
            }
        }
    }

    fn add(&mut self, kind: RoomKind, note: &'static str) {
        self.specs.push(RoomSpec::new(kind, Origin::Added(note)));
        self.notes.push(note.to_owned());
    }

    pub(crate) fn watchers(&self) -> usize {
        self.specs.iter().filter(|spec| spec.is_watched).count()
    }
}
