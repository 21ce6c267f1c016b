//! What each tick sounds like.

mod pieces;

use super::abilities::has_move;
use crate::{Ambience, Cue};
use levelproof_platform::{Blueprint, Buttons, Death, Level, Outcome, PlatformKind, Run, State};
use levelproof_render::platform::{PieceEvent, PlatformScene};
use pieces::piece_cues;
use std::sync::Arc;

/// The ticks between footfalls. Like all times here, they are at 60 ticks a second.
const STRIDE_TICKS: u32 = 12;
const LOW_CHARGE_TICKS: u32 = 45;
/// These three match what the scene shows.
const TOLL_TICKS: u32 = 180;
const BEAM_TICK: u32 = 110;
const TOTALITY_TICK: u32 = 210;

/// Finds the sounds of a run by comparing each state with the last.
pub(super) struct SoundTracker {
    before: State,
    collected: usize,
    /// The sound of the transmitter firing or of an eclipse's totality, and the ticks until then.
    climax: Option<(Cue, u32)>,
    /// A run begins in the air, and that landing is not one.
    has_landed: bool,
}

fn count_collected(run: &Run<Arc<Level>>) -> usize {
    run.collected().iter().filter(|&&is_collected| is_collected).count()
}

fn is_named(name: &str, word: &str) -> bool {
    name.to_lowercase().contains(word)
}

pub(super) fn has_landmark(blueprint: &Blueprint, word: &str) -> bool {
    blueprint.landmarks.iter().any(|landmark| is_named(&landmark.name, word))
}

pub(super) fn ambience(run: &Run<Arc<Level>>) -> Ambience {
    if run.state().is_lit() { Ambience::Light } else { Ambience::Shadow }
}

impl SoundTracker {
    pub(super) fn new(run: &Run<Arc<Level>>) -> Self {
        let (before, collected) = (*run.state(), count_collected(run));
        Self { before, collected, climax: None, has_landed: before.is_grounded() }
    }

    /// A tick in which the run stands still.
    pub(super) fn linger(&mut self) -> Option<Cue> {
        let (cue, ticks) = self.climax?;
        self.climax = ticks.checked_sub(1).map(|ticks| (cue, ticks));
        self.climax.is_none().then_some(cue)
    }

    pub(super) fn follow(
        &mut self,
        run: &Run<Arc<Level>>,
        outcome: Outcome,
        scene: &PlatformScene,
    ) -> Vec<Cue> {
        let mut cues = Vec::from_iter(self.linger());
        cues.extend(self.progress_cues(run));
        match outcome {
            Outcome::Died(Death::Drained) => cues.push(Cue::Drained),
            Outcome::Died(Death::Spikes) => cues.push(Cue::Impaled),
            Outcome::Died(Death::Piece(_)) => cues.push(Cue::Bitten),
            Outcome::Died(Death::Watcher(_)) => cues.push(Cue::Struck),
            Outcome::Died(Death::Pit) => cues.push(Cue::Fell),
            Outcome::Won => cues.extend(self.climax.is_none().then_some(Cue::Exit)),
            Outcome::Alive => {
                cues.extend(self.body(run, scene).chain(self.surroundings(run, scene)));
                cues.extend(piece_cues(run, scene));
            }
        }
        self.has_landed =
            outcome == Outcome::Alive && (self.has_landed || run.state().is_grounded());
        (self.before, self.collected) = (*run.state(), count_collected(run));
        cues
    }

    fn body(
        &self,
        run: &Run<Arc<Level>>,
        scene: &PlatformScene,
    ) -> impl Iterator<Item = Cue> + use<> {
        let (before, now, blueprint) = (self.before, run.state(), run.level().blueprint());
        let is_warned =
            |state: &State| (0..blueprint.watchers.len()).any(|index| state.warning(index) > 0);
        let movement = run.level().movement(now);
        let is_own = |event: &PieceEvent| {
            !matches!(event, PieceEvent::Launched(_) | PieceEvent::WallJumped(_))
        };
        let jumps = now.velocity_y() < before.velocity_y().min(0)
            && !now.is_climbing()
            && !(now.is_dashing() && has_move(movement, "aimed_dash"))
            && scene.events().iter().all(is_own);
        let full = movement.charge.map_or(0, |charge| charge.full);
        let is_low = now.charge() < before.charge() && now.charge() < full / 4;
        let has_moved = now.position().0 != before.position().0;
        let runs = now.held().direction() != 0 || has_move(movement, "auto_run");
        let is_striding = now.is_grounded() && has_moved && runs;
        let is_denied = movement.dash.zip(movement.charge).is_some_and(|(dash, _)| {
            let is_pressed = now.held().has(Buttons::DASH) && !before.held().has(Buttons::DASH);
            is_pressed && !before.is_dashing() && before.charge() < dash.cost
        });
        heard([
            (Cue::Jump, jumps),
            (Cue::Land, now.is_grounded() && !before.is_grounded() && self.has_landed),
            (
                Cue::Footfall,
                is_striding && run.ticks().is_multiple_of(blueprint.movement.ticks(STRIDE_TICKS)),
            ),
            (Cue::Dash, now.is_dashing() && !before.is_dashing()),
            (Cue::DashDenied, is_denied),
            (Cue::EnterLight, now.is_lit() && !before.is_lit()),
            (Cue::LeaveLight, !now.is_lit() && before.is_lit()),
            (Cue::Charged, now.charge() == full && before.charge() < full),
            (
                Cue::LowCharge,
                is_low && run.ticks().is_multiple_of(blueprint.movement.ticks(LOW_CHARGE_TICKS)),
            ),
            (Cue::Spotted, is_warned(now) && !is_warned(&before)),
            (Cue::Hidden, !is_warned(now) && is_warned(&before)),
        ])
    }

