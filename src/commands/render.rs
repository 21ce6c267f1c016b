//! `render`.

mod puzzle;

use crate::destination::{Destination, FileKind};
use crate::flags::{Effort, Reading, Replacing};
use crate::output::report::LevelReport;
use crate::output::text;
use crate::status::Outcome;
use crate::targets::{Library, warn_of_undecoded};
use crate::{Status, batch};
use clap::Args;
use levelproof_design::{Finding, PlanReview, PlatformReview, check_plan, check_platform};
use levelproof_formats::{Loaded, PlatformEntry, Problem};
use levelproof_platform::{Cell, Jump, UnknownKind};
use levelproof_push::{Limits, Verdict, solve};
use levelproof_render::{Canvas, contact_sheet, encode_png, plan, platform, write_solution_gif};
use std::ffi::OsString;
use std::path::PathBuf;

const MAX_ON_A_SHEET: usize = 1_000;

#[derive(Args)]
pub struct Render {
    /// One level, or for a PNG several
    target: OsString,
    /// A .png for the level, or a .gif for its solution being played
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
    /// Leave out the level's own tiles and sprites, and show it as the prover sees it
    #[arg(long)]
    no_art: bool,
    #[command(flatten)]
    position: puzzle::Position,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    replacing: Replacing,
}

pub fn run(arguments: &Render) -> Outcome {
    let Render { target, out, reading, replacing, .. } = arguments;
    let library = Library::new(&Reading { art: !arguments.no_art, ..reading.clone() })?;
    let claim = |kind| {
        Destination::claim(out, kind, replacing.force, |inputs| inputs.read_target(target, reading))
    };
    match out.extension().map(|ending| ending.to_string_lossy().to_lowercase()).as_deref() {
        Some("png") => picture(&library, &claim(FileKind::Png)?, arguments),
        Some("gif") => animation(&library, &claim(FileKind::Gif)?, arguments),
        _ => Err(Problem::new(out.display(), "cannot tell what to draw")
            .help("end the name in .png or .gif")
            .into()),
    }
}

fn limits(arguments: &Render) -> Limits {
    Limits::new(arguments.effort.time_limit)
        .with_memory(batch::plan(Some(1), arguments.effort.memory()).1)
        .with_threads(batch::cores(None))
}

fn picture(library: &Library, out: &Destination, arguments: &Render) -> Outcome {
    let mut status = Status::Fine;
    let mut complain = |problem: Problem| {
        text::complain(&problem);
        status = Status::BadInput;
    };
    let files = library.read_to_prove(Library::find(std::slice::from_ref(&arguments.target)));
    let all = files.inspect(warn_of_undecoded).flat_map(|file| file.levels);
    let good = all.filter_map(|level| level.map_err(&mut complain).ok());
    let levels: Vec<_> = good.take(MAX_ON_A_SHEET + 1).collect();
    let refuse = |cause| {
        let problem = Problem::new(arguments.target.display(), cause);
        if levels.len() > 1 {
            problem.help(format!("pick one, as in `{}`", levels[0].source()))
        } else {
            problem
        }
    };
    if !matches!(levels[..], [] | [Loaded::Push(_)]) {
        arguments.position.refuse()?;
    }
    let canvas = match &levels[..] {
        [] => return Ok(status),
        [Loaded::Push(entry)] => puzzle::picture(entry, &arguments.position, &limits(arguments))?,
        [Loaded::Plan(entry)] => {
            let review = check_plan(entry, &limits(arguments));
            let overlay = plan::Overlay { title: entry.caption(), ..plan_overlay(&review) };
            plan::picture(&entry.level, &overlay)
                .ok_or_else(|| refuse("the plan is too large to draw"))?
        }
        [Loaded::Platform(entry)] => {
            platform_picture(entry, &check_platform(entry, &limits(arguments)))
                .ok_or_else(|| refuse("the level is too large to draw"))?
        }
        _ => {
            let entries: Result<Vec<_>, _> =
                levels.iter().map(|level| level.clone().into_push()).collect();
            let entries = entries
                .map_err(|_| refuse("platform levels and plans are drawn one to a picture"))?;
            let sheet =
                (entries.len() <= MAX_ON_A_SHEET).then(|| contact_sheet(&entries)).flatten();
            sheet.ok_or_else(|| refuse("too many levels for one picture"))?
        }
    };
    out.save(|file| encode_png(&canvas, file))?;
    Ok(status)
}

