//! What should be true of a design. It holds counts only, however many levels it is given.

mod judge;

use super::{Basis, Line, Standing, Study};
use crate::counted;
use judge::{self as test, Answer};
use levelproof_formats::Story;

/// How a line is settled.
enum Judge {
    /// By a test of each level, with what to say if all pass.
    Levels(fn(&Study) -> Answer, &'static str),
    /// The same, but only in a whole campaign.
    Campaign(fn(&Study) -> Answer, &'static str),
    /// By the tense share of all the levels together.
    Intensity,
    /// Not by a tool, with what to do instead.
    Person(&'static str),
}

const BEFORE: &str = "Before building";
const DURING: &str = "While building";
const AFTER: &str = "After building";
const ASK: &str = "Questions that no tool can answer";

#[rustfmt::skip]
const LINES: [(&str, &str, &str, Judge); 23] = [
    ("core-mechanic", BEFORE, "Each level turns on a mechanic",
        Judge::Levels(test::core_mechanic, "each is proved unbeatable without at least one")),
    ("duration", BEFORE, "Each level has a target length, and keeps to it",
        Judge::Levels(test::duration, "each estimate is within the declared range")),
    ("difficulty-target", BEFORE, "You know how hard it is meant to be",
        Judge::Person("Compare the estimates with what you had in mind.")),
    ("story", BEFORE, "Each level has a reason to be in the story",
        Judge::Person("Say in a sentence what would be lost without each.")),
    ("navigation", DURING, "The way on is easy to find",
        Judge::Levels(test::navigation, "no platform level has a long unmarked stretch, empty dead end or blind jump, and no puzzle has sealed floor")),
    ("signposting", DURING, "A sign means the same thing everywhere",
        Judge::Person("Look through the pictures for one shape or colour with two meanings.")),
    ("pacing", DURING, "Each level builds to its climax, with checkpoints near enough",
        Judge::Levels(test::pacing, "no climax is early, and no gap between checkpoints is over the target")),
    ("intensity", DURING, "Tension and rest are in the genre's proportion", Judge::Intensity),
    ("fairness", DURING, "The challenges are fair",
        Judge::Levels(test::fairness, "nothing was found by the rules on timing, sight and retries in platform levels, or on crowding in puzzles")),
    ("teaching", DURING, "Each mechanic is taught before it is tested",
        Judge::Campaign(test::teaching, "untaught-mechanic ran and found nothing")),
    ("curve", DURING, "Difficulty has no spike and no long plateau",
        Judge::Campaign(test::curve, "difficulty-spike and difficulty-plateau ran and found nothing")),
    ("playthroughs", AFTER, "People have played it through several times",
        Judge::Person("A search is not a player.")),
    ("new-players", AFTER, "Newcomers have said what they think",
        Judge::Person("Watch someone who has never seen it, and do not help.")),
    ("performance", AFTER, "It runs smoothly",
        Judge::Person("Play the busiest level on the slowest machine that you support.")),
    ("paths", AFTER, "Each level can be won, and no trap was found",
        Judge::Levels(test::paths, "each has a replayed win; a search for traps can miss one, and puzzles, which have undo, get none")),
    ("light-and-colour", ASK, "Do light and colour draw the eye the right way?",
        Judge::Person("Squint at each picture. The brightest thing should be where to go next.")),
    ("progress", ASK, "Can a player tell that they are getting somewhere?",
        Judge::Person("Stop a player halfway, and ask how much they think is left.")),
    ("storytelling", ASK, "Does the place tell a story without words?",
        Judge::Person("Ask a player who lived here, and what happened.")),
    ("social", ASK, "Do other people make it harder or easier?",
        Judge::Person("Only one player is simulated. Judge any co-operation or rivalry by playing.")),
    ("feel", ASK, "Do the camera, the character and the controls suit the levels?",
        Judge::Person("Note each place where a player blames the game, and not themselves.")),
    ("checkpoint-signs", ASK, "Does a checkpoint look like one, and feel earned?",
        Judge::Person("After a death, ask whether they came back where they expected.")),
    ("insight", ASK, "Does each puzzle have a moment when it clicks?",
        Judge::Person("Ask a player who has won to say what the trick was.")),
    ("access", ASK, "Can people with other hands, eyes and ears play it?",
        Judge::Person("Try it with the assists on, with the sound off, and in greyscale.")),
];

/// How many levels had some trouble, and the first few.
#[derive(Clone, Default)]
struct Tally {
    count: u64,
    examples: Vec<String>,
}

impl Tally {
    const MOST_EXAMPLES: usize = 3;

    fn add(&mut self, source: &str, why: &str) {
        self.count += 1;
        if self.examples.len() < Self::MOST_EXAMPLES {
            self.examples.push(format!("{source} ({why})"));
        }
    }

    fn told(&self) -> String {
        let rest = self.count - self.examples.len() as u64;
        self.examples.join("; ")
            + &if rest > 0 { format!("; and {rest} more") } else { String::new() }
    }
}

/// The checklist of some levels, as they come.
#[derive(Clone, Default)]
pub struct Checklist {
    levels: u64,
    /// For each line, the levels that fail it and those that it could not be checked on.
    tallies: [[Tally; 2]; LINES.len()],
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
        for ((.., judge), [failed, open]) in LINES.iter().zip(&mut self.tallies) {
            let answer = match judge {
                Judge::Levels(test, _) | Judge::Campaign(test, _) => test(study),
                Judge::Intensity => test::has_intensity_target(study),
                Judge::Person(_) => continue,
            };
            match answer {
                Answer::Yes => {}
                Answer::No(why) => failed.add(source, why),
                Answer::Open(why) => open.add(source, &why),
            }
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

    fn intensity(&self) -> (Standing, String) {
        let percent = |minutes: f64| (100.0 * minutes / self.minutes).round();
        let (share, [least, most]) = (percent(self.tense_minutes), self.tense_target.map(percent));
        let standing =
            if (least..=most).contains(&share) { Standing::Passed } else { Standing::Failed };
        (
            standing,
            format!("An estimated {share}% of play is tense, and the aim is {least} to {most}%."),
        )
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

    /// Each line as it now stands. There are none until a level has been given.
    pub fn lines(&self) -> Vec<Line> {
        let all = LINES.iter().zip(&self.tallies).filter(|_| self.levels > 0);
        let lines = all.map(|(&(id, group, text, ref judge), [failed, open])| {
            let (standing, evidence) = match judge {
                Judge::Person(hint) => {
                    (Standing::Person, format!("{hint}{}", self.background(id).unwrap_or_default()))
                }
                Judge::Campaign(..) if self.story_pages.is_none() => {
                    (Standing::Person, "Not checked: only a whole campaign has an order.".into())
                }
                _ if failed.count > 0 => (Standing::Failed, format!("Fails in {}.", failed.told())),
                _ if open.count > 0 => {
                    (Standing::Person, format!("Not checked in {}.", open.told()))
                }
                Judge::Intensity => self.intensity(),
                Judge::Levels(_, how) | Judge::Campaign(_, how) => (
                    Standing::Passed,
                    format!("Checked in {}: {how}.", counted(self.levels, "level")),
                ),
            };
            Line { id, group, text, standing, evidence }
        });
        lines.collect()
    }
}
