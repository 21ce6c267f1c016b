use crate::support::{CELLAR, Folder, HALL, blueprint, text};
use levelproof_editor_core::{FileRole, keys};
use serde_json::json;

const HEAD: &str = "title = 'Two'\n";
const FIRST: &str = "
# The warm-up.
[[levels]]
file = 'a.toml'

[[levels.questions]]
text = 'Why?'
answers = ['So', 'No']
right = 0
";
const SECOND: &str = "\n[[levels]]\nfile = './b.toml' # harder\nnote.en = 'Look up.'\n";
const TAIL: &str = "\n[[ending]]\ntext = 'Done.'\n";

fn folder(first: &str, second: &str) -> Folder {
    let campaign = [HEAD, FIRST, SECOND, TAIL].concat();
    Folder::with(&[("a.toml", first), ("b.toml", second), ("story.toml", &campaign)])
}

#[test]
fn a_level_moves_with_its_comments_and_questions() {
    let folder = folder(CELLAR, HALL);
    let mut workspace = folder.open("story.toml");
    workspace.edit(FileRole::Campaign, |document| document.swap(&keys!["levels"], 0, 1));
    workspace.save().unwrap();
    assert_eq!(folder.read("story.toml"), [HEAD, SECOND, FIRST, TAIL].concat());
    assert_eq!(workspace.entry(), Some(1));
}

#[test]
fn a_new_question_goes_under_its_own_level() {
    let folder = folder(CELLAR, HALL);
    let mut workspace = folder.open("a.toml");
    let fields =
        [("text", json!("\"Who's\" there?")), ("answers", json!(["I", "U"])), ("right", json!(1))];
    workspace
        .edit(FileRole::Campaign, |it| it.add_table(&keys!["levels", 0, "questions"], &fields));
    let level = workspace.deferred_level()().unwrap();
    let asked: Vec<_> = level.chapter().questions.iter().map(|it| it.text.english()).collect();
    assert_eq!(asked, ["Why?", "\"Who's\" there?"]);
}

#[test]
fn a_level_is_proved_with_the_glyphs_that_its_campaign_has_taught() {
    let folder = folder(
        HALL,
        &HALL.replace("LCL", "LLL").replace("[[clues]]\nglyph = 'disc'\nletter = 'S'", ""),
    );
    for target in ["b.toml", "story.toml#2"] {
        let mut workspace = folder.open(target);
        assert_eq!(blueprint(&workspace.deferred_level()().unwrap()).codex, [("disc".into(), 'S')]);
        workspace.edit(FileRole::Campaign, |document| document.swap(&keys!["levels"], 0, 1));
        assert_eq!(blueprint(&workspace.deferred_level()().unwrap()).codex, []);
    }
}

#[test]
fn work_on_one_level_is_kept_while_another_is_shown_and_undo_goes_back_to_it() {
    let folder = folder(CELLAR, HALL);
    let mut workspace = folder.open("story.toml");
    workspace.edit(FileRole::Level, |document| document.set(&keys!["budget"], 7));
    workspace.show_entry(1).unwrap();
    assert_eq!((text(&workspace).as_str(), workspace.is_unsaved()), (HALL, true));
    workspace.undo();
    assert_eq!((text(&workspace).as_str(), workspace.is_unsaved()), (CELLAR, false));
}

#[test]
fn a_lone_level_can_begin_a_campaign_and_gain_a_second() {
    let game = "game = 'kick'\n";
    let folder =
        Folder::with(&[("a.toml", &CELLAR.replace("aventura", "mine.toml")), ("mine.toml", game)]);
    let mut workspace = folder.open("a.toml");
    workspace.join_campaign().unwrap();
    workspace.add_level("two", None).unwrap();
    workspace.save().unwrap();
    let listed = "[[levels]]\nfile = \"a.toml\"\n\n[[levels]]\nfile = \"two.toml\"\n";
    let campaign = folder.read("campaign.toml");
    assert!(campaign.starts_with("id = \"lp-") && campaign.ends_with(listed), "{campaign}");
    assert!(folder.read("two.toml").starts_with("game = \"mine.toml\"\n"));
}

#[test]
fn the_comment_that_opens_a_file_stays_at_its_top() {
    let [first, second] = ["a", "b"].map(|name| format!("[[levels]]\nfile = '{name}.toml'\n"));
    let folder = folder(CELLAR, HALL);
    folder.write("story.toml", format!("# Ours.\n{first}\n{second}"));
    let mut workspace = folder.open("story.toml");
    workspace.edit(FileRole::Campaign, |document| document.swap(&keys!["levels"], 0, 1));
    assert_eq!(workspace.text(FileRole::Campaign).unwrap(), format!("# Ours.\n{second}\n{first}"));
    workspace.edit(FileRole::Campaign, |document| document.remove(&keys!["levels", 0]));
    assert_eq!(workspace.text(FileRole::Campaign).unwrap(), format!("# Ours.\n\n{first}"));
}

#[test]
fn a_level_gets_no_verdict_while_its_campaign_cannot_be_read() {
    let folder = folder(HALL, HALL);
    folder.write("story.toml", folder.read("story.toml") + "oops");
    assert!(folder.open("b.toml").deferred_level()().unwrap_err().file.ends_with("story.toml"));
}

#[test]
fn a_file_that_cannot_be_added_leaves_the_level_showing() {
    let folder = folder(CELLAR, HALL);
    folder.write("game.toml", "game = 'kick'");
    let mut workspace = folder.open("story.toml");
    for name in ["story.toml", "game.toml"] {
        assert!(workspace.add_level(name, None).is_err());
        assert!(text(&workspace) == CELLAR && workspace.look().is_some());
    }
}

#[test]
fn a_crash_loses_no_level_of_a_campaign() {
    let folder = folder(HALL, CELLAR);
    let mut workspace = folder.open("story.toml#2");
    workspace.edit(FileRole::Level, |document| document.set(&keys!["budget"], 7));
    workspace.poll();
    std::mem::forget(workspace);
    folder.open("story.toml").save().unwrap();
    assert_eq!(folder.read("b.toml"), CELLAR.replace("= 6", "= 7"));
}
