//! Reading a campaign file, the levels and pictures that it names, and the campaigns that it follows.

use super::Reader;
use super::collection::Collection;
use super::target::Target;
use crate::campaign::{CampaignKeys, Codex, FrameKeys, LevelKeys, QuestionKeys};
use crate::guide::GuideChanges;
use crate::text::MissingLetters;
use crate::{Chapter, Frame, Guide, Loaded, Picture, Question, Story, toml_file};
use levelproof_source::{Files, Metered, Problem, Source, Spanned, fold_path};
use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// The most bytes of files, and cells of the levels in them, that one campaign may bring in.
const CAMPAIGN_ALLOWANCE: usize = 16 << 20;

/// The most levels of a campaign, and the most bytes of its pictures.
const MAX_LEVELS: usize = 1_000;
const MAX_PICTURE_BYTES: usize = 64 << 20;

/// The most campaigns that may each follow the last.
const MAX_SERIES: usize = 16;

/// What a campaign hands to one that follows it.
#[derive(Default)]
struct Handover {
    codex: Codex,
    level_count: usize,
}

/// Reads the levels and pictures that one campaign file names.
struct CampaignLoader<'a> {
    /// Reads levels, out of the allowance.
    reader: Reader<'a>,
    allowance: &'a Metered<'a>,
    /// Pictures have a limit of their own.
    picture_files: &'a dyn Files,
    source: &'a Source,
    folder: &'a Path,
    pictures: RefCell<HashMap<PathBuf, Picture>>,
    /// A campaign often picks many levels from one collection.
    collections: RefCell<HashMap<PathBuf, Result<Collection, Problem>>>,
    missing_letters: RefCell<MissingLetters<'a>>,
}

impl Reader<'_> {
    pub(crate) fn campaign(&self, path: &Path, source: &Source) -> Result<Collection, Problem> {
        Ok(self.campaign_in_series(path, source, &[])?.0)
    }

    /// Reads the campaign that `follows` names. `series` has the file of that key, and those that follow it.
    fn handover_from(
        &self,
        follows: &Spanned<String>,
        source: &Source,
        folder: &Path,
        series: &[PathBuf],
    ) -> Result<Handover, Problem> {
        let refusal = |cause: String| source.problem(follows.span().start, cause);
        let path = fold_path(&folder.join(follows.get_ref().replace('\\', "/")));
        if series.contains(&path) {
            return Err(refusal("these campaigns follow each other in a circle".to_owned())
                .help("remove `follows` from the first of them"));
        }
        if series.len() >= MAX_SERIES {
            return Err(refusal(format!("a series is limited to {MAX_SERIES} campaigns")));
        }
        let read = |earlier: Source| {
            if toml_file::outline(&earlier)?.is_campaign() {
                Ok(self.campaign_in_series(&path, &earlier, series)?.1)
            } else {
                Err(Problem::new(path.display(), "this is not a campaign"))
            }
        };
        self.files.source(&path).and_then(read).map_err(|problem| blame(source, follows, problem))
    }

    fn campaign_in_series(
        &self,
        path: &Path,
        source: &Source,
        later: &[PathBuf],
    ) -> Result<(Collection, Handover), Problem> {
        let keys: CampaignKeys = toml_file::body(source)?;
        let game = self.game_at(path, source, 0)?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let series = [later, &[fold_path(path)]].concat();
        let mut handover = match &keys.follows {
            Some(follows) => self.handover_from(follows, source, folder, &series)?,
            None => Handover::default(),
        };
        let allowance = Metered::new(self.files, CAMPAIGN_ALLOWANCE);
        let loader = CampaignLoader {
            reader: self.inner(&allowance, game),
            allowance: &allowance,
            picture_files: self.files,
            collections: RefCell::default(),
            source,
            folder,
            pictures: RefCell::default(),
            missing_letters: MissingLetters::new(source).into(),
        };

        let frame = |keys: Option<FrameKeys>| keys.map(|keys| loader.frame(keys)).transpose();
        let frames = |keys: Vec<FrameKeys>| {
            keys.into_iter().map(|keys| loader.frame(keys)).collect::<Result<_, _>>()
        };
        let mut story = Story {
            guide: Guide::default(),
            id: keys.id.map(|id| loader.id(id)).transpose()?,
            title: keys.title,
            blurb: keys.blurb,
            cover: loader.picture(keys.cover)?,
            credits: keys.credits,
            keeps_codex: keys.keep_codex.unwrap_or(true),
            levels_before: handover.level_count,
            glyphs_before: handover.codex.letters(),
            opening: frames(keys.opening)?,
            success: frame(keys.success)?,
            failure: frame(keys.failure)?,
            finale: frame(keys.finale)?,
            ending: frames(keys.ending)?,
        };
        story.check_letters(&mut loader.missing_letters.borrow_mut());
        let mut levels = Vec::new();
        for level in keys.levels {
            let offset = level.file.span().start;
            levels.extend(loader.levels(level).unwrap_or_else(|problem| vec![Err(problem)]));
            if allowance.is_spent() {
                let cause = format!(
                    "the campaign is too large: its levels are limited to {} MiB",
                    CAMPAIGN_ALLOWANCE >> 20
                );
                return Err(source
                    .problem(offset, cause)
                    .help("split it, or the files that it names"));
            }
            if levels.len() > MAX_LEVELS {
                return Err(
                    source.problem(offset, format!("a campaign is limited to {MAX_LEVELS} levels"))
                );
            }
        }
        if levels.is_empty() {
            return Err(Problem::new(source.name(), "the campaign has no levels")
                .help("add a [[levels]] table with a `file`"));
        }
        if let Some(changes) = GuideChanges::read(path, source, self.files)? {
            for guide in levels.iter_mut().flatten().map(Loaded::guide_mut) {
                *guide = changes.over(guide)?;
            }
        }
        if let Some(first) = levels.iter().flatten().next() {
            story.guide = first.guide().clone();
        }
        if story.keeps_codex {
            carry_codex(&mut handover.codex, &mut levels);
        } else {
            handover.codex = Codex::default();
        }
        handover.level_count += levels.len();
        Ok((Collection { levels, story: Some(story) }, handover))
    }
}

