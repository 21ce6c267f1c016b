//! The last step of every save, which gives a file its name.
//!
//! Windows refuses that while another process has either file open, as a virus scanner, an indexer
//! or an editor does for a moment after each write. So there it is tried again for a short while.

use std::io;
use std::path::Path;
use std::time::Duration;
use tempfile::NamedTempFile;

/// Windows gives this for a file that is open or about to be deleted, as well as for one that the
/// user may not change.
const ERROR_ACCESS_DENIED: i32 = 5;
const ERROR_SHARING_VIOLATION: i32 = 32;
const ERROR_LOCK_VIOLATION: i32 = 33;
const ERROR_USER_MAPPED_FILE: i32 = 1224;

/// The wait before each further try. They add up to 0.63 s, since a game may be waiting to draw.
const WAITS_MS: [u64; 6] = [10, 20, 40, 80, 160, 320];

/// Renames a file, and replaces any that has the new name.
pub fn rename_file(from: &Path, to: &Path) -> io::Result<()> {
    retry_if_windows(&mut || std::fs::rename(from, to))
}

/// Gives a temporary file its lasting name, and replaces any file that has it. If that fails, the
/// temporary file is deleted.
pub fn persist_file(temporary: NamedTempFile, to: &Path) -> io::Result<()> {
    let mut waiting = Some(temporary.into_temp_path());
    retry_if_windows(&mut || {
        let temporary = waiting.take().expect("a try that fails gives the file back");
        temporary.persist(to).map_err(|failure| {
            waiting = Some(failure.path);
            failure.error
        })
    })
}

fn retry_if_windows(operation: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
    if cfg!(windows) { retry_while_in_use(operation, std::thread::sleep) } else { operation() }
}

/// Runs `operation` until it succeeds, fails for another reason, or has had all of its tries.
fn retry_while_in_use(
    operation: &mut dyn FnMut() -> io::Result<()>,
    mut sleep: impl FnMut(Duration),
) -> io::Result<()> {
    for wait in WAITS_MS {
        match operation() {
            Err(error) if means_in_use(&error) => sleep(Duration::from_millis(wait)),
            result => return result,
        }
    }
    operation()
}

/// Whether an error of Windows may mean that another process has the file open.
fn means_in_use(error: &io::Error) -> bool {
    let codes = [
        ERROR_ACCESS_DENIED,
        ERROR_SHARING_VIOLATION,
        ERROR_LOCK_VIOLATION,
        ERROR_USER_MAPPED_FILE,
    ];
    error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

#[cfg(test)]
mod tests {
    use super::*;

    const ERROR_DISK_FULL: i32 = 112;

    #[derive(Debug, PartialEq)]
    struct Outcome {
        error: Option<i32>,
        tries: usize,
        waited_ms: u128,
    }

    /// Retries an operation that gives these errors in turn, and then succeeds.
    fn after_errors(codes: &[i32]) -> Outcome {
        let (mut tries, mut waited_ms) = (0, 0);
        let mut operation = || {
            tries += 1;
            codes.get(tries - 1).map_or(Ok(()), |&code| Err(io::Error::from_raw_os_error(code)))
        };
        let result = retry_while_in_use(&mut operation, |wait| waited_ms += wait.as_millis());
        Outcome { error: result.err().and_then(|error| error.raw_os_error()), tries, waited_ms }
    }

    #[test]
    fn a_file_that_is_open_for_a_moment_is_waited_for() {
        assert_eq!(after_errors(&[]), Outcome { error: None, tries: 1, waited_ms: 0 });
        assert_eq!(
            after_errors(&[5, 32, 33, 1224]),
            Outcome { error: None, tries: 5, waited_ms: 150 }
        );
    }

    #[test]
    fn a_file_that_stays_open_is_an_error_within_a_second() {
        assert_eq!(after_errors(&[32; 100]), Outcome { error: Some(32), tries: 7, waited_ms: 630 });
    }

    #[test]
    fn any_other_error_is_given_at_once() {
        let outcome = after_errors(&[32, ERROR_DISK_FULL]);
        assert_eq!(outcome, Outcome { error: Some(ERROR_DISK_FULL), tries: 2, waited_ms: 10 });
    }

    #[test]
    fn a_temporary_file_replaces_its_target_or_is_deleted() {
        let folder = tempfile::tempdir().unwrap();
        let target = folder.path().join("save.toml");
        std::fs::write(&target, "old").unwrap();
        let temporary = || NamedTempFile::new_in(&folder).unwrap();
        persist_file(temporary(), &target).unwrap();
        assert_eq!(std::fs::read(&target).unwrap(), b"");
        persist_file(temporary(), &folder.path().join("missing/save.toml")).unwrap_err();
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
