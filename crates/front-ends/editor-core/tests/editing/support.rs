use levelproof_editor_core::{Document, FileRole, Workspace};
use levelproof_formats::Loaded;
use std::path::PathBuf;
use tempfile::TempDir;

pub const CELLAR: &str = "\
# The cellar, by Otto.
budget   = 6 # tight!
game = 'aventura'

# Mind the crate.
map = '''
    #######
    #@.$..#
    #..e.N#
    #######
    '''

[lints] # quiet
trivial = 'off'
";

pub const HALL: &str = "\
game = 'sunlight'
bays = [[4, 1]]
map = '''
...LLL.W....W...
...LLL..........
.@.LCL.....T..X.
################
'''

# The slow one.
[[watchers]]
period = 4

[[watchers]]
period = 1

[[clues]]
glyph = 'disc'
letter = 'S'

[[terminals]]
word = 'S'
glyphs = ['disc']

[[lights]]
name = 'lamp'
area = [8, 0, 2, 3] # over the gap

[[relays]]
at = [9, 2]
lights = ['lamp']
";

pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn open(&self, name: &str) -> Workspace {
        Workspace::open(&self.path(name), None, &self.path(".unsaved")).unwrap()
    }
}

pub fn text(workspace: &Workspace) -> String {
    workspace.text(FileRole::Level).unwrap().to_owned()
}

/// A level's text after an edit, and the level that the real reader makes of it.
pub fn edited<T>(level: &str, edit: impl FnOnce(&mut Document) -> T) -> (String, Loaded) {
    let folder = Folder::with(&[("level.toml", level)]);
    let mut workspace = folder.open("level.toml");
    workspace.edit(FileRole::Level, edit).unwrap();
    let text = text(&workspace);
    let level = workspace.deferred_level()().unwrap_or_else(|problem| panic!("{problem}\n{text}"));
    (text, level)
}

pub fn blueprint(level: &Loaded) -> &levelproof_platform::Blueprint {
    let Loaded::Platform(entry) = level else { panic!("not a platform level") };
    entry.level.blueprint()
}
