//! The bar that says whether the level can be beaten.

use super::LevelEditor;
use crate::theme;
use crate::words::sentence;
use egui::{Color32, Frame, Label, Margin, RichText, Ui};
use levelproof_design::counted;
use levelproof_editor_core::{Cached, FileRole};
use levelproof_push::Verdict;

pub fn headline(verdict: Option<Verdict>) -> (&'static str, Color32) {
    match verdict {
        Some(Verdict::Beatable) => ("Beatable", theme::MINT),
        Some(Verdict::Unbeatable) => ("Unbeatable", theme::ALARM),
        Some(Verdict::Unknown) => ("Unknown", theme::GOLD),
        None => ("Unfinished", theme::ICE),
    }
}

impl LevelEditor {
    pub(super) fn verdict(&mut self, ui: &mut Ui) {
        let Some(prover) = &self.prover else { return };
        let (word, colour, why) = match &prover.result {
            None => ("Proving…".to_owned(), theme::MIST, String::new()),
            Some(Cached { value, is_stale: true }) => (
                format!("Stale: {}", headline(value.verdict()).0.to_lowercase()),
                theme::DUSK_LIGHT,
                "Proving your change…".into(),
            ),
            Some(Cached { value, .. }) => {
                let (word, colour) = headline(value.verdict());
                let cause = self.kind().cause_of_loss(self);
                (word.into(), colour, sentence(&cause.unwrap_or_else(|| value.explanation())))
            }
        };
        let review = prover.review.as_ref().filter(|review| !review.is_stale);
        let mut facts = review.map(|review| review.value.facts.clone()).unwrap_or_default();
        let findings = review.map(|it| it.value.findings.len() as u64).filter(|&count| count > 0);
        facts.splice(..0, findings.map(|count| counted(count, "finding")));
        let campaign = self.workspace.path(FileRole::Campaign).and_then(|file| file.file_name());
        let place = self.workspace.entry().zip(campaign);
        facts.extend(
            place.map(|(index, name)| format!("level {} of {}", index + 1, name.display())),
        );

        ui.horizontal_centered(|ui| {
            Frame::new()
                .fill(colour)
                .corner_radius(6.0)
                .inner_margin(Margin::symmetric(4, 7))
                .show(ui, |ui| {
                    ui.add_sized(
                        [142.0, 22.0],
                        Label::new(RichText::new(word).size(18.0).color(theme::INK)),
                    );
                });
            ui.add_space(4.0);
            ui.vertical(|ui| {
                ui.add(Label::new(why).truncate());
                ui.add(
                    Label::new(RichText::new(facts.join("  ·  ")).color(theme::MIST).size(13.0))
                        .truncate(),
                );
            });
        });
    }
}
