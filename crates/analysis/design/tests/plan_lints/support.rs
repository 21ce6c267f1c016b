use levelproof_design::{Finding, PlanReview, RULE_NAMES, check_plan};
use levelproof_formats::{Files, Loaded, PlanEntry, Problem, Reader, Target};
use levelproof_plan::Limits;
use std::path::Path;
use std::time::Duration;

struct PlanFile<'a>(&'a str);

impl Files for PlanFile<'_> {
    fn bytes(&self, _: &Path) -> Result<Vec<u8>, Problem> {
        Ok(self.0.into())
    }
}

/// A plan file. `rooms` is like `a; b minutes=2, checkpoint=true`, and `links` like
/// `a-b; b>c lock='k'`, where `>` is one-way. With no links, the rooms are in a row. The last is the exit.
pub fn plan(top: &str, rooms: &str, links: &str) -> String {
    let split = |item: &str| {
        let (head, keys) = item.trim().split_once(' ').unwrap_or((item.trim(), ""));
        (head.to_owned(), keys.replace(", ", "\n"))
    };
    let rooms: Vec<_> = rooms.split(';').map(split).collect();
    let row = rooms.windows(2).map(|pair| (format!("{}-{}", pair[0].0, pair[1].0), String::new()));
    let links: Vec<_> =
        if links.is_empty() { row.collect() } else { links.split(';').map(split).collect() };
    let mut text = format!("game = 'plan'\nexit = '{}'\n{top}\n", rooms[rooms.len() - 1].0);
    text.extend(rooms.iter().map(|(name, keys)| format!("[[rooms]]\nname = '{name}'\n{keys}\n")));
    text.extend(links.iter().map(|(ends, keys)| {
        let ((from, to), one_way) = (ends.split_once(['-', '>']).unwrap(), ends.contains('>'));
        format!("[[links]]\nfrom = '{from}'\nto = '{to}'\none_way = {one_way}\n{keys}\n")
    }));
    text
}

pub fn read(text: &str) -> Result<PlanEntry, Problem> {
    let mut read = Reader::new(&PlanFile(text), &RULE_NAMES).read(&Target::new("a.toml", None));
    let Loaded::Plan(entry) = read.levels.remove(0)? else { panic!("no plan") };
    Ok(*entry)
}

pub fn review(text: &str) -> PlanReview {
    check_plan(&read(text).unwrap(), &Limits::new(Duration::MAX))
}

/// The rule's first finding, which must say `expected` and be gone once `old` is changed to `new`.
#[track_caller]
pub fn trips(rule: &str, text: &str, expected: &str, [old, new]: [&str; 2]) -> Finding {
    let find = |review: &PlanReview| review.findings.iter().find(|it| it.rule == rule).cloned();
    let (faulty, twin) = (review(text), review(&text.replacen(old, new, 1)));
    let finding = find(&faulty).unwrap_or_else(|| panic!("no {rule} in {:?}", faulty.findings));
    assert!(finding.message.contains(expected), "{}", finding.message);
    assert_eq!(find(&twin), None);
    let is_unmet =
        |review: &PlanReview| review.figures.iter().any(|it| it.rule == rule && !it.is_met);
    assert!(is_unmet(&faulty) && !is_unmet(&twin), "{rule}");
    finding
}
