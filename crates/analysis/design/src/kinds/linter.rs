//! Runs lint rules on a level of any kind, and collects what they report.

use crate::{Finding, Skipped};
use levelproof_formats::{Place, Problem, Severity};
use levelproof_proof::{Cell, Limits, Stop};
use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

/// Something that rules can be written for.
pub(crate) trait Lintable: Sized + 'static {
    /// What its rules can read, such as the proof.
    type Context<'a>;
    /// What a rule points at, such as a cell or a room.
    type Location;
    /// Why a rule could not finish.
    type Unfinished;

    /// Where a finding about a location is shown.
    fn locate(&self, location: Self::Location) -> Located<'_>;
}

/// A location, in the terms that every finding uses.
pub(crate) struct Located<'a> {
    pub(crate) at: Cell,
    pub(crate) place: Option<Place>,
    /// The node of a Godot scene that the message should name.
    pub(crate) node: Option<&'a str>,
}

/// A rule's code for one kind of level. What it reported before it returned an error still counts.
pub(crate) type RuleFn<T> = fn(&mut Lint<T>) -> Result<(), <T as Lintable>::Unfinished>;

/// One rule, as it applies to one kind of level.
pub(crate) struct Pass<T: Lintable> {
    pub(crate) rule: &'static str,
    /// Its severity unless a game file says otherwise.
    pub(crate) default_severity: Severity,
    pub(crate) run: RuleFn<T>,
}

/// A kind's passes, in the order in which they run. A rule for other kinds leaves a `None`.
pub(crate) type Passes<T> = [Option<Pass<T>>];

/// What came of running one pass.
pub(crate) struct PassResult<E> {
    pub(crate) rule: &'static str,
    pub(crate) severity: Severity,
    pub(crate) findings: Vec<Finding>,
    pub(crate) unfinished: Option<E>,
}

/// What a rule is given: the level, and a way to report on it.
///
/// It dereferences to the kind's context, so that a rule writes `lint.proof` or `lint.route()`.
pub(crate) struct Lint<'a, T: Lintable> {
    /// The level, with its game's settings and all else that its files say.
    pub(crate) entry: &'a T,
    /// The limits for any search that the rule makes.
    pub(crate) limits: Limits,
    context: T::Context<'a>,
    /// One for each pass so far. The last is the one that is running.
    results: Vec<PassResult<T::Unfinished>>,
}

impl<'a, T: Lintable> Lint<'a, T> {
    /// Runs each pass that `severities` does not turn off, and gives back the context, to which the
    /// rules may have added. `next_limits` is called just before each pass.
    pub(crate) fn run(
        entry: &'a T,
        context: T::Context<'a>,
        passes: &mut dyn Iterator<Item = &Pass<T>>,
        severities: &BTreeMap<String, Severity>,
        next_limits: &dyn Fn() -> Limits,
    ) -> (T::Context<'a>, Vec<PassResult<T::Unfinished>>) {
        let mut lint = Self { entry, limits: next_limits(), context, results: Vec::new() };
        for &Pass { rule, default_severity, run } in passes {
            let severity = severities.get(rule).copied().unwrap_or(default_severity);
            if severity == Severity::Off {
                continue;
            }
            lint.limits = next_limits();
            lint.results.push(PassResult {
                rule,
                severity,
                findings: Vec::new(),
                unfinished: None,
            });
            let unfinished = run(&mut lint).err();
            lint.running().unfinished = unfinished;
        }
        (lint.context, lint.results)
    }

    /// The result so far of the pass that is running.
    pub(super) fn running(&mut self) -> &mut PassResult<T::Unfinished> {
        self.results.last_mut().expect("only a running rule is given a `Lint`")
    }

    /// Adds a finding, and returns it so that the rule can set its `inputs`.
    pub(crate) fn report(
        &mut self,
        location: T::Location,
        mut message: String,
        fix: impl Into<String>,
    ) -> &mut Finding {
        let Located { at, place, node } = self.entry.locate(location);
        message.extend(node.map(|path| format!(" (node `{path}`)")));
        self.add(at, place, message, fix.into())
    }

    /// Adds a finding for each of a reader's warnings. Each has its own place, such as a line of a
    /// game file, and no cell, so all are given `at`.
    pub(crate) fn report_warnings(&mut self, at: Cell, warnings: &[Problem]) {
        for warning in warnings {
            let fix = warning.help.clone().unwrap_or_default();
            self.add(at, warning.place.as_deref().cloned(), warning.cause.clone(), fix);
        }
    }

    fn add(
        &mut self,
        at: Cell,
        place: Option<Place>,
        message: String,
        fix: String,
    ) -> &mut Finding {
        let &mut PassResult { rule, severity, ref mut findings, .. } = self.running();
        findings.push_mut(Finding {
            rule,
            severity,
            message,
            fix,
            at,
            place,
            inputs: None,
            is_of_declared_move: false,
        })
    }

    /// Whether a rule that ran earlier found anything.
    pub(crate) fn has_findings_of(&self, rule: &str) -> bool {
        self.results.iter().any(|result| result.rule == rule && !result.findings.is_empty())
    }

    /// Fails once the rule's time is up. A rule with a long loop calls it on each round.
    pub(crate) fn check_deadline(&self) -> Result<(), Stop> {
        if self.limits.is_over() { Err(Stop::Time) } else { Ok(()) }
    }
}

impl<'a, T: Lintable> Deref for Lint<'a, T> {
    type Target = T::Context<'a>;

    fn deref(&self) -> &Self::Target {
        &self.context
    }
}

impl<T: Lintable> DerefMut for Lint<'_, T> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.context
    }
}

/// The findings of some passes, and those passes that did not finish.
pub(super) fn findings_and_skips(results: Vec<PassResult<Stop>>) -> (Vec<Finding>, Vec<Skipped>) {
    let mut findings = Vec::new();
    let mut skipped = Vec::new();
    for result in results {
        let is_error = result.severity == Severity::Error;
        skipped.extend(result.unfinished.map(|stop| Skipped { what: result.rule, stop, is_error }));
        findings.extend(result.findings);
    }
    (findings, skipped)
}
