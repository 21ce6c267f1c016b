//! Playing the level as it stands, saved or not.

use super::{Desk, Exit};
use crate::Request;
use levelproof_editor_core::Spot;
use levelproof_formats::{Loaded, Look};
use levelproof_platform::Cell;
use levelproof_push::{Level, Thing};

impl Desk {
    pub(super) fn play(&mut self, from: Option<Spot>) {
        self.workspace.settle();
        // Nothing is backed up during play.
        self.workspace.poll();
        let level = self.workspace.level().map_err(|problem| problem.cause);
        let mut level = level.and_then(|level| from.into_iter().try_fold(level, started_at));
        self.workspace.dress(&mut level);
        let outcome =
            level.map(|level| self.exit = Some(Exit::Window(Request::Play(level.into()))));
        self.message = None;
        outcome.err().into_iter().for_each(|cause| self.cannot_play(&cause));
    }

    pub(super) fn play_campaign(&mut self) {
        self.workspace.settle();
        self.workspace.poll();
        self.message = None;
        match self.workspace.collection() {
            Ok((name, mut levels)) => {
                self.workspace.dress(levels.levels.iter_mut().flatten());
                self.exit = Some(Exit::Window(Request::PlayCampaign(name, levels.into())));
            }
            Err(problem) => self.cannot_play(&problem.cause),
        }
    }

    pub fn cannot_play(&mut self, cause: &str) {
        self.report(Err(format!("It cannot be played: {cause}.")));
    }
}

fn started_at(mut level: Loaded, (column, row): Spot) -> Result<Loaded, String> {
    let (column, row) = (column as usize, row as usize);
    match (Look::of(&level), &mut level) {
        (Some(Look::Push { mut cells, .. }), Loaded::Push(entry)) => {
            cells.iter_mut().flatten().for_each(|things| things.retain(|&it| it != Thing::Start));
            let cell = cells.get_mut(row).and_then(|row| row.get_mut(column));
            let cell =
                cell.filter(|things| things.iter().all(|thing| thing.fits_with(Thing::Start)));
            cell.ok_or("the player cannot stand in the cursor's cell")?.push(Thing::Start);
            let moved = Level::new(entry.level.width(), cells.concat(), entry.level.rules());
            entry.level =
                moved.map_err(|error| error.to_string())?.with_budget(entry.level.budget());
        }
        (_, Loaded::Platform(entry)) => {
            let mut plan = entry.level.blueprint().clone();
            plan.start = Cell { column, row };
            plan.start_shift = (0, 0);
            let moved = levelproof_platform::Level::new(plan);
            entry.level = moved.map_err(|_| "the player does not fit in the cursor's cell")?;
        }
        _ => {}
    }
    Ok(level)
}
