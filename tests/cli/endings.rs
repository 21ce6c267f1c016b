//! A closed pipe, a full disk, a read-only folder and Ctrl-C.
#![cfg(unix)]

use crate::support::{HALLS, Project, gap, vast};
use signal_hook::consts::SIGINT;
use std::collections::BTreeMap;
use std::fs::{self, File, Permissions};
use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};

const PRINTERS: [&str; 17] = [
    "completions bash",
    "--help",
    "--version",
    "check halls.xsb",
    "check halls.xsb --json",
    "check halls.xsb --format github",
    "check halls.xsb --watch",
    "solve gap.toml",
    "replay halls.xsb#1 --inputs r",
    "replay halls.xsb#1 --inputs r --json",
    "metrics --game jumper",
    "explain",
    "explain trivial",
    "schema push",
    "init --out fresh",
    "generate push --moves 4 --seed 1",
    "generate plan --genre rpg --seed 1",
];

const WRITERS: [&str; 8] = [
    "render halls.xsb --out old.png --force",
    "render halls.xsb#1 --out old.gif --force",
    "report halls.xsb --out old.html --force",
    "generate push --moves 4 --seed 1 --out old.toml --force",
    "generate push --moves 6 --count 2 --seed 1 --out old.toml --force",
    "generate plan --genre rpg --seed 1 --out old.toml --force",
    "init",
    "init cave.tmx",
];

fn project() -> Project {
    let old = ["old.png", "old.gif", "old.html", "old.toml"].map(|name| (name, "old"));
    let project = Project::with(&old);
    project.save("halls.xsb", HALLS);
    project.save("gap.toml", &gap(2));
    project.save("vast.toml", &vast());
    project.save("cave.tmx", include_str!("maps/cave.tmx"));
    project
}

impl Project {
    fn typed(&self, line: &str) -> Command {
        self.command(&line.split(' ').collect::<Vec<_>>())
    }

    fn limited(&self, ulimit: &str, line: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.arg("-c").arg(format!("ulimit {ulimit}; exec \"$0\" {line}"));
        shell.arg(self.typed("").get_program()).current_dir(self.path(""));
        shell
    }

    /// Every file, hidden or not.
    fn contents(&self) -> BTreeMap<String, Vec<u8>> {
        let (mut paths, mut files) = (vec![self.path("")], BTreeMap::new());
        while let Some(path) = paths.pop() {
            match path.read_dir() {
                Ok(folder) => paths.extend(folder.map(|entry| entry.unwrap().path())),
                Err(_) => _ = files.insert(path.display().to_string(), fs::read(path).unwrap()),
            }
        }
        files
    }
}

