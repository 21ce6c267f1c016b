//! The format, and the files that are left out.

use crate::support::*;
use levelproof_formats::Source;
use levelproof_playtest::{Reason, Recordings};
use levelproof_recording::{Recording, RecordingFolder};

const PLATFORM_SAMPLE: &str = include_str!("samples/platform-1.toml");
const PUSH_SAMPLE: &str = include_str!("samples/push-1.toml");

fn read(text: &str) -> Option<Recording> {
    Recording::read(&Source::decode("run.toml", text.as_bytes()).ok()?).ok()
}

#[test]
fn format_1_is_read_replayed_and_written_as_it_was() {
    for (text, sample) in [(GAPS, PLATFORM_SAMPLE), (CELLAR, PUSH_SAMPLE)] {
        let (study, left_out) = study(&level(text), &[sample.to_owned()]);
        assert_eq!(left_out, [], "{}", level(text).fingerprint());
        assert_eq!(study.unwrap().assisted.unwrap().runs, 1);
        assert_eq!(read(sample).unwrap().to_string(), sample.replace('\r', ""));
    }
}

#[test]
fn a_file_cut_short_anywhere_is_refused() {
    let whole = PLATFORM_SAMPLE.trim_end();
    assert!((0..whole.len()).all(|length| read(&whole[..length]).is_none()));
}

#[test]
fn each_file_that_does_not_count_is_named_with_its_reason_and_the_rest_are_used() {
    let (gaps, good) = (level(GAPS), file(&level(GAPS), "R*9", "left"));
    let run = |inputs: &str| file(&gaps, inputs, "left");
    let older = level(&GAPS.replace("#..#", "####"));
    let bad = [
        (good[..good.len() - 9].to_owned(), Reason::Unreadable, "half-written"),
        (String::new(), Reason::Unreadable, "half-written"),
        ("\0\0x\0\0\0\0y".to_owned(), Reason::Unreadable, "not a text file"),
        (run("R*9").replace("format = 1", "format = 2"), Reason::Unreadable, "update levelproof"),
        (run("R*9 Q*1"), Reason::Unreadable, "line 7: cannot read the input `Q*1`"),
        (run("R*9 @codex=nan"), Reason::Unreadable, "cannot read the input"),
        (run("R*9000000 L*9000000"), Reason::Unreadable, "the limit is 1000000 ticks"),
        (with("resumed = 'R*2000000'", run("R*9")), Reason::Unreadable, "the limit is 1000000"),
        (with("resumed = '@wrong=A'", run("R*9")), Reason::Unreadable, "is not a save"),
        (run(&"@assists=slow ".repeat(501)), Reason::Unreadable, "changes of assists"),
        (run(&"R*1 L*1 ".repeat(200_000)), Reason::Unreadable, "the limit is 1 MiB"),
        (run("R*9").replace("platform", "push").replace("R*9", "r"), Reason::Unreadable, "`kind`"),
        (file(&gaps, "R*9", "won"), Reason::Unreadable, "its inputs do not"),
        (file(&older, "R*9", "left"), Reason::OlderVersion, "an older version of `Gaps`"),
        (file(&level(CELLAR), "r", "left"), Reason::OtherLevel, "`Cellar`, is not in the target"),
        (good.replace("R*9", "R*"), Reason::Unreadable, "`R*`"),
        (good.replace("R*9", "R"), Reason::Copy, "a copy of"),
        (run("-*50"), Reason::Idle, "nothing was pressed"),
    ];
    let files: Vec<_> = bad.iter().map(|it| it.0.clone()).chain([good.clone()]).collect();
    let (study, left_out) = study(&gaps, &files);
    assert_eq!((study.unwrap().unassisted.unwrap().runs, left_out.len()), (1, bad.len()));
    for (index, (_, reason, words)) in bad.iter().enumerate() {
        let found = left_out.iter().find(|it| it.file == format!("{index}.toml")).unwrap();
        assert!(found.reason == *reason && found.message.contains(words), "{found:?}");
    }
}

#[test]
fn another_budget_is_another_version() {
    let budgeted = |budget: u32| level(&format!("budget = {budget}\n{CELLAR}"));
    let (_, left_out) = study(&budgeted(9), &[file(&budgeted(8), "r", "left")]);
    assert_eq!(left_out[0].reason, Reason::OlderVersion);
}

#[test]
fn any_title_stays_text_and_makes_a_plain_file_name() {
    let folder = tempfile::tempdir().unwrap();
    let outbox = RecordingFolder::open(&folder.path().join("runs")).unwrap();
    let level = level(&CELLAR.replace("'Cellar'", r#""../<b>'''\"\"\"\nended = \"won\" ñ""#));
    let recording = Recording::new(&level, "");
    outbox.write(&recording).unwrap();
    let file = outbox.file(&recording);
    assert!(file.file_name().unwrap().to_str().unwrap().starts_with("b-ended-won-"));
    assert_eq!(read(&std::fs::read_to_string(&file).unwrap()), Some(recording));
    assert_eq!(Recordings::open(folder.path()).unwrap().count(), 1);
    assert!(RecordingFolder::open(&file).unwrap_err().cause.ends_with("it is a file"));
}
