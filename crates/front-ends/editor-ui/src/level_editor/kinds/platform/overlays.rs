//! The overlays that only a platform level has: arcs, timing windows, and the scrubbed moment.

use crate::level_editor::LevelEditor;
use crate::level_editor::canvas::{Pen, Toggle, in_tiles};
use crate::theme;
use egui::{Align2, Color32, Mesh, Rect, pos2, vec2};
use levelproof_platform::{
    Area, Controller, Jump, Level, Movement, PlatformKind, State, controller_arcs,
};
use std::sync::Arc;

pub static TOGGLES: [Toggle; 4] = [
    Toggle {
        flag: |it| &mut it.traps,
        label: "Traps",
        tip: "Ground from which the level cannot be won.",
    },
    Toggle {
        flag: |it| &mut it.arcs,
        label: "Jump arcs",
        tip: "Each jump from the cursor's cell, ignoring walls.",
    },
    Toggle {
        flag: |it| &mut it.timing,
        label: "Timing",
        tip: "For each jump, the ticks in a row on which it works.",
    },
    Toggle { flag: |it| &mut it.cones, label: "Cones", tip: "What Watchers see." },
];

const ARC_COLOURS: [(&str, Color32); 5] = [
    ("running", theme::GOLD),
    ("standing", theme::CREAM),
    ("shortest", theme::MIST),
    ("air-jump", theme::MINT),
    ("dash", theme::ALARM),
];

pub fn draw(editor: &LevelEditor, pen: &Pen, level: &Level) {
    if let Some(pen) = editor.solution_pen(pen) {
        for line in editor.playback.lines() {
            pen.line(line.iter().copied(), 1.5, theme::CREAM);
        }
    }
    let review = editor.prover.as_ref().and_then(|prover| prover.review.as_ref());
    if let Some(review) = review.filter(|_| editor.overlays.timing && pen.camera.scale() >= 9.0) {
        for jump in &review.value.jumps {
            draw_window(&pen.faded(review.is_stale), level, jump);
        }
    }
    if let (Some(replay), step @ 1..) = (&editor.playback.replay, editor.playback.step()) {
        replay.draw_step(pen, step, editor.overlays.cones);
    }
    if let Some((column, row)) = editor.cursor.filter(|_| editor.overlays.arcs) {
        draw_arcs(pen, level, pos2(column as f32, row as f32 + 1.0));
    }
}

fn on_screen(pen: &Pen, level: &Level, area: Area) -> Rect {
    let corner = |point| pen.camera.on_screen(in_tiles(level, point));
    Rect::from_min_max(corner((area.left, area.top)), corner((area.right, area.bottom)))
}

fn draw_window(pen: &Pen, level: &Level, jump: &Jump) {
    let widest = level.blueprint().movement.ticks(Jump::WIDEST);
    let Some(window) = jump.window.filter(|&window| window < widest) else { return };
    let text = format!(
        "{}{}",
        levelproof_design::counted(window, "tick"),
        if jump.dashes { ", dash" } else { "" }
    );
    let feet = on_screen(pen, level, level.body(&jump.from)).center_bottom();
    pen.painter.circle(feet, 3.0, theme::GOLD, (1.0, theme::INK));
    pen.tag(feet + vec2(0.0, 6.0), Align2::CENTER_TOP, &text, theme::GOLD);
}

