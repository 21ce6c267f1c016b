//! `explain`.

use crate::status::{Outcome, Status};
use crate::terminal::BOLD;
use levelproof_design::{RULE_NAMES, RULES};
use levelproof_formats::{Problem, suggest};
use std::io::Write;

pub fn run(name: Option<&str>) -> Outcome {
    let mut out = anstream::stdout();
    let Some(name) = name else {
        let widest = RULE_NAMES.iter().map(|name| name.len()).max().unwrap_or(0);
        for rule in &RULES {
            let page = rule.page();
            let summary = page.lines().next().unwrap_or_default();
            writeln!(
                out,
                "{BOLD}{:widest$}{BOLD:#}  {:7}  {summary}",
                rule.name,
                rule.severity.name()
            )?;
        }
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
    for (style, part) in [anstyle::Style::new(), BOLD].iter().cycle().zip(rule.page().split("**")) {
        write!(out, "{style}{part}{style:#}")?;
    }
    Ok(Status::Fine)
}
