//! `explain`: lists the lint rules, or prints one rule's page.

use crate::status::{Outcome, Status};
use crate::terminal::BOLD;
use anstyle::{AnsiColor, Style};
use levelproof_design::{RULE_NAMES, RULES};
use levelproof_formats::Problem;
use levelproof_source::suggest;
use std::io::{self, Write};

/// The columns that a page's prose is wrapped to.
const WIDTH: usize = 80;

pub fn run(name: Option<&str>) -> Outcome {
    let mut out = anstream::stdout();
    let Some(name) = name else {
        write_list(&mut out)?;
        return Ok(Status::Fine);
    };
    let Some(rule) =
        RULES.iter().find(|rule| rule.name.eq_ignore_ascii_case(&name.replace('_', "-")))
    else {
        return Err(Problem::new("explain", format!("unknown rule `{name}`"))
            .help(suggest(name, RULE_NAMES))
            .into());
    };
    writeln!(out, "{BOLD}{}{BOLD:#} ({} by default)\n", rule.name, rule.severity.name())?;
    write_page(&mut out, &rule.page())?;
    Ok(Status::Fine)
}

/// A line for each rule.
fn write_list(out: &mut impl Write) -> io::Result<()> {
    let widest = RULE_NAMES.iter().map(|name| name.len()).max().unwrap_or(0);
    for rule in RULES {
        let (name, severity) = (rule.name, rule.severity.name());
        writeln!(out, "{BOLD}{name:widest$}{BOLD:#}  {severity:7}  {}", rule.summary())?;
    }
    Ok(())
}

/// Renders the little Markdown that pages use: paragraphs, bold words and fenced blocks.
fn write_page(out: &mut impl Write, page: &str) -> io::Result<()> {
    let mut lines = page.lines();
    while let Some(line) = lines.next() {
        if let Some(language) = line.strip_prefix("```") {
            for code in lines.by_ref().take_while(|&line| line != "```") {
                let style = if language == "diff" { diff_style(code) } else { Style::new() };
                writeln!(out, "    {style}{code}{style:#}")?;
            }
        } else if line.is_empty() {
            writeln!(out)?;
        } else {
            let rest = lines.clone().take_while(|line| !line.is_empty()).count();
            let paragraph = [line].into_iter().chain(lines.by_ref().take(rest));
            write_paragraph(out, paragraph.flat_map(str::split_whitespace))?;
        }
    }
    Ok(())
}

fn diff_style(line: &str) -> Style {
    match line.chars().next() {
        Some('-') => AnsiColor::Red.on_default(),
        Some('+') => AnsiColor::Green.on_default(),
        _ => Style::new(),
    }
}

/// Wraps words to [`WIDTH`]. A word between `**` is bold.
fn write_paragraph<'a>(
    out: &mut impl Write,
    words: impl Iterator<Item = &'a str>,
) -> io::Result<()> {
    let mut column = 0;
    for word in words {
        let bold_word = word.strip_prefix("**").and_then(|word| word.strip_suffix("**"));
        let (style, word) = bold_word.map_or((Style::new(), word), |word| (BOLD, word));
        let length = word.chars().count();
        if column > 0 && column + 1 + length > WIDTH {
            writeln!(out)?;
            column = 0;
        } else if column > 0 {
            write!(out, " ")?;
            column += 1;
        }
        write!(out, "{style}{word}{style:#}")?;
        column += length;
    }
    writeln!(out)
}
