//! Changes that leave a file's syntax whole. Most changes of single bytes get no further than the parser.

use fastrand::Rng;
use std::ops::Range;

const NUMBERS: &str = "0 1 -1 2 3 7 31 32 64 255 256 999 1000 32768 65535 65536 100000 596523 1000000 \
    2147483647 -2147483648 4294967295 4294967296 9223372036854775807 -9223372036854775808 \
    0.5 -0.5 0.001 0.00001 1e-300 1e300 -1e300 nan inf";

/// Each longest run of bytes of one kind.
fn runs(text: &[u8], belongs: impl Fn(u8) -> bool) -> Vec<Range<usize>> {
    let mut end = 0;
    let all = text.chunk_by(|&one, &next| belongs(one) == belongs(next)).map(|run| {
        end += run.len();
        end - run.len()..end
    });
    all.filter(|run| belongs(text[run.start])).collect()
}

/// Changes a number, a word or a line. About half the time it leaves the change to libFuzzer.
pub fn changed(text: &[u8], seed: u32) -> Option<Vec<u8>> {
    let mut random = Rng::with_seed(seed.into());
    let kind = random.u8(..10);
    let parts = match kind {
        0..=2 => runs(text, |byte| byte.is_ascii_digit()),
        3 => runs(text, |byte| byte.is_ascii_alphabetic() || byte == b'_'),
        4 | 5 => runs(text, |byte| byte != b'\n'),
        _ => return None,
    };
    let (old, other) = (random.choice(&parts)?.clone(), &text[random.choice(&parts)?.clone()]);
    let new = match kind {
        0 | 1 => random.choice(NUMBERS.split(' ').collect::<Vec<_>>())?.into(),
        2 | 3 => other.to_vec(),
        4 => [other, b"\n", &text[old.clone()]].concat(),
        _ => Vec::new(),
    };
    Some([&text[..old.start], &new, &text[old.end..]].concat())
}
