//! A run as an animation.

use super::draw::DrawOptions;
use super::scene::PlatformScene;
use super::screen::{SCREEN, UI_ZOOM};
use super::sprites::{MINT, ROSE};
use crate::codec::gif::GifWriter;
use crate::codec::gif_palette::Histogram;
use crate::colour::with_alpha;
use crate::{Align, Canvas, Rect, palette, text_width};
use levelproof_formats::Scenery;
use levelproof_formats::art::Art;
use levelproof_platform::{Death, Inputs, Level, Run};
use std::io::{self, Write};
use std::sync::Arc;

const TICKS_PER_FRAME: u32 = 3;
/// Longer runs skip ticks.
const MAX_FRAMES: u32 = 600;
/// Longer runs cut from view to view, because scrolling stores every pixel of every frame anew.
const MAX_SCROLLING_FRAMES: u32 = 80;
/// Once a frame would last longer than this, the film is sped up instead.
const LONGEST_FRAME: u64 = 100;
/// The colours are chosen from so many frames.
const SAMPLED_FRAMES: u32 = 60;
/// Later deaths are not dwelt on.
const MAX_DEATHS: u32 = 10;

type Play = Run<Arc<Level>>;

/// Plays inputs on a scene, and shows it to `watch` after each tick, held ones too.
fn perform(
    scene: &mut PlatformScene,
    run: &mut Play,
    inputs: &Inputs,
    mut watch: impl FnMut(&PlatformScene, &Play),
) {
    run.play(inputs, |run, outcome| {
        scene.follow(run, outcome);
        watch(scene, run);
        while scene.is_holding() && (run.is_won() || run.deaths() <= MAX_DEATHS) {
            scene.linger();
            watch(scene, run);
        }
    });
}

/// The title and the time, and how the run ended if it has.
fn draw_status(canvas: &mut Canvas, scene: &PlatformScene, run: &Play, title: &str) {
    let time = format!("{:.1} s", run.level().blueprint().movement.seconds(run.ticks()));
    let width = text_width(title).min(330) + 60;
    let plate = Rect::new(SCREEN.width - width - 6, 6, width, 18);
    canvas.fill(plate, palette::INK);
    canvas.text_in(title, Rect::new(plate.x + 6, 10, width - 58, 12), Align::Left, palette::CREAM);
    canvas.text(&time, (plate.right() - 6, 10), Align::Right, palette::MIST);
    let struck;
    let (words, colour) = match scene.death() {
        None if run.is_won() => ("Exit reached", MINT),
        None => return,
        Some(Death::Drained) => ("Out of charge", ROSE),
        Some(Death::Spikes) => ("Hit the spikes", ROSE),
        Some(Death::Watcher(_)) => ("Caught by a Watcher", ROSE),
        Some(Death::Piece(piece)) => {
            struck = format!("Hit the {}", run.level().blueprint().pieces[piece].kind.name);
            (struck.as_str(), ROSE)
        }
        Some(Death::Pit) => ("Fell", ROSE),
    };
    let (middle, reach) = (SCREEN.width / 2, text_width(words) + 10);
    canvas.fill(Rect::new(middle - reach, 326, 2 * reach, 28), with_alpha(palette::INK, 230));
    canvas.zoomed_text(words, (middle, 329), UI_ZOOM, colour);
}

fn frame(scene: &PlatformScene, run: &Play, title: &str) -> Canvas {
    let mut canvas = Canvas::new(SCREEN.width, SCREEN.height, palette::INK);
    // Whatever drifts would have to be stored again in every frame.
    scene.draw(
        &mut canvas,
        &DrawOptions { blend: 1.0, reduced_motion: true, ..DrawOptions::default() },
    );
    draw_status(&mut canvas, scene, run, title);
    canvas
}

/// Writes a looping animation of inputs being played, as the game shows them.
pub fn write_gif(
    level: &Level,
    scenery: Scenery,
    art: Option<&Arc<Art>>,
    title: &str,
    inputs: &Inputs,
    out: impl Write,
) -> io::Result<()> {
    let level = Arc::new(level.clone());
    let start = Run::new(Arc::clone(&level));
    let new_scene = || PlatformScene::new(Arc::clone(&level), scenery, &start).with_art(art);
    let mut ticks = 0_u32;
    perform(&mut new_scene(), &mut start.clone(), inputs, |_, _| ticks += 1);
    let movement = level.blueprint().movement;
    let stride = ticks.div_ceil(MAX_FRAMES).max(movement.ticks(TICKS_PER_FRAME));
    let frame_time = u64::from(stride * 1_000 / movement.tick_rate).min(LONGEST_FRAME);

    let cuts = ticks / stride > MAX_SCROLLING_FRAMES;
    // Shows `take` the start, every `stride` ticks and the end, with how long each lasts.
    let film = |stride: u32, take: &mut dyn FnMut(Canvas, u64)| {
        let (mut scene, mut run, mut tick) = (new_scene(), start.clone(), 0_u32);
        scene.camera.cuts = cuts;
        take(frame(&scene, &run, title), 600);
        perform(&mut scene, &mut run, inputs, |scene, run| {
            tick += 1;
            if tick.is_multiple_of(stride) {
                take(frame(scene, run, title), frame_time);
            }
        });
        take(frame(&scene, &run, title), 1_500);
    };

    let mut histogram = Histogram::new();
    film(ticks.div_ceil(SAMPLED_FRAMES).max(stride), &mut |canvas, _| histogram.count(&canvas));
    let (mut gif_palette, mut gif) = (histogram.gif_palette(), GifWriter::new(out, SCREEN, 1)?);
    let mut written = Ok(());
    film(stride, &mut |mut canvas, duration| {
        if written.is_ok() {
            gif_palette.quantise(&mut canvas);
            written = gif.add(canvas, duration);
        }
    });
    written?;
    gif.finish()
}
