//! The README and the guide to each editor, followed step by step on the examples that they name.

use crate::REPOSITORY;
use crate::support::Project;
use std::collections::VecDeque;
use std::fs;
use std::path::Path;

/// A page of the manual, and the project in which a reader follows it.
struct Guide {
    page: String,
    project: Project,
    /// The `console` blocks that have yet to be run. Each is a command and then its output.
    sessions: VecDeque<String>,
}

impl Guide {
    /// Opens a page beside a copy of a folder. Both paths are from the repository's root.
    fn open(page: &str, example: &str) -> Self {
        let page = read(&Path::new(REPOSITORY).join(page));
        let project = Project::with(&[]);
        copy_folder(&Path::new(REPOSITORY).join(example), &project.path(""));
        let sessions = blocks(&page, "console").map(str::to_owned).collect();
        Self { page, project, sessions }
    }

    /// Runs the next command on the page, which must print exactly what the page shows.
    #[track_caller]
    fn run_next(&mut self) {
        let session = self.sessions.pop_front().expect("the page has another command");
        let (command, shown) = session.split_once('\n').unwrap();
        let mut arguments: Vec<_> =
            command.strip_prefix("$ levelproof ").unwrap().split(' ').collect();
        // A busy machine must not cut a proof short.
        match arguments.iter().position(|&word| word == "--time-limit") {
            Some(flag) => arguments[flag + 1] = "600",
            None => arguments.extend(["--time-limit", "600"]),
        }
        let run = self.project.run(&arguments);
        assert_eq!(run.out.replace('\\', "/"), shown, "{command}\n{}", run.errors);
    }

    #[track_caller]
    fn finish(self) {
        assert!(self.sessions.is_empty(), "not run: {:?}", self.sessions);
    }

    /// The TOML example that begins with this line.
    fn table(&self, header: &str) -> String {
        blocks(&self.page, "toml").find(|block| block.starts_with(header)).unwrap().to_owned()
    }

    fn edit(&self, file: &str, change: impl FnOnce(&str) -> String) {
        self.project.save(file, &change(&read(&self.project.path(file))));
    }

    /// Checks that the page shows the legend that `init` wrote, and deletes the `guessed` line.
    #[track_caller]
    fn confirm_guesses(&self) {
        let legend = |text: &str| text.parse::<toml::Table>().unwrap()["legend"].clone();
        let guessed = read(&self.project.path("levelproof.toml"));
        assert_eq!(legend(&guessed), legend(&self.table("[legend]")));
        self.edit("levelproof.toml", |game| game.replace("\nguessed = ", "\n# guessed = "));
    }
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap().replace('\r', "")
}

/// The contents of a page's code blocks in one language.
fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}

/// The guides to Tiled and LDtk take the same steps. `ledge_line` is the line to edit in `map`.
fn follow_through_the_cave(mut guide: Guide, map: &str, ledge_line: usize) {
    guide.run_next(); // `init`
    guide.run_next(); // A provisional verdict

    guide.confirm_guesses();
    guide.edit("levelproof.toml", |game| {
        let before = &game[..game.find("\n[movement]").unwrap()];
        let after = &game[game.find("\n[legend]").unwrap()..];
        format!("{before}\n{}{after}", guide.table("[movement]"))
    });
    let (_, metrics) = guide.project.json(&["metrics", "--game", "levelproof.toml"]);
    assert_eq!([&metrics["tile"], &metrics["precise_gap_tiles"]], [16.0, 8.0]);
    guide.run_next(); // Unbeatable

    assert!(guide.page.contains(&format!("line {ledge_line} ")));
    guide.edit(map, |text| {
        let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
        lines[ledge_line - 1] = lines[ledge_line - 1].replacen('0', "1", 4);
        lines.join("\n")
    });
    guide.run_next(); // Beatable, with a margin
    guide.finish();
}

#[test]
fn the_tiled_guide_leads_to_both_verdicts() {
    follow_through_the_cave(Guide::open("docs/start/tiled.md", "examples/tiled"), "cave.tmx", 17);
}

#[test]
fn the_ldtk_guide_leads_to_both_verdicts() {
    follow_through_the_cave(Guide::open("docs/start/ldtk.md", "examples/ldtk"), "cave.ldtk", 308);
}

#[test]
fn the_godot_guide_leads_to_both_verdicts() {
    const STRONGER_JUMP: &str = "movement = SubResource( 1 )";
    let mut guide = Guide::open("docs/start/godot.md", "examples/godot");
    fs::remove_file(guide.project.path("levelproof.toml")).unwrap();
    guide.run_next(); // `init`
    guide.run_next(); // A provisional verdict

    guide.confirm_guesses();
    guide.run_next(); // Beatable

    assert!(guide.page.contains(STRONGER_JUMP));
    guide.edit("levels/5_leap.tscn", |scene| {
        scene.trim_end().strip_suffix(STRONGER_JUMP).unwrap().to_owned()
    });
    guide.run_next(); // Unbeatable
    guide.finish();
}

#[test]
fn the_readme_shows_what_is_printed() {
    let mut readme = Guide::open("README.md", "examples/tiled");
    let godot = "examples/godot";
    copy_folder(&Path::new(REPOSITORY).join(godot), &readme.project.path(godot));
    readme.run_next();

    // Its unbeatable level is the cave, with the game file of the guide to Tiled.
    let tiled = Guide::open("docs/start/tiled.md", "examples/tiled");
    let game = format!("game = 'jumper'\n{}{}", tiled.table("[movement]"), tiled.table("[legend]"));
    readme.project.save("levelproof.toml", &game);
    readme.run_next();
    readme.finish();
}

#[test]
fn the_guide_to_plans_shows_its_soft_lock() {
    let mut guide = Guide::open("docs/guides/plans.md", "examples/plans");
    guide.project.save("plan.toml", &guide.table("game = \"plan\""));
    guide.run_next();
    guide.finish();
}
