use crate::support::{CELLAR, Folder, HALL, text};
use levelproof_editor_core::{FileRole, Workspace, keys, unsaved_files};
use levelproof_game::{BUILT_IN, BuiltIn};

fn fingerprint(workspace: &Workspace) -> String {
    workspace.deferred_level()().unwrap().fingerprint()
}

#[test]
fn work_goes_on_in_the_new_file_and_its_paths_lead_where_they_did_even_after_undo() {
    let level = CELLAR.replace("'aventura'", "'mine.toml'\nguide = 'guide.toml'");
    let files = [("a.toml", &*level), ("mine.toml", "game = 'kick'"), ("guide.toml", "")];
    let folder = Folder::with(&files);
    let mut workspace = folder.open("a.toml");
    workspace.edit(FileRole::Level, |document| document.set(&keys!["budget"], 7));
    workspace.poll();
    workspace.save_as(&folder.path("deep/er/b.toml"), false).unwrap();
    let moved = level
        .replace("'mine.toml'", "\"../../mine.toml\"")
        .replace("'guide.toml'", "\"../../guide.toml\"");
    assert_eq!(folder.read("deep/er/b.toml"), moved.replace("= 6", "= 7"));
    assert!(!workspace.is_unsaved() && unsaved_files(&folder.path(".unsaved")).is_empty());

    workspace.undo();
    workspace.save().unwrap();
    assert_eq!((folder.read("a.toml"), folder.read("deep/er/b.toml")), (level, moved));
    assert_eq!(fingerprint(&workspace), fingerprint(&folder.open("a.toml")));
}

#[test]
fn only_a_level_is_replaced_and_only_on_request() {
    let folder =
        Folder::with(&[("a.toml", CELLAR), ("b.toml", HALL), ("game.toml", "game = 'kick'")]);
    let mut workspace = folder.open("a.toml");
    for (name, replaces) in [("b.toml", false), ("game.toml", true), ("b.txt", true)] {
        assert!(workspace.save_as(&folder.path(name), replaces).is_err(), "{name}");
    }
    assert!(workspace.save_copy(&folder.path("b.toml")).is_err());
    assert_eq!([folder.read("b.toml"), folder.read("game.toml")], [HALL, "game = 'kick'"]);
    assert!(workspace.name() == "a.toml" && unsaved_files(&folder.path(".unsaved")).is_empty());
    workspace.save_as(&folder.path("b.toml"), true).unwrap();
    assert_eq!(folder.read("b.toml"), CELLAR);
}

#[test]
fn a_level_keeps_the_game_that_its_campaign_gave_it() {
    let folder = Folder::with(&[
        ("a.toml", &CELLAR.replace("game = 'aventura'", "")),
        ("mine.toml", "game = 'kick'"),
        ("story.toml", "game = 'mine.toml'\n[[levels]]\nfile = 'a.toml'\n"),
    ]);
    let workspace = folder.open("story.toml");
    workspace.save_copy(&folder.path("sub/b.toml")).unwrap();
    assert_eq!(fingerprint(&folder.open("sub/b.toml")), fingerprint(&workspace));
}

#[test]
fn a_campaign_follows_a_level_that_was_never_saved_under_its_first_name() {
    let folder =
        Folder::with(&[("a.toml", CELLAR), ("story.toml", "[[levels]]\nfile = 'a.toml'\n")]);
    let mut workspace = folder.open("story.toml");
    workspace.add_level("draft", None).unwrap();
    workspace.save_as(&folder.path("b.toml"), false).unwrap();
    workspace.save().unwrap();
    assert!(folder.read("story.toml").ends_with("file = \"b.toml\"\n"));
    assert!(workspace.entry() == Some(1) && !folder.path("draft.toml").exists());
}

#[test]
fn each_built_in_level_is_the_same_level_in_a_file_of_its_own() {
    let folder = Folder::with(&[]);
    for name in BUILT_IN {
        let levels = BuiltIn::named(name).unwrap().read();
        for (index, level) in levels.levels.iter().enumerate() {
            let file = format!("{name}-{index}.toml");
            let workspace = Workspace::showing(name, levels.clone()).unwrap();
            let mut workspace = workspace.backed_up_in(&folder.path(".unsaved"));
            workspace.choose(index);
            workspace.save_as(&folder.path(&file), false).unwrap();
            assert_eq!(text(&workspace), folder.read(&file));
            let wanted = level.as_ref().unwrap().fingerprint();
            assert_eq!(fingerprint(&folder.open(&file)), wanted, "{file}");
        }
    }
}
