//! What pieces and moves sound like. A piece's sounds are found by the name of its kind.

use crate::Cue;
use levelproof_platform::{Level, Run};
use levelproof_render::platform::{PieceEvent, PlatformScene};
use std::sync::Arc;

/// Between the repeats of a sound that goes on, at 60 ticks a second.
const SCRAPE_TICKS: u32 = 8;
const RATTLE_TICKS: u32 = 16;

fn cue(run: &Run<Arc<Level>>, scene: &PlatformScene, event: PieceEvent) -> Option<Cue> {
    let blueprint = run.level().blueprint();
    let kind = |piece: usize| blueprint.pieces[piece].kind.name;
    let is_due = |ticks| run.ticks().is_multiple_of(blueprint.movement.ticks(ticks));
    let is_near = |piece: usize| blueprint.pieces[piece].area.overlaps(scene.view());
    match event {
        PieceEvent::Used(piece) => match kind(piece) {
            "key" => Some(Cue::Key),
            "door" => Some(Cue::DoorOpen),
            "switch" => Some(Cue::Switch),
            "ability" => Some(Cue::Ability),
            "crumble" | "breakable" => is_near(piece).then_some(Cue::Collapse),
            // The bounce is heard.
            "enemy" => None,
            _ => is_near(piece).then_some(Cue::Pickup),
        },
        PieceEvent::Restored(piece) if kind(piece) == "door" => Some(Cue::DoorShut),
        PieceEvent::Restored(piece) if kind(piece) == "switch" => None,
        PieceEvent::Restored(piece) => is_near(piece).then_some(Cue::PlatformOn),
        PieceEvent::Triggered(piece) => (kind(piece) == "crumble").then_some(Cue::Crack),
        PieceEvent::Counted(piece) => (kind(piece) == "switch").then_some(Cue::Countdown),
        PieceEvent::Launched(piece) if kind(piece) == "enemy" => Some(Cue::Stomp),
        PieceEvent::Launched(_) => Some(Cue::Spring),
        PieceEvent::Entered(piece) | PieceEvent::Left(piece) => {
            (kind(piece) == "water").then_some(Cue::Splash)
        }
        PieceEvent::Carried(_) => is_due(RATTLE_TICKS).then_some(Cue::Rattle),
        PieceEvent::Teleported(_) => Some(Cue::Portal),
        PieceEvent::WallJumped(_) => Some(Cue::WallJump),
        PieceEvent::Slid(_) => is_due(SCRAPE_TICKS).then_some(Cue::Scrape),
    }
}

/// The sounds of the tick that the scene last followed. Each comes once, however many pieces made
/// it.
pub(crate) fn piece_cues(run: &Run<Arc<Level>>, scene: &PlatformScene) -> Vec<Cue> {
    let mut cues = Vec::new();
    for cue in scene.events().iter().filter_map(|&event| cue(run, scene, event)) {
        if !cues.contains(&cue) {
            cues.push(cue);
        }
    }
    cues
}
