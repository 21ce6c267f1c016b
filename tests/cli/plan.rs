use crate::support::{Project, each};
use serde_json::json;

/// The one key can be wasted on the cell.
const KEEP: &str = "game = 'plan'\ngenre = 'horror'\nexit = 'Gate'\nrooms = [\n\
    { name = 'Hall', minutes = 2, intensity = 1, keys = 'iron' },\n\
    { name = '<b & Cell', reward = true },\n\
    { name = 'Gate', minutes = 1, intensity = 9 },\n]\nlinks = [\n\
    { from = 'Hall', to = 'Gate', lock = 'iron', spent = true },\n\
    { from = 'Hall', to = '<b & Cell', lock = 'iron' },\n]\n";

fn project() -> Project {
    Project::with(&[("keep.toml", KEEP)])
}

#[test]
fn check_gives_the_flow_the_figures_and_a_trap_that_replays() {
    let (project, (code, run)) = (project(), project().json(&["check", "."]));
    let plan = &run["levels"][0];
    assert_eq!(
        (code, &plan["verdict"], &plan["solution"]),
        (1, &json!("beatable"), &json!("Hall > Gate"))
    );
    assert_eq!(
        (&plan["flow"], &plan["minutes"], &plan["rooms"]),
        (&json!("branching"), &json!(3.0), &json!(3))
    );
    assert!(each(&plan["figures"], "value").as_array().unwrap().contains(&json!("33%")));
    assert_eq!(each(&plan["findings"], "rule"), json!(["soft-lock"]));
    let trap = &plan["findings"][0];
    assert_eq!((&trap["line"], &trap["column"]), (&json!(11), &json!(10)));

    let moves = format!("{} > Hall > Gate", trap["inputs"].as_str().unwrap());
    let run = project.run(&["replay", "keep.toml", "--inputs", &moves]);
    assert_eq!(run.code, 1);
    assert!(
        run.out.contains("`Hall`, after 2 moves; the way to `Gate` takes `iron`"),
        "{}",
        run.out
    );
    let (code, replayed) = project.json(&["replay", "keep.toml", "--inputs", "Hall > Gate"]);
    assert_eq!((code, &replayed["won"], &replayed["room"]), (0, &json!(true), &json!("Gate")));
}

#[test]
fn solve_gives_only_the_verdict_and_route() {
    let (code, run) = project().json(&["solve", "keep.toml"]);
    assert_eq!((code, &run["levels"][0]["moves"]), (0, &json!(1)));
    assert!(run["levels"][0].get("findings").is_none());
}

#[test]
fn a_plan_is_drawn_and_neither_played_nor_filmed() {
    let project = project();
    assert_eq!(project.run(&["render", "keep.toml", "--out", "keep.png"]).code, 0);
    let picture =
        levelproof_render::decode_png(&std::fs::read(project.path("keep.png")).unwrap()).unwrap();
    let (pixels, _) = picture.rgba().as_chunks::<4>();
    assert!(pixels.contains(&levelproof_render::palette::GOLD));
    for command in [&["play", "keep.toml"][..], &["render", "keep.toml", "--out", "keep.gif"]] {
        let run = project.run(command);
        assert!(run.code == 2 && run.errors.contains("a plan has no"), "{}", run.errors);
    }
}

#[test]
fn the_report_has_the_graph_and_names_stay_text() {
    let project = project();
    assert_eq!(project.run(&["report", "keep.toml", "--out", "keep.html"]).code, 1);
    let page = std::fs::read_to_string(project.path("keep.html")).unwrap();
    assert!(page.contains("&lt;b &amp; Cell</text>") && !page.contains("<b &"));
    assert!(page.contains("Tension along the route") && page.contains("Time at high intensity"));
}

#[test]
fn a_lock_counts_copies_only_of_a_key_that_is_spent() {
    let check = |gems: usize, spent: bool| {
        let plan = format!(
            "game = 'plan'\nexit = 'B'\nrooms = [{{ name = 'A', keys = {:?} }}, {{ name = 'B' }}]\n\
             links = [{{ from = 'A', to = 'B', lock = ['gem', 'gem'], spent = {spent} }}]",
            vec!["gem"; gems]
        );
        Project::with(&[("a.toml", &plan)]).json(&["check", "a.toml"])
    };
    let paths = |(code, run): (i32, serde_json::Value)| {
        let lines = run["checklist"].as_array().unwrap();
        (code, lines.iter().find(|line| line["id"] == "paths").unwrap()["standing"].clone())
    };
    assert_eq!(paths(check(1, true)), (1, json!("failed")));
    assert_eq!(paths(check(2, true)), (0, json!("passed")));
    let (code, run) = check(1, false);
    assert!(code == 2 && run["errors"][0]["message"].as_str().unwrap().contains("more than once"));
}
