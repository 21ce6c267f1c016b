//! What a game allows, and the wishes that it cannot meet.

use super::cipher::Mapping;
use super::layout::Freedom;
use super::legend::Legend;
use super::outline::Outline;
use super::scene::{Climb, Gift, Kind, Scene, Shaft};
use super::sizes::Sizes;
use super::trial::{DashGap, dash_gap};
use crate::{Base, Unmet};
use levelproof_formats::{Loaded, PlatformEntry};
use levelproof_platform::{Limits, MAX_WATCHERS, Moves, Unknown, UnknownKind};
use std::collections::BTreeMap;
use std::rc::Rc;

/// What the player can do between one ability and the next.
#[derive(Clone)]
pub(super) struct Moveset {
    pub(super) sizes: Rc<Sizes>,
    /// It is there if some scene needs it.
    pub(super) dash: Option<DashGap>,
}

pub(super) struct Game {
    pub(super) sizes: Rc<Sizes>,
    pub(super) codex: Vec<Mapping>,
    base: Base,
    threat_budget: Option<usize>,
    /// What its game file leaves open, whatever the level.
    unknowns: Vec<Unknown>,
}

/// Reads a level's text, as `check` would.
pub(super) fn read(base: &Base, text: &str) -> Result<Box<PlatformEntry>, Unmet> {
    match base.read_back(text)? {
        Loaded::Platform(entry) => Ok(entry),
        _ => Err(not_a_platformer(base)),
    }
}

fn not_a_platformer(base: &Base) -> Unmet {
    Unmet::bad_input(format!("`{}` is not a platform game", base.name()))
        .help("use `sunlight`, `jumper` or a game file that is built on one")
}

/// A level with nothing in it, and with some lines of `[movement]`.
fn empty_level(base: &Base, movement: &str) -> Result<Box<PlatformEntry>, Unmet> {
    let (air, half) = (format!("{}\n", ".".repeat(64)).repeat(64), ".".repeat(31));
    let map = format!("map = '''\n{air}{half}@{half}X\n'''");
    let (game, legend) = (base.game_line(), Legend::default().table(true));
    let movement =
        if movement.is_empty() { String::new() } else { format!("[movement]\n{movement}") };
    read(base, &format!("{game}goal = \"exit\"\n{map}{legend}{movement}"))
}

/// What a player of these sizes lacks for a kind of room, and what to write instead.
fn lack(kind: Kind, sizes: &Sizes) -> Option<(&'static str, &'static str)> {
    const CHANGE: &str = "change that step, or choose another game";
    let needs_gap = matches!(kind, Kind::Jumps { .. } | Kind::Platforms { .. } | Kind::Ferry)
        || matches!(kind, Kind::Fork | Kind::Crumbling);
    let needs_ledge = matches!(kind, Kind::Ascent | Kind::Descent | Kind::SplitClues)
        || matches!(kind, Kind::Fork | Kind::Loop { .. } | Kind::Secret | Kind::Pool)
        || matches!(kind, Kind::Enemies { .. } | Kind::Shaft(Shaft { climb: Climb::Ledges, .. }));
    Some(match kind {
        Kind::Dash { .. } if sizes.movement.dash.is_none() => {
            ("has no dash", "write `dash ability` to give the player one, or choose another game")
        }
        Kind::Shaft(Shaft { climb: Climb::WallJump, .. }) if !sizes.has_move("wall_jump") => (
            "has no wall jump with numbers",
            "write `wall jump ability` to give the player one, or set `wall_jump` in the game",
        ),
        Kind::HighLedge if sizes.movement.air_jumps == 0 => (
            "has no air jump",
            "write `double jump ability` to give the player one, or set `air_jumps` in the game",
        ),
        _ if needs_gap && sizes.hard_gap == 0 => ("has no fair jump over a gap", CHANGE),
        _ if needs_ledge && sizes.ledge == 0 => ("has no jump as high as a tile", CHANGE),
        _ => return None,
    })
}

impl Game {
    /// Learns a game's settings from an empty level of it.
    pub(super) fn of(base: &Base) -> Result<Self, Unmet> {
        if !base.is_platformer()? {
            return Err(not_a_platformer(base));
        }
        let entry = empty_level(base, "")?;
        let plan = entry.level.blueprint();
        Ok(Self {
            sizes: Rc::new(Sizes::of(plan)?),
            codex: plan.codex.clone(),
            base: base.clone(),
            threat_budget: plan.notes.threat_budget,
            unknowns: plan.unmodelled.iter().map(|thing| thing.unknown.clone()).collect(),
        })
    }

