//! The keys that have no effect on play.

use super::LevelBuilder;
use crate::Text;
use crate::kinds::platform::keys::{Keys, Numbers};
use crate::kinds::platform::units::cell;
use levelproof_platform::{Cell, Landmark, Prompt, Room, TargetTime};
use levelproof_source::{Problem, Spanned};
use std::collections::HashSet;
use toml::Value;

impl LevelBuilder<'_> {
    pub(crate) fn add_notes(&mut self, keys: &Keys) -> Result<(), Problem> {
        for table in &keys.landmarks {
            let area = self.area(table)?;
            self.blueprint.landmarks.push(Landmark { area, name: table.get_ref().name.clone() });
        }
        let mut names = HashSet::new();
        for table in &keys.rooms {
            let (area, room) = (self.area(table)?, table.get_ref());
            if !names.insert(room.name.get_ref()) {
                return Err(
                    self.problem(&room.name, format!("two rooms are named `{}`", room.name))
                );
            }
            let name = room.name.get_ref().clone();
            let is_secret = room.secret.unwrap_or(false);
            let is_required = room.required.unwrap_or(!is_secret);
            let title = room.title.as_ref().map(Text::words);
            let time = self.target_time(&room.minutes)?;
            self.blueprint.notes.rooms.push(Room {
                name,
                title,
                area,
                is_required,
                is_secret,
                time,
            });
        }
        for table in &keys.prompts {
            let area = self.area(table)?;
            self.blueprint.notes.prompts.push(Prompt { area, text: table.get_ref().text.words() });
        }
        if let Some(route) = &keys.route {
            let strip = route.get_ref().parse().map_err(|cause| self.problem(route, cause))?;
            self.blueprint.notes.route = Some(strip);
        }
        self.blueprint.notes.time = self.target_time(&keys.minutes)?;
        self.blueprint.notes.bays = self.listed_cells("bays", &keys.bays)?;
        self.blueprint.notes.refuges = self.listed_cells("refuges", &keys.refuges)?;
        Ok(())
    }

    /// A single number allows a quarter either way.
    fn target_time(&self, key: &Option<Spanned<Value>>) -> Result<Option<TargetTime>, Problem> {
        let Some(key) = key else { return Ok(None) };
        let minutes = |value: &Value| {
            let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
            number.filter(|number| (0.05..=600.0).contains(number))
        };
        let range = match key.get_ref() {
            Value::Array(ends) if ends.len() == 2 => minutes(&ends[0]).zip(minutes(&ends[1])),
            one => minutes(one).map(|middle| (middle * 0.75, middle * 1.25)),
        };
        let (least, most) = range.filter(|(least, most)| least <= most).ok_or_else(|| {
            self.problem(key, "`minutes` must be a number from 0.05 to 600, or [least, most]")
        })?;
        let [least, most] = [least, most].map(|minutes| (minutes * 60.0).round() as u32);
        Ok(Some(TargetTime { least, most }))
    }

    fn listed_cells(&self, key: &str, lists: &[Numbers]) -> Result<Vec<Cell>, Problem> {
        let read = |list: &Numbers| {
            let offset = list.span().start;
            self.inside(cell(self.source, offset, list.get_ref())?, key, offset)
        };
        lists.iter().map(read).collect()
    }
}
