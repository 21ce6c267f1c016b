//! The keys of platform level and game files, as they are written.

mod moves;

pub(crate) use moves::{MoveKey, WithMoves};

use super::scenery::Scenery;
use crate::Text;
use crate::game::{Guessed, LintKeys};
use crate::legend::LegendKeys;
use levelproof_source::Spanned;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

pub(super) type Number = Spanned<f64>;
/// A list of any length, since TOML would silently cut a long one down to an array's.
pub(super) type Numbers = Spanned<Vec<Number>>;
pub(super) type Word = Spanned<String>;
pub(super) type Tables<T> = Vec<Spanned<T>>;

/// A level file, or without `map` a game file.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Keys {
    /// The level's name, or in a game file the game's: a string, or one for each language.
    pub(super) title: Option<Text>,
    /// Rows of marks.
    pub(super) map: Option<Word>,
    /// The backdrop and stone.
    pub(super) theme: Option<Scenery>,
    /// The side of a tile, in pixels.
    pub(super) tile: Option<Number>,
    /// `[column, row]` from the top left, if the map marks no start.
    pub(super) start: Option<Numbers>,
    /// What wins.
    pub(super) goal: Option<Spanned<GoalKey>>,
    /// What is above the map: `open`, or a `wall` that nobody can pass.
    pub(super) sky: Option<Sky>,
    /// Whether a ladder leads through a floor that lies across it or on its top.
    pub(super) ladders_through_floors: Option<bool>,
    /// In a Godot project: whether a player who dies keeps what they have collected and opened.
    pub(super) keeps_progress_on_death: Option<bool>,
    /// What `init` guessed and nobody has confirmed. Every verdict is unknown until it is empty.
    pub(super) guessed: Option<BTreeSet<Guessed>>,
    /// Moves that the game has and levelproof lacks. With any, nothing is proved impossible.
    pub(super) other_moves: Option<Vec<String>>,
    /// Whether levels that touch in a world are one space.
    pub(super) join_levels: Option<bool>,
    /// Settings for one of an editor's levels, by its name.
    pub(super) per_level: BTreeMap<Word, PerLevelKeys>,
    /// How the player moves, in pixels and seconds.
    pub(super) movement: Option<Spanned<WithMoves<MovementKeys>>>,
    /// The path of a GDScript file that moves the player, or `godot4`, `godot3`, `phaser`, `flixel`, `melon`, `bump` or `pygame`.
    pub(super) controller: Option<Word>,
    /// In a Godot project: the player's scene, as in `res://player.tscn`.
    pub(super) player: Option<Word>,
    /// In a Godot project: the scripts, or functions as in `door.gd:_ready`, that do not change the way through a level.
    pub(super) ignore_scripts: Option<Vec<Word>>,
    /// Values for the controller's variables and constants, by name.
    pub(super) exports: BTreeMap<Word, ExportKey>,
    /// For each of the controller's input actions: `left`, `right`, `up`, `down`, `jump`, `dash` or `none`.
    pub(super) actions: BTreeMap<Word, Word>,
    /// Whether light fills and shadow drains a charge, and how fast.
    pub(super) charge: Option<ChargeKey>,
    /// The seconds for which a Watcher must see a lit player to kill.
    pub(super) watcher_warning: Option<Number>,
    /// The most hostile Watchers that a level is meant to have.
    pub(super) threat_budget: Option<u32>,
    /// The letter of each glyph that is known on arrival.
    pub(super) codex: BTreeMap<String, Word>,
    /// What each mark, or each selector such as `layer:Ground`, stands for.
    pub(super) legend: LegendKeys,
    /// The severity of each lint rule.
    pub(super) lints: LintKeys,
    /// What the route must meet, in order, as in `P/S -> L -> T/S -> X`.
    pub(super) route: Option<Word>,
    /// The time that it is meant to take: a number, or `[least, most]`.
    #[schemars(with = "Option<Minutes>")]
    pub(super) minutes: Option<Spanned<toml::Value>>,
    /// A `[column, row]` in each light that is meant as a charge bay.
    pub(super) bays: Vec<Numbers>,
    /// A `[column, row]` in each shadow that is meant as a refuge.
    pub(super) refuges: Vec<Numbers>,
    /// Solid boxes.
    pub(super) walls: Tables<WallKeys>,
    /// Boxes of light, which may pulse or wait for a relay.
    pub(super) lights: Tables<LightKeys>,
    /// Things to stand on that can be jumped through from below.
    pub(super) platforms: Tables<PlatformKeys>,
    /// Sentries that sweep a cone, or dormant ones that teach a glyph.
    pub(super) watchers: Tables<WatcherKeys>,
    /// Plates that teach a glyph to a lit player.
    pub(super) clues: Tables<ClueKeys>,
    /// What keeps the exit shut until its word is given.
    pub(super) terminals: Tables<TerminalKeys>,
    /// Switches that turn lights on.
    pub(super) relays: Tables<RelayKeys>,
    /// Scenery to steer by.
    pub(super) landmarks: Tables<LandmarkKeys>,
    /// Named parts of the map.
    pub(super) rooms: Tables<RoomKeys>,
    /// Words shown while the player is in a box.
    pub(super) prompts: Tables<PromptKeys>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table such as [per_level.Cave]")]
