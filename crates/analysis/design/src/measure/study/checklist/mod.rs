//! What should be true of a design. It holds counts only, however many levels it is given.

mod criteria;
mod item;
mod tally;

pub use item::{ChecklistItem, ItemStatus};

use super::{Basis, Study};
use crate::counted;
use criteria::Answer;
use levelproof_formats::Story;
use tally::Tally;

/// How an item of the checklist is settled.
enum Method {
    /// By a test that settles it for each level, with what to say if all pass.
    Levels(fn(&Study) -> Answer, &'static str),
    /// By looking for faults in each level, with what is looked for in platform levels and in puzzles.
    Search(fn(&Study) -> Answer, [&'static str; 2]),
    /// By looking for faults in the order of a whole campaign, with what is looked for.
    Campaign(fn(&Study) -> Answer, &'static str),
    /// By wins and traps. What is known of traps depends on the kind of level.
    Paths,
    /// By the tense share of all the levels together.
    Intensity,
    /// Not by a tool, with what to do instead.
    Person(&'static str),
}

const BEFORE: &str = "Before building";
const DURING: &str = "While building";
const AFTER: &str = "After building";
const ASK: &str = "Questions that no tool can answer";

/// Each item's id, heading, text and method.
#[rustfmt::skip]
const ITEMS: [(&str, &str, &str, Method); 23] = [
    ("core-mechanic", BEFORE, "Each level turns on a mechanic",
        Method::Levels(criteria::core_mechanic, "each is proved unbeatable without at least one")),
    ("duration", BEFORE, "Each level has a target length, and keeps to it",
        Method::Levels(criteria::duration, "each estimate is within the declared range")),
    ("difficulty-target", BEFORE, "You know how hard it is meant to be",
        Method::Person("Compare the estimates with what you had in mind.")),
    ("story", BEFORE, "Each level has a reason to be in the story",
        Method::Person("Say in a sentence what would be lost without each.")),
    ("navigation", DURING, "The way on is easy to find",
        Method::Search(criteria::navigation, ["long unmarked stretches, empty dead ends and blind jumps, along one route", "sealed floor"])),
    ("signposting", DURING, "A sign means the same thing everywhere",
        Method::Person("Look through the pictures for one shape or colour with two meanings.")),
    ("pacing", DURING, "Each level builds to its climax, and no death undoes too much",
        Method::Search(criteria::pacing, ["an early climax and too long a stretch to play again, along one route", ""])),
    ("intensity", DURING, "Tension and rest are in the genre's proportion", Method::Intensity),
    ("fairness", DURING, "The challenges are fair",
        Method::Search(criteria::fairness, ["faults of timing, sight and retries, along one route", "too many pieces to keep track of"])),
    ("teaching", DURING, "Each mechanic is taught before it is tested",
        Method::Campaign(criteria::teaching, "a mechanic that the routes test before they teach it")),
    ("curve", DURING, "Difficulty has no spike and no long plateau",
        Method::Campaign(criteria::curve, "a spike or a plateau in the estimated difficulty")),
    ("playthroughs", AFTER, "People have played it through several times",
        Method::Person("A search is not a player.")),
    ("new-players", AFTER, "Newcomers have said what they think",
        Method::Person("Watch someone who has never seen it, and do not help.")),
    ("performance", AFTER, "It runs smoothly",
        Method::Person("Play the busiest level on the slowest machine that you support.")),
    ("paths", AFTER, "Each level can be won, and has no trap", Method::Paths),
    ("light-and-colour", ASK, "Do light and colour draw the eye the right way?",
        Method::Person("Squint at each picture. The brightest thing should be where to go next.")),
    ("progress", ASK, "Can a player tell that they are getting somewhere?",
        Method::Person("Stop a player halfway, and ask how much they think is left.")),
    ("storytelling", ASK, "Does the place tell a story without words?",
        Method::Person("Ask a player who lived here, and what happened.")),
    ("social", ASK, "Do other people make it harder or easier?",
        Method::Person("Only one player is simulated. Judge any co-operation or rivalry by playing.")),
    ("feel", ASK, "Do the camera, the character and the controls suit the levels?",
        Method::Person("Note each place where a player blames the game, and not themselves.")),
    ("checkpoint-signs", ASK, "Does a checkpoint look like one, and feel earned?",
        Method::Person("After a death, ask whether they came back where they expected.")),
    ("insight", ASK, "Does each puzzle have a moment when it clicks?",
        Method::Person("Ask a player who has won to say what the trick was.")),
    ("access", ASK, "Can people with other hands, eyes and ears play it?",
        Method::Person("Try it with the assists on, with the sound off, and in greyscale.")),
];

/// The checklist of some levels, as they come.
#[derive(Clone, Default)]
pub struct Checklist {
    levels: u64,
    puzzles: u64,
    /// The plans that are proved to have a win and no trap.
    sound_plans: u64,
    /// For each item, the levels that fail it and those that it could not be checked on.
    tallies: [Tally; ITEMS.len()],
    /// The pages of story, in a campaign.
    story_pages: Option<usize>,
    scores: Option<[f64; 2]>,
    minutes: f64,
    tense_minutes: f64,
    /// The sum of each level's least and most tense minutes.
    tense_target: [f64; 2],
}

impl Checklist {
    pub(super) fn of_campaign(story: &Story) -> Self {
        Self { story_pages: Some(story.opening.len() + story.ending.len()), ..Self::default() }
    }

    /// Takes in a level. One that could not be read has a default `Study`.
    pub fn add(&mut self, source: &str, study: &Study) {
        self.levels += 1;
        self.puzzles += u64::from(study.record.is_puzzle);
        self.sound_plans += u64::from(study.record.is_sound);
        for ((.., method), tally) in ITEMS.iter().zip(&mut self.tallies) {
            let answer = match method {
                Method::Levels(test, _) | Method::Search(test, _) | Method::Campaign(test, _) => {
                    test(study)
                }
                Method::Paths => criteria::paths(study),
                Method::Intensity => criteria::has_intensity_target(study),
                Method::Person(_) => continue,
            };
            tally.add(source, answer);
        }
        if let Some(score) = study.score() {
            let [least, most] = self.scores.unwrap_or([score; 2]);
            self.scores = Some([least.min(score), most.max(score)]);
        }
        if let Some(pacing) = &study.pacing {
            let (minutes, target) =
                (pacing.minutes.figure.value, pacing.high_share.target.unwrap_or_default());
            self.minutes += minutes;
            self.tense_minutes += minutes * pacing.high_share.figure.value;
            self.tense_target = [0, 1].map(|end| self.tense_target[end] + minutes * target[end]);
        }
    }

    fn intensity(&self) -> (ItemStatus, String) {
        let percent = |minutes: f64| (100.0 * minutes / self.minutes).round();
        let (share, [least, most]) = (percent(self.tense_minutes), self.tense_target.map(percent));
        let standing =
            if (least..=most).contains(&share) { ItemStatus::Passed } else { ItemStatus::Failed };
        (
            standing,
            format!("An estimated {share}% of play is tense, and the aim is {least} to {most}%."),
        )
    }

    fn none_found(&self, sought: &str) -> (ItemStatus, String) {
        (
            ItemStatus::NoneFound,
            format!("Looked in {} for {sought}.", counted(self.levels, "level")),
        )
    }

    /// When every level has a win, and no trap was found.
    fn paths(&self) -> (ItemStatus, String) {
        if self.sound_plans == self.levels {
            (ItemStatus::Passed, "Both are proved.".into())
        } else if self.puzzles == self.levels {
            (ItemStatus::Passed, "Each has a win that was replayed.".into())
        } else {
            let evidence =
                "Each has a win that was replayed, but the search for traps can miss one.";
            (ItemStatus::NoneFound, evidence.into())
        }
    }

    /// What a person might want to know before answering.
    fn background(&self, id: &str) -> Option<String> {
        match id {
            "difficulty-target" => self.scores.map(|[least, most]| {
                format!(" They run from {least:.1} to {most:.1} ({}).", Basis::Estimated.name())
            }),
            "story" => self.story_pages.map(|pages| {
                format!(" The opening and ending have {}.", counted(pages as u64, "page"))
            }),
            _ => None,
        }
    }

    /// Each item as it now stands. There are none until a level has been given.
    pub fn items(&self) -> Vec<ChecklistItem> {
        let all = ITEMS.iter().zip(&self.tallies).filter(|_| self.levels > 0);
        let lines = all.map(|(&(id, group, text, ref method), tally)| {
            let (standing, evidence) = match method {
                Method::Person(hint) => (
                    ItemStatus::NotChecked,
                    format!("{hint}{}", self.background(id).unwrap_or_default()),
                ),
                Method::Campaign(..) if self.story_pages.is_none() => (
                    ItemStatus::NotChecked,
                    "Not checked: only a whole campaign has an order.".into(),
                ),
                _ if let Some(failures) = tally.failures() => (ItemStatus::Failed, failures),
                _ if let Some(gaps) = tally.gaps() => (ItemStatus::NotChecked, gaps),
                Method::Intensity => self.intensity(),
                Method::Paths => self.paths(),
                Method::Campaign(_, sought) => self.none_found(sought),
                Method::Search(_, [in_platform, in_puzzle]) => {
                    self.none_found(&match self.puzzles {
                        0 => (*in_platform).to_owned(),
                        puzzles if puzzles == self.levels => (*in_puzzle).to_owned(),
                        _ => format!("{in_platform}, and in puzzles for {in_puzzle}"),
                    })
                }
                Method::Levels(_, how) => (
                    ItemStatus::Passed,
                    format!("Checked in {}: {how}.", counted(self.levels, "level")),
                ),
            };
            // A wrong move may lose any puzzle, so none is searched for traps, and nothing is claimed.
            let is_of_wins = matches!(method, Method::Paths) && self.puzzles == self.levels;
            let text = if is_of_wins { "Each level can be won" } else { text };
            ChecklistItem {
                id,
                group,
                text,
                standing,
                evidence,
                is_question: matches!(method, Method::Person(_)),
            }
        });
        lines.collect()
    }
}