    fn surroundings(
        &self,
        run: &Run<Arc<Level>>,
        scene: &PlatformScene,
    ) -> impl Iterator<Item = Cue> + use<> {
        let (before, now, level, view) = (&self.before, run.state(), run.level(), scene.view());
        let blueprint = level.blueprint();
        let turns =
            |light: usize, on| level.is_on(light, now) == on && level.is_on(light, before) != on;
        let pulses = |on| {
            let mut lights = blueprint.lights.iter().enumerate();
            lights
                .any(|(index, it)| it.pulse.is_some() && it.area.overlaps(view) && turns(index, on))
        };
        let mut platforms =
            blueprint.platforms.iter().filter(|platform| platform.area.overlaps(view));
        let hardens = platforms.any(|platform| match platform.kind {
            PlatformKind::Light => now.is_lit() && !before.is_lit(),
            PlatformKind::Beam(light) => turns(light, true),
            _ => false,
        });
        let earshot = view.grown(4 * blueprint.tile, 4 * blueprint.tile);
        let tolls = run.ticks().is_multiple_of(blueprint.movement.ticks(TOLL_TICKS))
            && blueprint
                .landmarks
                .iter()
                .any(|it| is_named(&it.name, "bell") && it.area.overlaps(earshot));
        heard([
            (Cue::PulseOn, pulses(true)),
            (Cue::PulseOff, pulses(false)),
            (Cue::PlatformOn, hardens),
            (Cue::Toll, tolls),
        ])
    }

    fn progress_cues(&mut self, run: &Run<Arc<Level>>) -> impl Iterator<Item = Cue> + use<> {
        let (before, now, level) = (&self.before, run.state(), run.level());
        let blueprint = level.blueprint();
        let newly = |count: usize, has: fn(&Level, &State, usize) -> bool| {
            (0..count).find(|&index| has(level, now, index) && !has(level, before, index))
        };
        let read = newly(blueprint.clues.len(), Level::has_read);
        let is_spoken = read.map(|index| blueprint.clues[index].is_dormant_watcher);
        let is_solved = newly(blueprint.terminals.len(), Level::has_solved).is_some();
        let opens = is_solved && level.is_exit_open(now);
        let transmits = opens && has_landmark(blueprint, "transmitter");
        let eclipses = opens && has_landmark(blueprint, "moon");
        let cues = heard([
            (Cue::ClueRead, is_spoken == Some(false)),
            (Cue::WatcherSpeaks, is_spoken == Some(true)),
            (Cue::Relay, newly(blueprint.relays.len(), Level::has_thrown).is_some()),
            (Cue::SignalPhrase, is_solved),
            (
                Cue::Shutters,
                level.is_exit_open(now) && !level.is_exit_open(before) && !run.is_won(),
            ),
            (Cue::Mirrors, transmits || eclipses),
            (Cue::Checkpoint, now.checkpoint() != before.checkpoint()),
            (Cue::Pickup, count_collected(run) > self.collected),
        ]);
        let beam = transmits.then_some((Cue::Beam, blueprint.movement.ticks(BEAM_TICK)));
        let totality = eclipses.then_some((Cue::Toll, blueprint.movement.ticks(TOTALITY_TICK)));
        self.climax = self.climax.or(beam).or(totality);
        cues
    }
}

fn heard<const N: usize>(cues: [(Cue, bool); N]) -> impl Iterator<Item = Cue> {
    cues.into_iter().filter_map(|(cue, is_heard)| is_heard.then_some(cue))
}
