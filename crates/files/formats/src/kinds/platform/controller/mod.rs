//! The `controller` key, with `[exports]` and `[actions]`.

mod derived_settings;
mod script_files;
mod tunable;

pub(crate) use derived_settings::script_settings;
pub(crate) use script_files::ScriptFiles;
pub use tunable::Tunable;

use super::keys::{ExportKey, Keys, Word};
use super::units::PIXELS;
use crate::nearby::project_folder;
use levelproof_platform::{
    Blueprint, Buttons, Controller, LevelError, Movement, PIXEL, Unknown, UnknownKind, Unmodelled,
};
use levelproof_script::scene::Context;
use levelproof_script::{BUTTON_NAMES, Options, Remark, Setting};
use levelproof_source::{Files, Place, Problem, Source, suggest};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

/// The keys of `[movement]` that hold with any controller.
const KEYS_OF_THE_BODY: [&str; 3] = ["collider", "tick_rate", "climb_speed"];

/// A game's controller, and all that its files say about it.
#[derive(Clone, Debug)]
pub struct Scripted {
    pub(super) files: Arc<ScriptFiles>,
    pub(super) options: Options,
    /// That of the player's own script, in messages.
    name: String,
    /// `[movement]` as it is written, before the script has been measured.
    pub(super) written: Movement,
    /// What plays it.
    pub controller: Controller,
    /// The script's variables and constants that are numbers or booleans.
    pub settings: Vec<Setting>,
    doubts: Vec<Unknown>,
    /// Those that only a level with slopes has.
    doubts_on_slopes: Vec<Unknown>,
    /// Where a script puts the middle of the collider at first, and the doubt if the start is elsewhere.
    placement: Option<((f64, f64), Unknown)>,
}

/// The controller's keys from the files so far, which the next file may add to.
#[derive(Clone, Debug, Default)]
pub(super) struct ControllerSettings {
    /// Each key of `[movement]` that is written, with its number, or 1 for a move that is on.
    movement: BTreeMap<&'static str, f64>,
    values: BTreeMap<String, f64>,
    /// Where each of `values` is written.
    places: BTreeMap<String, Place>,
    /// Whether a scene will bring the script, if no file names one.
    pub(super) awaits_scene: bool,
    actions: BTreeMap<String, Buttons>,
    pub(super) scripted: Option<Scripted>,
    pub(super) corner_radius: Option<i32>,
}

impl Scripted {
    /// The controller and its movement with some of its `settings` changed.
    pub fn with_values(&self, values: &[(&str, f64)]) -> Option<(Controller, Movement)> {
        let mut options = self.options.clone();
        options.values.extend(values.iter().map(|&(name, value)| (name.to_owned(), value)));
        let (compiled, _) = self.files.compile(&options).ok()?;
        Controller::new(compiled.program, self.written).ok()
    }

    /// The name of the player's script, as messages give it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The built-in controller's name, if it is one.
    pub fn built_in(&self) -> Option<&str> {
        self.files.built_in
    }

    pub(super) fn add_to(&self, blueprint: &mut Blueprint) {
        blueprint.controller = Some(self.controller.clone());
    }

    /// `blueprint` has its pieces.
    pub(super) fn add_doubts(&self, blueprint: &mut Blueprint) {
        let mut doubts = self.doubts.clone();
        if blueprint.pieces.iter().any(|piece| piece.kind.name.starts_with("slope-")) {
            doubts.extend(self.doubts_on_slopes.iter().cloned());
        }
        let misplaced = self.placement.iter().filter(|(middle, _)| !starts_at(blueprint, *middle));
        doubts.extend(misplaced.map(|(_, doubt)| doubt.clone()));
        if let Some(piece) = self.controller.unheeded(blueprint) {
            let what = format!(
                "a `{piece}` sets the player's speed, and {} takes no notice of that",
                self.name
            );
            let fix =
                "in a copy of the script, keep the speed in `velocity` from one tick to the next";
            doubts.push(Unknown::new(UnknownKind::Script, what, fix));
        }
        if let Some(piece) = self.controller.unseen_by_rays(blueprint) {
            let what = format!("the player's rays would meet a `{piece}`, which is not modelled");
            let fix = "if no level depends on a ray, give its answer under [exports], as in `'$Ray.is_colliding()' = false`";
            doubts.push(Unknown::new(UnknownKind::Script, what, fix));
        }
        if blueprint.movements().count() > 1 {
            let fix = "to check the level without it, call it `ignore` in the legend, or have the script ask `touches(\"ability\")` and give nothing";
            let what = "an ability changes `[movement]`, which a controller does not follow";
            doubts.push(Unknown::new(UnknownKind::OtherMove, what, fix));
        }
        blueprint
            .unmodelled
            .extend(doubts.into_iter().map(|unknown| Unmodelled { unknown, areas: Vec::new() }));
    }
}

