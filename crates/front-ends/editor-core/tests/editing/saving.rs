use crate::support::{CELLAR, Folder, text};
use levelproof_editor_core::{FileRole, Workspace, keys, unsaved_files};
use levelproof_formats::Loaded;
use std::hash::Hasher;

fn with_budget(folder: &Folder, budget: u32) -> Workspace {
    let mut workspace = folder.open("a.toml");
    workspace.edit(FileRole::Level, |document| document.set(&keys!["budget"], budget));
    workspace
}

fn cellar(budget: u32) -> String {
    CELLAR.replace("= 6", &format!("= {budget}"))
}

/// Ends as a killed process does, with no last backup.
fn crash(mut workspace: Workspace) {
    workspace.poll();
    std::mem::forget(workspace);
}

#[test]
fn a_drag_is_one_step_and_can_be_abandoned() {
    let folder = Folder::with(&[("a.toml", CELLAR)]);
    let mut workspace = folder.open("a.toml");
    for (drag, column) in [(1, 2), (1, 4), (2, 5)] {
        workspace.change(FileRole::Level, drag, |document| document.paint(&[(column, 1)], "wall"));
    }
    workspace.cancel_gesture();
    assert!(text(&workspace).contains("#@.$#.#"));
    workspace.undo();
    assert!(!workspace.is_unsaved() && !workspace.can_undo() && workspace.can_redo());
}

#[test]
fn saving_keeps_line_endings_and_turns_utf_16_into_utf_8() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let folder = Folder::with(&[("a.toml", &windows(CELLAR))]);
    with_budget(&folder, 7).save().unwrap();
    assert_eq!(folder.read("a.toml"), windows(&cellar(7)));

    let accented = CELLAR.replace("Otto", "Ñico");
    let marked = format!("\u{feff}{accented}");
    folder.write("a.toml", marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    with_budget(&folder, 7).save().unwrap();
    assert_eq!(folder.read("a.toml"), accented.replace("= 6", "= 7"));
}

#[test]
fn a_file_that_is_not_utf_8_is_neither_opened_nor_saved_over() {
    let damaged = [b"# caf\xE9\n", CELLAR.as_bytes()].concat();
    let folder = Folder::with(&[("a.toml", CELLAR)]);
    let mut workspace = with_budget(&folder, 7);
    folder.write("a.toml", &damaged);
    workspace.poll();
    let refusal = workspace.save().unwrap_err().to_string();
    assert!(
        refusal.contains("a.toml:1:6") && refusal.contains("save the file as UTF-8"),
        "{refusal}"
    );
    assert!(workspace.is_unsaved());
    assert_eq!(text(&workspace), cellar(7));
    assert_eq!(std::fs::read(folder.path("a.toml")).unwrap(), damaged);
    let opened = Workspace::open(&folder.path("a.toml"), None, &folder.path(".unsaved"));
    assert_eq!(opened.err().unwrap().to_string(), refusal);
}

#[cfg(unix)]
#[test]
fn saving_writes_through_a_link_and_refuses_a_read_only_file() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::with(&[("real.toml", CELLAR)]);
    std::os::unix::fs::symlink("real.toml", folder.path("a.toml")).unwrap();
    let set_mode =
        |mode| std::fs::set_permissions(folder.path("real.toml"), PermissionsExt::from_mode(mode));
    set_mode(0o640).unwrap();
    with_budget(&folder, 7).save().unwrap();
    assert_eq!(folder.read("real.toml"), cellar(7));
    assert_eq!(folder.path("real.toml").metadata().unwrap().permissions().mode() & 0o777, 0o640);

    set_mode(0o440).unwrap();
    let mut workspace = with_budget(&folder, 8);
    assert!(workspace.save().unwrap_err().cause.contains("read-only"));
    assert!(workspace.is_unsaved() && folder.read("real.toml") == cellar(7));
}

#[test]
fn a_file_changed_on_disk_is_reloaded_if_nothing_is_unsaved() {
    let folder = Folder::with(&[("a.toml", CELLAR)]);
    let mut workspace = folder.open("a.toml");
    folder.write("a.toml", cellar(8));
    workspace.poll();
    assert_eq!((text(&workspace), workspace.is_unsaved()), (cellar(8), false));
    assert!(workspace.take_notice().unwrap().contains("Reloaded"));
}

#[test]
fn a_file_changed_on_disk_is_overwritten_only_on_request() {
    for keeps_ours in [true, false] {
        let folder = Folder::with(&[("a.toml", CELLAR)]);
        let mut workspace = with_budget(&folder, 7);
        folder.write("a.toml", cellar(8));
        assert!(workspace.save().is_err() && workspace.conflict().is_some());
        workspace.poll();
        assert_eq!((folder.read("a.toml"), text(&workspace)), (cellar(8), cellar(7)));

        workspace.resolve(keeps_ours).unwrap();
        let kept = cellar(if keeps_ours { 7 } else { 8 });
        assert_eq!((folder.read("a.toml"), text(&workspace)), (kept.clone(), kept));
        workspace.undo();
        assert_eq!(text(&workspace), cellar(if keeps_ours { 6 } else { 7 }));
    }
}

#[test]
fn a_deleted_file_counts_as_unsaved() {
    let folder = Folder::with(&[("a.toml", CELLAR)]);
    let mut workspace = folder.open("a.toml");
    std::fs::remove_file(folder.path("a.toml")).unwrap();
    workspace.poll();
    workspace.save().unwrap();
    assert_eq!(folder.read("a.toml"), CELLAR);
}

