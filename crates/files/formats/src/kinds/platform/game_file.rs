//! How the keys of a game file or a level file change a platform game.

use super::builder::letter;
use super::formula::Formula;
use super::keys::{GoalKey, Keys, Numbers, Word};
use super::settings::{Goal, IgnoredScript, PerLevel, PlatformGame, PlatformSettings, PlayerScene};
use super::thing::Thing;
use super::units::{PIXELS, cell};
use super::{formula, movement};
use crate::kinds::level_kind::FileContext;
use crate::legend::LegendThing;
use crate::{legend, toml_file};
use levelproof_platform::Unit;
use levelproof_source::{Problem, Source, Spanned, suggest};

impl Keys {
    /// Reads a file's keys, and lays them over its game.
    pub(super) fn read_over(
        game: &mut PlatformGame,
        source: &Source,
        context: FileContext,
    ) -> Result<Self, Problem> {
        let keys: Self = toml_file::body(source)?;
        keys.apply(game, source, context)?;
        Ok(keys)
    }

    fn apply(
        &self,
        game: &mut PlatformGame,
        source: &Source,
        context: FileContext,
    ) -> Result<(), Problem> {
        game.set_severities(&self.lints, source, context.lint_rules)?;
        let own = &mut game.settings;
        own.tile = PIXELS.between(2.0, 1_024.0).read_or(source, "tile", &self.tile, own.tile)?;
        own.theme = self.theme.unwrap_or(own.theme);
        own.is_tile_given |= self.tile.is_some();
        own.joins_levels = self.join_levels.unwrap_or(own.joins_levels);
        let start = |key: &Option<Numbers>| {
            key.as_ref().map(|list| cell(source, list.span().start, list.get_ref())).transpose()
        };
        own.start = start(&self.start)?.or(own.start);
        for (name, keys) in &self.per_level {
            let goal = keys.goal.as_ref().map(|key| goal(key, source)).transpose()?;
            let is_skipped = keys.skip == Some(true);
            let (place, name) = (source.place(name.span().start), name.get_ref().clone());
            let level = PerLevel { name, place, start: start(&keys.start)?, goal, is_skipped };
            own.per_level.insert(level.name.to_lowercase(), level);
        }
        own.goal = self.goal.as_ref().map_or(Ok(own.goal), |key| goal(key, source))?;
        own.threat_budget = self.threat_budget.map(|most| most as usize).or(own.threat_budget);
        for (glyph, written) in &self.codex {
            own.codex.insert(glyph.clone(), letter(source, written)?);
        }
        own.open_questions.apply(self);
        let place = |word: &Word| source.place(word.span().start);
        if let Some(path) = &self.player {
            own.player = Some(PlayerScene {
                path: path.get_ref().trim().to_owned(),
                place: Some(place(path)),
            });
            own.controller.awaits_scene = true;
        }
        let ignored = self.ignore_scripts.iter().flatten();
        own.ignored_scripts.extend(
            ignored.map(|it| IgnoredScript { written: it.get_ref().clone(), place: place(it) }),
        );
        if let Some(table) = &self.movement {
            own.is_collider_given |= table.get_ref().own.collider.is_some();
            own.is_tick_rate_given |= table.get_ref().own.tick_rate.is_some();
        }
        own.movement = own.scripted().map_or(own.movement, |scripted| scripted.written);
        movement::apply(self, &mut own.movement, &mut own.moves, source)?;
        own.controller.apply(self, &mut own.movement, source, context.files)?;
        own.controller.round_corners(self, &own.movement, source)?;
        let details = &mut own.mark_details;
        legend::extend(&mut own.legend, details, &mut own.selector_entries, &self.legend, source)?;
        check_marks(own)?;
        check_legend(own)
    }
}

fn goal(key: &Spanned<GoalKey>, source: &Source) -> Result<Goal, Problem> {
    let offset = key.span().start;
    let name = match key.get_ref() {
        GoalKey::Cell(numbers) => return cell(source, offset, numbers).map(Goal::Cell),
        GoalKey::Name(name) => name,
    };
    let cause = match name.trim().to_lowercase().replace(['_', ' '], "-").as_str() {
        "exit" => return Ok(Goal::Exit),
        "right-edge" => return Ok(Goal::RightEdge),
        "collect-all" => return Ok(Goal::CollectAll),
        "collect-then-exit" => return Ok(Goal::CollectThenExit),
        "npc" | "targets" => format!("`{name}` is a goal of push games"),
        _ => format!("unknown goal `{name}`"),
    };
    Err(source
        .problem(offset, cause)
        .help(suggest(name, ["exit", "right-edge", "collect-all", "collect-then-exit"])))
}

/// Refuses a box on a mark that the player spawns at, since a text map has only cells for those.
fn check_marks(settings: &PlatformSettings) -> Result<(), Problem> {
    for (mark, details) in settings.mark_details.iter().filter(|(_, details)| details.has_box()) {
        let things = settings.legend.get(mark).map_or(&[][..], Vec::as_slice);
        let mut takers = things.iter().filter(|thing| thing.takes_box_among(things));
        let spawn = takers.find(|thing| matches!(thing, Thing::Start | Thing::Checkpoint));
        if let Some((thing, place)) = spawn.zip(details.place.as_ref()) {
            let cause = format!("in a text map, `{}` takes no `box` or `inset`", thing.name());
            return Err(place.problem(cause).help("remove it"));
        }
    }
    Ok(())
}

/// Refuses a value that no level could use, though no map has its mark or selector.
fn check_legend(settings: &PlatformSettings) -> Result<(), Problem> {
    let marks = settings.mark_details.iter();
    let marks = marks.filter_map(|(mark, details)| Some((settings.legend.get(mark)?, details)));
    let selector_entries =
        settings.selector_entries.iter().map(|entry| (&entry.things, &entry.details));
    for (things, details) in marks.chain(selector_entries) {
        for kind in things.iter().filter_map(|thing| thing.kind()) {
            // A gift depends on the movement, which a later file may change.
            for key in kind.keys.iter().filter(|key| key.unit != Unit::Movement) {
                let Some(written) = details.keys.get(key.name) else { continue };
                let formulas = formula::texts_in(&written.value);
                if key.unit.takes_formula() && !formulas.is_empty() {
                    for text in formulas {
                        Formula::parse(text).map_err(|cause| written.place.problem(cause))?;
                    }
                    continue;
                }
                let value = settings.value_reader().value(kind, key, &written.value);
                value.map_err(|error| error.at(|cause| written.place.problem(cause)))?;
            }
        }
    }
    Ok(())
}
