//! Glyphs that a campaign carries from level to level.

use levelproof_formats::{Disk, Loaded, Reader, Target};
use std::path::{Path, PathBuf};

/// A level whose word is `word`, in glyphs named after their small letters, with a clue for each of `clues`.
fn level(word: &str, clues: &str) -> String {
    let glyphs: Vec<_> = word.to_lowercase().chars().map(|name| format!("'{name}'")).collect();
    let clue = |letter: char| {
        format!(
            "{{ at = [{}, 1], glyph = '{}', letter = '{letter}' }}",
            letter as u8 % 5,
            letter.to_lowercase()
        )
    };
    format!(
        "game = 'sunlight'\nmap = '''\nLLLLL\n@LTLX\n#####'''\nclues = [{}]\nterminals = [{{ word = '{word}', glyphs = [{}] }}]",
        clues.chars().map(clue).collect::<Vec<_>>().join(", "),
        glyphs.join(", ")
    )
}

/// For each level, the letters known on arrival, or why it was refused.
fn known(keys: &str, levels: &[&str], choice: Option<&str>) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    known_in(&write_campaign(folder.path(), keys, levels), choice)
}

fn write_campaign(folder: &Path, keys: &str, levels: &[&str]) -> PathBuf {
    std::fs::create_dir_all(folder).unwrap();
    let mut campaign = keys.to_owned();
    for (number, text) in (1..).zip(levels) {
        std::fs::write(folder.join(format!("{number}.toml")), text).unwrap();
        campaign += &format!("\n[[levels]]\nfile = '{number}.toml'");
    }
    let path = folder.join("campaign.toml");
    std::fs::write(&path, campaign).unwrap();
    path
}

fn known_in(path: &Path, choice: Option<&str>) -> Vec<String> {
    let describe = |level| match level {
        Ok(Loaded::Platform(entry)) => {
            entry.level.blueprint().codex.iter().map(|it| it.1).collect()
        }
        Ok(_) => "push".to_owned(),
        Err(levelproof_formats::Problem { cause, place, .. }) => {
            format!("line {}: {cause}", place.map_or(0, |place| place.line))
        }
    };
    Reader::new(&Disk, &[])
        .read(&Target::new(path, choice))
        .levels
        .into_iter()
        .map(describe)
        .collect()
}

#[test]
fn solved_words_are_carried_and_decoys_are_not() {
    let push = "game = 'aventura'\nmap = '@.N'";
    let levels = [&level("AB", "ABD"), push, &level("BC", "C"), &level("CA", "")];
    assert_eq!(known("", &levels, None), ["", "push", "AB", "ABC"]);
    assert_eq!(known("", &levels, Some("4")), ["ABC"]);
    assert_eq!(known("keep_codex = false", &levels, None), ["", "push", "", ""]);
}

#[test]
fn a_glyph_cannot_change_its_letter() {
    let second = level("X", "X").replace("'x'", "'a'");
    let levels: [&str; 2] = [&level("A", "A"), &second];
    assert!(
        known("", &levels, None)[1]
            .starts_with("line 4: level 2: the glyph `a` is `X` here, and `A` in ")
    );
    assert_eq!(known("keep_codex = false", &levels, None), ["", ""]);
}

#[test]
fn a_level_after_a_faulty_one_is_refused_only_if_it_lacks_a_glyph() {
    let read =
        known("", &["game = 'sunlight'\nmap = '?'", &level("B", "B"), &level("AB", "")], None);
    assert_eq!(
        read[1..],
        ["", "line 4: level 3: the glyph `a` may come from an earlier level that cannot be read"]
    );
}

#[test]
fn a_campaign_takes_over_the_codex_of_all_that_it_follows() {
    let folder = tempfile::tempdir().unwrap();
    let write =
        |name, keys, levels: &[&str]| write_campaign(&folder.path().join(name), keys, levels);
    write("one", "", &[&level("A", "AD"), &level("AB", "B")]);
    write("two", r"follows = '..\one\campaign.toml'", &[&level("BC", "C")]);
    let three = write("three", "follows = '../two/campaign.toml'", &[&level("CAB", "")]);
    assert_eq!(known_in(&three, None), ["ABC"]);
    let story = Reader::new(&Disk, &[]).read(&Target::new(&three, None)).story.unwrap();
    assert_eq!(story.levels_before, 3);

    // A player may remember a decoy of the first campaign, so its glyph keeps its letter.
    let clash = level("X", "X").replace("'x'", "'d'");
    let clashing = write("three", "follows = '../two/campaign.toml'", &[&clash]);
    assert!(known_in(&clashing, None)[0].contains("the glyph `d` is `X` here, and `D` in "));

    write("two", "follows = '../one/campaign.toml'\nkeep_codex = false", &[&level("C", "C")]);
    let afresh = write("three", "follows = '../two/campaign.toml'", &[&level("C", "C")]);
    assert_eq!(known_in(&afresh, None), [""]);
}

#[test]
fn a_campaign_that_cannot_be_followed_is_blamed_on_the_line_that_names_it() {
    for (follows, cause) in [
        ("campaign.toml", "these campaigns follow each other in a circle"),
        ("1.toml", "1.toml: this is not a campaign"),
        ("lost.toml", "lost.toml: "),
    ] {
        let read = known(&format!("\nfollows = '{follows}'"), &[&level("A", "A")], None);
        assert!(read[0].starts_with("line 2: ") && read[0].contains(cause), "{read:?}");
    }
}