impl ControllerSettings {
    /// Lays a file's keys over these. `movement` has had them laid over it, and becomes the one
    /// that is measured from the script.
    pub(super) fn apply(
        &mut self,
        keys: &Keys,
        movement: &mut Movement,
        source: &Source,
        files: &dyn Files,
    ) -> Result<(), Problem> {
        // The web player's own levels have no controller, and this leaves the compiler out of it.
        if cfg!(target_family = "wasm") {
            return Ok(());
        }
        self.note_movement(keys, movement);
        let script = match (&keys.controller, &self.scripted) {
            (Some(name), _) => Some(Arc::new(ScriptFiles::read(name, source, files)?)),
            (None, Some(scripted)) => Some(Arc::clone(&scripted.files)),
            (None, None) if self.awaits_scene => None,
            // A player who is built in each level has no scene to name.
            (None, None)
                if (keys.exports.len(), keys.actions.len()) != (0, 0)
                    && project_folder(Path::new(source.name()), files).is_some() =>
            {
                None
            }
            (None, None) => {
                let Some(key) = keys.exports.keys().chain(keys.actions.keys()).next() else {
                    return Ok(());
                };
                let problem =
                    source.problem(key.span().start, "this has no effect with no controller");
                return Err(problem.help(
                    "add a line such as `controller = \"player.gd\"`, or in a Godot project `player = \"res://player.tscn\"`, above the first table",
                ));
            }
        };
        for (name, value) in &keys.exports {
            let value = match *value {
                ExportKey::Flag(flag) => flag.into(),
                ExportKey::Number(number) if number.is_nan() => {
                    return Err(
                        source.problem(name.span().start, format!("`{name}` must be a number"))
                    );
                }
                ExportKey::Number(number) => number,
            };
            self.values.insert(name.get_ref().clone(), value);
            self.places.insert(name.get_ref().clone(), source.place(name.span().start));
        }
        for (action, button) in &keys.actions {
            self.actions.insert(action.get_ref().clone(), button_named(button, source)?);
        }
        let Some(script) = script else { return Ok(()) };
        let offset = keys.controller.as_ref().map_or(0, |name| name.span().start);
        self.compile(script, None, movement, source, offset)?;
        self.refuse_unknown_exports(keys.exports.keys().map(Word::get_ref))?;
        self.refuse_unused_moves(keys, source)
    }

    /// Whether some file gives a number of how the player moves.
    pub(super) fn has_numbers(&self) -> bool {
        !self.movement.is_empty()
    }

    /// Makes a script the controller. `movement` becomes the one that is measured from it, and a
    /// fault in that is blamed on `offset`.
    pub(super) fn compile(
        &mut self,
        script: Arc<ScriptFiles>,
        context: Option<Arc<Context>>,
        movement: &mut Movement,
        source: &Source,
        offset: usize,
    ) -> Result<(), Problem> {
        let options = Options {
            tick_rate: movement.tick_rate,
            gravity: self.movement.get("gravity").copied().or(script.gravity),
            movement: self.movement.iter().map(|(&key, &value)| (key.to_owned(), value)).collect(),
            values: self.values.clone(),
            actions: self.actions.clone(),
            context,
        };
        let (compiled, names) = script.compile(&options)?;
        let refuse = |error: LevelError| source.problem(offset, error);
        let (controller, measured) =
            Controller::new(compiled.program, *movement).map_err(refuse)?;
        let listed =
            |doubts: Vec<Remark>| doubts.into_iter().map(|it| unknown(it, &names)).collect();
        self.scripted = Some(Scripted {
            doubts: listed(compiled.doubts),
            doubts_on_slopes: listed(compiled.doubts_on_slopes),
            placement: compiled.placement.map(|it| (it.middle, unknown(it.doubt, &names))),
            name: names[0].clone(),
            files: script,
            options,
            written: std::mem::replace(movement, measured),
            controller,
            settings: compiled.settings,
        });
        Ok(())
    }

    /// Reads `corner_radius`, once the file's collider and controller are known.
    pub(super) fn round_corners(
        &mut self,
        keys: &Keys,
        movement: &Movement,
        source: &Source,
    ) -> Result<(), Problem> {
        let table = keys.movement.as_ref().map(|table| &table.get_ref().own);
        let Some(number) = table.and_then(|own| own.corner_radius.as_ref()) else { return Ok(()) };
        let most = f64::from(movement.width.min(movement.height) / 2) / f64::from(PIXEL);
        let radius = PIXELS.between(0.0, most).read(source, "corner_radius", number)?;
        if radius > 0
            && !self.scripted.as_ref().map_or(self.awaits_scene, |it| it.controller.slides())
        {
            let cause = "`corner_radius` needs a controller that calls `move_and_slide`";
            let help =
                "remove it, or add a line such as `controller = \"godot4\"` above the first table";
            return Err(source.problem(number.span().start, cause).help(help));
        }
        self.corner_radius = Some(radius);
        Ok(())
    }

