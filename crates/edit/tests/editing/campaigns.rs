use crate::support::{CELLAR, Folder, HALL, blueprint, text};
use levelproof_edit::{Part, keys};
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
    workspace.edit(Part::Campaign, |draft| draft.swap(&keys!["levels"], 0, 1));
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
    workspace.edit(Part::Campaign, |it| it.add_table(&keys!["levels", 0, "questions"], &fields));
    let level = workspace.reading()().unwrap();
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
        assert_eq!(blueprint(&workspace.reading()().unwrap()).codex, [("disc".into(), 'S')]);
        workspace.edit(Part::Campaign, |draft| draft.swap(&keys!["levels"], 0, 1));
        assert_eq!(blueprint(&workspace.reading()().unwrap()).codex, []);
    }
}

#[test]
fn work_on_one_level_is_kept_while_another_is_shown_and_undo_goes_back_to_it() {
    let folder = folder(CELLAR, HALL);
    let mut workspace = folder.open("story.toml");
    workspace.edit(Part::Level, |draft| draft.set(&keys!["budget"], 7));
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
    workspace.add_level("two").unwrap();
    workspace.save().unwrap();
    let listed = "[[levels]]\nfile = \"a.toml\"\n\n[[levels]]\nfile = \"two.toml\"\n";
    assert_eq!(folder.read("campaign.toml"), listed);
    assert!(folder.read("two.toml").starts_with("game = \"mine.toml\"\n"));
}
