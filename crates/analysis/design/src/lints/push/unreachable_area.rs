use crate::counted;
use crate::kinds::push::Lint;
use crate::lints::rule::rule;
use levelproof_push::{Cell, Direction, Level, Stop, Thing, reachable};

rule! {
    /// The player can never enter part of the map.
    ///
    /// Walls shut it off, or a lock whose key is out of reach. Crates and enemies do not count as
    /// barriers, and empty floor outside the level's walls is not reported. In `sokoban`, where
    /// sealed floor is a common decoration, the finding is only `info`.
    ///
    /// **Why.** Players spend thought on any floor that they can see. A sealed room is often one
    /// misplaced wall.
    ///
    /// **Fix.** Open a way in, or fill the area with wall.
    ///
    /// **Example.** The two cells on the right are sealed:
    ///
    /// ```toml
    /// game = "aventura"
    /// map = '''
    /// #########
    /// #N.e@#..#
    /// #########
    /// '''
    /// ```
    ///
    /// Fill them in:
    ///
    /// ```diff
    /// -#N.e@#..#
    /// +#N.e@####
    /// ```
    "unreachable-area", Warning, push: run
}

/// Past this many areas, more findings would tell a designer nothing new.
const MAX_REPORTED: usize = 20;

fn run(lint: &mut Lint) -> Result<(), Stop> {
    lint.certainty?;
    let level = lint.level;
    let mut accounted = reachable(level);
    let areas = level.positions().map(|at| claim_area(level, at, &mut accounted));
    let at_edge = |&at: &Cell| Direction::ALL.iter().any(|&way| level.neighbour(at, way).is_none());
    let is_outdoors =
        |area: &[Cell]| area.iter().any(at_edge) && area.iter().all(|&at| level.is_bare(at));
    // A finished crate in a niche of its own is an ornament.
    let is_ornament = |&at: &Cell| level.holds(at, Thing::Crate) && level.holds(at, Thing::Target);
    // Where a crate or target in it is what makes the level unbeatable, that finding says it all.
    let is_told = lint.has_findings_of("unbeatable");
    let told = lint.diagnosis.filter(|_| is_told).map_or(&[][..], |it| it.cause.subjects());
    let is_news = |area: &Vec<Cell>| {
        !is_outdoors(area)
            && !area.iter().all(is_ornament)
            && !told.iter().any(|at| area.contains(at))
    };
    for area in areas.filter(is_news).take(MAX_REPORTED) {
        let message = format!(
            "the player can never enter this area of {}",
            counted(area.len() as u64, "cell")
        );
        lint.report(area[0], message, "open a way in, or fill it with wall");
    }
    Ok(())
}

/// The floor joined to `from` that is not yet accounted for. It is accounted for afterward.
fn claim_area(level: &Level, from: Cell, accounted: &mut [bool]) -> Vec<Cell> {
    let (mut area, mut waiting) = (Vec::new(), vec![from]);
    while let Some(at) = waiting.pop() {
        let is_floor = !level.holds(at, Thing::Wall) && !level.holds(at, Thing::Npc);
        if is_floor && !std::mem::replace(&mut accounted[at.row * level.width() + at.column], true)
        {
            area.push(at);
            waiting.extend(Direction::ALL.into_iter().filter_map(|way| level.neighbour(at, way)));
        }
    }
    area
}
