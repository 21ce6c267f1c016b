use indicatif::{ProgressBar, ProgressStyle};
use std::time::Duration;

/// A bar that counts `things`. It is shown only when standard error is a terminal.
pub fn progress_bar(things: &str) -> ProgressBar {
    let template =
        format!("{{spinner}} {{bar:30.yellow/blue}} {{pos}}/{{len}} {things}, {{elapsed}}");
    let style = ProgressStyle::with_template(&template);
    let bar =
        ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}
