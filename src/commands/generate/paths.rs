//! The files that generated ones build on, and the paths between them.

use crate::copier::Copier;
use crate::destination::resolved;
use levelproof_design::RULE_NAMES;
use levelproof_formats::Reader;
use levelproof_generate::Base;
use std::path::{Path, PathBuf};

/// Every file that a reader opens, [`resolved`].
pub fn files_read(read: impl FnOnce(Reader)) -> Vec<PathBuf> {
    let copier = Copier::default();
    read(Reader::new(&copier, &RULE_NAMES));
    copier.take().keys().map(|file| resolved(file)).collect()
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
