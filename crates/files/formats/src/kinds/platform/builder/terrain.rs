//! The tables of walls, lights, platforms, relays and hostile Watchers.

use super::LevelBuilder;
use crate::kinds::platform::keys::{Keys, KindKey, PlatformKeys, PulseKeys, WatcherKeys, Word};
use crate::kinds::platform::thing::Thing;
use crate::kinds::platform::units::{DEGREES, Quantity, TickRate, fixed_list};
use levelproof_platform::{Area, Light, PIXEL, Platform, PlatformKind, Pulse, Relay, Watcher};
use levelproof_source::{Problem, Spanned, suggest};
use std::collections::BTreeMap;

/// The index of each light that has a name.
type LightNames<'a> = BTreeMap<&'a str, usize>;

const LONGEST_RANGE_PIXELS: i32 = 10_000;

/// The settings of a hostile Watcher whose file gives none.
#[derive(Clone, Copy, Debug)]
pub struct UsualWatcher;

impl UsualWatcher {
    /// In degrees from straight down.
    pub const SWEEP: [i32; 2] = [-45, 45];
    /// In degrees.
    pub const CONE: i32 = 30;
    /// In tiles.
    pub const RANGE: i32 = 8;
    /// In sixtieths of a second.
    pub const PERIOD: u32 = 144;
}

