//! A built-in level, its most forgiving route, and ways to find places in it and play from them.

use levelproof_design::RULE_NAMES;
use levelproof_formats::{Disk, Loaded, Reader, Target};
use levelproof_platform::*;
use std::ops::Range;
use std::time::Duration;

pub const TILE: i32 = 36 * PIXEL;
pub const FULL: i32 = 100 * CHARGE_UNIT;
/// The fewest ticks that these levels give a player to time anything in.
pub const KIND: usize = 18;

pub fn unlimited() -> Limits {
    Limits::new(Duration::MAX)
}

pub fn area(cell: Cell) -> Area {
    Area::of_cell(cell, TILE)
}

pub fn beside(cell: Cell, columns: isize) -> Cell {
    Cell { column: cell.column.strict_add_signed(columns), ..cell }
}

/// Runs inputs from a state, as far as the first death.
pub fn play(level: &Level, from: State, inputs: &Inputs) -> Result<State, Death> {
    let (mut run, mut death) = (Run::resumed(level, from), None);
    run.play(inputs, |_, outcome| {
        if let Outcome::Died(cause) = outcome {
            death.get_or_insert(cause);
        }
    });
    death.map_or(Ok(*run.state()), Err)
}

pub fn held(buttons: Buttons, ticks: u32) -> Inputs {
    let mut inputs = Inputs::default();
    inputs.push(Input::Hold(buttons, ticks));
    inputs
}

/// The quickest way found to a goal with no death.
pub fn way(level: &Level, from: State, goal: Goal, avoid: Option<Area>) -> Option<Inputs> {
    let mut query = Query::to(goal);
    (query.from, query.avoid, query.may_die, query.hurries) = (Some(from), avoid, false, true);
    find_inputs(level, query, &unlimited()).unwrap()
}

/// The most phases in a row, going round the cycle, at which something worked.
pub fn window(phases: &[bool]) -> usize {
    let twice = phases.repeat(2);
    twice.split(|&worked| !worked).map(<[bool]>::len).max().unwrap().min(phases.len())
}

pub struct Milestone {
    pub level: Level,
    pub route: Inputs,
    /// At the start of the route, and after each tick.
    pub states: Vec<State>,
}

impl Milestone {
    pub fn load(file: &str) -> Self {
        let path = format!("{}/../../games/game/campaigns/{file}", env!("CARGO_MANIFEST_DIR"));
        let mut read = Reader::new(&Disk, &RULE_NAMES).read(&Target::new(&path, None));
        let Loaded::Platform(entry) = read.levels.remove(0).unwrap() else { panic!("{path}") };
        let level = entry.level;
        let route = forgiving_route(&level, &unlimited()).unwrap().unwrap();
        let (mut run, mut states) = (Run::new(&level), vec![level.start()]);
        run.play(&route, |run, _| states.push(*run.state()));
        assert!(run.is_won() && run.deaths() == 0);
        Self { level, route, states }
    }

    pub fn plan(&self) -> &Blueprint {
        self.level.blueprint()
    }

    pub fn altered(&self, change: impl FnOnce(&mut Blueprint)) -> Level {
        let mut plan = self.plan().clone();
        change(&mut plan);
        Level::new(plan).unwrap()
    }

    /// The room whose name begins with this word.
    pub fn room(&self, number: &str) -> Area {
        let is_it = |room: &&Room| room.name.split(' ').next() == Some(number);
        self.plan().notes.rooms.iter().find(is_it).unwrap().area
    }

    pub fn watcher_in(&self, room: Area) -> usize {
        self.plan().watchers.iter().position(|watcher| room.contains(watcher.eye)).unwrap()
    }

    pub fn eye(&self, watcher: usize) -> Cell {
        self.level.cell_at(self.plan().watchers[watcher].eye)
    }

    /// The light platforms on which a Watcher can see a player, from left to right.
    pub fn watched_platforms(&self, watcher: usize) -> Vec<Area> {
        let mut platforms = self.light_platforms();
        platforms.retain(|&platform| self.is_watched(watcher, self.on(platform)));
        platforms
    }

