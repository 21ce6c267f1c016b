//! Playing a win with its ghosts, and editing it wherever one is lost.

use super::edit::Edit;
use super::ghosts::{GhostPack, Runner, WinConditions};
use super::timeline::Timeline;
use crate::prover::deaths_in_clear_win;
use crate::{Inputs, Level};
use levelproof_proof::Limits;
use std::collections::VecDeque;

// In sixtieths of a second.
/// How long before a loss its cause may be.
const LOOK_BACK: u32 = 150;
/// For how long after a loss an edit must do better.
const LOOK_AHEAD: u32 = 20;

/// The ticks from one saved pack to the next.
const SAVE_EVERY: usize = 8;
/// An edit that shifts the rest of the play fails until the rest has room for that, so a later pass
/// mends more.
const PASSES: usize = 3;
/// In ticks simulated: the most for one loss, and for each tick of the win. A short win gets five
/// losses' worth.
const WORK_FOR_A_LOSS: usize = 100_000;
const WORK_FOR_A_TICK: usize = 400;

struct Repaired {
    inputs: Inputs,
    /// The weight of the ghosts who are still lost.
    lost: u32,
}

/// Gives nothing if the inputs are not a clear win, or time runs out before they have been judged.
pub(super) fn repair(level: &Level, win: &Inputs, limits: &Limits) -> Option<Inputs> {
    let conditions = WinConditions { level, most_deaths: deaths_in_clear_win(level, win)? };
    let timeline = Timeline::new(win)?;
    let most_work = (WORK_FOR_A_TICK * timeline.entries.len()).max(5 * WORK_FOR_A_LOSS);
    let mut repairer = Repairer { conditions, timeline, limits, work: 0, most_work };
    let mut best: Option<Repaired> = None;
    for _ in 0..PASSES {
        let before = repairer.timeline.clone();
        let Some(repaired) = repairer.pass() else { break };
        let is_last = repaired.lost == 0 || repairer.timeline == before;
        best = best.filter(|best| best.lost <= repaired.lost).or(Some(repaired));
        if is_last || repairer.work >= most_work {
            break;
        }
    }
    best.map(|best| best.inputs)
}

struct Repairer<'a> {
    conditions: WinConditions<'a>,
    /// It always wins.
    timeline: Timeline,
    limits: &'a Limits,
    work: usize,
    most_work: usize,
}

/// How the timeline fares before an edit, at a tick some way past a loss.
struct Baseline<'a> {
    tick: usize,
    lost: u32,
    player: Runner<'a>,
}

impl<'a> Repairer<'a> {
    /// Plays from the start to the end, and mends what it can on the way.
    fn pass(&mut self) -> Option<Repaired> {
        let look_back = self.conditions.ticks(LOOK_BACK);
        let (mut pack, mut saves) = (GhostPack::new(self.conditions.level), VecDeque::new());
        // Losses up to this tick have been tried, and stay.
        let mut given_up_until = 0;
        while !pack.is_done() {
            if pack.tick.is_multiple_of(SAVE_EVERY) {
                if self.limits.is_over() {
                    return None;
                }
                if saves.len() > 2 * look_back / SAVE_EVERY {
                    saves.pop_front();
                }
                saves.push_back(pack.clone());
            }
            let lost = pack.lost;
            pack.advance(&self.conditions, &self.timeline, &mut self.work).then_some(())?;
            if pack.lost == lost || pack.tick <= given_up_until || self.work >= self.most_work {
                continue;
            }
            match self.mend(&pack, &saves) {
                Some(save) => {
                    saves.truncate(save + 1);
                    pack = saves.pop_back()?;
                }
                None => given_up_until = pack.tick + self.conditions.ticks(LOOK_AHEAD),
            }
        }
        // The ghosts that were thinned out may need a tick more than any that is left.
        let inputs = self.timeline.inputs(pack.tick + 1);
        Some(Repaired { inputs, lost: pack.lost })
    }

    /// Makes the edit that does best against the loss that a pack has just had, if any helps. Gives
    /// the last of the saves that still holds.
    fn mend(&mut self, pack: &GhostPack<'a>, saves: &VecDeque<GhostPack<'a>>) -> Option<usize> {
        let (conditions, last_work) = (self.conditions, self.work + WORK_FOR_A_LOSS);
        let horizon = pack.tick + conditions.ticks(LOOK_AHEAD);
        let ahead = self.played(pack.clone(), &self.timeline.clone(), horizon, u32::MAX)?;
        let mut baseline = Baseline { tick: horizon, lost: ahead.lost, player: ahead.player };
        let lost_before = saves.back()?.lost;

        let window = pack.tick.saturating_sub(conditions.ticks(LOOK_BACK))..pack.tick + 1;
        let (old, mut best) = (self.timeline.clone(), None);
        for edit in Edit::all(&old, window, |sixtieths| conditions.ticks(sixtieths) as u32) {
            if baseline.lost <= lost_before || self.work >= last_work || self.limits.is_over() {
                break;
            }
            // A slip on the tick before an edit depends on it too.
            let is_before = |save: &GhostPack| save.tick < edit.extent().start || save.tick == 0;
            let Some(save) = saves.iter().rposition(is_before) else { continue };
            let edited = edit.applied(&old);
            if let Some(lost) = self.judge(&saves[save], &edited, &edit, &baseline) {
                baseline.lost = lost;
                best = Some((save, edited));
            }
        }
        let (save, edited) = best?;
        self.timeline = edited;
        Some(save)
    }

    /// What an edited timeline has lost by the baseline's tick, if that is less and it still wins.
    /// The cheapest tests come first.
    fn judge(
        &mut self,
        save: &GhostPack<'a>,
        edited: &Timeline,
        edit: &Edit,
        baseline: &Baseline,
    ) -> Option<u32> {
        let (conditions, mut player) = (self.conditions, save.player.clone());
        let horizon = baseline.tick.saturating_add_signed(edit.delay()).max(save.tick);
        // Copying a timeline is work too, in a long one.
        self.work += edited.entries.len() / 256;
        conditions.play(&mut player, edited, save.tick..horizon, &mut self.work).then_some(())?;
        let old = &baseline.player;
        let speed = conditions.level.movement(&old.state).jump_speed;
        (player.has_won || old.has_won || conditions.is_near(&player.state, &old.state, speed))
            .then_some(())?;
        let has_rejoined = (player.state, player.deaths, player.has_won)
            == (old.state, old.deaths, old.has_won)
            && edit.extent().end <= baseline.tick;

        let lost = self.played(save.clone(), edited, horizon, baseline.lost)?.lost;
        let rest = horizon..conditions.deadline(edited);
        let wins = has_rejoined
            || conditions.play(&mut player, edited, rest, &mut self.work) && player.has_won;
        wins.then_some(lost)
    }

    /// The pack at a later tick, unless the player fails or the losses reach `too_many`.
    fn played(
        &mut self,
        mut pack: GhostPack<'a>,
        timeline: &Timeline,
        until: usize,
        too_many: u32,
    ) -> Option<GhostPack<'a>> {
        while pack.tick < until && !pack.is_done() && pack.lost < too_many {
            pack.advance(&self.conditions, timeline, &mut self.work).then_some(())?;
        }
        (pack.lost < too_many).then_some(pack)
    }
}
