//! Where generated files may go, and the paths between them.

use crate::copier::Copier;
use levelproof_design::RULE_NAMES;
use levelproof_formats::{Problem, Reader};
use levelproof_generate::Base;
use std::path::{Component, Path, PathBuf};

/// Asked before the search, and before the first of several files is written.
pub fn require_replaceable(path: &Path) -> Result<(), Problem> {
    let refusal = |cause| Problem::new(path.display(), cause);
    match path.metadata() {
        Ok(file) if file.is_dir() => {
            Err(refusal("this is a folder").help("name a .toml file in it"))
        }
        Ok(file) if file.permissions().readonly() => {
            Err(refusal("cannot write it: the file is read-only"))
        }
        _ => Ok(()),
    }
}

/// Every file that a reader opens, [`resolved`].
pub fn files_read(read: impl FnOnce(Reader)) -> Vec<PathBuf> {
    let copier = Copier::default();
    read(Reader::new(&copier, &RULE_NAMES));
    copier.take().keys().map(|file| resolved(file)).collect()
}

/// A full path with no links or `..` in it, even if its end does not exist yet.
pub fn resolved(path: &Path) -> PathBuf {
    let mut full = Path::new(".").canonicalize().unwrap_or_default();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => _ = full.pop(),
            _ => full.push(part),
        }
        full = full.canonicalize().unwrap_or(full);
    }
    full
}

pub fn path_between(folder: &Path, file: &Path) -> String {
    let shared = folder.iter().zip(file).take_while(|(one, other)| one == other).count();
    if shared == 0 {
        return file.display().to_string();
    }
    let up = folder.iter().skip(shared).map(|_| "..".into());
    let parts: Vec<_> = up.chain(file.iter().skip(shared).map(|it| it.to_string_lossy())).collect();
    let path = parts.join("/");
    if Base::built_in(&path).is_built_in() { format!("./{path}") } else { path }
}
