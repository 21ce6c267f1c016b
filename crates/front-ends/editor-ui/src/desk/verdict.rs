//! The bar that says whether the level can be beaten.

use super::Desk;
use crate::theme;
use egui::{Color32, Frame, Label, Margin, RichText, Ui};
use levelproof_design::{Doubt, PushVerdict, counted};
use levelproof_editor_core::{Dated, Judgement, Part};
use levelproof_push::{Proof, Verdict};

pub fn headline(verdict: Option<Verdict>) -> (&'static str, Color32) {
    match verdict {
        Some(Verdict::Beatable) => ("Beatable", theme::MINT),
        Some(Verdict::Unbeatable) => ("Unbeatable", theme::ALARM),
        Some(Verdict::Unknown) => ("Unknown", theme::GOLD),
        None => ("Unfinished", theme::ICE),
    }
}

/// The provisional verdict and the first doubt, if doubts are all that keep it from being given.
fn doubted(judgement: &Judgement) -> Option<String> {
    let (provisional, reason) = match judgement {
        Judgement::Refused(_) => return None,
        Judgement::Push(entry, proof) => {
            let PushVerdict { provisional, doubts, .. } = PushVerdict::of(entry, proof);
            (provisional?, Doubt::reason(&doubts)?)
        }
        Judgement::Platform(_, proof) => (proof.provisional()?.verdict(), proof.reason()?),
    };
    Some(format!("provisionally {}, but {reason}", provisional.name()))
}

fn reason(judgement: &Judgement) -> String {
    if let Some(text) = doubted(judgement) {
        return text;
    }
    match judgement {
        Judgement::Refused(problem) => problem.cause.clone(),
        Judgement::Push(entry, proof) => {
            let budget =
                entry.level.budget().map_or("no budget".into(), |it| format!("a budget of {it}"));
            match proof {
                Proof::Shortest(best) => {
                    format!("shortest {}, with {budget}", counted(best.moves(), "move"))
                }
                Proof::Impossible => "no number of moves wins".into(),
                Proof::Partial { at_least, best, .. } if judgement.is_improving() => match best {
                    Some(best) => format!(
                        "a win in {}, with {budget}; looking for a shorter one…",
                        counted(best.moves(), "move")
                    ),
                    None => {
                        format!("at least {at_least} moves, with {budget}; looking for the fewest…")
                    }
                },
                Proof::Partial { stop, at_least, best: None } => {
                    format!("at least {at_least} moves, with {budget}; {stop}")
                }
                Proof::Partial { stop, at_least, best: Some(best) } => {
                    format!(
                        "a win in {}, with {budget}; the shortest takes at least {at_least}, and {stop}",
                        counted(best.moves(), "move")
                    )
                }
            }
        }
        Judgement::Platform(entry, proof) => match proof {
            levelproof_platform::Proof::Beatable(inputs) => {
                format!(
                    "a win in {:.1} s was replayed",
                    entry.level.blueprint().movement.seconds(inputs.ticks())
                )
            }
            levelproof_platform::Proof::Unbeatable(obstacle) => obstacle.why.clone(),
            levelproof_platform::Proof::Unknown(_) => proof.reason().unwrap_or_default(),
        },
    }
}

/// The reader's phrases as a sentence.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain((!text.ends_with(['.', '?', '…'])).then_some('.')).collect()
}

impl Desk {
    pub(super) fn verdict(&mut self, ui: &mut Ui) {
        let Some(prover) = &self.prover else { return };
        let (word, colour, why) = match &prover.judgement {
            None => ("Proving…".to_owned(), theme::MIST, String::new()),
            Some(Dated { value, is_stale: true }) => (
                format!("Stale: {}", headline(value.verdict()).0.to_lowercase()),
                theme::DUSK_LIGHT,
                "Proving your change…".into(),
            ),
            Some(Dated { value, .. }) => {
                let (word, colour) = headline(value.verdict());
                let cause = self.cause_of_loss().map(|it| it.message.clone());
                (word.into(), colour, sentence(&cause.unwrap_or_else(|| reason(value))))
            }
        };
        let review = prover.review.as_ref().filter(|review| !review.is_stale);
        let mut facts = review.map(|review| review.value.facts.clone()).unwrap_or_default();
        let findings = review.map(|it| it.value.findings.len() as u64).filter(|&count| count > 0);
        facts.splice(..0, findings.map(|count| counted(count, "finding")));
        let campaign = self.workspace.path(Part::Campaign).and_then(|file| file.file_name());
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
