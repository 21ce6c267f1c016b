//! The keys that have no effect on play.

use super::draft::Draft;
use super::keys::{Keys, Numbers};
use super::units::cell;
use crate::{Problem, Text};
use levelproof_platform::{Cell, Landmark, Prompt, Room};
use std::collections::HashSet;

impl Draft<'_> {
    pub(super) fn add_notes(&mut self, keys: &Keys) -> Result<(), Problem> {
        for table in &keys.landmarks {
            let area = self.area(table)?;
            self.plan.landmarks.push(Landmark { area, name: table.get_ref().name.clone() });
        }
        let mut names = HashSet::new();
        for table in &keys.rooms {
            let (area, room) = (self.area(table)?, table.get_ref());
            if !names.insert(room.name.get_ref()) {
                return Err(
                    self.problem(&room.name, format!("two rooms are named `{}`", room.name))
                );
            }
            let (name, is_required) = (room.name.get_ref().clone(), room.required.unwrap_or(true));
            let title = room.title.as_ref().map(Text::words);
            self.plan.notes.rooms.push(Room { name, title, area, is_required });
        }
        for table in &keys.prompts {
            let area = self.area(table)?;
            self.plan.notes.prompts.push(Prompt { area, text: table.get_ref().text.words() });
        }
        if let Some(route) = &keys.route {
            let strip = route.get_ref().parse().map_err(|cause| self.problem(route, cause))?;
            self.plan.notes.route = Some(strip);
        }
        self.plan.notes.bays = self.listed_cells("bays", &keys.bays)?;
        self.plan.notes.refuges = self.listed_cells("refuges", &keys.refuges)?;
        Ok(())
    }

    fn listed_cells(&self, key: &str, lists: &[Numbers]) -> Result<Vec<Cell>, Problem> {
        let read = |list: &Numbers| {
            let offset = list.span().start;
            self.inside(cell(self.source, offset, list.get_ref())?, key, offset)
        };
        lists.iter().map(read).collect()
    }
}
