//! A random level, in a form that can be changed a tile at a time and printed.

use crate::support::outlines::{add_outlines, add_timetables};
use crate::support::pieces::{Legend, furnished};
use crate::support::scripts::with_script;
use crate::support::{Map, across_the_line, drawn, limits};
use fastrand::Rng;
use levelproof_platform::*;

/// A map, and how it is played.
#[derive(Clone)]
pub struct Case {
    pub map: Map,
    pub movement: Movement,
    /// How far the start and the checkpoints are from their cells.
    pub shift: Point,
    pub legend: Legend,
    /// It takes the place of the movement.
    pub script: Option<String>,
    /// The seed of its outlines and timetables, if it has any.
    pub outlines: Option<u64>,
    /// Whether those repeat. If they do not, neither does the clock, and no exhaustive search ends.
    pub loops: bool,
}

impl Case {
    pub fn new(map: Map, movement: Movement) -> Self {
        Self {
            map,
            movement,
            shift: (0, 0),
            legend: Legend::new(),
            script: None,
            outlines: None,
            loops: true,
        }
    }

    pub fn level(&self) -> Option<Level> {
        let mut blueprint = furnished(&self.map, self.movement, &self.legend);
        if let Some(script) = &self.script {
            blueprint = with_script(blueprint, script, &[]);
        }
        if let Some(seed) = self.outlines {
            add_outlines(&mut blueprint, &mut Rng::with_seed(seed));
            add_timetables(&mut blueprint, self.loops, &mut Rng::with_seed(seed));
        }
        blueprint.start_shift = self.shift;
        blueprint.checkpoint_shifts = vec![self.shift; blueprint.checkpoints.len()];
        Level::new(blueprint).ok()
    }

    /// Itself, and the two on either side of the line if it can be led there.
    pub fn with_neighbours(self, random: &mut Rng) -> Vec<Self> {
        let with_map = |map: &Map| Self { map: map.clone(), ..self.clone() };
        let may_win = |map: &Map| Some(reach(&with_map(map).level()?, &limits()).unwrap().may_win);
        let neighbours = across_the_line(random, self.map.clone(), may_win);
        [&self.map].into_iter().chain(neighbours.iter().flatten()).map(with_map).collect()
    }
}

impl std::fmt::Display for Case {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        writeln!(out, "{:?}, shifted by {:?}", self.movement, self.shift)?;
        writeln!(out, "outlines: {:?}", self.outlines)?;
        for (mark, kind, values) in &self.legend {
            writeln!(out, "{mark}: {} {values:?}", kind.name)?;
        }
        out.write_str(self.script.as_deref().unwrap_or_default())?;
        out.write_str(&drawn(&self.map))
    }
}
