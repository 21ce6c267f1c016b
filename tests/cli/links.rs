//! Every relative link in the repository's Markdown leads to a file, and to a heading in it.

use crate::REPOSITORY;
use std::fs;
use std::path::{Path, PathBuf};

/// The Markdown files in a folder and below it, apart from those in hidden and build folders.
fn pages(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name(), entry.path());
        if name.to_string_lossy().starts_with('.') || name == "target" {
            continue;
        }
        if entry.file_type().unwrap().is_dir() {
            found.extend(pages(&path));
        } else if path.extension().is_some_and(|extension| extension == "md") {
            found.push(path);
        }
    }
    found
}

/// A page without its code blocks.
fn prose(page: &Path) -> String {
    let mut is_code = false;
    let mut kept = String::new();
    for line in fs::read_to_string(page).unwrap().lines() {
        if line.trim_start().starts_with("```") {
            is_code = !is_code;
        } else if !is_code {
            kept.extend([line, "\n"]);
        }
    }
    kept
}

/// The anchor that GitHub gives to a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&letter| letter.is_alphanumeric() || "-_".contains(letter)).collect()
}

fn resolves(page: &Path, link: &str) -> bool {
    let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    let is_wanted = |line: &str| line.starts_with('#') && anchor(line) == wanted;
    target.exists() && (wanted.is_empty() || prose(&target).lines().any(is_wanted))
}

/// The relative links in a page that lead nowhere.
fn broken_links(page: &Path) -> Vec<String> {
    let text = prose(page);
    let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
    links.filter(|link| !link.contains("://") && !resolves(page, link)).map(str::to_owned).collect()
}

#[test]
fn every_relative_link_resolves() {
    let pages = pages(Path::new(REPOSITORY));
    assert!(pages.iter().any(|page| page.ends_with("docs/start/tiled.md")), "{pages:?}");
    let mut broken = Vec::new();
    for page in &pages {
        broken.extend(broken_links(page).iter().map(|link| format!("{}: {link}", page.display())));
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
fn a_missing_file_or_heading_is_noticed() {
    let page = "# What `--out` does\n[a](#what---out-does) [b](gone.md) [c](page.md#comment)\n\
                ```sh\n# Comment\n[d](in-code.md)\n```\n";
    let project = crate::support::Project::with(&[("page.md", page)]);
    assert_eq!(broken_links(&project.path("page.md")), ["gone.md", "page.md#comment"]);
}
