//! `metrics`.

use crate::destination::{Destination, FileKind, require_ending};
use crate::flags::ForceFlag;
use crate::output::arcs::{ArcReport, sketch};
use crate::output::json::print_json;
use crate::results::FORMAT;
use crate::status::{Outcome, Status};
use crate::targets::{only_one, with_ticks};
use crate::terminal::BOLD;
use clap::Args;
use levelproof_design::{RULE_NAMES, counted};
use levelproof_formats::{
    Disk, Files, Game, PlatformEntry, PlatformSettings, Problem, Reader, Target,
};
use levelproof_platform::{Gap, Metrics, PIXEL, UnknownKind, controller_arcs, controller_metrics};
use levelproof_render::{encode_png, platform::arc_chart};
use serde::Serialize;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const MAP_ENDINGS: [&str; 6] = ["tmx", "tmj", "json", "world", "ldtk", "ldtkl"];

#[derive(Args)]
pub struct Measure {
    /// sunlight, jumper, a game or level file, or a Godot scene
    #[arg(long, value_name = "NAME|FILE", default_value = "sunlight")]
    game: String,
    /// Also draw the jumps, to scale, in a .png
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    replacing: ForceFlag,
}

/// Lengths are in pixels unless they are named as tiles. Each class of gap gives its widest.
#[derive(Serialize)]
struct Table {
    format: u32,
    game: &'static str,
    /// The Godot level whose player was measured.
    #[serde(skip_serializing_if = "Option::is_none")]
    scene: Option<String>,
    /// Whether their collider has rounded corners, which the measured one has not.
    #[serde(skip)]
    is_rounded: bool,
    tile: f64,
    tick_rate: u32,
    collider: [f64; 2],
    comfortable_gap_tiles: usize,
    precise_gap_tiles: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    dash_gap_tiles: Option<usize>,
    ledge_tiles: usize,
    jump_height: f64,
    air_ticks: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    shadow_seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shadow_tiles: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    refill_seconds: Option<f64>,
    gaps: Vec<GapRow>,
    arcs: Vec<ArcReport>,
}

#[derive(Serialize)]
struct GapRow {
    tiles: usize,
    window: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    dash_window: Option<u32>,
}

/// What is measured.
struct Subject {
    game: Game<PlatformSettings>,
    /// The level that the game is of, if a Godot scene has its player.
    scene: Option<Box<PlatformEntry>>,
}

impl Subject {
    fn read(name: &str, files: &dyn Files) -> Result<Self, Problem> {
        let reader = Reader::new(files, &RULE_NAMES);
        if Target::is_scene(Path::new(name)) {
            let levels = reader.read(&Target::new(name, None)).levels;
            return Self::of_scene(with_ticks(only_one(name.as_ref(), levels.into_iter())?)?);
        }
        let reader = reader.with_game(name)?;
        let game = reader.platform_game().ok_or_else(|| {
            Problem::new("--game", "it is not a platform game, so it has no movement to measure")
                .help("use `sunlight`, `jumper`, or a game file based on one")
        })?;
        match reader.first_scene(Path::new(name))? {
            Some(scene) => Self::of_scene(scene),
            None => Ok(Self { game: game.clone(), scene: None }),
        }
    }

    /// A level whose player has physics of their own is read with a stand-in, which is not measured.
    fn of_scene(scene: Box<PlatformEntry>) -> Result<Self, Problem> {
        let mut doubts = scene.level.blueprint().unmodelled.iter().map(|it| &it.unknown);
        if let Some(doubt) = doubts.find(|doubt| doubt.kind == UnknownKind::Physics) {
            let cause = format!("its player cannot be measured: {}", doubt.what);
            return Err(Problem::new(scene.file(), cause).help(&doubt.fix));
        }
        Ok(Self { game: Game::clone(&scene.game), scene: Some(scene) })
    }
}

