//! The reader of traces. Whatever it takes must be compared or refused, however wild its path.

use super::files::{Folder, check_problem};
use levelproof_formats::{Files, Loaded, PlatformEntry};
use levelproof_trace::{AlignedTrace, Assumptions, Comparison, Trace, write_trace};
use std::path::Path;
use std::sync::LazyLock;

/// It has slopes, which take the most arithmetic to put a player on.
static LEVEL: LazyLock<Box<PlatformEntry>> = LazyLock::new(|| {
    let text =
        b"game = 'jumper'\nmap = '''\n...........\n...........\n.@./#..^..X\n#####.#####\n'''
        [legend]\n'/' = 'slope-up'\n'^' = 'spikes'";
    match Folder(vec![("a.toml", text)]).read("a.toml").levels.remove(0) {
        Ok(Loaded::Platform(entry)) => entry,
        other => panic!("not a platform level: {other:?}"),
    }
});

pub fn seeds() -> Vec<Vec<u8>> {
    let forms = |inputs: &str| {
        let mut bytes = Vec::new();
        write_trace(&LEVEL, &inputs.parse().unwrap(), &mut bytes).unwrap();
        let text = String::from_utf8(bytes).unwrap();
        let lines: Vec<_> = text.lines().collect();
        [
            format!("Engine v1\n{}", text.replace(',', ";").replace('.', ",")),
            text.replace(",0,", ",false,").replace(',', "\t").to_uppercase(),
            [&lines[..1], &lines[8..]].concat().join("\r\n"),
            text,
        ]
    };
    ["R*12 RJ*9 -*4", "-*3 J*5 L*9 R*60"].into_iter().flat_map(forms).map(Vec::from).collect()
}

pub fn trace(input: &[u8]) -> bool {
    let files = Folder(vec![("a.csv", input)]);
    let recording = files.source(Path::new("a.csv")).and_then(|source| {
        AlignedTrace::align(&LEVEL, &Trace::read(&source)?, &Assumptions::default())
    });
    let Ok(recording) = recording.inspect_err(|why| check_problem(why, &files)) else {
        return false;
    };
    let comparison = Comparison::of(&LEVEL, &recording);
    assert!(!recording.reading(&LEVEL.level).is_empty());
    assert!(comparison.largest.pixels.is_finite());
    assert!(!comparison.agrees() || comparison.largest.pixels < 1.01);
    true
}
