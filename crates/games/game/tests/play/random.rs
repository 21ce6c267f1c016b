//! Seeded random inputs through every screen.

use crate::endless::SHARED;
use crate::platformer::{HALL, TO_TERMINAL};
use crate::player::{Player, RIGHT_ANSWERS, solution};
use fastrand::Rng;
use levelproof_game::{Input, PadButton};
use std::collections::BTreeSet;

const INPUTS_A_START: usize = 1_000;
const KEYS: &str = "Left Up Right Down Left Up Right Right Down Enter Enter Escape Space Tab Backspace \
                    Z Y R H X S O Q 0 7 F11 CloseBracket Ñ";
const PAD: [PadButton; 12] = {
    use PadButton::*;
    [Left, Up, Right, Down, South, East, West, North, LeftShoulder, RightShoulder, Start, Select]
};

/// The buttons that lead toward the launcher, in both languages, where the Menu key does not.
const WAYS_OUT: [&str; 2] = ["Title screen", "Pantalla de título"];

impl Player {
    fn do_anything(&mut self, random: &mut Rng) {
        let key = random.choice(KEYS.split(' ').collect::<Vec<_>>()).unwrap();
        let pad = random.choice(PAD).unwrap();
        let [at, to] = [(); 2].map(|()| (random.i32(-20..700), random.i32(-20..420)));
        match random.u8(..40) {
            0 => {
                let sides = [0, 1, 255, 384, 640, 999];
                self.shell.resize(random.choice(sides).unwrap(), random.choice(sides).unwrap());
            }
            1 => self.input(Input::Unfocused),
            2 => drop(self.shell.frame()),
            3 => self.wait(random.u64(..1_500)),
            4 => {
                // As when a computer wakes from sleep.
                self.now += random.u64(..100_000_000);
                self.shell.advance(self.now);
            }
            5..=8 => self.wait(random.u64(..100)),
            9 | 10 => self.drag(at, to),
            11 => self.input(Input::Pointer(at, random.bool())),
            12 => self.input(Input::Hover(at)),
            13..=15 => self.input(Input::Touch(random.u64(..3), random.bool().then_some(at))),
            16..=20 => {
                let button = random.choice(self.shell.view().buttons);
                self.tap(button.map_or(at, |button| button.area.centre()));
            }
            21..=24 => self.pad(&[pad]),
            25 => self.input(Input::Pad(pad, random.bool())),
            26..=28 => self.input(Input::Key(key, random.bool())),
            _ => self.keys(&[key]),
        }
    }

    fn find_launcher(&mut self) {
        self.input(Input::Unfocused);
        self.shell.resize(640, 384);
        let mut path = Vec::new();
        while self.screen() != "launcher" {
            path.push(self.screen());
            assert!(path.len() < 16, "no way out: {path:?}");
            let mut buttons = self.shell.view().buttons.into_iter();
            match buttons.find(|button| WAYS_OUT.contains(&button.label.as_str())) {
                Some(button) => self.tap(button.area.centre()),
                None if self.screen() == "win" => self.keys(&["Enter"]),
                None => self.keys(&["Escape"]),
            }
            self.wait(50);
        }
    }
}

/// Wanders from each start, and leaves for the launcher on first meeting each screen and at the end.
fn wander(starts: &[&dyn Fn() -> Player], must_meet: &str) {
    let mut met = BTreeSet::new();
    for (seed, start) in (0..).zip(starts) {
        let (mut random, mut player) = (Rng::with_seed(seed), start());
        for step in 1..=INPUTS_A_START {
            let is_new = met.insert(player.screen());
            if is_new || player.shell.has_quit() || step % 300 == 0 {
                player.shell.draw();
                if !player.shell.has_quit() {
                    player.find_launcher();
                }
                assert_eq!(player.relaunch().screen(), "launcher", "the saves do not open");
                player = start();
            }
            player.do_anything(&mut random);
        }
    }
    let missed: Vec<_> = must_meet.split(' ').filter(|screen| !met.contains(screen)).collect();
    assert!(missed.is_empty(), "{missed:?} are not among {met:?}");
}

fn after(start: fn() -> Player, then: impl Fn(&mut Player)) -> impl Fn() -> Player {
    move || {
        let mut player = start();
        then(&mut player);
        player
    }
}

#[test]
fn the_launcher_and_the_puzzle_game_survive_anything_and_have_a_way_out() {
    let solution = solution(1);
    let asked = after(Player::in_first_level, |player| player.win(&solution));
    let passed = after(Player::in_first_level, |player| {
        player.win(&solution);
        player.answer(RIGHT_ANSWERS[0]);
    });
    let picking = || {
        let mut player = passed();
        player.keys(&["Enter", "Escape"]);
        player.click("Levels");
        player
    };
    wander(
        &[&Player::new, &Player::in_first_level, &asked, &passed, &picking],
        "launcher settings keys title opening credits level pause levels replay question failure success",
    );
}

#[test]
fn the_platformer_survives_anything_and_has_a_way_out() {
    let signal = after(Player::wide, |player| player.keys(&["Down", "Enter", "Enter", "Escape"]));
    let at_terminal = after(|| Player::in_level(HALL), |player| player.run(TO_TERMINAL));
    let won = after(|| Player::in_level(HALL), |player| player.win_hall(1));
    let watching = || {
        let mut player = Player::with_stored_save();
        player.click("Continue");
        player.keys(&["Escape"]);
        player.click("Levels");
        player.click("Watch best run");
        player
    };
    let recorded = after(|| Player::recording(HALL), |player| player.run(TO_TERMINAL));
    wander(
        &[&signal, &at_terminal, &won, &watching, &recorded],
        "title level pause assists settings codex terminal win replay survey levels",
    );
}

#[test]
fn endless_mode_survives_anything_and_has_a_way_out() {
    let playing = after(Player::in_lobby, |player| {
        player.click("Enter a code");
        player.type_code(SHARED);
        player.await_puzzle();
    });
    wander(&[&Player::in_lobby, &playing], "endless code making level pause");
}
