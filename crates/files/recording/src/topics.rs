//! Finds the survey topics that a tester met in a session, and so can be asked about.

use crate::log::SessionLog;
use crate::playback::{PlaybackEvent, play_back};
use crate::recording::{Ending, Recording};
use crate::survey::SurveyTopic;
use levelproof_formats::Loaded;
use levelproof_platform::{Area, Level, Outcome, PlatformKind, State};
use std::sync::Arc;

/// How many tiles from a light platform a player must come to have met it.
const IN_SIGHT: i32 = 2;

/// Watches the playback of a platform session for the things that the survey asks about.
pub struct TopicTracker {
    /// The area around each platform that light makes solid.
    near_light_platforms: Vec<Area>,
    has_met_light_platform: bool,
    has_lost_charge: bool,
    has_gained_charge: bool,
    has_used_terminal: bool,
}

impl TopicTracker {
    /// A tracker that has seen nothing of a level yet.
    pub fn new(level: &Level) -> Self {
        let blueprint = level.blueprint();
        let reach = IN_SIGHT * blueprint.tile;
        let needs_light = |kind| matches!(kind, PlatformKind::Light | PlatformKind::Beam(_));
        let platforms = blueprint.platforms.iter().filter(|platform| needs_light(platform.kind));
        Self {
            near_light_platforms: platforms
                .map(|platform| platform.area.grown(reach, reach))
                .collect(),
            has_met_light_platform: false,
            has_lost_charge: false,
            has_gained_charge: false,
            has_used_terminal: false,
        }
    }

    /// Takes in an event of [`play_back`], which left the player in the state `now`.
    pub fn observe(&mut self, event: &PlaybackEvent, now: &State) {
        match *event {
            PlaybackEvent::Entered { centre, .. } if !self.has_met_light_platform => {
                self.has_met_light_platform =
                    self.near_light_platforms.iter().any(|area| area.contains(centre));
            }
            PlaybackEvent::Ticked { before, outcome: Outcome::Alive | Outcome::Won, .. } => {
                self.has_lost_charge |= now.charge() < before.charge();
                self.has_gained_charge |= now.charge() > before.charge();
            }
            PlaybackEvent::AtTerminal(..) => self.has_used_terminal = true,
            _ => {}
        }
    }

    /// The topics that have been met, in the order in which they are asked.
    pub fn topics(&self) -> Vec<SurveyTopic> {
        let all = [
            (SurveyTopic::Meter, self.has_lost_charge && self.has_gained_charge),
            (SurveyTopic::Anchors, self.has_met_light_platform),
            (SurveyTopic::Pause, self.has_used_terminal),
        ];
        all.into_iter().filter_map(|(topic, is_met)| is_met.then_some(topic)).collect()
    }
}

impl Recording {
    /// What the tester met in this session, and so can be asked about. `level` is the one that was
    /// played. Only a platform level has topics.
    pub fn topics(&self, level: &Loaded) -> Vec<SurveyTopic> {
        let (Loaded::Platform(entry), SessionLog::Platform(actions)) = (level, &self.log) else {
            return Vec::new();
        };
        let mut tracker = TopicTracker::new(&entry.level);
        let level = Arc::new(entry.level.clone());
        let end = play_back(&level, &self.resumed, actions, &mut |event, now| {
            tracker.observe(event, now)
        });
        // A level that was resumed after its win was not played at all.
        let ends_as_it_says =
            end.is_some_and(|end| end.run.is_won() == (self.ended == Ending::Won));
        if ends_as_it_says { tracker.topics() } else { Vec::new() }
    }
}
