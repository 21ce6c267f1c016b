//! Text as a TOML string.

/// Any text as a TOML string on one line, in double quotes. It is safe in a comment too.
///
/// `toml_writer` will not do: it leaves a byte order mark as it is, and
/// [`Source::decode`](crate::Source::decode) takes those out, so the text would not read back.
pub fn toml_string(text: &str) -> String {
    let escaped = text.chars().map(|letter| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() || letter == '\u{feff}' => format!("\\u{:04X}", u32::from(letter)),
        _ => letter.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