/// The player, and all that moves, as they stand at one tick of the solution.
pub fn draw_moment(pen: &Pen, level: &Level, state: &State, shows_cones: bool) {
    let (blueprint, clock) = (level.blueprint(), state.clock());
    for (index, watcher) in blueprint.watchers.iter().enumerate().filter(|_| shows_cones) {
        const RAYS: u32 = 24;
        let mut fan = Mesh::default();
        let colour = theme::ALARM.gamma_multiply(0.55);
        fan.colored_vertex(pen.camera.on_screen(in_tiles(level, watcher.eye)), colour);
        for ray in 0..=RAYS {
            let aside = (ray as f32 / RAYS as f32 - 0.5) * watcher.cone as f32 * 0.98;
            let (across, down) = (watcher.degrees_at(clock) + aside).to_radians().sin_cos();
            let point = |far: f32| {
                (watcher.eye.0 + (across * far) as i32, watcher.eye.1 + (down * far) as i32)
            };
            // Halving finds the first wall, by the game's own test of sight.
            let halves = (1..10).map(|power| watcher.range as f32 / (1 << power) as f32);
            let far = halves.fold(0.0, |far, more| {
                if level.sees(index, point(far + more), clock) { far + more } else { far }
            });
            fan.colored_vertex(pen.camera.on_screen(in_tiles(level, point(far))), colour);
            (ray > 0).then(|| fan.add_triangle(0, ray, ray + 1));
        }
        pen.painter.add(fan);
    }
    for platform in
        blueprint.platforms.iter().filter(|it| matches!(it.kind, PlatformKind::Moving { .. }))
    {
        let area = on_screen(pen, level, platform.area_at(clock));
        pen.outline(area.with_max_y(area.top() + 4.0), theme::CREAM);
    }
    for (index, piece) in blueprint.pieces.iter().enumerate() {
        let look = level.look(index, state);
        let area = on_screen(pen, level, look.area);
        if look.is_used {
            pen.painter.rect_filled(area, 0.0, theme::INK.gamma_multiply(0.7));
        } else if look.area != piece.area {
            pen.outline(area, theme::CREAM);
        }
    }
    for (index, light) in blueprint
        .lights
        .iter()
        .enumerate()
        .filter(|(_, it)| it.name.is_some() || it.pulse.is_some())
    {
        let (word, colour) =
            if level.is_on(index, state) { ("on", theme::GOLD) } else { ("off", theme::MIST) };
        pen.tag(on_screen(pen, level, light.area).center(), Align2::CENTER_CENTER, word, colour);
    }
    let body = on_screen(pen, level, level.body(state));
    let colour = if state.is_lit() { theme::GOLD } else { theme::ICE };
    pen.painter.rect_filled(body, 3.0, colour.gamma_multiply(0.6));
    pen.outline(body, colour);
}

/// The feet's paths both ways, each from the edge of the cell whose bottom left corner is given.
fn draw_arcs(pen: &Pen, level: &Level, corner: egui::Pos2) {
    type Kept = ((Movement, Option<Controller>), Arc<Vec<levelproof_platform::JumpArc>>);
    let (blueprint, id, egui) = (level.blueprint(), egui::Id::unique("arcs"), pen.painter.ctx());
    let movement = (blueprint.movement, blueprint.controller.clone());
    let kept = egui.data(|data| data.get_temp::<Kept>(id)).filter(|kept| kept.0 == movement);
    let all = kept.map_or_else(
        || controller_arcs(movement.0, movement.1.as_ref()).unwrap_or_default().into(),
        |kept| kept.1,
    );
    egui.data_mut(|data| _ = data.insert_temp::<Kept>(id, (movement, Arc::clone(&all))));

    let mut drawn = Vec::new();
    for (name, colour) in ARC_COLOURS {
        let Some(arc) = all.iter().find(|arc| arc.name == name && !drawn.contains(&&arc.feet))
        else {
            continue;
        };
        for (way, edge) in [(1.0, 1.0), (-1.0, 0.0)] {
            let place =
                |&feet| corner + vec2(edge, 0.0) + in_tiles(level, feet).to_vec2() * vec2(way, 1.0);
            pen.line(arc.feet.iter().map(place), 1.5, colour);
        }
        let reach = arc.feet.last().map_or(0.0, |&feet| in_tiles(level, feet).x);
        let key = pen.camera.area.left_top() + vec2(8.0, 8.0 + 18.0 * drawn.len() as f32);
        pen.tag(key, Align2::LEFT_TOP, &format!("{name}: {reach:.1} tiles"), colour);
        drawn.push(&arc.feet);
    }
}
