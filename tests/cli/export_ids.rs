//! The id under which an exported game keeps its players' saves.

use crate::export::project;
use crate::support::{Project, level};
use levelproof_game::Pack;
use std::fs::read_to_string;

impl Project {
    #[track_caller]
    fn pack(&self, arguments: &[&str]) -> Pack {
        let run = self.export(arguments);
        assert_eq!(run.code, 0, "{}{}", run.out, run.errors);
        Pack::from_json(&self.unzipped()[Pack::FILE]).unwrap()
    }

    fn replace(&self, name: &str, old: &str, new: &str) {
        let text = read_to_string(self.path(name)).unwrap();
        assert!(text.contains(old), "{text}");
        self.save(name, &text.replace(old, new));
    }
}

fn quest(keys: &str) -> Project {
    let campaign = format!("{keys}\ntitle = 'Quest'\n[[levels]]\nfile = 'maps/a.toml'");
    project(&[("campaign.toml", &campaign), ("maps/a.toml", &level("", "@..N"))])
}

#[test]
fn a_campaigns_id_is_used_unless_a_flag_gives_another() {
    let project = quest("id = 'quest'");
    assert_eq!(project.pack(&["campaign.toml"]).id, "quest");
    assert_eq!(project.pack(&["campaign.toml", "--id", "demo"]).id, "demo");
    assert!(!project.path("levelproof.lock").exists());

    project.replace("campaign.toml", "'quest'", "' '");
    let run = project.export(&["campaign.toml"]);
    assert!(run.code == 2 && run.errors.contains("`id` is empty"), "{}", run.errors);
}

#[test]
fn a_game_with_no_id_keeps_the_one_of_its_first_export() {
    let project = quest("");
    let ids = || ["campaign.toml", "maps", "maps/a.toml"].map(|target| project.pack(&[target]).id);
    let campaign = read_to_string(project.path("campaign.toml")).unwrap();
    let first = ids();
    assert!(first[0] != first[1] && first[1] != first[2], "{first:?}");
    assert_eq!(read_to_string(project.path("campaign.toml")).unwrap(), campaign);

    project.replace("campaign.toml", "Quest", "Voyage");
    project.replace("maps/a.toml", "@..N", "@...N");
    assert_eq!(ids(), first);
    assert_eq!(project.pack(&["."]).id, first[0]);

    project.replace("campaign.toml", "title", "id = 'voyage'\ntitle");
    let pack = project.pack(&["campaign.toml"]);
    assert_eq!((pack.id.as_str(), pack.former_id.as_ref()), ("voyage", Some(&first[0])));
}

#[test]
fn a_damaged_lock_file_stops_the_export_and_is_kept() {
    let project = quest("");
    project.save("levelproof.lock", "<<<<<<< ours");
    let run = project.export(&["campaign.toml"]);
    assert!(run.code == 2 && run.errors.contains("levelproof.lock"), "{}", run.errors);
    assert_eq!(read_to_string(project.path("levelproof.lock")).unwrap(), "<<<<<<< ours");
}

#[test]
fn no_two_starters_share_an_id_even_if_they_have_none() {
    let project = project(&[]);
    let ids = || ["one", "two"].map(|folder| project.pack(&[folder]).id);
    for folder in ["one", "two"] {
        assert_eq!(project.run(&["init", "--out", folder]).code, 0);
    }
    let [one, two] = ids();
    assert_ne!(one, two);

    for file in ["one/campaign.toml", "two/campaign.toml"] {
        project.replace(file, "\nid = ", "\n# ");
    }
    let [one, two] = ids();
    assert_ne!(one, two);
    assert_eq!(ids(), [one, two]);
}
