//! A first game file for a designer's own map.

mod ends;
mod legend;
mod text_grid;
mod words;
mod writing;

use crate::editors::{Map, Matcher, Project, Space};
use crate::kind::Kind;
use crate::legend::Named;
use crate::platform::{Layout, Thing, tile_of};
use crate::selection::Selection;
use crate::{Files, Problem};
use levelproof_platform::{Movement, PIXEL};
use std::path::Path;
use std::sync::Arc;

/// A game file that was guessed from a map.
#[derive(Clone, Debug, Default)]
pub struct Guess {
    /// The file, with comments.
    pub text: String,
    /// What to tell the designer: what is made up, and what could not be placed.
    pub notes: Vec<String>,
}

/// An entry of the legend, or with no thing, something that has none.
struct Line {
    selector: String,
    /// The key in the file, which for a text grid is a mark.
    written: String,
    thing: Option<&'static str>,
    count: usize,
}

impl Line {
    fn new(selector: &str, thing: Option<&'static str>, count: usize) -> Self {
        Self { selector: selector.to_owned(), written: selector.to_owned(), thing, count }
    }
}

/// The player's size in pixels, and the length that their movement is scaled to.
#[derive(Clone, Copy)]
struct Body {
    width: f64,
    height: f64,
    unit: f64,
}

impl Body {
    /// From the likeliest to the smallest. A sprite is wider than what collides.
    fn candidates(tile: f64, sprite: Option<(f64, f64)>) -> [Self; 2] {
        let unit = sprite.map_or(tile, |(_, height)| tile.max(height / 3.0)).min(150.0);
        let body = |width: f64, height: f64| {
            let side = |length: f64| length.round().clamp(1.0, 1_024.0);
            Self { width: side(width), height: side(height), unit }
        };
        let small = body(0.75 * tile, 0.875 * tile);
        [
            sprite.map_or(small, |(width, height)| {
                body((0.5 * width).max(small.width.min(width)), 0.9 * height)
            }),
            small,
        ]
    }

    fn movement(self) -> Movement {
        Movement {
            width: self.width as i32 * PIXEL,
            height: self.height as i32 * PIXEL,
            ..Movement::JUMPER
        }
    }
}

fn names<T: Named>() -> Vec<&'static str> {
    T::ALL.iter().map(|thing| thing.name()).chain(["ignore"]).collect()
}

impl Guess {
    /// Looks at a Tiled map or world, an LDtk project or a text grid.
    pub fn of(path: &Path, files: &dyn Files) -> Result<Self, Problem> {
        let source = Arc::new(files.source(path)?);
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let text = source.text();
        match Kind::of(path, text) {
            Kind::Editor | Kind::PerhapsEditor => {
                Self::of_project(&file, Project::read(&source, files)?)
            }
            Kind::Text if ['@', '$', '#'].iter().all(|&mark| text.contains(mark)) => {
                let game = if text.contains('N') { "aventura" } else { "sokoban" };
                Ok(Self { text: writing::heading(&file, game), notes: Vec::new() })
            }
            Kind::Text => {
                let (map, lines) = text_grid::read(&source)?;
                Self::platform(writing::heading(&file, "jumper"), &[&map], &lines)
            }
            _ => Err(Problem::new(source.name(), "this kind of file needs no game file")
                .help(format!("run `levelproof check {}`", source.name()))),
        }
    }

    fn of_project(file: &str, project: Project) -> Result<Self, Problem> {
        let maps: Vec<_> = project.maps.iter().flatten().collect();
        let faults = project.maps.iter().filter_map(|map| map.as_ref().err());
        if let Some(fault) = faults.clone().next().filter(|_| maps.is_empty()) {
            return Err(fault.clone());
        }
        let lines = legend::legend(&maps, words::PUSH);
        let has = |thing| lines.iter().any(|line| line.thing == Some(thing));
        // Platformers have crates too, but seldom fit on one screen.
        let is_small = |map: &&Map| map.bounds.size().0 <= 32.0 * map.grid.0;
        let mut guess =
            if has("crate") && (has("target") || has("npc")) && maps.iter().all(is_small) {
                let heading =
                    writing::heading(file, if has("npc") { "aventura" } else { "sokoban" });
                let text = heading + &writing::legend(&lines, &names::<levelproof_push::Thing>());
                Self { text, notes: unplaced(&lines).into_iter().collect() }
            } else {
                let lines = legend::legend(&maps, words::PLATFORM);
                Self::platform(writing::heading(file, "jumper"), &maps, &lines)?
            };
        guess.notes.extend(faults.map(|fault| format!("not read: {fault}")));
        Ok(guess)
    }

