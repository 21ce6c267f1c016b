//! What a rule for plans can read, and the figures that it records.

use crate::kinds::linter::{self, Lintable, Located};
use crate::measure::study::Basis;
use levelproof_formats::{Guide, Part, PlanEntry};
use levelproof_plan::{Obstacle, Plan, Proof, Room, Trap};
use levelproof_proof::{Cell, Stop};

/// What a rule for plans is given.
pub(crate) type Lint<'a> = linter::Lint<'a, PlanEntry>;

/// Past this many findings of one rule, more would tell a designer nothing new.
pub(crate) const MAX_REPORTED: usize = 20;

/// Something that a rule measured in a plan, beside its target.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlanFigure {
    /// The rule's name.
    pub rule: &'static str,
    /// What was looked at.
    pub what: String,
    /// What was found.
    pub value: String,
    /// What the value should be.
    pub target: String,
    /// Proved by search, measured on the graph, or summed from what the rooms declare.
    pub basis: Basis,
    /// Whether the value meets the target.
    pub is_met: bool,
}

/// A plan, and what has been proved of it.
pub(crate) struct Context<'a> {
    pub(crate) plan: &'a Plan,
    /// The targets of the plan's genre and game type.
    pub(crate) guide: &'a Guide,
    pub(crate) proof: &'a Proof,
    /// The route's rooms, in the order in which they are first entered. Empty if there is no route.
    pub(crate) visits: &'a [usize],
    /// The moves that strand a player, once `soft-lock` has run.
    pub(crate) traps: Vec<Trap>,
    /// The rooms that cannot be entered, once `unreachable-room` has run.
    pub(crate) unreachable: Vec<usize>,
    /// The obstacles that findings have explained so far.
    pub(crate) obstacles: Vec<Obstacle>,
    pub(super) figures: Vec<PlanFigure>,
}

impl<'a> Context<'a> {
    pub(super) fn new(entry: &'a PlanEntry, proof: &'a Proof, visits: &'a [usize]) -> Self {
        Self {
            plan: &entry.level,
            guide: &entry.game.guide,
            proof,
            visits,
            traps: Vec::new(),
            unreachable: Vec::new(),
            obstacles: Vec::new(),
            figures: Vec::new(),
        }
    }

    /// The route's rooms, with their indices, in the order in which they are first entered.
    pub(crate) fn route(&self) -> impl Iterator<Item = (usize, &'a Room)> + Clone + use<'a> {
        let plan = self.plan;
        self.visits.iter().map(move |&room| (room, &plan.rooms[room]))
    }

    /// The route's minutes, if there is a route and its rooms all give theirs. An exit need not.
    pub(crate) fn minutes(&self) -> Option<f64> {
        self.proof.route()?;
        let minutes = |(index, room): (usize, &Room)| {
            room.minutes.or(self.plan.is_exit(index).then_some(0.0))
        };
        // An empty sum of floats is -0, which would print with its sign.
        self.route().map(minutes).sum::<Option<f64>>().map(f64::abs)
    }
}

impl Lint<'_> {
    /// Records a figure, by default as one that comes from what the rooms declare. A rule that
    /// records none is listed as unchecked.
    pub(crate) fn figure(
        &mut self,
        what: impl Into<String>,
        value: impl ToString,
        target: impl ToString,
        is_met: bool,
    ) -> &mut PlanFigure {
        let figure = PlanFigure {
            rule: self.running().rule,
            what: what.into(),
            value: value.to_string(),
            target: target.to_string(),
            basis: Basis::Declared,
            is_met,
        };
        self.figures.push_mut(figure)
    }

    /// Records the number of this rule's findings as a figure, whose target is 0.
    pub(crate) fn tally(&mut self, what: &str) -> &mut PlanFigure {
        let count = self.running().findings.len();
        self.figure(what, count, 0, count == 0)
    }
}

impl Lintable for PlanEntry {
    type Context<'a> = Context<'a>;
    type Location = Part;
    type Unfinished = Stop;

    fn locate(&self, part: Part) -> Located<'_> {
        let (column, row) = part.cell();
        Located { at: Cell { column, row }, place: self.place_of(part), node: None }
    }
}