impl LevelBuilder<'_> {
    pub(crate) fn add_terrain(&mut self, keys: &Keys) -> Result<(), Problem> {
        for table in &keys.walls {
            let area = self.area(table)?;
            self.blueprint.walls.push(area);
        }
        let names = self.add_lights(keys)?;
        for table in &keys.relays {
            let (area, listed) = (self.area(table)?, &table.get_ref().lights);
            if listed.get_ref().is_empty() {
                return Err(self.problem(listed, "a relay turns on at least one light"));
            }
            let lights = listed.get_ref().iter().map(|name| self.light_named(name, &names));
            let lights = lights.collect::<Result<_, _>>()?;
            self.blueprint.relays.push(Relay { area, lights });
        }
        for table in &keys.platforms {
            let area = self.area(table)?;
            let kind = self.platform_kind(table, area, &names)?;
            self.blueprint.platforms.push(Platform { area, kind });
        }
        Ok(())
    }

    fn add_lights<'k>(&mut self, keys: &'k Keys) -> Result<LightNames<'k>, Problem> {
        let mut names = LightNames::new();
        for table in &keys.lights {
            let (area, light) = (self.area(table)?, table.get_ref());
            if let Some(name) = &light.name
                && names.insert(name.get_ref(), self.blueprint.lights.len()).is_some()
            {
                return Err(self.problem(name, format!("two lights are named `{name}`")));
            }
            let pulse = light.pulse.as_ref().map(|keys| self.pulse(keys)).transpose()?;
            let name = light.name.clone().map(Spanned::into_inner);
            self.blueprint.lights.push(Light { area, name, pulse });
        }
        Ok(names)
    }

    fn clock(&self) -> TickRate {
        TickRate::of(&self.blueprint.movement)
    }

    fn pulse(&self, keys: &PulseKeys) -> Result<Pulse, Problem> {
        let time = self.clock().seconds(0.0, 60.0);
        let period = self.clock().period().read(self.source, "period", &keys.period)?;
        let on = time.read_or(self.source, "on", &keys.on, period / 2)?;
        let offset = time.read_or(self.source, "offset", &keys.offset, 0)?;
        if !(1..period).contains(&on) {
            let at = keys.on.as_ref().unwrap_or(&keys.period);
            return Err(self.problem(at, "`on` must be above 0 and shorter than `period`"));
        }
        Ok(Pulse { period: period as u32, on: on as u32, offset: offset as u32 })
    }

    fn light_named(&self, name: &Word, names: &LightNames) -> Result<usize, Problem> {
        names.get(name.get_ref().as_str()).copied().ok_or_else(|| {
            let help = if names.is_empty() {
                "add a [[lights]] table with that `name`".to_owned()
            } else {
                suggest(name.get_ref(), names.keys().copied())
            };
            self.problem(name, format!("unknown light `{name}`")).help(help)
        })
    }

    fn platform_kind(
        &self,
        table: &Spanned<PlatformKeys>,
        area: Area,
        names: &LightNames,
    ) -> Result<PlatformKind, Problem> {
        let keys = table.get_ref();
        let kind = keys.kind.unwrap_or(match (&keys.light, &keys.to) {
            (Some(_), _) => KindKey::Beam,
            (None, Some(_)) => KindKey::Moving,
            (None, None) => KindKey::OneWay,
        });
        let cause = match (kind, &keys.light, &keys.to, &keys.period) {
            (KindKey::OneWay, None, None, None) => return Ok(PlatformKind::OneWay),
            (KindKey::Light, None, None, None) => return Ok(PlatformKind::Light),
            (KindKey::Beam, Some(light), None, None) => {
                return self.light_named(light, names).map(PlatformKind::Beam);
            }
            (KindKey::Moving, None, Some(to), Some(period)) => {
                let (left, top) = self.point(to)?;
                let period = self.clock().period().read(self.source, "period", period)? as u32;
                let travel = (left - area.left, top - area.top);
                return Ok(PlatformKind::Moving { travel, period });
            }
            (KindKey::Beam, ..) => "a beam platform needs `light`, and takes no `to` or `period`",
            (KindKey::Moving, ..) => {
                "a moving platform needs `to` and `period`, and takes no `light`"
            }
            _ => "`light` is for a beam platform, and `to` and `period` for a moving one",
        };
        Err(self.problem(table, cause))
    }

    /// Adds the hostile Watchers, and gives the boxes and tables of the dormant ones.
    pub(crate) fn add_watchers<'k>(
        &mut self,
        keys: &'k Keys,
    ) -> Result<Vec<(Area, &'k Spanned<WatcherKeys>)>, Problem> {
        let (areas, bare) = self.match_marks(&keys.watchers, Thing::Watcher)?;
        let (dormant, hostile): (Vec<_>, Vec<_>) = areas
            .into_iter()
            .zip(&keys.watchers)
            .partition(|(_, table)| table.get_ref().dormant == Some(true));
        for (area, table) in hostile {
            let watcher = self.watcher(table, self.usual_watcher(area))?;
            self.blame(table, watcher.eye);
            self.blueprint.watchers.push(watcher);
            if self.fits_great_watcher(area) && !self.blueprint.notes.great_watchers.contains(&area)
            {
                self.blueprint.notes.great_watchers.push(area);
            }
        }
        for cell in bare {
            self.blueprint
                .watchers
                .push(self.usual_watcher(Area::of_cell(cell, self.blueprint.tile)));
        }
        Ok(dormant)
    }

    /// Whether a box is at least two tiles each way.
    pub(crate) fn fits_great_watcher(&self, area: Area) -> bool {
        (area.right - area.left).min(area.bottom - area.top) >= 2 * self.blueprint.tile
    }

    fn usual_watcher(&self, area: Area) -> Watcher {
        let range = (UsualWatcher::RANGE * self.blueprint.tile).min(LONGEST_RANGE_PIXELS * PIXEL);
        Watcher {
            eye: area.centre(),
            sweep: UsualWatcher::SWEEP,
            cone: UsualWatcher::CONE,
            range,
            period: self.blueprint.movement.ticks(UsualWatcher::PERIOD),
        }
    }

    fn watcher(&self, table: &Spanned<WatcherKeys>, usual: Watcher) -> Result<Watcher, Problem> {
        let (source, keys) = (self.source, table.get_ref());
        if keys.glyph.is_some() || keys.letter.is_some() {
            let problem = self.problem(table, "only a dormant Watcher teaches a glyph");
            return Err(problem.help("add `dormant = true`"));
        }
        let angle = |number| DEGREES.between(-360.0, 360.0).read(source, "sweep", number);
        let sweep = match &keys.sweep {
            Some(list) => {
                let [from, to] =
                    fixed_list(source, list.span().start, list.get_ref(), ["from", "to"])?;
                [angle(from)?, angle(to)?]
            }
            None => usual.sweep,
        };
        let range = Quantity::tiles(self.blueprint.tile, 0, LONGEST_RANGE_PIXELS);
        Ok(Watcher {
            eye: usual.eye,
            sweep,
            cone: DEGREES.between(1.0, 180.0).read_or(source, "cone", &keys.cone, usual.cone)?,
            range: range.read_or(source, "range", &keys.range, usual.range)?,
            period: self.clock().period().read_or(
                source,
                "period",
                &keys.period,
                usual.period as i32,
            )? as u32,
        })
    }
}
