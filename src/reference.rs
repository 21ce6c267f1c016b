//! Writes the docs pages that are made from the program, and fails if the published ones differ.

use crate::arguments::Arguments;
use clap::{Arg, Command, CommandFactory};
use levelproof_design::{RULES, Rule};
use levelproof_platform::{Kind, Moves, Piece};
use std::path::Path;

const REWRITE: &str = "LEVELPROOF_WRITE_DOCS=1 cargo test --workspace --bin levelproof";

#[test]
fn the_generated_pages_are_current() {
    for (name, body) in [
        ("reference/commands.md", commands()),
        ("reference/lints.md", rules()),
        ("reference/pieces.md", pieces()),
    ] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(name);
        let page = format!("<!-- Do not edit. `{REWRITE}` writes this page. -->\n\n{body}");
        if std::env::var_os("LEVELPROOF_WRITE_DOCS").is_some() {
            std::fs::write(&path, &page).unwrap();
        }
        let published = std::fs::read_to_string(path).unwrap_or_default().replace('\r', "");
        assert!(published == page, "docs/{name} is stale: run `{REWRITE}`");
    }
}

/// The parts of the page of rules: what [`group_of`] calls each, its heading, and its first words.
const RULE_GROUPS: [[&str; 3]; 5] = [
    ["several", "Several kinds of level", "Each of these says which kinds of level it is for."],
    ["push", "Push puzzles", "The maps use [the marks of push levels](files.md)."],
    [
        "platform",
        "Platform levels",
        "The maps use [the marks of platform levels](platform-levels.md#the-map).",
    ],
    [
        "plan",
        "Plans",
        "Most of these compare a [plan](../guides/plans.md) with what is usual in its genre.",
    ],
    ["campaign", "Campaigns", "These judge each level by the levels before it."],
];

fn group_of(rule: &Rule) -> &'static str {
    match rule.kinds().collect::<Vec<_>>()[..] {
        [kind] => kind,
        _ => "several",
    }
}

/// A list of the groups, and then for each a table of its rules, followed by their pages.
fn rules() -> String {
    for rule in RULES {
        let has_group = RULE_GROUPS.iter().any(|&[group, ..]| group == group_of(rule));
        assert!(has_group, "the kind of `{}` needs a line in `RULE_GROUPS`", rule.name);
    }
    let mut contents = String::from(
        "# Lint rules\n\n\
         `check` runs these rules, and `levelproof explain RULE` prints one rule's page. Each has a \
         small example that trips it, and a change that mends the example.\n\n\
         An `error` fails the check, a `warning` is probably a fault, and `info` is advice. To change \
         a rule's severity or turn it off, name it under [`[lints]`](files.md#keys) in a level or \
         game file:\n\n\
         ```toml\n[lints]\ntight-jump = \"error\"\nidle-piece = \"off\"\n```\n\n",
    );
    let mut sections = String::new();
    for [group, heading, about] in RULE_GROUPS {
        let mut rules: Vec<_> = RULES.iter().filter(|rule| group_of(rule) == group).collect();
        rules.sort_by_key(|rule| rule.name);
        let anchor = heading.to_lowercase().replace(' ', "-");
        contents += &format!("- [{heading}](#{anchor}): {} rules\n", rules.len());
        sections +=
            &format!("\n## {heading}\n\n{about}\n\n| Rule | Default | Finds |\n|---|---|---|\n");
        sections.extend(rules.iter().copied().map(rule_row));
        sections.extend(rules.iter().copied().map(rule_section));
    }
    contents + &sections
}

fn rule_row(rule: &Rule) -> String {
    format!("| [`{0}`](#{0}) | {1} | {2} |\n", rule.name, rule.severity.name(), rule.summary())
}

fn rule_section(rule: &Rule) -> String {
    let (name, severity) = (rule.name, rule.severity.name());
    let kinds = rule.kinds().collect::<Vec<_>>().join(", ");
    format!("\n### {name}\n\n*Default: {severity}. For: {kinds}.*\n\n{}", rule.page())
}

