//! What a game's player can do, and the requests that the game cannot meet.

pub(crate) mod calibration;
pub(crate) mod sizes;

use super::cipher::Mapping;
use super::layout::Variation;
use super::legend::Legend;
use super::room_spec::{Climb, GrantedMove, Origin, RoomKind, RoomSpec, ShaftSpec};
use super::route::room_list::RoomList;
use crate::{BaseGame, GenerateError};
use calibration::{DashGap, dash_gap};
use levelproof_formats::{Loaded, PlatformEntry};
use levelproof_platform::{Limits, MAX_WATCHERS, Moves, Unknown, UnknownKind};
use sizes::Sizes;
use std::collections::BTreeMap;
use std::rc::Rc;

/// What the player can do between one ability and the next.
#[derive(Clone)]
pub(crate) struct Moveset {
    pub(crate) sizes: Rc<Sizes>,
    /// A gap that needs a dash. It is measured only if some room asks for one.
    pub(crate) dash: Option<DashGap>,
}

/// What the generator needs to know of a game.
pub(crate) struct GameProfile {
    pub(crate) sizes: Rc<Sizes>,
    pub(crate) codex: Vec<Mapping>,
    base: BaseGame,
    threat_budget: Option<usize>,
    /// What its game file leaves open, whatever the level.
    unknowns: Vec<Unknown>,
}

/// Reads a level's text, as `check` would.
pub(crate) fn read(base: &BaseGame, text: &str) -> Result<Box<PlatformEntry>, GenerateError> {
    match base.read_back(text)? {
        Loaded::Platform(entry) => Ok(entry),
        _ => Err(not_a_platformer(base)),
    }
}

fn not_a_platformer(base: &BaseGame) -> GenerateError {
    GenerateError::bad_input(format!("`{}` is not a platform game", base.name()))
        .help("use `sunlight`, `jumper` or a game file that is built on one")
}

/// A level with nothing in it, and with some lines of `[movement]`.
fn empty_level(base: &BaseGame, movement: &str) -> Result<Box<PlatformEntry>, GenerateError> {
    let (air, half) = (format!("{}\n", ".".repeat(64)).repeat(64), ".".repeat(31));
    let map = format!("map = '''\n{air}{half}@{half}X\n'''");
    let (game, legend) = (base.game_line(), Legend::default().table(true));
    let movement =
        if movement.is_empty() { String::new() } else { format!("[movement]\n{movement}") };
    read(base, &format!("{game}goal = \"exit\"\n{map}{legend}{movement}"))
}

/// Why a game's player cannot cross some room.
struct MissingMove {
    /// What is wrong with the game, as in "has no dash".
    what: &'static str,
    /// What to write instead.
    help: &'static str,
}

/// What a player of these sizes lacks for a kind of room, if anything.
fn missing_move(kind: RoomKind, sizes: &Sizes) -> Option<MissingMove> {
    const CHANGE: &str = "change that step, or choose another game";
    let needs_gap =
        matches!(kind, RoomKind::Jumps { .. } | RoomKind::Platforms { .. } | RoomKind::Ferry)
            || matches!(kind, RoomKind::Fork | RoomKind::Crumbling);
    let needs_ledge = matches!(kind, RoomKind::Ascent | RoomKind::Descent | RoomKind::SplitClues)
        || matches!(
            kind,
            RoomKind::Fork | RoomKind::Loop { .. } | RoomKind::Secret | RoomKind::Pool
        )
        || matches!(
            kind,
            RoomKind::Enemies { .. } | RoomKind::Shaft(ShaftSpec { climb: Climb::Ledges, .. })
        );
    let (what, help) = match kind {
        RoomKind::Dash { .. } if sizes.movement.dash.is_none() => {
            ("has no dash", "write `dash ability` to give the player one, or choose another game")
        }
        RoomKind::Shaft(ShaftSpec { climb: Climb::WallJump, .. })
            if !sizes.has_move("wall_jump") =>
        {
            (
                "has no wall jump with numbers",
                "write `wall jump ability` to give the player one, or set `wall_jump` in the game",
            )
        }
        RoomKind::HighLedge if sizes.movement.air_jumps == 0 => (
            "has no air jump",
            "write `double jump ability` to give the player one, or set `air_jumps` in the game",
        ),
        _ if needs_gap && sizes.hard_gap == 0 => ("has no fair jump over a gap", CHANGE),
        _ if needs_ledge && sizes.ledge == 0 => ("has no jump as high as a tile", CHANGE),
        _ => return None,
    };
    Some(MissingMove { what, help })
}

