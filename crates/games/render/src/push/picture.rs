//! Pictures of levels to keep and share.

use super::scene::{PushScene, STEP_TIME};
use crate::codec::gif::GifWriter;
use crate::sheets::CELL;
use crate::{Align, Canvas, Heat, Rect, palette, text_width};
use levelproof_formats::Entry;
use levelproof_push::{Play, Solution};
use std::io::{self, Write};

pub(crate) const CAPTION_HEIGHT: i32 = 18;
const NARROWEST: i32 = 10 * CELL;

/// The board with its title and a count beneath it.
pub(crate) fn captioned(
    entry: &Entry,
    scene: &PushScene,
    (width, height): (i32, i32),
    count: &str,
    now: Option<u64>,
) -> Canvas {
    let mut board = Canvas::new(width, height, palette::INK);
    scene.draw(&mut board, now);
    let mut canvas = Canvas::new(width, height + CAPTION_HEIGHT, palette::INK);
    canvas.paste(&board, (0, 0));
    canvas.fill(Rect::new(0, height, width, 1), palette::DUSK);

    let line = Rect::new(0, height + 1, width, CAPTION_HEIGHT - 1).inset(6, 0);
    let title = entry.caption();
    canvas.text_in(
        title,
        Rect { width: line.width - text_width(count) - 6, ..line },
        Align::Left,
        palette::CREAM,
    );
    canvas.text_in(count, line, Align::Right, palette::GOLD);
    canvas
}

pub(crate) fn framing(scene: &PushScene) -> (i32, i32) {
    let (width, height) = scene.snug_size();
    ((width + 2 * CELL).max(NARROWEST), height + 2 * CELL)
}

/// How much to enlarge a picture so that it is easy to see on a screen.
pub(crate) fn zoom_for(size: Rect) -> i32 {
    (1_400 / size.width.max(size.height)).clamp(1, 4)
}

fn plain_picture(entry: &Entry) -> Canvas {
    let scene = PushScene::of(entry);
    let budget = entry.level.budget().map(|budget| format!("Budget {budget}")).unwrap_or_default();
    captioned(entry, &scene, framing(&scene), &budget, None)
}

/// A level before the first move.
pub fn level_picture(entry: &Entry) -> Canvas {
    let picture = plain_picture(entry);
    let board = Rect { height: picture.bounds().height - CAPTION_HEIGHT, ..picture.bounds() };
    PushScene::of(entry).enlarge(&picture, board, board, zoom_for(picture.bounds()))
}

/// A level before the first move, under a heatmap.
pub fn level_heatmap(entry: &Entry, heat: &Heat) -> Canvas {
    let scene = PushScene::of(entry);
    let (width, height) = framing(&scene);
    let mut board = Canvas::new(width, height, palette::INK);
    scene.draw(&mut board, None);
    let origin = scene.origin(board.bounds(), None);
    heat.draw(&mut board, origin, CELL);
    heat.draw_labels(&mut board, origin, CELL, 1);
    let zoom = zoom_for(board.bounds());
    heat.keyed(&scene.enlarge(&board, board.bounds(), board.bounds(), zoom), zoom)
}

/// Levels side by side, in rows. `None` if that would take more than 32 million pixels.
pub fn contact_sheet(entries: &[Entry]) -> Option<Canvas> {
    const MAX_PIXELS: i64 = 32_000_000;
    const GAP: i32 = 4;
    let mut pictures = Vec::new();
    let mut pixels = 0;
    for picture in entries.iter().map(plain_picture) {
        pixels += picture.pixels.len() as i64;
        (pixels < MAX_PIXELS).then(|| pictures.push(picture))?;
    }
    let row_width = (pixels * 2).isqrt() as i32;
    let (mut x, mut y, mut size) = (GAP, GAP, Rect::default());
    let mut places = Vec::new();
    for Rect { width, height, .. } in pictures.iter().map(Canvas::bounds) {
        if x > GAP && x + width > row_width {
            (x, y) = (GAP, size.height);
        }
        places.push((x, y));
        x += width + GAP;
        (size.width, size.height) = (size.width.max(x), size.height.max(y + height + GAP));
    }
    if i64::from(size.width) * i64::from(size.height) > 2 * MAX_PIXELS {
        return None;
    }
    let mut sheet = Canvas::new(size.width, size.height, palette::NIGHT);
    pictures.iter().zip(places).for_each(|(picture, at)| sheet.paste(picture, at));
    Some(sheet.enlarged(zoom_for(size)))
}

/// Writes a looping animation of a solution. The view follows the player in a very large level.
pub fn write_solution_gif(entry: &Entry, solution: &Solution, out: impl Write) -> io::Result<()> {
    const LARGEST_VIEW: (i32, i32) = (40 * CELL, 30 * CELL);
    const LONGEST_ANIMATED: usize = 200;
    const FRAME_TIME: u64 = 40;
    const PAUSE: u64 = 120;

    let mut play = Play::new(entry.level.clone());
    let mut scene = PushScene::of(entry);
    let is_animated = solution.spelling().len() <= LONGEST_ANIMATED;
    let (width, height) = framing(&scene);
    let view = (width.min(LARGEST_VIEW.0), height.min(LARGEST_VIEW.1));
    let size = Rect::new(0, 0, view.0, view.1 + CAPTION_HEIGHT);
    let mut gif = GifWriter::new(out, size, zoom_for(size).min(3))?;
    let mut now = 0;
    let mut show = |scene: &PushScene, play: &Play, now: &mut u64, duration: u64| {
        let count =
            format!("{}/{}", play.moves(), entry.level.budget().unwrap_or(solution.moves()));
        let canvas = captioned(entry, scene, view, &count, is_animated.then_some(*now));
        *now += duration;
        gif.add(canvas, duration)
    };

    (0..4).try_for_each(|_| show(&scene, &play, &mut now, 200))?;
    for input in solution.inputs() {
        let Some(action) = play.step(input) else { continue };
        scene.act(action, play.clone(), now);
        let frames = if is_animated { STEP_TIME.div_ceil(FRAME_TIME) } else { 0 };
        (0..frames).try_for_each(|_| show(&scene, &play, &mut now, FRAME_TIME))?;
        show(&scene, &play, &mut now, PAUSE)?;
    }
    (0..8).try_for_each(|_| show(&scene, &play, &mut now, 200))?;
    gif.finish()
}
