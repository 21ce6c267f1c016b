//! Reading and studying 1,000 recordings, beside only stepping through their inputs, on one thread.
//! A bot makes them, by following the prover's route and slipping now and then. They are no playtest.
//!
//! `cargo bench -p levelproof-playtest`. With `LEVELPROOF_RECORDINGS` set to a new folder, they stay there.

use fastrand::Rng;
use levelproof_formats::{Disk, Loaded, Reader, Target};
use levelproof_platform::{Buttons, Input, Inputs, Level, Limits, forgiving_route, jumps};
use levelproof_playtest::Recordings;
use levelproof_recording::{
    Ending, Modal, PlatformAction, Playthrough, Recording, RecordingFolder, Replay, ReplayEvent,
};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

const RECORDINGS: usize = 1_000;
const SHORTEST: u32 = 60 * 60;
const LONGEST: u32 = 120 * 60;

/// The route a tick at a time, in stretches that each end at a new checkpoint.
fn stretches(level: &Arc<Level>, route: &Inputs) -> Vec<Vec<ReplayEvent>> {
    let (mut playthrough, mut stretches) = (Playthrough::new(level), vec![Vec::new()]);
    for input in route.iter() {
        let events = match input {
            Input::Hold(buttons, ticks) => vec![ReplayEvent::Hold(*buttons, 1); *ticks as usize],
            Input::Submit(word) => vec![ReplayEvent::Submit(word.clone())],
        };
        for event in events {
            let checkpoint = playthrough.run.state().checkpoint();
            playthrough.apply(&event);
            stretches.last_mut().unwrap().push(event);
            stretches.extend((playthrough.run.state().checkpoint() != checkpoint).then(Vec::new));
        }
    }
    stretches
}

/// Plays for a minute or two. After a death it takes the route up again as well as it can.
fn play(
    loaded: &Loaded,
    level: &Arc<Level>,
    route: &[Vec<ReplayEvent>],
    random: &mut Rng,
) -> (Recording, Replay) {
    let (mut recording, mut replay) = (Recording::new(loaded, ""), Replay::default());
    let (mut playthrough, length) = (Playthrough::new(level), random.u32(SHORTEST..=LONGEST));
    let slips = random.f32() / 300.0;
    let (mut stretch, mut at) = (0, 0);
    while playthrough.run.ticks() < length && !playthrough.run.is_won() {
        let (deaths, checkpoint) = (playthrough.run.deaths(), playthrough.run.state().checkpoint());
        let event = match route[stretch.min(route.len() - 1)].get(at) {
            None if stretch + 1 < route.len() && random.bool() => {
                ReplayEvent::Hold(Buttons::RIGHT, 9)
            }
            None => ReplayEvent::Retry,
            Some(ReplayEvent::Hold(buttons, _)) if random.f32() < slips => {
                let dash = if random.u8(..4) == 0 { Buttons::DASH } else { Buttons::NONE };
                ReplayEvent::Hold(*buttons | dash, random.u32(2..9))
            }
            Some(event) => event.clone(),
        };
        if let ReplayEvent::Submit(_) = event {
            recording
                .log
                .add_action(PlatformAction::Opened(Modal::Terminal, random.u64(3_000..20_000)));
        }
        playthrough.apply(&event);
        at += 1;
        if playthrough.run.state().checkpoint() != checkpoint {
            (stretch, at) = (stretch + 1, 0);
        } else if playthrough.run.deaths() > deaths || event == ReplayEvent::Retry {
            at = 0;
        }
        recording.log.add_action(PlatformAction::Played(event.clone()));
        replay.push(event);
    }
    recording.ended = if playthrough.run.is_won() { Ending::Won } else { Ending::Left };
    (recording, replay)
}

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let kept = std::env::var_os("LEVELPROOF_RECORDINGS");
    let folder = kept.map_or(scratch.path().to_owned(), PathBuf::from);
    let outbox = RecordingFolder::open(&folder).unwrap();
    let campaign = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../games/game/campaigns/signal/campaign.toml");
    let levels = Reader::new(&Disk, &[]).read(&Target::new(campaign, None)).levels;
    let (mut random, mut studied, mut tapes) = (Rng::with_seed(7), Vec::new(), Vec::new());
    for (index, loaded) in levels.iter().map(|level| level.as_ref().unwrap()).enumerate() {
        let Loaded::Platform(entry) = loaded else { panic!("not a platform level") };
        let (level, limits) =
            (Arc::new(entry.level.clone()), Limits::new(Duration::from_secs(600)));
        let route = forgiving_route(&level, &limits).unwrap().unwrap();
        let stretches = stretches(&level, &route);
        for _ in (index..RECORDINGS).step_by(levels.len()) {
            let (recording, replay) = play(loaded, &level, &stretches, &mut random);
            outbox.write(&recording).unwrap();
            tapes.push((Arc::clone(&level), replay));
        }
        studied.push((loaded, jumps(&level, &route, &limits)));
    }

    let began = Instant::now();
    let ticks: u32 =
        tapes.iter().map(|(level, replay)| Playthrough::after(level, replay).run.ticks()).sum();
    let stepping = began.elapsed();
    let began = Instant::now();
    let recordings = Recordings::open(&folder).unwrap();
    let reading = began.elapsed();
    let studies = studied.iter().filter_map(|(level, jumps)| recordings.study(level, jumps));
    let runs: usize = studies.filter_map(|study| study.unassisted).map(|it| it.runs).sum();
    let whole = began.elapsed();
    assert_eq!((runs, recordings.left_out()), (RECORDINGS, Vec::new()));
    println!("{runs} recordings by a bot, of {} seconds on average", ticks as usize / 60 / runs);
    println!("stepping alone        {stepping:.2?}");
    println!("reading and studying  {whole:.2?}, of which reading {reading:.2?}");
}
