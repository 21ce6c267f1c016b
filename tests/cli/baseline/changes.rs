//! What is listed, and what fails the check.

use super::{CHECK, GAME, assert_changes, gap, jumper, ledge};
use crate::support::{HALLS, Project, level, vast};
use serde_json::json;

#[test]
fn one_number_of_the_game_file_breaks_exactly_the_levels_that_are_named() {
    let levels = [gap(1), gap(9), ledge(1), ledge(2), gap(5)];
    let names = ["hop.toml", "known.toml", "step.toml", "wall.toml", "wide.toml"];
    let files: Vec<_> = names
        .into_iter()
        .zip(levels.iter().map(String::as_str))
        .chain([("game.toml", GAME)])
        .collect();
    let project = Project::accepted(&files);
    assert_eq!(project.run(&["check", "."]).code, 1);
    assert_changes(&project, 0, &[]);

    project.save("game.toml", &GAME.replace("430", "340"));
    assert_changes(&project, 1, &["wall.toml broken worse", "wide.toml broken worse"]);
    let (_, run) = project.json(&CHECK);
    let setting =
        json!([{"key": "movement.jump_speed", "before": "430", "after": "340", "levels": 5}]);
    assert_eq!(run["settings"], setting);
    let broken = &run["changes"][0];
    assert_eq!((&broken["at"][0], broken["line"].is_u64()), (&json!(5), true), "{broken}");

    project.accept();
    assert_changes(&project, 0, &[]);
    project.save("game.toml", GAME);
    let (code, changes) = project.changes();
    let mended: Vec<_> = changes.iter().filter(|it| it.contains("mended")).collect();
    assert_eq!(code, 0);
    assert_eq!(mended, ["wall.toml mended better", "wide.toml mended better"]);
}

#[test]
fn a_wider_gap_is_a_tighter_jump_and_a_narrower_one_is_not_worse() {
    let project = Project::accepted(&[("game.toml", GAME), ("gap.toml", &gap(4))]);
    project.save("gap.toml", &gap(5));
    assert_changes(&project, 1, &["gap.toml tighter worse"]);
    let message = project.change_of("tighter")["message"].as_str().unwrap().to_owned();
    assert!(message.contains(" s (") && message.contains("where it had"), "{message}");
    project.accept();
    project.save("gap.toml", &gap(4));
    assert_changes(&project, 0, &["gap.toml wider better"]);
}

#[test]
fn a_change_away_from_the_route_changes_nothing() {
    let project = Project::accepted(&[("game.toml", GAME), ("gap.toml", &gap(5))]);
    project.save("gap.toml", &gap(5).replace("'''\n.\n", "'''\n#\n"));
    assert_changes(&project, 0, &[]);
}

#[test]
fn a_mechanic_that_can_be_skipped_comes_with_a_win_that_skips_it() {
    let map = "........X|..--..###|......###|....--###|.@....###|#########";
    let with_legend = |map: &str| jumper(map) + "[legend]\n'-' = 'one-way'\n";
    let project = Project::accepted(&[("game.toml", GAME), ("tower.toml", &with_legend(map))]);
    project.save("game.toml", &GAME.replace("430", "640"));
    let change = project.change_of("skippable");
    assert_eq!(
        (project.changes().0, change["message"].as_str().unwrap().contains("`one-way`")),
        (1, true)
    );
    project.save("bare.toml", &with_legend(&map.replace('-', ".")));
    assert_eq!(
        project.run(&["replay", "bare.toml", "--inputs", change["inputs"].as_str().unwrap()]).code,
        0
    );
}

#[test]
fn a_puzzle_has_a_shortcut_or_loses_a_need() {
    let quiet = "[lints]\ntrivial = 'off'\nidle-piece = 'off'\n";
    let puzzle = |map| level("", map) + quiet;
    let project = Project::accepted(&[
        ("p.toml", &puzzle("#######|#@#..N#|#.#.###|#.e.#.#|#######")),
        ("halls.xsb", HALLS),
    ]);
    project.save("p.toml", &puzzle("#######|#@...N#|#.#.###|#.e.#.#|#######"));
    let (code, changes) = project.changes();
    assert_eq!(
        (code, &changes[..2]),
        (1, &["p.toml shortcut worse", "p.toml skippable worse"].map(String::from)[..])
    );
    let shortcut = project.change_of("shortcut");
    assert_eq!((&shortcut["inputs"], &shortcut["at"]), (&json!("rrr"), &json!([2, 1])));
    project.accept();
    project.save("p.toml", &puzzle("#######|#@#..N#|#.#.###|#.e.#.#|#######"));
    assert_eq!(
        (project.changes().0, project.change_of("length")["effect"].as_str()),
        (0, Some("neutral"))
    );
}

