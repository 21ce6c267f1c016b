//! Writing for a person at a terminal. Colours are dropped when the output is not one.

mod excerpt;
mod progress;

pub use excerpt::{Caret, excerpt, excerpt_of_all};
pub use progress::progress_bar;

use anstyle::{AnsiColor, Style};
use levelproof_formats::{Place, Problem};
use std::io::Write;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();
pub const ADVICE: Style = AnsiColor::Cyan.on_default().bold();

/// A user's text, with nothing in it that a terminal would act on.
pub fn sanitized(text: &str) -> String {
    let harmless = |letter: char| match letter {
        '\t' | '\n' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ if letter.is_control() => '\u{fffd}',
        _ => letter,
    };
    text.chars().map(harmless).collect()
}

/// Prints a line on standard error. If that is closed, there is nobody left to tell.
pub fn print_note(text: &str) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn print_error(problem: &Problem) {
    print_problem(problem, "error", BAD);
}

pub fn print_warning(problem: &Problem) {
    print_problem(problem, "warning", DOUBTFUL);
}

fn print_problem(problem: &Problem, severity: &str, style: Style) {
    let place = problem.place.as_deref();
    let help = problem
        .help
        .as_ref()
        .map(|help| format!("\n  help: {}", sanitized(help)))
        .unwrap_or_default();
    let (at, excerpt) = (location(&problem.file, place), excerpt(place, style, 2));
    print_note(&format!(
        "{at}: {style}{severity}{style:#}: {}{excerpt}{help}",
        sanitized(&problem.cause)
    ));
}

/// `file:line:column`, which editors and terminals make a link of.
pub fn location(file: &str, place: Option<&Place>) -> String {
    sanitized(file)
        + &place.map(|place| format!(":{}:{}", place.line, place.column)).unwrap_or_default()
}
