//! Finds a controller's script, those that it extends, and its Godot project's gravity.

use crate::kinds::platform::keys::Word;
use crate::nearby::{PROJECT_FILE, project_folder};
use levelproof_script::{
    BUILT_IN, Base, Compiled, Options, Remark, ScriptCache, base_of, built_in, class_name_of,
    compile_player,
};
use levelproof_source::{Files, Problem, Source, lines_with_offsets, suggest};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How many scripts may extend one another.
const LONGEST_CHAIN: usize = 8;
/// How many files and folders are looked at for a `class_name`.
const MAX_SEARCHED: usize = 20_000;

/// The text of a controller: its script, and those that it extends.
#[derive(Debug)]
pub(crate) struct ScriptFiles {
    /// The player's own comes first.
    sources: Vec<Source>,
    /// In place of those, for the player of a scene: the project's scripts, once they are parsed.
    cache: Option<Arc<ScriptCache>>,
    pub(crate) built_in: Option<&'static str>,
    /// The project's, if it has changed the engine's.
    pub(crate) gravity: Option<f64>,
}

fn problem_in(source: &Source, remark: Remark) -> Problem {
    let mut lines = lines_with_offsets(source.text());
    let (start, line) = lines.nth(remark.line - 1).unwrap_or((source.text().len(), ""));
    source.problem(start + line.len() - line.trim_start().len(), remark.cause).help(remark.help)
}

impl ScriptFiles {
    /// `name` is written in `source`, and a path is from that file's folder.
    pub(crate) fn read(name: &Word, source: &Source, files: &dyn Files) -> Result<Self, Problem> {
        if let Some((name, text)) = built_in(name.get_ref()) {
            let sources = vec![Source::decode(name, text.as_bytes())?];
            return Ok(Self { sources, cache: None, built_in: Some(name), gravity: None });
        }
        let (written, blame) =
            (name.get_ref().trim(), |cause| source.problem(name.span().start, cause));
        if !written.to_lowercase().ends_with(".gd") {
            let help = format!(
                "{}, or give the path of a GDScript file, which ends in .gd",
                suggest(written, BUILT_IN.map(|(name, _)| name))
            );
            return Err(blame(format!("unknown controller `{written}`")).help(help));
        }
        let path = beside(Path::new(source.name()), written, files);
        let first = files.source(&path).map_err(|problem| {
            blame(format!("controller {}: {}", problem.file, problem.cause)).help_from(problem)
        })?;
        let project = project_folder(&path, files)
            .and_then(|folder| files.source(&folder.join(PROJECT_FILE)).ok());
        let gravity = project.and_then(|project| {
            let mut values =
                project.text().lines().filter_map(|line| line.strip_prefix("2d/default_gravity="));
            values.next()?.trim().parse().ok().filter(|gravity: &f64| gravity.abs() < 1e9)
        });
        let mut sources = vec![first];
        while let Some(base) = base(&sources[sources.len() - 1], sources.len(), files)? {
            sources.push(base);
        }
        Ok(Self { sources, cache: None, built_in: None, gravity })
    }

    /// The scripts of the player that the options' `context` has.
    pub(crate) fn of_scene(cache: &Arc<ScriptCache>) -> Self {
        Self { sources: Vec::new(), cache: Some(Arc::clone(cache)), built_in: None, gravity: None }
    }

    /// The program, and the name of each script that its doubts may be in.
    pub(crate) fn compile(&self, options: &Options) -> Result<(Compiled, Vec<String>), Problem> {
        if let Some(player) = self.cache.as_ref().and_then(|cache| compile_player(options, cache)) {
            let names = player.scripts.iter().map(|script| script.name.clone()).collect();
            return player.compiled.map(|compiled| (compiled, names)).or_else(|fault| {
                let script = &player.scripts[fault.file];
                Err(problem_in(&Source::decode(&script.name, script.text.as_bytes())?, fault))
            });
        }
        let texts: Vec<_> = self.sources.iter().map(Source::text).collect();
        let compiled = levelproof_script::compile(&texts, options)
            .map_err(|fault| problem_in(&self.sources[fault.file], fault))?;
        Ok((compiled, self.sources.iter().map(|source| source.name().to_owned()).collect()))
    }
}

/// A path that is written in a file, from its folder or with `res://` from its project's.
fn beside(file: &Path, written: &str, files: &dyn Files) -> PathBuf {
    let (written, folder) = (written.replace('\\', "/"), file.parent().unwrap_or(Path::new("")));
    match written.strip_prefix("res://") {
        Some(rest) => project_folder(file, files).unwrap_or(folder.into()).join(rest),
        None => folder.join(written),
    }
}

/// The script that one extends. `count` have been read so far.
fn base(script: &Source, count: usize, files: &dyn Files) -> Result<Option<Source>, Problem> {
    let Some((base, line)) = base_of(script.text()).map_err(|fault| problem_in(script, fault))?
    else {
        return Ok(None);
    };
    let refuse = |cause: String, help: &str| {
        problem_in(script, Remark { file: 0, line, cause, help: help.into(), setting: None })
    };
    if count == LONGEST_CHAIN {
        let cause = format!("scripts extend each other in a circle, or over {LONGEST_CHAIN} deep");
        return Err(refuse(cause, "make one of them extend `CharacterBody2D`"));
    }
    let path = Path::new(script.name());
    match base {
        Base::Path(written) => files.source(&beside(path, &written, files)).map_err(|problem| {
            refuse(format!("it extends {}: {}", problem.file, problem.cause), "mend the path")
        }),
        Base::Class(name) => {
            let folder = project_folder(path, files).unwrap_or(path.parent().unwrap_or(Path::new("")).into());
            with_class_name(&name, folder, files).ok_or_else(|| {
                let help = "a player extends `CharacterBody2D`, `KinematicBody2D`, or a script that does";
                refuse(format!("it extends `{name}`, which is not a body that a script moves, nor the `class_name` of a script nearby"), help)
            })
        }
    }
    .map(Some)
}

fn with_class_name(name: &str, folder: PathBuf, files: &dyn Files) -> Option<Source> {
    let mut waiting = std::collections::VecDeque::from([folder]);
    for _ in 0..MAX_SEARCHED {
        let path = waiting.pop_front()?;
        if path.extension().is_some_and(|ending| ending == "gd") {
            let is_it = |it: &Source| {
                it.text().contains(name) && class_name_of(it.text()).is_some_and(|own| own == name)
            };
            if let Some(source) = files.source(&path).ok().filter(is_it) {
                return Some(source);
            }
        }
        let mut names = files.names_in(&path);
        names.retain(|name| !name.contains('.') || name.ends_with(".gd"));
        names.sort();
        waiting.extend(names.into_iter().map(|name| path.join(name)));
    }
    None
}
