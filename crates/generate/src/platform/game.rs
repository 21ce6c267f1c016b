//! What a game allows, and the wishes that it cannot meet.

use super::cipher::Mapping;
use super::file::OWN_MARKS;
use super::outline::{Kind, Outline};
use super::sizes::Sizes;
use crate::{Base, Unmet};
use levelproof_formats::{Loaded, PlatformEntry};
use levelproof_platform::{MOST_WATCHERS, Unknown, UnknownKind};

pub(super) struct Game {
    pub(super) sizes: Sizes,
    pub(super) codex: Vec<Mapping>,
    name: String,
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

impl Game {
    /// Learns a game's settings from an empty level of it.
    pub(super) fn of(base: &Base) -> Result<Self, Unmet> {
        if !base.is_platformer()? {
            return Err(not_a_platformer(base));
        }
        let (air, half) = (format!("{}\n", ".".repeat(64)).repeat(64), ".".repeat(31));
        let map = format!("map = '''\n{air}{half}@{half}X\n'''");
        let text = format!("{}goal = \"exit\"\n{map}{OWN_MARKS}", base.game_line());
        let entry = read(base, &text)?;
        let plan = entry.level.blueprint();
        Ok(Self {
            sizes: Sizes::of(plan.movement, plan.tile)?,
            codex: plan.codex.clone(),
            name: base.name().to_owned(),
            threat_budget: plan.notes.threat_budget,
            unknowns: plan.unmodelled.iter().map(|thing| thing.unknown.clone()).collect(),
        })
    }

    /// Whether it has moves that are not modelled, so that nothing is proved impossible in it.
    pub(super) fn has_other_moves(&self) -> bool {
        self.unknowns.iter().any(|unknown| unknown.kind == UnknownKind::OtherMove)
    }

    /// Refuses an outline that asks for what the game does not have.
    pub(super) fn allows(&self, outline: &Outline) -> Result<(), Unmet> {
        let (name, sizes, watchers) = (&self.name, &self.sizes, outline.watchers());
        for scene in &outline.scenes {
            let lack = match scene.kind {
                Kind::Dash { .. } if sizes.movement.dash.is_none() => "has no dash",
                Kind::Jumps { .. } | Kind::Platforms { .. } | Kind::Ferry
                    if sizes.hard_gap == 0 =>
                {
                    "has no fair jump over a gap"
                }
                Kind::Ascent | Kind::Descent | Kind::SplitClues if sizes.ledge == 0 => {
                    "has no jump as high as a tile"
                }
                _ => continue,
            };
            let step = scene.reason.replacen("Step", "step", 1).replacen(": ", ", `", 1);
            return Err(Unmet::new(format!("{step}`, cannot be built: the game `{name}` {lack}"))
                .help("change that step, or choose another game"));
        }
        if sizes.darkness < 3 * sizes.pad {
            let message =
                format!("in the game `{name}` a full charge does not last from room to room");
            return Err(Unmet::new(message).help("lower its `drain`, or raise its `full`"));
        }
        let too_many = |limit: String| {
            Unmet::new(format!("the route asks for {watchers} Watchers, and {limit}"))
        };
        match self.threat_budget {
            _ if watchers > MOST_WATCHERS => {
                Err(too_many(format!("a level holds {MOST_WATCHERS}"))
                    .help("split it into several levels"))
            }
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
