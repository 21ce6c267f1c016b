use crate::{MAX_FILE_BYTES, Problem, Source, suggest};
use std::io::Read;
use std::path::Path;

/// Where files come from: the disk, or a campaign built into the program.
pub trait Files: Sync {
    /// A file's bytes.
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem>;

    /// Whether there is such a file.
    fn has(&self, path: &Path) -> bool {
        self.bytes(path).is_ok()
    }

    /// The names in a folder, in any order.
    fn names_in(&self, _folder: &Path) -> Vec<String> {
        Vec::new()
    }

    /// The names in a folder that end so, in any order. It may be asked of every folder above a map.
    fn names_ending(&self, folder: &Path, ending: &str) -> Vec<String> {
        self.names_in(folder).into_iter().filter(|name| name.ends_with(ending)).collect()
    }

    /// A file's text.
    fn source(&self, path: &Path) -> Result<Source, Problem> {
        Source::decode(path.display().to_string(), &self.bytes(path)?)
    }
}

/// The file system.
#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl Files for Disk {
    fn has(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        let files = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten();
        files.take(100_000).map(|file| file.file_name().to_string_lossy().into_owned()).collect()
    }

    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        let mut bytes = Vec::new();
        let read = std::fs::File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
        match read {
            Ok(size) if size > MAX_FILE_BYTES => {
                let cause =
                    format!("the file is too large: the limit is {} MiB", MAX_FILE_BYTES >> 20);
                Err(Problem::new(path.display(), cause).help("split it into smaller files"))
            }
            Ok(_) => Ok(bytes),
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Err(missing(path)),
            Err(error) => Err(Problem::new(path.display(), format!("cannot read it: {error}"))),
        }
    }
}

fn missing(path: &Path) -> Problem {
    let help = likely_meant(path).map(|name| format!("did you mean `{name}`?"));
    Problem { help, ..Problem::new(path.display(), "no such file or folder") }
}

/// What the first part of a path that does not exist is a misspelling of, or lacks the ending of.
fn likely_meant(path: &Path) -> Option<String> {
    let wrong = path
        .ancestors()
        .take_while(|part| !part.as_os_str().is_empty() && !part.exists())
        .last()?;
    let names = Disk.names_in(wrong.parent()?);
    let names = || names.iter().map(String::as_str);
    let wanted = wrong.file_name()?.to_string_lossy();
    let adds_ending = |name: &&str| Path::new(name).file_stem() == wrong.file_name();
    names()
        .filter(adds_ending)
        .min()
        .or_else(|| suggest::nearest(&wanted, names()))
        .map(str::to_owned)
}