#[test]
fn unsaved_work_survives_a_crash_until_it_is_saved_or_given_up() {
    let folder = Folder::with(&[("a.toml", CELLAR)]);
    crash(with_budget(&folder, 7));
    let mut workspace = folder.open("a.toml");
    assert_eq!((text(&workspace), folder.read("a.toml")), (cellar(7), cellar(6)));
    assert!(workspace.take_notice().unwrap().contains("Restored"));
    workspace.discard();
    drop(workspace);
    assert_eq!(text(&folder.open("a.toml")), CELLAR);

    crash(with_budget(&folder, 7));
    folder.open("a.toml").save().unwrap();
    assert_eq!(
        (folder.read("a.toml"), unsaved_files(&folder.path(".unsaved"))),
        (cellar(7), vec![])
    );
}

#[test]
fn restored_work_does_not_overwrite_what_was_saved_since_the_crash() {
    let folder = Folder::with(&[("a.toml", CELLAR)]);
    crash(with_budget(&folder, 7));
    folder.write("a.toml", cellar(8));
    let mut workspace = folder.open("a.toml");
    assert!(workspace.conflict().is_some() && workspace.save().is_err());
    assert_eq!((folder.read("a.toml"), text(&workspace)), (cellar(8), cellar(7)));
}

#[test]
fn a_level_that_was_never_saved_survives_even_half_typed() {
    let (folder, typed) = (Folder::with(&[]), "game = 'kick'\nmap = '''\n#@");
    let mut workspace =
        Workspace::create(&folder.path("new.toml"), "kick", &folder.path(".unsaved")).unwrap();
    workspace.retype(FileRole::Level, typed);
    crash(workspace);
    assert!(unsaved_files(&folder.path(".unsaved"))[0].ends_with("new.toml"));
    assert_eq!(text(&folder.open("new.toml")), typed);
}

/// The sample is never edited: every later version must restore it.
#[test]
fn unsaved_work_of_format_1_is_restored() {
    const SAMPLE: &str = include_str!("samples/unsaved-1.toml");
    let folder = Folder::with(&[("cellar.toml", "game = 'aventura'\nmap = '@.N'\n")]);
    let file = folder.path("cellar.toml").canonicalize().unwrap();
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(file.to_string_lossy().as_bytes());
    let name = hasher.finish();
    std::fs::create_dir(folder.path(".unsaved")).unwrap();
    folder.write(&format!(".unsaved/{name:016x}.toml"), SAMPLE);
    folder.write(".unsaved/.tmpKilled", SAMPLE.replace("cellar", "draft"));
    assert_eq!(
        unsaved_files(&folder.path(".unsaved")),
        ["/levels/cellar.toml"].map(std::path::Path::new)
    );
    let workspace = folder.open("cellar.toml");
    assert_eq!(text(&workspace), "game = 'aventura'\ntitle = 'Sótano'\nmap = '@.$.N'\n");
    assert!(workspace.is_unsaved() && workspace.conflict().is_none());
}

#[test]
fn a_tiled_map_is_read_only_and_follows_its_own_editor() {
    let map = |floor: &str| {
        format!(
            r#"<map orientation="orthogonal" width="5" height="3" tilewidth="36" tileheight="36">
            <tileset firstgid="1" name="t" tilewidth="36" tileheight="36" tilecount="1"/>
            <layer name="Ground" width="5" height="3"><data encoding="csv">0,0,0,0,0,0,0,0,0,0,{floor}</data></layer></map>"#
        )
    };
    let game =
        "game = 'jumper'\nstart = [0, 1]\ngoal = 'right-edge'\n[legend]\n'layer:Ground' = 'wall'\n";
    let folder = Folder::with(&[("a.tmx", &map("1,1,1,1,1")), ("levelproof.toml", game)]);
    let mut workspace = folder.open("a.tmx");
    let walls = |it: &Workspace| {
        it.deferred_level()().map(|it: Loaded| crate::support::blueprint(&it).walls.len())
    };
    assert_eq!((walls(&workspace), workspace.edit(FileRole::Level, |_| ())), (Ok(1), None));

    folder.write("a.tmx", "<map");
    workspace.poll();
    assert!(walls(&workspace).is_err() && workspace.look().is_some());
    folder.write("a.tmx", map("1,1,0,1,1"));
    workspace.poll();
    assert_eq!(walls(&workspace), Ok(2));
}

#[test]
fn a_second_editor_of_a_file_cannot_take_away_the_first_one_s_backup() {
    let folder = Folder::with(&[("a.toml", CELLAR)]);
    let mut first = with_budget(&folder, 7);
    first.poll();
    folder.open("a.toml").discard();
    crash(first);
    assert_eq!(text(&folder.open("a.toml")), cellar(7));
}

#[test]
fn a_level_with_a_fault_in_its_keys_opens_to_be_mended() {
    for broken in [CELLAR.replace("budget", "budgte"), CELLAR.replace("= 6", "= = 6")] {
        let folder = Folder::with(&[("a.toml", &broken)]);
        let mut workspace = folder.open("a.toml");
        assert!(workspace.deferred_level()().is_err());
        workspace.retype(FileRole::Level, CELLAR);
        assert!(workspace.deferred_level()().is_ok() && workspace.look().is_some());
    }
}
