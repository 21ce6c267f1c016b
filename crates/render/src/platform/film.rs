//! A run as an animation.

use super::pen::tag_box;
use super::scene::Scene;
use super::sheets::{ALARM, ICE, MINT, ROSE, Sprite};
use super::view::{Pixel, TILE, View};
use crate::codec::GifWriter;
use crate::{Align, Canvas, Rect, palette, text_width};
use levelproof_platform::{Death, Input, Inputs, Level, Outcome, Run, TICKS_PER_SECOND};
use std::io::{self, Write};

const SCREEN: Rect = Rect::new(0, 0, 320, 180);
const ZOOM: i32 = 2;
const TICKS_PER_FRAME: u32 = 3;
/// Longer runs skip ticks.
const MOST_FRAMES: u32 = 600;
/// Longer runs cut from view to view, because scrolling stores every pixel of every frame anew.
const MOST_SCROLLING_FRAMES: u32 = 160;
/// Once a frame would last longer than this, the film is sped up instead.
const LONGEST_FRAME: u64 = 100;

/// A moment that is shown.
struct Shot<'a> {
    run: Run<&'a Level>,
    is_running: bool,
    /// How the tick after this moment kills, or that this one won.
    ending: Outcome,
}

/// The start, every `stride` ticks, the last moment before each death, and the end.
fn shots<'a>(level: &'a Level, inputs: &Inputs, stride: u32) -> Vec<Shot<'a>> {
    let mut run = Run::new(level);
    let shot =
        |run: &Run<&'a Level>, is_running, ending| Shot { run: run.clone(), is_running, ending };
    let mut shots = vec![shot(&run, false, Outcome::Alive)];
    for input in inputs.iter() {
        let (buttons, ticks) = match input {
            Input::Hold(buttons, ticks) => (*buttons, *ticks),
            Input::Submit(word) => {
                run.submit(word);
                continue;
            }
        };
        for _ in 0..ticks {
            let before = run.clone();
            match run.step(buttons) {
                Outcome::Won => {
                    shots.push(shot(&run, false, Outcome::Won));
                    return shots;
                }
                death @ Outcome::Died(_) if run.deaths() <= MOST_FRAMES / 20 => {
                    shots.push(shot(&before, false, death));
                }
                _ if run.ticks().is_multiple_of(stride) => {
                    shots.push(shot(&run, buttons.direction() != 0, Outcome::Alive));
                }
                _ => {}
            }
        }
    }
    shots.push(shot(&run, false, Outcome::Alive));
    shots
}

/// Where the view goes next to keep the player, who is at `(x, y)` on the map, in sight.
fn follow(window: Rect, (x, y): Pixel, faces_left: bool, scrolls: bool, map: Rect) -> Rect {
    // The player is kept low in the view, since Watchers hang above and little lies below.
    let ideal = (x - SCREEN.width / 2, y - 7 * TILE);
    let mut next = window;
    if scrolls {
        next.x = window.x.clamp(ideal.0, ideal.0 + 2 * TILE);
        next.y = window.y.clamp(ideal.1 - TILE, ideal.1 + 2 * TILE);
    } else {
        let calm = window.inset(3 * TILE, 3 * TILE / 2);
        if !(calm.x..calm.right()).contains(&x) {
            next.x = ideal.0 + if faces_left { -5 * TILE } else { 5 * TILE };
        }
        if !(calm.y..calm.bottom()).contains(&y) {
            next.y = ideal.1;
        }
    }
    let slack = map.width - SCREEN.width;
    next.x = if slack < 0 { slack / 2 } else { next.x.clamp(0, slack) };
    // Sky is shown only when the player goes there, or the map is too low to fill the view.
    next.y = next.y.max((y - 3 * TILE).min(0)).min(map.height - SCREEN.height);
    next
}