pub(super) struct PerLevelKeys {
    /// `[column, row]` from the top left, if the map marks no start.
    pub(super) start: Option<Numbers>,
    /// What wins.
    pub(super) goal: Option<Spanned<GoalKey>>,
    /// Leaves this level out.
    pub(super) skip: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a [movement] table")]
pub(super) struct MovementKeys {
    /// Physics steps a second, 20 to 240.
    pub(super) tick_rate: Option<Number>,
    /// `[width, height]`.
    pub(super) collider: Option<Numbers>,
    /// Rounds the collider's corners, for a controller that calls `move_and_slide`. Half the shorter side makes a capsule or a circle.
    pub(super) corner_radius: Option<Number>,
    /// The top speed of a run.
    pub(super) run_speed: Option<Number>,
    /// On the ground. Without it, the top speed comes at once.
    pub(super) acceleration: Option<Number>,
    /// On the ground. Without it, the player stops at once.
    pub(super) braking: Option<Number>,
    /// If it differs from the ground's.
    pub(super) air_acceleration: Option<Number>,
    /// If it differs from the ground's.
    pub(super) air_braking: Option<Number>,
    /// In pixels a second squared.
    pub(super) gravity: Option<Number>,
    /// For a player who is not rising.
    pub(super) fall_gravity: Option<Number>,
    /// Upward, as a jump begins.
    pub(super) jump_speed: Option<Number>,
    /// In place of `jump_speed`.
    pub(super) jump_height: Option<Number>,
    /// To the top of a jump, with `jump_height` and in place of `gravity`.
    pub(super) jump_time: Option<Number>,
    /// The share of upward speed kept on letting go. With 1 every jump is full.
    pub(super) jump_cut: Option<Number>,
    /// 1 for a double jump.
    pub(super) air_jumps: Option<Number>,
    /// If it differs from `jump_speed`.
    pub(super) air_jump_speed: Option<Number>,
    /// On ladders.
    pub(super) climb_speed: Option<Number>,
    /// The top speed of a fall.
    pub(super) max_fall_speed: Option<Number>,
    /// How long after a ledge a jump still works.
    pub(super) coyote_time: Option<Number>,
    /// How long a press of jump is remembered.
    pub(super) jump_buffer: Option<Number>,
    /// Whether the player can dash.
    pub(super) dash: Option<bool>,
    /// At least the run speed.
    pub(super) dash_speed: Option<Number>,
    /// How long a dash lasts.
    pub(super) dash_time: Option<Number>,
    /// In points of charge.
    pub(super) dash_cost: Option<Number>,
    /// The most dashes between one footing and the next. Without it, only charge limits them.
    pub(super) air_dashes: Option<Number>,
}

impl MovementKeys {
    /// Each key that is one number, but for the tick rate.
    pub(super) fn numbers(&self) -> impl Iterator<Item = (&'static str, &Option<Number>)> {
        macro_rules! named {
            ($($key:ident)+) => {{
                // A key that is added must be listed here too.
                let Self { tick_rate: _, collider: _, corner_radius: _, dash: _, $($key),+ } = self;
                [$((stringify!($key), $key)),+].into_iter()
            }};
        }
        named!(run_speed acceleration braking air_acceleration air_braking gravity fall_gravity
            jump_speed jump_height jump_time jump_cut air_jumps air_jump_speed climb_speed
            max_fall_speed coyote_time jump_buffer dash_speed dash_time dash_cost air_dashes)
    }
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a number, `true` or `false`")]
pub(super) enum ExportKey {
    Number(f64),
    Flag(bool),
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ChargeKeys {
    /// The most points.
    pub(super) full: Option<Number>,
    /// Points a second, in light.
    pub(super) fill: Option<Number>,
    /// Points a second, in shadow.
    pub(super) drain: Option<Number>,
}

#[derive(JsonSchema)]
#[schemars(untagged)]
#[expect(dead_code, reason = "it only describes the key")]
enum Minutes {
    About(f64),
    Between([f64; 2]),
}

/// Nothing for `charge = false`.
pub(super) struct ChargeKey(pub(super) Option<ChargeKeys>);

/// A `goal` as it is written.
pub(super) enum GoalKey {
    Name(String),
    Cell(Vec<Number>),
}

impl JsonSchema for ChargeKey {
    fn schema_name() -> Cow<'static, str> {
        "Charge".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({"anyOf": [{"type": "boolean"}, generator.subschema_for::<ChargeKeys>()]})
    }
}

impl JsonSchema for GoalKey {
    fn schema_name() -> Cow<'static, str> {
        "Goal".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let names = ["exit", "right-edge", "collect-all", "collect-then-exit"];
        json_schema!({"anyOf": [{"enum": names}, generator.subschema_for::<[u32; 2]>()]})
    }
}

// These two are written out because an untagged enum loses the places of its values.
impl<'de> Deserialize<'de> for ChargeKey {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = ChargeKey;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("`true`, `false` or a [charge] table")
            }

