//! What `check` finds, in the one shape that the editor shows for either kind of level.

use crate::Judgement;
use levelproof_design::{Finding, Skipped, check_platform, check_proved, counted};
use levelproof_formats::Loaded;
use levelproof_platform::{Area, Inputs, Jump};
use levelproof_proof::{Limits, Stop};

/// A level's findings and overlays. Boxes are a column, a row, a width and a height, in tiles.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Review {
    /// The doubts, and then the worst first.
    pub findings: Vec<Finding>,
    /// What was left unfinished.
    pub skipped: Vec<Skipped>,
    /// Short phrases, such as `needs crate`.
    pub facts: Vec<String>,
    /// The cells or surfaces that the player may reach.
    pub ground: Vec<[f64; 4]>,
    /// The surfaces from which a platform level cannot be won.
    pub traps: Vec<[f64; 4]>,
    /// The most forgiving win of a platform level.
    pub route: Option<Inputs>,
    /// That route's jumps.
    pub jumps: Vec<Jump>,
}

fn needs(names: Vec<&str>) -> Option<String> {
    (!names.is_empty()).then(|| format!("needs {}", names.join(", ")))
}

impl Review {
    /// `judgement` is that of `level`.
    pub(crate) fn of(level: &Loaded, judgement: &Judgement, limits: &Limits) -> Self {
        let mut doubts = Vec::new();
        let mut review = match judgement {
            Judgement::Push(entry, proof) => {
                let found = check_proved(entry, proof.clone(), limits);
                doubts = found.verdict.doubts;
                let cells = entry.level.positions().zip(levelproof_push::reachable(&entry.level));
                let cells = cells
                    .filter(|cell| cell.1)
                    .map(|(at, _)| [at.column as f64, at.row as f64, 1.0, 1.0]);
                let facts = [
                    found
                        .solutions
                        .filter(|&count| count > 0)
                        .map(|count| counted(count, "solution")),
                    found.difficulty.map(|it| format!("difficulty about {:.1}", it.score)),
                    needs(found.needs.iter().map(|mechanic| mechanic.name()).collect()),
                ];
                Self {
                    findings: found.findings,
                    skipped: found.skipped,
                    facts: facts.into_iter().flatten().collect(),
                    ground: cells.collect(),
                    ..Self::default()
                }
            }
            Judgement::Platform(entry, _) => {
                let (found, tile) = (check_platform(entry, limits), entry.level.blueprint().tile);
                doubts = found.proof.doubts().to_vec();
                let in_tiles = |it: &Area| {
                    [it.left, it.top, it.right - it.left, 0]
                        .map(|it| f64::from(it) / f64::from(tile))
                };
                Self {
                    findings: found.findings,
                    skipped: found.skipped,
                    facts: needs(found.needs.iter().map(|it| it.name()).collect())
                        .into_iter()
                        .collect(),
                    ground: found.ground.iter().map(in_tiles).collect(),
                    traps: found.traps.iter().map(in_tiles).collect(),
                    route: found.route,
                    jumps: found.jumps,
                }
            }
            Judgement::Refused(_) => Self::default(),
        };
        review.findings.sort_by_key(|finding| std::cmp::Reverse(finding.severity));
        if !doubts.is_empty() {
            // The doubts say why most rules were left.
            review.skipped.retain(|skipped| skipped.stop != Stop::Doubt);
        }
        let shown =
            doubts.iter().map(|it| Finding::of_doubt(it, level.place_at(it.column, it.row)));
        review.findings.splice(..0, shown);
        review
    }
}
