//! Checks a level that is written on one line, and replays what the findings say.

use levelproof_design::{Finding, PlatformReview, RULE_NAMES, check_platform};
use levelproof_formats::{Files, Loaded, PlatformEntry, Problem, Reader, Target};
use levelproof_platform::{Area, Cell, Inputs, Level, Limits, Outcome, Run, State, Verdict};
use std::path::Path;
use std::time::Duration;

pub const NO_DASH: &str = "movement.dash = false";

struct LevelFile<'a>(&'a str);

impl Files for LevelFile<'_> {
    fn bytes(&self, _: &Path) -> Result<Vec<u8>, Problem> {
        Ok(self.0.into())
    }
}

pub struct Checked {
    entry: Box<PlatformEntry>,
    pub review: PlatformReview,
}

pub struct Replay {
    /// After each tick.
    pub ticks: Vec<(State, Outcome)>,
    pub last: State,
    pub deaths: u32,
    pub is_won: bool,
}

/// `map` has `|` between its rows, and `#{3}` stands for `###`.
pub fn check(settings: &str, map: &str) -> Checked {
    check_file(&file(settings, map))
}

fn file(settings: &str, map: &str) -> String {
    let mut parts = map.split(['{', '}']);
    let mut rows = parts.next().unwrap().to_owned();
    while let Some(count) = parts.next() {
        let mark = rows.pop().unwrap();
        rows.extend(std::iter::repeat_n(mark, count.parse().unwrap()));
        rows += parts.next().unwrap();
    }
    format!("game = 'sunlight'\nmap = '''\n{}\n'''\n{settings}", rows.replace('|', "\n"))
}

pub fn check_file(text: &str) -> Checked {
    checked(entry(text))
}

fn entry(text: &str) -> Box<PlatformEntry> {
    let mut read = Reader::new(&LevelFile(text), &RULE_NAMES).read(&Target::new("a.toml", None));
    let Loaded::Platform(entry) = read.levels.remove(0).unwrap() else { panic!("a push level") };
    entry
}

fn checked(entry: Box<PlatformEntry>) -> Checked {
    let review = check_platform(&entry, &Limits::new(Duration::MAX));
    assert_eq!(review.skipped, []);
    Checked { entry, review }
}

impl Checked {
    pub fn level(&self) -> &Level {
        &self.entry.level
    }

    pub fn findings(&self, rule: &str) -> Vec<&Finding> {
        self.review.findings.iter().filter(|finding| finding.rule == rule).collect()
    }

    /// The rule gives one finding, at this column and row, with these words.
    #[track_caller]
    pub fn trips(&self, rule: &str, at: [usize; 2], words: &str) -> &Finding {
        let [finding] = self.findings(rule)[..] else { panic!("{:#?}", self.review.findings) };
        assert!(finding.message.contains(words), "{}", finding.message);
        assert_eq!([finding.at.column, finding.at.row], at, "{}", finding.message);
        assert!(finding.place.is_some() && !finding.fix.is_empty());
        finding
    }

    /// The level must be beatable, because most rules are silent on one that is not.
    #[track_caller]
    pub fn passes(&self, rule: &str) {
        assert_eq!(self.review.proof.verdict(), Verdict::Beatable, "{:?}", self.review.proof);
        assert_eq!(self.findings(rule), [] as [&Finding; 0]);
    }

    pub fn play(&self, inputs: &Inputs) -> Replay {
        let (mut run, mut ticks) = (Run::new(self.level()), Vec::new());
        run.play(inputs, |run, outcome| ticks.push((*run.state(), outcome)));
        Replay { ticks, last: *run.state(), deaths: run.deaths(), is_won: run.is_won() }
    }

    /// Plays a finding's inputs, and then some more.
    pub fn replay(&self, finding: &Finding, more: &str) -> Replay {
        self.play(&format!("{} {more}", finding.inputs.as_ref().unwrap()).parse().unwrap())
    }

    /// The finding's inputs leave the player standing in its cell.
    #[track_caller]
    pub fn assert_leads_there(&self, finding: &Finding) {
        let replay = self.replay(finding, "");
        let cell = Cell { column: finding.at.column, row: finding.at.row };
        assert_eq!(self.level().cell_of(&replay.last), cell);
        assert!(replay.last.is_grounded() && replay.deaths == 0);
    }

    pub fn touches(&self, replay: &Replay, area: Area) -> bool {
        replay.ticks.iter().any(|(state, _)| self.level().body(state).overlaps(area))
    }
}
