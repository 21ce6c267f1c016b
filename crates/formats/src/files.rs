use crate::{MAX_FILE_BYTES, Problem, Source, suggest};
use std::io::Read;
use std::path::Path;

/// Where files come from: the disk, or a campaign built into the program.
pub trait Files: Sync {
    /// A file's bytes.
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem>;

    /// A file's text.
    fn source(&self, path: &Path) -> Result<Source, Problem> {
        Source::decode(path.display().to_string(), &self.bytes(path)?)
    }
}

/// The file system.
#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl Files for Disk {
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
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let beside = folder.read_dir().into_iter().flatten().flatten().take(10_000);
    let names: Vec<_> =
        beside.map(|file| file.file_name().to_string_lossy().into_owned()).collect();
    let wanted = path.file_name().unwrap_or_default().to_string_lossy();
    let help = suggest::nearest(&wanted, names.iter().map(String::as_str))
        .map(|name| format!("did you mean `{name}`?"));
    Problem { help, ..Problem::new(path.display(), "no such file or folder") }
}