fn pieces() -> String {
    let about = "# Pieces and moves\n\n\
        A [legend](platform-levels.md#pieces-with-keys) names a piece alone, or in a table with its \
        keys: `\"Z\" = { thing = \"spring\", speed = 700 }`.\nIn an editor's map the keys may also be \
        [an object's properties](imported-maps.md#pieces-with-keys).\nA key that is marked † is not \
        read from a property unless [a formula](imported-maps.md#formulas) names it.\nKeys in bold are required.\n\n## Pieces\n";
    let moves = "\n## Moves\n\n\
        A move is off until [`[movement]`](platform-levels.md#moves) names it.\n";
    [about, &kinds("Piece", Piece::KINDS), moves, &kinds("Move", Moves::KINDS)].concat()
}

/// A table of their rules, and another of their keys.
fn kinds(noun: &str, kinds: &[Kind]) -> String {
    let mut rules = format!("\n| {noun} | Rule | In `needs` |\n|---|---|---|\n");
    let mut keys =
        format!("\n| {noun} | Key | Value | Example | Meaning |\n|---|---|---|---|---|\n");
    for kind in kinds {
        let need = kind.need.map(|word| format!("`{word}`")).unwrap_or_default();
        rules += &format!("| `{}` | {} | {need} |\n", kind.name, kind.about);
        for key in kind.keys {
            let mark = if key.is_legend_only { " †" } else { "" };
            let bold = if key.is_required { "**" } else { "" };
            keys += &format!(
                "| `{}` | {bold}`{}`{bold}{mark} | {} | `{}` | {} |\n",
                kind.name,
                key.name,
                key.unit.expected(),
                key.example,
                key.about
            );
        }
    }
    rules + &keys
}

fn commands() -> String {
    let mut program = Arguments::command().disable_help_subcommand(true);
    program.build();
    let mut page = String::from(
        "# Command reference\n\n\
         `levelproof COMMAND --help` prints the same, and `levelproof --version` the version. With no \
         command it opens the launcher.\n\
         See also [targets](targets.md), [exit codes](exit-codes.md) and [JSON](json-output.md).\n\n\
         | Command | Job |\n|---|---|\n",
    );
    let all = leaves(&program, "");
    for (name, command) in &all {
        page += &format!("| [`{name}`](#{}) | {} |\n", name.replace(' ', "-"), about(command));
    }
    page + &all.iter().map(|(name, command)| section(name, command)).collect::<String>()
}

/// Each command that can be run, with the words that name it.
fn leaves<'a>(command: &'a Command, name: &str) -> Vec<(String, &'a Command)> {
    if !command.has_subcommands() {
        return vec![(name.trim().to_owned(), command)];
    }
    let shown = command.get_subcommands().filter(|it| !it.is_hide_set());
    shown.flat_map(|it| leaves(it, &format!("{name} {}", it.get_name()))).collect()
}

fn about(command: &Command) -> String {
    command.get_about().unwrap_or_default().to_string()
}

fn section(name: &str, command: &Command) -> String {
    let usage = command.clone().render_usage().to_string();
    let all =
        command.get_positionals().chain(command.get_arguments().filter(|it| !it.is_positional()));
    let shown = all.filter(|it| it.get_id() != "help" && !it.is_hide_set());
    format!(
        "\n## {name}\n\n{}.\n\n```text\n{}\n```\n\n| Argument | Meaning | Default |\n|---|---|---|\n{}",
        about(command),
        usage.trim_start_matches("Usage: "),
        shown.map(row).collect::<String>()
    )
}

fn row(argument: &Arg) -> String {
    let short = argument.get_short().map(|letter| format!(", `-{letter}`")).unwrap_or_default();
    let help = argument.get_help().unwrap_or_default().to_string();
    // A default that is no one value is written into the help.
    let (mut meaning, mut default) = match help.split_once(" [default: ") {
        Some((meaning, rest)) => (meaning.to_owned(), rest.trim_end_matches(']').to_owned()),
        None => (help, String::new()),
    };
    if argument.get_action().takes_values() {
        default
            .extend(argument.get_default_values().iter().map(|it| format!("`{}`", it.display())));
        for (index, choice) in argument.get_possible_values().iter().enumerate() {
            meaning += &format!("{} `{}`", if index == 0 { ":" } else { "," }, choice.get_name());
        }
    }
    let cells = [format!("`{argument}`{short}"), meaning, default];
    format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
}
