//! The built-in campaigns: each level is clean, and is won from the launcher by its proved route.

use crate::player::Player;
use levelproof_design::{PlatformReview, check_platform, is_teleport};
use levelproof_formats::{Loaded, PlatformEntry, Severity};
use levelproof_game::{BuiltIn, Cue};
use levelproof_platform::{Limits, Run};
use levelproof_render::platform::PlatformScene;
use std::sync::Arc;
use std::time::Duration;

fn levels(campaign: &str) -> Vec<PlatformEntry> {
    let entry = |level| match level {
        Ok(Loaded::Platform(entry)) => *entry,
        other => panic!("not a platform level: {other:?}"),
    };
    BuiltIn::named(campaign).unwrap().read().levels.into_iter().map(entry).collect()
}

fn clean_review(entry: &PlatformEntry) -> PlatformReview {
    let review = check_platform(entry, &Limits::new(Duration::from_secs(3_600)));
    let faults: Vec<_> = review.findings.iter().filter(|it| it.severity > Severity::Info).collect();
    assert_eq!((faults, &review.skipped), (vec![], &vec![]), "{}", entry.source);
    assert!(entry.game.severities.is_empty(), "{} changes a rule", entry.source);
    review
}

/// `blind-jump` assumes a centred view, and the game's own camera must show no less.
fn assert_landings_are_in_view(entry: &PlatformEntry, review: &PlatformReview) {
    let level = Arc::new(entry.level.clone());
    let mut run = Run::new(Arc::clone(&level));
    let mut scene = PlatformScene::new(level, entry.game.settings.theme, &run);
    run.play(review.route.as_ref().unwrap(), |run, outcome| {
        scene.follow(run, outcome);
        for jump in review.jumps.iter().filter(|jump| jump.tick == run.ticks()) {
            let cell = entry.level.cell_of(run.state());
            assert!(scene.view().grown(1, 1).contains(jump.landing), "{} {cell:?}", entry.source);
        }
    });
}

/// A spring, a stomp, water or a portal takes a flight further than a screen can show at take-off.
/// Its landing must be in view for the last third of a second, or since the last portal.
fn assert_landings_come_into_view(entry: &PlatformEntry, review: &PlatformReview) {
    let level = Arc::new(entry.level.clone());
    let mut run = Run::new(Arc::clone(&level));
    let mut scene = PlatformScene::new(Arc::clone(&level), entry.game.settings.theme, &run);
    let mut frames = Vec::new();
    run.play(review.route.as_ref().unwrap(), |run, outcome| {
        scene.follow(run, outcome);
        frames.push((*run.state(), scene.view()));
    });
    for jump in &review.jumps {
        let end = frames.iter().position(|(state, _)| *state == jump.to).unwrap();
        let approach = frames[end.saturating_sub(20)..=end].windows(2).rev();
        let body = level.body(&jump.to);
        for pair in approach.take_while(|pair| !is_teleport(&level, &pair[0].0, &pair[1].0)) {
            let is_seen = pair[1].1.grown(1, 1).contains((body.centre().0, body.bottom));
            assert!(is_seen, "{} {:?}", entry.source, level.cell_of(&jump.to));
        }
    }
}