/// Hands the codex from each level to the next. A level that contradicts it is refused.
fn carry_codex(codex: &mut Codex, levels: &mut [Result<Loaded, Problem>]) {
    for level in levels {
        if let Ok(loaded) = level
            && let Err(problem) = loaded.pass_codex(codex)
        {
            *level = Err(problem);
        }
        codex.has_gap |= level.is_err();
    }
}

/// A file that cannot be read is blamed on the line that names it.
fn blame(source: &Source, name: &Spanned<String>, problem: Problem) -> Problem {
    if problem.place.is_some() {
        return problem;
    }
    let cause = format!("{}: {}", problem.file, problem.cause);
    source.problem(name.span().start, cause).help_from(problem)
}

impl CampaignLoader<'_> {
    fn id(&self, id: Spanned<String>) -> Result<String, Problem> {
        if id.get_ref().trim().is_empty() {
            let problem = self.source.problem(id.span().start, "`id` is empty");
            return Err(problem.help("write a name that no other game has, or remove the line"));
        }
        Ok(id.into_inner())
    }

    fn picture(&self, name: Option<Spanned<String>>) -> Result<Option<Picture>, Problem> {
        let Some(name) = name else { return Ok(None) };
        let path = self.folder.join(name.get_ref().replace('\\', "/"));
        let mut pictures = self.pictures.borrow_mut();
        if !pictures.contains_key(&path) {
            let png = self
                .picture_files
                .bytes(&path)
                .map_err(|problem| blame(self.source, &name, problem))?;
            if !png.starts_with(b"\x89PNG") {
                return Err(blame(
                    self.source,
                    &name,
                    Problem::new(path.display(), "this is not a PNG picture"),
                ));
            }
            if pictures.values().map(|picture| picture.png.len()).sum::<usize>() + png.len()
                > MAX_PICTURE_BYTES
            {
                let cause =
                    format!("a campaign's pictures are limited to {} MiB", MAX_PICTURE_BYTES >> 20);
                return Err(self.source.problem(name.span().start, cause));
            }
            pictures.insert(
                path.clone(),
                Picture { file: path.display().to_string(), png: png.into() },
            );
        }
        Ok(pictures.get(&path).cloned())
    }

    fn frame(&self, keys: FrameKeys) -> Result<Frame, Problem> {
        Ok(Frame { picture: self.picture(keys.picture)?, text: keys.text })
    }

    fn question(&self, keys: QuestionKeys) -> Result<Question, Problem> {
        let offset = keys.answers.span().start;
        let answers = keys.answers.into_inner().try_into().map_err(|answers: Vec<_>| {
            self.source.problem(
                offset,
                format!("a question has two answers, and this has {}", answers.len()),
            )
        })?;
        match *keys.right.get_ref() {
            right @ (0 | 1) => Ok(Question { text: keys.text, answers, right: right as usize }),
            _ => Err(self.source.problem(
                keys.right.span().start,
                "`right` is 0 for the first answer or 1 for the second",
            )),
        }
    }

    fn levels(&self, keys: LevelKeys) -> Result<Vec<Result<Loaded, Problem>>, Problem> {
        let chapter = Chapter {
            note: keys.note,
            host: keys.host,
            portrait: self.picture(keys.portrait)?,
            questions: keys
                .questions
                .into_iter()
                .map(|keys| self.question(keys))
                .collect::<Result<_, _>>()?,
        };
        let target = Target::in_campaign(keys.file.get_ref(), self.folder);
        let mut levels =
            self.read(&target).map_err(|problem| blame(self.source, &keys.file, problem))?;
        let mut missing_letters = self.missing_letters.borrow_mut();
        chapter.check_letters(&mut missing_letters);
        for entry in levels.iter_mut().flatten().take_while(|_| !self.allowance.is_spent()) {
            self.allowance.spend(chapter.size() + entry.size());
            entry.set_chapter(chapter.clone());
            let of_title = entry.missing_letters_of_title();
            let warnings = missing_letters.take().into_iter().chain(of_title);
            entry.warnings_mut().missing_letters.extend(warnings);
        }
        Ok(levels)
    }

    fn read(&self, target: &Target) -> Result<Vec<Result<Loaded, Problem>>, Problem> {
        let mut collections = self.collections.borrow_mut();
        let read = collections.entry(target.path().to_owned()).or_insert_with(|| {
            self.reader.read_file(target, false).inspect(|all| {
                // Run-length rows make a small file many cells, and each takes some bytes.
                let cells: usize = all.levels.iter().flatten().map(Loaded::size).sum();
                self.allowance.spend(2 * cells);
            })
        });
        let all = read.as_ref().map_err(Problem::clone)?;
        Ok(match target.choice() {
            Some(choice) => all.pick(choice, &target.name())?.levels,
            None => all.levels.iter().take(MAX_LEVELS + 1).cloned().collect(),
        })
    }
}