/// The level with all that `check` finds in it.
pub fn platform_picture(entry: &PlatformEntry, review: &PlatformReview) -> Option<Canvas> {
    platform::picture(&entry.level, &platform_overlay(entry, review))
}

/// What that picture shows besides the level.
pub fn platform_overlay<'a>(
    entry: &'a PlatformEntry,
    review: &'a PlatformReview,
) -> platform::Overlay<'a> {
    let movement = &entry.level.blueprint().movement;
    let widest = movement.ticks(Jump::WIDEST);
    let label = |jump: &Jump| {
        let (feet, dash) = (entry.level.body(&jump.from), if jump.dashes { " dash" } else { "" });
        let window = jump.window.filter(|&window| window < widest)?;
        Some(((feet.centre().0, feet.bottom), format!("{:.2} s{dash}", movement.seconds(window))))
    };
    let mark = |finding: &Finding| platform::Mark {
        at: Cell { column: finding.at.column, row: finding.at.row },
        label: format!("{}: {}", finding.rule, finding.message),
        severity: finding.severity,
    };
    // A guess has no place of its own, and the verdict's line is enough for it.
    let doubts = review.proof.doubts().iter().filter(|it| it.unknown.kind != UnknownKind::Guess);
    let doubts: Vec<_> = doubts.map(|doubt| Finding::of_doubt(doubt, None)).collect();
    let verdict = match review.proof.provisional().map(|proof| proof.verdict()) {
        Some(Verdict::Beatable) => "unknown, but provisionally beatable",
        Some(Verdict::Unbeatable) => "unknown, but provisionally unbeatable",
        _ => review.proof.verdict().name(),
    };
    platform::Overlay {
        title: entry.caption(),
        verdict,
        scenery: entry.game.settings.theme,
        art: entry.art.as_ref(),
        route: review.route.as_ref().or(review.proof.simulated_win()),
        trails: None,
        jumps: review.jumps.iter().filter_map(label).collect(),
        marks: doubts.iter().chain(&review.findings).map(mark).collect(),
        ground: review.ground.clone(),
        traps: review.traps.clone(),
    }
}

/// What `check` found in a plan.
pub fn plan_overlay(review: &PlanReview) -> plan::Overlay<'_> {
    let verdict =
        [review.proof.verdict().name().to_owned(), format!("{} flow", review.flow.shape.name())];
    let minutes = review.minutes.map(|minutes| format!("route of {minutes:.1} min"));
    let cut = review.skipped.iter().map(|skip| format!("{} unfinished", skip.what));
    let caption = verdict.into_iter().chain(minutes).chain(cut).collect::<Vec<_>>().join(" · ");
    let PlanReview { proof, traps, obstacles, unreachable, .. } = review;
    plan::Overlay { title: "", caption, route: proof.route(), traps, obstacles, unreachable }
}

fn animation(library: &Library, out: &Destination, arguments: &Render) -> Outcome {
    arguments.position.refuse()?;
    let report = match library.only_level(&arguments.target)? {
        Loaded::Plan(entry) => {
            let problem = Problem::new(&entry.source, "a plan has no play to film");
            return Err(problem.help("a .png shows its route").into());
        }
        Loaded::Push(entry) => {
            let proof = solve(&entry.level, &limits(arguments));
            if let Some(solution) = proof
                .solution()
                .filter(|_| proof.verdict(entry.level.budget()) == Verdict::Beatable)
            {
                out.save(|file| write_solution_gif(&entry, solution, file))?;
            }
            LevelReport::solved(&entry, &proof)
        }
        Loaded::Platform(entry) => {
            let proof = levelproof_platform::solve_with_room(&entry.level, &limits(arguments));
            if let Some(inputs) = proof.simulated_win() {
                out.save(|file| {
                    platform::write_gif(
                        &entry.level,
                        entry.game.settings.theme,
                        entry.art.as_ref(),
                        entry.caption(),
                        inputs,
                        file,
                    )
                })?;
            }
            LevelReport::platform_solved(&entry, &proof)
        }
    };
    if report.provisional_solution.is_some() {
        text::remark(&format!("{}The win that is played is provisional.", text::level(&report)));
    } else if report.solution.is_none() {
        text::remark(&format!(
            "{}There is no solution to play. A .png shows the level.",
            text::level(&report)
        ));
    }
    Ok(report.status())
}
