use levelproof_formats::{Source, read_inputs};

fn letters(text: &str) -> Result<String, String> {
    let inputs = read_inputs(&Source::decode("in", text.as_bytes()).unwrap());
    Ok(inputs.map_err(|problem| problem.to_string())?.iter().map(|way| way.letter()).collect())
}

#[test]
fn case_spacing_and_counts_are_read() {
    assert_eq!(letters("uL 3r\r\n2(d2(l))").unwrap(), "ulrrrdlldll");
}

#[test]
fn a_fault_is_pointed_at() {
    for (text, wanted) in [
        ("ur\nx", "in:2:1: unknown input `x`"),
        ("r3", "in:1:2: this count has nothing"),
        ("0r", "in:1:1: a count of 0"),
        ("2(r", "in:1:2: this `(` is never closed"),
        ("r)", "in:1:2: this `)` closes nothing"),
        ("9999(9999r)", "in:1:5: this is too large"),
    ] {
        let message = letters(text).unwrap_err();
        assert!(message.starts_with(wanted), "{message}");
    }
}
