//! The player that an engine's scene brings: their collider, tick rate and script.

use crate::geometry::Xy;
use crate::kinds::platform::controller::ScriptFiles;
use crate::kinds::platform::settings::PlatformSettings;
use crate::kinds::platform::units::to_units;
use crate::map::{ScenePlayer, Unplayable};
use levelproof_platform::{Movement, Unknown, UnknownKind};
use levelproof_script::scene::Context;
use levelproof_source::{Problem, Source};
use std::sync::Arc;

/// In pixels: the least and the most of a collider's side.
const SIDES: std::ops::RangeInclusive<f64> = 1.0..=1_024.0;

fn unplayable(Problem { file, place, cause, help, .. }: Problem) -> Unknown {
    let line = place.map_or(1, |place| place.line);
    let what = format!("{file}:{line}: the player's script cannot be played: {cause}");
    let fix = help.into_iter().chain(["or in the game file, name another `controller`".into()]);
    let mut unknown = Unknown::new(UnknownKind::Physics, what, fix.collect::<Vec<_>>().join("; "));
    unknown.script_line = Some((file, line));
    unknown
}

impl PlatformSettings {
    /// Takes from a scene's player all that the game file leaves unsaid, and gives the doubts about them.
    /// `corner` is the top left of the level, in the scene's pixels.
    pub(super) fn adopt(
        &mut self,
        player: &ScenePlayer,
        corner: Xy,
        source: &Source,
    ) -> Result<Vec<Unknown>, Problem> {
        let mut movement = self.scripted().map_or(self.movement, |scripted| scripted.written);
        let mut doubts = Vec::new();
        if self.given_tick_rate().is_none() {
            let rate = player.tick_rate.ok_or_else(|| {
                let (least, most) = Movement::TICK_RATES.into_inner();
                let cause =
                    format!("the project's physics must have {least} to {most} ticks a second");
                source.problem(player.offset, cause).help("set `tick_rate` under [movement]")
            })?;
            movement = movement.at_rate(rate);
        }
        if !self.is_collider_given {
            let (width, height) = player.size;
            if !SIDES.contains(&width) || !SIDES.contains(&height) {
                let cause = format!(
                    "the player's collider is {width}×{height} pixels, and each side must be 1 to 1,024"
                );
                return Err(source
                    .problem(player.offset, cause)
                    .help("set `collider` under [movement]"));
            }
            movement.width = to_units(width);
            movement.height = to_units(height);
            doubts.extend(player.inexact.clone());
        }
        let own_script = match (&player.unplayable, self.scripted()) {
            (_, Some(_)) => None,
            (None, None) => Some(Arc::new(ScriptFiles::of_scene(&player.scripts))),
            (Some(_), None) if self.controller.has_numbers() => None,
            (Some(Unplayable::Fault(fault)), None) => return Err(fault.clone()),
            (Some(Unplayable::Doubt(doubt)), None) => {
                doubts = vec![doubt.clone()];
                None
            }
        };
        let moved = |(x, y): Xy| (x + corner.0, y + corner.1);
        let Context { global_offset, local_offset, .. } = player.context;
        let context = own_script.is_some().then(|| Context {
            global_offset: moved(global_offset),
            local_offset: moved(local_offset),
            ..player.context.clone()
        });
        if let Some(script) = own_script.or_else(|| Some(Arc::clone(&self.scripted()?.files))) {
            let (is_own, context) = (context.is_some(), context.map(Arc::new));
            match self.controller.compile(script, context, &mut movement, source, player.offset) {
                Ok(()) => self.controller.refuse_unknown_exports(self.controller.exports())?,
                // Godot runs the script, so the fault is ours, and the level is still worth a look.
                Err(fault) if is_own => doubts = vec![unplayable(fault)],
                Err(fault) => return Err(fault),
            }
        }
        self.movement = movement;
        if !self.is_collider_given && self.scripted().is_some_and(|it| it.controller.slides()) {
            let radius =
                to_units(player.corner_radius).min(movement.width.min(movement.height) / 2);
            self.controller.corner_radius.get_or_insert(radius);
        }
        Ok(doubts)
    }
}
