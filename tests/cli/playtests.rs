//! `--record` and `--playtests`. The recordings are scripted, and are no one's play.

use crate::support::{Project, each};
use levelproof_formats::{Disk, Reader, Target};
use levelproof_recording::Recording;
use serde_json::{Value, json};

const PIT: &str = "game = 'sunlight'\ntitle = 'Pit'\nminutes = [1, 2]
map = '''\n.\n.\n.\n.@........X\n#####..####\n'''
rooms = [{ name = '<x-room>', area = [0, 0, 11, 4] }]";
const CELLAR: &str = "game = 'sokoban'\nmap = '''\n######\n#@ $o#\n######\n'''";

fn record(project: &Project, name: &str, level: &str, inputs: &str, ended: &str) -> String {
    let level = Reader::new(&Disk, &[]).read(&Target::new(project.path(level), None)).levels;
    let blank = Recording::new(level[0].as_ref().unwrap(), "").to_string();
    let text =
        blank.replace("inputs = \"\"", &format!("inputs = '{inputs}'")).replace("left", ended);
    std::fs::create_dir_all(project.path("runs")).unwrap();
    project.save(&format!("runs/{name}.toml"), &text);
    text
}

fn line<'a>(run: &'a Value, id: &str) -> &'a Value {
    run["checklist"].as_array().unwrap().iter().find(|line| line["id"] == id).unwrap()
}

#[test]
fn the_page_and_the_json_show_what_was_replayed_and_name_what_was_not() {
    let project =
        Project::with(&[("pit.toml", &PIT.replace("#..#", "####")), ("cellar.toml", CELLAR)]);
    record(&project, "old", "pit.toml", "R*9", "left");
    project.save("pit.toml", PIT);
    let fell = record(&project, "fell", "pit.toml", "R*50 -*60 R*5", "left");
    record(&project, "pushed", "cellar.toml", "r @undo rr", "won");
    project.save("runs/cut.toml", &fell[..fell.len() - 20]);
    project.save("runs/odd.toml", &fell.replace("R*50", "<x-input>"));

    let (code, run) = project.json(&["check", ".", "--playtests", "runs"]);
    assert_eq!(
        each(&run["playtests"]["left_out"], "file"),
        json!(["cut.toml", "odd.toml", "old.toml"])
    );
    let causes =
        |index: usize| each(&run["levels"][index]["playtests"]["unassisted"]["setbacks"], "cause");
    assert_eq!((code, causes(0), causes(1)), (0, json!(["undo"]), json!(["pit"])));
    assert_eq!(line(&run, "playthroughs")["standing"], "person");

    let made = project.run(&["report", ".", "--playtests", "runs", "--out", "r.html"]);
    assert!(
        made.errors.contains("old.toml: it is of an older version of `Pit`"),
        "{}",
        made.errors
    );
    let page = std::fs::read_to_string(project.path("r.html")).unwrap();
    for words in [
        "Where players died.",
        "undid or restarted",
        "half-written",
        "&lt;x-input&gt;",
        "&lt;x-room&gt;",
    ] {
        assert!(page.contains(words), "{words}");
    }
    assert!(!page.contains("<x-"));
}

#[test]
fn three_wins_settle_the_checklist() {
    let project = Project::with(&[("pit.toml", PIT)]);
    for (wait, duration) in [(1, "failed"), (4_000, "passed")] {
        for name in ["a", "b", "c"] {
            let inputs = format!("@codex={} R*30 RJ*46 R*60", wait / 60);
            record(&project, name, "pit.toml", &inputs, "won");
        }
        let (_, run) = project.json(&["check", "pit.toml", "--playtests", "runs"]);
        assert_eq!(line(&run, "playthroughs")["standing"], "passed");
        assert_eq!(line(&run, "duration")["standing"], duration);
        // The recorded time takes the estimate's place in the report too.
        project.run(&["report", "pit.toml", "--playtests", "runs", "--out", "r.html"]);
        let page = std::fs::read_to_string(project.path("r.html")).unwrap();
        assert_eq!(page.contains("id=\"fix-recorded-time-1\""), duration == "failed");
        assert!(!page.contains("fix-duration"));
    }
}

#[test]
fn a_folder_that_cannot_be_used_is_refused_first() {
    let project = Project::with(&[("pit.toml", PIT)]);
    for (arguments, words) in [
        (["play", "pit.toml", "--record", "pit.toml/runs"], "cannot save recordings here"),
        (["check", "pit.toml", "--playtests", "missing"], "cannot read recordings here"),
    ] {
        let run = project.run(&arguments);
        assert!(run.code == 2 && run.errors.contains(words), "{}", run.errors);
    }
}