            fn visit_bool<E: de::Error>(self, is_on: bool) -> Result<ChargeKey, E> {
                Ok(ChargeKey(is_on.then(ChargeKeys::default)))
            }

            fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<ChargeKey, A::Error> {
                ChargeKeys::deserialize(MapAccessDeserializer::new(table)).map(Some).map(ChargeKey)
            }
        }
        from.deserialize_any(Either)
    }
}

impl<'de> Deserialize<'de> for GoalKey {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = GoalKey;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("\"exit\", \"right-edge\", \"collect-all\", \"collect-then-exit\" or [column, row]")
            }

            fn visit_str<E: de::Error>(self, name: &str) -> Result<GoalKey, E> {
                Ok(GoalKey::Name(name.to_owned()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<GoalKey, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(list)).map(GoalKey::Cell)
            }
        }
        from.deserialize_any(Either)
    }
}

/// A table that is put on the map by `at` or `area`.
pub(super) trait Placed {
    /// The key that lists such tables.
    const KEY: &str;

    fn at_and_area(&self) -> (Option<&Numbers>, Option<&Numbers>);
}

/// Declares the tables, since serde cannot both flatten shared keys and refuse unknown ones.
macro_rules! placed_tables {
    ($($key:literal: $name:ident { $($(#[$note:meta])* $field:ident: $kind:ty),* })*) => {$(
        #[derive(Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields, expecting = "a table")]
        pub(super) struct $name {
            /// `[column, row]` of its one cell.
            pub(super) at: Option<Numbers>,
            /// `[column, row, width, height]`, in tiles.
            pub(super) area: Option<Numbers>,
            $($(#[$note])* pub(super) $field: $kind,)*
        }

        impl Placed for $name {
            const KEY: &str = $key;

            fn at_and_area(&self) -> (Option<&Numbers>, Option<&Numbers>) {
                (self.at.as_ref(), self.area.as_ref())
            }
        }
    )*};
}

placed_tables! {
    "walls": WallKeys {}
    "lights": LightKeys { name: Option<Word>, pulse: Option<PulseKeys> }
    "platforms": PlatformKeys {
        kind: Option<KindKey>,
        light: Option<Word>,
        to: Option<Numbers>,
        period: Option<Number>
    }
    "watchers": WatcherKeys {
        sweep: Option<Numbers>,
        cone: Option<Number>,
        range: Option<Number>,
        period: Option<Number>,
        dormant: Option<bool>,
        glyph: Option<String>,
        letter: Option<Word>
    }
    "clues": ClueKeys { glyph: String, letter: Word }
    "terminals": TerminalKeys {
        word: Word,
        glyphs: Spanned<Vec<Word>>,
        guesses: Option<Vec<Word>>,
        hint: Option<Text>
    }
    "relays": RelayKeys { lights: Spanned<Vec<Word>> }
    "landmarks": LandmarkKeys { name: String }
    "rooms": RoomKeys {
        name: Word,
        title: Option<Text>,
        required: Option<bool>,
        secret: Option<bool>,
        #[schemars(with = "Option<Minutes>")] minutes: Option<Spanned<toml::Value>>
    }
    "prompts": PromptKeys { text: Text }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table such as { period = 2, on = 1 }")]
pub(super) struct PulseKeys {
    /// The seconds of one cycle.
    pub(super) period: Number,
    /// For how many of them it is on.
    pub(super) on: Option<Number>,
    /// How far into its cycle it starts.
    pub(super) offset: Option<Number>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(super) enum KindKey {
    OneWay,
    Light,
    Beam,
    Moving,
}

/// What is above a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum Sky {
    /// The player can go up there, and over any wall.
    #[serde(alias = "Open")]
    Open,
    /// The top of the map is a ceiling.
    #[serde(alias = "Wall")]
    Wall,
}