/// Gives the cues that were heard in each level.
fn play_through(campaign: &str, title: &str) -> Vec<Vec<Cue>> {
    let every = std::env::var("LEVELPROOF_PICTURE_TICKS").map_or(120, |it| it.parse().unwrap());
    let mut player = Player::wide();
    assert!(["levels", "short level"].iter().any(|end| player.button(title).detail.ends_with(end)));
    player.click(title);
    player.look(&format!("{campaign}-0-title"));
    player.click("New game");
    assert_eq!(player.screen(), "opening");
    player.look(&format!("{campaign}-0-opening"));
    let (levels, mut heard) = (levels(campaign), Vec::new());
    for (number, entry) in (1..).zip(&levels) {
        while player.screen() != "level" {
            player.keys(&["Enter"]);
        }
        player.expect("level", entry.caption());
        let review = clean_review(entry);
        if entry.level.blueprint().pieces.is_empty() {
            assert_landings_are_in_view(entry, &review);
        } else {
            assert_landings_come_into_view(entry, &review);
        }
        let (route, mut ticks) = (review.route.unwrap(), 0_u32);
        player.shell.take_cues();
        player.perform(&route, |player| {
            ticks += 1;
            if ticks % every == 0 || player.screen() == "terminal" {
                player.glance(&format!("{campaign}-{number}-{ticks:05}"));
            }
        });
        for moment in 0..270 / every {
            player.wait(u64::from(every) * 1_000 / 60);
            player.glance(&format!("{campaign}-{number}-end-{moment:03}"));
        }
        player.await_win();
        player.look(&format!("{campaign}-{number}-win"));
        let (seconds, hundredths) = (route.ticks() / 60, route.ticks() % 60 * 100 / 60);
        player
            .expect("win", &format!("Time: {}:{:02}.{hundredths:02}", seconds / 60, seconds % 60));
        player.expect("win", "Deaths: 0");
        heard.push(player.shell.take_cues());
    }
    player.click("Continue");
    assert_eq!(player.screen(), "finale");
    player.look(&format!("{campaign}-6-finale"));
    player.keys(&["Enter"]);
    assert_eq!(player.screen(), "ending");
    player.look(&format!("{campaign}-7-ending"));
    player.keys(&["Escape"]);
    player.expect("title", title);
    player.click("Levels");
    player.look(&format!("{campaign}-8-levels"));
    let timed = player.shell.view().buttons.into_iter().filter(|it| it.detail.contains(':'));
    assert_eq!(timed.count(), levels.len());
    heard
}

fn count(cues: &[Cue], wanted: Cue) -> usize {
    cues.iter().filter(|&&cue| cue == wanted).count()
}

#[test]
fn signal_is_won_from_the_launcher() {
    let heard = play_through("signal", "The Long Signal");
    let counts = |cue| heard.iter().map(|cues| count(cues, cue)).collect::<Vec<_>>();
    assert_eq!(counts(Cue::ClueRead), [3, 4, 4]);
    assert_eq!(counts(Cue::SignalPhrase), [1, 1, 1]);
    assert_eq!(counts(Cue::Shutters), [1, 1, 0]);
    assert_eq!([counts(Cue::Mirrors), counts(Cue::Beam)], [[0, 0, 1]; 2]);
    assert!(counts(Cue::Toll)[1] > 1, "the bell of 2C repeats");
}

#[test]
fn slice_is_won_from_the_launcher() {
    let heard = play_through("slice", "One Clear Note");
    assert_eq!([Cue::ClueRead, Cue::Beam].map(|cue| count(&heard[0], cue)), [3, 1]);
}

#[test]
fn solar_is_won_from_the_launcher() {
    let heard = play_through("solar", "The Five Words");
    assert_eq!(count(&heard[0], Cue::WatcherSpeaks), 1);
    assert!(count(&heard[1], Cue::Relay) > 0 && count(&heard[2], Cue::PulseOn) > 0);
}

#[test]
fn dusk_is_won_from_the_launcher() {
    let heard = play_through("dusk", "The Long Dusk");
    let counts = |cue| heard.iter().map(|cues| count(cues, cue)).collect::<Vec<_>>();
    assert_eq!(counts(Cue::SignalPhrase), [1; 5]);
    assert_eq!(counts(Cue::Mirrors), [0, 0, 0, 0, 1], "the moon turns only at the end");
}

#[test]
fn dusk_numbers_its_levels_on_from_solar() {
    let mut player = Player::wide();
    player.click("The Long Dusk");
    player.click("Levels");
    let labels: Vec<_> = player.shell.view().buttons.into_iter().map(|it| it.label).collect();
    for label in ["6. The Geyser Steps", "7. Locked", "10. Locked"] {
        assert!(labels.iter().any(|it| it == label), "{labels:?}");
    }
}

#[test]
fn every_word_for_the_player_is_translated() {
    for entry in ["signal", "slice", "solar", "dusk"].into_iter().flat_map(levels) {
        let plan = entry.level.blueprint();
        let hints = plan.terminals.iter().flat_map(|terminal| &terminal.hint);
        for words in hints.chain(plan.notes.prompts.iter().map(|prompt| &prompt.text)) {
            assert_ne!(words.get("en"), words.get("es"), "{}", entry.source);
        }
        for text in entry.title.iter().chain(&entry.chapter.note) {
            assert_ne!(text.get("en"), text.get("es"), "{}", entry.source);
        }
    }
}
