//! What a level holds for each type of player, and what it rewards anyone with.

use super::Basis::{Declared, Estimated, Measured, Proved};
use super::replayed::Replayed;
use super::{Fact, Navigation};
use crate::Review;
use levelproof_formats::{Chapter, Entry};
use levelproof_platform::{Blueprint, Level, Piece, Value};
use levelproof_push::Thing;
use serde::Serialize;

/// An empty list means that nothing was found for that type.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Players {
    /// Who plays to discover.
    pub explorer: Vec<Fact>,
    /// Who plays to master.
    pub achiever: Vec<Fact>,
    /// Who plays for company. These games have one player, so characters stand in for others.
    pub socializer: Vec<Fact>,
    /// Who plays to win against someone.
    pub competitor: Vec<Fact>,
}

fn listed<const N: usize>(facts: [Option<Fact>; N]) -> Vec<Fact> {
    facts.into_iter().flatten().collect()
}

fn questions(chapter: &Chapter) -> Option<Fact> {
    Declared.count("questions from a host", chapter.questions.len())
}

impl Players {
    /// Each type, with its name.
    pub fn types(&self) -> [(&'static str, &[Fact]); 4] {
        [
            ("Explorer", &self.explorer),
            ("Achiever", &self.achiever),
            ("Socializer", &self.socializer),
            ("Competitor", &self.competitor),
        ]
    }

    pub(super) fn of_push(entry: &Entry, review: &Review) -> Self {
        let count = |thing| entry.level.find(thing).count();
        let others = review.solutions.filter(|&all| all > 1);
        Self {
            explorer: listed([others.map(|all| Proved.fact("ways to win", all as f64))]),
            achiever: listed([review
                .proof
                .shortest()
                .map(|it| Proved.fact("moves in a perfect win", it))]),
            socializer: listed([
                Measured.count("characters to meet", count(Thing::Npc)),
                questions(&entry.chapter),
            ]),
            competitor: listed([Measured.count("enemies to beat", count(Thing::Enemy))]),
        }
    }

    pub(super) fn of_platform(route: &Replayed, way: &Navigation, chapter: &Chapter) -> Self {
        let plan = route.level.blueprint();
        let hidden = route.collected.iter().filter(|&&is_taken| !is_taken).count();
        let unread = plan.clues.len() - route.deeds(plan.clues.len(), Level::has_read).len();
        let paths = way
            .side_paths
            .iter()
            .flatten()
            .filter(|path| !path.trapped && (path.rejoins || path.rewarded));
        let sleepers = plan.clues.iter().filter(|clue| clue.is_dormant_watcher).count();
        Self {
            explorer: listed([
                Measured.count("pickups off the route", hidden),
                Measured.count("clues off the route", unread),
                Estimated.count("side paths worth taking", paths.count()),
            ]),
            achiever: listed([
                Measured.count("pickups", plan.pickups.len()),
                Measured.count("hard jumps", way.hard_jumps.len()),
            ]),
            socializer: listed([
                Measured.count("characters to meet", sleepers),
                questions(chapter),
            ]),
            competitor: listed([
                Measured.count("Watchers to outwit", plan.watchers.len()),
                Measured.count("enemies to get past", route.deadly_pieces().count()),
                Some(
                    Measured.fact("seconds to beat", route.seconds(route.states.len() - 1).ceil()),
                ),
            ]),
        }
    }
}

pub(super) fn push_rewards(entry: &Entry) -> Vec<Fact> {
    let hosts = entry.level.find(Thing::Npc).count();
    listed([Measured.count("characters to meet", hosts), questions(&entry.chapter)])
}

pub(super) fn platform_rewards(plan: &Blueprint, chapter: &Chapter) -> Vec<Fact> {
    let gives_ability =
        |piece: &&Piece| piece.values.iter().any(|(_, it)| matches!(it, Value::Gift(_)));
    listed([
        Measured.count("pickups", plan.pickups.len()),
        Measured.count("abilities to gain", plan.pieces.iter().filter(gives_ability).count()),
        Measured.count("glyphs to learn", plan.clues.len()),
        Measured.count("words to solve", plan.terminals.len()),
        questions(chapter),
    ])
}
