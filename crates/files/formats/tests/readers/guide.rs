use levelproof_formats::{Collection, Disk, Guide, Loaded, Origin, Reader, Span, Target};

const MAP: &str = "map = '#@.N#'\n";

/// Reads the first of some files.
fn read(files: &[(&str, &str)]) -> Collection {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    Reader::new(&Disk, &[]).read(&Target::new(folder.path().join(files[0].0), None))
}

fn guide_of(files: &[(&str, &str)]) -> Guide {
    read(files).levels.remove(0).as_ref().map(Loaded::guide).unwrap().clone()
}

fn refusal(keys: &str) -> String {
    let text = format!("game = 'aventura'\n{MAP}{keys}");
    read(&[("a.toml", &text)]).levels.remove(0).unwrap_err().to_string()
}

#[test]
fn built_in_games_have_a_genre_and_no_game_type() {
    let push = guide_of(&[("a.toml", &format!("game = 'aventura'\n{MAP}"))]);
    assert_eq!((push.genre.as_deref(), push.game_type), (Some("puzzle"), None));
    assert_eq!((push.high_share, push.level_minutes), (None, None));
    let jumper = guide_of(&[("a.toml", "game = 'jumper'\nmap = '''\n...\n@.X\n###'''")]);
    assert_eq!(jumper.checkpoint_minutes, Some(Span { least: 2.0, most: 5.0 }));
    assert_eq!(jumper.origin("checkpoint_minutes"), Some(Origin::Guide));
    assert_eq!(jumper.origin("high_intensity"), Some(Origin::Ours));
    assert_eq!(jumper.high_share, None);
}

#[test]
fn a_level_changes_what_its_game_file_changed() {
    let level = format!("game = 'game.toml'\ngenre = 'FPS'\n{MAP}[guide]\nhigh_share = 0.5");
    let guide = guide_of(&[
        ("a.toml", &level),
        ("game.toml", "game = 'kick'\ngame_type = 'Mobile Casual'\nguide = 'mine.toml'"),
        ("mine.toml", "[genres.shooter]\nhigh_share = 0.9\ncheckpoint_minutes = [1, 2]"),
    ]);
    assert_eq!((guide.high_share, guide.origin("high_share")), (Some(0.5), Some(Origin::File)));
    assert_eq!(guide.checkpoint_minutes.unwrap().to_string(), "1 to 2");
    assert_eq!(guide.level_count.unwrap().to_string(), "100 or more");
    assert!(guide.elements.contains(&"cover".to_owned()));
}

#[test]
fn a_campaign_wins_over_its_levels() {
    let level = format!("game = 'aventura'\ngenre = 'rpg'\ngame_type = 'mobile-core'\n{MAP}");
    let campaign =
        "genre = 'cosy'\n[guide.genres.cosy]\nhigh_share = 0.1\n[[levels]]\nfile = 'a.toml'";
    let all = read(&[("campaign.toml", campaign), ("a.toml", &level)]);
    let guide = all.story.unwrap().guide;
    assert_eq!((guide.high_share, guide.game_type.as_deref()), (Some(0.1), Some("mobile-core")));
    assert_eq!(all.levels[0].as_ref().unwrap().guide(), &guide);
}

#[test]
fn slips_are_refused_where_they_are_written() {
    for (keys, expected) in [
        ("genre = 'horor'", ":3:9: unknown genre `horor`; did you mean `horror`?"),
        ("[guide]\nhigh_shar = 1", ":4:1: unknown key `high_shar`; did you mean `high_share`?"),
        ("[guide]\nhigh_share = 70", ":4:14: expected a share from 0 to 1"),
        ("[guide]\nlevel_minutes = [5, 2]", ":4:17: expected [least, most]"),
        ("guide = 'none.toml'", ":3:9: guide file"),
    ] {
        assert!(refusal(keys).contains(expected), "{}", refusal(keys));
    }
}