    /// Whether it has moves that are not modelled, so that nothing is proved impossible in it.
    pub(super) fn has_other_moves(&self) -> bool {
        self.unknowns.iter().any(|unknown| unknown.kind == UnknownKind::OtherMove)
    }

    /// The most that the seed may add to an outline.
    pub(super) fn freedom(&self, outline: &Outline) -> Freedom {
        let sizes = &self.sizes;
        let has_listed = sizes.movement.moves != Moves::NONE
            || outline.scenes.iter().any(|scene| scene.kind.has_listed_piece());
        if outline.is_straight
            || sizes.ledge == 0
            || sizes.hard_gap == 0
            || sizes.has_move("auto_run")
        {
            Freedom::None
        } else if sizes.has_controller || has_listed && sizes.has_resources() {
            // Each room of such a level adds up to a second to its `check`.
            Freedom::Shafts
        } else {
            Freedom::Full
        }
    }

    /// The player's moves at the start and after each ability, or why some scene is beyond them.
    pub(super) fn movesets(
        &self,
        outline: &Outline,
        limits: &Limits,
    ) -> Result<Vec<Moveset>, Unmet> {
        self.allows(outline)?;
        let mut movesets = vec![Moveset { sizes: self.sizes.clone(), dash: None }];
        let mut gifts = BTreeMap::<Gift, String>::new();
        for Scene { kind, reason, moveset, .. } in &outline.scenes {
            let Moveset { sizes, dash } = &mut movesets[*moveset];
            if let Some((lack, help)) = lack(*kind, sizes) {
                let step = reason.replacen("Step", "step", 1).replacen(": ", ", `", 1);
                let name = self.base.name();
                let message = format!("{step}`, cannot be built: the game `{name}` {lack}");
                return Err(Unmet::new(message).help(help));
            }
            match *kind {
                Kind::Dash { .. } if dash.is_none() => *dash = Some(dash_gap(sizes, limits)?),
                Kind::Ability(gift) => {
                    gifts.insert(gift, gift.setting(&sizes.movement) + "\n");
                    let lines: String = gifts.values().map(String::as_str).collect();
                    let gifted = empty_level(&self.base, &lines).map_err(|unmet| {
                        Unmet::new(format!("the game cannot take the route's abilities: {unmet}"))
                    })?;
                    let sizes = Rc::new(Sizes::of(gifted.level.blueprint())?);
                    movesets.push(Moveset { sizes, dash: None });
                }
                _ => {}
            }
        }
        Ok(movesets)
    }

    /// Refuses an outline that the game's charge or its limits rule out.
    fn allows(&self, outline: &Outline) -> Result<(), Unmet> {
        let (name, sizes, watchers) = (self.base.name(), &self.sizes, outline.watchers());
        if sizes.darkness < 3 * sizes.pad {
            let message =
                format!("in the game `{name}` a full charge does not last from room to room");
            return Err(Unmet::new(message).help("lower its `drain`, or raise its `full`"));
        }
        let too_many = |limit: String| {
            Unmet::new(format!("the route asks for {watchers} Watchers, and {limit}"))
        };
        match self.threat_budget {
            _ if watchers > MAX_WATCHERS => Err(too_many(format!("a level holds {MAX_WATCHERS}"))
                .help("split it into several levels")),
            Some(most) if watchers > most => Err(too_many(format!("the game allows {most}"))
                .help("ask for fewer, or raise the game's `threat_budget`")),
            _ => Ok(()),
        }
    }

    /// What the game makes of an outline that its author may not expect.
    pub(super) fn notes(&self, outline: &Outline) -> Vec<String> {
        let movement = &self.sizes.movement;
        let has_bay = outline.scenes.iter().any(|scene| scene.kind == Kind::Bay);
        let is_only_light = has_bay && movement.charge.is_none();
        let bay =
            is_only_light.then(|| "the game has no charge, so a bay is only light".to_owned());
        let unknowns = self.unknowns.iter().map(|Unknown { kind, what, .. }| match kind {
            UnknownKind::OtherMove => format!("{what}, so it may open other ways"),
            _ => format!("{what}, so `check` will call the level unknown until that is settled"),
        });
        bay.into_iter().chain(unknowns).collect()
    }
}
