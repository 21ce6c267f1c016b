//! The real file system, within limits, with advice for a path that is misspelt.

use super::files::Files;
use crate::{Fix, Problem, nearest_name};
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

/// The size of the largest file that is read.
pub const MAX_FILE_BYTES: usize = 8 << 20;

/// The most names that are listed of one folder.
const MAX_NAMES: usize = 100_000;

/// The file system.
#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl Files for Disk {
    fn has(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        // The parent of a bare file name is the empty path, which cannot be listed.
        let files = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten();
        files.take(MAX_NAMES).map(|file| file.file_name().to_string_lossy().into_owned()).collect()
    }

    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        let mut bytes = Vec::new();
        let read = File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
        match read {
            Ok(size) if size > MAX_FILE_BYTES => {
                let cause =
                    format!("the file is too large: the limit is {} MiB", MAX_FILE_BYTES >> 20);
                Err(Problem::new(path.display(), cause).help("split it into smaller files"))
            }
            Ok(_) => Ok(bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => Err(not_found(path)),
            Err(error) => Err(Problem::new(path.display(), format!("cannot read it: {error}"))),
        }
    }
}

fn not_found(path: &Path) -> Problem {
    let problem = Problem::new(path.display(), "no such file or folder");
    match likely_name(path) {
        Some(name) => problem.with_fix(Fix::UseName(name)),
        None => problem,
    }
}

/// The name that was likely meant by the first part of a path that does not exist: the same with
/// an ending, or else a near spelling.
fn likely_name(path: &Path) -> Option<String> {
    let missing = path
        .ancestors()
        .take_while(|part| !part.as_os_str().is_empty() && !part.exists())
        .last()?;
    let wanted = missing.file_name()?;
    let names = Disk.names_in(missing.parent()?);
    let names = || names.iter().map(String::as_str);
    let with_ending = names().filter(|name| Path::new(name).file_stem() == Some(wanted)).min();
    with_ending.or_else(|| nearest_name(&wanted.to_string_lossy(), names())).map(str::to_owned)
}