fn plan(links: &str) -> String {
    format!(
        "game = 'plan'\nexit = 'Gate'\nrooms = [{{ name = 'Hall' }}, {{ name = 'Shed', keys = 'iron' }}, \
         {{ name = 'Pit' }}, {{ name = 'Gate' }}]\nlinks = [{{ from = 'Hall', to = 'Gate', lock = 'iron' }}, {links}]\n"
    )
}

#[test]
fn a_plan_is_broken_gains_a_trap_or_loses_the_need_of_a_key() {
    let (shed, pit) = ("{ from = 'Hall', to = 'Shed' }", "{ from = 'Hall', to = 'Pit' }");
    let project = Project::accepted(&[("plan.toml", &plan(&format!("{shed}, {pit}")))]);
    let worst = |links: &str| {
        project.save("plan.toml", &plan(links));
        let (code, changes) = project.changes();
        (code, changes[0].clone())
    };
    assert_eq!(worst(pit), (1, "plan.toml broken worse".into()));
    let drop = "{ from = 'Hall', to = 'Pit', one_way = true }";
    assert_eq!(worst(&format!("{shed}, {drop}")), (1, "plan.toml finding soft-lock worse".into()));
    let back_door = "{ from = 'Pit', to = 'Gate' }";
    assert_eq!(
        worst(&format!("{shed}, {pit}, {back_door}")),
        (1, "plan.toml skippable worse".into())
    );
    assert_eq!(project.change_of("skippable")["inputs"], "Hall > Pit > Gate");
}

/// Each `.` of the second row is a well that cannot be left.
fn wells(top: &str) -> String {
    let (air, floor) = (".".repeat(top.len() - 3), "#".repeat(top.len()));
    jumper(&format!(".@{air}X|{top}|{top}|{top}|{top}|{floor}"))
}

#[test]
fn a_known_trap_fails_nothing_though_it_moves_and_a_second_one_does() {
    let project = Project::accepted(&[("game.toml", GAME), ("w.toml", &wells("####..##########"))]);
    assert!(project.compare(&[]).out.contains("Known to the baseline: 1 error"));
    project.save("w.toml", &wells("##########..##########"));
    assert_changes(&project, 0, &[]);
    project.save("w.toml", &wells("####..#####..###"));
    assert_changes(&project, 1, &["w.toml finding soft-lock worse"]);
    project.save("w.toml", &wells("###########..###"));
    assert_changes(
        &project,
        1,
        &["w.toml finding soft-lock worse", "w.toml fixed soft-lock better"],
    );
}

#[test]
fn a_new_level_is_judged_as_any_check_would_and_a_lost_proof_is_not_called_broken() {
    let project = Project::accepted(&[
        ("game.toml", GAME),
        ("a.toml", &gap(2)),
        ("b.toml", &level("", "@.$..|.....|####N")),
    ]);
    project.save("c.toml", &gap(1));
    assert_changes(&project, 0, &["c.toml added neutral"]);
    project.save("c.toml", &gap(9));
    assert_changes(&project, 1, &["c.toml broken worse"]);
    std::fs::remove_file(project.path("c.toml")).unwrap();
    project.save("b.toml", &vast());
    let (code, run) = project.json(&[&CHECK[..], &["--memory-limit", "1"]].concat());
    assert_eq!((code, super::listed(&run)[0].as_str()), (3, "b.toml verdict unknown"));
}

#[test]
fn a_provisional_win_that_is_lost_is_worse() {
    let guessed = format!("guessed = ['movement']\n{GAME}");
    let project = Project::accepted(&[("game.toml", &guessed), ("a.toml", &gap(5))]);
    assert_changes(&project, 0, &[]);
    project.save("a.toml", &gap(9));
    assert_changes(&project, 1, &["a.toml broken worse"]);
    assert!(
        project.change_of("broken")["message"]
            .as_str()
            .unwrap()
            .contains("now provisionally unbeatable")
    );
}

#[test]
fn levels_are_followed_when_they_are_renumbered_renamed_or_removed() {
    let project = Project::accepted(&[
        ("game.toml", GAME),
        ("old.toml", &gap(9)),
        ("other.toml", &gap(2)),
        ("halls.xsb", HALLS),
    ]);
    std::fs::rename(project.path("old.toml"), project.path("new.toml")).unwrap();
    std::fs::remove_file(project.path("other.toml")).unwrap();
    project.save("halls.xsb", &format!("; First\n######\n#@ $.#\n######\n\n{HALLS}"));
    assert_changes(
        &project,
        0,
        &["new.toml moved neutral", "halls.xsb#1 added neutral", "other.toml removed neutral"],
    );
}

