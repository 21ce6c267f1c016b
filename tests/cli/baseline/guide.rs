//! The examples of the guides to baselines, tuning and CI.

#[cfg(unix)]
mod action;
#[cfg(unix)]
mod runner;

use super::{GAME, gap, ledge};
use crate::support::Project;

const CI_GUIDE: &str = include_str!("../../../docs/guides/ci.md");

fn project() -> Project {
    let project = Project::with(&[]);
    std::fs::create_dir(project.path("levels")).unwrap();
    let bridge = super::jumper("........X|......###|......###|....--###|.@....###|#########");
    let levels = [("canyon", gap(4)), ("chasm", gap(9)), ("tower", bridge), ("yard", ledge(1))];
    levels.iter().for_each(|(name, text)| project.save(&format!("levels/{name}.toml"), text));
    project.save("levels/game.toml", &format!("{GAME}[legend]\n'-' = 'one-way'\n"));
    project
}

/// The arguments of each `levelproof check` in the CI guide. The first writes the baseline.
fn guide_commands() -> Vec<Vec<&'static str>> {
    let commands = CI_GUIDE.lines().filter_map(|line| line.split_once("levelproof check "));
    commands
        .map(|(_, rest)| ["check"].into_iter().chain(rest.split_whitespace()).collect())
        .collect()
}

fn weaken_the_jump(project: &Project) {
    let game = std::fs::read_to_string(project.path("levels/game.toml")).unwrap();
    project.save("levels/game.toml", &game.replace("430", "350"));
}

#[track_caller]
fn assert_shown(page: &str, out: &str) {
    assert!(page.replace('\r', "").contains(&format!("\n{}```", out.replace('\\', "/"))), "{out}");
}

#[test]
fn the_commands_of_the_ci_guide_give_what_the_page_on_baselines_shows() {
    let (project, commands) = (project(), guide_commands());
    let codes = || commands.iter().rev().map(|it| project.run(it).code).collect::<Vec<_>>();
    assert_eq!(codes(), [2, 0]);
    assert_eq!(codes(), [0, 0]);

    weaken_the_jump(&project);
    let out = project.run(&["check", "levels", "--baseline", "levelproof-baseline.json"]).out;
    assert_shown(include_str!("../../../docs/guides/baselines.md"), &out);
    assert_eq!(codes(), [1, 0]);
}

#[test]
fn the_page_on_tuning_shows_what_is_printed() {
    let run = project().run(&["tune", "levels", "--number", "jump_speed", "--time-limit", "600"]);
    assert_shown(include_str!("../../../docs/guides/tuning.md"), &run.out);
}
