//! `explain`, and the example on each rule's page.

use crate::support::Project;
use levelproof_design::{RULE_NAMES, RULES, Rule};
use serde_json::Value;

#[test]
fn every_rule_is_listed_and_explained() {
    let project = Project::with(&[]);
    let list = project.run(&["explain"]).out;
    for rule in RULE_NAMES {
        let run = project.run(&["explain", rule]);
        let line = list.lines().find(|line| line.starts_with(&format!("{rule} "))).unwrap();
        assert!(line.ends_with('.'), "a summary is one whole line: {line}");
        assert_eq!(run.code, 0);
        assert!(run.out.starts_with(rule) && run.out.contains("Fix."), "{}", run.out);
        assert!(line.chars().count() <= 100, "this summary is too long for the list: {line}");
        assert!(!run.out.contains("```") && !run.out.contains("**"), "{}", run.out);
        for line in run.out.lines() {
            assert!(line.chars().count() <= 80, "`{rule}` has a line over 80 columns: {line}");
        }
    }
}

#[test]
fn a_misspelt_rule_gets_a_suggestion() {
    let run = Project::with(&[]).run(&["explain", "lose-budget"]);
    assert_eq!(run.code, 2);
    assert!(run.errors.contains("did you mean `loose-budget`?"));
}

#[test]
fn every_example_trips_its_rule_until_it_is_mended() {
    for rule in RULES {
        let (name, example) = (rule.name, Example::of(rule));
        let has = |levels: &[Value], list: &str, key: &str| {
            let mut items = levels.iter().filter_map(|level| level[list].as_array()).flatten();
            items.any(|item| item[key] == name)
        };

        let (_, levels) = example.check();
        assert!(has(&levels, "findings", "rule"), "`{name}` misses its example: {levels:#?}");

        let (code, levels) = example.mended().check();
        assert!(!has(&levels, "findings", "rule"), "`{name}` is not mended: {levels:#?}");
        assert!(!has(&levels, "skipped", "what"), "`{name}` did not finish: {levels:#?}");
        assert_eq!(code, 0, "the mended example of `{name}` fails the check: {levels:#?}");
    }
}

/// The fenced blocks of a rule's page. `docs/internals/adding-a-lint.md` gives their form.
struct Example {
    rule: &'static str,
    files: Vec<File>,
    /// What follows `levelproof` on the command line.
    arguments: Vec<String>,
    diff: String,
}

struct File {
    name: String,
    text: String,
}

impl Example {
    fn of(rule: &Rule) -> Self {
        let (page, rule) = (rule.page(), rule.name);
        let Some((_, example)) = page.split_once("**Example.**") else {
            panic!("the page of `{rule}` has no **Example.**");
        };
        let (mut files, mut command, mut diff) = (Vec::new(), None, None);
        let parts: Vec<_> = example.split("```").collect();
        for [prose, block] in parts.as_chunks().0 {
            match block.split_once('\n').expect("a fence has a line to itself") {
                ("diff", text) => diff = Some(text.to_owned()),
                ("sh", text) => command = text.strip_prefix("levelproof ").map(str::to_owned),
                (_, text) => files.push(File { name: file_name(prose).into(), text: text.into() }),
            }
        }
        let (Some(first), Some(diff)) = (files.first(), diff) else {
            panic!("the example of `{rule}` needs a block with a file, and a `diff` block");
        };
        let command = command.unwrap_or_else(|| format!("check {}", first.name));
        let arguments = command.split_whitespace().map(str::to_owned).collect();
        Self { rule, files, arguments, diff }
    }

    /// The same example with its diff applied.
    fn mended(mut self) -> Self {
        // Each side begins and ends with a line break, so that it matches only whole lines.
        let side = |other_side: char| {
            let lines = self.diff.lines().filter(|line| !line.starts_with(other_side));
            lines.fold("\n".to_owned(), |side, line| side + &line[1..] + "\n")
        };
        let (old, new) = (side('+'), side('-'));
        let mut matches = 0;
        for file in &mut self.files {
            let text = format!("\n{}", file.text);
            matches += text.matches(&old).count();
            file.text = text.replace(&old, &new)[1..].to_owned();
        }
        assert_eq!(matches, 1, "the diff of `{}` must match its example once: {old}", self.rule);
        self
    }

    /// The exit code, and the report of each level.
    fn check(&self) -> (i32, Vec<Value>) {
        let project = Project::with(&[]);
        for File { name, text } in &self.files {
            // A page cannot hold a byte that is not UTF-8, so `not-utf8` spells this one.
            let parts: Vec<_> = text.split(r"\xE9").map(str::as_bytes).collect();
            std::fs::write(project.path(name), parts.join(&0xE9)).unwrap();
        }
        let arguments: Vec<_> = self.arguments.iter().map(String::as_str).collect();
        let (code, report) = project.json(&arguments);
        assert_ne!(code, 2, "the example of `{}` is refused: {report:#}", self.rule);
        (code, report["levels"].as_array().unwrap().clone())
    }
}

/// A line such as `` `cave.tmx`: `` names the file that follows it.
fn file_name(prose: &str) -> &str {
    let last_line = prose.trim_end().lines().last().unwrap_or_default();
    let name = last_line.strip_prefix('`').and_then(|line| line.strip_suffix("`:"));
    name.filter(|name| !name.contains(' ')).unwrap_or("level.toml")
}