#[test]
fn a_campaign_is_judged_anew_from_levels_that_are_not_searched_again() {
    let campaign = |files: &[&str]| {
        let levels: Vec<_> =
            files.iter().map(|file| format!("[[levels]]\nfile = '{file}.toml'\n")).collect();
        format!("title = 'Two'\n{}", levels.concat())
    };
    let files = [
        ("game.toml", GAME),
        ("safe.toml", &ledge(1)),
        ("deadly.toml", &gap(3)),
        ("campaign.toml", &campaign(&["safe", "deadly"])),
    ];
    let project = Project::accepted(&files);
    project.save("campaign.toml", &campaign(&["deadly", "safe"]));
    let (_, plain) = project.json(&["check", "."]);
    assert_eq!(plain["levels"][0]["findings"][0]["rule"], "untaught-mechanic");
    let (code, run) = project.json(&[&CHECK[..], &["--time-limit", "0"]].concat());
    assert_eq!(
        (code, super::listed(&run)),
        (0, vec!["campaign.toml#1 finding untaught-mechanic warning".to_owned()])
    );
    assert_eq!(run["changes"][0]["message"], plain["levels"][0]["findings"][0]["message"]);
}

#[test]
fn a_slightly_stronger_player_makes_no_jump_tighter() {
    // The usual route of each level then makes some jump in a way that has half the window.
    let levels = [
        ("1.toml", include_str!("../../../crates/games/game/campaigns/signal/1-first-signal.toml")),
        ("2.toml", include_str!("../../../crates/games/game/campaigns/signal/2-watcher-hall.toml")),
    ];
    let project = Project::with(&levels);
    assert_eq!(project.compare(&["--update-baseline", "--time-limit", "600"]).code, 0);
    for (name, text) in levels {
        project.save(name, &format!("{text}\n[movement]\nrun_speed = 222\njump_speed = 432\n"));
    }
    let (code, run) = project.json(&[&CHECK[..], &["--time-limit", "600"]].concat());
    assert_eq!((code, super::listed(&run)), (0, Vec::new()));
}

#[test]
fn numbered_puzzles_are_followed_when_one_is_deleted_and_another_edited() {
    let hall = |gap: usize| {
        let (wall, floor) = ("#".repeat(gap + 5), " ".repeat(gap));
        format!("{wall}\n#@${floor}.#\n{wall}\n")
    };
    let numbered = |halls: &[String]| -> String {
        (1..).zip(halls).map(|(number, it)| format!("; {number}\n{it}\n")).collect()
    };
    let project =
        Project::accepted(&[("set.xsb", &numbered(&[hall(9), hall(6), hall(3), hall(1)]))]);
    project.save("set.xsb", &numbered(&[hall(6), hall(3).replace("@$ ", "@ $"), hall(1)]));
    assert_changes(&project, 0, &["set.xsb#1 removed neutral"]);
}

#[test]
fn columns_inserted_at_both_ends_and_rows_above_move_nothing() {
    let jumps = ".@.............................X|####.....###....####.....#######";
    let well = "#######..#######";
    let project = Project::accepted(&[
        ("game.toml", GAME),
        ("j.toml", &jumper(jumps)),
        ("w.toml", &wells(well)),
    ]);
    let wider = |row: &str| {
        format!(
            "{}{row}{}",
            row[..1].repeat(8),
            if row.ends_with('X') { ".".repeat(9) } else { "#".repeat(9) }
        )
    };
    project.save(
        "j.toml",
        &jumper(&format!(".|.|{}", jumps.split('|').map(wider).collect::<Vec<_>>().join("|"))),
    );
    project.save("w.toml", &wells(&format!("###{well}#######")));
    assert_changes(&project, 0, &[]);
}

#[test]
fn a_trap_that_mending_a_level_brings_to_light_is_not_worse() {
    let open = wells("####..##########");
    let project = Project::accepted(&[
        ("game.toml", GAME),
        (
            "w.toml",
            &open
                .replace(".X", "#X")
                .replace("\n.\n.\n.\n", &"\n..............#".repeat(3))
                .replacen("#.@", "#\n.@", 1),
        ),
    ]);
    project.save("w.toml", &open);
    assert_changes(&project, 0, &["w.toml finding soft-lock warning", "w.toml mended better"]);
}

#[test]
fn a_file_that_no_longer_gives_a_level_is_worse() {
    let project =
        Project::accepted(&[("game.toml", GAME), ("a.toml", &gap(2)), ("b.toml", &gap(3))]);
    project.save("a.toml", "");
    assert_changes(&project, 1, &["a.toml removed worse"]);
}