fn ending(command: &mut Command) -> (Option<i32>, String) {
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

/// A socket that was shut stays so, where a pipe's far end may live on in another test's child.
fn closed() -> Stdio {
    let (near, _far) = std::os::unix::net::UnixStream::pair().unwrap();
    near.shutdown(std::net::Shutdown::Write).unwrap();
    std::os::fd::OwnedFd::from(near).into()
}

fn interrupt(child: &Child) {
    let kill = Command::new("sh").arg("-c").arg(format!("kill -INT {}", child.id())).status();
    assert!(kill.unwrap().success());
}

/// A shell starts its background jobs deaf to Ctrl-C, and their children inherit that.
fn make_children_hear_ctrl_c() {
    signal_hook::flag::register_conditional_default(SIGINT, std::sync::Arc::new(true.into()))
        .unwrap();
}

#[test]
fn closed_output_ends_a_command_in_silence() {
    for line in PRINTERS {
        let (code, errors) = ending(project().typed(line).stdout(closed()));
        assert!(code == Some(2) && !errors.contains("error:"), "{line}: {code:?} {errors}");
    }
}

#[test]
fn closed_errors_do_not_stop_a_command() {
    for line in PRINTERS.into_iter().chain(WRITERS).filter(|line| !line.ends_with("--watch")) {
        assert_eq!(ending(project().typed(line).stderr(closed())).0, Some(0), "{line}");
    }
    for line in ["check missing.toml", "check --nonsense"] {
        assert_eq!(ending(project().typed(line).stderr(closed())).0, Some(2), "{line}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn output_to_a_full_disk_is_an_error() {
    for line in PRINTERS {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let (code, errors) = ending(project().typed(line).stdout(full));
        assert!(code == Some(2) && errors.contains("No space left"), "{line}: {code:?} {errors}");
    }
}

#[track_caller]
fn assert_refused_and_harmless(project: &Project, command: &mut Command, why: &str) {
    let before = project.contents();
    let (code, errors) = ending(command.current_dir(project.path("")));
    assert!(code == Some(2) && errors.contains(why), "{command:?}: {code:?} {errors}");
    assert_eq!(project.contents(), before, "{command:?}");
}

#[test]
fn a_disk_with_no_room_keeps_the_old_files_and_gets_no_new_ones() {
    let project = project();
    for line in WRITERS {
        let mut shell = project.limited("-f 0", line);
        assert_refused_and_harmless(&project, &mut shell, "cannot write it: File too large");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_search_keeps_within_a_cap_on_address_space() {
    let crates = format!("{}|{}|", ".$".repeat(30), ".".repeat(60)).repeat(12);
    let [plug, way, npc] = ['$', '.', 'N'].map(|mark| format!("#{mark}{}", "#".repeat(58)));
    let project = Project::with(&[(
        "a.toml",
        &crate::support::level("", &format!("@|{crates}{plug}|{way}|{npc}")),
    )]);
    let line = "solve a.toml --memory-limit 4095 --time-limit 600";
    let output = project.limited("-v 500000", line).output().unwrap();
    assert_eq!(output.status.code(), Some(3), "{output:?}");
    assert!(String::from_utf8(output.stdout).unwrap().contains("memory ran out"));
}

#[test]
fn a_read_only_folder_is_an_error() {
    const NOBODY: u32 = 65_534;
    let (project, shelf) = (project(), Project::with(&[]));
    let mut program = std::path::PathBuf::from(project.typed("").get_program());
    // Root may write anywhere, and another user may not be able to reach the build folder.
    let is_root = project.path("").metadata().unwrap().uid() == 0;
    if is_root {
        fs::set_permissions(shelf.path(""), Permissions::from_mode(0o755)).unwrap();
        let link = shelf.path("levelproof");
        if fs::hard_link(&program, &link).is_err() {
            assert!(Command::new("cp").arg(&program).arg(&link).status().unwrap().success());
        }
        program = link;
    }
    fs::set_permissions(project.path(""), Permissions::from_mode(0o555)).unwrap();
    for line in WRITERS {
        let mut command = Command::new(&program);
        if is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        let why = "cannot write it: Permission denied (os error 13)\n";
        assert_refused_and_harmless(&project, command.args(line.split(' ')), why);
    }
    fs::set_permissions(project.path(""), Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn ctrl_c_ends_long_work_and_leaves_the_files_as_they_were() {
    make_children_hear_ctrl_c();
    let project = project();
    let before = project.contents();
    for line in [
        "check halls.xsb --watch",
        "check vast.toml --time-limit 600",
        "render vast.toml --time-limit 600 --out old.gif --force",
        "report vast.toml --time-limit 600 --out old.html --force",
        "generate push --moves 100 --count 50 --seed 1 --out old.toml --force",
    ] {
        let mut child =
            project.typed(line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        std::thread::sleep(std::time::Duration::from_millis(100));
        interrupt(&child);
        assert_eq!(child.wait().unwrap().signal(), Some(SIGINT), "{line}");
        assert_eq!(project.contents(), before, "{line}");
    }
}

#[test]
fn ctrl_c_waits_until_all_of_a_campaign_is_written() {
    make_children_hear_ctrl_c();
    let project = Project::with(&[]);
    // The last file is a pipe, which holds the command there until it is read.
    assert!(Command::new("mkfifo").arg(project.path("two.toml")).status().unwrap().success());
    let mut command = project.typed("generate push --moves 6 --count 2 --seed 1 --out two.toml");
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut remarks = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(remarks.any(|line| line.unwrap().starts_with("Wrote two/01.toml")));
    interrupt(&child);
    let (pipe, mut campaign) = (project.path("two.toml"), String::new());
    let reader = std::thread::spawn(move || {
        File::open(pipe).unwrap().read_to_string(&mut campaign).map(|_| campaign)
    });
    assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
    assert!(remarks.any(|line| line.unwrap() == "Wrote two.toml"));
    assert!(reader.join().unwrap().unwrap().contains("two/02.toml"));
}
