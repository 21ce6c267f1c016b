use super::unused_legend::fill;
use crate::lint::rule;
use crate::{plan_check, platform_check, push_check};
use levelproof_formats::Part;
use levelproof_push::Stop;

rule! {
    /// A file has bytes that are not UTF-8, in a comment, title or other words.
    ///
    /// Each is read as `�`, and the rest of the file as it is. It is reported once for a file, at
    /// the first such line. In a map, a key, or a name that the legend selects, they are an error
    /// instead, and the level is not read.
    ///
    /// **Why.** The file was probably saved in an older encoding, such as Windows-1252. The verdict
    /// is the same, but players would see `�`, and the editor does not open the file.
    ///
    /// **Fix.** Save it as UTF-8, from the encoding that it was written in:
    /// `iconv -f windows-1252 -t utf-8 old.toml > new.toml`.
    "not-utf8", Warning, push: run, platform: run_platform, plan: run_plan
}

fn run(lint: &mut push_check::Lint) -> Result<(), Stop> {
    for warning in &lint.entry.undecoded {
        fill(lint.report(lint.level.start(), String::new(), ""), warning);
    }
    Ok(())
}

fn run_platform(lint: &mut platform_check::Lint) -> Result<(), Stop> {
    for warning in &lint.entry.undecoded {
        fill(lint.report(lint.plan.start, String::new(), ""), warning);
    }
    Ok(())
}

fn run_plan(lint: &mut plan_check::Lint) -> Result<(), Stop> {
    for warning in &lint.entry.undecoded {
        fill(lint.report(Part::Room(0), String::new(), ""), warning);
    }
    Ok(())
}
