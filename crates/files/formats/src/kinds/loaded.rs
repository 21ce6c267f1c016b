//! What can be asked of a level of any kind.

use super::level_kind::{EntryOf, LevelKind};
use super::sketch::Look;
use super::{AnyGame, Loaded, with_entry};
use crate::art::Art;
use crate::campaign::Codex;
use crate::level::Digest;
use crate::map::MapGrid;
use crate::text::{MissingLetters, font_warning};
use crate::{Chapter, GameTitle, Guide, MapCell, Severity, Text, Warnings};
use levelproof_source::{Place, Problem, Source};
use std::collections::BTreeMap;
use std::sync::Arc;

/// How far from its map a level's title is looked for, in bytes.
const TITLE_REACH: usize = 16 << 10;

impl Loaded {
    /// A target that picks this level.
    pub fn source(&self) -> &str {
        with_entry!(self, entry => &entry.source)
    }

    /// The name of the file that holds its map.
    pub fn file(&self) -> &str {
        with_entry!(self, entry => entry.file())
    }

    /// The whole text of that file.
    pub fn file_text(&self) -> &str {
        with_entry!(self, entry => entry.file.text())
    }

    /// Its name, if it has one.
    pub fn title(&self) -> Option<&Text> {
        with_entry!(self, entry => entry.title.as_ref())
    }

    /// Its English title, or else the last part of its `source`.
    pub fn caption(&self) -> &str {
        with_entry!(self, entry => entry.caption())
    }

    /// The `title` of its game file, or of one that that builds on.
    pub fn game_title(&self) -> Option<&GameTitle> {
        with_entry!(self, entry => entry.game.title.as_deref())
    }

    /// A name for all that affects play in it, but for a push level's budget. A plan has none.
    pub fn fingerprint(&self) -> String {
        fn of<K: LevelKind>(entry: &EntryOf<K>) -> String {
            K::fingerprint(&entry.level)
        }
        with_entry!(self, entry => of(entry))
    }

    /// Sixteen hex digits that change with anything that a verdict or a finding can turn on, and not
    /// with comments, titles, art or the place of the files. Another version may give other digits.
    pub fn check_fingerprint(&self) -> String {
        let mut digest = Digest::default();
        digest.add(self.fingerprint());
        with_entry!(self, entry => {
            digest.add_entry(entry);
            LevelKind::add_to_digest(entry, &mut digest);
        });
        digest.finish()
    }

    /// Its own tiles and sprites, if they have been read.
    pub fn art(&self) -> Option<&Arc<Art>> {
        with_entry!(self, entry => entry.art.as_ref())
    }

    /// What a campaign says around it.
    pub fn chapter(&self) -> &Chapter {
        with_entry!(self, entry => &entry.chapter)
    }

    /// The figures that its advice is measured against.
    pub fn guide(&self) -> &Guide {
        with_entry!(self, entry => &entry.game.guide)
    }

    /// The rules whose severity is not their usual one in its game.
    pub fn severities(&self) -> &BTreeMap<String, Severity> {
        with_entry!(self, entry => &entry.game.severities)
    }

    /// What is doubtful in the files that it was read from.
    pub fn warnings(&self) -> &Warnings {
        with_entry!(self, entry => &entry.warnings)
    }

    /// Each file that was read for it and has bytes that are not UTF-8.
    pub fn undecoded(&self) -> &[Problem] {
        &self.warnings().undecoded
    }

    /// A warning for each text of its level file, or of its campaign, that the font cannot show.
    pub fn missing_letters(&self) -> &[Problem] {
        &self.warnings().missing_letters
    }

    /// The same for a title from a collection or an editor, unless [`Loaded::missing_letters`] has it.
    /// Such a level may never be played on our screens, so this is for a command that does play it.
    pub fn missing_letters_of_title(&self) -> Option<Problem> {
        let title = self.title()?.english();
        let found = font_warning("title", title, |cause| {
            let (source, map) = with_entry!(self, entry => entry.first_offset());
            let text = source.text();
            let start = text.floor_char_boundary(map.saturating_sub(TITLE_REACH));
            let near = &text[start..text.floor_char_boundary(map + TITLE_REACH)];
            let written = near.match_indices(title).map(|(offset, _)| start + offset);
            source.problem(written.min_by_key(|offset| offset.abs_diff(map)).unwrap_or(map), cause)
        })?;
        let is_known = |known: &Problem| known.file == found.file && known.cause == found.cause;
        (!self.missing_letters().iter().any(is_known)).then_some(found)
    }

    /// Where the cell in a column and row is written.
    pub fn place_at(&self, column: usize, row: usize) -> Option<Place> {
        with_entry!(self, entry => entry.place_at(column, row))
    }

    /// Where a column and row of the level are in its editor, if an editor drew it.
    pub fn map_cell(&self, column: usize, row: usize) -> Option<MapCell> {
        let offset = with_entry!(self, entry => entry.offset_at(column, row));
        self.map_grid()?.cell(column, row, offset)
    }

    /// The files of its maps, of which a joined world has several.
    pub fn map_files(&self) -> Vec<&str> {
        self.map_grid().map_or_else(|| vec![self.file()], MapGrid::files)
    }

    fn map_grid(&self) -> Option<&MapGrid> {
        with_entry!(self, entry => entry.map_grid.as_deref())
    }

    pub(crate) fn game(&self) -> AnyGame {
        with_entry!(self, entry => Arc::clone(&entry.game).into())
    }

    pub(crate) fn guide_mut(&mut self) -> &mut Guide {
        with_entry!(self, entry => &mut Arc::make_mut(&mut entry.game).guide)
    }

    pub(crate) fn warnings_mut(&mut self) -> &mut Warnings {
        with_entry!(self, entry => &mut entry.warnings)
    }

    pub(crate) fn set_chapter(&mut self, chapter: Chapter) {
        with_entry!(self, entry => entry.chapter = chapter)
    }

    /// Warns of the texts of its own TOML file that the font cannot show.
    pub(crate) fn check_letters(&mut self, source: &Source) {
        let mut missing = MissingLetters::new(source);
        with_entry!(&*self, entry => LevelKind::check_letters(entry, &mut missing));
        self.warnings_mut().missing_letters.extend(missing.take());
    }

    /// See [`LevelKind::pass_codex`].
    pub(crate) fn pass_codex(&mut self, codex: &mut Codex) -> Result<(), Problem> {
        with_entry!(self, entry => LevelKind::pass_codex(entry, codex))
    }

    /// Marks it as an editor's level, which the editor may have given a name.
    pub(super) fn mark_as_drawn(&mut self, title: Option<Text>) {
        with_entry!(self, entry => {
            entry.is_drawn = true;
            entry.title = title;
        })
    }

    /// The name that picks it from its file, if an editor gave it one that is no number.
    pub(crate) fn name_in_editor(&self) -> Option<&str> {
        let title = self.title().filter(|_| with_entry!(self, entry => entry.is_drawn))?.english();
        title.trim().parse::<usize>().is_err().then_some(title)
    }

    /// See [`LevelKind::size`].
    pub(crate) fn size(&self) -> usize {
        with_entry!(self, entry => LevelKind::size(entry))
    }
}

impl Look {
    /// The look of a finished level. A plan has none.
    pub fn of(level: &Loaded) -> Option<Self> {
        with_entry!(level, entry => LevelKind::look(entry))
    }
}
