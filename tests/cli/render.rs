use crate::support::*;
use levelproof_render::{Canvas, decode_png};
use std::fs;

fn picture(project: &Project, target: &str) -> Canvas {
    assert_eq!(project.run(&["render", target, "--out", "out/a.png"]).code, 0);
    decode_png(&fs::read(project.path("out/a.png")).unwrap()).unwrap()
}

#[test]
fn a_png_shows_the_level() {
    let project = Project::with(&[("a.toml", &level("", "@$.N")), ("b.toml", &level("", "@e.N"))]);
    let (with_crate, with_enemy) = (picture(&project, "a.toml"), picture(&project, "b.toml"));
    assert_eq!(with_crate.rgba().len(), with_enemy.rgba().len());
    assert!(with_crate.rgba() != with_enemy.rgba());
    assert!(with_crate.rgba() == picture(&project, "a.toml").rgba());
}

#[test]
fn a_png_of_a_collection_shows_its_last_level_too() {
    let project = Project::with(&[("a.xsb", HALLS), ("b.xsb", &HALLS.replace("$  .", " $ ."))]);
    assert!(picture(&project, "a.xsb").rgba() != picture(&project, "b.xsb").rgba());
}

#[test]
fn a_gif_has_frames_for_every_move() {
    let project = Project::with(&[("a.xsb", HALLS)]);
    let frames = |target| {
        assert_eq!(project.run(&["render", target, "--out", "a.gif"]).code, 0);
        let decoder = gif::Decoder::new(fs::File::open(project.path("a.gif")).unwrap()).unwrap();
        decoder.into_iter().collect::<Result<Vec<_>, _>>().unwrap().len()
    };
    let (one_move, three_moves) = (frames("a.xsb#1"), frames("a.xsb#3"));
    assert!(one_move >= 2 && three_moves >= one_move + 2, "{one_move} and {three_moves}");
}

#[test]
fn a_png_of_a_platform_level_shows_its_findings() {
    let quiet = format!("{}[lints]\nnarrow-charge-bay = 'off'", gap(3));
    let [quiet, loud] = [quiet, gap(3)].map(|level| format!("bays = [[3, 3]]\n{level}"));
    let project = Project::with(&[("a.toml", &loud), ("b.toml", &gap(20))]);
    let with_finding = picture(&project, "a.toml");
    assert!(with_finding.rgba() == picture(&project, "a.toml").rgba());
    project.save("a.toml", &quiet);
    assert!(with_finding.rgba() != picture(&project, "a.toml").rgba());
    assert!(with_finding.rgba() != picture(&project, "b.toml").rgba());
}

#[test]
fn a_gif_of_a_platform_level_needs_a_solution() {
    let project = Project::with(&[("a.toml", &gap(3)), ("b.toml", &gap(20))]);
    assert_eq!(project.run(&["render", "a.toml", "--out", "a.gif"]).code, 0);
    let decoder = gif::Decoder::new(fs::File::open(project.path("a.gif")).unwrap()).unwrap();
    assert!(decoder.into_iter().collect::<Result<Vec<_>, _>>().unwrap().len() > 10);
    assert_eq!(project.run(&["render", "b.toml", "--out", "b.gif"]).code, 1);
    assert!(!project.path("b.gif").exists());
}

#[test]
fn a_failed_render_leaves_the_old_file() {
    let project =
        Project::with(&[("a.toml", &level("", "@#.N")), ("a.gif", "old"), ("a.jpg", "old")]);
    for (file, code) in [("a.gif", 1), ("a.jpg", 2)] {
        assert_eq!(project.run(&["render", "a.toml", "--out", file, "--force"]).code, code);
        assert_eq!(fs::read_to_string(project.path(file)).unwrap(), "old");
    }
}
