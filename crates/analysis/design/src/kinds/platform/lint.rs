//! What a rule for platform levels can read.

use super::Margin;
use crate::Finding;
use crate::kinds::linter::{self, Lintable, Located};
use crate::measure::features::GameFeatures;
use crate::measure::route::Route;
use levelproof_formats::PlatformEntry;
use levelproof_platform::{Area, Blueprint, Inputs, Level, Proof, Reach, State, Trap};
use levelproof_proof::{Cell, Stop};

/// What a rule for platform levels is given.
pub(crate) type Lint<'a> = linter::Lint<'a, PlatformEntry>;

/// A platform level, and what has been proved of it.
pub(crate) struct Context<'a> {
    /// The level, ready to simulate.
    pub(crate) level: &'a Level,
    /// What the level is made of: its walls, pickups, checkpoints and movement.
    pub(crate) blueprint: &'a Blueprint,
    pub(crate) proof: &'a Proof,
    /// The verdicts for a weaker and a stronger character, under `check --margin`.
    pub(crate) margin: Option<&'a Margin>,
    /// What the game has, so that a fix asks for nothing else.
    pub(crate) features: GameFeatures,
    reach: Result<&'a Reach, Stop>,
    route: Result<Option<&'a Route>, Stop>,
    /// The ground from which earlier rules have proved that the level cannot be won.
    pub(super) traps: Vec<Area>,
}

impl<'a> Context<'a> {
    /// A context with no reach or route yet. A rule that asks for one is told that time ran out.
    pub(super) fn new(
        entry: &'a PlatformEntry,
        proof: &'a Proof,
        margin: Option<&'a Margin>,
    ) -> Self {
        Self {
            level: &entry.level,
            blueprint: entry.level.blueprint(),
            proof,
            margin,
            features: GameFeatures::of(entry),
            reach: Err(Stop::Time),
            route: Err(Stop::Time),
            traps: Vec::new(),
        }
    }

    /// The same context, once the searches for the reach and the route have ended.
    pub(super) fn knowing(
        self,
        reach: &'a Result<Reach, Stop>,
        route: &'a Result<Option<Route>, Stop>,
    ) -> Self {
        let reach = reach.as_ref().map_err(|&stop| stop);
        let route = route.as_ref().map(Option::as_ref).map_err(|&stop| stop);
        Self { reach, route, ..self }
    }

    /// Whether a player stands on ground that an earlier rule has found to be a trap.
    pub(crate) fn is_on_trap(&self, state: &State) -> bool {
        let body = self.level.body(state);
        let holds = |ground: &Area| {
            ground.top == body.bottom && ground.left < body.right && body.left < ground.right
        };
        self.traps.iter().any(holds)
    }

    /// A win, or `None` if there is proved to be none.
    pub(crate) fn solution(&self) -> Result<Option<&'a Inputs>, Stop> {
        match self.proof {
            Proof::Unknown(unsettled) => Err(unsettled.stop),
            proof => Ok(proof.solution()),
        }
    }

    /// The most forgiving win, or `None` if there is proved to be none.
    pub(crate) fn route(&self) -> Result<Option<&'a Route>, Stop> {
        self.route
    }

    /// A bound on all that the player can reach. Whatever is outside it is proved out of reach.
    pub(crate) fn reach(&self) -> Result<&'a Reach, Stop> {
        self.reach
    }

    /// Whether anything can be proved impossible. A move that is not simulated prevents it, and then
    /// a rule that needs such a proof has nothing to find, however long it is given.
    pub(crate) fn can_prove_impossible(&self) -> bool {
        self.level.unknown_against_every_bound().is_none()
    }

    /// "the Watcher at column 7, row 0".
    pub(crate) fn watcher_name(&self, index: usize) -> String {
        let cell = self.level.cell_at(self.blueprint.watchers[index].eye);
        format!("the Watcher at column {}, row {}", cell.column, cell.row)
    }

    /// A length in words, such as "1.5 tiles".
    pub(crate) fn in_tiles(&self, length: i32) -> String {
        let tiles = (f64::from(length) / f64::from(self.blueprint.tile) * 100.0).round() / 100.0;
        format!("{tiles} tile{}", if length == self.blueprint.tile { "" } else { "s" })
    }
}

impl Lint<'_> {
    /// Adds a finding at a box's top left cell.
    pub(crate) fn report_area(
        &mut self,
        area: Area,
        message: String,
        fix: impl Into<String>,
    ) -> &mut Finding {
        // A scene's hazard is a unit wider than it is drawn, which may reach into the cell before.
        self.report(self.level.cell_at((area.left + 1, area.top)), message, fix)
    }

    /// Adds a finding with the inputs that lead into a trap, and tells later rules of its ground.
    pub(crate) fn report_trap(&mut self, trap: Trap, message: &str, fix: &str) {
        self.report(trap.at, message.into(), fix).inputs = Some(trap.inputs.to_string());
        self.traps.extend(trap.ground);
    }
}

impl Lintable for PlatformEntry {
    type Context<'a> = Context<'a>;
    type Location = Cell;
    type Unfinished = Stop;

    fn locate(&self, at: Cell) -> Located<'_> {
        // One line of a scene may put hundreds of tiles in a level, or a whole other scene.
        Located { at, place: self.place(at), node: self.node_at(at.column, at.row) }
    }
}
