//! `completions`.

use crate::support::Project;

#[test]
fn each_shell_gets_a_script_with_every_commands_flags() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let run = Project::with(&[]).run(&["completions", shell]);
        assert_eq!(run.code, 0, "{}", run.errors);
        assert!(["time-limit", "moves", "record"].iter().all(|it| run.out.contains(it)), "{shell}");
    }
    let run = Project::with(&[]).run(&["completions", "csh"]);
    assert!(run.code == 2 && run.errors.contains("zsh"));
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_commands_flags_names_and_files() {
    const ASK: &str = r#"source script.bash; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _levelproof "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo -n "${COMPREPLY[*]}""#;
    let project = Project::with(&[("hall.png", "")]);
    project.save("script.bash", &project.run(&["completions", "bash"]).out);
    for (typed, offered) in [
        ("che", "check"),
        ("check --ma", "--margin"),
        ("check --format g", "github"),
        ("check a.txt --game s", "sokoban sunlight"),
        ("check --time-limit h", "h"),
        ("explain tight", "tight-jump"),
        ("generate plan --genre ro", "roguelike"),
        ("generate plan --flow h", "hub"),
        ("render a.toml --out h", "hall.png"),
    ] {
        let mut bash = std::process::Command::new("bash");
        bash.current_dir(project.path("")).args(["-c", ASK, "bash", "levelproof"]);
        let output = bash.args(typed.split(' ')).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout), offered, "{typed}");
    }
}
