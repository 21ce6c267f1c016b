//! `assert_beatable` fails a game's tests where `check` would fail its build.

use crate::support::{HALLS, Project, gap, level, vast};
use levelproof_design::assert_beatable;
use std::time::Duration;

const STRANDING: &str = "game = 'plan'\nexit = 'Gate'\n\
    rooms = [{ name = 'Hall' }, { name = 'Pit' }, { name = 'Gate' }]\n\
    links = [{ from = 'Hall', to = ['Pit', 'Gate'], one_way = true }]";

fn complaint(files: &[(&str, &str)], time: Duration) -> Option<String> {
    let project = Project::with(files);
    let folder = project.path("");
    let panic = std::panic::catch_unwind(|| assert_beatable(folder, time)).err()?;
    Some(*panic.downcast().unwrap())
}

#[test]
fn every_fault_is_named_and_no_sound_level() {
    let (short, wide, narrow) = (level("budget = 1", "@...N"), gap(16), gap(2));
    let files = [
        ("halls.xsb", HALLS),
        ("narrow.toml", &narrow),
        ("short.toml", &short),
        ("wide.toml", &wide),
        ("trap.toml", STRANDING),
        ("typo.toml", "game = 'kik'\nmap = '@N'"),
    ];
    assert_eq!(complaint(&files[..2], Duration::MAX), None);
    let said = complaint(&files, Duration::MAX).unwrap();
    for fault in ["short.toml: unbeatable", "wide.toml: unbeatable", "[soft-lock]", "typo.toml:1:"]
    {
        assert!(said.contains(fault), "{said}");
    }
    assert!(!said.contains("halls.xsb") && !said.contains("narrow.toml"), "{said}");
}

#[test]
fn nothing_passes_unproved() {
    assert!(complaint(&[], Duration::MAX).unwrap().ends_with("there are no levels"));
    assert!(
        complaint(&[("a.toml", &vast())], Duration::ZERO).unwrap().ends_with("a.toml: unknown")
    );
}
