//! Measures levels that are written on one line.

use levelproof_design::study::{Campaign, CampaignStudy, Lesson, Study};
use levelproof_design::{Finding, PlatformReview, RULE_NAMES, Skipped, check, check_platform};
use levelproof_formats::{Collection, Files, Loaded, Problem, Reader, Target};
use levelproof_platform::{Inputs, Limits, Run, Stop, jumps};
use std::path::Path;
use std::time::Duration;

pub const DITCH: &str = ".|.|.|.@.........X|####...#####|############";
pub const PIT: &str = ".|.|.|.@.........X|####...#####|####...#####";
pub const FLAT: &str = ".|.|.|.@.........X|############";
/// Won in 5 moves, of which one opens the lock.
pub const LOCKED: &str = "#########|#@.k.L.N#|#########";

/// `map` has `|` between its rows, and `#{3}` stands for `###`.
pub fn level(game: &str, map: &str, settings: &str) -> String {
    let mut parts = map.split(['{', '}']);
    let mut rows = parts.next().unwrap().to_owned();
    while let Some(count) = parts.next() {
        let mark = rows.pop().unwrap();
        rows.extend(std::iter::repeat_n(mark, count.parse().unwrap()));
        rows += parts.next().unwrap();
    }
    format!("game = '{game}'\nmap = '''\n{}\n'''\n{settings}\n", rows.replace('|', "\n"))
}

pub fn jumper(map: &str) -> String {
    level("jumper", map, "")
}

/// Each file is named by its index.
struct Numbered(Vec<String>);

impl Files for Numbered {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        let index: usize = path.file_stem().unwrap().to_str().unwrap().parse().unwrap();
        Ok(self.0[index].clone().into())
    }
}

fn read(files: Vec<String>) -> Collection {
    Reader::new(&Numbered(files), &RULE_NAMES).read(&Target::new("0.toml", None))
}

fn measure(level: &Loaded, time: Duration) -> Study {
    let limits = Limits::new(time);
    if let Loaded::Platform(entry) = level {
        return Study::of_platform(entry, &check_platform(entry, &limits));
    }
    let entry = level.clone().into_push().unwrap();
    Study::of_push(&entry, &check(&entry, &limits))
}

pub fn study_within(text: &str, time: Duration) -> Study {
    measure(&read(vec![text.into()]).levels.remove(0).unwrap(), time)
}

pub fn study(text: &str) -> Study {
    study_within(text, Duration::MAX)
}

pub fn reviewed(text: &str) -> (PlatformReview, Study) {
    let level = read(vec![text.into()]).levels.remove(0).unwrap();
    let Loaded::Platform(entry) = level else { panic!("not a platform level") };
    let review = check_platform(&entry, &Limits::new(Duration::MAX));
    let study = Study::of_platform(&entry, &review);
    (review, study)
}

/// Measures a platform level after a change to what its check found.
pub fn study_altered(text: &str, alter: impl FnOnce(&mut PlatformReview)) -> Study {
    let level = read(vec![text.into()]).levels.remove(0).unwrap();
    let Loaded::Platform(entry) = level else { panic!("not a platform level") };
    let mut review = check_platform(&entry, &Limits::new(Duration::MAX));
    alter(&mut review);
    Study::of_platform(&entry, &review)
}

/// As if its check had stopped between the win and the route.
pub fn study_cut_short(text: &str, stop: Stop) -> Study {
    study_altered(text, |review| {
        review.route = None;
        review.skipped.push(Skipped { what: "jumps", stop, is_error: false });
    })
}

/// Measures a platform level along inputs that win it, in place of the prover's.
pub fn study_of_route(text: &str, inputs: &str) -> Study {
    let level = read(vec![text.into()]).levels.remove(0).unwrap();
    let Loaded::Platform(entry) = level else { panic!("not a platform level") };
    let inputs: Inputs = inputs.parse().unwrap();
    let mut run = Run::new(&entry.level);
    run.play(&inputs, |_, _| ());
    assert!(run.is_won() && run.deaths() == 0, "{text}");
    let (inputs, limits) = (inputs.first(run.ticks()), Limits::new(Duration::ZERO));
    let mut review = check_platform(&entry, &limits);
    review.jumps = jumps(&entry.level, &inputs, &limits);
    review.route = Some(inputs);
    Study::of_platform(&entry, &review)
}

#[track_caller]
pub fn lesson<'a>(study: &'a Study, mechanic: &str) -> &'a Lesson {
    study.teaching.iter().find(|lesson| lesson.mechanic == mechanic).expect(mechanic)
}

pub fn topics(study: &Study) -> Vec<&str> {
    study.advice.iter().map(|advice| advice.topic).collect()
}

pub struct Judged {
    /// Each with its level's number.
    pub findings: Vec<(usize, Finding)>,
    pub skipped: Vec<(usize, &'static str)>,
    pub whole: CampaignStudy,
}

/// `keys` go in each `[[levels]]` table. `scores`, if any, replace the levels' difficulties.
pub fn campaign(levels: &[String], keys: &str, scores: &[f64]) -> Judged {
    let list =
        (1..=levels.len()).map(|index| format!("[[levels]]\nfile = '{index}.toml'\n{keys}\n"));
    let all = read([&[list.collect()], levels].concat());
    let mut campaign = Campaign::new("0.toml".into(), all.story.as_ref().unwrap());
    let (mut findings, mut skipped) = (Vec::new(), Vec::new());
    for (number, level) in (1..).zip(all.levels) {
        let level = level.unwrap();
        let mut study = measure(&level, Duration::MAX);
        if let Some((difficulty, &score)) = study.difficulty.as_mut().zip(scores.get(number - 1)) {
            difficulty.score.value = score;
        }
        let (found, unrun) = campaign.add(&level, &study);
        findings.extend(found.into_iter().map(|finding| (number, finding)));
        skipped.extend(unrun.into_iter().map(|rule| (number, rule)));
    }
    Judged { findings, skipped, whole: campaign.finish() }
}

impl Judged {
    /// The level and severity of each finding of a rule.
    pub fn of(&self, rule: &str) -> Vec<(usize, &'static str)> {
        let found = self.findings.iter().filter(|(_, finding)| finding.rule == rule);
        found.map(|(number, finding)| (*number, finding.severity.name())).collect()
    }
}
