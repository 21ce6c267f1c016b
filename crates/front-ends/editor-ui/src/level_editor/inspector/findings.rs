//! What the lint rules found.

use crate::level_editor::LevelEditor;
use crate::theme;
use crate::words::sentence;
use egui::{Color32, Frame, Response, RichText, Sense, Ui, WidgetInfo, accesskit::Role};
use levelproof_design::counted;
use levelproof_editor_core::{Cached, Coord, ProofResult};
use levelproof_formats::Problem;
use levelproof_push::Cell;
use levelproof_source::Fix;

const MAX_FINDINGS: usize = 200;

pub fn coord_of_cell(at: Cell) -> Coord {
    (at.column as i32, at.row as i32)
}

/// The reader's advice, but with a brush in place of a mark to type.
fn advice(problem: &Problem, is_read_only: bool) -> String {
    let is_lacking = |brush: &&str| matches!(problem.fix(), Some(Fix::Add { thing, .. }) if thing.eq_ignore_ascii_case(brush));
    match ["Start", "NPC", "Exit"].into_iter().find(is_lacking).filter(|_| !is_read_only) {
        Some(brush) => format!("choose the {brush} brush, and click a cell"),
        None => problem.help.clone().unwrap_or_default(),
    }
}

/// A heading, a body and an aside, which can be clicked as one.
pub fn card(ui: &mut Ui, heading: &str, colour: Color32, body: &str, aside: &str) -> Response {
    let area = Frame::new().fill(theme::INK).corner_radius(4.0).inner_margin(7.0).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.colored_label(colour, heading);
        (!body.is_empty()).then(|| ui.label(sentence(body)));
        (!aside.is_empty()).then(|| theme::aside(ui, sentence(aside)));
    });
    let response =
        area.response.interact(Sense::click()).on_hover_cursor(egui::CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{heading}: {body}")));
    if response.hovered() {
        ui.painter().rect_stroke(response.rect, 4.0, (1.0, colour), egui::StrokeKind::Inside);
    }
    response
}

impl LevelEditor {
    pub(super) fn findings(&mut self, ui: &mut Ui) {
        let Some(prover) = &self.prover else { return };
        if let Some(Cached { value: ProofResult::Refused(problem), is_stale }) = &prover.result {
            let line =
                problem.place.as_ref().map(|it| format!(", line {}", it.line)).unwrap_or_default();
            let file = problem.file.rsplit(['/', '\\']).next().unwrap_or_default();
            ui.multiply_opacity(if *is_stale { 0.4 } else { 1.0 });
            let card = card(
                ui,
                &format!("{file}{line}"),
                theme::ICE,
                &problem.cause,
                &advice(problem, self.is_read_only()),
            );
            if card.clicked() {
                // A fault of an imported map is mended by naming what is in it.
                let is_of_map = self.workspace.inventory().is_some() && !file.ends_with(".toml");
                self.tab = if is_of_map { super::Tab::Legend } else { super::Tab::Text };
            }
            return;
        }
        let Some(Cached { value: review, is_stale }) = &prover.review else {
            return theme::aside(ui, "Checking…");
        };
        let mut clicked = None;
        ui.scope(|ui| {
            theme::aside(
                ui,
                match (is_stale, review.findings.len()) {
                    (true, _) => "Stale. Checking your change…".into(),
                    (_, 0) => "No findings.".into(),
                    (_, count) => {
                        format!("{}. A click goes to the place.", counted(count as u64, "finding"))
                    }
                },
            );
            ui.multiply_opacity(if *is_stale { 0.4 } else { 1.0 });
            for (number, finding) in (1..).zip(&review.findings).take(MAX_FINDINGS) {
                let heading = format!("{number}. {} ({})", finding.rule, finding.severity.name());
                let card = card(
                    ui,
                    &heading,
                    theme::of_severity(finding.severity),
                    &finding.message,
                    &finding.fix,
                );
                clicked = clicked.or(card.clicked().then_some(coord_of_cell(finding.at)));
            }
            for skipped in &review.skipped {
                ui.label(
                    RichText::new(format!("`{}` is unfinished: {}.", skipped.what, skipped.stop))
                        .color(theme::GOLD),
                );
            }
        });
        if let Some(coord) = clicked {
            self.camera.go_to(coord);
            self.highlighted = clicked;
        }
        self.kind().after_findings(self, ui);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use levelproof_formats::{Files, Reader, Target};
    use std::path::Path;

    struct OneFile(String);

    impl Files for OneFile {
        fn bytes(&self, _: &Path) -> Result<Vec<u8>, Problem> {
            Ok(self.0.clone().into_bytes())
        }
    }

    #[test]
    fn a_map_that_lacks_a_thing_is_given_its_brush() {
        for (game, map, brush) in [
            ("aventura", "..N", "Start"),
            ("aventura", "@..", "NPC"),
            ("jumper", "..X\\n###", "Start"),
            ("jumper", "@..\\n###", "Exit"),
        ] {
            let file = OneFile(format!("game = '{game}'\nmap = \"{map}\""));
            let mut levels = Reader::new(&file, &[]).read(&Target::new("a.toml", None)).levels;
            let problem = levels.remove(0).unwrap_err();
            assert_eq!(
                advice(&problem, false),
                format!("choose the {brush} brush, and click a cell")
            );
            assert_eq!(Some(advice(&problem, true)), problem.help);
        }
    }
}