    /// From left to right.
    pub fn light_platforms(&self) -> Vec<Area> {
        let platforms = self.plan().platforms.iter();
        let light = platforms.filter(|platform| platform.kind == PlatformKind::Light);
        let mut areas: Vec<_> = light.map(|platform| platform.area).collect();
        areas.sort_by_key(|area| area.left);
        areas
    }

    /// The cell in which a player stands on the middle of a platform.
    pub fn on(&self, platform: Area) -> Cell {
        self.level.cell_at((platform.centre().0, platform.top - 1))
    }

    /// Where something dropped from a cell comes to rest, or `None` in a pit.
    pub fn ground_under(&self, cell: Cell) -> Option<Cell> {
        let platforms = self.plan().platforms.iter().map(|platform| &platform.area);
        let solids: Vec<_> = self.plan().walls.iter().chain(platforms).collect();
        let mut cells = (cell.row..self.plan().rows).map(|row| Cell { row, ..cell });
        cells.find(|&cell| solids.iter().any(|solid| solid.overlaps(area(cell).shifted((0, TILE)))))
    }

    pub fn lights_on(&self, cell: Cell) -> usize {
        self.plan().lights.iter().filter(|light| light.area.overlaps(area(cell))).count()
    }

    pub fn is_lit(&self, cell: Cell) -> bool {
        self.lights_on(cell) > 0
    }

    pub fn is_watched(&self, watcher: usize, cell: Cell) -> bool {
        self.level.ever_sees(watcher, area(cell).centre())
    }

    /// The columns of the unbroken light, or shadow, that a cell is in.
    pub fn stretch(&self, cell: Cell) -> Range<usize> {
        let ends = |&column: &usize| {
            let other = Cell { column, ..cell };
            self.is_lit(other) != self.is_lit(cell)
                || self.plan().walls.iter().any(|wall| wall.overlaps(area(other)))
        };
        (0..cell.column).rfind(ends).unwrap() + 1..(cell.column..).find(ends).unwrap()
    }

    /// A fully charged player who has stood in a cell for one tick.
    pub fn standing(&self, cell: Cell) -> State {
        self.wait(self.altered(|plan| plan.start = cell).start(), 1).unwrap()
    }

    pub fn wait(&self, from: State, ticks: u32) -> Result<State, Death> {
        play(&self.level, from, &held(Buttons::NONE, ticks))
    }

    /// The first tick of the route that passes a test.
    pub fn first_tick(&self, test: impl Fn(&State) -> bool) -> usize {
        self.states.iter().position(test).unwrap()
    }

    /// A way with no dash that pays no heed to Watchers.
    pub fn heedless_way(&self, from: State, to: Cell) -> Inputs {
        let empty = self.altered(|plan| {
            plan.watchers.clear();
            plan.movement.dash = None;
        });
        way(&empty, from, Goal::Stand(area(to)), None).unwrap()
    }

    /// For each tick of a Watcher's sweep, whether a player who sets off then survives some inputs.
    pub fn survivals(&self, watcher: usize, from: State, inputs: &Inputs) -> Vec<bool> {
        let survives = |delay| {
            let end = play(&self.level, self.wait(from, delay).unwrap(), inputs);
            assert!(end.err().is_none_or(|death| death == Death::Watcher(watcher)), "{end:?}");
            end.is_ok()
        };
        (0..self.plan().watchers[watcher].period).map(survives).collect()
    }

    /// Going without a stop is fatal at some moments, and safe for a fair while at others.
    #[track_caller]
    pub fn assert_takes_timing(&self, watcher: usize, from: State, to: Cell) {
        let phases = self.survivals(watcher, from, &self.heedless_way(from, to));
        let deaths = phases.iter().filter(|&&survives| !survives).count();
        let figures = format!("to {to:?}: {deaths} fatal ticks, {} safe in a row", window(&phases));
        assert!(deaths >= KIND && window(&phases) >= KIND, "{figures}");
    }
}
