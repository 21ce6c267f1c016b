//! The guide from an engine's code to a verdict, followed step by step.

use crate::support::Project;

/// Logged by the guide's player in Phaser. In LÖVE it logged the same.
const RUN: &str = include_str!("maps/cave-run.csv");

#[test]
fn the_guide_leads_from_code_to_a_compared_verdict() {
    let page = include_str!("../../docs/guides/controllers.md").replace('\r', "");
    let blocks = |language: &str| -> Vec<&str> {
        let rests =
            page.split("```").filter_map(|it| it.strip_prefix(language)?.strip_prefix('\n'));
        rests.collect()
    };
    let project = Project::with(&[
        ("package.json", r#"{"dependencies": {"phaser": "3"}}"#),
        ("run.csv", RUN),
    ]);
    ["src", "maps"].iter().for_each(|it| std::fs::create_dir(project.path(it)).unwrap());
    project.save("src/player.js", blocks("js")[0]);
    project.save("maps/cave.tmx", include_str!("maps/cave.tmx"));
    let shown = |arguments: &[&str]| {
        let out = project.run(arguments).out.replace('\\', "/");
        assert!(!out.is_empty() && page.contains(&out), "{out}");
    };
    // The page leaves out the least jump, which takes long to settle with this controller.
    shown(&["init", "maps", "--time-limit", "0"]);
    assert_eq!(
        project.json(&["solve", "maps", "--time-limit", "600"]).1["levels"][0]["provisional"],
        "unbeatable"
    );
    shown(&["compare", "maps/cave.tmx", "run.csv", "--fit", "--time-limit", "600"]);

    let guessed = std::fs::read_to_string(project.path("maps/levelproof.toml")).unwrap();
    let legend = &guessed[guessed.find("\n[legend]").unwrap()..];
    project
        .save("maps/levelproof.toml", &format!("game = 'jumper'\n{}{legend}", blocks("toml")[0]));
    let [phaser, last_line] = blocks("gdscript")[..] else { panic!("the guide has two scripts") };
    let love = format!("{}{last_line}", &phaser[..phaser.find("\tmove_and_separate").unwrap()]);
    for script in [phaser, &love] {
        project.save("maps/player.gd", script);
        shown(&["compare", "maps/cave.tmx", "run.csv"]);
        assert_eq!(
            project
                .run(&["solve", "maps/cave.tmx", "--trace", "win.csv", "--time-limit", "600"])
                .code,
            0
        );
    }
}