    fn note_movement(&mut self, keys: &Keys, movement: &Movement) {
        self.movement.remove("dash");
        self.movement.extend(movement.dash.map(|_| ("dash", 1.0)));
        let Some(table) = keys.movement.as_ref().map(|table| table.get_ref()) else { return };
        let (own, rate) = (&table.own, f64::from(movement.tick_rate));
        self.movement.extend(
            own.numbers().filter_map(|(key, number)| Some((key, *number.as_ref()?.get_ref()))),
        );
        // A script is given the speed and the gravity that a height and a time come to.
        if self.movement.remove("jump_height").is_some() {
            self.movement
                .insert("jump_speed", f64::from(movement.jump_speed) * rate / f64::from(PIXEL));
        }
        if self.movement.remove("jump_time").is_some() {
            self.movement
                .insert("gravity", f64::from(movement.gravity) * rate * rate / f64::from(PIXEL));
        }
        for (kind, _) in &table.moves {
            self.movement.insert(kind.name, movement.moves.get(kind).is_some().into());
        }
    }

    /// Refuses any of `exports` that the script does not have.
    pub(super) fn refuse_unknown_exports<'a>(
        &self,
        mut exports: impl Iterator<Item = &'a String>,
    ) -> Result<(), Problem> {
        let names = || {
            self.scripted.iter().flat_map(|it| &it.settings).map(|setting| setting.name.as_str())
        };
        let Some(name) = exports.find(|key| names().all(|name| name != *key)) else {
            return Ok(());
        };
        let cause = format!("the controller has no number or boolean `{name}`");
        Err(self.places[name].problem(cause).help(suggest(name, names())))
    }

    pub(super) fn exports(&self) -> impl Iterator<Item = &String> {
        self.values.keys()
    }

    /// A designer's own script is the whole truth about their movement. A built-in one that left out
    /// a move which the game file names would give a verdict on another game.
    fn refuse_unused_moves(&self, keys: &Keys, source: &Source) -> Result<(), Problem> {
        let Some(Scripted { files: script, settings, .. }) = &self.scripted else { return Ok(()) };
        let names = || settings.iter().map(|setting| setting.name.as_str());
        let is_unused = |(key, value): &(&&str, &f64)| {
            **value != 0.0 && !KEYS_OF_THE_BODY.contains(key) && names().all(|name| name != **key)
        };
        let Some((name, (key, _))) = script.built_in.zip(self.movement.iter().find(is_unused))
        else {
            return Ok(());
        };
        let place = keys
            .movement
            .as_ref()
            .map(|it| it.span())
            .or(keys.controller.as_ref().map(|it| it.span()));
        let problem = source.problem(
            place.map_or(0, |span| span.start),
            format!("the controller `{name}` has no `{key}`"),
        );
        Err(problem.help(format!("write the move into a copy, which `levelproof controller {name}` prints, or remove `controller`")))
    }
}

/// Whether the player spawns with their middle near a point in pixels. A start that overlaps the
/// ground has been moved out of it.
fn starts_at(blueprint: &Blueprint, (x, y): (f64, f64)) -> bool {
    let (tile, (across, down)) = (f64::from(blueprint.tile), blueprint.start_shift);
    let middle = (blueprint.start.column as f64 + 0.5) * tile + f64::from(across);
    let feet = (blueprint.start.row as f64 + 1.0) * tile + f64::from(down);
    let (x, y, half_height) =
        (x * f64::from(PIXEL), y * f64::from(PIXEL), f64::from(blueprint.movement.height / 2));
    (x - middle).hypot(y + half_height - feet) <= half_height
}

fn button_named(name: &Word, source: &Source) -> Result<Buttons, Problem> {
    let buttons = BUTTON_NAMES.into_iter().zip(Buttons::EACH).chain([("none", Buttons::NONE)]);
    let found = buttons.clone().find(|(own, _)| own.eq_ignore_ascii_case(name.get_ref().trim()));
    found.map(|(_, button)| button).ok_or_else(|| {
        let problem = source.problem(name.span().start, format!("unknown button `{name}`"));
        problem.help(suggest(name.get_ref(), buttons.map(|(own, _)| own)))
    })
}

/// `names` are those of the scripts.
fn unknown(doubt: Remark, names: &[String]) -> Unknown {
    let what = format!("{}:{}: {}", names[doubt.file], doubt.line, doubt.cause);
    let mut unknown = Unknown::new(UnknownKind::Script, what, doubt.help);
    unknown.setting = doubt.setting;
    unknown.script_line = Some((names[doubt.file].clone(), doubt.line));
    unknown
}