/// The charge meter, the title and the time.
fn draw_status(canvas: &mut Canvas, level: &Level, run: &Run<&Level>, title: &str) {
    canvas.fill(Rect { height: 14, ..SCREEN }, palette::INK);
    let (movement, state) = (&level.blueprint().movement, run.state());
    let mut left = 4;
    if let Some(charge) = movement.charge {
        let meter = Rect::new(17, 4, 60, 6);
        let length = |amount: i32| meter.width * amount.clamp(0, charge.full) / charge.full;
        let dash_cost = movement.dash.map_or(0, |dash| dash.cost);
        let (icon, colour) = match state.is_lit() {
            true => (Sprite::SUN, palette::GOLD),
            false if state.charge() < dash_cost => (Sprite::MOON, ALARM),
            false => (Sprite::MOON, ICE),
        };
        icon.centre(canvas, (8, 7));
        canvas.fill(meter.inset(-1, -1), palette::DUSK_LIGHT);
        canvas.fill(meter, palette::NIGHT);
        canvas.fill(Rect { width: length(state.charge()), ..meter }, colour);
        // A notch for each dash that the charge would pay for.
        for notch in
            (1..meter.width / length(dash_cost).max(1)).take_while(|_| length(dash_cost) > 2)
        {
            let x = meter.x + length(notch * dash_cost);
            canvas.fill(Rect { x, width: 1, ..meter }, palette::INK);
        }
        left = meter.right() + 8;
    }
    let time = format!("{:.1} s", f64::from(run.ticks()) / f64::from(TICKS_PER_SECOND));
    canvas.text(&time, (SCREEN.width - 4, 2), Align::Right, palette::MIST);
    let room = SCREEN.width - left - text_width(&time) - 12;
    canvas.text_in(title, Rect::new(left, 2, room, 12), Align::Left, palette::CREAM);
}

fn frame(level: &Level, shot: &Shot, window: Rect) -> Canvas {
    let view = View::new(level.blueprint(), window);
    let scene = Scene { level, run: &shot.run, view, is_still: false };
    let mut canvas = scene.draw();
    scene.draw_courier(&mut canvas, shot.is_running);
    let (words, colour) = match shot.ending {
        Outcome::Alive => return canvas,
        Outcome::Won => ("Exit reached", MINT),
        Outcome::Died(Death::Drained) => ("Out of charge", ROSE),
        Outcome::Died(Death::Spikes) => ("Hit the spikes", ROSE),
        Outcome::Died(Death::Watcher(_)) => ("Caught by a Watcher", ROSE),
        Outcome::Died(Death::Pit) => ("Fell", ROSE),
    };
    if shot.ending != Outcome::Won {
        let (x, y) = view.pixel(level.body(shot.run.state()).centre());
        Sprite::DEATH.centre(&mut canvas, (x, y.min(SCREEN.height - 6)));
    }
    let label = tag_box(words, (SCREEN.width / 2, 26));
    canvas.fill(label.inset(-3, -3), colour);
    canvas.fill(label.inset(-2, -2), palette::INK);
    canvas.tag(words, label, colour);
    canvas
}

/// Writes a looping animation of inputs being played, in a view that follows the player.
pub fn write_gif(level: &Level, title: &str, inputs: &Inputs, out: impl Write) -> io::Result<()> {
    let mut whole_run = Run::new(level);
    whole_run.play(inputs, |_, _| {});
    let stride = whole_run.ticks().div_ceil(MOST_FRAMES).max(TICKS_PER_FRAME);
    let scrolls = whole_run.ticks() / stride <= MOST_SCROLLING_FRAMES;
    let frame_time = u64::from(stride * 1_000 / TICKS_PER_SECOND).min(LONGEST_FRAME);

    let map = View::whole(level.blueprint());
    let mut window = SCREEN;
    let mut gif = GifWriter::new(out, SCREEN, ZOOM)?;
    let shots = shots(level, inputs, stride);
    for (index, shot) in shots.iter().enumerate() {
        let state = shot.run.state();
        let player = map.pixel(level.body(state).centre());
        window = follow(window, player, state.faces_left(), scrolls, map.window);
        let mut canvas = frame(level, shot, window);
        draw_status(&mut canvas, level, &shot.run, title);
        let duration = match shot.ending {
            _ if index + 1 == shots.len() => 1_500,
            Outcome::Alive if index > 0 => frame_time,
            _ => 600,
        };
        gif.add(canvas, duration)?;
    }
    gif.finish()
}
