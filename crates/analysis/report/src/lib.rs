//! The design report: a [`Page`] of data in, one self-contained HTML document out of [`html()`].
//!
//! The page has no script and fetches nothing. All text passes through `maud`, which escapes it.

mod chart;
mod harm;
mod note;
mod note_list;
mod page;
mod parts;
mod picture;
mod sections;

pub use note::{CloseUp, Note, Urgency};
pub use page::{Level, LevelDetail, Page, PlanDetail, Playtests, RecordedLevel, RunGroup, Totals};
pub use picture::Picture;

use maud::{DOCTYPE, PreEscaped, html};

/// The content security policy. Even markup that escaped `maud` could neither run nor fetch anything.
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/// Writes the whole document.
///
/// ```
/// use levelproof_report::{Page, html};
///
/// let page = Page { title: "Caves & <Cellars>".into(), ..Page::default() };
/// assert!(html(&page).contains("<h1>Caves &amp; &lt;Cellars&gt;</h1>"));
/// ```
pub fn html(page: &Page) -> String {
    let sections: Vec<_> = sections::ALL.iter().filter_map(|section| section(page)).collect();
    let document = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (page.title) ": design report" }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                header {
                    p.kicker { "levelproof design report" }
                    h1 { (parts::breakable(&page.title)) }
                    p { code { (page.target) } }
                    nav {
                        @for section in &sections {
                            a href={ "#" (section.id) } { (section.title) } " "
                        }
                    }
                }
                main {
                    @for section in &sections {
                        section id=(section.id) { h2 { (section.title) } (section.body) }
                    }
                }
                footer {
                    "Verdicts, and what a level needs, are proved. Difficulty, tension and a newcomer's time "
                    "are estimates, which are good for comparing levels. The rest is measured on one route, "
                    "or read from your files. " code { "check --json" } " has every figure and what it rests on."
                }
            }
        }
    };
    document.into_string()
}