pub fn run(arguments: &Measure) -> Outcome {
    let ending = Path::new(&arguments.game).extension().unwrap_or_default();
    if MAP_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)) {
        let cause = format!("this takes the game file, and {} is a map", arguments.game);
        let help = "name the levelproof.toml that `levelproof init` writes beside it";
        return Err(Problem::new("--game", cause).help(help).into());
    }
    let claim = |path| {
        require_ending(path, &["png"], "the jumps are drawn as a PNG")?;
        Destination::claim(path, FileKind::Png, arguments.replacing.force, |inputs| {
            drop(Subject::read(&arguments.game, inputs))
        })
    };
    let picture = arguments.out.as_deref().map(claim).transpose()?;
    let Subject { game, scene } = Subject::read(&arguments.game, &Disk)?;
    let (movement, tile) = (game.settings.movement, game.settings.tile);
    let controller = game.settings.scripted().map(|scripted| &scripted.controller);
    let measured = controller_metrics(movement, controller, tile)
        .map_err(|error| Problem::new(&arguments.game, error))?;
    let arcs = controller_arcs(movement, controller)
        .map_err(|error| Problem::new(&arguments.game, error))?;

    let pixels = |length: i32| f64::from(length) / f64::from(PIXEL);
    let seconds =
        |ticks: u32| (f64::from(ticks) / f64::from(movement.tick_rate) * 100.0).round() / 100.0;
    let [comfortable, fair] = [Metrics::COMFORTABLE, Metrics::FAIR].map(|it| movement.ticks(it));
    let widest = |is_cleared: &dyn Fn(&&Gap) -> bool| {
        measured.gaps.iter().rfind(is_cleared).map_or(0, |gap| gap.tiles)
    };
    let table = Table {
        format: FORMAT,
        game: game.name,
        scene: scene.as_ref().map(|scene| scene.file().trim_start_matches("./").to_owned()),
        is_rounded: scene.is_some_and(|scene| scene.level.blueprint().corner_radius > 0),
        tile: pixels(tile),
        tick_rate: movement.tick_rate,
        collider: [movement.width, movement.height].map(pixels),
        comfortable_gap_tiles: widest(&|gap| gap.window >= comfortable),
        precise_gap_tiles: widest(&|gap| gap.window >= fair),
        dash_gap_tiles: movement.dash.map(|_| widest(&|gap| gap.dash_window >= Some(fair))),
        ledge_tiles: measured.ledge_tiles,
        jump_height: pixels(measured.jump_height),
        air_ticks: measured.air_ticks,
        shadow_seconds: measured.shadow_ticks.map(seconds),
        shadow_tiles: measured
            .shadow_ticks
            .map(|ticks| i64::from(ticks) * i64::from(movement.run_speed) / i64::from(tile)),
        refill_seconds: measured.refill_ticks.map(seconds),
        gaps: measured
            .gaps
            .iter()
            .map(|gap| GapRow {
                tiles: gap.tiles,
                window: gap.window,
                dash_window: gap.dash_window,
            })
            .collect(),
        arcs: arcs.iter().map(ArcReport::of).collect(),
    };
    if let Some(picture) = picture {
        let notes: Vec<_> = table.arcs.iter().map(ArcReport::figures).collect();
        let chart = arc_chart(&arcs, &notes, &movement, tile);
        picture.save(|file| encode_png(&chart, file))?;
    }
    if arguments.json {
        print_json(&table)?
    } else {
        print(&table, &arguments.game, comfortable, fair)?
    }
    Ok(Status::Fine)
}

fn print(table: &Table, game: &str, comfortable: u32, fair: u32) -> io::Result<()> {
    let mut out = anstream::stdout();
    let up_to = |tiles: usize| format!("up to {}", counted(tiles as u64, "tile"));
    let gap = |tiles, window| format!("{}, with {window} or more take-off ticks", up_to(tiles));
    let base = match &table.scene {
        Some(scene) if scene != game => format!(", with the player of {scene}"),
        None if game != table.game => format!(", based on {}", table.game),
        _ => String::new(),
    };
    let corners = if table.is_rounded { ", measured without its rounded corners" } else { "" };
    let rows = [
        ("Game", Some(format!("{game}{base}"))),
        ("Tile", Some(format!("{} px", table.tile))),
        ("Collider", Some(format!("{}×{} px{corners}", table.collider[0], table.collider[1]))),
        ("Comfortable gap", Some(gap(table.comfortable_gap_tiles, comfortable))),
        ("Precise gap", Some(gap(table.precise_gap_tiles, fair))),
        ("Gap with one dash", table.dash_gap_tiles.map(|tiles| gap(tiles, fair))),
        (
            "Ledge rise",
            Some(format!(
                "{}; a jump rises {:.1} px and lasts {} ticks",
                up_to(table.ledge_tiles),
                table.jump_height,
                table.air_ticks
            )),
        ),
        (
            "Time in shadow",
            table
                .shadow_seconds
                .zip(table.shadow_tiles)
                .map(|(seconds, tiles)| format!("{seconds} s, or {tiles} tiles at a run")),
        ),
        ("Time to refill", table.refill_seconds.map(|seconds| format!("{seconds} s"))),
    ];
    for (name, value) in rows {
        value.iter().try_for_each(|value| writeln!(out, "{BOLD}{name:19}{BOLD:#}{value}"))?;
    }

    writeln!(out, "\nTake-off ticks that clear a gap on flat ground, at a run with a full jump:")?;
    let dash_heading = if table.dash_gap_tiles.is_some() { "  With one dash" } else { "" };
    writeln!(out, "{BOLD}Tiles  Running{dash_heading}{BOLD:#}")?;
    for gap in &table.gaps {
        let with_dash = gap.dash_window.map(|window| format!("{window:>15}")).unwrap_or_default();
        writeln!(out, "{:>5}{:>9}{with_dash}", gap.tiles, gap.window)?;
    }

    writeln!(out, "\nThe path of the feet in each jump, over a notch for each tile:")?;
    sketch(&table.arcs, table.tile).iter().try_for_each(|row| writeln!(out, "{row}"))?;
    for arc in &table.arcs {
        writeln!(out, "{} {BOLD}{:10}{BOLD:#}{}", arc.mark(), arc.name, arc.figures())?;
    }
    Ok(())
}
