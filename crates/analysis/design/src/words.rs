//! Numbers in words, for messages.

/// "1 move", "2 moves".
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "9 ticks (0.15 s)".
pub fn ticks_and_seconds(ticks: u32, seconds: f64) -> String {
    format!("{} ({seconds:.2} s)", counted(ticks, "tick"))
}
