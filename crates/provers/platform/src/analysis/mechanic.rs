//! What a level cannot be won without.

use crate::prover::bound::{BoundQuery, Tier, explore, refute};
use crate::prover::search::Tactics;
use crate::prover::search::best_first::Search;
use crate::{
    Blueprint, Buttons, Goal, Inputs, Kind, Level, Moves, Piece, PlatformKind, Proof, Query, Run,
    Unsettled, solve_given,
};
use levelproof_proof::{Limits, Stop};

/// Something that a level can be played without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Mechanic {
    Jump,
    Dash,
    OneWay,
    LightPlatform,
    BeamPlatform,
    MovingPlatform,
    Relay,
    AirJump,
    Ladder,
    /// The listed pieces or moves whose [`need`](crate::Kind::need) is this word.
    Listed(&'static str),
}

impl Mechanic {
    const BUILT_IN: [Self; 9] = [
        Self::Jump,
        Self::Dash,
        Self::OneWay,
        Self::LightPlatform,
        Self::BeamPlatform,
        Self::MovingPlatform,
        Self::Relay,
        Self::AirJump,
        Self::Ladder,
    ];

    /// Every mechanic.
    pub fn all() -> Vec<Self> {
        let mut all = Self::BUILT_IN.to_vec();
        for need in Piece::KINDS.iter().chain(Moves::KINDS).filter_map(|kind| kind.need) {
            if all.iter().all(|known| known.name() != need) {
                all.push(Self::Listed(need));
            }
        }
        all
    }

    /// The word for it in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Jump => "jump",
            Self::Dash => "dash",
            Self::OneWay => "one-way",
            Self::LightPlatform => "light-platform",
            Self::BeamPlatform => "beam-platform",
            Self::MovingPlatform => "moving-platform",
            Self::Relay => "relay",
            Self::AirJump => "air-jump",
            Self::Ladder => "ladder",
            Self::Listed(need) => need,
        }
    }

    fn of_platform(kind: PlatformKind) -> Self {
        match kind {
            PlatformKind::OneWay => Self::OneWay,
            PlatformKind::Light => Self::LightPlatform,
            PlatformKind::Beam(_) => Self::BeamPlatform,
            PlatformKind::Moving { .. } => Self::MovingPlatform,
        }
    }

    fn remove_from(self, blueprint: &mut Blueprint) {
        let is_it = |kind: &Kind| kind.need == Some(self.name());
        let pieces = std::mem::take(&mut blueprint.pieces).into_iter();
        blueprint.pieces =
            pieces.filter_map(|it| if is_it(it.kind) { it.disarmed() } else { Some(it) }).collect();
        for kind in Moves::KINDS.iter().filter(|kind| is_it(kind)) {
            blueprint.change_movement(|movement| movement.set_move(kind, None));
        }
        if let (Some(controller), Self::Jump | Self::Dash) = (&mut blueprint.controller, self) {
            *controller =
                controller.without(if self == Self::Jump { Buttons::JUMP } else { Buttons::DASH });
        }
        match self {
            Self::Jump => blueprint.change_movement(|it| (it.jump_speed, it.air_jumps) = (0, 0)),
            Self::AirJump => blueprint.change_movement(|movement| movement.air_jumps = 0),
            Self::Ladder => blueprint.ladders.clear(),
            Self::Dash => blueprint.change_movement(|movement| movement.dash = None),
            Self::Listed(_) => {}
            // Beside the map nobody can touch it, and its lights stay off.
            Self::Relay => blueprint
                .relays
                .iter_mut()
                .for_each(|relay| (relay.area.left, relay.area.right) = (-2, -1)),
            _ => blueprint.platforms.retain(|platform| Self::of_platform(platform.kind) != self),
        }
    }
}

/// Whether the level is proved unbeatable with a mechanic taken out. Ask it of a beatable level.
pub fn needs(level: &Level, mechanic: Mechanic, limits: &Limits) -> Result<bool, Stop> {
    needs_given(level, mechanic, &[], limits)
}

/// As [`needs`], and quicker if one of these wins of the level does without the mechanic.
pub fn needs_given(
    level: &Level,
    mechanic: Mechanic,
    wins: &[&Inputs],
    limits: &Limits,
) -> Result<bool, Stop> {
    let mut blueprint = level.blueprint.clone();
    mechanic.remove_from(&mut blueprint);
    if blueprint == level.blueprint {
        return Ok(false);
    }
    if limits.is_over() {
        return Err(Stop::Time);
    }
    // Without its slopes, a level may have no room at its start.
    let Ok(without) = level.remade(blueprint) else { return Ok(false) };
    // No bound rules out a real win, and each would cover the whole level to learn that.
    if wins.iter().any(|inputs| plays_alike(level, &without, inputs))
        || matches!(
            Search::new(&without, Query::to(Goal::Exit))
                .run(Tactics::of(&without).effort_before_a_bound, &limits.share(2)),
            Ok(Some(_))
        )
    {
        return Ok(false);
    }
    let question = BoundQuery::win_from(without.start());
    if refute(&without, &question, limits)?.is_some() {
        return Ok(true);
    }
    // A level has far fewer states without a mechanic, so a tighter bound is often quick.
    const QUICK: usize = 4 << 20;
    let tiers = if level.has_extras() { Tier::last_resorts(&without) } else { Vec::new() };
    for tier in tiers {
        match explore(&without, tier, &question, &limits.with_memory(QUICK.min(limits.memory()))) {
            Ok(reach) if !reach.may_win && !reach.is_in_doubt(&without) => return Ok(true),
            Ok(_) | Err(Stop::Memory) => {}
            Err(stop) => return Err(stop),
        }
    }
    Ok(false)
}

/// The verdict with a mechanic taken out. Its win is also one of the level as it is, and so shows
/// that the mechanic can be skipped. `wins` are tried before any search.
pub fn solve_without(
    level: &Level,
    mechanic: Mechanic,
    wins: &[&Inputs],
    limits: &Limits,
) -> Proof {
    let undecided = Proof::Unknown(Unsettled::new(Stop::Undecided, level.blueprint.start));
    let mut blueprint = level.blueprint.clone();
    mechanic.remove_from(&mut blueprint);
    let Ok(without) = level.remade(blueprint) else { return undecided };
    let proof = solve_given(&without, wins, limits);
    // A platform that was taken out may be in the way of a win that is found without it.
    let is_real = |inputs| level.is_surely_won_by(inputs) && plays_alike(level, &without, inputs);
    if proof.solution().is_none_or(is_real) { proof } else { undecided }
}

/// Whether inputs win both levels, with the same flags on each tick. A word is accepted even from a
/// player who has missed its clues, so a win alone shows too little.
fn plays_alike(one: &Level, other: &Level, inputs: &Inputs) -> bool {
    let [one, other] = [one, other].map(|level| {
        let (mut run, mut flags) = (Run::new(level), Vec::new());
        run.play(inputs, |run, _| flags.push(run.state().flags));
        run.is_won().then_some(flags)
    });
    one.is_some() && one == other
}

/// Whether it is proved that no win comes without a death.
pub fn needs_death(level: &Level, limits: &Limits) -> Result<bool, Stop> {
    Ok(refute(
        level,
        &BoundQuery { respawns: false, ..BoundQuery::win_from(level.start()) },
        limits,
    )?
    .is_some())
}
