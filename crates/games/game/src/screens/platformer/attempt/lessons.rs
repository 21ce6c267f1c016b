//! The rules of a game with charge that nothing on the screen explains. Each is taught once, as it
//! first matters, so that a level needs no prompt for it.

use crate::campaign::LevelRef;
use crate::phrases::Phrase;
use crate::screens::platformer::control_names::with_controls;
use crate::ui::Context;
use levelproof_platform::{Area, Blueprint, Buttons, Movement, PlatformKind, State};
use levelproof_recording::Playthrough;

/// How near a thing must be for a lesson to be about it, in tiles across and down.
const NEAR: (i32, i32) = (6, 3);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Lesson {
    LightPlatform,
    BeamPlatform,
    DashCost,
    HighJump,
    Sparks,
}

impl Lesson {
    /// The most pressing first.
    const ALL: [Self; 5] =
        [Self::LightPlatform, Self::BeamPlatform, Self::Sparks, Self::DashCost, Self::HighJump];

    fn is_about(self, kind: PlatformKind) -> bool {
        matches!(
            (self, kind),
            (Self::LightPlatform, PlatformKind::Light)
                | (Self::BeamPlatform, PlatformKind::Beam(_))
        )
    }

    fn applies_to(self, blueprint: &Blueprint) -> bool {
        let has_charge = blueprint.movement.charge.is_some();
        match self {
            Self::LightPlatform | Self::BeamPlatform => {
                blueprint.platforms.iter().any(|platform| self.is_about(platform.kind))
            }
            Self::DashCost => {
                blueprint.movements().any(|movement| dash_percent(movement).is_some())
            }
            Self::HighJump => {
                has_charge
                    && blueprint.controller.is_none()
                    && blueprint.movement.jump_cut < Movement::UNCUT
            }
            Self::Sparks => {
                has_charge && !blueprint.pickups.is_empty() && !blueprint.needs_pickups()
            }
        }
    }

    pub(crate) fn words(self, playthrough: &Playthrough, context: &Context) -> String {
        match self {
            Self::LightPlatform => context.say(Phrase::LIGHT_PLATFORM_LESSON).to_owned(),
            Self::BeamPlatform => context.say(Phrase::BEAM_PLATFORM_LESSON).to_owned(),
            Self::DashCost => {
                let percent = dash_percent(playthrough.level.movement(playthrough.run.state()));
                context.say_with(Phrase::DASH_COST_LESSON, &[&percent.unwrap_or(0)])
            }
            Self::HighJump => with_controls(context.say(Phrase::HIGH_JUMP_LESSON), context),
            Self::Sparks => context.say(Phrase::SPARKS_LESSON).to_owned(),
        }
    }
}

/// The share of a full charge that a dash takes, if it takes any.
fn dash_percent(movement: &Movement) -> Option<i64> {
    let (cost, full) = (i64::from(movement.dash?.cost), i64::from(movement.charge?.full));
    Some((100 * cost + full / 2) / full.max(1)).filter(|&percent| percent > 0)
}

/// A lesson that has not been read in this attempt.
struct Unread {
    lesson: Lesson,
    /// Whether it is taught unasked. Otherwise it waits for a mistake that it would explain.
    is_new: bool,
    is_due: bool,
}

pub(crate) struct Lessons(Vec<Unread>);

impl Lessons {
    /// A lesson is new in the first level of a campaign that it applies to, until that level is
    /// won.
    pub(crate) fn new(level_ref: &LevelRef, blueprint: &Blueprint, was_won: bool) -> Self {
        let unread = |lesson: Lesson| {
            let came_earlier = (0..level_ref.index)
                .filter_map(|index| level_ref.campaign.playable(index).platform())
                .any(|entry| lesson.applies_to(entry.level.blueprint()));
            // A campaign that follows another can count on all but its platforms being known.
            let is_assumed = level_ref.campaign.story.levels_before > 0
                && !matches!(lesson, Lesson::LightPlatform | Lesson::BeamPlatform);
            // The dash is there from the start, but a campaign may leave it for a later level.
            let is_prompted = lesson == Lesson::DashCost
                && blueprint
                    .notes
                    .prompts
                    .iter()
                    .any(|prompt| prompt.text.get("en").contains("{dash}"));
            let is_new = !was_won && (is_prompted || !came_earlier && !is_assumed);
            Unread { lesson, is_new, is_due: false }
        };
        Self(Lesson::ALL.into_iter().filter(|it| it.applies_to(blueprint)).map(unread).collect())
    }

    /// Takes in a tick that the player lived through. `view` is the part of the level on the
    /// screen.
    pub(crate) fn follow(&mut self, playthrough: &Playthrough, before: &State, view: Area) {
        let (level, now, blueprint) =
            (&playthrough.level, playthrough.run.state(), playthrough.level.blueprint());
        let body = level.body(now);
        let near = body.grown(NEAR.0 * blueprint.tile, NEAR.1 * blueprint.tile).common(view);
        let is_pressed = |button| now.held().has(button) && !before.held().has(button);
        for Unread { lesson, is_new, is_due } in &mut self.0 {
            let platforms = || blueprint.platforms.iter().filter(|it| lesson.is_about(it.kind));
            match lesson {
                Lesson::LightPlatform | Lesson::BeamPlatform => {
                    let line = |area: Area| Area { bottom: area.top + 1, ..area };
                    let falls_through = platforms().any(|platform| {
                        line(platform.area).overlaps(body)
                            && level.body(before).bottom <= platform.area.top
                    });
                    let is_near = platforms().any(|platform| platform.area.overlaps(near));
                    *is_due = falls_through || is_near && (*is_new || *is_due);
                }
                Lesson::DashCost => {
                    let movement = level.movement(now);
                    let is_denied = movement.dash.is_some_and(|dash| before.charge() < dash.cost);
                    *is_due |= is_pressed(Buttons::DASH)
                        && dash_percent(movement).is_some()
                        && (*is_new || is_denied && !before.is_dashing());
                }
                Lesson::HighJump => *is_due |= *is_new && is_pressed(Buttons::JUMP),
                Lesson::Sparks => {
                    let mut sparks = blueprint.pickups.iter().zip(playthrough.run.collected());
                    *is_due |= *is_new
                        && sparks.any(|(&spark, &is_taken)| {
                            is_taken
                                || near.contains(spark.centre()) && !playthrough.is_hidden(spark)
                        });
                }
            }
        }
    }

    pub(crate) fn due(&self) -> Option<Lesson> {
        self.0.iter().find(|unread| unread.is_due).map(|unread| unread.lesson)
    }

    pub(crate) fn mark_read(&mut self, lesson: Lesson) {
        self.0.retain(|unread| unread.lesson != lesson);
    }
}
