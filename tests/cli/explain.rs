use crate::support::Project;
use levelproof_design::RULE_NAMES;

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
    }
}

#[test]
fn a_misspelt_rule_gets_a_suggestion() {
    let run = Project::with(&[]).run(&["explain", "lose-budget"]);
    assert_eq!(run.code, 2);
    assert!(run.errors.contains("did you mean `loose-budget`?"));
}
