use crate::designer::Designer;
use eframe::egui::Key;

const PUZZLE: &str = "game = 'aventura'\nmap = '''\n#@.$..#\n#....N#\n'''\n";
const HALL: &str = "game = 'sunlight'\nmap = '''\n..LL....\n..LL....\n@.LL...X\n########\n'''\n";

#[track_caller]
fn assert_has(text: &str, all: &[&str]) {
    all.iter().for_each(|wanted| assert!(text.contains(wanted), "{wanted}\n{text}"));
}

#[test]
fn a_text_gains_and_loses_a_language() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.toml");
    let mut designer = Designer::with_level(&file, PUZZLE);
    designer.clicks("Level");
    designer.types("Title", "Cellar");
    designer.types("in Spanish", "Sótano");
    assert_has(&designer.saves(&file), &["title = { en = \"Cellar\", es = \"Sótano\" }\n"]);
    designer.types("Title", "");
    assert_has(&designer.saves(&file), &["title = { es = \"Sótano\" }\n"]);
    designer.types("in Spanish", "");
    assert_eq!(designer.saves(&file), PUZZLE);
}

#[test]
fn a_puzzle_s_rules_and_lints_have_fields() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.toml");
    let mut designer = Designer::with_level(&file, PUZZLE);
    for words in ["Level", "Pushing", "Player follows", "no", "Lints", "Turn off", "trivial"] {
        designer.clicks(words);
    }
    designer.types("Spare moves", "5");
    let wanted = ["[push]\nfollow = false\nspare_moves = 5\n", "[lints]\ntrivial = \"off\"\n"];
    assert_has(&designer.saves(&file), &wanted);
    designer.waits_for("Beatable");
}

#[test]
fn a_platform_level_s_intentions_glyphs_dash_and_charge_have_fields() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.toml");
    let mut designer = Designer::with_level(&file, HALL);
    designer.paints("Bay", (2, 2));
    designer.paints("Refuge", (5, 2));
    designer.presses(Key::ArrowRight);
    designer.clicks("Level");
    designer.types("Known glyphs", "eye=I, prism = P");
    designer.clicks("Dash and light");
    for value in ["600", "0.15", "25", "100", "35", "8", "0.35"] {
        assert!(designer.words().contains(&value.into()), "the game's {value} is not shown");
    }
    designer.types("Dash cost", "10");
    designer.types("Drain rate", "2");
    designer.clicks("Lints");
    designer.types("Minutes", "2");
    let wanted = ["bays = [[2, 2]]", "refuges = [[6, 2]]", "{ eye = \"I\", prism = \"P\" }"];
    assert_has(&designer.saves(&file), &wanted);
    assert_has(&designer.saves(&file), &["dash_cost = 10", "drain = 2", "minutes = 2\n"]);

    ["Can dash", "Has a charge"].into_iter().for_each(|switch| designer.clicks(switch));
    assert_has(&designer.saves(&file), &["\ncharge = false\n", "[movement]\ndash = false\n"]);
    designer.waits_for("Beatable");
}

#[test]
fn a_campaign_s_story_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let mut designer = Designer::with_level(&folder.path().join("a.toml"), PUZZLE);
    for words in ["Campaign", "Put it in a campaign", "Opening", "Add a page to the opening"] {
        designer.clicks(words);
    }
    designer.types("Page 1", "Night falls.");
    designer.clicks("Add a page to the opening");
    designer.types("Page 2", "It is day.");
    ["After each level", "Write this page"].into_iter().for_each(|words| designer.clicks(words));
    designer.types("Words", "Well done.");
    let opening = "[[opening]]\ntext = \"Night falls.\"\n\n[[opening]]\ntext = \"It is day.\"\n";
    let text = designer.saves(&folder.path().join("campaign.toml"));
    assert_has(&text, &[opening, "[success]\ntext = \"Well done.\"\n"]);
    designer.waits_for("Beatable");
    designer.types("Portrait", "gone.png");
    designer.waits_for("Unfinished");
}