impl GameProfile {
    /// Learns a game's settings from an empty level of it.
    pub(crate) fn of(base: &BaseGame) -> Result<Self, GenerateError> {
        if !base.is_platformer()? {
            return Err(not_a_platformer(base));
        }
        let entry = empty_level(base, "")?;
        let blueprint = entry.level.blueprint();
        Ok(Self {
            sizes: Rc::new(Sizes::of(blueprint)?),
            codex: blueprint.codex.clone(),
            base: base.clone(),
            threat_budget: blueprint.notes.threat_budget,
            unknowns: blueprint.unmodelled.iter().map(|thing| thing.unknown.clone()).collect(),
        })
    }

    /// Whether it has moves that are not modelled, so that nothing is proved impossible in it.
    pub(crate) fn has_other_moves(&self) -> bool {
        self.unknowns.iter().any(|unknown| unknown.kind == UnknownKind::OtherMove)
    }

    /// The most that the seed may add to a list of rooms.
    pub(crate) fn variation(&self, room_list: &RoomList) -> Variation {
        let sizes = &self.sizes;
        let has_listed = sizes.movement.moves != Moves::NONE
            || room_list.specs.iter().any(|spec| spec.kind.has_listed_piece());
        if room_list.is_straight
            || sizes.ledge == 0
            || sizes.hard_gap == 0
            || sizes.has_move("auto_run")
        {
            Variation::None
        } else if sizes.has_controller || has_listed && sizes.has_resources() {
            // Each room of such a level adds up to a second to its `check`.
            Variation::Shafts
        } else {
            Variation::Full
        }
    }

    /// The player's moves at the start and after each ability, or why some room is beyond them.
    pub(crate) fn movesets(
        &self,
        room_list: &RoomList,
        limits: &Limits,
    ) -> Result<Vec<Moveset>, GenerateError> {
        self.allows(room_list)?;
        let mut movesets = vec![Moveset { sizes: self.sizes.clone(), dash: None }];
        let mut granted_settings = BTreeMap::<GrantedMove, String>::new();
        for RoomSpec { kind, origin, moveset, .. } in &room_list.specs {
            let Moveset { sizes, dash } = &mut movesets[*moveset];
            if let Some(MissingMove { what, help }) = missing_move(*kind, sizes) {
                let room = match origin {
                    Origin::Step { number, text } => format!("step {number}, `{text}`,"),
                    Origin::Added(_) => "an added room".to_owned(),
                };
                let name = self.base.name();
                let message = format!("{room} cannot be built: the game `{name}` {what}");
                return Err(GenerateError::new(message).help(help));
            }
            match *kind {
                RoomKind::Dash { .. } if dash.is_none() => *dash = Some(dash_gap(sizes, limits)?),
                RoomKind::Ability(granted) => {
                    granted_settings.insert(granted, granted.setting(&sizes.movement) + "\n");
                    let lines: String = granted_settings.values().map(String::as_str).collect();
                    let with_abilities = empty_level(&self.base, &lines).map_err(|error| {
                        GenerateError::new(format!(
                            "the game cannot take the route's abilities: {error}"
                        ))
                    })?;
                    let sizes = Rc::new(Sizes::of(with_abilities.level.blueprint())?);
                    movesets.push(Moveset { sizes, dash: None });
                }
                _ => {}
            }
        }
        Ok(movesets)
    }

    /// Refuses a list of rooms that the game's charge or its limits rule out.
    fn allows(&self, room_list: &RoomList) -> Result<(), GenerateError> {
        let (name, sizes, watchers) = (self.base.name(), &self.sizes, room_list.watchers());
        if sizes.shadow_range < 3 * sizes.runway {
            let message =
                format!("in the game `{name}` a full charge does not last from room to room");
            return Err(GenerateError::new(message).help("lower its `drain`, or raise its `full`"));
        }
        let too_many = |limit: String| {
            GenerateError::new(format!("the route asks for {watchers} Watchers, and {limit}"))
        };
        match self.threat_budget {
            _ if watchers > MAX_WATCHERS => Err(too_many(format!("a level holds {MAX_WATCHERS}"))
                .help("split it into several levels")),
            Some(most) if watchers > most => Err(too_many(format!("the game allows {most}"))
                .help("ask for fewer, or raise the game's `threat_budget`")),
            _ => Ok(()),
        }
    }

    /// What the game makes of a list of rooms that its author may not expect.
    pub(crate) fn notes(&self, room_list: &RoomList) -> Vec<String> {
        let movement = &self.sizes.movement;
        let has_bay = room_list.specs.iter().any(|spec| spec.kind == RoomKind::Bay);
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
