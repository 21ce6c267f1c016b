//! The guide to checking one's own game, followed step by step in each editor.

use crate::support::Project;

#[test]
fn the_guide_leads_from_a_map_to_both_verdicts() {
    let page = include_str!("../../docs/start/your-game.md").replace('\r', "");
    let movement = page.split_once("```toml\n").unwrap().1.split_once("```").unwrap().0;
    let maps = [
        ("cave.tmx", include_str!("maps/cave.tmx")),
        ("cave.ldtk", include_str!("maps/cave.ldtk")),
    ];
    for (name, map) in maps {
        let project = Project::with(&[(name, map)]);
        // The page shows Tiled's output. LDtk's differs only in the name and the line.
        let shown = |arguments: &[&str]| {
            let out = project.run(arguments).out.replace(" (Cave)", "");
            let out = out
                .replace("value:Collisions=wall", "layer:Ground")
                .replace("ldtk:22", "tmx:17")
                .replace("ldtk", "tmx");
            assert!(!out.is_empty() && page.contains(&out), "{out}");
        };
        shown(&["init", name, "--time-limit", "600"]);
        shown(&["check", name, "--time-limit", "600"]);
        let guessed = std::fs::read_to_string(project.path("levelproof.toml")).unwrap();
        let (before, after) = guessed.split_at(guessed.find("\n[movement]").unwrap() + 1);
        let before = before.replace("\nguessed = ", "\n# guessed = ");
        let legend = &after[after.find("\n[legend]").unwrap()..];
        for entry in legend.lines().filter(|line| line.starts_with('"')) {
            assert!(page.contains(entry.split('#').next().unwrap().trim()), "{entry}");
        }
        project.save("levelproof.toml", &format!("{before}{movement}{legend}"));
        let (_, table) = project.json(&["metrics", "--game", "levelproof.toml"]);
        assert_eq!([&table["tile"], &table["precise_gap_tiles"]], [16.0, 8.0]);

        shown(&["check", name]);
        project.save(name, &map.replace("1,0,0,0,0,", "1,1,1,1,1,"));
        shown(&["check", name, "--margin", "10"]);
    }
}