    fn platform(mut text: String, maps: &[&Map], lines: &[Line]) -> Result<Self, Problem> {
        let entry = |line: &Line| {
            let name = line.thing?;
            let things = Thing::ALL.iter().copied().filter(|thing| thing.name() == name);
            Some(Selection::new(&line.selector, things.collect()))
        };
        let entries: Vec<_> = lines.iter().filter_map(entry).collect();
        let (matcher, spaces) = (Matcher::new(&entries), Space::joined(maps));
        let lay_out = |movement| -> Result<Vec<_>, Problem> {
            spaces
                .iter()
                .map(|space| Layout::new(space, &matcher, tile_of(space), movement))
                .collect()
        };
        let mut layouts = lay_out(Movement::JUMPER)?;
        let starts = layouts.iter().flat_map(|layout| &layout.starts);
        let objects = starts.map(|(_, piece)| piece.sort).filter(|sort| sort.cell.is_none());
        let sprite =
            objects.map(|sort| sort.home().size()).find(|(width, height)| width * height > 0.0);
        let [likely, small] = Body::candidates(maps[0].grid.1.clamp(2.0, 1_024.0), sprite);
        let mut fits = |body: Body| {
            layouts.iter_mut().for_each(|layout| layout.plan.movement = body.movement());
            layouts.iter().all(ends::has_room)
        };
        let body = [likely, small].into_iter().find(|&body| fits(body)).unwrap_or(small);

        let mut notes = vec!["the movement is a guess: put in your game's own numbers".to_owned()];
        let mut found: Vec<_> = layouts.iter().map(ends::guess).collect();
        notes.extend(ends_note(&found));
        notes.extend(unplaced(lines));
        text += &writing::tile(layouts[0].plan.tile);
        if spaces.len() < maps.len() {
            text += &writing::joining();
        }
        text += writing::OTHER_ENDS;
        if let [only] = &mut found[..] {
            // A kind of goal may suit the other maps in the folder, but a cell is this one's alone.
            let goal = only.goal.take_if(|goal| !matches!(goal, ends::Goal::Far(_)));
            text += &writing::ends(&ends::Ends { goal, ..ends::Ends::default() });
            only.is_hopeless = false;
        }
        text += &writing::movement(body);
        text += &writing::legend(lines, &names::<Thing>());
        text += &writing::lints(layouts.iter().any(is_off_grid));
        for (space, ends) in spaces.iter().zip(&found) {
            // `skip` leaves out one level, and not those that touch it.
            let named = if ends.is_hopeless { &space.parts[..] } else { &space.parts[..1] };
            text.extend(named.iter().map(|part| writing::per_level(&part.map.name, ends)));
        }
        Ok(Self { text, notes })
    }
}

fn is_off_grid(Layout { plan, .. }: &Layout) -> bool {
    let mut ground = plan.walls.iter().chain(plan.platforms.iter().map(|platform| &platform.area));
    ground.any(|area| {
        [area.left, area.top, area.right, area.bottom].iter().any(|edge| edge % plan.tile != 0)
    })
}

fn ends_note(found: &[ends::Ends]) -> impl Iterator<Item = String> {
    let count = |has: fn(&ends::Ends) -> bool| found.iter().filter(|ends| has(ends)).count();
    let notes = [
        (count(|ends| ends.start.is_some()), "no single start is marked, so the start is a guess"),
        (count(|ends| ends.goal.is_some()), "no exit is marked, so the goal is a guess"),
        (count(|ends| ends.is_hopeless), "no place was found for a start and a goal"),
    ];
    notes.into_iter().filter(|(count, _)| *count > 0).map(|(count, note)| match found.len() {
        1 => note.to_owned(),
        all => format!("in {count} of {all} levels {note}"),
    })
}

fn unplaced(lines: &[Line]) -> Option<String> {
    const MOST_NAMED: usize = 12;
    let all: Vec<_> = lines.iter().filter(|line| line.thing.is_none()).collect();
    let named: Vec<_> =
        all.iter().take(MOST_NAMED).map(|line| writing::quoted(&line.written)).collect();
    let more = if all.len() > MOST_NAMED { ", …" } else { "" };
    (!all.is_empty())
        .then(|| format!("not placed, so taken as scenery: {}{more}", named.join(", ")))
}
